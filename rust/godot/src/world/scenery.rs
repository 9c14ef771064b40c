//! Pieces that no rule reads.

use bailiwick_core::content::level::pieces::DECORATION_SPRITE;
use bailiwick_core::game::Game;
use godot::classes::Texture2D;
use godot::prelude::*;

use super::{Now, Pace, Piece, piece_node};
use crate::drawing::{DrawList, Figure};

/// A picture with no effect on play. It gives light if its sprite does.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Decoration {
    /// The name of its sprite.
    #[export]
    #[init(val = DECORATION_SPRITE.into())]
    sprite: GString,
    /// Another sprite to show once the ending has been reached.
    #[export]
    sprite_after_ending: GString,
    /// And one for after the fuller ending.
    #[export]
    sprite_after_fuller_ending: GString,
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Decoration);

#[godot_dyn]
impl Piece for Decoration {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let variant = now.at.x.unsigned_abs() as usize / 5;
        let (ended, fully) = (now.game.map(Game::state)).map_or((false, false), |it| {
            (it.ended, it.underworks.fuller_ending_seen)
        });
        let later = [
            (fully, &self.sprite_after_fuller_ending),
            (ended, &self.sprite_after_ending),
        ];
        let later = later
            .into_iter()
            .find(|(is_due, name)| *is_due && !name.is_empty());
        let figure = match later {
            Some((_, name)) => Figure::new(&name.to_string()),
            None => Figure::new(&self.sprite.to_string()).replaced_by(&self.texture),
        };
        list.put(figure.frame(variant).playing(now.clock), now.at);
    }
}

/// A patch of light with no picture. Outdoors it shows only at night.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Light {
    /// How far it reaches.
    #[export(range = (16.0, 128.0, 1.0, suffix = "px"))]
    #[init(val = 64.0)]
    radius: f32,
    /// Its colour. The alpha is its strength.
    #[export]
    #[init(val = Color::from_rgba(1.0, 0.85, 0.6, 0.8))]
    colour: Color,
    /// A picture of your own, centred on the light.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Light);

#[godot_dyn]
impl Piece for Light {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        list.glow(now.at, self.radius, self.colour);
        if self.texture.is_some() {
            let lamp = Figure::own(&self.texture);
            list.put(lamp, now.at.offset(0, lamp.size().y / 2));
        } else if now.game.is_none() {
            let bulb = Figure::new("lantern").glowing(false);
            list.put(bulb.tinted(self.colour.with_alpha(1.0)), now.at);
        }
    }

    fn pace(&self) -> Pace {
        Pace::Calm(self.radius as i32)
    }
}
