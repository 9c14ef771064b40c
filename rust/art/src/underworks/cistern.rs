//! The basins, wheels, crates and main drain of a cistern. A walkway is at `y` = 0.

use super::atlas::Patch::{self, Metal, Stone, Wood};
use super::model::{HALF, Model};
use super::props;
use crate::palette::*;
use crate::picture::Picture;

/// How far a basin's floor is below the walkways.
pub const DEPTH: f32 = 22.0;
/// The height of a crate. Afloat, its top is level with the walkways.
pub const CRATE_HEIGHT: f32 = 12.0;
/// Where the water stands, low and high.
pub const WATERLINES: [f32; 2] = [1.2 - DEPTH, -4.5];
/// Where the hub of a wheel is, and that of the main drain, above the ground that it stands on.
pub const WHEEL_HUB: [f32; 3] = [0.0, 7.0, -12.0];
pub const DRAIN_HUB: [f32; 3] = [0.0, 18.0, -10.5];

/// The side of a basin in front of a tile, stained where high water reaches.
pub fn side() -> Model {
    let mut model = Model::default();
    model.place(
        &props::wall(Patch::UpperWall, 0.0),
        0,
        [0.0, -2.0 * HALF, 0.0],
    );
    let line = WATERLINES[1];
    model.block(
        [-HALF, line - 1.0, -HALF],
        [HALF, line + 0.6, 0.3 - HALF],
        MOSS,
    )
}

/// The painted edge of the walkway in front of a sunken tile.
pub fn kerb() -> Model {
    (0..8_u8).fold(Model::default(), |model, stripe| {
        let x = f32::from(stripe) * 4.0 - HALF;
        let colour = if stripe % 2 == 0 { AMBER } else { DUSK };
        model.block([x, -1.6, -1.6 - HALF], [x + 4.0, 0.3, 0.4 - HALF], colour)
    })
}

/// Steps from a basin's floor up to the walkway in front.
pub fn steps() -> Model {
    const STEPS: u8 = 6;
    let (rise, run) = (DEPTH / f32::from(STEPS + 1), 2.0 * HALF / f32::from(STEPS));
    (0..STEPS).fold(Model::default(), |model, step| {
        let (top, near) = (
            rise * f32::from(step + 1) - DEPTH,
            HALF - run * f32::from(step),
        );
        let tread = model.block([-HALF, -DEPTH, near - run], [HALF, top, near], Stone);
        tread.block(
            [-15.0, top - 0.7, near - 1.0],
            [15.0, top + 0.2, near + 0.2],
            CREAM,
        )
    })
}

/// The roof and the narrow sides of a low way that runs from front to back.
pub fn culvert() -> Model {
    Model::default()
        .block([-HALF, -0.5, -HALF], [HALF, 0.0, HALF], Stone)
        .pair([10.0, -DEPTH, -HALF], [HALF, -0.5, HALF], Stone)
        .pair([7.0, -3.0, -HALF], [10.0, -0.5, HALF], Stone)
}

/// A low wall that fills a tile, with rollers that cross it from side to side.
pub fn weir() -> Model {
    let top = -CRATE_HEIGHT - 1.5;
    let wall = Model::default().block([-HALF, -DEPTH, -HALF], [HALF, top, HALF], Stone);
    [-12.0, -4.0, 4.0, 12.0].into_iter().fold(wall, |wall, z| {
        wall.block([-14.0, top, z - 1.2], [14.0, top + 1.4, z + 1.2], SILVER)
    })
}

/// A crate, standing on the origin.
pub fn crate_box() -> Model {
    let (half, top) = (14.0, CRATE_HEIGHT);
    let mut model = Model::default().block([-13.2, 0.0, -13.2], [13.2, top - 0.6, 13.2], Wood);
    let stamp = Picture::grid("...h... ..hhh.. .h.h.h. ...h... .hhhhh.");
    let side = Model::default()
        .block([-half, top - 2.0, 11.5], [11.5, top, half], SAND)
        .block([-half, 0.0, 11.5], [11.5, 2.0, half], TAN)
        .block([11.5, 0.0, 11.5], [half, top, half], TAN)
        .relief(&stamp, [0.0, 6.0, 13.0], 1.0);
    (0..4).for_each(|quarters| model.place(&side, quarters, [0.0; 3]));
    model.block([-1.5, top - 0.6, -11.5], [1.5, top, 11.5], SAND)
}

/// The standpipe and rail that carry a wheel, on the front edge of a tile.
pub fn standpipe() -> Model {
    Model::default()
        .block([-1.5, -DEPTH, -17.5], [1.5, 8.5, -13.0], Metal)
        .block([-15.0, 4.0, -15.5], [15.0, 5.0, -14.5], CLAY)
        .pair([14.0, 0.0, -15.7], [15.4, 6.0, -14.3], CLAY)
}

/// A wheel that swaps the levels, centred on the origin.
pub fn wheel() -> Model {
    spoked(13, 0.85, [ORANGE, RUST, GOLD])
}

/// The wheel of the main drain.
pub fn drain_wheel() -> Model {
    spoked(17, 0.9, [GOLD, AMBER, AQUA])
}

fn spoked(side: i32, size: f32, [rim, spokes, hub]: [Rgb; 3]) -> Model {
    let (mut wheel, middle) = (Picture::new(side as u32, side as u32), side / 2);
    wheel.line(&[(middle, 0), (middle, side - 1)], spokes);
    wheel.line(&[(0, middle), (side - 1, middle)], spokes);
    wheel.ring((0, 0, side, side), 2, rim);
    wheel.rect((middle - 1, middle - 1, 3, 3), hub);
    Model::default().relief(&wheel, [0.0; 3], size)
}

/// The main drain without its wheel: a great pipe from the ceiling, with a spout at its foot.
pub fn drain() -> Model {
    let pipe = Model::default()
        .block([-9.0, 8.0, -HALF], [9.0, 86.0, -12.0], Metal)
        .block([-8.0, 0.0, -HALF], [8.0, 8.0, -15.0], INK)
        .pair([8.0, 0.0, -HALF], [11.0, 8.0, -11.0], Stone);
    [8.0, 27.0, 42.0, 57.0].into_iter().fold(pipe, |pipe, y| {
        pipe.block([-11.0, y, -HALF], [11.0, y + 2.0, -11.2], AQUA)
    })
}
