//! Takes typed values out of the tree, forgiving what is only a matter of spelling.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;

use super::tree::{Node, Value};
use super::{MAX_ENTRIES, MAX_TEXT, Remark};

/// Warnings gathered while a file is read.
pub(crate) type Warnings = RefCell<Vec<Remark>>;

/// A value with the key that it was found under.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub key: &'a str,
    pub node: &'a Node,
    pub warnings: &'a Warnings,
}

/// The keys of a mapping. Those that nobody asks for are warned about.
pub(crate) struct Fields<'a> {
    pub whole: Field<'a>,
    entries: Vec<(Field<'a>, usize, Cell<bool>)>,
}

/// Equates `on-enter`, `OnEnter` and `on_enter`.
pub(crate) fn same_word(one: &str, other: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = char> {
        let kept = word
            .chars()
            .filter(|letter| !matches!(letter, '-' | '_' | ' '));
        kept.map(|letter| letter.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

impl<'a> Field<'a> {
    pub fn error(&self, cause: impl AsRef<str>) -> Remark {
        Remark::new(self.node.line, cause)
    }

    pub fn warn(&self, cause: impl AsRef<str>) {
        self.warnings.borrow_mut().push(self.error(cause));
    }

    fn mismatch(&self, wanted: &str) -> Remark {
        let found = match &self.node.value {
            Value::Nothing => "nothing".to_owned(),
            Value::Bare { typed: text, .. } | Value::Text(text) => format!("`{text}`"),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "keys with values".to_owned(),
        };
        self.error(format!("`{}` must be {wanted}, not {found}", self.key))
    }

    /// Text on one line, however it was folded.
    pub fn text(&self) -> Result<String, Remark> {
        let text = self
            .node
            .value
            .text()
            .ok_or_else(|| self.mismatch("text"))?;
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.chars().count() > MAX_TEXT {
            return Err(self.error(format!(
                "`{}` is longer than {MAX_TEXT} characters",
                self.key
            )));
        }
        Ok(text.replace(char::is_control, ""))
    }

    pub fn decimal(&self) -> Option<f64> {
        self.node.value.number()
    }

    pub fn number(&self, range: RangeInclusive<i32>) -> Result<i32, Remark> {
        let whole = self
            .decimal()
            .filter(|&number| f64::from(number as i32) == number);
        whole
            .map(|number| number as i32)
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                self.mismatch(&format!(
                    "a whole number from {} to {}",
                    range.start(),
                    range.end()
                ))
            })
    }

    pub fn flag(&self) -> Result<bool, Remark> {
        let words = [("true", true), ("yes", true), ("on", true)];
        let words = words
            .into_iter()
            .chain([("false", false), ("no", false), ("off", false)]);
        self.choice(&Vec::from_iter(words))
            .map_err(|_| self.mismatch("true or false"))
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Remark> {
        let word = self.text().unwrap_or_default();
        let chosen = choices.iter().find(|(name, _)| same_word(name, &word));
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            self.mismatch(&format!("one of {}", names.join(", ")))
        })
    }

    /// The entries of a list. A lone value counts as a list of one.
    pub fn list(&self) -> Result<Vec<Field<'a>>, Remark> {
        match &self.node.value {
            Value::List(nodes) if nodes.len() > MAX_ENTRIES => Err(self.error(format!(
                "`{}` has more than {MAX_ENTRIES} entries",
                self.key
            ))),
            Value::List(nodes) => Ok(nodes.iter().map(|node| Field { node, ..*self }).collect()),
            _ => Ok(vec![*self]),
        }
    }

    /// Reads a mapping with `read`, then warns about the keys that it left.
    pub fn map<T>(&self, read: impl FnOnce(&Fields<'a>) -> Result<T, Remark>) -> Result<T, Remark> {
        let entries = match &self.node.value {
            Value::Map(entries) => &entries[..],
            _ => return Err(self.mismatch("keys with values")),
        };
        let entries = entries
            .iter()
            .map(|(key, line, node)| (Field { key, node, ..*self }, *line, Cell::new(false)));
        let fields = Fields {
            whole: *self,
            entries: entries.collect(),
        };
        let value = read(&fields)?;
        for (field, line, _) in fields.entries.iter().filter(|(_, _, used)| !used.get()) {
            let cause = format!("unknown key `{}` is ignored", field.key);
            self.warnings.borrow_mut().push(Remark::new(*line, cause));
        }
        Ok(value)
    }
}

impl<'a> Fields<'a> {
    /// Stands in for a mapping that was left out of `whole`.
    pub fn none(whole: Field<'a>) -> Self {
        Self {
            whole,
            entries: Vec::new(),
        }
    }

    /// The value of a key, unless it is absent or left empty.
    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        let (field, _, used) = self
            .entries
            .iter()
            .find(|(field, ..)| same_word(field.key, key))?;
        used.set(true);
        Some(*field).filter(|field| !matches!(field.node.value, Value::Nothing))
    }

    pub fn need(&self, key: &str) -> Result<Field<'a>, Remark> {
        let missing = || {
            self.whole
                .error(format!("`{key}` is missing in `{}`", self.whole.key))
        };
        self.get(key).ok_or_else(missing)
    }

    pub fn text(&self, key: &str) -> Result<Option<String>, Remark> {
        self.get(key).map(|field| field.text()).transpose()
    }

    pub fn flag(&self, key: &str, otherwise: bool) -> Result<bool, Remark> {
        self.get(key).map_or(Ok(otherwise), |field| field.flag())
    }

    pub fn list(&self, key: &str) -> Result<Vec<Field<'a>>, Remark> {
        self.get(key).map_or(Ok(Vec::new()), |field| field.list())
    }

    /// Reads each mapping of a list, keeping those for which `read` has a value.
    pub fn each<T>(
        &self,
        key: &str,
        mut read: impl FnMut(&Fields<'a>) -> Result<Option<T>, Remark>,
    ) -> Result<Vec<T>, Remark> {
        let entries = self.list(key)?.into_iter();
        entries
            .filter_map(|entry| entry.map(&mut read).transpose())
            .collect()
    }
}
