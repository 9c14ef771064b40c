//! `check`: finds the mistakes in all scenes and assets.

use anyhow::{Result, ensure};
use bailiwick_art::atlas::Atlas;
use bailiwick_core::content::Files;
use bailiwick_core::lint;

pub fn run(files: &Files) -> Result<String> {
    let faults = lint::all(files, &Atlas::build().lights());
    faults.iter().for_each(crate::complain);
    ensure!(faults.is_empty(), "mistakes found: {}", faults.len());
    Ok("The levels and assets have no mistakes.\n".to_owned())
}
