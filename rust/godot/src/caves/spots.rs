//! What there is to take, read and leave by in a cave. Each stands on its position.

use bailiwick_core::geometry::Point;
use godot::classes::Texture2D;
use godot::prelude::*;

use super::signals::saved_id;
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
    /// Its id in saves, or among this cave's `loot` in `assets/caves.json`. Without one its path
    /// serves, and renaming it makes it new.
    #[export]
    pub(super) loot_id: GString,
    /// What the player is told that they have found.
    #[export]
    title: GString,
    /// A line about it.
    #[export(multiline)]
    text: GString,
    /// Money that it gives. Set just one of this, `tool_levels` and `ware`.
    #[export(range = (0.0, 10000.0, 1.0, or_greater))]
    dollars: i64,
    /// Levels that it gives to the tool in hand.
    #[export(range = (0.0, 20.0, 1.0))]
    tool_levels: i32,
    /// The id of a ware, of which it gives one level.
    #[export]
    ware: GString,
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

#[godot_api]
impl LootNode {
    /// The player has taken it.
    #[signal]
    pub fn taken();
}

#[godot_dyn]
impl Piece for LootNode {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let cave = now
            .game
            .and_then(|game| Some(game.caves().state(game.caves().current()?)));
        self.collected = cave.is_some_and(|cave| {
            cave.loot_collected
                .contains(&saved_id(&self.base(), &self.loot_id))
        });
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
    /// Its id in saves, or among this cave's `lore` in `assets/caves.json`. Without one its path serves.
    #[export]
    pub(super) lore_id: GString,
    /// Its heading.
    #[export]
    title: GString,
    /// What it says.
    #[export(multiline)]
    text: GString,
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

#[godot_api]
impl LoreWall {
    /// The player has begun to read it.
    #[signal]
    pub fn read();
}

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
        if !cave.is_some_and(|cave| {
            cave.lore_read
                .contains(&saved_id(&self.base(), &self.lore_id))
        }) {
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
