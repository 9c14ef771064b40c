//! `check`: finds the mistakes in all scenes and assets.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use bailiwick_art::atlas::Atlas;
use bailiwick_art::bake;
use bailiwick_core::content::{Files, Language};
use bailiwick_core::lint;

const MOST_LETTERS_NAMED: usize = 20;

pub fn run(files: &Files) -> Result<String> {
    let lint::Report { faults, prizes, .. } = lint::report(files, &Atlas::build().lights());
    faults.iter().for_each(crate::complain);
    undrawable(files).for_each(crate::complain);
    ensure!(faults.is_empty(), "mistakes found: {}", faults.len());
    let prizes =
        (prizes.iter()).map(|(cave, prize, needs)| format!("{cave}: {prize} needs {needs}\n"));
    Ok(String::from_iter(prizes) + "The levels and assets have no mistakes.\n")
}

/// Letters that the game's font lacks. They are no mistake, as the theme may have another font.
fn undrawable(files: &Files) -> impl Iterator<Item = String> {
    let drawn = BTreeSet::from_iter(bake::characters());
    Language::all(files)
        .0
        .into_iter()
        .filter_map(move |language| {
            let used = BTreeSet::from_iter(language.text.values().flat_map(|text| text.chars()));
            let lacking = used.difference(&drawn).filter(|it| !it.is_control());
            let (code, lacking) = (
                language.code,
                String::from_iter(lacking.take(MOST_LETTERS_NAMED)),
            );
            (!lacking.is_empty()).then(|| {
                format!(
                    "note: the text in {code} has letters that the game's font lacks: {lacking}"
                )
            })
        })
}
