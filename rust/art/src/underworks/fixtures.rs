//! The doors, chests, levers and figures that a map places, and the floor that fights are on.

use super::Style;
use super::atlas::Patch::{self, Metal, Stone, Wood};
use super::model::{HALF, Model};
use super::props::{self, HINGE};
use crate::palette::*;
use crate::picture::Picture;

/// Where a chest's lid is hinged.
pub const LID_HINGE: [f32; 3] = [0.0, 8.0, 5.5];
/// Where a lever turns, on the wall in front.
pub const LEVER_PIVOT: [f32; 3] = [0.0, 15.0, 2.0 - HALF];

/// A plain door with a ring for a handle, hinged at the origin.
pub fn door() -> Model {
    let ring = Picture::grid(".6. 6.5 .5.");
    let leaf = Model::default()
        .block([0.0, 0.0, -1.0], [2.0 * HINGE, 28.0, 1.0], Wood)
        .block([0.0, 4.0, -1.3], [2.0 * HINGE, 6.0, 1.3], Metal)
        .block([0.0, 22.0, -1.3], [2.0 * HINGE, 24.0, 1.3], Metal);
    [-1.5, 1.5]
        .into_iter()
        .fold(leaf, |leaf, z| leaf.relief(&ring, [20.0, 14.0, z], 1.2))
}

/// A block of wall that fills a doorway's tile. One stone on each face stands proud.
pub fn secret_door() -> Model {
    let face =
        props::wall(Patch::Wall(0), 0.0).block([4.0, 12.0, -HALF], [9.0, 15.0, 0.8 - HALF], Stone);
    let mut model = Model::default();
    for (quarters, [x, z]) in [[0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [1.0, 0.0]]
        .into_iter()
        .enumerate()
    {
        model.place(&face, quarters, [x * 2.0 * HALF, 0.0, z * 2.0 * HALF]);
    }
    model
}

/// The hole of a cache, on the wall in front.
pub fn cache() -> Model {
    Model::default().block([-5.5, 11.5, -HALF], [5.5, 17.5, 0.2 - HALF], INK)
}

/// The brick that stops it, standing a little proud.
pub fn loose_brick() -> Model {
    Model::default().block([-4.8, 12.0, -HALF], [4.8, 16.8, 1.8 - HALF], Stone)
}

/// What shows in a cache that is not yet empty.
pub fn savings() -> Model {
    let coins = Picture::grid("...zy... .zyzzyx. zzyxzyyx");
    Model::default().relief(&coins, [0.0, 13.2, 0.4 - HALF], 1.0)
}

/// Arrows on the floor that show which way a hunter is looking.
pub fn gaze() -> Model {
    let chevrons = [-7.0, -14.0, -21.0].into_iter();
    let pieces = chevrons.flat_map(|z| [0.0, 1.5, 3.0, 4.5].map(|out| (out, z + out)));
    pieces.fold(Model::default(), |model, (out, z)| {
        model.pair([out, 0.0, z - 1.5], [out + 1.5, 0.6, z], ORANGE)
    })
}

/// A chest without its lid.
pub fn chest() -> Model {
    Model::default()
        .block([-9.0, 0.0, -5.5], [9.0, 8.0, 5.5], Wood)
        .block([-8.0, 8.0, -4.5], [8.0, 8.1, 4.5], PEAT)
        .pair([5.0, 0.0, -5.9], [7.0, 8.0, 5.9], Metal)
        .block([-1.5, 5.0, -6.2], [1.5, 8.0, -5.5], AMBER)
}

/// A chest's lid, hinged at the origin.
pub fn lid() -> Model {
    Model::default()
        .block([-9.3, 0.0, -11.3], [9.3, 2.5, 0.0], Wood)
        .block([-9.0, 2.5, -9.5], [9.0, 4.0, -1.5], Wood)
        .pair([5.0, 0.0, -11.7], [7.0, 2.9, 0.3], Metal)
        .pair([5.0, 2.5, -9.9], [7.0, 4.4, -1.1], Metal)
        .block([-1.5, 0.0, -12.0], [1.5, 1.5, -11.0], GOLD)
}

/// What shows in an open chest that is not yet empty.
pub fn hoard() -> Model {
    [(-4.5, 2.0), (0.0, 3.5), (4.5, 2.5)].into_iter().fold(
        Model::default(),
        |model, (x, height)| {
            model.spike(
                [x, 8.0, 0.0],
                4.0,
                [x, 8.0 + height, 0.0],
                [GOLD.into(), AMBER.into()],
            )
        },
    )
}

/// The padlock of a locked chest.
pub fn padlock() -> Model {
    Model::default().relief(
        &Picture::grid(".666. .6.5. 77776 77066 66655"),
        [0.0, 6.0, -7.0],
        1.1,
    )
}

/// The box that a lever sits in, on a post so that it can also stand clear of a wall.
pub fn lever_box() -> Model {
    Model::default()
        .block([-1.5, 0.0, -HALF], [1.5, 9.0, 1.5 - HALF], Metal)
        .block([-4.5, 8.0, -HALF], [4.5, 22.0, 2.0 - HALF], CLAY)
        .block([-1.2, 10.0, -HALF], [1.2, 20.0, 2.2 - HALF], INK)
}

/// A lever's handle, sticking straight out from the origin.
pub fn lever() -> Model {
    Model::default()
        .block([-0.7, -0.7, 0.0], [0.7, 0.7, 7.0], SILVER)
        .block([-3.0, -1.2, 6.0], [3.0, 1.2, 8.4], RUST)
}

/// A stairwell in the floor, with handrails and a sign, that is entered from the back.
pub fn stairwell() -> Model {
    let sign = Picture::grid(
        "hhhhhhhhhhh hqqqqqqqqqh h777qqqqqqh h77777qqqqh h7777777qqh h777777777h hhhhhhhhhhh",
    );
    let well = Model::default()
        .pair([10.0, 0.0, -13.0], [12.0, 1.5, 12.0], Stone)
        .pair([10.4, 11.0, -13.0], [11.6, 12.2, 12.0], AMBER)
        .pair([10.5, 0.0, 10.5], [11.5, 11.0, 11.5], ORANGE)
        .pair([10.5, 0.0, -13.0], [11.5, 11.0, -12.0], ORANGE)
        .relief(&sign, [0.0, 22.0, -12.0], 1.3);
    // The floor has no hole in it, so the steps go down by growing darker.
    let treads = [SILVER, SLATE, ASH, DUSK, STEEL, NIGHT, SLATE, INK]
        .into_iter()
        .zip(0_u8..);
    treads.fold(well, |model, (colour, step)| {
        let near = 12.0 - 2.5 * f32::from(step);
        model.block(
            [-10.0, 0.0, if colour == INK { -13.0 } else { near - 2.5 }],
            [10.0, 0.4, near],
            colour,
        )
    })
}

/// A sprite made solid, each pixel a cube of side `size`, standing on the origin and seen from behind.
pub fn figure(picture: &Picture, size: f32) -> Model {
    Model::default().relief(
        picture,
        [0.0, picture.height as f32 * size / 2.0, 0.0],
        size,
    )
}

/// A stretch of a style's floor, seen from above.
pub fn floor(style: Style, width: u32, height: u32) -> Picture {
    let tile = Patch::Floor(0).paint(style);
    let (across, down) = tile.size();
    Picture::sampled(width, height, |x, y| tile.get(x % across, y % down))
}
