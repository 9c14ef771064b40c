//! What surrounds a full code's payload: `BWF`, length, version, payload, checksum.
//!
//! The checksum covers only the version and payload. So when it holds, a wrong marker or length
//! must be a typo; and when it fails, the length tells a cut from a typo.

use std::cmp::Ordering;

use super::base62;
use crate::save::{CodeError, SaveError};

const MARKER: &str = "BWF";
const LENGTH_DIGITS: usize = 4;
const VERSION_DIGITS: usize = 1;
const CHECKSUM_DIGITS: usize = 6;
const FRAME_CHARS: usize = MARKER.len() + LENGTH_DIGITS + VERSION_DIGITS + CHECKSUM_DIGITS;
/// How the payload is packed. The save inside has a version of its own.
const VERSION: u64 = 1;

pub(super) fn seal(payload: &str) -> String {
    seal_as(VERSION, payload)
}

fn seal_as(version: u64, payload: &str) -> String {
    let length = base62::encode((FRAME_CHARS + payload.len()) as u64, LENGTH_DIGITS);
    let body = base62::encode(version, VERSION_DIGITS) + payload;
    format!("{MARKER}{length}{body}{}", checksum(&body))
}

/// The payload of `code`, which holds only Base62 digits.
pub(super) fn open(code: &str) -> Result<&str, SaveError> {
    if code.len() < FRAME_CHARS {
        let is_ours = code.starts_with(MARKER) || MARKER.starts_with(code);
        return Err(if is_ours {
            CodeError::Stub.into()
        } else {
            CodeError::Unknown.into()
        });
    }
    let (marker, rest) = code.split_at(MARKER.len());
    let (length, rest) = rest.split_at(LENGTH_DIGITS);
    let (body, stated_sum) = rest.split_at(rest.len() - CHECKSUM_DIGITS);
    let number = |digits| base62::decode(digits).ok_or(CodeError::Typo);
    let (found, expected) = (code.len(), number(length)? as usize);

    let is_intact = stated_sum == checksum(body);
    let fault = match (is_intact, marker == MARKER, found.cmp(&expected)) {
        (true, true, Ordering::Equal) => None,
        (true, _, _) | (false, true, Ordering::Equal) => Some(CodeError::Typo),
        (false, false, _) => Some(CodeError::Unknown),
        (false, true, Ordering::Less) => Some(CodeError::Cut { found, expected }),
        (false, true, Ordering::Greater) => Some(CodeError::Surplus { found, expected }),
    };
    if let Some(fault) = fault {
        return Err(fault.into());
    }

    let (version, payload) = body.split_at(VERSION_DIGITS);
    match number(version)? {
        0 => Err(CodeError::Garbled.into()),
        VERSION => Ok(payload),
        version => Err(SaveError::Newer {
            version,
            known: VERSION,
        }),
    }
}

/// CRC-32 catches every change within four neighbouring characters.
fn checksum(body: &str) -> String {
    base62::encode(crc32fast::hash(body.as_bytes()).into(), CHECKSUM_DIGITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_packed_in_a_newer_way_is_refused_by_name() {
        let (version, known) = (VERSION + 1, VERSION);
        let newer = seal_as(version, "payload");
        assert_eq!(open(&newer), Err(SaveError::Newer { version, known }));
    }
}
