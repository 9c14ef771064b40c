//! Packs fields in the order of a schema, and spells out by name those that it does not list.
//!
//! Nothing here reads assets/, so no edit there can change what a code says. Any change to a
//! schema or to the odds below would, and needs a new version of the code.

use std::sync::LazyLock;

use super::Fields;
use super::ans_coder::{AnsCoder, Odds};
use crate::save::CodeError;

/// The odds that a value is within its usual range, against beyond it.
const USUAL: [u64; 2] = [63, 1];
/// The odds that the code ends, against one more field being spelled out.
const ENDS: [u64; 2] = [15, 1];
/// A line is all zeros, all at the top of their usual ranges, or neither.
const EMPTY: usize = 0;
const FULL: usize = 1;
const MIXED: usize = 2;

/// Fields that tend to be reached together, each with the top of its usual range.
type Line = Vec<(String, u64)>;

/// The order and the usual ranges of the fields in one version of the code.
pub(in crate::save) struct Schema(Vec<Line>);

pub(in crate::save) static V1: LazyLock<Schema> =
    LazyLock::new(|| Schema::read(include_str!("schema_v1.txt")));
/// The one that new codes are packed by.
pub(in crate::save) static LATEST: &LazyLock<Schema> = &V1;

/// `a,b/ x y:3` stands for two lines: `a/x a/y:3` and `b/x b/y:3`.
fn read_line(line: &str) -> Vec<Line> {
    let Some((prefixes, entries)) = line.split_once(' ') else {
        return Vec::new();
    };
    let entry = |prefix: &str, entry: &str| {
        let (name, top) = entry.split_once(':').unwrap_or((entry, "1"));
        let top = top.parse().expect("the schema is built in, and tested");
        (format!("{prefix}{name}"), top)
    };
    let line = |prefix| entries.split(' ').map(|text| entry(prefix, text)).collect();
    prefixes.split(',').map(line).collect()
}

/// A line is most often like the one before it.
fn odds_after(previous: usize) -> [u64; 3] {
    [EMPTY, FULL, MIXED].map(|kind| if kind == previous { 4 } else { 1 })
}

impl Schema {
    fn read(text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        Self(lines.flat_map(read_line).collect())
    }

    /// Whether a field has a place in the schema.
    #[cfg(test)]
    pub fn lists(&self, name: &str) -> bool {
        self.0.iter().flatten().any(|(listed, _)| listed == name)
    }

    /// The Base62 digits of `fields`.
    pub fn pack(&self, Fields(mut fields): Fields) -> String {
        let (mut choices, mut previous) = (Vec::new(), MIXED);
        for line in &self.0 {
            let take = |(name, top): &(String, u64)| (fields.remove(name).unwrap_or(0), *top);
            let values: Vec<(u64, u64)> = line.iter().map(take).collect();
            let kind = match &values {
                all if all.iter().all(|&(value, _)| value == 0) => EMPTY,
                all if all.iter().all(|(value, top)| value == top) => FULL,
                _ => MIXED,
            };
            choices.push(Odds::weighted(kind, &odds_after(previous)));
            previous = kind;
            for (value, top) in values.into_iter().filter(|_| kind == MIXED) {
                choices.push(Odds::weighted((value > top).into(), &USUAL));
                if value > top {
                    push_any(&mut choices, value - top);
                } else {
                    choices.push(Odds::even(value, top + 1));
                }
            }
        }
        for (name, value) in fields {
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
            kind = number.pop_weighted(&odds_after(kind));
            for (name, top) in line {
                let value = match kind {
                    EMPTY => 0,
                    FULL => *top,
                    _ if number.pop_weighted(&USUAL) == 0 => number.pop_even(top + 1),
                    _ => pop_any(&mut number)?.saturating_add(*top),
                };
                fields.note(name, value);
            }
        }
        while number.pop_weighted(&ENDS) == 1 {
            let bytes = std::iter::from_fn(|| Some(number.pop_even(257).checked_sub(1)? as u8));
            let name = String::from_utf8(bytes.collect()).or(Err(CodeError::Garbled))?;
            fields.note(name, pop_any(&mut number)?);
        }
        number.is_zero().then_some(fields).ok_or(CodeError::Garbled)
    }
}

/// A number from 1 up, as the bits below its highest, each announced by a 1.
fn push_any(choices: &mut Vec<Odds>, value: u64) {
    for place in (0..value.ilog2()).rev() {
        choices.extend([1, value >> place & 1].map(|bit| Odds::even(bit, 2)));
    }
    choices.push(Odds::even(0, 2));
}

fn pop_any(number: &mut AnsCoder) -> Result<u64, CodeError> {
    let mut value = 1_u64;
    while number.pop_even(2) == 1 {
        value = value.checked_mul(2).ok_or(CodeError::Garbled)? + number.pop_even(2);
    }
    Ok(value)
}
