//! Finds the code in what chat programs, mail and terminals make of it.

use std::collections::BTreeSet;

use super::{MAX_CODE_CHARS, damaged, frame};
use crate::save::{CodeError, SaveError};

/// How many times over a paste may be summed. Only a heap of broken codes needs more than once.
const MOST_PASSES: usize = 32;

/// The one whole code in `pasted`, known by its marker, length and checksum, whatever is beside it.
pub(super) fn find(pasted: &str) -> Result<String, SaveError> {
    let digits = pasted.chars().filter(char::is_ascii_alphanumeric);
    let digits: String = digits.take(MAX_CODE_CHARS + 1).collect();
    if digits.len() > MAX_CODE_CHARS {
        return Err(CodeError::TooLong.into());
    }
    let mut whole = BTreeSet::new();
    let (mut searched_to, mut tried, mut summed) = (0, 0, 0);
    for (start, _) in digits.match_indices(frame::MARKER_STEM) {
        let code = frame::stated_length(&digits[start..])
            .and_then(|length| digits.get(start..start + length));
        let Some(code) = code.filter(|_| start >= searched_to) else {
            continue;
        };
        tried += 1;
        summed += code.len();
        if summed > MOST_PASSES * digits.len() {
            return Err(CodeError::several(tried).into());
        }
        if frame::is_whole(code) {
            whole.insert(code);
            searched_to = start + code.len();
        }
    }
    match whole.first() {
        None => Err(damaged::cause(&words(pasted))),
        Some(&code) if whole.len() == 1 => Ok(code.to_owned()),
        Some(_) => Err(CodeError::several(whole.len()).into()),
    }
}

/// What stands between the padding, less the punctuation at its ends.
fn words(pasted: &str) -> Vec<&str> {
    let words = pasted.split(is_padding);
    words
        .map(|word| word.trim_matches(|character: char| !character.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .take(MAX_CODE_CHARS)
        .collect()
}

fn is_padding(character: char) -> bool {
    let is_quote = matches!(
        character,
        '"' | '\'' | '`' | '<' | '>' | '«' | '»' | '‘'..='‟' | '‹' | '›' | '「'..='』'
    );
    let is_invisible = matches!(
        character,
        '\u{AD}'
            | '\u{34F}'
            | '\u{61C}'
            | '\u{180E}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
    );
    is_quote || is_invisible || character.is_whitespace() || character.is_control()
}
