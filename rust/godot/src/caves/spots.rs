//! What there is to take, read and leave by in a cave. Each stands on its position.

use bailiwick_core::geometry::Point;
use godot::classes::Texture2D;
use godot::prelude::*;

use crate::drawing::{DrawList, Figure};
use crate::world::{Now, Piece, piece_node};

const EMPTY_TINT: Color = Color::from_rgb(0.6, 0.6, 0.68);
/// How far up the wall lore hangs.
const EYE_LEVEL: i32 = 12;

/// A pulsing glow and a glint, over something that the player has yet to use.
fn beckon(now: &Now<'_>, at: Point, tint: Color, list: &mut DrawList) {
    list.glow(at, 40.0 + (now.clock * 3.0).sin() * 6.0, tint);
    list.put(Figure::new("sparkle").playing(now.clock), at.offset(6, -8));
}

/// Treasure that can be taken once. It looks empty afterwards.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct LootNode {
    /// Its id among this cave's `loot` in `assets/caves.json`.
    #[export]
    loot_id: GString,
    /// The name of its sprite, whose second frame is the empty one.
    #[export]
    #[init(val = "loot/chest".into())]
    sprite: GString,
    /// Whether it is shown as taken.
    #[var(no_set)]
    collected: bool,
    /// A picture of your own, in place of its sprite. It is dimmed once taken.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(LootNode);

#[godot_dyn]
impl Piece for LootNode {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let cave = now
            .game
            .and_then(|game| Some(game.caves().state(game.caves().current()?)));
        self.collected =
            cave.is_some_and(|cave| cave.loot_collected.contains(&self.loot_id.to_string()));
        let figure = Figure::new(&self.sprite.to_string()).replaced_by(&self.texture);
        if self.collected {
            return list.put(figure.frame(1).tinted(EMPTY_TINT).glowing(false), now.at);
        }
        list.put(figure, now.at);
        beckon(
            now,
            now.at.offset(0, -8),
            Color::from_rgba(1.0, 0.85, 0.45, 0.9),
            list,
        );
    }
}

/// Something to read. It goes into the journal.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct LoreWall {
    /// Its id among this cave's `lore` in `assets/caves.json`.
    #[export]
    lore_id: GString,
    /// The name of its sprite.
    #[export]
    #[init(val = "lore/document".into())]
    sprite: GString,
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(LoreWall);

#[godot_dyn]
impl Piece for LoreWall {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let figure = Figure::new(&self.sprite.to_string())
            .replaced_by(&self.texture)
            .playing(now.clock);
        list.put(figure, now.at.offset(0, -EYE_LEVEL));
        let cave = now
            .game
            .and_then(|game| Some(game.caves().state(game.caves().current()?)));
        if !cave.is_some_and(|cave| cave.lore_read.contains(&self.lore_id.to_string())) {
            beckon(
                now,
                now.at.offset(0, -EYE_LEVEL - figure.size().y / 2),
                Color::from_rgba(0.55, 0.95, 1.0, 0.8),
                list,
            );
        }
    }
}

/// The way back to the surface.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct CaveExit {
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(CaveExit);

#[godot_dyn]
impl Piece for CaveExit {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        list.put(
            Figure::new("exit")
                .replaced_by(&self.texture)
                .playing(now.clock),
            now.at,
        );
    }
}

/// The way down to the Underworks.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Stair {
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Stair);

#[godot_dyn]
impl Piece for Stair {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        list.put(
            Figure::new("stair")
                .replaced_by(&self.texture)
                .playing(now.clock),
            now.at,
        );
    }
}
