//! Packs fields in the order of a schema, and spells out by name those that it does not list.
//!
//! Nothing here reads assets/, so no edit there can change what a code says. Any change to a
//! schema, or to the odds here and in `line.rs`, would, and needs a new version of the code.

use std::sync::LazyLock;

use super::Fields;
use super::ans_coder::{AnsCoder, Odds};
use super::line::{Line, MIXED, pop_any, push_any};
use crate::save::CodeError;

/// The odds that the code ends, against one more field being spelled out.
const ENDS: [u64; 2] = [15, 1];

/// The order and the usual ranges of the fields in one version of the code.
pub(in crate::save) struct Schema(Vec<Line>);

pub(in crate::save) static V1: LazyLock<Schema> =
    LazyLock::new(|| Schema::read(include_str!("schema_v1.txt")));
pub(in crate::save) static V2: LazyLock<Schema> =
    LazyLock::new(|| Schema::read(include_str!("schema_v2.txt")));
pub(in crate::save) static V3: LazyLock<Schema> =
    LazyLock::new(|| Schema::read(include_str!("schema_v3.txt")));
/// The one that new codes are packed by.
pub(in crate::save) static LATEST: &LazyLock<Schema> = &V3;

impl Schema {
    fn read(text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        Self(lines.flat_map(Line::read).collect())
    }

    /// Whether a field has a place in the schema.
    #[cfg(test)]
    pub fn lists(&self, name: &str) -> bool {
        (self.0.iter().flat_map(|line| &line.fields)).any(|(listed, _)| listed == name)
    }

    /// The Base62 digits of `fields`.
    pub fn pack(&self, mut fields: Fields) -> String {
        let (mut choices, mut kind) = (Vec::new(), MIXED);
        for line in &self.0 {
            line.push(&mut fields, &mut kind, &mut choices);
        }
        for (name, value) in fields.0 {
            choices.push(Odds::weighted(1, &ENDS));
            let bytes = name.bytes().map(|byte| u64::from(byte) + 1).chain([0]);
            choices.extend(bytes.map(|byte| Odds::even(byte, 257)));
            push_any(&mut choices, value);
        }
        AnsCoder::spell(&choices)
    }

    /// The fields that `digits` spell.
    pub fn unpack(&self, digits: &str) -> Result<Fields, CodeError> {
        let mut number = AnsCoder::parse(digits).ok_or(CodeError::Garbled)?;
        let (mut fields, mut kind) = (Fields::default(), MIXED);
        for line in &self.0 {
            line.pop(&mut number, &mut kind, &mut fields)?;
        }
        while number.pop_weighted(&ENDS) == 1 {
            let bytes = std::iter::from_fn(|| Some(number.pop_even(257).checked_sub(1)? as u8));
            let name = String::from_utf8(bytes.collect()).or(Err(CodeError::Garbled))?;
            fields.note(name, pop_any(&mut number)?);
        }
        number.is_zero().then_some(fields).ok_or(CodeError::Garbled)
    }
}
