//! Makes the Godot project runnable: the library, the generated files and the import.

use std::fs::File;

use anyhow::{Context, Result};

use crate::cargo::{self, Profile};
use crate::engine::Engine;
use crate::process::{Run, step};
use crate::{files, import, paths};

/// Builds and imports.
pub fn all(engine: &Engine, profile: Profile) -> Result<()> {
    let _lock = lock()?;
    compile(profile)?;
    import::if_needed(engine, &paths::project())
}

/// Builds, and imports if it can: a broken project is mended in the editor, so that must still open.
pub fn for_editor(engine: &Engine) -> Result<()> {
    let _lock = lock()?;
    compile(Profile::Debug)?;
    if let Err(error) = import::if_needed(engine, &paths::project()) {
        eprintln!("warning: {error:#}");
    }
    Ok(())
}

fn lock() -> Result<File> {
    files::lock(&paths::project().join(".godot/xtask.lock"), "building")
}

fn compile(profile: Profile) -> Result<()> {
    let project = paths::project();
    step("Building the extension");
    let library = cargo::artifact(&mut cargo::library_build(profile), &cargo::library_name())?;
    files::replace(&library, &project.join("bin").join(cargo::library_name()))?;

    step("Baking pictures and sounds");
    let mut bake = cargo::program("bailiwick-art", "bake");
    bake.arg(project.join("generated"))
        .run()
        .context("cannot bake")?;

    // Godot aborts if it first meets the extension in the middle of an import.
    let list = project.join(".godot/extension_list.cfg");
    let known = files::read(&list).unwrap_or_default();
    let entry = "res://bailiwick.gdextension";
    if !known.lines().any(|line| line == entry) {
        files::write(&list, format!("{entry}\n{known}"))?;
    }
    Ok(())
}
