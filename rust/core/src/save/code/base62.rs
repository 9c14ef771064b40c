//! Base62 in fixed-width groups, so that cost grows with length and no faster.

use crate::save::CodeError;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
pub(super) const BASE: u64 = DIGITS.len() as u64;
/// Four 16-bit words fit in eleven digits with 2% to spare.
const GROUP_WORDS: usize = 4;
const GROUP_DIGITS: usize = 11;

/// The lowest `width` digits of `number`, most significant first.
pub(super) fn encode(number: u64, width: usize) -> String {
    let digit = |place| DIGITS[(number / BASE.pow(place) % BASE) as usize];
    (0..width as u32).rev().map(digit).map(char::from).collect()
}

/// The number that `digits` spell, unless one is no digit or the number is too large.
pub(super) fn decode(digits: &str) -> Option<u64> {
    digits.bytes().try_fold(0_u64, |number, digit| {
        let value = DIGITS.binary_search(&digit).ok()?;
        number.checked_mul(BASE)?.checked_add(value as u64)
    })
}

/// Spells `words`, padded with zeros to a whole group.
pub(super) fn encode_words(words: &[u16]) -> String {
    let spell = |group: &[u16]| {
        let word = |index| u64::from(group.get(index).copied().unwrap_or(0));
        let number = (0..GROUP_WORDS).fold(0, |number, index| number << u16::BITS | word(index));
        encode(number, GROUP_DIGITS)
    };
    words.chunks(GROUP_WORDS).map(spell).collect()
}

/// The words that `digits` spell, with their padding.
pub(super) fn decode_words(digits: &str) -> Result<Vec<u16>, CodeError> {
    let mut words = Vec::new();
    for start in (0..digits.len()).step_by(GROUP_DIGITS) {
        let group = digits.get(start..start + GROUP_DIGITS);
        let number = group.and_then(decode).ok_or(CodeError::Garbled)?;
        let word = |index| (number >> (index * u16::BITS)) as u16;
        words.extend((0..GROUP_WORDS as u32).rev().map(word));
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_come_back_padded_to_a_group() {
        let digits = encode_words(&[u16::MAX, u16::MAX, u16::MAX, u16::MAX, 7]);
        assert!(digits.starts_with("LygHa16AHYF"), "2^64 - 1 in Base62");
        assert_eq!(decode_words(&digits).unwrap()[3..], [u16::MAX, 7, 0, 0, 0]);
    }

    #[test]
    fn a_partial_or_overflowing_group_is_refused() {
        assert_eq!(decode_words("LygHa16AHYG"), Err(CodeError::Garbled));
        assert_eq!(decode_words("0000000000"), Err(CodeError::Garbled));
    }
}
