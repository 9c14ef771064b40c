//! Paints a level's solid pixels into sprites.

use bailiwick_art::ground::{self, GroundStyle};
use bailiwick_art::{Area, Picture};
use bailiwick_core::layout::{Point, Rect, Solids};
use godot::classes::Sprite2D;
use godot::classes::canvas_item::TextureRepeat;
use godot::prelude::*;

use super::{rect2, texture, vector};

/// Ground is cut into strips so that those off the screen, and the sky above each, cost nothing.
const STRIP_WIDTH: i32 = 256;
/// Grass and moss stand this far proud of the solid pixels.
const FRINGE: i32 = 4;

fn sprite_at(picture: &Picture, area: Rect) -> Gd<Sprite2D> {
    let mut sprite = Sprite2D::new_alloc();
    sprite.set_texture(&texture(picture));
    sprite.set_centered(false);
    sprite.set_position(vector(Point::new(area.left, area.top)));
    sprite
}

/// One sprite of the ground in an area.
pub fn paint_patch(solids: &Solids, area: Rect, style: GroundStyle, seed: u32) -> Gd<Sprite2D> {
    let bounds = solids.bounds();
    let runs = |x: i32| solids.runs(x.clamp(bounds.left, bounds.right - 1)).to_vec();
    let (width, height) = (
        (area.right - area.left).max(1) as u32,
        (area.bottom - area.top).max(1) as u32,
    );
    sprite_at(
        &ground::paint(
            Area {
                x: area.left,
                y: area.top,
                width,
                height,
            },
            &runs,
            style,
            seed,
        ),
        area,
    )
}

/// Adds sprites of the ground in an area to a parent.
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

/// A sprite that repeats a tile over an area.
pub fn tiled(tile: &Picture, area: Rect) -> Gd<Sprite2D> {
    let mut sprite = sprite_at(tile, area);
    sprite.set_texture_repeat(TextureRepeat::ENABLED);
    sprite.set_region_enabled(true);
    sprite.set_region_rect(rect2(area));
    sprite
}
