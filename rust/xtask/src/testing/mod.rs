//! `test` and `soak`.

mod balance;
mod gut;
mod playthrough;
mod table;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::build;
use crate::cargo::{self, Profile};
use crate::engine::Engine;
use crate::process::{Run, step};
use table::Suite;

/// One part of `test`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// The Rust tests that need no engine
    Core,
    /// The playthroughs in the engine
    Engine,
    /// The GUT suite
    Gut,
}

/// Runs one part or all. A failed part does not stop the later ones.
pub fn test(only: Option<Part>, filter: Option<&str>) -> Result<()> {
    let wanted = |part| only.is_none_or(|only| only == part);
    let mut results = Vec::new();
    if wanted(Part::Core) {
        step("Running the Rust tests");
        let result = cargo::command("test")
            .arg("--no-fail-fast")
            .args(filter)
            .run();
        results.push(("core", result.map(|()| "passed".to_owned())));
    }
    if wanted(Part::Engine) || wanted(Part::Gut) {
        let engine = Engine::find()?;
        build::all(&engine, Profile::Debug)?;
        if wanted(Part::Engine) {
            let rows = table::load(Suite::Test, filter);
            results.push((
                "engine",
                rows.and_then(|rows| playthrough::run_all(&engine, &rows)),
            ));
        }
        if wanted(Part::Gut) {
            results.push(("gut", gut::run(&engine, filter)));
        }
    }
    summarise(&results)
}

/// Runs the long playthroughs.
pub fn soak(filter: Option<&str>) -> Result<()> {
    let rows = table::load(Suite::Soak, filter)?;
    let engine = Engine::find()?;
    build::all(&engine, Profile::Debug)?;
    summarise(&[("soak", playthrough::run_all(&engine, &rows))])
}

fn summarise(results: &[(&str, Result<String>)]) -> Result<()> {
    step("Summary");
    let mut failed = Vec::new();
    for (part, result) in results {
        match result {
            Ok(outcome) => println!("{part}: {outcome}"),
            Err(error) => {
                println!("{part}: {error:#}");
                failed.push(*part);
            }
        }
    }
    ensure!(failed.is_empty(), "tests failed in: {}", failed.join(", "));
    Ok(())
}
