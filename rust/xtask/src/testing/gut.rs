//! Runs `tests/gut` under the user's own copy of GUT.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::engine::{Engine, HEADLESS, isolate};
use crate::log::Log;
use crate::process::step;
use crate::{files, import, paths};

const TIMEOUT: Duration = Duration::from_secs(600);

const RUNNER: &str = "gut_cmdln.gd";

const SKIPPED: &str = "skipped, because GUT was not found. To add it: run `cargo xtask editor`, open \
    the AssetLib tab and install \"GUT - Godot Unit Testing\" 9.6 from the Asset Library. \
    Or set $GUT_DIR to a copy of its addons/gut.";

/// Runs the scripts whose name contains `filter` and returns the outcome.
pub fn run(engine: &Engine, filter: Option<&str>) -> Result<String> {
    let Some(gut) = find()? else {
        return Ok(SKIPPED.to_owned());
    };
    step(&format!("Running the GUT suite with {}", gut.display()));
    let scratch = tempfile::tempdir()?;
    let project = stage(scratch.path(), &gut)?;
    import::if_needed(engine, &project)?;

    let mut command = engine.command(&project);
    isolate(&mut command, &scratch.path().join("user"))
        .args(HEADLESS)
        .args(["--script", &format!("res://addons/gut/{RUNNER}")])
        .args([
            "-gdir=res://tests/gut",
            "-ginclude_subdirs",
            "-gconfig=",
            "-gdisable_colors",
            // Spare Controls wait outside the tree. The monkey counts true orphans.
            "-ghide_orphans",
            "-gexit",
        ])
        .args(filter.map(|name| format!("-gselect={name}")));
    let log = Log::record(&mut command, TIMEOUT)?;
    print!("{}", log.text);
    judge(&log)
}

fn find() -> Result<Option<PathBuf>> {
    if let Some(named) = paths::from_env("GUT_DIR") {
        ensure!(
            named.join(RUNNER).is_file(),
            "$GUT_DIR must name GUT's addons/gut, but {} has no {RUNNER}",
            named.display()
        );
        return Ok(Some(named));
    }
    let places = [
        paths::project().join("addons/gut"),
        paths::cache()?.join("gut"),
    ];
    Ok(places
        .into_iter()
        .find(|place| place.join(RUNNER).is_file()))
}

/// GUT and its tests must be under `res://`. They go into a copy of the project, which needs no
/// links and leaves the checkout as it was.
fn stage(scratch: &Path, gut: &Path) -> Result<PathBuf> {
    let project = super::copy_checkout(scratch)?;
    files::remove_folder(&project.join("addons/gut"))?;
    files::copy_folder(gut, &project.join("addons/gut"))?;
    Ok(project)
}

/// GUT exits with 0 when it finds no test, passes over a script or a test asserts nothing.
fn judge(log: &Log) -> Result<String> {
    let total = |label: &str| {
        let count = |line: &str| line.strip_prefix(label)?.trim().parse::<u32>().ok();
        log.text.lines().rev().find_map(count).unwrap_or(0)
    };
    let (tests, passing) = (total("Tests"), total("Passing Tests"));
    let mut problems = log.problems(0, None);
    if tests == 0 {
        problems.push("had no tests".to_owned());
    } else if passing < tests {
        problems.push(format!("passed only {passing} of {tests} tests"));
    }
    if log.text.contains("Ignoring script") {
        problems.push("passed over a script".to_owned());
    }
    ensure!(
        problems.is_empty(),
        "the run {}",
        problems.join(",\n  and ")
    );
    Ok(format!("{passing} passed, 0 failed"))
}
