//! Starts the game or the editor for a person.

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::cargo::Profile;
use crate::engine::{CALLER_FOLDER, Engine, HEADLESS};
use crate::process::{Run, exit_code};
use crate::{build, display, files, paths};

/// Builds and runs the game, and returns its exit code.
pub fn game(headless: bool, profile: Profile, flags: &[OsString]) -> Result<ExitCode> {
    ensure!(
        headless || display::exists(),
        "there is no display to open the game on. A bot can play it without one:\n    \
         cargo xtask play --headless -- --autoplay cave_looted:muddy_hollow"
    );
    let engine = Engine::find()?;
    build::all(&engine, profile)?;
    let mut game = engine.command(&paths::project());
    if headless {
        game.args(HEADLESS);
    }
    game.env(CALLER_FOLDER, env::current_dir()?)
        .arg("--")
        .args(flags);
    game.finish().map(exit_code)
}

/// Builds and opens the editor, and returns its exit code.
pub fn editor() -> Result<ExitCode> {
    ensure!(
        display::exists(),
        "there is no display to open the editor on"
    );
    let engine = Engine::find()?;
    build::for_editor(&engine)?;
    // Left to itself, a first editor opens the title's menus, in an empty 3D view.
    let layout = paths::project().join(".godot/editor/editor_layout.cfg");
    let knows_a_level = files::read(&layout).is_ok_and(|text| text.contains("res://levels/"));
    engine
        .command(&paths::project())
        .arg("--editor")
        .args((!knows_a_level).then_some("res://levels/surface.tscn"))
        .finish()
        .map(exit_code)
}
