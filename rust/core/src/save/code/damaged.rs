//! Says what is wrong with a paste that holds no whole code.
//!
//! With no checksum to go by, a code is told from the prose beside it by how it looks.

use super::frame::{self, MARKER_CHARS};
use crate::save::{CodeError, SaveError};

/// The fault of the first thing among `words` that was meant as a code.
pub(super) fn cause(words: &[&str]) -> SaveError {
    let Some((index, first)) = beginning(words) else {
        return match words {
            [] => CodeError::Empty.into(),
            [word] if frame::MARKER_STEM.starts_with(word) => CodeError::Stub.into(),
            _ => CodeError::Unknown.into(),
        };
    };
    let rest = words[index + 1..].iter().copied();
    let rest = rest.take_while(|word| frame::header_in(word) != Some(0));
    let lines: Vec<&str> = std::iter::once(first).chain(rest).collect();
    let code = lines[..extent(&lines)].concat();

    let stray = (code.char_indices()).find(|(_, character)| !character.is_ascii_alphanumeric());
    let digits = &code[..stray.map_or(code.len(), |(at, _)| at)];
    let fault = frame::open(digits).err();
    match (fault, stray) {
        (Some(SaveError::Code(CodeError::Typo)), _) => CodeError::Typo.into(),
        (_, Some((at, character))) if at < MARKER_CHARS || frame::is_marked(digits) => {
            let position = at + 1;
            CodeError::StrayCharacter {
                character,
                position,
            }
            .into()
        }
        (fault, _) => fault.unwrap_or(CodeError::Unknown.into()),
    }
}

/// The word in which the code begins, and that word from there on.
fn beginning<'a>(words: &[&'a str]) -> Option<(usize, &'a str)> {
    let mut words = words.iter().copied().enumerate();
    let headed = |(index, word): (usize, &'a str)| Some((index, &word[frame::header_in(word)?..]));
    (words.clone().find_map(headed))
        .or_else(|| words.clone().find(|(_, word)| frame::is_marked(word)))
        .or_else(|| words.find(|(_, word)| looks_random(word)))
}

/// How many of `words` the code takes up, from the first.
fn extent(words: &[&str]) -> usize {
    let all = words.concat();
    let stated = frame::stated_length(&all);
    let (mut count, mut length) = (1, 0);
    for (index, word) in words.iter().enumerate() {
        length += word.len();
        let is_last = index + 1 == words.len();
        let follows_code = index == count;
        let is_a_group = follows_code && word.len() == words[index - 1].len();
        let is_a_last_line = follows_code && index > 1 && is_last && word.is_ascii();
        if stated == Some(length) && (index <= count || is_last || looks_random(word)) {
            return index + 1;
        }
        if looks_random(word) || is_a_group || is_a_last_line {
            count = index + 1;
        }
    }
    count
}

/// Words seldom change to capitals or digits in their middle, and hardly ever twice.
fn looks_random(word: &str) -> bool {
    let is_a_change = |pair: &&[u8]| {
        let (before, after) = (pair[0], pair[1]);
        before.is_ascii_alphanumeric()
            && ((after.is_ascii_uppercase() && !before.is_ascii_uppercase())
                || (after.is_ascii_digit() && !before.is_ascii_digit()))
    };
    word.as_bytes().windows(2).filter(is_a_change).count() >= 2
}
