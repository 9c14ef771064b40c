//! Playing each tool by watching its gauge.

use crate::content::Technique;
use crate::game::Game;
use crate::input::Input;
use crate::random::Stream;
use crate::surface::technique::sweet_zone;
use crate::units::TICKS_PER_SECOND;

/// How far to either side of the mooring a barrow is run.
const BARROW_RUN: i32 = 130;

/// Whether the bot's attention has wandered in this second, as anyone's does.
pub fn is_careless(game: &Game, percent: u32) -> bool {
    Stream::new(
        game.state().seed,
        game.state().ticks / u64::from(TICKS_PER_SECOND),
        "attention",
    )
    .chance(percent)
}

/// The buttons that work the tool in hand, drifting towards `x` if the tool leaves the feet free.
pub fn work(game: &Game, pool: usize, x: i32, careless: bool) -> Input {
    let (tool, stroke, body) = (
        game.surface().tool(),
        game.state().stroke,
        game.state().body,
    );
    let zone = sweet_zone(
        tool,
        if tool.technique.traits().aims {
            game.surface().aim_target()
        } else {
            0.5
        },
    );
    let off_centre = stroke.needle - zone.start().midpoint(*zone.end());
    let drift = Input::toward(if (x - body.feet.x).abs() > 10 {
        x - body.feet.x
    } else {
        0
    });
    match tool.technique {
        Technique::Trawl => {
            let mooring = game.pools().mooring(pool);
            let water = game.content().surface.basins[pool].open_water(mooring.y as f32);
            let turns_at = BARROW_RUN.min(water.len() as i32 / 2 - 8).max(10);
            let heading = if body.faces_left { -1 } else { 1 };
            let beyond = (body.feet.x - mooring.x) * heading > turns_at
                || (stroke.active && body.velocity[0] == 0.0 && stroke.ticks % 8 == 7);
            Input::toward(if beyond { -heading } else { heading }).acting(true)
        }
        Technique::Balance | Technique::Aim => {
            let corrects = stroke.active && !careless && off_centre.abs() > 0.05;
            Input::toward(if corrects {
                -off_centre.signum() as i32
            } else {
                0
            })
            .acting(true)
        }
        _ if careless || !stroke.active => drift.acting(true),
        Technique::Steady => drift.acting(true),
        Technique::Heave | Technique::Dive | Technique::Boil => drift.acting(off_centre < 0.0),
        Technique::Rhythm => {
            drift.acting(off_centre >= 0.0 && !stroke.spent && !game.state().held.act)
        }
    }
}
