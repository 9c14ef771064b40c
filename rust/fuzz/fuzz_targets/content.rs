//! Any bytes spliced into one of the game's data files or scenes.
#![no_main]

use std::sync::LazyLock;

use bailiwick_core::content::{Content, Files};

static PATHS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let files = Files::built_in();
    let mut paths = files.list_deep("assets", ".json");
    paths.extend(files.list_deep("godot-project/levels", ".tscn"));
    paths
});

// Whole files are too long to stumble on, so the input says where in a real one to cut, and how much.
libfuzzer_sys::fuzz_target!(|input: (u8, u32, u8, &[u8])| {
    let (file, at, cut, patch) = input;
    let (files, path) = (Files::built_in(), &PATHS[usize::from(file) % PATHS.len()]);
    let mut bytes = files.bytes(path).unwrap();
    let start = at as usize % bytes.len();
    let end = (start + usize::from(cut % 16)).min(bytes.len());
    bytes.splice(start..end, patch.iter().copied());
    if let Err(refusal) = Content::load(&files.with(path, bytes)) {
        assert!(!refusal.to_string().is_empty());
    }
});
