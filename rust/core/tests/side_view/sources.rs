//! What must hold of the source text of the code and the scenes.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use bailiwick_core::content::{Files, read_text};

/// What stands just before a literal that is a key, whatever it begins with.
const LEADS: [&str; 5] = [
    "Phrase::new(",
    "Phrase::new(format!(",
    " text(",
    "&text(",
    "text = ",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let wanted = |path: PathBuf| match path.extension().and_then(|end| end.to_str()) {
        _ if path
            .file_stem()
            .is_some_and(|name| name.to_string_lossy().ends_with("tests")) =>
        {
            Vec::new()
        }
        Some("rs" | "tscn") => vec![path],
        None if path.is_dir() => sources(&path),
        _ => Vec::new(),
    };
    paths.flat_map(wanted).collect()
}

/// Every file of the game's code and scenes, but not of its tests.
fn all_sources() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = ["rust/core/src", "rust/godot/src", "godot-project"]
        .map(|folder| sources(&root.join(folder)));
    assert!(files.iter().all(|found| !found.is_empty()));
    files.concat()
}

/// Whether `key` could come of `pattern`, in which `{...}` stands for anything.
fn fits(pattern: &str, key: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('{') else {
        return pattern == key;
    };
    let rest = rest.split_once('}').map_or("", |(_, rest)| rest);
    key.strip_prefix(start)
        .is_some_and(|key| (1..=key.len()).any(|cut| fits(rest, &key[cut..])))
}

/// The literals of `source` that are keys, by where they stand or how they begin.
fn keys_in<'s>(source: &'s str, topics: &BTreeSet<&str>) -> Vec<&'s str> {
    let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let pieces: Vec<&str> = source.split('"').collect();
    let is_key = |before: &str, literal: &str| {
        let is_spelling =
            |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "._{}".contains(c);
        let is_led = LEADS.iter().any(|lead| before.ends_with(lead));
        // Errors name the fields of files in the same style, some through a `{name}` to fill in.
        let is_field = ["within(", "require(", "ReadError::new(", "under("]
            .iter()
            .any(|call| before.trim_end().ends_with(call));
        literal.chars().all(is_spelling)
            && !is_field
            && !literal.ends_with(".json")
            && !literal.ends_with(".{name}")
            && literal
                .split_once('.')
                .is_some_and(|(topic, rest)| !rest.is_empty() && (is_led || topics.contains(topic)))
    };
    pieces
        .windows(2)
        .filter(|pair| is_key(pair[0], pair[1]))
        .map(|pair| pair[1])
        .collect()
}

#[test]
fn every_key_in_the_code_and_the_scenes_has_words() {
    let english = read_text(&Files::built_in(), "en").unwrap();
    let topics = english
        .keys()
        .filter_map(|key| key.split('.').next())
        .collect();
    let missing_from = |source: &str| -> Vec<String> {
        let has_words = |pattern: &&str| english.keys().any(|key| fits(pattern, key));
        keys_in(source, &topics)
            .into_iter()
            .filter(|key| !has_words(key))
            .map(Into::into)
            .collect()
    };
    let planted = r#"Phrase::new("mneu.back"); ["menu.back", "menu.bcak", "ware.{id}.abuot"]"#;
    assert_eq!(
        missing_from(planted),
        ["mneu.back", "menu.bcak", "ware.{id}.abuot"]
    );

    let mut missing = Vec::new();
    for path in all_sources() {
        let keys = missing_from(&fs::read_to_string(&path).unwrap());
        missing.extend(
            keys.iter()
                .map(|key| format!("{key} in {}", path.display())),
        );
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn the_wall_clock_is_read_only_to_pick_a_seed() {
    let mut readers = all_sources();
    readers.retain(|path| {
        let source = fs::read_to_string(path).unwrap();
        ["SystemTime::now", "_from_system"]
            .iter()
            .any(|call| source.contains(call))
    });
    assert!(
        readers.len() == 1 && readers[0].ends_with("launch/mod.rs"),
        "{readers:?}"
    );
}
