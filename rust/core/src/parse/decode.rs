//! Bytes to text, however an editor encoded them.

use super::{MAX_FILE_BYTES, ReadError};

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. Every line ends in `\n`.
pub fn text(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::too_large());
    }
    // Without a mark, UTF-16 shows in the zero half of its first character, which is ASCII.
    let decoded = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    let text = decoded
        .trim_start_matches('\u{FEFF}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    match text.find('\0') {
        Some(at) => Err(fault("zero bytes stand where text should", &text[..at])),
        None => Ok(text),
    }
}

fn utf8(bytes: &[u8]) -> Result<String, ReadError> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        fault("the text is not UTF-8 or UTF-16; save it as UTF-8", &before)
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| fault("the UTF-16 text has a broken character", &text))?);
    }
    if odd_byte.is_empty() {
        Ok(text)
    } else {
        Err(fault("the UTF-16 text is cut short", &text))
    }
}

/// A fault just after the text `before`.
fn fault(cause: &str, before: &str) -> ReadError {
    let line = before.matches('\n').count() + 1;
    ReadError::new("", format!("{cause} (line {line})"))
}
