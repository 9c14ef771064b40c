//! Repeating backdrops, cut to their skyline.

use bailiwick_art::Picture;
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Polygon2D;
use godot::prelude::*;

use super::cutout::{cutout, outline};
use super::texture;

/// How many rows at the bottom of a picture hide all that is behind them.
pub fn opaque_rows(picture: &Picture) -> i32 {
    let rows = picture.rgba.chunks_exact(picture.width as usize * 4).rev();
    rows.take_while(|row| row.chunks_exact(4).all(|pixel| pixel[3] == u8::MAX))
        .count() as i32
}

/// A picture repeated across a width, as far down as a row.
pub fn panorama(picture: &Picture, width: i32, bottom: i32) -> Gd<Polygon2D> {
    let period = picture.size().0;
    let once = outline(
        Rect::at(Point::default(), period, bottom),
        |mut columns, y| columns.any(|x| picture.has(x, y)),
    );
    let repeats = (0..width).step_by(period as usize).flat_map(|shift| {
        once.iter().map(move |part| Rect {
            left: part.left + shift,
            right: part.right + shift,
            ..*part
        })
    });
    cutout(&texture(picture), repeats)
}
