//! Small checks shared by asset loading and save validation.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::ReadError;
use super::within;

/// Refuses a list with too few or too many entries.
pub(crate) fn counts<T>(
    field: impl Into<String>,
    list: &[T],
    range: RangeInclusive<usize>,
) -> Result<(), ReadError> {
    within(field, list.len(), range).map_err(|error| ReadError {
        cause: format!("the number of entries {}", error.cause),
        ..error
    })
}

/// Looks `id` up, or names the field that refers to it.
pub(crate) fn known<'t, T>(
    field: impl Into<String>,
    id: &str,
    table: &'t BTreeMap<String, T>,
) -> Result<&'t T, ReadError> {
    table
        .get(id)
        .ok_or_else(|| ReadError::new(field, format!("there is no `{id}`")))
}

/// For `map_err`: puts `parent` in front of the field at fault.
pub(crate) fn under(parent: &str) -> impl Fn(ReadError) -> ReadError {
    move |error| ReadError::new(format!("{parent}.{}", error.field), error.cause)
}
