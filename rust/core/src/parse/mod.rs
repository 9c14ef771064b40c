//! The one place where files that people edit are read: saves, assets and maps.
//!
//! A file means the same whatever editor saved it. What is ambiguous or oversized is refused,
//! with the field and the cause.

mod checks;
mod decode;
mod field;
mod misfits;
mod strict;
mod wording;

#[cfg(test)]
mod tests;

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) use checks::{counts, known, under};
pub(crate) use misfits::Misfits;

pub use decode::text;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 4 << 20;
/// How deep JSON lists and objects may nest.
pub const MAX_DEPTH: usize = 32;
/// The most values that one JSON file may hold.
pub const MAX_VALUES: usize = 250_000;
/// The most objects among those values. Each costs far more memory than its text.
pub const MAX_OBJECTS: usize = 50_000;

/// Why a file was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadError {
    /// The place, like `pools[2].gallons`. Empty when the fault is in the file as a whole.
    pub field: String,
    /// The fault in plain words, with its line where that is known.
    pub cause: String,
}

impl ReadError {
    /// A fault in `field`, which may be empty.
    pub fn new(field: impl Into<String>, cause: impl Into<String>) -> Self {
        Self {
            field: field.into(),
            cause: cause.into(),
        }
    }

    fn unreadable(error: io::Error) -> Self {
        Self::new("", format!("the file cannot be read: {error}"))
    }

    fn too_large() -> Self {
        let megabytes = MAX_FILE_BYTES >> 20;
        Self::new("", format!("the file is larger than {megabytes} MB"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Both parts can quote the file, so they are cut short and stripped of control characters.
        if !self.field.is_empty() {
            write!(f, "{}: ", wording::printable(&self.field))?;
        }
        f.write_str(&wording::printable(&self.cause))
    }
}

impl std::error::Error for ReadError {}

/// The bytes of a file. One past the size limit is refused without being read.
pub fn file(path: impl AsRef<Path>) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path).map_err(ReadError::unreadable)?;
    if file.metadata().map_err(ReadError::unreadable)?.len() > MAX_FILE_BYTES as u64 {
        return Err(ReadError::too_large());
    }
    stream(file)
}

/// The bytes of something with no known length, such as standard input, up to the size limit.
pub fn stream(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(ReadError::unreadable)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::too_large());
    }
    Ok(bytes)
}

/// Reads a JSON file as a `T`.
pub fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ReadError> {
    from_value(value(bytes)?).map_err(|error| with_line(error, bytes))
}

/// Reads a JSON file without giving it a type. `5.0` becomes `5`; a repeated key is refused.
pub fn value(bytes: &[u8]) -> Result<Value, ReadError> {
    strict::parse(&text(bytes)?)
}

/// Gives a type to what [`value`] read.
pub fn from_value<T: DeserializeOwned>(value: Value) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(&value).map_err(|error| {
        let field = field::name::<T>(&value, error.path());
        ReadError::new(field, wording::mismatch(&error.inner().to_string()))
    })
}

/// Adds to `error` the line of its field, if the JSON file `bytes` has that field.
pub fn with_line(mut error: ReadError, bytes: &[u8]) -> ReadError {
    let line = text(bytes)
        .ok()
        .and_then(|text| strict::line_of(&text, &error.field));
    if let Some(line) = line {
        error.cause = format!("{} (line {line})", error.cause);
    }
    error
}

/// Refuses a `value` outside `range`, naming its field. NaN is in no range.
pub(crate) fn within<T: PartialOrd + fmt::Display>(
    field: impl Into<String>,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), ReadError> {
    if range.contains(&value) {
        return Ok(());
    }
    let cause = format!(
        "must be from {} to {}, not {value}",
        range.start(),
        range.end()
    );
    Err(ReadError::new(field, cause))
}
