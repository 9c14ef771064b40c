use super::*;
use crate::save::code::{self, MAX_CODE_CHARS};

fn decode(pasted: &str) -> Result<State, SaveError> {
    code::decode(&CONTENT, pasted).map(|game| game.state().clone())
}

fn fault(pasted: &str) -> CodeError {
    match decode(pasted) {
        Err(SaveError::Code(fault)) => fault,
        other => panic!("{pasted} gave {other:?}"),
    }
}

fn sample() -> String {
    code::encode_full(&state_at(77))
}

/// One code of each kind.
fn samples() -> [String; 2] {
    let game = monkey::random_game("maze:13", 1);
    [sample(), code::encode_short(&game)]
}

#[test]
fn a_code_survives_being_sent() {
    for code in samples() {
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let broken_by = |separator: &str| {
            let lines = code.as_bytes().chunks(19).map(String::from_utf8_lossy);
            lines.collect::<Vec<_>>().join(separator)
        };
        for pasted in [
            code.clone(),
            format!("\u{FEFF} \t{code}\u{A0}\r\n\0"),
            format!("\"{code}\""),
            format!("“{code}”"),
            format!("'{code}'"),
            format!("`{code}`"),
            format!("```{code}\n```"),
            format!("```text\r\n{code}\r\n```"),
            format!("> {}", broken_by("\n> ")),
            broken_by("\r\n"),
            broken_by(" "),
            broken_by("\u{200B}"),
            broken_by("\u{AD}"),
            format!("\u{2066}{code}\u{2069}"),
        ] {
            assert_eq!(decode(&pasted), Ok(decode(&code).unwrap()), "{pasted}");
        }
    }
}

#[test]
fn every_wrong_character_is_named_a_typo() {
    for code in samples() {
        for (place, right) in code.char_indices() {
            for wrong in ('0'..='z').filter(|&c| c.is_ascii_alphanumeric() && c != right) {
                let mut typed = code.clone();
                typed.replace_range(place..=place, &wrong.to_string());
                assert_eq!(fault(&typed), CodeError::Typo);
            }
        }
    }
}

#[test]
fn every_dropped_doubled_or_swapped_character_is_caught() {
    for code in samples() {
        for place in 0..code.len() {
            let (before, after) = code.split_at(place);
            let (character, rest) = after.split_at(1);
            fault(&format!("{before}{rest}"));
            let doubled = format!("{before}{character}{after}");
            // At either end it is only something beside a whole code.
            assert_eq!(decode(&doubled).is_ok(), doubled.contains(&code));
            if let Some((next, rest)) = rest.split_at_checked(1)
                && next != character
            {
                fault(&format!("{before}{next}{character}{rest}"));
            }
        }
    }
}

#[test]
fn every_cut_is_named() {
    for code in samples() {
        let expected = code.len();
        let frame = if code.starts_with("BWF") { 14 } else { 10 };
        for found in 1..expected {
            let named = match found {
                _ if found < frame => CodeError::Stub,
                _ => CodeError::Cut { found, expected },
            };
            assert_eq!(fault(&code[..found]), named);
        }
        assert_eq!(fault(&code[20..]), CodeError::Unknown);
    }
}

/// What people and their programs put around a code.
const MESSAGES: [&str; 10] = [
    "{}.",
    "Code: {}",
    "code:{}!",
    "**{}**",
    "||{}||",
    "1. _{}_ (maze 13)",
    "{}\n\nSent from my iPhone",
    "[10:32] Zoë: my BWS code is “{}”, have fun 🐊",
    "On 3 May 2026, Al <al@example.org> wrote:\n> {}\n> Bye for now",
    "代码{} 谢谢",
];

fn wrapped(code: &str) -> String {
    let lines = code.as_bytes().chunks(24).map(String::from_utf8_lossy);
    lines.collect::<Vec<_>>().join("\r\n> ")
}

#[test]
fn a_code_is_found_in_a_message() {
    for code in samples() {
        let game = decode(&code).unwrap();
        let only_if_whole = ["here{}thanks", "BW{}BWF", "{}{}", "{}\n> {}", "BWS0z1 {}"];
        for message in MESSAGES.iter().chain(&only_if_whole) {
            let hyphenated = wrapped(&code).replace('\r', "-");
            for form in [code.clone(), wrapped(&code), hyphenated] {
                let pasted = message.replace("{}", &form);
                assert_eq!(decode(&pasted).as_ref(), Ok(&game), "{pasted}");
                assert_eq!(code::kind_of(&pasted), code::kind_of(&code));
            }
        }
        let after_its_preview = format!("{}… {code}", &code[..30]);
        assert_eq!(decode(&after_its_preview), Ok(game));
    }
}

#[test]
fn a_damaged_code_in_a_message_has_the_cause_that_it_has_alone() {
    for code in samples() {
        let (head, tail) = code.split_at(30);
        let (expected, wrong) = (code.len(), if tail.starts_with('x') { 'y' } else { 'x' });
        let (character, position) = ('ж', 31);
        let stray = CodeError::StrayCharacter {
            character,
            position,
        };
        let cut = |found| CodeError::Cut { found, expected };
        let found = expected + 1;
        for (damaged, cause) in [
            (format!("{head}{wrong}{}", &tail[1..]), CodeError::Typo),
            (head.to_owned(), cut(30)),
            (wrapped(&code[..48]), cut(48)),
            (format!("{head}{}", &tail[1..]), cut(expected - 1)),
            (
                format!("{head}x{tail}"),
                CodeError::Surplus { found, expected },
            ),
            (format!("{head}ж{}", &tail[1..]), stray),
        ] {
            for message in MESSAGES {
                let pasted = message.replace("{}", &damaged);
                assert_eq!(fault(&pasted), cause, "{pasted}");
            }
        }
    }
}

#[test]
fn different_codes_are_not_chosen_between() {
    let [full, short] = samples();
    for between in ["", " or ", "\n"] {
        let refusal = decode(&[&*full, &*short, &*full].join(between)).unwrap_err();
        assert!(refusal.to_string().starts_with("There are 2 different"));
    }
}

#[test]
fn a_heap_of_false_beginnings_is_given_up_on_after_a_few() {
    // Each says that it is 238,328 characters long.
    let heap = "BWF10001".repeat(MAX_CODE_CHARS / 8);
    assert!(matches!(
        fault(&heap),
        CodeError::Surplus {
            found: ..100,
            expected: 1
        }
    ));
}

#[test]
fn what_is_no_code_is_named() {
    assert_eq!(fault(" `` \n"), CodeError::Empty);
    assert_eq!(fault("see you at the swamp tonight"), CodeError::Unknown);
    assert_eq!(fault("Hello, Zoë: ça va?"), CodeError::Unknown);
    let cyrillic = CodeError::StrayCharacter {
        character: 'В',
        position: 1,
    };
    assert_eq!(fault(&sample().replacen('B', "В", 1)), cyrillic);
}

#[test]
fn length_is_capped() {
    assert_eq!(fault(&"A".repeat(MAX_CODE_CHARS)), CodeError::Unknown);
    assert_eq!(fault(&"A".repeat(MAX_CODE_CHARS + 1)), CodeError::TooLong);
}

#[test]
fn a_true_checksum_lets_nothing_past_the_checks_on_a_save() {
    assert_eq!(decode(&code::wrap(&newer_save())), Err(NEWER));
    for (damage, bytes) in damaged_copies(&state_at(77)) {
        let forged = code::wrap(str::from_utf8(&bytes).unwrap());
        assert_eq!(decode(&forged), load(bytes), "{damage}");
    }
}
