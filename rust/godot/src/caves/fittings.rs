//! Floats to ride, rings to swing from, and lamps to wash up at.

use bailiwick_art::palette::{AMBER, BARK, CLAY, CREAM, FOAM};
use bailiwick_core::content::Move;
use bailiwick_core::content::level::cavern::{DRAUGHT, FLOAT_SIZE};
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Texture2D;
use godot::prelude::*;

use super::played::{Entry, Track, WORK_LIGHT, is_in_a_cave, roof_over, unflip};
use crate::drawing::{DrawList, Figure, colour};
use crate::world::{Now, Pace, Piece, approach, piece_node, tile_starts};

/// A ring hangs on a chain from a roof no farther off than this, and else is bolted to the wall.
const LONGEST_CHAIN: i32 = 140;
const LAMP_REACH: f32 = 230.0;
const LAMP_LIGHT: Color = Color::from_rgba(1.0, 0.88, 0.68, 0.88);
const KINDLE_SECONDS: f32 = 0.5;

/// A crate or a raft, which rides on the water under it. Its position is the middle of its underside.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Float {
    /// How wide it is.
    #[export(range = (16.0, 320.0, 1.0, suffix = "px"))]
    #[init(val = FLOAT_SIZE.x)]
    width: i32,
    /// How tall it is. Its top can be stood on.
    #[export(range = (8.0, 160.0, 1.0, suffix = "px"))]
    #[init(val = FLOAT_SIZE.y)]
    height: i32,
    /// A picture of your own, repeated over it in place of the crates.
    #[export]
    texture: Option<Gd<Texture2D>>,
    entry: Entry,
    track: Track,
    base: Base<Node2D>,
}

piece_node!(Float);

#[godot_dyn]
impl Piece for Float {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let played = (self.entry).find(now.game, &self.base(), |it| &it.floats, |it| &it.node);
        let state = played.map(|(game, index, _)| game.visit().state().floats[index]);
        let at = state.map_or(now.at, |it| self.track.follow(it.at));
        if !now.view.grown(self.width + self.height + 40).contains(at) {
            return;
        }
        let hull = Rect::standing_on(at, self.width, self.height);
        let part = Figure::new("crate").replaced_by(&self.texture);
        let size = part.size();
        for y in tile_starts(self.height, size.y) {
            for x in tile_starts(self.width, size.x) {
                let corner = Point::new(hull.left + x, hull.top + y);
                list.tile(
                    part,
                    Rect::at(corner, size.x.min(self.width), size.y.min(self.height)),
                );
            }
        }
        list.glow(
            hull.middle(),
            26.0 + self.width.max(self.height) as f32 * 0.6,
            WORK_LIGHT,
        );
        if let Some(state) = state.filter(|it| it.bound_for != it.at.x) {
            let stern = if state.bound_for < state.at.x {
                hull.right + 4
            } else {
                hull.left - 4
            };
            list.foam(Point::new(stern, at.y - DRAUGHT), 8, now.clock);
        }
        unflip(&self.base(), now, list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

/// What the boat hook swings from. Its position is its middle.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Ring {
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Ring);

#[godot_dyn]
impl Piece for Ring {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let roof = now.game.and_then(|game| roof_over(game, now.at));
        let top = (roof.filter(|roof| now.at.y - roof < LONGEST_CHAIN)).unwrap_or_else(|| {
            if !is_in_a_cave(&self.base()) {
                draw_gibbet(now, now.at.offset(0, -21), list);
            }
            list.put(Figure::new("pulley"), now.at.offset(0, -19));
            now.at.y - 17
        });
        let chain = Rect::at(Point::new(now.at.x - 1, top), 3, now.at.y - 4 - top);
        list.tile(Figure::new("chain"), chain);
        list.put(Figure::new("ring").replaced_by(&self.texture), now.at);
        list.glow(now.at, 38.0, colour(FOAM).with_alpha(0.7));
        let has_hook = (now.game).is_some_and(|game| game.surroundings().moves.has(Move::Hook));
        if has_hook && now.at.is_near(now.feet, 130, 130) {
            list.put(
                Figure::new("sparkle").playing(now.clock),
                now.at.offset(5, -4),
            );
        }
    }

    fn pace(&self) -> Pace {
        Pace::Calm(LONGEST_CHAIN)
    }
}

/// Outdoors there is no wall, so an arm on a post holds a ring up.
fn draw_gibbet(now: &Now<'_>, tip: Point, list: &mut DrawList) {
    let head = tip.offset(-24, 0);
    let ground = now.ground_at(head.x).unwrap_or(now.at.y);
    for (size, tint) in [(3, BARK), (1, CLAY)] {
        list.line(head, Point::new(head.x, ground), size, colour(tint));
        list.line(head, tip, size, colour(tint));
        list.line(head.offset(0, 13), head.offset(13, 0), size, colour(tint));
    }
}

/// Lit in passing. It relights the lantern, and the player washes up at the last one that they lit.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Lamp {
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    flame: Option<f32>,
    base: Base<Node2D>,
}

piece_node!(Lamp);

#[godot_api]
impl Lamp {
    /// The player has lit it, or has relit the lantern at it.
    #[signal]
    pub fn lit();
}

#[godot_dyn]
impl Piece for Lamp {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let is_lit = now.game.is_none_or(|game| {
            let index = game
                .layout()
                .cavern
                .lamps
                .iter()
                .position(|&it| it == now.at);
            index.is_some_and(|it| game.visit().state().lit >> it & 1 == 1)
        });
        let flame = approach(
            &mut self.flame,
            f32::from(is_lit),
            now.delta / KINDLE_SECONDS,
        );
        let figure = Figure::new(if is_lit { "cave_lamp_lit" } else { "cave_lamp" });
        list.put(figure.replaced_by(&self.texture).playing(now.clock), now.at);
        let wick = now.at.offset(0, -20);
        if is_lit {
            list.glow(wick, LAMP_REACH * flame.sqrt(), LAMP_LIGHT);
        } else {
            // An ember, to be seen from across a room.
            list.dot(wick, 1, colour(AMBER));
            list.glow(wick, 36.0, colour(CREAM).with_alpha(0.6));
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(LAMP_REACH as i32)
    }
}
