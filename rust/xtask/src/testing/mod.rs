//! `test` and `soak`.

pub mod balance;
mod closing;
mod editor;
mod export;
mod gut;
mod jobs;
mod playthrough;
mod table;
pub mod web;
pub mod windows;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::cargo::{self, Profile};
use crate::engine::Engine;
use crate::process::{Run, step};
use crate::{build, files, linux, paths};
use playthrough::Simulations;
use table::{Row, Suite};

/// The ignored tests of the core that `soak` runs.
const LONG_TESTS: [&str; 4] = [
    "a_thousand_kills",
    "every_released_file",
    "the_game_can_be_finished",
    "short_codes_stay_short",
];
/// `test` closes the window on every so many frames of a fade, and `soak` on each.
const CLOSING_STRIDE: usize = 24;

/// The name of a part, and how it went.
type Outcome = (&'static str, Result<String>);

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
    /// An export of edited levels and assets
    Export,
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
    if only != Some(Part::Core) {
        let engine = Engine::find()?;
        build::all(&engine, Profile::Debug)?;
        results.extend(test_in_engine(&engine, wanted, filter)?);
        results.extend(wanted(Part::Export).then(|| ("export", export::run(&engine))));
    }
    summarise(&results)
}

/// Runs the wanted parts that need the engine, side by side.
fn test_in_engine(
    engine: &Engine,
    wanted: impl Fn(Part) -> bool,
    filter: Option<&str>,
) -> Result<Vec<Outcome>> {
    type Job<'a> = Box<dyn FnOnce() -> Outcome + Send + 'a>;

    let closes = wanted(Part::Engine) && is_chosen(closing::NAME, filter);
    let mut rows = Vec::new();
    if wanted(Part::Engine) {
        rows = table::load(Suite::Test, filter, closes)?;
    }
    let (packaged, plain): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.packaged);
    let simulations = &Simulations::default();

    // The longest come first, so that no core is left waiting for them at the end.
    let mut queue: Vec<Job> = Vec::new();
    if wanted(Part::Gut) {
        queue.push(Box::new(|| ("gut", gut::run(engine, filter))));
    }
    if wanted(Part::Editor) {
        queue.push(Box::new(|| ("editor", editor::run(engine, filter))));
    }
    if closes {
        queue.push(Box::new(|| {
            ("closing", closing::run(engine, CLOSING_STRIDE))
        }));
    }
    let first_row = queue.len();
    for row in &plain {
        queue.push(Box::new(move || {
            let game = engine.command(&paths::project());
            ("engine", playthrough::play(game, row, simulations))
        }));
    }
    let mut results = jobs::run(queue.into_iter());
    if wanted(Part::Engine) {
        let played = results.split_off(first_row).into_iter();
        let tally = playthrough::tally(played.map(|(_, result)| result));
        results.push(("engine", tally));
    }
    // By itself, because an export writes into the project that the others read.
    if !packaged.is_empty() {
        results.push(("package", play_package(Profile::Debug, &packaged)));
    }
    Ok(results)
}

/// Runs the long tests and playthroughs: in the checkout's debug build with its extra checks, or in
/// a package made with `profile`.
pub fn soak(filter: Option<&str>, profile: Profile) -> Result<()> {
    let tests = Vec::from_iter(
        LONG_TESTS
            .into_iter()
            .filter(|name| is_chosen(name, filter)),
    );
    let closes = is_chosen(closing::NAME, filter);
    let rows = table::load(Suite::Soak, filter, closes || !tests.is_empty())?;
    let (packaged, plain): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.packaged);
    let mut results = Vec::new();
    results.extend(tests.into_iter().map(|name| (name, run_long_test(name))));
    if closes || !plain.is_empty() {
        let engine = Engine::find()?;
        build::all(&engine, Profile::Debug)?;
        results.extend(closes.then(|| ("closing", closing::run(&engine, 1))));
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
    files::copy_folder(&paths::root().join("docs"), &scratch.join("docs"))?;
    Ok(project)
}

fn is_chosen(name: &str, filter: Option<&str>) -> bool {
    name.contains(filter.unwrap_or_default())
}

fn run_long_test(name: &str) -> Result<String> {
    step(&format!("Running {name}"));
    let mut test = cargo::command("test");
    test.args([
        "--package",
        "bailiwick-core",
        "--lib",
        name,
        "--",
        "--ignored",
    ]);
    let output = test.read()?;
    ensure!(output.contains(" 1 passed"), "no one test has this name");
    Ok("passed".to_owned())
}

fn play_checkout(engine: &Engine, rows: &[Row]) -> Result<String> {
    playthrough::run_all(|| engine.command(&paths::project()), rows)
}

fn play_package(profile: Profile, rows: &[Row]) -> Result<String> {
    if let Err(reason) = linux::require_exporter() {
        return Ok(format!("skipped: {reason}"));
    }
    let folder = tempfile::Builder::new()
        .prefix("unpacked with spaces ")
        .tempdir()?;
    let launcher = linux::unpack(&linux::package(profile)?, folder.path())?;
    playthrough::run_all(|| Command::new(&launcher), rows)
}

fn summarise(results: &[Outcome]) -> Result<()> {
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
