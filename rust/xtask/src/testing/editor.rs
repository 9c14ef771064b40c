//! Runs `tests/editor` inside Godot's editor, with no window, on a copy of the checkout.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::engine::{Engine, isolate};
use crate::log::Log;
use crate::process::step;
use crate::{files, paths};

const TIMEOUT: Duration = Duration::from_secs(600);

const ENABLED: &str =
    "\n[editor_plugins]\nenabled=PackedStringArray(\"res://tests/editor/plugin.cfg\")\n";

/// Runs the scripts whose name contains `filter` and returns the outcome.
pub fn run(engine: &Engine, filter: Option<&str>) -> Result<String> {
    let mut checks = 0;
    for script in files::list(&paths::root().join("tests/editor"))? {
        let name = script.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with("test_") && name.contains(filter.unwrap_or_default()) {
            step(&format!("Running {name} in the editor"));
            checks += run_script(engine, &name).with_context(|| format!("{name} failed"))?;
        }
    }
    ensure!(checks > 0, "no editor test has that name");
    Ok(format!("{checks} checks passed"))
}

fn run_script(engine: &Engine, name: &str) -> Result<u32> {
    let scratch = tempfile::tempdir()?;
    let project = super::copy_checkout(scratch.path())?;
    // Or else the editor would open the scenes that its user last had open.
    files::remove_folder(&project.join(".godot/editor"))?;
    // The test runs as a plugin: with `--script`, the editor itself leaks a scene tree.
    files::write(
        &project.join("tests/editor/plugin.cfg"),
        format!("[plugin]\nname=\"Test\"\nscript=\"{name}\"\n"),
    )?;
    let settings = project.join("project.godot");
    files::write(&settings, files::read(&settings)? + ENABLED)?;
    let mut command = engine.command(&project);
    isolate(&mut command, &scratch.path().join("user"))
        .env("XDG_CONFIG_HOME", scratch.path().join("config"))
        .args(["--headless", "--editor"]);
    let log = Log::record(&mut command, TIMEOUT)?;
    log.require_clean()?;
    let count = |line: &str| line.strip_prefix("checks made: ")?.parse().ok();
    log.text.lines().find_map(count).context("it ended early")
}
