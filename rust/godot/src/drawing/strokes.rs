//! Lines and frames, out of boxes.

use bailiwick_core::geometry::{Point, Rect};
use godot::builtin::Color;

use super::DrawList;

/// Each pixel of a straight line.
pub fn along(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let steps = across.abs().max(down.abs()).max(1);
    (0..=steps).map(move |step| from.offset(across * step / steps, down * step / steps))
}

impl DrawList {
    pub fn line(&mut self, from: Point, to: Point, size: i32, tint: Color) {
        if from.x != to.x && from.y != to.y {
            return along(from, to).for_each(|at| self.dot(at, size, tint));
        }
        let corner = Point::new(from.x.min(to.x), from.y.min(to.y));
        let (width, height) = ((to.x - from.x).abs(), (to.y - from.y).abs());
        self.fill(Rect::at(corner, width + size, height + size), tint);
    }

    pub fn dashes(&mut self, from: Point, to: Point, tint: Color) {
        for start in along(from, to).step_by(8) {
            let end = along(start, to).nth(3).unwrap_or(to);
            self.line(start, end, 1, tint);
        }
    }

    /// A line of some thickness just inside an area.
    pub fn frame(&mut self, area: Rect, size: i32, tint: Color) {
        let (inner, width) = (area.grown(-size), area.right - area.left);
        for top in [area.top, inner.bottom] {
            self.fill(Rect::at(Point::new(area.left, top), width, size), tint);
        }
        for left in [area.left, inner.right] {
            let corner = Point::new(left, inner.top);
            self.fill(Rect::at(corner, size, inner.bottom - inner.top), tint);
        }
    }
}
