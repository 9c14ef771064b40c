//! Draws the open map from above.

use bailiwick_core::geometry::grid::{Pose, Tile};
use bailiwick_core::underworks::area::editing::Workshop;
use godot::classes::Control;
use godot::prelude::*;

use super::tools::{badge, tint};

const LARGEST_TILE: f32 = 56.0;
const SPAWN: Color = Color::from_rgb(0.2, 0.85, 0.35);
const EYE: Color = Color::from_rgba(1.0, 0.95, 0.4, 0.5);
const EVENT: Color = Color::from_rgb(0.75, 0.35, 0.95);

/// Where a grid lies in a control.
pub struct Sheet {
    corner: Vector2,
    side: f32,
    size: Vector2,
}

impl Sheet {
    pub fn new(canvas: &Control, rows: &[Vec<char>]) -> Self {
        let size = Vector2::new(
            rows.first().map_or(1, Vec::len).max(1) as f32,
            rows.len().max(1) as f32,
        );
        let room = canvas.get_size() / size;
        let side = room.x.min(room.y).floor().clamp(1.0, LARGEST_TILE);
        let corner = ((canvas.get_size() - size * side) / 2.0).floor();
        Self { corner, side, size }
    }

    pub fn tile_at(&self, position: Vector2) -> Option<Tile> {
        let at = ((position - self.corner) / self.side).floor();
        let is_inside = Rect2::new(Vector2::ZERO, self.size).contains_point(at);
        is_inside.then_some(Tile::new(at.x as i32, at.y as i32))
    }

    fn area(&self, tile: Tile, (width, height): (i32, i32)) -> Rect2 {
        let scaled = |x: i32, y: i32| Vector2::new(x as f32, y as f32) * self.side;
        Rect2::new(self.corner + scaled(tile.x, tile.y), scaled(width, height))
    }

    /// A triangle on a pose's tile, from corners given as (ahead, to the right) in tiles.
    fn pointer(&self, pose: Pose, corners: [(f32, f32); 3]) -> PackedVector2Array {
        let (x, y) = pose.facing.offset();
        let ahead = Vector2::new(x as f32, y as f32) * self.side;
        let middle = self.area(pose.tile, (1, 1)).center();
        corners
            .map(|(far, aside)| middle + ahead * far + ahead.orthogonal() * aside)
            .into()
    }
}

/// Call it while the canvas is being drawn.
pub fn draw(canvas: &mut Control, workshop: &Workshop, eye: Pose) {
    let rows = workshop.rows();
    let (sheet, tileset) = (Sheet::new(canvas, &rows), workshop.tileset());
    for (row, y) in rows.iter().zip(0..) {
        for (symbol, x) in row.iter().zip(0..) {
            let terrain = tileset.and_then(|tileset| tileset.tiles.get(symbol));
            let colour = terrain.map_or(Color::MAGENTA, |terrain| tint(terrain.look));
            canvas.draw_rect(sheet.area(Tile::new(x, y), (1, 1)).grow(-0.5), colour);
            if let Some(way) = terrain.and_then(|it| it.look.current()) {
                let corners = [(0.25, 0.0), (-0.2, -0.2), (-0.2, 0.2)];
                let arrow = sheet.pointer(Pose::new(Tile::new(x, y), way), corners);
                canvas.draw_colored_polygon(&arrow, Color::WHITE.with_alpha(0.7));
            }
        }
    }
    let selection = workshop.selection();
    for mark in workshop.marks().into_iter().rev() {
        let area = sheet.area(mark.tile, mark.size);
        if mark.kind == "event" {
            canvas.draw_rect(area, EVENT.with_alpha(0.25));
            canvas
                .draw_rect_ex(area.grow(-1.0), EVENT)
                .filled(false)
                .width(2.0)
                .done();
        } else if let Some(badge) = badge(mark.kind) {
            canvas.draw_circle(
                area.center(),
                sheet.side * 0.42,
                Color::BLACK.with_alpha(0.8),
            );
            canvas.draw_texture_rect(&badge, area.grow(-sheet.side * 0.22), false);
        }
        if selection.as_ref() == Some(&mark) {
            canvas
                .draw_rect_ex(area, Color::ORANGE)
                .filled(false)
                .width(3.0)
                .done();
        }
    }
    canvas.draw_colored_polygon(
        &sheet.pointer(eye, [(0.0, 0.0), (1.2, -0.8), (1.2, 0.8)]),
        EYE,
    );
    let spawn = sheet.pointer(workshop.spawn(), [(0.35, 0.0), (-0.3, -0.3), (-0.3, 0.3)]);
    canvas.draw_colored_polygon(&spawn, SPAWN);
}
