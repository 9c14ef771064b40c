//! Measures what the game plays, scene by scene: how loud it is, and whether it clips.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::cargo::Profile;
use crate::engine::{self, Engine, SEED, isolate};
use crate::log::Log;
use crate::{build, paths};

/// Where the bot starts playing.
const PLACES: [&str; 9] = [
    "surface",
    "pool:pond",
    "pool:bog",
    "pool:deep_swamp",
    "cave:gator_den",
    "cave:the_base",
    "maze:7",
    "area:goods_inward",
    "fight:guardian_mascot",
];

const TIMEOUT: Duration = Duration::from_secs(300);

/// What `mix_probe.gd` prints, in dB of full scale.
#[derive(Deserialize)]
struct Levels {
    rms: f64,
    loudest_second: f64,
    peak: f64,
    peak_before_limiter: f64,
}

/// Listens to each place in real time, and prints the table.
pub fn run() -> Result<()> {
    let engine = Engine::find()?;
    build::all(&engine, Profile::Debug)?;
    println!("| Place | RMS | Loudest second | Peak | Peak before the limiter |");
    println!("|---|---|---|---|---|");
    for place in PLACES {
        let it = listen(&engine, place).with_context(|| format!("cannot measure {place}"))?;
        println!(
            "| `{place}` | {:.1} | {:.1} | {:.1} | {:.1} |",
            it.rms, it.loudest_second, it.peak, it.peak_before_limiter
        );
    }
    Ok(())
}

fn listen(engine: &Engine, place: &str) -> Result<Levels> {
    let scratch = tempfile::tempdir()?;
    let mut command = engine.command(&paths::project());
    isolate(&mut command, scratch.path())
        .args(["--headless", "--script"])
        .arg(engine::script("mix_probe.gd"))
        .args(["--", "--seed", SEED, "--start", place])
        .args(["--autoplay", "ending"]);
    let log = Log::record(&mut command, TIMEOUT)?;
    log.require_clean()?;
    let json = log.after("mix ").context("the game quit too soon")?;
    Ok(serde_json::from_str(json)?)
}
