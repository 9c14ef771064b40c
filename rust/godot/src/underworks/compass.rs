//! The compass in the corner of the view.

use bailiwick_art::Picture;
use bailiwick_art::palette::{AMBER, CLAY, NIGHT, SLATE, WHITE};
use bailiwick_core::game::Game;
use bailiwick_core::underworks::Portal;
use godot::classes::TextureRect;
use godot::prelude::*;

use super::world::portal_tint;
use crate::drawing::texture;

const SIDE: i32 = 23;

/// Points at the exit, with straight ahead at the top. Hidden until the compass is found.
#[derive(GodotClass)]
#[class(init, base = TextureRect)]
pub struct CompassDial {
    /// Where the needle points, as a unit vector on the screen.
    #[var(no_set)]
    needle: Vector2,
    base: Base<TextureRect>,
}

impl CompassDial {
    pub fn show(&mut self, game: &Game) {
        let bearing = game.underworks().compass_bearing();
        self.base_mut().set_visible(bearing.is_some());
        let Some((right, ahead)) = bearing else {
            return;
        };
        let needle = Vector2::new(right as f32, -ahead as f32).normalized_or_zero();
        self.needle = needle;
        let mut dial = Picture::new(SIDE as u32, SIDE as u32);
        dial.ball((0, 0, SIDE, SIDE), &[CLAY, CLAY, AMBER]);
        dial.oval((2, 2, SIDE - 4, SIDE - 4), NIGHT);
        dial.round((2, 2, SIDE - 4, SIDE - 4), |x, y| {
            let (along, across) = (
                needle.dot(Vector2::new(x, y)),
                needle.cross(Vector2::new(x, y)).abs(),
            );
            let is_needle = needle != Vector2::ZERO && across < (1.0 - along.abs()) * 0.34;
            is_needle.then(|| {
                if along >= 0.0 {
                    portal_tint(Portal::Forward)
                } else {
                    SLATE
                }
            })
        });
        dial.set(SIDE / 2, SIDE / 2, WHITE);
        self.base_mut().set_texture(&texture(&dial));
    }
}
