//! Nodes that are drawn from the state of the game, or as a preview when there is none.

use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::movement;
use bailiwick_core::surface::darkness_at;
use godot::classes::Engine;
use godot::obj::WithBaseField;
use godot::prelude::*;

use crate::drawing::{DrawList, point};
use crate::editor::{preview, preview_ground};

/// Everything that a piece may look at.
#[derive(Clone, Copy)]
pub struct Now<'a> {
    /// The game, unless this is a preview.
    pub game: Option<&'a Game>,
    /// Seconds since the level appeared.
    pub clock: f32,
    /// Seconds since this piece was last drawn.
    pub delta: f32,
    /// Where the piece is.
    pub at: Point,
    /// Where the player's body is in this frame, and where its feet are drawn.
    pub body: Point,
    pub feet: Point,
    /// What the camera sees.
    pub view: Rect,
    /// What the light map multiplies unlit things by.
    pub ambient: Color,
}

impl Now<'_> {
    /// Whether something this wide, centred on `x`, is on the screen.
    pub fn sees(&self, x: i32, margin: i32) -> bool {
        (self.view.left - margin..self.view.right + margin).contains(&x)
    }

    /// The time of day in the game, or on the editor's slider.
    pub fn time_of_day(&self) -> f32 {
        (self.game).map_or_else(|| preview().time_of_day, |game| game.clock().time_of_day())
    }

    /// How dark it is, from 0 to 1.
    pub fn darkness(&self) -> f32 {
        (self.game).map_or_else(|| darkness_at(self.time_of_day()), Game::darkness)
    }

    /// The surface's ground under the piece.
    pub fn grounded(&self) -> Point {
        Point::new(self.at.x, self.ground_at(self.at.x).unwrap_or(self.at.y))
    }

    /// The row of the surface's ground in a column.
    pub fn ground_at(&self, x: i32) -> Option<i32> {
        let played = (self.game).map(|game| game.content().surface.ground.y(x));
        played.or_else(|| preview_ground(x))
    }

    /// Where the player's feet are.
    pub fn player(&self) -> Option<Point> {
        self.game.map(|_| self.feet)
    }
}

/// How often a piece needs drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// A few times a second, while it is within this many pixels of the screen.
    Calm(i32),
    /// Every frame, while it is within this many pixels of the screen.
    Lively(i32),
}

impl Pace {
    /// The reach of a piece that covers the whole level.
    pub const EVERYWHERE: i32 = 100_000;
}

/// Something in a level. Its [`super::Level`] asks it for a draw list and redraws it when that changes.
/// The editor draws it too, so its class must be a `tool`.
pub trait Piece {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList);

    fn pace(&self) -> Pace {
        Pace::Calm(120)
    }
}

/// Draws a piece: as its level last drawn it, or else as a preview.
pub fn draw_piece<T: Piece + WithBaseField + Inherits<Node2D>>(piece: &mut T) {
    let mut node = piece.to_gd().upcast::<Node2D>();
    let origin = node.get_global_position().round();
    let running = (!Engine::singleton().is_editor_hint())
        .then(|| super::level::latest_list(&node))
        .flatten();
    let list = running.unwrap_or_else(|| preview_list(piece, &node).into());
    list.paint(&mut node, origin);
}

/// A piece as it looks with no game.
pub fn preview_list(piece: &mut dyn Piece, node: &Node2D) -> DrawList {
    let mut list = DrawList::default();
    let now = Now {
        game: None,
        clock: 0.0,
        delta: 0.0,
        at: point(node.get_global_position()),
        body: Point::default(),
        feet: Point::default(),
        view: Rect::default().grown(Pace::EVERYWHERE),
        ambient: Color::WHITE,
    };
    piece.draw_into(&now, &mut list);
    list
}

/// Gives a [`Piece`] its drawing, and its fresh previews, dropdowns and warnings in the editor.
macro_rules! piece_node {
    ($class:ident) => {
        #[godot_api]
        impl INode2D for $class {
            fn draw(&mut self) {
                $crate::world::draw_piece(self);
            }

            fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
                self.base_mut().queue_redraw();
                false
            }

            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                $crate::editor::offer_choices(&self.base(), property);
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                $crate::editor::warnings_of(self.base().instance_id())
            }
        }
    };
}
pub(crate) use piece_node;

/// The name of the holder of a node's generated children.
pub const GENERATED: &str = "Generated";

/// Replaces a node's generated children with an empty holder for new ones. They have no owner, so
/// they are never saved with the scene.
pub fn regrow(parent: &mut Node) -> Gd<Node2D> {
    if let Some(old) = parent.get_node_or_null(GENERATED) {
        old.free();
    }
    let mut holder = Node2D::new_alloc();
    holder.set_name(GENERATED);
    parent.add_child(&holder);
    // Children are placed in level coordinates.
    holder.set_global_transform(Transform2D::IDENTITY);
    holder
}

/// Moves a value towards a target by at most `step`. A value that was never set starts at the target.
pub fn approach(value: &mut Option<f32>, target: f32, step: f32) -> f32 {
    *value.insert(value.map_or(target, |value| movement::approach(value, target, step)))
}
