//! Builds a JSON value while enforcing what `serde_json` does not: unique keys and the limits.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{MAX_DEPTH, MAX_OBJECTS, MAX_VALUES, ReadError, wording};

/// From here on a float no longer tells one whole number from the next.
const FIRST_INEXACT_FLOAT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

pub(super) fn parse(text: &str) -> Result<Value, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::new("", "the file is empty"));
    }
    let mut walk = Walk::default();
    walk.through(text)
        .map_err(|error| ReadError::new(walk.field, wording::syntax(&error, text)))
}

/// The line on which `field` stands.
pub(super) fn line_of(text: &str, field: &str) -> Option<usize> {
    let mut walk = Walk {
        stop_at: Some(field),
        ..Walk::default()
    };
    let stop = walk.through(text).err()?;
    (!field.is_empty() && walk.field == field).then(|| stop.line())
}

#[derive(Default)]
struct Walk<'a> {
    /// The field being read. After an error it is the field at fault.
    field: String,
    /// `serde_json` tells its position only in errors, so a search for a line fails on purpose.
    stop_at: Option<&'a str>,
    depth: usize,
    values: usize,
    objects: usize,
}

impl Walk<'_> {
    fn through(&mut self, text: &str) -> serde_json::Result<Value> {
        let mut json = serde_json::Deserializer::from_str(text);
        let value = self.deserialize(&mut json)?;
        json.end()?;
        Ok(value)
    }

    fn descend<E: Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        at_most(self.depth, MAX_DEPTH, "levels of nesting")
    }

    fn stop_if_sought<E: Error>(&self) -> Result<(), E> {
        if self.stop_at == Some(&self.field) {
            return Err(E::custom("found"));
        }
        Ok(())
    }
}

fn at_most<E: Error>(count: usize, limit: usize, things: &str) -> Result<(), E> {
    if count > limit {
        return Err(E::custom(format!("more than {limit} {things}")));
    }
    Ok(())
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        self.values += 1;
        at_most(self.values, MAX_VALUES, "values")?;
        self.stop_if_sought()?;
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        // Comparing bits leaves -0.0 a float, so that a saved velocity keeps its sign.
        let whole = value as i64;
        let is_whole = (whole as f64).to_bits() == value.to_bits();
        if is_whole && value.abs() < FIRST_INEXACT_FLOAT {
            Ok(whole.into())
        } else {
            Ok(value.into())
        }
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        self.descend()?;
        let parent = self.field.len();
        let mut items = Vec::new();
        loop {
            self.field.push_str(&format!("[{}]", items.len()));
            let item = list.next_element_seed(&mut *self)?;
            self.field.truncate(parent);
            match item {
                Some(item) => items.push(item),
                None => break,
            }
        }
        self.depth -= 1;
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        self.descend()?;
        self.objects += 1;
        at_most(self.objects, MAX_OBJECTS, "objects")?;
        let parent = self.field.len();
        let mut entries = Map::new();
        while let Some(key) = object.next_key::<String>()? {
            if parent > 0 {
                self.field.push('.');
            }
            self.field.push_str(&key);
            if entries.contains_key(&key) {
                return Err(Error::custom("given twice; keep one"));
            }
            entries.insert(key, object.next_value_seed(&mut *self)?);
            self.field.truncate(parent);
        }
        self.depth -= 1;
        Ok(entries.into())
    }
}
