//! Saved progress that the game's data has no place for.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{ReadError, within};

/// In a save that the game wrote, each is the trace of a designer's edit and is forgiven. In one
/// that was edited by hand it is more likely a typo, so the first is kept to be reported.
#[derive(Debug, Default)]
pub(crate) struct Misfits(Option<ReadError>);

impl Misfits {
    pub fn add(&mut self, misfit: ReadError) {
        self.0.get_or_insert(misfit);
    }

    /// Passes on what looking up `id` has `found`, and notes it if that is nothing.
    pub fn known<T>(&mut self, field: impl Into<String>, id: &str, found: Option<T>) -> Option<T> {
        if found.is_none() {
            let cause = format!("this game has nothing called \"{id}\"");
            self.add(ReadError::new(field, cause));
        }
        found
    }

    /// Brings a value into a range.
    pub fn cap<T>(&mut self, field: impl Into<String>, value: &mut T, range: RangeInclusive<T>)
    where
        T: Copy + Ord + Display,
    {
        if let Err(misfit) = within(field, *value, range.clone()) {
            self.add(misfit);
            *value = (*value).clamp(*range.start(), *range.end());
        }
    }

    pub fn first(self) -> Option<ReadError> {
        self.0
    }
}
