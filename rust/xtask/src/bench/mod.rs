//! Measures the game beside an empty project, so that the figures hold on any machine.

pub mod mix;
mod report;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::cargo::Profile;
use crate::engine::{self, Engine, HEADLESS, SEED, WINDOWED, isolate};
use crate::log::Log;
use crate::process::step;
use crate::testing::balance::Balance;
use crate::{build, paths};

/// Each scene's name, and the game flags that set it up. `--load` names a milestone of a simulated game.
const SCENES: &[(&str, &str)] = &[
    ("day", "--start surface"),
    ("night", "--start surface --time-of-day 0.0"),
    ("deep swamp", "--load cave_open:the_abyss"),
    ("flooded cave", "--load cave_looted:the_sinkhole"),
    ("largest cave", "--start cave:the_base --autoplay ending"),
    ("maze 25", "--start maze:25 --autoplay maze_done:25"),
    (
        "cistern",
        "--start area:final_demand --autoplay cistern_done:5",
    ),
    ("combat", "--start fight:guardian_auditor"),
    // `--start` turns saving off; a new game leaves it on.
    ("new game", "--autoplay ending"),
];

/// Runs that change scene. The longest frame of each is what a fade has to hide.
const JOURNEYS: &[(&str, &str)] = &[
    (
        "change to the surface",
        "--start cave:muddy_hollow --autoplay pool_drained:1 --strategy no-mazes",
    ),
    (
        "change to the largest cave",
        "--load cave_open:the_base --autoplay cave_looted:the_base --strategy no-mazes",
    ),
    (
        "change to maze 25",
        "--start maze:24 --autoplay maze_done:25",
    ),
    (
        "change to the largest maze",
        "--start maze:84 --autoplay maze_done:85",
    ),
];

/// Each scene is run this often and its quickest run is kept, since other work only ever slows one.
const ROUNDS: usize = 3;

const TIMEOUT: Duration = Duration::from_secs(900);

/// What `frame_probe.gd` prints.
#[derive(Clone, Copy, Deserialize)]
struct Sample {
    first_frame_ms: f64,
    median_ms: f64,
    p99_ms: f64,
    longest_ms: f64,
    draw_calls: f64,
    nodes: f64,
    resident_mib: Option<f64>,
}

/// One scene, with and without rendering.
#[derive(Clone, Copy)]
struct Measured {
    drawn: Sample,
    headless: Sample,
}

/// Times `frames` frames of the scenes whose name contains `filter`, and prints the table.
pub fn run(filter: Option<&str>, frames: u32, profile: Profile) -> Result<()> {
    let filter = filter.unwrap_or_default();
    let [scenes, journeys] = [SCENES, JOURNEYS]
        .map(|runs| Vec::from_iter(runs.iter().filter(|(name, _)| name.contains(filter))));
    ensure!(
        !journeys.is_empty() || !scenes.is_empty(),
        "no scene has {filter:?} in its name"
    );
    let engine = Engine::find()?;
    build::all(&engine, profile)?;

    let needs_saves =
        (scenes.iter().chain(&journeys)).any(|(_, flags)| flags.starts_with("--load"));
    let balance = needs_saves.then(|| Balance::simulate(SEED)).transpose()?;
    let measure = |name: &str, project: &Path, flags: &str| {
        let flags = arguments(flags, balance.as_ref())?;
        step(&format!("Measuring: {name}"));
        let sample = |mode| {
            probe(&engine, project, mode, &flags, frames)
                .with_context(|| format!("cannot measure {name}"))
        };
        anyhow::Ok(Measured {
            drawn: sample(&WINDOWED)?,
            headless: sample(&HEADLESS)?,
        })
    };
    let empty_project = tempfile::tempdir()?;
    engine::write_empty_project(empty_project.path())?;
    // The first start reads the engine and the driver from disk, which would flatter the game.
    probe(&engine, empty_project.path(), &WINDOWED, &[], 1)?;
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let mut round = vec![measure("an empty project", empty_project.path(), "")?];
        for (name, flags) in &scenes {
            round.push(measure(name, &paths::project(), flags)?);
        }
        rounds.push(round);
    }
    let quickest = |run: usize| {
        let runs = rounds.iter().map(|round| round[run]);
        let quickest = runs.min_by(|a, b| a.drawn.median_ms.total_cmp(&b.drawn.median_ms));
        quickest.expect("there is a round")
    };
    let empty = quickest(0);
    let results = Vec::from_iter(
        scenes
            .iter()
            .zip(1..)
            .map(|(scene, run)| (scene.0, quickest(run))),
    );
    let mut changes = Vec::new();
    for &(name, flags) in journeys {
        step(&format!("Measuring: {name}"));
        let flags = arguments(flags, balance.as_ref())?;
        changes.push((
            name,
            probe(&engine, &paths::project(), &HEADLESS, &flags, 0)?,
        ));
    }

    println!(
        "\n{profile:?} build, Godot {}, 1280x720, the quickest of {ROUNDS} runs of {frames} frames.\n",
        engine.version
    );
    println!("{}", report::render(&empty, &results, &changes));
    Ok(())
}

/// The flags, with the file of its milestone after `--load`.
fn arguments(flags: &str, game: Option<&Balance>) -> Result<Vec<OsString>> {
    let words = Vec::from_iter(flags.split_whitespace());
    let mut arguments = Vec::from_iter(words.iter().map(OsString::from));
    if let (["--load", milestone, ..], Some(game)) = (&words[..], game) {
        arguments[1] = game.save(milestone)?.into();
    }
    Ok(arguments)
}

fn probe(
    engine: &Engine,
    project: &Path,
    mode: &[&str],
    flags: &[OsString],
    frames: u32,
) -> Result<Sample> {
    let scratch = tempfile::tempdir()?;
    let mut command = engine.command(project);
    isolate(&mut command, scratch.path())
        .env("PROBE_FRAMES", frames.to_string())
        .env("LIBGL_ALWAYS_SOFTWARE", "1")
        .args(mode)
        .arg("--script")
        .arg(engine::script("frame_probe.gd"))
        .args(["--", "--seed", SEED])
        .args(flags);
    let log = Log::record(&mut command, TIMEOUT)?;
    log.require_clean()?;
    let json = log
        .after("probe ")
        .context("the game quit before enough frames were timed")?;
    Ok(serde_json::from_str(json)?)
}
