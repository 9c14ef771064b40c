//! `test` and `soak`.

mod balance;
mod editor;
mod gut;
mod playthrough;
mod table;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::cargo::{self, Profile};
use crate::engine::Engine;
use crate::process::{Run, step};
use crate::{build, files, linux, paths};
use table::{Row, Suite};

/// One part of `test`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// The Rust tests that need no engine
    Core,
    /// The playthroughs in the engine
    Engine,
    /// The GUT suite
    Gut,
    /// The tests of the editor plugin
    Editor,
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
    if wanted(Part::Engine) || wanted(Part::Gut) || wanted(Part::Editor) {
        let engine = Engine::find()?;
        build::all(&engine, Profile::Debug)?;
        if wanted(Part::Engine) {
            let rows = table::load(Suite::Test, filter);
            results.push((
                "engine",
                rows.and_then(|rows| play_checkout(&engine, &rows)),
            ));
        }
        if wanted(Part::Gut) {
            results.push(("gut", gut::run(&engine, filter)));
        }
        if wanted(Part::Editor) {
            results.push(("editor", editor::run(&engine, filter)));
        }
    }
    summarise(&results)
}

/// Runs the long playthroughs: in the checkout's debug build with its extra checks, or in a
/// package made with `profile`.
pub fn soak(filter: Option<&str>, profile: Profile) -> Result<()> {
    let rows = table::load(Suite::Soak, filter)?;
    let (packaged, plain): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.packaged);
    let mut results = Vec::new();
    if !plain.is_empty() {
        let engine = Engine::find()?;
        build::all(&engine, Profile::Debug)?;
        results.push(("checkout", play_checkout(&engine, &plain)));
    }
    if !packaged.is_empty() {
        results.push(("package", play_package(profile, &packaged)));
    }
    summarise(&results)
}

/// Copies the project, with the tests inside it and the assets beside it, and returns the copy.
fn copy_checkout(scratch: &Path) -> Result<PathBuf> {
    let project = scratch.join("godot-project");
    files::copy_folder(&paths::project(), &project)?;
    files::copy_folder(&paths::root().join("tests"), &project.join("tests"))?;
    files::copy_folder(&paths::root().join("assets"), &scratch.join("assets"))?;
    Ok(project)
}

fn play_checkout(engine: &Engine, rows: &[Row]) -> Result<String> {
    playthrough::run_all(|| engine.command(&paths::project()), rows)
}

fn play_package(profile: Profile, rows: &[Row]) -> Result<String> {
    if !linux::is_supported() {
        return Ok("skipped, because the package is for Linux on x86-64".to_owned());
    }
    let folder = tempfile::Builder::new()
        .prefix("unpacked with spaces ")
        .tempdir()?;
    let launcher = linux::unpack(&linux::package(profile)?, folder.path())?;
    playthrough::run_all(|| Command::new(&launcher), rows)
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
