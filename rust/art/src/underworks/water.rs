//! Surfaces for the water and swirl shaders. Their `uv` is in tiles, and water flows up `v`.

use super::model::{HALF, Model, Point, Vertex};

fn sheet(corners: [Point; 4], normal: Point, (across, along): (f32, f32)) -> Model {
    let uvs = [[0.0, along], [across, along], [across, 0.0], [0.0, 0.0]];
    let quad = std::array::from_fn(|corner| Vertex {
        position: corners[corner],
        normal,
        uv: uvs[corner],
    });
    Model { quads: vec![quad] }
}

fn level(half_width: f32, y: f32, front: f32) -> Model {
    let back = front + 2.0 * HALF;
    let corners = [
        [-half_width, y, front],
        [half_width, y, front],
        [half_width, y, back],
        [-half_width, y, back],
    ];
    sheet(corners, [0.0, 1.0, 0.0], (half_width / HALF, 1.0))
}

fn upright(half_width: f32, (bottom, top): (f32, f32), z: f32) -> Model {
    let corners = [
        [half_width, bottom, z],
        [-half_width, bottom, z],
        [-half_width, top, z],
        [half_width, top, z],
    ];
    sheet(
        corners,
        [0.0, 0.0, 1.0],
        (half_width / HALF, (top - bottom) / (2.0 * HALF)),
    )
}

/// A tile of water, this deep.
pub fn surface(depth: f32) -> Model {
    level(HALF, depth, -HALF)
}

/// The front of a body of water, facing away from it.
pub fn edge(depth: f32) -> Model {
    let mut model = Model::default();
    model.place(&upright(HALF, (0.0, depth), HALF), 2, [0.0; 3]);
    model
}

/// A trickle from the middle of this tile to the middle of the one in front.
pub fn rill() -> Model {
    level(3.0, 0.5, 3.0 - 2.0 * HALF)
}

/// What pours from an open sluice into its trough.
pub fn fall() -> Model {
    let mut model = upright(6.0, (1.0, 15.5), -12.0);
    model.place(&level(10.0, 2.0, -38.0), 0, [0.0; 3]);
    model
}

/// The face of a portal. Its `uv` spans it once.
pub fn portal() -> Model {
    let mut model = upright(12.0, (0.0, 29.0), -14.0);
    let (across, along) = (model.quads[0][1].uv[0], model.quads[0][1].uv[1]);
    for vertex in &mut model.quads[0] {
        vertex.uv = [vertex.uv[0] / across, vertex.uv[1] / along];
    }
    model
}
