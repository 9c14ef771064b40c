//! Unpacks lz-string data, after measuring it.
//!
//! `lz_str` has no limit of its own, and a crafted stream grows with the square of its length.

use super::MAX_UNPACKED_CHARS;
use crate::save::CodeError;

const NEW_BYTE: usize = 0;
const NEW_WORD: usize = 1;
const END: usize = 2;

pub(super) fn unpack(words: &[u16]) -> Result<String, CodeError> {
    if unpacked_length(words).ok_or(CodeError::Garbled)? > MAX_UNPACKED_CHARS as u64 {
        return Err(CodeError::TooMuchInside);
    }
    let units = lz_str::decompress(words).ok_or(CodeError::Garbled)?;
    String::from_utf16(&units).map_err(|_| CodeError::Garbled)
}

/// Follows the stream as `lz_str` does, but keeps only the length of each dictionary entry.
fn unpacked_length(words: &[u16]) -> Option<u64> {
    let bits_of = |&word: &u16| (0..u16::BITS).rev().map(move |bit| word >> bit & 1);
    let mut bits = words.iter().flat_map(bits_of);
    let mut read = |width: u32| {
        (0..width).try_fold(0, |number, place| {
            Some(number | usize::from(bits.next()?) << place)
        })
    };

    let mut lengths = vec![0; END + 1];
    let mut previous = None;
    let mut total = 0;
    loop {
        // A symbol is just wide enough to name the entry that is about to be added.
        let length = match read(lengths.len().ilog2() + 1)? {
            END => return Some(total),
            symbol @ (NEW_BYTE | NEW_WORD) => {
                read(if symbol == NEW_BYTE { 8 } else { 16 })?;
                lengths.push(1);
                1
            }
            symbol if symbol == lengths.len() => previous? + 1,
            symbol => *lengths.get(symbol)?,
        };
        lengths.extend(previous.map(|length| length + 1));
        previous = Some(length);
        total += length;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::save::tests::seeded;

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn real_text_is_measured_exactly(text in "[ab]{0,300}|[a-z{}沼🐊]{0,600}") {
            let length = text.encode_utf16().count() as u64;
            prop_assert_eq!(unpacked_length(&lz_str::compress(&text)), Some(length));
        }

        #[test]
        fn the_measure_agrees_with_the_unpacker_on_damaged_streams(
            text in "[a-d]{1,200}",
            place in any::<prop::sample::Index>(),
            noise in any::<u16>(),
        ) {
            let mut words = lz_str::compress(&text);
            *place.get_mut(&mut words) ^= noise;
            let measured = unpacked_length(&words);
            // The unpacker reads one word ahead.
            words.push(0);
            if let Some(measured) = measured {
                let units = lz_str::decompress(&words[..]);
                prop_assert_eq!(units.map(|units| units.len() as u64), Some(measured));
            }
        }
    }

    /// One letter, then `steps` symbols that each name the entry about to be added.
    fn fastest_growing_stream(steps: usize) -> Vec<u16> {
        let letter = [(NEW_BYTE, 2), (usize::from(b'a'), 8)];
        let entries = (4..4 + steps).map(|entry| (entry, entry.ilog2() + 1));
        let end = (END, (4 + steps).ilog2() + 1);
        let symbols = letter.into_iter().chain(entries).chain([end, (0, 32)]);
        let bits: Vec<u16> = symbols
            .flat_map(|(symbol, width)| (0..width).map(move |bit| (symbol >> bit & 1) as u16))
            .collect();
        let word = |bits: &[u16]| bits.iter().fold(0, |word, bit| word << 1 | bit);
        bits.chunks(16).map(word).collect()
    }

    #[test]
    fn a_stream_that_would_fill_gigabytes_is_refused_unopened() {
        assert_eq!(unpack(&fastest_growing_stream(3)), Ok("a".repeat(10)));
        let bomb = fastest_growing_stream(100_000);
        assert!(unpacked_length(&bomb) > Some(5_000_000_000));
        assert_eq!(unpack(&bomb), Err(CodeError::TooMuchInside));
    }
}
