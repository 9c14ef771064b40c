//! The baked files, as the engine will read them.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::SystemTime;

use bailiwick_art::bake;

#[test]
fn both_fonts_cover_ascii_latin_letters_and_symbols_once_each() {
    let files: BTreeMap<_, _> = bake::files().into_iter().collect();
    let letters = ('À'..='ÿ').filter(|letter| letter.is_alphabetic());
    for character in (' '..='~').chain(letters).chain("×→←↑↓…–—‘’“”•✓".chars())
    {
        for font in ["font.fnt", "font_small.fnt"] {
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
