//! What is heard of the events among the pools, and of pumps that stand idle.

use bailiwick_art::sound::{Cue, pentatonic};
use bailiwick_core::content::Works;
use bailiwick_core::event::SurfaceEvent;
use bailiwick_core::game::Game;
use bailiwick_core::place::Place;
use bailiwick_core::surface::Duty;
use bailiwick_core::units::TICKS_PER_SECOND;

use super::shot::{Shot, Size};

/// Things are heard in full up to the first distance, and not at all beyond the second.
const EARSHOT: (i32, i32) = (160, 420);
const FARTHEST_DB: f32 = -18.0;
/// Streams and rushes land six times a second, and are heard to only this often.
const STREAM_GAP: f32 = 0.8;
/// A catch of more than this many seconds of the tool's flow is a whole load.
const LOAD_SECONDS: f64 = 5.0;
/// The step of the scale from which a streak climbs.
const FIRST_NOTE: i32 = -2;
const COUGH_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;

pub fn shot_for(game: &Game, event: SurfaceEvent) -> Option<Shot> {
    use SurfaceEvent::*;
    let (surface, here) = (game.surface(), game.surface().position().x);
    let streams = surface.tool().technique.traits().streams;
    let (shot, x): (Shot, i32) = match event {
        Thrown(_) if streams && surface.is_bailing() => return None,
        Thrown(amount) => {
            let cues = [Cue::ThrowSmall, Cue::ThrowMedium, Cue::ThrowLarge];
            (Size::of(amount).pick(cues), here)
        }
        Caught { at, amount, .. } => {
            let is_a_load = amount.gallons() > LOAD_SECONDS * game.stats().flow.gallons();
            let cue = if is_a_load { Cue::Coins } else { Cue::Catch };
            // It is tuned, so its pitch is the streak's and only its level is the amount's.
            let shot = Shot::from(cue)
                .sized(Size::of(amount))
                .at_speed(note(surface.streak()));
            (spaced(shot, streams || is_catching_a_rush(game)), at.x)
        }
        Missed { at, amount } => {
            let cues = [Cue::SplashSmall, Cue::Splash, Cue::SplashLarge];
            (spaced(Size::of(amount).pick(cues), streams), at.x)
        }
        Streak(0) => (Cue::StreakLost.into(), here),
        Streak(step) => (Shot::from(Cue::Clean).at_speed(note(step)), here),
        PickedUp => (Cue::PickUp.into(), here),
        SetDown(at) => (Cue::SetDown.into(), at.x),
        Strained(at) => (Cue::Strain.into(), at.x),
        Wrenched(at) => (Cue::Wrench.into(), at.x),
        FishThrown { from, .. } => (Cue::FishFlop.into(), from.x),
        PlugPulled(at) => (Cue::PlugPop.into(), at.x),
        GasLit(at) => (Cue::GasLit.into(), at.x),
        BankCut(at) | BankBurst(at) => (Cue::BankCut.into(), at.x),
        BankMended(at) => (Cue::BankMended.into(), at.x),
        ValveTurned(at) => (Cue::ValveTurn.into(), at.x),
        Clogged(at) => (Cue::PumpCough.into(), at.x),
        Weeded(at) => (Cue::Weeded.into(), at.x),
        Surfaced { pool, find } => (
            Cue::Surfaced.into(),
            game.content().surface.finds[pool][find].at.x,
        ),
        Gurgling(pool) => {
            let columns = game.content().surface.basins[pool].columns();
            (Cue::Gurgle.into(), here.clamp(columns.start, columns.end))
        }
        Swallowed { hole, .. } => (Cue::Gurgle.into(), hole.x),
        Built(_) | Spared(_) => (Cue::Built.into(), here),
        RainBegan => (Cue::Drip.into(), here),
        NightFell => (Cue::Owl.into(), here),
        _ => return None,
    };
    heard_from(game, shot, x)
}

/// The nearest pump that could work somewhere else coughs now and then. Call it once a tick.
pub fn cough(game: &Game) -> Option<Shot> {
    if !game.state().ticks.is_multiple_of(COUGH_TICKS) {
        return None;
    }
    let surface = game.surface();
    let idle = (surface.placed(Works::Pump))
        .filter(|&it| matches!(surface.duty(it), Duty::Dry | Duty::TooDeep))
        .filter(|it| !game.pools().is_dry(it.pool));
    let x = idle
        .map(|it| it.at.x)
        .min_by_key(|x| (x - surface.position().x).abs())?;
    heard_from(game, Cue::PumpCough.into(), x)
}

fn heard_from(game: &Game, mut shot: Shot, x: i32) -> Option<Shot> {
    let distance = (x - game.surface().position().x).abs();
    shot.db += FARTHEST_DB * (distance - EARSHOT.0).max(0) as f32 / (EARSHOT.1 - EARSHOT.0) as f32;
    (game.state().place == Place::Surface && distance <= EARSHOT.1).then_some(shot)
}

fn note(streak: u32) -> f32 {
    ((pentatonic(FIRST_NOTE + streak as i32) - pentatonic(0)) as f32 / 12.0).exp2()
}

fn spaced(mut shot: Shot, is_one_of_many: bool) -> Shot {
    if is_one_of_many {
        shot.gap = shot.gap.max(STREAM_GAP);
    }
    shot
}

fn is_catching_a_rush(game: &Game) -> bool {
    let (surface, pool) = (game.surface(), game.surface().nearest_pool());
    (game.pools().flows(pool)).any(|flow| surface.catcher(pool, &flow).is_some())
}
