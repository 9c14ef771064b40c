//! Closes the real game's window in the middle of a fade, or sends it a signal, and reads the save that it leaves.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::engine::{self, Engine, HEADLESS, isolate};
use crate::log::Log;
use crate::process::{Run, step};
use crate::{cargo, paths};

/// The name that a filter is matched against.
pub const NAME: &str = "closing the window in a fade, or a signal, leaves a valid save";
/// A fade is over well before this frame.
const LAST_FRAME: usize = 90;

/// Closes one game on every `stride`th frame, until the fade is over.
pub fn run(engine: &Engine, stride: usize) -> Result<String> {
    step(&format!("Playing: {NAME}"));
    for signal in ["TERM", "INT", "HUP"].into_iter().filter(|_| cfg!(unix)) {
        close_at(engine, 0, signal).with_context(|| format!("SIG{signal}"))?;
    }
    for (closed, frame) in (0..LAST_FRAME).step_by(stride).enumerate() {
        if !close_at(engine, frame, "").with_context(|| format!("frame {frame}"))? {
            ensure!(closed > 0, "no fade began");
            return Ok(format!("{closed} frames passed"));
        }
    }
    anyhow::bail!("the fade never ended")
}

/// Returns whether the fade was still under way.
fn close_at(engine: &Engine, frame: usize, signal: &str) -> Result<bool> {
    #[derive(Deserialize)]
    struct Save {
        money: u64,
    }

    let (scratch, root) = (tempfile::tempdir()?, paths::root());
    let mut game = engine.command(&paths::project());
    isolate(&mut game, scratch.path())
        .env("CLOSE_AT_FRAME", frame.to_string())
        .env("CLOSE_BY_SIGNAL", signal)
        .args(HEADLESS)
        .arg("--script")
        .arg(engine::script("close_probe.gd"))
        .args(["--", "--save-dir"])
        .arg(scratch.path())
        .arg("--load")
        .arg(root.join("tests/saves/v1/pool-pond.json"));
    let log = Log::record(&mut game, Duration::from_secs(120))?;
    log.require_clean()?;
    let cents = log.after("cents ");
    let cents: u64 = cents.context("the probe did not finish")?.parse()?;

    let mut reader = cargo::program("bailiwick-cli", "bailiwick-cli");
    let saved = reader
        .arg("save")
        .arg(scratch.path().join("slot-1.json"))
        .read()?;
    let Save { money } = serde_json::from_str(&saved)?;
    ensure!(
        money >= cents,
        "the game had {cents} cents, and its save has {money}"
    );
    Ok(log.text.contains("fading true"))
}
