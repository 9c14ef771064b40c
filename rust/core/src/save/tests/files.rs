use super::*;

#[test]
fn a_save_comes_back_whole() {
    let state = state_at(77);
    let text = to_json(&state);
    assert!(text.starts_with(&format!("{{\n  \"version\": {VERSION},\n  \"checksum\": ")));
    assert_eq!(load(text), Ok(state));
}

#[test]
fn reformatting_keeps_the_checksum_true() {
    let state = state_at(77);
    let text = to_json(&state);
    let sorted_on_one_line = text.parse::<Value>().unwrap().to_string();
    let from_notepad = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let with_floats = text.replace("\"ticks\": 77", "\"ticks\": 77.0");
    assert_ne!(with_floats, text);
    for spelling in [sorted_on_one_line, from_notepad, with_floats] {
        let utf16: Vec<u8> = spelling.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(load(utf16).as_ref(), Ok(&state));
        assert_eq!(load(spelling).as_ref(), Ok(&state));
    }
}

#[test]
fn an_edit_is_refused_until_the_checksum_is_deleted() {
    let edited = to_json(&state_at(77)).replace("\"ticks\": 77", "\"ticks\": 78");
    assert_eq!(load(&edited), Err(SaveError::Altered));
    let kept = edited.lines().filter(|line| !line.contains("checksum"));
    assert_eq!(load(kept.collect::<String>()), Ok(state_at(78)));
}

#[test]
fn no_flipped_bit_is_misread() {
    let state = state_at(77);
    let bytes = to_json(&state).into_bytes();
    for place in 0..bytes.len() {
        // The lowest bit always turns a digit into another digit.
        for bit in [0, 1 + place % 7] {
            let mut flipped = bytes.clone();
            flipped[place] ^= 1 << bit;
            if let Ok(read) = load(flipped) {
                assert_eq!(read, state, "bit {bit} of byte {place}");
            }
        }
    }
}

#[test]
fn every_kind_of_damage_is_refused_in_words() {
    for (damage, bytes) in damaged_copies(&state_at(77)) {
        let message = load(bytes).expect_err(damage).to_string();
        assert!(message.contains(" damaged"), "{damage}: {message}");
    }
}

#[test]
fn a_wrong_field_is_named_with_its_line_even_under_a_stale_checksum() {
    let text = to_json(&state_at(77)).replace("\"ticks\": 77", "\"ticks\": \"soon\"");
    let line = text.lines().position(|line| line.contains("soon")).unwrap() + 1;
    assert_eq!(
        load(text).unwrap_err().to_string(),
        format!(
            "The save is damaged: ticks: expected a whole number, 0 or more, \
             found the text \"soon\" (line {line})."
        )
    );
}

#[test]
fn a_newer_save_is_refused_by_name() {
    assert_eq!(load(newer_save()), Err(NEWER));
    let name = format!("newer Bailiwick (version {};", VERSION + 1);
    assert!(NEWER.to_string().contains(&name));
}

#[test]
fn every_error_has_words_with_no_blank_left() {
    use CodeError::*;
    use SaveError::*;
    let (found, expected) = (1, 2);
    let stray = StrayCharacter {
        character: '!',
        position: 1,
    };
    let of_length = [Cut { found, expected }, Surplus { found, expected }];
    let of_codes = [
        Empty,
        Unknown,
        stray,
        Typo,
        Stub,
        TooLong,
        TooMuchInside,
        Garbled,
    ];
    let of_files = [Altered, NEWER, Missing, InUse, DiskFull, ReadOnly];
    let errors = of_codes.into_iter().chain(of_length).map(Code);
    for error in errors.chain(of_files).chain([NotSaved("why".into())]) {
        let words = error.to_string();
        assert!(words.ends_with('.') && !words.contains('{'), "{words}");
    }
}
