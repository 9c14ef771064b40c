//! The core's modules stand in layers, and no import points upward.

use std::fs;
use std::path::{Path, PathBuf};

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The top-level modules in the order in which `lib.rs` lists them: from the top.
fn layers() -> Vec<String> {
    let lib = fs::read_to_string(source().join("lib.rs")).unwrap();
    let declared = lib.lines().filter_map(|line| {
        let name = line.trim_start_matches("pub ").strip_prefix("mod ")?;
        name.strip_suffix(';').filter(|&name| name != "compat")
    });
    declared.map(str::to_owned).collect()
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_in(&entry.unwrap().path()))
            .collect(),
        Err(_) => Vec::from_iter(
            path.extension()
                .is_some_and(|it| it == "rs")
                .then(|| path.to_owned()),
        ),
    }
}

/// The top-level modules that code names, in a file that lies `depth` modules below the crate.
/// Its tests may use anything, and its comments may mention anything.
fn named_in(code: &str, depth: usize) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = Vec::from_iter(code.lines().filter_map(|line| line.split("//").next())).join(" ");
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let first_word = |path: &str| {
        let letters = path.trim_start().chars();
        String::from_iter(letters.take_while(|&it| it.is_alphanumeric() || it == '_'))
    };
    let named = code
        .split("crate::")
        .skip(1)
        .flat_map(|path| match path.strip_prefix('{') {
            Some(list) => {
                Vec::from_iter(list.split(';').next().unwrap().split(',').map(first_word))
            }
            None => vec![first_word(path)],
        });
    named.collect()
}

/// Every file of rules, with its layer and its code.
fn rules() -> impl Iterator<Item = (PathBuf, String, String)> {
    files_in(&source()).into_iter().filter_map(|file| {
        let path = file.strip_prefix(source()).unwrap().with_extension("");
        let layer = path.iter().next()?.to_str()?.to_owned();
        let is_test = path
            .iter()
            .any(|part| part.to_string_lossy().ends_with("tests"));
        (!is_test && layer != "lib" && layer != "compat")
            .then(|| (path, layer, fs::read_to_string(file).unwrap()))
    })
}

#[test]
fn no_import_points_upward() {
    let (layers, mut faults) = (layers(), Vec::new());
    for (path, layer, code) in rules() {
        let above = &layers[..layers.iter().position(|it| *it == layer).unwrap()];
        let depth = path.iter().filter(|part| *part != "mod").count();
        let named = named_in(&code, depth).into_iter();
        // Anything else is an old name, which may stand for any layer.
        let wrong = named.filter(|it| {
            above.contains(it)
                || ["layout", "reading", "milestone", "character"].contains(&it.as_str())
        });
        faults.extend(wrong.map(|name| format!("{} uses {name}", path.display())));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_rules_stand_below_the_game_its_saves_and_its_bots() {
    let layers = layers();
    let place = |name| layers.iter().position(|it| it == name).unwrap();
    let order = [
        "bot",
        "save",
        "game",
        "underworks",
        "surface",
        "caves",
        "water",
        "content",
    ];
    assert!(order.map(place).is_sorted(), "{layers:?}");
}

#[test]
fn only_the_game_module_adds_methods_to_the_game() {
    let extends = |code: &str| code.lines().any(|line| line.starts_with("impl Game "));
    let layers: Vec<_> = rules()
        .filter(|(.., code)| extends(code))
        .map(|it| it.1)
        .collect();
    assert!(
        !layers.is_empty() && layers.iter().all(|layer| layer == "game"),
        "{layers:?}"
    );
}

#[test]
fn an_import_is_seen_however_it_is_spelled() {
    let code = "use crate::game::Game; // crate::lint\nuse crate::{bot, save::Slot};\n\
        fn f() { super::super::balance::g(); super::h() }";
    assert_eq!(named_in(code, 2), ["game", "bot", "save", "balance"]);
}

#[test]
fn old_names_are_only_re_exported() {
    let uses_one = |line: &str| line.contains("compat::") && !line.starts_with("pub use ");
    let users = rules().filter(|(.., code)| code.lines().any(uses_one));
    // `Event` keeps the two variants that held the Underworks' events.
    assert_eq!(
        Vec::from_iter(users.map(|it| it.0)),
        [Path::new("event/mod")]
    );
}
