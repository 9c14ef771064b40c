//! A cut to the pool above, while a cistern's main drain takes its share.

use bailiwick_art::Rgb;
use bailiwick_art::underworks::cutaway::{BED, BRIM, Column, Cutaway, WIDTH};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Rect;
use bailiwick_core::underworks::cistern::DRAIN_TICKS;
use bailiwick_core::units::TICKS_PER_SECOND;
use godot::classes::TextureRect;
use godot::prelude::*;

use crate::drawing::texture;
use crate::settings;

/// The seconds for which the drain's wheel is watched first, and that each fade takes.
const DELAY: f32 = 0.8;
const FADE: f32 = 0.3;
/// The water lies still for this long at either end.
const STILL: f32 = 0.7;
const PICTURES_A_SECOND: f32 = 12.0;
/// The share of the picture at each side that is bank.
const BANK: f32 = 0.08;

/// Watches the first wet pool, so as to know where its water stood before the drain opened.
#[derive(Default)]
pub struct PoolAbove {
    before: Vec<Rect>,
    /// The pool under which the drain has just opened.
    due: Option<usize>,
    /// What is on show, and for how many seconds it has been.
    shown: Option<(Cutaway, f32)>,
}

impl PoolAbove {
    pub fn begin(&mut self, pool: usize) {
        self.due = Some(pool);
    }

    pub fn follow(&mut self, game: &Game, screen: &mut TextureRect, delta: f32) {
        if let Some(pool) = self.due.take() {
            self.shown = Some((cutaway(game, pool, &self.before), -DELAY));
        }
        let is_shut = game.underworks().tank().is_some() && !game.underworks().is_drain_open();
        if let Some(pool) = game.pools().first_wet().filter(|_| is_shut) {
            game.pools().areas(pool).clone_into(&mut self.before);
        }
        let length = DRAIN_TICKS as f32 / TICKS_PER_SECOND as f32 - DELAY;
        self.shown.take_if(|(_, seconds)| *seconds > length);
        screen.set_visible(self.shown.is_some());
        let Some((cutaway, seconds)) = &mut self.shown else {
            return;
        };
        let frame = |seconds: f32| (seconds * PICTURES_A_SECOND).floor();
        let was = std::mem::replace(seconds, *seconds + delta);
        if *seconds >= 0.0 && frame(was) != frame(*seconds) {
            let share = ((*seconds - STILL) / (length - 2.0 * STILL)).clamp(0.0, 1.0);
            let is_calm = settings::current().reduced_motion;
            let picture = cutaway.paint(share, if is_calm { 0.0 } else { *seconds });
            screen.set_texture(&texture(&picture));
        }
        let alpha = (seconds.min(length - *seconds) / FADE).clamp(0.0, 1.0);
        screen.set_modulate(Color::WHITE.with_alpha(alpha));
    }
}

/// The whole pool, stretched to fill the picture so that a small fall shows.
fn cutaway(game: &Game, pool: usize, before: &[Rect]) -> Cutaway {
    let surface = &game.content().surface;
    let (basin, look) = (&surface.basins[pool], &game.content().pools[pool].look);
    let (span, depth) = (basin.columns(), (basin.deepest().y - basin.brim()).max(1));
    let row = |y: i32| BRIM + 3 + (y - basin.brim()) * (BED - BRIM - 3) / depth;
    let column = |x: i32| {
        let share = (x as f32 / WIDTH as f32 - BANK) / (1.0 - 2.0 * BANK);
        let x = span.start + (share * span.len() as f32) as i32;
        if !span.contains(&x) {
            return Column {
                ground: BRIM,
                line_before: BRIM,
                line_after: BRIM,
            };
        }
        let after = game.pools().top_at(x);
        let pocket = before.iter().find(|it| (it.left..it.right).contains(&x));
        let ground = surface.ground.y(x);
        let line = |areas: Option<&Rect>| areas.map_or(after, |it| it.top);
        let now = (game.pools().areas(pool).iter()).find(|it| (it.left..it.right).contains(&x));
        Column {
            ground: row(ground).max(BRIM),
            line_before: row(line(pocket)),
            line_after: row(line(now)),
        }
    };
    let [shallow, deep] = [look.shallow, look.deep].map(|[r, g, b]| Rgb(r, g, b));
    Cutaway {
        columns: Vec::from_iter((0..WIDTH).map(column)),
        shallow,
        deep,
    }
}
