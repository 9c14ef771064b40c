//! Meshes as plain lists of quads.
//!
//! Models are measured in texels: a tile runs from -16 to 16 in `x` and `z`, the floor is at `y` = 0,
//! and the front is towards negative `z`.

use super::TILE;
use super::atlas::{Patch, swatch};
use crate::palette::Rgb;
use crate::picture::Picture;

/// A position or a direction.
pub type Point = [f32; 3];

/// Half a tile.
pub(super) const HALF: f32 = TILE as f32 / 2.0;

/// A corner of a quad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub position: Point,
    pub normal: Point,
    pub uv: [f32; 2],
}

/// What a face is covered with.
#[derive(Clone, Copy)]
pub(super) enum Paint {
    /// Projected straight onto the face, so that texels are the same size everywhere.
    Texture(Patch),
    /// One colour, by its texture coordinates.
    Plain([f32; 2]),
}

impl From<Patch> for Paint {
    fn from(patch: Patch) -> Self {
        Self::Texture(patch)
    }
}

impl From<Rgb> for Paint {
    fn from(colour: Rgb) -> Self {
        Self::Plain(swatch(colour))
    }
}

/// Quads whose corners run clockwise when seen from the front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    pub quads: Vec<[Vertex; 4]>,
}

impl Model {
    /// Adds `other`, turned clockwise by so many quarters and then moved by `offset`.
    pub fn place(&mut self, other: &Self, quarters: usize, offset: Point) {
        let turn =
            |[x, y, z]: Point| [[x, y, z], [-z, y, x], [-x, y, -z], [z, y, -x]][quarters % 4];
        let moved = |vertex: Vertex| {
            let [x, y, z] = turn(vertex.position);
            Vertex {
                position: [x + offset[0], y + offset[1], z + offset[2]],
                normal: turn(vertex.normal),
                uv: vertex.uv,
            }
        };
        self.quads
            .extend(other.quads.iter().map(|quad| quad.map(moved)));
    }

    /// With one more face. Repeating the first corner as the last makes a triangle.
    pub(super) fn face(mut self, corners: [Point; 4], paint: impl Into<Paint>) -> Self {
        let edge = |to: usize| [0, 1, 2].map(|axis| corners[to][axis] - corners[0][axis]);
        let (a, b) = (edge(2), edge(1));
        let across = [
            a[1] * b[2] - a[2] * b[1],
            a[2] * b[0] - a[0] * b[2],
            a[0] * b[1] - a[1] * b[0],
        ];
        let length = across.iter().map(|part| part * part).sum::<f32>().sqrt();
        let normal = across.map(|part| part / length);
        let paint = paint.into();
        let uv = |[x, y, z]: Point| match paint {
            Paint::Plain(at) => at,
            Paint::Texture(patch) if normal[1].abs() > 0.8 => patch.uv(HALF + x, HALF + z),
            Paint::Texture(patch) if normal[0].abs() > normal[2].abs() => {
                patch.uv(HALF - z * normal[0].signum(), 2.0 * HALF - y)
            }
            Paint::Texture(patch) => patch.uv(HALF + x * normal[2].signum(), 2.0 * HALF - y),
        };
        self.quads.push(corners.map(|position| Vertex {
            position,
            normal,
            uv: uv(position),
        }));
        self
    }

    /// With a box between two opposite corners, the lesser first.
    pub(super) fn block(
        self,
        [x0, y0, z0]: Point,
        [x1, y1, z1]: Point,
        paint: impl Into<Paint>,
    ) -> Self {
        let paint = paint.into();
        self.face(
            [[x0, y1, z1], [x1, y1, z1], [x1, y0, z1], [x0, y0, z1]],
            paint,
        )
        .face(
            [[x1, y1, z0], [x0, y1, z0], [x0, y0, z0], [x1, y0, z0]],
            paint,
        )
        .face(
            [[x1, y1, z1], [x1, y1, z0], [x1, y0, z0], [x1, y0, z1]],
            paint,
        )
        .face(
            [[x0, y1, z0], [x0, y1, z1], [x0, y0, z1], [x0, y0, z0]],
            paint,
        )
        .face(
            [[x0, y1, z0], [x1, y1, z0], [x1, y1, z1], [x0, y1, z1]],
            paint,
        )
        .face(
            [[x0, y0, z1], [x1, y0, z1], [x1, y0, z0], [x0, y0, z0]],
            paint,
        )
    }

    /// With a box and its mirror image on the other side of `x` = 0.
    pub(super) fn pair(
        self,
        [x0, y0, z0]: Point,
        [x1, y1, z1]: Point,
        paint: impl Into<Paint>,
    ) -> Self {
        let paint = paint.into();
        self.block([x0, y0, z0], [x1, y1, z1], paint)
            .block([-x1, y0, z0], [-x0, y1, z1], paint)
    }

    /// With a four-sided spike from a level base, whose faces take the two paints in turn.
    pub(super) fn spike(
        self,
        [x, y, z]: Point,
        radius: f32,
        tip: Point,
        paints: [Paint; 2],
    ) -> Self {
        let mut base = [
            [x - radius, y, z],
            [x, y, z - radius],
            [x + radius, y, z],
            [x, y, z + radius],
        ];
        if tip[1] < y {
            base.reverse();
        }
        (0..4).fold(self, |model, side| {
            model.face(
                [tip, base[side], base[(side + 1) % 4], tip],
                paints[side % 2],
            )
        })
    }

    /// With an upright eight-sided cylinder on a base, whose faces take the two colours in turn.
    pub(super) fn drum(
        self,
        [x, y, z]: Point,
        radius: f32,
        height: f32,
        colours: [Rgb; 2],
    ) -> Self {
        let rim = |corner: usize, rise: f32| {
            let (sin, cos) = ((corner as f32 + 0.5) * std::f32::consts::FRAC_PI_4).sin_cos();
            [x + radius * cos, y + rise, z + radius * sin]
        };
        let sides = (0..8).fold(self, |model, side| {
            let corners = [
                (side + 1, height),
                (side, height),
                (side, 0.0),
                (side + 1, 0.0),
            ];
            model.face(corners.map(|(at, rise)| rim(at, rise)), colours[side % 2])
        });
        let lid = [[0, 1, 2, 3], [0, 3, 4, 7], [4, 5, 6, 7]];
        lid.into_iter().fold(sides, |model, corners| {
            model.face(corners.map(|at| rim(at, height)), colours[0])
        })
    }

    /// With a flat upright picture that is seen from behind, as one on the wall in front is.
    pub(super) fn decal(mut self, picture: &Picture, [x, y, z]: Point, size: f32) -> Self {
        let (width, height) = picture.size();
        for (column, row) in picture.positions() {
            if let Some(colour) = picture.get(column, row) {
                let left = x + (column as f32 - width as f32 / 2.0) * size;
                let top = y + (height as f32 / 2.0 - row as f32) * size;
                let corners = [(0.0, 0.0), (size, 0.0), (size, size), (0.0, size)];
                self = self.face(corners.map(|(dx, dy)| [left + dx, top - dy, z]), colour);
            }
        }
        self
    }

    /// With an upright picture made solid, centred on `centre`, each pixel a cube of side `size`.
    pub(super) fn relief(mut self, picture: &Picture, centre: Point, size: f32) -> Self {
        let (width, height) = picture.size();
        for (column, row) in picture.positions() {
            if let Some(colour) = picture.get(column, row) {
                let x = centre[0] + (column as f32 - width as f32 / 2.0) * size;
                let y = centre[1] + (height as f32 / 2.0 - row as f32) * size;
                self = self.block(
                    [x, y - size, centre[2] - size / 2.0],
                    [x + size, y, centre[2] + size / 2.0],
                    colour,
                );
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::RUST;

    #[test]
    fn a_colour_from_outside_the_palette_is_painted_with_the_nearest() {
        let painted = |colour: Rgb| Model::default().block([0.0; 3], [1.0; 3], colour);
        assert_eq!(painted(Rgb(RUST.0 - 3, RUST.1 + 2, RUST.2)), painted(RUST));
        assert_ne!(painted(Rgb(0, 0, 0)), painted(RUST));
    }

    #[test]
    fn the_faces_of_blocks_drums_and_spikes_point_outward_however_they_are_turned() {
        let paints = [RUST.into(); 2];
        let shapes = Model::default()
            .block([-1.0; 3], [1.0; 3], RUST)
            .drum([0.0, -1.0, 0.0], 1.0, 2.0, [RUST; 2])
            .spike([0.0; 3], 1.0, [0.0, 2.0, 0.0], paints)
            .spike([0.0; 3], 1.0, [0.0, -2.0, 0.0], paints);
        let mut turned = Model::default();
        (0..4).for_each(|quarters| turned.place(&shapes, quarters, [0.0; 3]));
        for vertex in turned.quads.iter().flatten() {
            let outward: f32 = (0..3)
                .map(|axis| vertex.position[axis] * vertex.normal[axis])
                .sum();
            assert!(outward > 0.0, "{vertex:?}");
        }
    }
}
