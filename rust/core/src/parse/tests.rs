use serde::Deserialize;
use serde_json::json;

use super::*;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Swamp {
    name: String,
    pools: Vec<Pool>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pool {
    gallons: u32,
}

const CLEAN: &str = "{\n\"name\": \"沼 🐊\",\n\"pools\": [\n{\"gallons\": 5}\n]\n}\n";

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    json::<Swamp>(bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn every_way_of_saving_a_file_reads_the_same() {
    let expected = Swamp {
        name: "沼 🐊".into(),
        pools: vec![Pool { gallons: 5 }],
    };
    let spellings = [
        CLEAN.to_owned(),
        format!("\u{FEFF}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('5', "5.0"),
        CLEAN.replace('5', "0.5e1"),
    ];
    for spelling in spellings {
        let utf16 = |order: fn(u16) -> [u8; 2]| spelling.encode_utf16().flat_map(order).collect();
        let utf8 = spelling.clone().into_bytes();
        for bytes in [utf8, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(json::<Swamp>(&bytes).as_ref(), Ok(&expected), "{bytes:?}");
        }
    }
}

#[test]
fn a_wrong_value_is_named_with_its_field_and_line() {
    let wanted = "expected a whole number from 0 to 4294967295";
    for (written, found) in [
        ("5.5", "5.5"),
        ("-5", "-5"),
        ("\"5\"", "the text \"5\""),
        ("null", "null"),
        ("[]", "a list"),
    ] {
        assert_eq!(
            refusal(CLEAN.replace('5', written)),
            format!("pools[0].gallons: {wanted}, found {found} (line 4)")
        );
    }
}

#[test]
fn a_wrong_value_is_named_under_any_kind_of_key() {
    use std::collections::BTreeMap;

    #[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
    enum Depth {
        Deep,
        Middling,
        Shallow,
    }
    type Pools = BTreeMap<u32, BTreeMap<Depth, BTreeMap<Depth, Pool>>>;
    for (entry, field) in [
        (
            r#""Middling": {"Deep": {"gallons": -1}}"#,
            "7.Middling.Deep.gallons",
        ),
        (r#""Middling": 3"#, "7.Middling"),
        (r#""Muddy": {}"#, "7.Muddy"),
    ] {
        let text = format!("{{\"7\": {{\"Deep\": {{}},\n{entry},\n\"Shallow\": 1}}}}");
        let error = json::<Pools>(text.as_bytes()).unwrap_err();
        assert_eq!(error.field, field);
        assert!(error.cause.ends_with("(line 2)"), "{error}");
    }
}

#[test]
fn a_broken_file_is_named_with_its_cause() {
    let edit = |from, to| CLEAN.replace(from, to).into_bytes();
    for (bytes, message) in [
        (vec![], "the file is empty"),
        (vec![0; 64], "zero bytes stand where text should (line 1)"),
        (
            b"{\n\"name\"".into(),
            "name: the file is cut short (line 2)",
        ),
        (b"{\0}".into(), "the UTF-16 text is cut short (line 1)"),
        (b"{}".into(), "missing field `name`"),
        (
            b"{\n\"caf\xE9\"".into(),
            "the text is not UTF-8 or UTF-16; save it as UTF-8 (line 2)",
        ),
        (
            edit("5", "5, \"gallons\": 6"),
            "pools[0].gallons: given twice; keep one (line 4)",
        ),
        (
            edit("gallons", "galons"),
            "pools[0].galons: unknown field `galons`, expected `gallons` (line 4)",
        ),
        (
            edit("5", "5,"),
            "pools[0]: not valid JSON: trailing comma (line 4, column 15)",
        ),
    ] {
        assert_eq!(refusal(bytes), message);
    }
}

#[test]
fn a_common_slip_is_named_with_its_remedy() {
    for (slip, remedy) in [
        ("// five", "comments are not allowed"),
        ("```json", "remove the backticks"),
        ("“pools”", "use straight double quotes"),
        ("\u{A0}", "remove the invisible character"),
    ] {
        assert_eq!(
            refusal(CLEAN.replace("\"pools", &format!("{slip}\"pools"))),
            format!("not valid JSON: {remedy} (line 3, column 1)")
        );
    }
}

#[test]
fn numbers_keep_their_exact_value() {
    let read = value(b"[18446744073709551615, 9007199254740993.0, -0.0, 0.1, -3.0]").unwrap();
    assert_eq!(read, json!([u64::MAX, 9007199254740992.0, -0.0, 0.1, -3]));
    assert!(read[2].as_f64().unwrap().is_sign_negative());
}

#[test]
fn each_limit_holds_at_its_edge() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    let list = |item, count| format!("[{}]", vec![item; count].join(","));
    let padded = |size| format!("0{}", " ".repeat(size - 1));
    for (at_limit, past_it, cause) in [
        (nested(MAX_DEPTH), nested(MAX_DEPTH + 1), "nesting"),
        (list("0", MAX_VALUES - 1), list("0", MAX_VALUES), "values"),
        (
            list("{}", MAX_OBJECTS),
            list("{}", MAX_OBJECTS + 1),
            "objects",
        ),
        (padded(MAX_FILE_BYTES), padded(MAX_FILE_BYTES + 1), "4 MB"),
    ] {
        assert!(value(at_limit.as_bytes()).is_ok(), "{cause}");
        assert!(value(past_it.as_bytes()).unwrap_err().cause.contains(cause));
    }
}

#[test]
fn a_huge_or_missing_file_is_refused() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    assert_eq!(file(huge.path()), Err(ReadError::too_large()));
    let missing = file(huge.path().with_extension("gone")).unwrap_err();
    assert!(missing.cause.starts_with("the file cannot be read"));
}

#[test]
fn a_message_stays_short_and_plain_whatever_it_quotes() {
    let message = refusal(CLEAN.replace("gallons", &"\\u001b[31m".repeat(10_000)));
    assert!(message.chars().count() < 1_000);
    assert!(!message.contains(char::is_control));
    assert!(message.ends_with("expected `gallons` (line 4)"));
}
