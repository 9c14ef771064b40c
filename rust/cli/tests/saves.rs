//! `save`, `encode` and `decode`, run as a user runs them.

use std::fs::{self, File};
use std::process::Command;
use std::sync::Arc;

use bailiwick_core::content::{Content, Files};
use bailiwick_core::game::Game;
use bailiwick_core::save;

fn sample() -> String {
    let content = Arc::new(Content::load(&Files::built_in()).unwrap());
    let game = Game::new(content, "沼")
        .started_at("cave:muddy_hollow")
        .unwrap();
    save::to_json(game.state())
}

/// What is printed on success, or the complaint on failure. `input` is both the file `in.json`
/// and standard input.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("in.json");
    fs::write(&file, &input).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_bailiwick-cli"))
        .args(arguments.split(' '))
        .current_dir(&dir)
        .stdin(File::open(&file).unwrap())
        .output()
        .unwrap();
    assert_eq!(
        fs::read(file).unwrap(),
        input.as_ref(),
        "input is only read"
    );
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    match (output.status.code(), out.is_empty(), err.is_empty()) {
        (Some(0), false, true) => Ok(out),
        (Some(1), true, false) => Err(err),
        other => panic!("{other:?}: {out}{err}"),
    }
}

fn as_powershell_writes(text: &str) -> Vec<u8> {
    let text = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn save_prints_the_clean_form() {
    let clean = sample();
    assert_eq!(run("save in.json", as_powershell_writes(&clean)), Ok(clean));
}

#[test]
fn a_code_decodes_to_the_save_that_it_was_made_from() {
    let clean = sample();
    let code = run("encode --full in.json", &clean).unwrap();
    assert_eq!(run("decode", &code).as_ref(), Ok(&clean));
    assert_eq!(run("decode", as_powershell_writes(&code)), Ok(clean));
}

#[test]
fn each_refusal_names_its_cause() {
    let clean = sample();
    let code = run("encode --full in.json", &clean).unwrap();
    let edit = |field: &str, digits: &str| {
        clean.replace(&format!("\"{field}\": "), &format!("\"{field}\": {digits}"))
    };
    for (arguments, input, cause) in [
        ("save gone.json", "", "gone.json: the file cannot be read"),
        (
            "save in.json",
            "",
            "in.json: The save is damaged: the file is empty",
        ),
        ("save in.json", &clean[..400], "cut short"),
        ("save in.json", &edit("version", "9"), "newer Bailiwick"),
        ("save in.json", &edit("money", "9"), "delete its checksum"),
        (
            "encode --full in.json",
            &edit("money", "-"),
            "money: expected",
        ),
        ("encode in.json", &clean, "--full"),
        ("decode", "\n", "no code"),
        ("decode", &code[..100], "cut short: it has 100 of"),
        ("decode", &code.replacen('B', "8", 1), "typo"),
    ] {
        let complaint = run(arguments, input).unwrap_err();
        assert!(complaint.contains(cause), "{arguments}: {complaint}");
    }
}

#[test]
fn a_short_code_keeps_the_money_and_only_one_kind_can_be_asked_for() {
    let code = run("encode --short in.json", sample()).unwrap();
    assert!(code.starts_with("BWS") && code.len() < 80, "{code}");
    assert!(run("decode", &code).unwrap().contains("\"money\": 2000,"));
    assert!(run("encode --short --full in.json", sample()).is_err());
}
