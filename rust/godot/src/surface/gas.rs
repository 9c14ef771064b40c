//! Marsh gas: the bubbles of a vent, the flame of a pump that it drives, and a geyser.

use bailiwick_art::palette::{AMBER, CREAM, FOAM, GOLD, INK, LEAF, RUST};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::surface::Aim;
use bailiwick_core::water::Whirlpool;

use crate::drawing::{DrawList, colour, scatter};
use crate::words::{say, text};
use crate::world::{Now, Signboard};

const GEYSER_HEIGHT: f32 = 130.0;
/// A geyser sinks over its last ticks.
const SINKING_TICKS: f32 = 40.0;
const BUBBLES: i32 = 14;

pub(super) fn draw_vents(now: &Now<'_>, game: &Game, pool: usize, list: &mut DrawList) {
    let surface = game.surface();
    for vent in surface.vents(pool).filter(|it| now.sees(it.at.x, 40)) {
        let top = Point::new(vent.at.x, game.pools().top_at(vent.at.x));
        for bubble in 0..BUBBLES {
            let risen = (now.clock * 0.7 + scatter(bubble, 0)).fract();
            let across = (scatter(bubble, 1) - 0.5) * (6.0 + 22.0 * risen);
            let up = risen * (vent.at.y - top.y) as f32;
            let (at, size) = (
                vent.at.offset(across as i32, -up as i32),
                3 + (risen * 5.0) as i32,
            );
            list.blob(at, size, colour(GOLD).lerp(colour(LEAF), 0.45));
            list.dot(at.offset(-1, -1), size / 3, colour(CREAM));
        }
        list.foam(top, 18, now.clock);
        list.glow(top, 70.0, colour(GOLD));
        if let Some(pump) = surface.pump_on(vent) {
            draw_flame(now.clock, pump.at.offset(4, -27), 9.0, list);
        }
    }
}

fn draw_flame(clock: f32, foot: Point, across: f32, list: &mut DrawList) {
    for (tint, share) in [(INK, 1.2), (RUST, 1.0), (AMBER, 0.7), (CREAM, 0.35)] {
        for step in 0..6 {
            let up = step as f32 / 6.0;
            let sway = (clock * 13.0 - up * 5.0).sin() * up * across * 0.3;
            let at = foot.offset(sway as i32, -(up * across * 2.0 * share) as i32);
            list.blob(
                at,
                (across * share * (1.0 - up * 0.8)) as i32 + 1,
                colour(tint),
            );
        }
    }
    list.glow(foot, across * 7.0, colour(AMBER));
}

pub(super) fn draw_geyser(now: &Now<'_>, game: &Game, geyser: Whirlpool, list: &mut DrawList) {
    let foot = Point::new(geyser.x, game.pools().top_at(geyser.x));
    let height = GEYSER_HEIGHT * (geyser.ticks_left as f32 / SINKING_TICKS).min(1.0);
    let crown = foot.offset(0, -height as i32);
    let gutter = game.surface().gutter(game.pools().nearest(geyser.x));
    for (side, across) in [(-130, 5.0), (-70, 7.0), (70, 7.0), (130, 5.0)] {
        let x = foot.x + (side as f32 * height / GEYSER_HEIGHT) as i32;
        let landing = gutter.unwrap_or(game.pools().top_at(x));
        let fall = Aim::new(crown, Point::new(x, landing));
        list.jet(fall, across, now.clock);
    }
    let column = (0..=height as i32).step_by(3).map(|up| {
        let pulse = (up as f32 * 0.2 - now.clock * 22.0).sin();
        (foot.offset(0, -up), 15.0 + up as f32 * 0.09 + 3.0 * pulse)
    });
    list.rope(&Vec::from_iter(column));
    list.foam(crown, 44, now.clock);
    list.foam(foot, 60, now.clock);
    for side in [-18, 18] {
        draw_flame(now.clock + side as f32, foot.offset(side, -4), 14.0, list);
    }
    list.glow(crown, 120.0, colour(FOAM));
}

pub(super) fn label_vents(game: &Game, board: &mut Signboard, list: &mut DrawList) {
    let surface = game.surface();
    for vent in surface.vents(surface.nearest_pool()) {
        let times = game.content().tuning.handling.gas_flow;
        let words = match surface.pump_on(vent) {
            Some(_) => say(&Phrase::new("guide.on_gas").with("times", times)),
            None if surface.signs().iter().any(|it| it.at == vent.at) => continue,
            None => text("guide.gas"),
        };
        let at = Point::new(vent.at.x, game.pools().top_at(vent.at.x) + 16);
        board.label(&words, at, colour(GOLD), list);
    }
}
