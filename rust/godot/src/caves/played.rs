//! What nodes need in order to draw a part of the core's `Cavern`, which is in level coordinates.

use std::cell::OnceCell;

use bailiwick_core::content::level::Cavern;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Engine;
use godot::prelude::*;

use crate::drawing::{Between, DrawList, point, vector};
use crate::world::{Now, path_in_level, root_of_level};

/// The colour of what only the editor shows.
pub(super) const GUIDE: Color = Color::from_rgba(1.0, 0.85, 0.45, 0.8);

/// What shows a mechanism in the dark.
pub(super) const WORK_LIGHT: Color = Color::from_rgba(1.0, 0.88, 0.65, 0.7);

/// Finds a node's entry in one of a cavern's lists.
#[derive(Default)]
pub(super) struct Entry(OnceCell<String>);

impl Entry {
    pub fn find<'a, T>(
        &self,
        game: Option<&'a Game>,
        node: &Node,
        list: fn(&Cavern) -> &[T],
        path_of: fn(&T) -> &str,
    ) -> Option<(&'a Game, usize, &'a T)> {
        let (game, mut all) = (game?, list(&game?.layout().cavern).iter().enumerate());
        let path = self.0.get_or_init(|| path_in_level(node));
        let (index, entry) = all.find(|(_, it)| path_of(it) == path)?;
        Some((game, index, entry))
    }
}

/// Shows something that the rules move between its last two ticks, as its rider is.
#[derive(Default)]
pub(super) struct Track {
    tick: u64,
    places: Between<Vector2>,
}

impl Track {
    pub fn follow(&mut self, at: Point) -> Point {
        let tick = Engine::singleton().get_physics_frames();
        if std::mem::replace(&mut self.tick, tick) != tick {
            self.places.record(vector(at));
        }
        self.places.shown().map_or(at, point)
    }
}

pub fn is_in_a_cave(node: &Node) -> bool {
    root_of_level(node).is_some_and(|level| level.has_node("CaveTerrain"))
}

/// -1 for a flipped node, and else 1.
pub(super) fn facing(node: &Node2D) -> i32 {
    if node.get_global_transform().a.x < 0.0 {
        -1
    } else {
        1
    }
}

/// Where an offset in a node's properties leads.
pub(super) fn reach(node: &Node2D, from: Point, offset: Vector2) -> Point {
    from.offset(point(offset).x * facing(node), point(offset).y)
}

/// The area of a node that has a `size`.
pub(super) fn area_of(node: &Node2D, corner: Point, size: Vector2) -> Rect {
    Rect::around(&[corner, reach(node, corner, size)])
}

/// Call it last, to undo in advance what a flipped node would do to a list in level coordinates.
pub(super) fn unflip(node: &Node2D, now: &Now<'_>, list: &mut DrawList) {
    if facing(node) < 0 {
        list.mirror(now.at.x);
    }
}

/// The row of the rock over a point in the air.
pub(super) fn roof_over(game: &Game, at: Point) -> Option<i32> {
    let ends = game.layout().solids.runs(at.x).iter().map(|run| run.1);
    ends.filter(|&bottom| bottom <= at.y).max()
}
