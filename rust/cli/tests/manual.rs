//! Runs the manual's examples. The engine's own are run by `tests/gut/test_manual.gd`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use bailiwick_core::content::Files;
use bailiwick_core::lint;
use serde_json::Value;

fn top() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each fenced block in a language, with the name of its page.
fn examples(language: &str) -> Vec<(String, String)> {
    let docs = fs::read_dir(top().join("docs")).unwrap();
    let pages = docs
        .map(|entry| entry.unwrap().path())
        .chain([top().join("README.md")]);
    let mut found = Vec::new();
    for page in pages.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        let name = page.file_name().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&page).unwrap().replace('\r', "");
        for rest in text.split(&format!("```{language}\n")).skip(1) {
            found.push((
                name.to_owned(),
                rest.split("```").next().unwrap().to_owned(),
            ));
        }
    }
    assert!(!found.is_empty(), "no {language} in the manual");
    found
}

/// Runs a command, which must succeed without a warning.
fn run(arguments: &[&str]) {
    let code = File::open(top().join("tests/saves/v2/maze-8.code")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_bailiwick-cli"));
    let output = command
        .args(arguments)
        .current_dir(top())
        .stdin(code)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments:?}");
    assert!(output.status.success() && !output.stdout.is_empty());
}

fn run_on(command: &str, text: &str) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    run(&[command, file.path().to_str().unwrap()]);
}

#[test]
fn every_command_line_runs() {
    let mut count = 0;
    for (_, block) in examples("sh") {
        let lines = block.lines();
        for line in lines.filter_map(|line| line.strip_prefix("cargo run -p bailiwick-cli -- ")) {
            let line = line.split(['#', '<']).next().unwrap();
            let line = line.replace("FILE", "tests/saves/v2/maze-8.json");
            run(&Vec::from_iter(line.split_whitespace()));
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn every_map_loads() {
    examples("yaml")
        .iter()
        .for_each(|(_, map)| run_on("map", map));
}

#[test]
fn every_piece_of_json_is_put_to_its_use() {
    for (page, text) in examples("json") {
        let example: serde_json::Map<String, Value> = serde_json::from_str(&text).unwrap();
        match page.as_str() {
            // It shows the first fields of a save, so another supplies the rest.
            "saves.md" => {
                let frozen = format!("tests/saves/v{}/pool-pond.json", example["version"]);
                let save = fs::read(top().join(frozen)).unwrap();
                let mut save: serde_json::Map<_, _> = serde_json::from_slice(&save).unwrap();
                save.extend(example);
                save.remove("checksum");
                run_on("save", &Value::from(save).to_string());
            }
            "building.md" => {
                let rows = fs::read(top().join("tests/playthroughs.json")).unwrap();
                let rows: Vec<Value> = serde_json::from_slice(&rows).unwrap();
                assert!(
                    rows.contains(&example.into()),
                    "it must be a row that is played"
                );
            }
            "languages.md" => {
                let files = Files::on_disk(top()).with("assets/text/gsw/example.json", text);
                assert_eq!(lint::languages(&files), []);
            }
            // Only the engine knows the names of keys.
            "playing.md" => {}
            _ => panic!("no test runs the JSON in {page}"),
        }
    }
}
