//! A YAML document that can be changed, and that keeps its keys, their order and its comments.

use std::collections::VecDeque;

use serde_saphyr::granit_parser::{Event, Parser};

use crate::content::underworks::area_file::fields::same_word;
use crate::content::underworks::area_file::tree::{self, Node, Value};
use crate::content::underworks::area_file::{Remark, unpasted};

/// A value, with the comments that stand above it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Yaml {
    pub comments: Vec<String>,
    pub shape: Shape,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Nothing,
    /// A number or a flag, as it is written.
    Bare(String),
    Text(String),
    List(Vec<Yaml>),
    Map(Vec<(String, Yaml)>),
}

pub static NOTHING: Yaml = Yaml {
    comments: Vec::new(),
    shape: Shape::Nothing,
};

type Comments = VecDeque<(usize, String)>;

/// Keys match as they do for the reader.
pub fn same_key(written: &str, wanted: &str) -> bool {
    same_word(written, wanted) || (wanted == "tilesetId" && same_word(written, "tileset"))
}

impl Yaml {
    /// The root's own comments are those after the last value.
    pub fn parse(text: &str) -> Result<Self, Remark> {
        let text = unpasted(text);
        let root = tree::parse(&text)?;
        let mut comments = comments_in(&text);
        let shape = shape_of(root, &mut comments);
        let comments = comments.into_iter().map(|(_, text)| text).collect();
        Ok(Self { comments, shape })
    }

    /// What was typed into a field.
    pub fn typed(text: &str) -> Shape {
        let is_number = text
            .parse::<i32>()
            .is_ok_and(|number| number.to_string() == text);
        if is_number || text == "true" || text == "false" {
            Shape::Bare(text.to_owned())
        } else {
            Shape::Text(text.to_owned())
        }
    }

    /// Each step is a key, or an index into a list.
    pub fn at(&self, path: &[impl AsRef<str>]) -> &Self {
        path.iter().fold(self, |yaml, step| {
            let found = match step.as_ref().parse::<usize>() {
                Ok(index) => yaml.items().get(index),
                Err(_) => (yaml.entries().iter())
                    .find(|(key, _)| same_key(key, step.as_ref()))
                    .map(|(_, value)| value),
            };
            found.unwrap_or(&NOTHING)
        })
    }

    /// Makes whatever is missing on the way. An index past the end adds an item.
    pub fn at_mut(&mut self, path: &[impl AsRef<str>]) -> &mut Self {
        path.iter().fold(self, |yaml, step| {
            let step = step.as_ref();
            if let Ok(index) = step.parse::<usize>() {
                let items = yaml.items_mut();
                let index = index.min(items.len());
                items.resize_with(items.len().max(index + 1), Self::default);
                return &mut items[index];
            }
            let entries = yaml.entries_mut();
            let found = entries.iter().position(|(key, _)| same_key(key, step));
            let index = found.unwrap_or_else(|| {
                entries.push((step.to_owned(), Self::default()));
                entries.len() - 1
            });
            &mut entries[index].1
        })
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.at_mut(&[key]).shape = Self::typed(&value.to_string());
    }

    pub fn remove(&mut self, path: &[String]) {
        let Some((last, owner)) = path.split_last() else {
            return;
        };
        let count = self.at(owner).items().len();
        match last.parse::<usize>() {
            Ok(index) if index < count => drop(self.at_mut(owner).items_mut().remove(index)),
            _ if self.at(owner).entries().is_empty() => {}
            _ => (self.at_mut(owner).entries_mut()).retain(|(key, _)| !same_key(key, last)),
        }
    }

    /// A lone value counts as a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.shape {
            Shape::List(items) => items,
            Shape::Nothing => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn items_mut(&mut self) -> &mut Vec<Self> {
        if !matches!(self.shape, Shape::List(_)) {
            let lone = Self::from(std::mem::take(&mut self.shape));
            self.shape = Shape::List(lone.items().to_vec());
        }
        match &mut self.shape {
            Shape::List(items) => items,
            _ => unreachable!("it has just become a list"),
        }
    }

    pub fn entries(&self) -> &[(String, Self)] {
        match &self.shape {
            Shape::Map(entries) => entries,
            _ => &[],
        }
    }

    fn entries_mut(&mut self) -> &mut Vec<(String, Self)> {
        if !matches!(self.shape, Shape::Map(_)) {
            self.shape = Shape::Map(Vec::new());
        }
        match &mut self.shape {
            Shape::Map(entries) => entries,
            _ => unreachable!("it has just become a mapping"),
        }
    }

    /// Empty unless it is a single value.
    pub fn text(&self) -> &str {
        match &self.shape {
            Shape::Bare(text) | Shape::Text(text) => text,
            _ => "",
        }
    }

    pub fn text_of(&self, key: &str) -> &str {
        self.at(&[key]).text()
    }

    pub fn number_of(&self, key: &str) -> Option<i32> {
        let text = self.text_of(key).trim();
        text.parse().ok().or_else(|| {
            // The reader also takes such spellings as `2.0` and `0x2`.
            let number = tree::parse(text).ok()?.value.number()?;
            (f64::from(number as i32) == number).then_some(number as i32)
        })
    }
}

impl From<Shape> for Yaml {
    fn from(shape: Shape) -> Self {
        let comments = Vec::new();
        Self { comments, shape }
    }
}

fn shape_of(node: Node, comments: &mut Comments) -> Shape {
    let mut commented = |line: usize, node| {
        let count = comments.partition_point(|(at, _)| *at <= line);
        Yaml {
            comments: comments.drain(..count).map(|(_, text)| text).collect(),
            shape: shape_of(node, comments),
        }
    };
    match node.value {
        Value::Nothing => Shape::Nothing,
        Value::Bare { typed, .. } => Shape::Bare(typed),
        Value::Text(text) => Shape::Text(text),
        Value::List(items) => Shape::List(Vec::from_iter(
            items.into_iter().map(|item| commented(item.line, item)),
        )),
        Value::Map(entries) => Shape::Map(Vec::from_iter(
            (entries.into_iter()).map(|(key, line, value)| (key, commented(line, value))),
        )),
    }
}

/// A `#` begins a comment unless it is part of a value, as the walls of a grid are.
fn comments_in(text: &str) -> Comments {
    let values: Vec<_> = (Parser::new_from_str(text).map_while(Result::ok))
        .filter(|(event, _)| matches!(event, Event::Scalar { .. }))
        .map(|(_, span)| [span.start, span.end].map(|mark| (mark.line(), mark.col())))
        .collect();
    let is_in_value = |place| {
        let next = values.partition_point(|[_, end]| *end <= place);
        values.get(next).is_some_and(|[start, _]| *start <= place)
    };
    let comment = |(row, line): (&str, usize)| {
        let (_, (at, _)) = row
            .char_indices()
            .enumerate()
            .find(|&(column, (at, letter))| {
                let is_apart = row[..at]
                    .chars()
                    .next_back()
                    .is_none_or(char::is_whitespace);
                letter == '#' && is_apart && !is_in_value((line, column))
            })?;
        Some((line, row[at..].trim_end().to_owned()))
    };
    text.lines().zip(1..).filter_map(comment).collect()
}
