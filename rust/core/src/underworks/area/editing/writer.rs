//! Writes YAML and tilesets as a person would lay them out: short entries on one line, grids as blocks.

use serde_json::json;

use super::yaml::{Shape, Yaml};
use crate::content::underworks::tileset::Tileset;

const WIDTH: usize = 110;

pub fn document(root: &Yaml) -> String {
    let mut lines = block(root, 0);
    lines.extend(root.comments.iter().cloned());
    lines.join("\n") + "\n"
}

/// The lines of a list or a mapping.
fn block(yaml: &Yaml, indent: usize) -> Vec<String> {
    let margin = " ".repeat(indent);
    let children: Vec<(Option<&String>, &Yaml)> = match &yaml.shape {
        Shape::Map(entries) => entries
            .iter()
            .map(|(key, value)| (Some(key), value))
            .collect(),
        _ => yaml.items().iter().map(|item| (None, item)).collect(),
    };
    let mut lines = Vec::new();
    for (key, value) in children {
        lines.extend(
            value
                .comments
                .iter()
                .map(|comment| format!("{margin}{comment}")),
        );
        let head = key.map_or(format!("{margin}-"), |key| {
            format!("{margin}{}:", scalar(key))
        });
        if let Some(rows) = literal(value) {
            lines.push(format!("{head} |-"));
            lines.extend(rows.map(|row| format!("{margin}  {row}")));
        } else if let Some(line) = one_line(value, head.len()) {
            lines.push(format!("{head} {line}"));
        } else {
            let mut inner = block(value, indent + 2);
            // An item's first key goes on the line of its dash.
            match inner.first_mut() {
                Some(first) if key.is_none() && !first.trim_start().starts_with('#') => {
                    first.replace_range(..head.len(), &head)
                }
                _ => lines.push(head),
            }
            lines.extend(inner);
        }
    }
    lines
}

/// The rows of a text that a block can hold unchanged.
fn literal(yaml: &Yaml) -> Option<impl Iterator<Item = &str>> {
    let text = yaml.text();
    let is_safe = |letter: char| {
        letter == '\n' || letter == ' ' || letter.is_ascii_graphic() || letter.is_alphanumeric()
    };
    (text.contains('\n') && text.trim() == text && text.chars().all(is_safe))
        .then(|| text.split('\n'))
}

fn one_line(yaml: &Yaml, taken: usize) -> Option<String> {
    let is_list_of_entries = |yaml: &Yaml| matches!(&yaml.shape, Shape::List(items) if items.iter().any(|item| !item.entries().is_empty()));
    let is_single = !matches!(yaml.shape, Shape::List(_) | Shape::Map(_));
    let holds_entries = is_list_of_entries(yaml)
        || yaml
            .entries()
            .iter()
            .any(|(_, value)| is_list_of_entries(value));
    flow(yaml).filter(|line| {
        is_single || line.len() <= 2 || (!holds_entries && taken + line.len() < WIDTH)
    })
}

/// `None` if there is a comment or a block inside, which needs lines of its own.
fn flow(yaml: &Yaml) -> Option<String> {
    let inner =
        |yaml: &Yaml| flow(yaml).filter(|_| yaml.comments.is_empty() && literal(yaml).is_none());
    Some(match &yaml.shape {
        Shape::Nothing => "null".to_owned(),
        Shape::Bare(text) => text.clone(),
        Shape::Text(text) => scalar(text),
        Shape::List(items) => {
            let items: Option<Vec<_>> = items.iter().map(inner).collect();
            format!("[{}]", items?.join(", "))
        }
        Shape::Map(entries) if entries.is_empty() => "{}".to_owned(),
        Shape::Map(entries) => {
            let entry =
                |(key, value): &(String, Yaml)| Some(format!("{}: {}", scalar(key), inner(value)?));
            let entries: Option<Vec<_>> = entries.iter().map(entry).collect();
            format!("{{ {} }}", entries?.join(", "))
        }
    })
}

/// Quoted, unless it can only be read as this very text.
fn scalar(text: &str) -> String {
    let is_word = |letter: char| letter.is_ascii_alphanumeric() || " _-.'!".contains(letter);
    let keywords = ["true", "false", "null", "nan", "inf", "infinity"];
    if text.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && !text.ends_with(' ')
        && text.chars().all(is_word)
        && !keywords.contains(&text.to_lowercase().as_str())
    {
        return text.to_owned();
    }
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".to_owned(),
        _ if letter.is_ascii_graphic() || letter == ' ' || letter.is_alphanumeric() => {
            letter.to_string()
        }
        _ => format!("\\U{:08x}", u32::from(letter)),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escaped)))
}

pub fn tilesets(tilesets: &[Tileset]) -> String {
    let tileset = |Tileset { id, tiles }: &Tileset| {
        let tiles = tiles.iter().map(|(symbol, terrain)| {
            let (symbol, behavior, look) =
                (json!(symbol), json!(terrain.behavior), json!(terrain.look));
            format!("      {symbol}: {{ \"behavior\": {behavior}, \"look\": {look} }}")
        });
        let (id, tiles) = (json!(id), Vec::from_iter(tiles).join(",\n"));
        format!("  {{\n    \"id\": {id},\n    \"tiles\": {{\n{tiles}\n    }}\n  }}")
    };
    format!(
        "[\n{}\n]\n",
        Vec::from_iter(tilesets.iter().map(tileset)).join(",\n")
    )
}
