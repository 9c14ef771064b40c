//! The baked files, as the engine will read them.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::SystemTime;

use bailiwick_art::bake;

#[test]
fn every_font_covers_ascii_latin_1_latin_extended_a_and_symbols_once_each() {
    let files: BTreeMap<_, _> = bake::files().into_iter().collect();
    let letters = '\u{a0}'..='\u{17f}';
    for character in (' '..='~')
        .chain(letters)
        .chain("×→←↑↓…–—‘’“”•✓„‚‹›€ȘȚșț\u{202f}".chars())
    {
        for font in ["font.fnt", "font_small.fnt", "font_large.fnt"] {
            let entry = format!("char id={} ", u32::from(character));
            let found = String::from_utf8_lossy(&files[font])
                .matches(&entry)
                .count();
            assert_eq!(found, 1, "{character} in {font}");
        }
    }
}

#[test]
fn baking_again_rewrites_only_what_differs() {
    let folder = tempfile::tempdir().unwrap();
    let bake = || {
        Command::new(env!("CARGO_BIN_EXE_bake"))
            .arg(folder.path())
            .status()
            .unwrap()
    };
    let (kept, damaged) = (
        folder.path().join("logo.png"),
        folder.path().join("panel.png"),
    );
    assert!(bake().success());
    let file = std::fs::File::options().write(true).open(&kept).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    std::fs::write(&damaged, "damaged").unwrap();

    assert!(bake().success());
    assert_eq!(
        kept.metadata().unwrap().modified().unwrap(),
        SystemTime::UNIX_EPOCH
    );
    assert!(std::fs::read(damaged).unwrap().starts_with(b"\x89PNG"));
}
