//! What there is to stand on, climb and bounce from.

use bailiwick_core::content::level::pieces::{
    BOUNCE_HEIGHT, LADDER_HEIGHT, LEDGE_WIDTH, SPRINGBOARD_SIZE,
};
use bailiwick_core::event::Event;
use bailiwick_core::geometry::Rect;
use bailiwick_core::movement::Impact;
use godot::classes::Texture2D;
use godot::prelude::*;

use super::{Now, Pace, Piece, piece_node};
use crate::drawing::{DrawList, Figure};
use crate::events::Listener;
use crate::game_manager::with_game;

/// A platform that can be jumped onto from below and dropped through. Its position is its left end.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Ledge {
    /// How far it runs to the right.
    #[export(range = (16.0, 640.0, 1.0, suffix = "px"))]
    #[init(val = LEDGE_WIDTH)]
    width: i32,
    /// A picture of your own, repeated along it.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Ledge);

#[godot_dyn]
impl Piece for Ledge {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        if self.texture.is_some() {
            let own = Figure::own(&self.texture);
            return list.tile(own, Rect::at(now.at, self.width, own.size().y));
        }
        let plank = Figure::new("ledge");
        for x in tile_starts(self.width, plank.size().x) {
            list.put(plank, now.at.offset(x, 0));
        }
    }
}

/// A ladder. Its position is its foot, and its top can be stood on.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Ladder {
    /// How far it rises.
    #[export(range = (16.0, 640.0, 1.0, suffix = "px"))]
    #[init(val = LADDER_HEIGHT)]
    height: i32,
    /// A picture of your own, repeated up it.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Ladder);

#[godot_dyn]
impl Piece for Ladder {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        if self.texture.is_some() {
            let own = Figure::own(&self.texture);
            let top = now.at.offset(-own.size().x / 2, -self.height);
            return list.tile(own, Rect::at(top, own.size().x, self.height + 1));
        }
        let rungs = Figure::new("ladder");
        for y in tile_starts(self.height + 1, rungs.size().y) {
            list.put(rungs, now.at.offset(0, -y));
        }
    }
}

/// Throws whoever jumps onto it.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Springboard {
    /// The name of its sprite.
    #[export]
    #[init(val = "gator".into())]
    sprite: GString,
    /// How high it throws.
    #[export(range = (40.0, 400.0, 1.0, suffix = "px"))]
    #[init(val = BOUNCE_HEIGHT)]
    bounce_height: i32,
    /// Seconds left of being squashed and then startled.
    recoil: f32,
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Springboard);

#[godot_api]
impl Springboard {
    /// It has thrown the player.
    #[signal]
    pub fn bounced();
}

#[godot_dyn]
impl Listener for Springboard {
    fn hear(&mut self, event: &Event) {
        let at = crate::drawing::point(self.base().get_global_position());
        let is_on_it = || {
            with_game(|game| {
                game.state()
                    .body
                    .feet
                    .is_near(at, SPRINGBOARD_SIZE.x, 2 * SPRINGBOARD_SIZE.y)
            })
        };
        if *event == Event::Moved(Impact::Bounced) && is_on_it() == Some(true) {
            self.recoil = 0.9;
            self.signals().bounced().emit();
        }
    }
}

#[godot_dyn]
impl Piece for Springboard {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        self.recoil -= now.delta;
        let frame = if self.recoil > 0.78 {
            1
        } else if self.recoil > 0.0 {
            2
        } else {
            0
        };
        list.put(
            Figure::new(&self.sprite.to_string())
                .replaced_by(&self.texture)
                .frame(frame),
            now.at,
        );
        list.glow(
            now.at.offset(0, -6),
            34.0,
            Color::from_rgba(0.7, 0.85, 0.6, 0.45),
        );
    }

    fn pace(&self) -> Pace {
        Pace::Lively(60)
    }
}

/// Where tiles go to cover a length exactly: the last overlaps the one before.
pub fn tile_starts(length: i32, tile: i32) -> impl Iterator<Item = i32> {
    (0..length)
        .step_by(tile.max(1) as usize)
        .map(move |start| start.min(length - tile).max(0))
}
