//! Retakes the manual's pictures from the real game.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::cargo::Profile;
use crate::engine::{Engine, SEED, WINDOWED, isolate};
use crate::log::Log;
use crate::process::step;
use crate::{animation, build, files, paths};

/// Each picture's name in docs/images, and the game flags that set it up.
const PICTURES: &[(&str, &str)] = &[
    (ANIMATION, ""),
    ("night.png", "--start pool:pond --time-of-day 0.78"),
    ("cave.png", "--start cave:collapsed_mine"),
    ("underworks.png", "--start area:tea_room@7,5,north"),
    ("cistern.png", "--start area:settling_tank"),
    ("fight.png", "--start fight:guardian_blockage"),
];

const ANIMATION: &str = "water.gif";

const TIMEOUT: Duration = Duration::from_secs(600);

/// Takes the pictures whose name contains `filter`.
pub fn take(filter: Option<&str>) -> Result<()> {
    let filter = filter.unwrap_or_default();
    let pictures: Vec<_> = PICTURES
        .iter()
        .filter(|(name, _)| name.contains(filter))
        .collect();
    ensure!(
        !pictures.is_empty(),
        "no picture has {filter:?} in its name"
    );
    let engine = Engine::find()?;
    build::all(&engine, Profile::Debug)?;
    for (name, flags) in pictures {
        let file = format!("docs/images/{name}");
        step(&format!("Taking {file}"));
        take_one(&engine, flags, &file).with_context(|| format!("cannot take {file}"))?;
    }
    Ok(())
}

/// Goes through a scratch file, so that a failed run leaves the old picture.
fn take_one(engine: &Engine, flags: &str, file: &str) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let picture = scratch.path().join("picture.png");
    if file.ends_with(ANIMATION) {
        animation::film(engine, scratch.path(), &picture)?;
    } else {
        let mut game = engine.command(&paths::project());
        isolate(&mut game, scratch.path())
            .args(WINDOWED)
            .args(["--", "--seed", SEED, "--screenshot"])
            .arg(&picture)
            .args(flags.split_whitespace());
        Log::record(&mut game, TIMEOUT)?.require_clean()?;
    }
    files::replace(&picture, &paths::root().join(file))
}
