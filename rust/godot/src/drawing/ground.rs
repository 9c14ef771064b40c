//! Paints a level's solid pixels, and the wall behind them.

use bailiwick_art::Area;
use bailiwick_art::ground::{self, GroundStyle};
use bailiwick_core::geometry::{Point, Rect, Solids};
use godot::classes::Polygon2D;
use godot::prelude::*;

use super::cutout::{cutout, outline};
use super::textures::wall_texture;
use super::{texture, vector};

/// Ground is cut into strips so that those off the screen cost nothing.
const STRIP_WIDTH: i32 = 256;
/// Grass and moss stand this far proud of the solid pixels.
const FRINGE: i32 = 4;

/// One picture of the ground in an area.
pub fn paint_patch(solids: &Solids, area: Rect, style: GroundStyle, seed: u32) -> Gd<Polygon2D> {
    let bounds = solids.bounds();
    let runs = |x: i32| solids.runs(x.clamp(bounds.left, bounds.right - 1)).to_vec();
    let (width, height) = (
        (area.right - area.left).max(1),
        (area.bottom - area.top).max(1),
    );
    let frame = Area {
        x: area.left,
        y: area.top,
        width: width as u32,
        height: height as u32,
    };
    let picture = ground::paint(frame, &runs, style, seed);
    let painted = outline(
        Rect::at(Point::default(), width, height),
        |mut columns, y| columns.any(|x| picture.has(x, y)),
    );
    let mut patch = cutout(&texture(&picture), painted);
    patch.set_position(vector(Point::new(area.left, area.top)));
    patch
}

/// Adds pictures of the ground in an area to a parent.
pub fn paint_ground(parent: &mut Node, solids: &Solids, area: Rect, style: GroundStyle, seed: u32) {
    for left in (area.left..area.right).step_by(STRIP_WIDTH as usize) {
        let right = (left + STRIP_WIDTH).min(area.right);
        let highest = (left..right)
            .filter_map(|x| solids.runs(x).first())
            .map(|run| run.0)
            .min()
            .unwrap_or(area.top);
        parent.add_child(&paint_patch(
            solids,
            Rect {
                left,
                right,
                top: (highest - FRINGE).max(area.top),
                ..area
            },
            style,
            seed,
        ));
    }
}

/// The far wall in an area, wherever the ground does not hide it.
pub fn back_wall(solids: &Solids, area: Rect, style: GroundStyle) -> Gd<Polygon2D> {
    let is_air = |x, y| !(solids.runs(x).iter()).any(|&(top, bottom)| (top..bottom).contains(&y));
    let open = outline(area, |mut columns, y| columns.any(|x| is_air(x, y)));
    cutout(&wall_texture(style), open)
}
