//! Playing each tool by watching it.

use std::ops::Range;

use crate::content::Technique;
use crate::game::Game;
use crate::input::Input;
use crate::random::Stream;
use crate::surface::technique::sweet_zone;
use crate::units::TICKS_PER_SECOND;

/// How far to either side of its station a barrow is run.
const BARROW_RUN: i32 = 90;

/// Whether the bot's attention has wandered in this second, as anyone's does.
pub fn is_careless(game: &Game, percent: u32) -> bool {
    Stream::new(
        game.state().seed,
        game.state().ticks / u64::from(TICKS_PER_SECOND),
        "attention",
    )
    .chance(percent)
}

/// The buttons that work the tool in hand in a stretch of water, drifting towards `x` if the tool leaves the feet free.
pub fn work(game: &Game, water: Range<i32>, x: i32, careless: bool) -> Input {
    let (tool, stroke, body) = (
        game.surface().tool(),
        game.state().stroke,
        game.state().body,
    );
    let zone = sweet_zone(tool, game.surface().aim_target());
    let off_centre = stroke.needle - zone.start().midpoint(*zone.end());
    let drift = Input::toward(if (x - body.feet.x).abs() > 10 {
        x - body.feet.x
    } else {
        0
    });
    match tool.technique {
        Technique::Trawl => {
            let run = (x - BARROW_RUN).max(water.start + 8).min(x - 10)
                ..(x + BARROW_RUN).min(water.end - 8).max(x + 10);
            let heading = if body.faces_left { -1 } else { 1 };
            let beyond = (if body.faces_left {
                body.feet.x < run.start
            } else {
                body.feet.x > run.end
            }) || (stroke.active && body.velocity[0] == 0.0 && stroke.ticks == 7);
            Input::toward(if beyond { -heading } else { heading }).acting(true)
        }
        Technique::Aim if !careless && game.surface().target().is_some() => {
            let nearer = if off_centre.abs() > 0.06 {
                -off_centre.signum() as i32
            } else {
                0
            };
            Input::toward(nearer * game.surface().throw_side() * i32::from(stroke.active))
                .acting(true)
        }
        Technique::Aim => Input::default().acting(true),
        Technique::Balance => {
            let corrects = stroke.active && !careless && off_centre.abs() > 0.05;
            Input::toward(if corrects {
                -off_centre.signum() as i32
            } else {
                0
            })
            .acting(true)
        }
        _ if careless || !stroke.active => drift.acting(true),
        Technique::Heave if game.surface().target().is_none() => drift.acting(true),
        Technique::Steady => drift.acting(true),
        Technique::Heave | Technique::Dive | Technique::Boil => drift.acting(off_centre < 0.0),
        Technique::Rhythm => {
            drift.acting(off_centre >= 0.0 && !stroke.spent && !game.state().held.act)
        }
    }
}
