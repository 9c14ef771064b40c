//! Picks up and moves a piece by its picture. Godot alone would find it only by its origin.

use bailiwick_core::geometry::{Point, Rect};
use godot::classes::{EditorInterface, Input, InputEvent, InputEventMouse, InputEventMouseButton};
use godot::global::{Key, MouseButton, MouseButtonMask};
use godot::prelude::*;

use super::{edited_level, pieces, pointed_at};
use crate::drawing::{point, vector};
use crate::editor::commit;
use crate::world::preview_list;

/// These cover whole screens, and would be in the way of every click.
const BACKDROPS: [&str; 3] = ["SkyBackdrop", "CaveTerrain", "Rock"];
/// While one of these is selected, a click is for Godot's own tools to shape it.
const SHAPED: [&str; 6] = [
    "Polygon2D",
    "Path2D",
    "CollisionShape2D",
    "CollisionPolygon2D",
    "TileMapLayer",
    "Line2D",
];
/// A click that wanders no further than this moves nothing.
const SLACK: i32 = 1;

pub fn selected() -> Vec<Gd<Node>> {
    let selection = EditorInterface::singleton().get_selection();
    selection.map_or_else(Vec::new, |selection| {
        selection.get_selected_nodes().iter_shared().collect()
    })
}

/// The node that a level can move to move a piece: itself, or the instance that it is part of.
fn placed_in(level: &Gd<Node>, piece: Gd<Node2D>) -> Option<Gd<Node2D>> {
    let mut owners = std::iter::successors(Some(piece.upcast::<Node>()), |node| node.get_owner());
    owners
        .find(|node| node.get_owner().as_ref() == Some(level))?
        .try_cast()
        .ok()
}

/// A piece under the held mouse button.
pub struct Carried {
    piece: Gd<Node2D>,
    grabbed_at: Point,
    origin: Vector2,
}

impl Carried {
    /// The smallest piece under a plain left click. Other clicks, and groups, are left to Godot.
    pub fn pick_up(event: Gd<InputEvent>) -> Option<Self> {
        let click = event.try_cast::<InputEventMouseButton>().ok()?;
        let is_plain = click.is_pressed()
            && click.get_button_index() == MouseButton::LEFT
            && click.get_modifiers_mask().ord() == 0
            && !Input::singleton().is_key_pressed(Key::SPACE);
        let selected = selected();
        let is_shaped = |node: &Gd<Node>| SHAPED.iter().any(|class| node.is_class(*class));
        let is_busy = selected.len() > 1 || selected.iter().any(is_shaped);
        let level = edited_level().filter(|_| is_plain && !is_busy)?;
        let grabbed_at = pointed_at(&click);
        let size = |area: &Rect| (area.right - area.left) * (area.bottom - area.top);
        let (piece, _) = (pieces(&level).into_iter())
            .filter(|piece| piece.get_owner().is_some() && piece.is_visible_in_tree())
            .filter(|piece| !BACKDROPS.iter().any(|class| piece.is_class(*class)))
            .filter_map(|mut piece| {
                let node = piece.clone().into_gd();
                let area = preview_list(&mut *piece.dyn_bind_mut(), &node).bounds()?;
                let drawn_at = node.get_global_position() + node.to_local(vector(grabbed_at));
                let is_hit = area.contains(point(drawn_at));
                Some((placed_in(&level, node).filter(|_| is_hit)?, area))
            })
            .filter(|(piece, _)| !piece.has_meta("_edit_lock_"))
            // A copy lies exactly on its original, and is the one that is selected.
            .min_by_key(|(piece, area)| {
                (size(area), !selected.contains(&piece.clone().upcast()))
            })?;
        Some(Self {
            origin: piece.get_position(),
            piece,
            grabbed_at,
        })
    }

    pub fn select(&self) {
        let mut editor = EditorInterface::singleton();
        if let Some(mut selection) = editor.get_selection() {
            selection.clear();
            selection.add_node(&self.piece);
        }
        editor.edit_node(&self.piece);
    }

    /// Moves with the mouse, and gives `None` once it has been put down.
    pub fn follow(mut self, event: &Gd<InputEvent>) -> Option<Self> {
        let Ok(mouse) = event.clone().try_cast::<InputEventMouse>() else {
            return Some(self);
        };
        let at = pointed_at(&mouse);
        if !at.is_near(self.grabbed_at, SLACK, SLACK) || self.piece.get_position() != self.origin {
            // Its position is counted in its parent, which may be flipped.
            self.piece.set_position(self.origin);
            self.piece
                .global_translate(vector(at) - vector(self.grabbed_at));
            self.piece.queue_redraw();
        }
        if mouse.get_button_mask().is_set(MouseButtonMask::LEFT) {
            return Some(self);
        }
        let position = self.piece.get_position().to_variant();
        self.piece.set_position(self.origin);
        commit(&self.piece, "Move piece", &[("position", position)]);
        None
    }
}
