//! Pieces that no rule reads.

use bailiwick_core::content::level::pieces::DECORATION_SPRITE;
use bailiwick_core::game::Game;
use godot::classes::{RenderingServer, Texture2D};
use godot::prelude::*;

use super::{Now, Pace, Piece, piece_node};
use crate::drawing::{DrawList, Figure, point, vector};

/// The `z_index` of the sprites whose names begin so. The last is in front of the rock.
const DEPTHS: [(&str, i32); 3] = [("decor/far_", -2), ("decor/view_", -1), ("decor/near_", 7)];
/// How much faster than the rock the foreground passes.
const PARALLAX: f32 = 0.15;
/// How far the largest of those reaches, with its light.
const BACKDROP_REACH: i32 = 320;

/// A picture with no effect on play. It gives light if its sprite does. The sprites `decor/far_*` and
/// `decor/view_*` go behind the pieces, and `decor/near_*` in front of the rock.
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
        let (depth, own) = (self.depth(), self.base().get_z_index());
        // Set on the server, it is not saved with the scene. A designer's own z_index wins.
        let z_index = depth.filter(|_| own == 0).unwrap_or(own);
        if depth.is_some() || now.game.is_none() {
            RenderingServer::singleton()
                .canvas_item_set_z_index(self.base().get_canvas_item(), z_index);
        }
        let mut at = now.at;
        if depth > Some(0) && now.game.is_some() && !crate::settings::current().reduced_motion {
            let shift = Vector2::RIGHT * (at.x - now.view.middle().x) as f32 * PARALLAX;
            let local = self
                .base()
                .get_global_transform()
                .affine_inverse()
                .basis_xform(shift);
            at = point(vector(at) + local);
        }
        list.put(figure.frame(variant).playing(now.clock), at);
    }

    fn pace(&self) -> Pace {
        match self.depth() {
            Some(1..) => Pace::Lively(BACKDROP_REACH),
            Some(_) => Pace::Calm(BACKDROP_REACH),
            None => Pace::Calm(120),
        }
    }
}

impl Decoration {
    fn depth(&self) -> Option<i32> {
        let name = self.sprite.to_string();
        let depth = DEPTHS.iter().find(|(start, _)| name.starts_with(start));
        depth.map(|&(_, z_index)| z_index)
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
