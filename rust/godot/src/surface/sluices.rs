//! The sluices of the Underworks, seen from above: eddies that pull the pool down to grates in its bed.

use bailiwick_art::palette::{AQUA, FOAM, INK, STEEL};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};

use crate::drawing::{DrawList, colour, scatter};
use crate::world::Now;

/// One eddy stands for this many sluices, so that a pool never holds more than a few.
const SLUICES_AN_EDDY: usize = 5;
const MOST_EDDIES: usize = 5;
const SPACING: i32 = 90;
const STREAKS: i32 = 60;

pub fn draw_eddies(now: &Now<'_>, game: &Game, pool: usize, list: &mut DrawList) {
    let surface = &game.content().surface;
    let deepest = surface.basins[pool].deepest();
    for eddy in 0..game
        .underworks()
        .open_sluices()
        .count()
        .div_ceil(SLUICES_AN_EDDY)
        .min(MOST_EDDIES) as i32
    {
        // They stand on alternate sides of the deepest point, and fall still as the water leaves them.
        let x = deepest.x + 40 + (eddy + 1) / 2 * SPACING * if eddy % 2 == 0 { 1 } else { -1 };
        let grate = Point::new(x, surface.ground.y(x));
        if now.sees(x, 20) && game.pools().depth_at(x) > 0 {
            draw_eddy(
                now.clock + eddy as f32 * 0.37,
                grate,
                game.pools().top_at(x),
                list,
            );
        }
    }
}

pub fn draw_eddy(clock: f32, grate: Point, top: i32, list: &mut DrawList) {
    for streak in 0..STREAKS {
        let sunk = (clock * 0.45 + streak as f32 / STREAKS as f32)
            .fract()
            .powi(2);
        let angle = clock * 6.0 + scatter(streak, 0) * std::f32::consts::TAU;
        let radius = 2.0 + 14.0 * (1.0 - sunk).powi(3);
        let at = Point::new(
            grate.x - 2 + (angle.cos() * radius) as i32,
            top + ((grate.y - top) as f32 * sunk) as i32,
        );
        let tint = if angle.sin() > 0.0 {
            colour(FOAM)
        } else {
            colour(AQUA).with_alpha(0.55)
        };
        list.fill(Rect::at(at, 2 + (radius / 4.0) as i32, 1), tint);
    }
    list.fill(Rect::at(grate.offset(-7, -2), 15, 4), colour(STEEL));
    for slot in [-5, -2, 1, 4] {
        list.dot(grate.offset(slot, -1), 2, colour(INK));
    }
    list.glow(grate, 30.0, colour(AQUA).with_alpha(0.6));
}
