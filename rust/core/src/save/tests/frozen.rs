//! Saves and codes that earlier builds wrote, in tests/saves. See docs/saves.md.

use std::fs;
use std::path::{Path, PathBuf};

use super::monkey::games_in_progress;
use super::*;
use crate::balance::simulate;
use crate::bot::{SEED, Strategy};
use crate::reading;

fn folder(version: u64) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/saves/v{version}"))
}

/// Writes a save and both codes of each game into a folder that must not exist yet.
fn freeze(dir: &Path, games: impl Iterator<Item = (String, Game)>) {
    fs::create_dir_all(dir.parent().unwrap()).unwrap();
    fs::create_dir(dir).expect("a version is frozen only once");
    for (start, game) in games {
        let path = dir.join(start.replace(':', "-"));
        fs::write(path.with_extension("json"), to_json(game.state())).unwrap();
        fs::write(path.with_extension("code"), code::encode_full(game.state())).unwrap();
        // A short code holds less than its save, so it has an expectation of its own.
        let short = code::encode_short(&game);
        let held = code::decode(&CONTENT, &short).unwrap();
        let path = PathBuf::from(format!("{}-short", path.display()));
        fs::write(path.with_extension("code"), short).unwrap();
        fs::write(path.with_extension("json"), to_json(held.state())).unwrap();
    }
}

/// The names of the files in `dir` that do not open as what is expected of them.
fn misread(dir: &Path) -> Vec<String> {
    let entries = fs::read_dir(dir).expect("every version is frozen; see docs/saves.md");
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    let is_misread = |path: &&PathBuf| {
        let bytes = fs::read(path).unwrap();
        let game = match path.extension().unwrap().to_str() {
            Some("code") => code::decode(&CONTENT, &reading::text(&bytes).unwrap()),
            _ => from_bytes(&CONTENT, &bytes),
        };
        let mut expectations = ["expected", "json"]
            .map(|end| path.with_extension(end))
            .into_iter();
        let expected = expectations.find_map(|path| fs::read(path).ok()).unwrap();
        let opened = game.map(|game| reading::value(to_json(game.state()).as_bytes()));
        opened != Ok(reading::value(&expected))
    };
    let name = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
    paths.iter().filter(is_misread).map(name).collect()
}

#[test]
fn every_frozen_file_opens_whole() {
    for version in 1..=VERSION {
        assert_eq!(misread(&folder(version)), [""; 0], "version {version}");
    }
}

#[test]
fn a_frozen_file_that_opens_differently_is_noticed() {
    let scratch = tempfile::tempdir().unwrap();
    let dir = scratch.path().join("v");
    freeze(&dir, games_in_progress());
    assert_eq!(misread(&dir), [""; 0]);
    fs::write(dir.join("pool-pond.expected"), to_json(&state_at(1))).unwrap();
    assert_eq!(misread(&dir), ["pool-pond.code", "pool-pond.json"]);
}

#[test]
#[ignore = "writes to tests/saves"]
fn freeze_this_version() {
    let kept = ["maze_done:13", "ending"];
    let mut played = Vec::new();
    simulate(
        CONTENT.clone(),
        SEED,
        Strategy::Sensible,
        |milestone, game| {
            let name = milestone.to_string();
            played.extend(kept.contains(&name.as_str()).then(|| (name, game.clone())));
        },
    );
    freeze(&folder(VERSION), games_in_progress().chain(played));
    assert_eq!(misread(&folder(VERSION)), [""; 0]);
}
