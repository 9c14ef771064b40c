//! Repeating backdrops, cut to their skyline. Without a GPU a clear pixel costs as much as a painted one.

use bailiwick_art::Picture;
use bailiwick_core::layout::Point;
use godot::classes::Polygon2D;
use godot::classes::canvas_item::TextureRepeat;
use godot::prelude::*;

use super::{texture, vector};

/// The width of each step of the outline.
const STEP: i32 = 16;

/// How many rows at the bottom of a picture hide all that is behind them.
pub fn opaque_rows(picture: &Picture) -> i32 {
    let rows = picture.rgba.chunks_exact(picture.width as usize * 4).rev();
    rows.take_while(|row| row.chunks_exact(4).all(|pixel| pixel[3] == u8::MAX))
        .count() as i32
}

/// A picture repeated across a width, as far down as a row.
pub fn panorama(picture: &Picture, width: i32, bottom: i32) -> Gd<Polygon2D> {
    let period = picture.size().0;
    let painted = |left: i32| {
        let mut rows = (0..bottom).filter(|&y| (left..left + STEP).any(|x| picture.has(x, y)));
        rows.next()
            .map(|first| (first, rows.next_back().unwrap_or(first) + 1))
    };
    let steps: Vec<Option<(i32, i32)>> = (0..period).step_by(STEP as usize).map(painted).collect();
    let (mut corners, mut quads) = (PackedVector2Array::new(), VarArray::new());
    for (left, rows) in (0..width).step_by(STEP as usize).zip(steps.iter().cycle()) {
        if let &Some((top, bottom)) = rows {
            let first = corners.len() as i32;
            quads.push(
                &(first..first + 4)
                    .collect::<PackedInt32Array>()
                    .to_variant(),
            );
            let outline = [
                (left, top),
                (left + STEP, top),
                (left + STEP, bottom),
                (left, bottom),
            ];
            corners.extend(outline.map(|(x, y)| vector(Point::new(x, y))));
        }
    }
    let mut polygon = Polygon2D::new_alloc();
    polygon.set_texture(&texture(picture));
    polygon.set_texture_repeat(TextureRepeat::ENABLED);
    polygon.set_polygon(&corners);
    polygon.set_polygons(&quads);
    polygon
}
