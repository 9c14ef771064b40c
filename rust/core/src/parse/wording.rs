//! Puts the parsers' messages into words for someone who does not know Rust.

/// Past this many characters the middle of a message is left out.
const LONGEST_MESSAGE: usize = 400;

/// Why the text is not JSON.
pub(super) fn syntax(error: &serde_json::Error, text: &str) -> String {
    let (line, column) = (error.line(), error.column());
    if error.is_eof() {
        return format!("the file is cut short (line {line})");
    }
    let message = error.to_string();
    let cause = message
        .strip_suffix(&format!(" at line {line} column {column}"))
        .unwrap_or(&message);
    if error.is_syntax() {
        let line_text = text.split('\n').nth(line.saturating_sub(1));
        let rest = line_text.and_then(|line| line.get(column.saturating_sub(1)..));
        let cause = rest.and_then(common_slip).unwrap_or(cause);
        format!("not valid JSON: {cause} (line {line}, column {column})")
    } else {
        format!("{cause} (line {line})")
    }
}

/// What people write that looks like JSON and is not, given the text at the error.
fn common_slip(rest: &str) -> Option<&'static str> {
    Some(match rest.chars().next()? {
        '/' | '#' => "comments are not allowed",
        '`' => "remove the backticks",
        '\'' | '‘'..='‟' => "use straight double quotes",
        '\u{A0}' | '\u{2000}'..='\u{200F}' | '\u{3000}' | '\u{FEFF}' => {
            "remove the invisible character"
        }
        _ => return None,
    })
}

/// Why a value does not fit its field, given serde's message.
pub(super) fn mismatch(message: &str) -> String {
    let parts = message
        .strip_prefix("invalid type: ")
        .or_else(|| message.strip_prefix("invalid value: "))
        .and_then(|rest| rest.rsplit_once(", expected "));
    match (parts, message.strip_prefix("unknown variant")) {
        (Some((found, wanted)), _) => {
            format!("expected {}, found {}", kind(wanted), sighting(found))
        }
        (None, Some(rest)) => format!("unknown choice{rest}"),
        (None, None) => message.to_owned(),
    }
}

fn kind(rust_type: &str) -> String {
    let whole = |low: i64, high: i64| format!("a whole number from {low} to {high}");
    match rust_type {
        "u8" => whole(0, u8::MAX.into()),
        "u16" => whole(0, u16::MAX.into()),
        "u32" => whole(0, u32::MAX.into()),
        "i8" => whole(i8::MIN.into(), i8::MAX.into()),
        "i16" => whole(i16::MIN.into(), i16::MAX.into()),
        "i32" => whole(i32::MIN.into(), i32::MAX.into()),
        "u64" | "usize" => "a whole number, 0 or more".into(),
        "i64" | "isize" => "a whole number".into(),
        "f32" | "f64" => "a number".into(),
        "a boolean" => "true or false".into(),
        "a string" => "text in quotes".into(),
        "a sequence" => "a list".into(),
        other if other == "a map" || other.starts_with("struct ") => "an object".into(),
        other => other.into(),
    }
}

fn sighting(found: &str) -> String {
    match found.split_once(' ') {
        Some(("string", text)) => format!("the text {text}"),
        _ if found == "sequence" => "a list".into(),
        _ if found == "map" => "an object".into(),
        _ => found.split('`').nth(1).unwrap_or(found).into(),
    }
}

/// `message` on one line of bounded length.
pub(super) fn printable(message: &str) -> String {
    let surplus = message.chars().count().saturating_sub(LONGEST_MESSAGE);
    let left_out = LONGEST_MESSAGE / 2..LONGEST_MESSAGE / 2 + surplus;
    let shown = |(index, character): (usize, char)| {
        if left_out.contains(&index) {
            (index == left_out.start).then_some('…')
        } else if character.is_control() {
            Some(char::REPLACEMENT_CHARACTER)
        } else {
            Some(character)
        }
    };
    message.chars().enumerate().filter_map(shown).collect()
}
