//! The light of portals and landmarks, worked out once for each area.
//!
//! It spreads by steps along the floor, so it turns corners and never passes through a wall.

use bailiwick_art::Rgb;
use bailiwick_art::underworks::Vertex;
use bailiwick_core::content::underworks::area::Area;
use bailiwick_core::content::underworks::tileset::Look;
use bailiwick_core::geometry::grid::{Grid, Tile};
use godot::prelude::*;

use super::meshes::TEXEL;

/// The brightness at each number of steps from a source.
const FALLOFF: [f32; 5] = [1.0, 0.68, 0.42, 0.22, 0.09];

/// The light on each tile that is not solid.
pub struct Glow(Grid<Option<Vector3>>);

impl Glow {
    /// An area with no light in it.
    pub fn dark(area: &Area) -> Self {
        let unlit = |tile| (area.square(tile).terrain.look != Look::Wall).then_some(Vector3::ZERO);
        Self(Grid::from_fn(
            area.squares.width(),
            area.squares.height(),
            unlit,
        ))
    }

    /// Adds the same light everywhere.
    pub fn fill(&mut self, Rgb(red, green, blue): Rgb, strength: f32) {
        let colour = Vector3::new(red.into(), green.into(), blue.into()) * strength / 255.0;
        for tile in self.0.tiles() {
            self.0[tile] = self.0[tile].map(|light| light + colour);
        }
    }

    /// Adds a light on a tile.
    pub fn shine(&mut self, source: Tile, Rgb(red, green, blue): Rgb, strength: f32) {
        let colour = Vector3::new(red.into(), green.into(), blue.into()) * strength / 255.0;
        let mut lit = vec![source];
        let mut ring = 0..1;
        for brightness in FALLOFF {
            for index in ring.clone() {
                let tile = lit[index];
                if let Some(Some(light)) = self.0.get(tile).copied() {
                    self.0[tile] = Some(light + colour * brightness);
                    let fresh: Vec<Tile> = tile
                        .neighbours()
                        .into_iter()
                        .filter(|next| !lit.contains(next))
                        .collect();
                    lit.extend(fresh);
                }
            }
            ring = ring.end..lit.len();
        }
    }

    /// The light in the middle of a tile.
    pub fn on(&self, tile: Tile) -> Color {
        self.between(tile.x as f32, tile.y as f32)
    }

    /// The light at a vertex of a model of the whole area.
    pub fn at(&self, vertex: &Vertex) -> Color {
        self.between(vertex.position[0] * TEXEL, vertex.position[2] * TEXEL)
    }

    fn between(&self, x: f32, y: f32) -> Color {
        let (mut sum, mut total) = (Vector3::ZERO, f32::EPSILON);
        for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let tile = Tile::new(x.floor() as i32 + dx, y.floor() as i32 + dy);
            if let Some(Some(light)) = self.0.get(tile) {
                let weight = (1.0 - (tile.x as f32 - x).abs()) * (1.0 - (tile.y as f32 - y).abs());
                (sum, total) = (sum + *light * weight, total + weight);
            }
        }
        Color::from_rgb(sum.x / total, sum.y / total, sum.z / total)
    }
}
