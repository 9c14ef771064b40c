//! Why a save or a code was refused, or could not be written. The words are in assets/text.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, ErrorKind};

use super::code::{MAX_CODE_CHARS, MAX_UNPACKED_CHARS};
use crate::parse::{self, ReadError};
use crate::phrase::Phrase;

/// Built in, so that an error can be put into words even when the assets cannot be loaded.
const ENGLISH: &[u8] = include_bytes!("../../../../assets/text/en/saves.json");

/// Why a game was not loaded or saved. Shown in English, or translated by way of its phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// It is not JSON, or a field is missing, unknown, wrongly typed or out of range.
    Damaged(ReadError),
    /// It could be a save, but not the one that its checksum describes.
    Altered,
    /// A later build wrote it.
    Newer {
        /// The version that it has.
        version: u64,
        /// The latest version that this build reads.
        known: u64,
    },
    /// The slot has backups but no save.
    Missing,
    /// What was pasted is not a whole code.
    Code(CodeError),
    /// Another running copy has the slot.
    InUse,
    /// There is no room to write.
    DiskFull,
    /// Writing is not allowed.
    ReadOnly,
    /// Writing failed for another cause, given in English.
    NotSaved(String),
}

/// What is wrong with a pasted code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// Nothing but padding.
    Empty,
    /// It does not begin as a code does.
    Unknown,
    /// A character that is neither a digit of a code nor padding.
    StrayCharacter {
        /// The character.
        character: char,
        /// Its place, from 1 and not counting padding.
        position: usize,
    },
    /// The right length, but a wrong character.
    Typo,
    /// Cut before it could say how long it is.
    Stub,
    /// Shorter than it says.
    Cut {
        /// How many characters it has.
        found: usize,
        /// How many it says.
        expected: usize,
    },
    /// Longer than it says; or, where `expected` is 1, several different codes.
    Surplus {
        /// How many characters it has, or how many codes there are.
        found: usize,
        /// How many it says.
        expected: usize,
    },
    /// Past [`MAX_CODE_CHARS`].
    TooLong,
    /// It would unpack to more than [`MAX_UNPACKED_CHARS`].
    TooMuchInside,
    /// The checksum holds, but the game did not write this.
    Garbled,
}

impl SaveError {
    /// The message for a player.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Damaged(fault) => Phrase::new("save.damaged").with("cause", fault),
            Self::Altered => Phrase::new("save.altered"),
            Self::Newer { version, known } => Phrase::new("save.newer")
                .with("version", version)
                .with("known", known),
            Self::Missing => Phrase::new("save.missing"),
            Self::Code(error) => error.phrase(),
            Self::InUse => Phrase::new("save.in_use"),
            Self::DiskFull => Phrase::new("save.disk_full"),
            Self::ReadOnly => Phrase::new("save.read_only"),
            Self::NotSaved(cause) => Phrase::new("save.not_saved").with("cause", cause),
        }
    }
}

impl CodeError {
    /// Not a variant of its own, which would break programs that match on them all.
    pub(super) fn several(found: usize) -> Self {
        Self::Surplus { found, expected: 1 }
    }

    fn phrase(self) -> Phrase {
        let lengths = |key, found: usize, expected: usize| {
            let phrase = Phrase::new(key);
            phrase.with("found", found).with("expected", expected)
        };
        match self {
            Self::Empty => Phrase::new("save.code.empty"),
            Self::Unknown => Phrase::new("save.code.unknown"),
            Self::StrayCharacter {
                character,
                position,
            } => Phrase::new("save.code.stray_character")
                .with("character", format!("{character:?}"))
                .with("position", position),
            Self::Typo => Phrase::new("save.code.typo"),
            Self::Stub => Phrase::new("save.code.stub"),
            Self::Cut { found, expected } => lengths("save.code.cut", found, expected),
            Self::Surplus { found, expected: 1 } => {
                Phrase::new("save.code.several").with("count", found)
            }
            Self::Surplus { found, expected } => lengths("save.code.surplus", found, expected),
            Self::TooLong => Phrase::new("save.code.too_long").with("limit", MAX_CODE_CHARS),
            Self::TooMuchInside => {
                Phrase::new("save.code.too_much_inside").with("limit", MAX_UNPACKED_CHARS)
            }
            Self::Garbled => Phrase::new("save.code.garbled"),
        }
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english: BTreeMap<String, String> = parse::json(ENGLISH).unwrap_or_default();
        let translate = |key: &str| english.get(key).map_or(key, String::as_str).to_owned();
        f.write_str(&self.phrase().render(&translate))
    }
}

impl std::error::Error for SaveError {}

impl From<ReadError> for SaveError {
    fn from(fault: ReadError) -> Self {
        Self::Damaged(fault)
    }
}

impl From<CodeError> for SaveError {
    fn from(error: CodeError) -> Self {
        Self::Code(error)
    }
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::NotSaved(error.to_string()),
        }
    }
}
