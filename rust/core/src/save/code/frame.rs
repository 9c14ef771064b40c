//! What surrounds a code's payload: marker, length, version, payload, checksum.
//!
//! The checksum covers only the version and payload. So when it holds, a wrong marker or length
//! must be a typo; and when it fails, the length tells a cut from a typo.

use std::cmp::Ordering;

use super::base62::{self, BASE};
use crate::save::{CodeError, SaveError};

/// How both markers begin.
pub(super) const MARKER_STEM: &str = "BW";
pub(super) const MARKER_CHARS: usize = 3;
const VERSION_DIGITS: usize = 1;
/// The largest prime of four Base62 digits.
const PRIME: u64 = 14_776_331;

/// The two kinds of code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The whole save.
    Full,
    /// Only progress.
    Short,
}

impl Kind {
    const ALL: [Self; 2] = [Self::Full, Self::Short];

    /// The marker, and the digits of the length and of the checksum.
    fn shape(self) -> (&'static str, usize, usize) {
        match self {
            Self::Full => ("BWF", 4, 6),
            Self::Short => ("BWS", 2, 4),
        }
    }

    fn marked_on(text: &str) -> Option<Self> {
        let marks = |kind: &Self| text.starts_with(kind.shape().0);
        Self::ALL.into_iter().find(marks)
    }

    fn frame_chars(self) -> usize {
        let (_, length_digits, checksum_digits) = self.shape();
        MARKER_CHARS + length_digits + VERSION_DIGITS + checksum_digits
    }

    pub(super) fn longest_payload(self) -> usize {
        BASE.pow(self.shape().1 as u32) as usize - 1 - self.frame_chars()
    }

    /// CRC-32 catches every change within four neighbouring characters. The remainder by a prime
    /// catches every change within three, and takes two digits fewer.
    fn checksum(self, body: &str) -> String {
        let sum = match self {
            Self::Full => crc32fast::hash(body.as_bytes()).into(),
            Self::Short => body
                .bytes()
                .fold(1, |sum, byte| (sum * 128 + u64::from(byte)) % PRIME),
        };
        base62::encode(sum, self.shape().2)
    }

    pub(super) fn seal(self, payload: &str) -> String {
        self.seal_as(self.version(), payload)
    }

    pub(super) fn seal_as(self, version: u64, payload: &str) -> String {
        let (marker, length_digits, _) = self.shape();
        let length = base62::encode((self.frame_chars() + payload.len()) as u64, length_digits);
        let body = base62::encode(version, VERSION_DIGITS) + payload;
        format!("{marker}{length}{body}{}", self.checksum(&body))
    }

    /// The length that `code` states, and its body if that matches its checksum.
    fn split(self, code: &str) -> Option<(usize, Option<&str>)> {
        let (_, length_digits, checksum_digits) = self.shape();
        let rest = code
            .get(MARKER_CHARS..)
            .filter(|_| code.len() >= self.frame_chars())?;
        let (length, rest) = rest.split_at(length_digits);
        let (body, stated_sum) = rest.split_at(rest.len() - checksum_digits);
        let intact = (stated_sum == self.checksum(body)).then_some(body);
        Some((base62::decode(length)? as usize, intact))
    }
}

/// Whether `text` begins with a marker.
pub(super) fn is_marked(text: &str) -> bool {
    Kind::marked_on(text).is_some()
}

/// The length of the code that `text` begins with, by its own account.
pub(super) fn stated_length(text: &str) -> Option<usize> {
    let digits = Kind::marked_on(text)?.shape().1;
    let length = base62::decode(text.get(MARKER_CHARS..MARKER_CHARS + digits)?)?;
    Some(length as usize)
}

/// Where `text` has a marker, a length and a known version in a row, as hardly anything but a code does.
pub(super) fn header_in(text: &str) -> Option<usize> {
    let has_known_version = |code: &str| {
        let kind = Kind::marked_on(code)?;
        let at = MARKER_CHARS + kind.shape().1;
        let version = base62::decode(code.get(at..at + VERSION_DIGITS)?)?;
        Some((1..=kind.version()).contains(&version))
    };
    let mut starts = text.match_indices(MARKER_STEM).map(|(start, _)| start);
    starts.find(|&start| has_known_version(&text[start..]) == Some(true))
}

/// Whether `code`, which holds only Base62 digits, has a marker and matches its checksum.
pub(super) fn is_whole(code: &str) -> bool {
    let parts = Kind::marked_on(code).and_then(|kind| kind.split(code));
    parts.is_some_and(|(_, body)| body.is_some())
}

/// What is inside a frame.
pub(super) struct Opened<'a> {
    pub kind: Kind,
    /// Of the payload's layout, from 1. It may be a later build's.
    pub version: u64,
    pub payload: &'a str,
}

/// Checks and opens `code`, which holds only Base62 digits.
pub(super) fn open(code: &str) -> Result<Opened<'_>, SaveError> {
    let marker = code.get(..MARKER_CHARS).unwrap_or(code);
    let marked = Kind::ALL
        .into_iter()
        .find(|kind| kind.shape().0.starts_with(marker));
    let is_intact_as = |kind: Kind| kind.split(code).is_some_and(|(_, body)| body.is_some());
    if Kind::ALL
        .into_iter()
        .any(|kind| marked != Some(kind) && is_intact_as(kind))
        && !marked.is_some_and(is_intact_as)
    {
        return Err(CodeError::Typo.into());
    }
    let kind = marked.ok_or(CodeError::Unknown)?;
    let (found, (expected, body)) = (code.len(), kind.split(code).ok_or(CodeError::Stub)?);
    let body = match (body, found.cmp(&expected)) {
        (Some(body), Ordering::Equal) => Ok(body),
        (Some(_), _) | (None, Ordering::Equal) => Err(CodeError::Typo),
        _ if expected < kind.frame_chars() => Err(CodeError::Typo),
        (None, Ordering::Less) => Err(CodeError::Cut { found, expected }),
        (None, Ordering::Greater) => Err(CodeError::Surplus { found, expected }),
    }?;

    let (version, payload) = body.split_at(VERSION_DIGITS);
    match base62::decode(version) {
        None | Some(0) => Err(CodeError::Garbled.into()),
        Some(version) => Ok(Opened {
            kind,
            version,
            payload,
        }),
    }
}
