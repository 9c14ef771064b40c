//! YAML as a tree in which every value knows its line.

use std::fmt;
use std::ops::Range;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{NonFiniteFloatPolicy, Spanned, UserMessageFormatter};

use super::{MAX_NESTING, MAX_VALUES, Remark};

/// One value and where it stands.
#[derive(Debug)]
pub(crate) struct Node {
    pub line: usize,
    pub value: Value,
    /// Its bytes in the file, which for an alias are those of its anchor.
    source: Option<Range<usize>>,
}

#[derive(Debug)]
pub(crate) enum Value {
    Nothing,
    /// What YAML takes for a number or a flag, though `0451` or `True` may be meant as text.
    Bare {
        typed: String,
        number: Option<f64>,
    },
    Text(String),
    List(Vec<Node>),
    /// Each key with its line.
    Map(Vec<(String, usize, Node)>),
}

/// Parses one YAML document within the limits.
pub(crate) fn parse(text: &str) -> Result<Node, Remark> {
    let options = serde_saphyr::options! {
        // Or else the key `y` would be read as `true`.
        strict_booleans: true,
        non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
        with_snippet: false,
        budget: serde_saphyr::budget! { max_depth: MAX_NESTING, max_nodes: MAX_VALUES, },
    };
    let mut root: Node = serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let line = error.location().map_or(1, |at| at.line() as usize);
        let message = error.render_with_formatter(&UserMessageFormatter);
        // The scanner looks ahead through brackets, and meets its own limit before ours is counted.
        let cause = if error.budget_breach().is_some() || message.starts_with("recursion limit") {
            format!(
                "too large: a map file holds at most {MAX_VALUES} values, nested {MAX_NESTING} deep"
            )
        } else {
            let (cause, _) = message.rsplit_once(" at line ").unwrap_or((&message, ""));
            format!("not valid YAML: {cause}")
        };
        Remark::new(line, cause)
    })?;
    root.respell_from(text);
    Ok(root)
}

impl Node {
    /// Serde hands over only what a bare value means, so its spelling comes from the file.
    fn respell_from(&mut self, text: &str) {
        match &mut self.value {
            Value::Bare { typed, .. } => {
                if let Some(source) = self.source.clone().and_then(|bytes| text.get(bytes)) {
                    source.trim().clone_into(typed);
                }
            }
            Value::List(nodes) => nodes.iter_mut().for_each(|node| node.respell_from(text)),
            Value::Map(entries) => {
                (entries.iter_mut()).for_each(|(.., node)| node.respell_from(text))
            }
            Value::Nothing | Value::Text(_) => {}
        }
    }
}

impl Value {
    fn bare(typed: impl ToString, number: Option<f64>) -> Self {
        let typed = typed.to_string();
        Self::Bare { typed, number }
    }

    /// A single value as it was typed.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Bare { typed: text, .. } | Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The number that it is or, in quotes, spells.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Bare { number, .. } => *number,
            _ => self.text()?.trim().parse().ok(),
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(yaml: D) -> Result<Self, D::Error> {
        let Spanned {
            value,
            referenced,
            defined,
        } = Spanned::deserialize(yaml)?;
        let bytes = defined.span().byte_offset().zip(defined.span().byte_len());
        Ok(Self {
            line: referenced.line() as usize,
            value,
            source: bytes.map(|(start, length)| start as usize..(start + length) as usize),
        })
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(yaml: D) -> Result<Self, D::Error> {
        yaml.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number, a list or keys with values")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Nothing)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Nothing)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::bare(flag, None))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::bare(number, Some(number as f64)))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::bare(number, Some(number as f64)))
    }

    fn visit_i128<E>(self, number: i128) -> Result<Value, E> {
        Ok(Value::bare(number, Some(number as f64)))
    }

    fn visit_u128<E>(self, number: u128) -> Result<Value, E> {
        Ok(Value::bare(number, Some(number as f64)))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::bare(number, Some(number)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = map.next_key::<Spanned<String>>()? {
            entries.push((key.value, key.referenced.line() as usize, map.next_value()?));
        }
        Ok(Value::Map(entries))
    }
}
