//! Pictures cut to their outline. Without a GPU a clear or hidden pixel costs as much as one that shows.

use std::ops::Range;

use bailiwick_core::geometry::{Point, Rect};
use godot::classes::canvas_item::TextureRepeat;
use godot::classes::{Polygon2D, Texture2D};
use godot::prelude::*;

use super::{cutout_material, vector};

/// The width of each step of an outline.
const STEP: i32 = 32;
/// A gap of fewer rows than this is cheaper to draw than to go round.
const SMALLEST_GAP: i32 = 12;

/// The parts of an area that hold the rows which `shows` accepts, in strips of columns.
pub fn outline(area: Rect, shows: impl Fn(Range<i32>, i32) -> bool) -> Vec<Rect> {
    let mut parts: Vec<Rect> = Vec::new();
    for left in (area.left..area.right).step_by(STEP as usize) {
        let right = (left + STEP).min(area.right);
        for y in (area.top..area.bottom).filter(|&y| shows(left..right, y)) {
            match parts.last_mut() {
                Some(last) if last.left == left && y - last.bottom < SMALLEST_GAP => {
                    last.bottom = y + 1
                }
                _ => parts.push(Rect::at(Point::new(left, y), right - left, 1)),
            }
        }
    }
    // Neighbours of one height are joined, because each triangle has a cost too.
    parts.sort_by_key(|part| (part.top, part.bottom, part.left));
    parts.dedup_by(|next, run| {
        let joins = (run.top, run.bottom, run.right) == (next.top, next.bottom, next.left);
        run.right = if joins { next.right } else { run.right };
        joins
    });
    parts
}

/// Those parts of a texture, which repeats, in one draw call.
pub fn cutout(texture: &Gd<Texture2D>, parts: impl IntoIterator<Item = Rect>) -> Gd<Polygon2D> {
    let (mut corners, mut quads) = (PackedVector2Array::new(), VarArray::new());
    for part in parts {
        let first = corners.len() as i32;
        quads.push(&PackedInt32Array::from_iter(first..first + 4).to_variant());
        let Rect {
            left,
            right,
            top,
            bottom,
        } = part;
        let around = [(left, top), (right, top), (right, bottom), (left, bottom)];
        corners.extend(around.map(|(x, y)| vector(Point::new(x, y))));
    }
    let mut polygon = Polygon2D::new_alloc();
    polygon.set_material(&cutout_material());
    polygon.set_texture(texture);
    polygon.set_texture_repeat(TextureRepeat::ENABLED);
    polygon.set_polygon(&corners);
    polygon.set_polygons(&quads);
    polygon
}
