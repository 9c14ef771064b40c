//! Finds the code in what chat programs, mail and terminals make of it.

use super::MAX_CODE_CHARS;
use crate::save::CodeError;

/// The Base62 digits of `pasted`. Anything else must be padding, or it is named as a typo.
pub(super) fn clean(pasted: &str) -> Result<String, CodeError> {
    let mut code = String::new();
    for character in without_fence_label(pasted).chars() {
        if character.is_ascii_alphanumeric() {
            code.push(character);
        } else if !is_padding(character) {
            return Err(CodeError::StrayCharacter {
                character,
                position: code.len() + 1,
            });
        }
        if code.len() > MAX_CODE_CHARS {
            return Err(CodeError::TooLong);
        }
    }
    if code.is_empty() {
        return Err(CodeError::Empty);
    }
    Ok(code)
}

/// Drops the `text` of a Markdown fence such as ` ```text `. No code is all lower case.
fn without_fence_label(pasted: &str) -> &str {
    let is_label = |line: &str| line.trim().chars().all(|c| c.is_ascii_lowercase());
    let fenced = pasted.trim_start().strip_prefix("```");
    match fenced.and_then(|rest| rest.split_once('\n')) {
        Some((first_line, rest)) if is_label(first_line) => rest,
        _ => pasted,
    }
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
