//! One line of a schema: fields that tend to be reached together, and the odds of their values.

use super::Fields;
use super::ans_coder::{AnsCoder, Odds};
use crate::save::CodeError;

/// The odds that a value is within its usual range, against beyond it.
const USUAL: [u64; 2] = [63, 1];
/// Among [`Style::Few`], the odds that a number is 0.
const NONE: [u64; 2] = [2, 1];
/// A line is all zeros, all at the top of their usual ranges, or neither.
const EMPTY: usize = 0;
const FULL: usize = 1;
pub const MIXED: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Numbers,
    /// Flags that are mostly set from left to right.
    Run,
    /// Flags of which at most one is set.
    One,
    /// Numbers of which most are 0.
    Few,
}

pub struct Line {
    style: Style,
    /// Each with the top of its usual range.
    pub fields: Vec<(String, u64)>,
}

/// A line is most often like the one before it.
fn odds_after(previous: usize) -> [u64; 3] {
    [EMPTY, FULL, MIXED].map(|kind| if kind == previous { 4 } else { 1 })
}

/// So is a flag in a run.
fn odds_after_flag(previous: u64) -> [u64; 2] {
    [0, 1].map(|flag| if flag == previous { 5 } else { 1 })
}

impl Line {
    /// `a,b/ x y:3` stands for two lines: `a/x a/y:3` and `b/x b/y:3`.
    pub fn read(text: &str) -> Vec<Self> {
        let (style, text) = match text.split_once(' ') {
            Some(("run", rest)) => (Style::Run, rest),
            Some(("one", rest)) => (Style::One, rest),
            Some(("few", rest)) => (Style::Few, rest),
            _ => (Style::Numbers, text),
        };
        let Some((prefixes, entries)) = text.split_once(' ') else {
            return Vec::new();
        };
        let entry = |prefix: &str, entry: &str| {
            let (name, top) = entry.split_once(':').unwrap_or((entry, "1"));
            let top = top.parse().expect("the schema is built in, and tested");
            (format!("{prefix}{name}"), top)
        };
        let line = |prefix| Self {
            style,
            fields: entries.split(' ').map(|text| entry(prefix, text)).collect(),
        };
        prefixes.split(',').map(line).collect()
    }

    /// Takes out of `fields` what this line can hold. `kind` is that of the line before, and then its own.
    pub fn push(&self, Fields(fields): &mut Fields, kind: &mut usize, choices: &mut Vec<Odds>) {
        let mut take = |name: &String| {
            let fits =
                matches!(self.style, Style::Numbers | Style::Few) || fields.get(name) == Some(&1);
            fits.then(|| fields.remove(name)).flatten().unwrap_or(0)
        };
        if self.style == Style::One {
            let set = self.fields.iter().position(|(name, _)| take(name) == 1);
            let choice = set.map_or(0, |index| index as u64 + 1);
            return choices.push(Odds::even(choice, self.fields.len() as u64 + 1));
        }
        let values = Vec::from_iter(self.fields.iter().map(|(name, top)| (take(name), *top)));
        let odds = odds_after(*kind);
        *kind = match &values {
            all if all.iter().all(|&(value, _)| value == 0) => EMPTY,
            all if all.iter().all(|(value, top)| value == top) => FULL,
            _ => MIXED,
        };
        choices.push(Odds::weighted(*kind, &odds));
        let mut previous = 1;
        for (value, top) in values.into_iter().filter(|_| *kind == MIXED) {
            match self.style {
                Style::Run => {
                    choices.push(Odds::weighted(value as usize, &odds_after_flag(previous)))
                }
                Style::Few => {
                    choices.push(Odds::weighted(usize::from(value > 0), &NONE));
                    if value > 0 {
                        push_usual(choices, value - 1, top - 1);
                    }
                }
                _ => push_usual(choices, value, top),
            }
            previous = value;
        }
    }

    /// The reverse of [`Self::push`].
    pub fn pop(
        &self,
        number: &mut AnsCoder,
        kind: &mut usize,
        fields: &mut Fields,
    ) -> Result<(), CodeError> {
        if self.style == Style::One {
            let choice = number.pop_even(self.fields.len() as u64 + 1) as usize;
            if let Some(index) = choice.checked_sub(1) {
                fields.note(&self.fields[index].0, true);
            }
            return Ok(());
        }
        *kind = number.pop_weighted(&odds_after(*kind));
        let mut value = 1;
        for (name, top) in &self.fields {
            value = match *kind {
                EMPTY => 0,
                FULL => *top,
                _ if self.style == Style::Run => {
                    number.pop_weighted(&odds_after_flag(value)) as u64
                }
                _ if self.style == Style::Few => match number.pop_weighted(&NONE) {
                    0 => 0,
                    _ => pop_usual(number, top - 1)?.saturating_add(1),
                },
                _ => pop_usual(number, *top)?,
            };
            fields.note(name, value);
        }
        Ok(())
    }
}

/// A number that is seldom above `top`.
fn push_usual(choices: &mut Vec<Odds>, value: u64, top: u64) {
    choices.push(Odds::weighted(usize::from(value > top), &USUAL));
    if value > top {
        push_any(choices, value - top);
    } else {
        choices.push(Odds::even(value, top + 1));
    }
}

fn pop_usual(number: &mut AnsCoder, top: u64) -> Result<u64, CodeError> {
    Ok(match number.pop_weighted(&USUAL) {
        0 => number.pop_even(top + 1),
        _ => pop_any(number)?.saturating_add(top),
    })
}

/// A number from 1 up, as the bits below its highest, each announced by a 1.
pub fn push_any(choices: &mut Vec<Odds>, value: u64) {
    for place in (0..value.ilog2()).rev() {
        choices.extend([1, value >> place & 1].map(|bit| Odds::even(bit, 2)));
    }
    choices.push(Odds::even(0, 2));
}

pub fn pop_any(number: &mut AnsCoder) -> Result<u64, CodeError> {
    let mut value = 1_u64;
    while number.pop_even(2) == 1 {
        value = value.checked_mul(2).ok_or(CodeError::Garbled)? + number.pop_even(2);
    }
    Ok(value)
}
