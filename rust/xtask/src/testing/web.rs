//! `test --web` and `bench --web`: the scripts of `tests/web` play the web package in Chromium.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use tempfile::TempDir;

use crate::engine::{Engine, HEADLESS, isolate};
use crate::log::Log;
use crate::process::{Run, step};
use crate::toolchain::{require, unless_runs};
use crate::web::{self, Server};
use crate::{archive, cargo, paths};

const TIMEOUT: Duration = Duration::from_secs(300);

/// The games that the browser must play as this machine's engine does, as the flags of a link.
const COMPARED: [&[(&str, &str)]; 2] = [
    &[("seed", "Zoë & co"), ("autoplay", "first_purchase")],
    &[
        ("seed", "elsewhere"),
        ("start", "maze:3"),
        ("autoplay", "maze_done:3"),
    ],
];

/// Runs the tests whose name contains `filter`.
pub fn run(filter: &str) -> Result<()> {
    let site = unpacked_site()?;
    let native = COMPARED
        .map(play_natively)
        .into_iter()
        .collect::<Result<Vec<_>>>()?;

    let cli = cargo::artifact(
        cargo::command("build").args(["--package", "bailiwick-cli"]),
        &format!("bailiwick-cli{EXE_SUFFIX}"),
    )?;

    let mut node = Command::new("node");
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"])
        .args((!filter.is_empty()).then(|| format!("--test-name-pattern={filter}")))
        .env("BAILIWICK_NATIVE_GAMES", json!(native).to_string())
        .env("BAILIWICK_CLI", cli);
    play_in_chromium(&mut node, &site)
}

/// Prints the time to the title, and the median of so many frames in each layer.
pub fn bench(frames: u32) -> Result<()> {
    let mut node = Command::new("node");
    node.args(["bench.js", &frames.to_string()]);
    play_in_chromium(&mut node, &unpacked_site()?)
}

fn unpacked_site() -> Result<TempDir> {
    let chromium = chromium();
    require(
        "playing in a browser",
        [
            unless_runs(
                &chromium,
                (
                    "Chromium, on PATH or named by $CHROMIUM",
                    "sudo apt install chromium",
                ),
            ),
            unless_runs(
                "npm",
                (
                    "Node.js 20 or newer, with npm",
                    "sudo apt install nodejs npm",
                ),
            ),
        ],
    )?;
    let site = tempfile::tempdir()?;
    archive::unpack(&web::package()?, site.path())?;
    Ok(site)
}

fn play_in_chromium(node: &mut Command, site: &TempDir) -> Result<()> {
    step("Playing in Chromium");
    let tests = paths::root().join("tests/web");
    Command::new("npm")
        .args(["ci", "--silent"])
        .current_dir(&tests)
        .run()?;
    let server = Server::bind(0)?;
    node.current_dir(&tests)
        .env("BAILIWICK_URL", server.url())
        .env("CHROMIUM", chromium());
    server.serve_during(site.path(), || node.run())
}

/// Playwright takes only a full path.
fn chromium() -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut on_path = env::split_paths(&path).map(|folder| folder.join("chromium"));
    paths::from_env("CHROMIUM")
        .or_else(|| on_path.find(|program| program.is_file()))
        .unwrap_or_default()
}

fn play_natively(flags: &[(&str, &str)]) -> Result<serde_json::Value> {
    let user = tempfile::tempdir()?;
    let mut game = Engine::find()?.command(&paths::project());
    isolate(&mut game, user.path()).args(HEADLESS).arg("--");
    game.args(
        flags
            .iter()
            .map(|(name, value)| format!("--{name}={value}")),
    );
    let log = Log::record(&mut game, TIMEOUT)?;
    log.require_clean()?;
    let milestones = Vec::from_iter(
        log.text
            .lines()
            .filter(|line| line.starts_with("milestone ")),
    );
    Ok(json!({ "flags": flags, "milestones": milestones }))
}
