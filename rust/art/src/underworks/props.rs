//! The things that stand in an area. Whatever belongs on a wall is on the one in front.

use std::ops::Range;

use super::atlas::Patch::{self, Metal, Stone, Wood};
use super::icons;
use super::model::{HALF, Model};
use crate::palette::*;
use crate::picture::Picture;

/// How far a door's hinge is to the left of the middle of its doorway.
pub const HINGE: f32 = 12.0;
/// Where the hub of a sluice's wheel is.
pub const WHEEL_HUB: [f32; 3] = [0.0, 24.0, -10.5];

/// The colour that a plate shares with its gate.
pub fn gate_colour(pair: u8) -> Rgb {
    [ORANGE, PINK, AQUA, LIME][usize::from(pair) % 4]
}

const ARROW: &str = "...n... ..nnn.. .nnnnn. nnnnnnn ..nnn.. ..nnn.. ..nnn..";
const NO_ENTRY: &str = "..www.. .wwwww. wwwwwww w77777w wwwwwww .wwwww. ..www..";

/// A wall, a tile wide and high, standing `inset` texels clear of the tile's front edge.
pub fn wall(patch: Patch, inset: f32) -> Model {
    let (top, z) = (2.0 * HALF, inset - HALF);
    Model::default().face(
        [
            [-HALF, top, z],
            [HALF, top, z],
            [HALF, 0.0, z],
            [-HALF, 0.0, z],
        ],
        patch,
    )
}

/// A tile of floor.
pub fn floor(patch: Patch) -> Model {
    Model::default().face(
        [
            [-HALF, 0.0, -HALF],
            [HALF, 0.0, -HALF],
            [HALF, 0.0, HALF],
            [-HALF, 0.0, HALF],
        ],
        patch,
    )
}

/// A tile of ceiling, at the height of the floor until it is placed.
pub fn ceiling() -> Model {
    Model::default().face(
        [
            [-HALF, 0.0, HALF],
            [HALF, 0.0, HALF],
            [HALF, 0.0, -HALF],
            [-HALF, 0.0, -HALF],
        ],
        Patch::Ceiling,
    )
}

/// One storey of a free-standing column.
pub fn pillar() -> Model {
    Model::default()
        .block([-7.0, 0.0, -7.0], [7.0, 32.0, 7.0], Stone)
        .block([-10.0, 0.0, -10.0], [10.0, 3.0, 10.0], Stone)
        .block([-9.0, 30.0, -9.0], [9.0, 32.0, 9.0], Stone)
}

/// Posts and a lintel across the middle of a tile.
pub fn doorway() -> Model {
    Model::default()
        .pair([HINGE, 0.0, -3.0], [HALF, 28.0, 3.0], Stone)
        .block([-HALF, 28.0, -3.0], [HALF, 32.0, 3.0], Stone)
}

/// A portcullis with a lamp in the colour of its plate.
pub fn gate(pair: u8) -> Model {
    let bars = [2.0, 6.0, 10.0]
        .into_iter()
        .fold(Model::default(), |model, x| {
            model.pair([x - 0.6, 0.0, -0.6], [x + 0.6, 28.0, 0.6], ASH)
        });
    let gate = bars
        .block([-HINGE, 6.0, -1.0], [HINGE, 8.0, 1.0], Metal)
        .block([-HINGE, 20.0, -1.0], [HINGE, 22.0, 1.0], Metal);
    studded(gate, pair, 18.5..23.5, 1.5)
}

/// A slab with the colour and the studs of its gate.
pub fn plate(pair: u8) -> Model {
    let slab = Model::default()
        .block([-11.0, 0.0, -11.0], [11.0, 1.6, 11.0], gate_colour(pair))
        .block([-9.0, 0.0, -9.0], [9.0, 2.2, 9.0], Metal);
    studded(slab, pair, 0.0..2.8, 2.5)
}

/// Adds a row of studs, whose number tells a pair from the others without its colour.
fn studded(model: Model, pair: u8, height: Range<f32>, depth: f32) -> Model {
    (0..=pair).fold(model, |model, stud| {
        let x = (f32::from(stud) - f32::from(pair) / 2.0) * 4.5;
        let (low, high) = (
            [x - 1.5, height.start, -depth],
            [x + 1.5, height.end, depth],
        );
        model.block(low, high, gate_colour(pair))
    })
}

/// Moves a door's leaf so that it turns about the origin.
fn hinged(leaf: Model) -> Model {
    let mut model = Model::default();
    model.place(&leaf, 0, [HINGE, 0.0, 0.0]);
    model
}

/// A door with a barred window and a golden lock, hinged at the origin.
pub fn locked_door() -> Model {
    let lock = Picture::grid(".yyy. .y.y. zzzzz zz0zz zz0zz yyyyy");
    let leaf = Model::default()
        .block([-HINGE, 0.0, -1.0], [HINGE, 11.0, 1.0], Wood)
        .block([-HINGE, 23.0, -1.0], [HINGE, 28.0, 1.0], Wood)
        .pair([8.0, 11.0, -1.0], [HINGE, 23.0, 1.0], Wood)
        .pair([2.5, 11.0, -0.4], [3.3, 23.0, 0.4], ASH)
        .block([-HINGE, 2.0, -1.3], [HINGE, 4.0, 1.3], Metal)
        .block([-HINGE, 24.0, -1.3], [HINGE, 26.0, 1.3], Metal);
    hinged(
        [-1.5, 1.5]
            .into_iter()
            .fold(leaf, |leaf, z| leaf.relief(&lock, [0.0, 8.0, z], 1.0)),
    )
}

/// A half-height door that opens towards the front, hinged at the origin.
pub fn one_way_door() -> Model {
    let leaf = Model::default()
        .block([-HINGE, 2.0, -0.8], [HINGE, 14.0, 0.8], Wood)
        .block([-HINGE, 13.0, -1.1], [HINGE, 15.0, 1.1], Metal)
        .relief(&Picture::grid(ARROW), [0.0, 7.6, 1.0], 1.3)
        .relief(&Picture::grid(NO_ENTRY), [0.0, 7.6, -1.0], 1.3);
    hinged(leaf)
}

/// An arrow on the floor that points to the front.
pub fn floor_arrow() -> Model {
    let at = |x, z| [x, 0.3, z];
    Model::default()
        .face(
            [at(0.0, -7.0), at(7.0, 1.0), at(-7.0, 1.0), at(0.0, -7.0)],
            LIME,
        )
        .face(
            [at(-2.5, 1.0), at(2.5, 1.0), at(2.5, 8.0), at(-2.5, 8.0)],
            LIME,
        )
}

/// The stone arch round a portal.
pub fn portal_arch() -> Model {
    Model::default()
        .pair([11.0, 0.0, -HALF], [15.0, 25.0, -12.0], Stone)
        .pair([8.0, 25.0, -HALF], [14.0, 29.0, -12.0], Stone)
        .block([-10.0, 28.0, -HALF], [10.0, 32.0, -11.5], Stone)
        .block([-15.5, 0.0, -HALF], [15.5, 1.5, -10.0], Stone)
}

/// A ladder up to a bright hatch.
pub fn ladder() -> Model {
    let rails = Model::default().pair([5.0, 0.0, -15.5], [7.0, 32.0, -13.0], Wood);
    let rungs = (0..6).map(|rung| 3.0 + 5.0 * rung as f32);
    rungs
        .fold(rails, |model, y| {
            model.block([-5.0, y, -15.0], [5.0, y + 1.5, -13.5], TAN)
        })
        .block([-9.0, 31.6, -HALF], [9.0, 32.0, -2.0], GOLD)
}

/// Steps that rise towards the front.
pub fn stairs() -> Model {
    (0..4).fold(Model::default(), |model, step| {
        let step = step as f32;
        model.block(
            [-12.0, 2.0 * step, -HALF],
            [12.0, 2.0 * step + 2.0, 8.0 - 6.0 * step],
            Stone,
        )
    })
}

/// A sluice without its wheel: a pipe from above, a spout and a trough.
pub fn sluice() -> Model {
    Model::default()
        .block([-9.0, 17.0, -HALF], [9.0, 31.0, -12.0], Metal)
        .block([-4.0, 31.0, -HALF], [4.0, 64.0, -12.5], CLAY)
        .block([-7.0, 15.0, -HALF], [7.0, 17.0, -11.0], TAN)
        .block([-8.0, 0.0, -HALF], [8.0, 15.0, -15.5], INK)
        .pair([8.0, 0.0, -HALF], [11.0, 17.0, -13.0], Stone)
        .pair([10.0, 0.0, -13.0], [12.0, 3.0, -7.0], Stone)
        .block([-12.0, 0.0, -7.0], [12.0, 3.0, -5.0], Stone)
        .pair([6.5, 28.0, -12.0], [8.0, 29.5, -11.5], AQUA)
}

/// The wheel of a sluice, centred on the origin.
pub fn wheel() -> Model {
    let mut wheel = Picture::new(13, 13);
    wheel.line(&[(6, 0), (6, 12)], BRICK);
    wheel.line(&[(0, 6), (12, 6)], BRICK);
    wheel.ring((0, 0, 13, 13), 2, RUST);
    wheel.rect((5, 5, 3, 3), AMBER);
    Model::default().relief(&wheel, [0.0; 3], 1.0)
}

/// A find, made solid from its icon and centred on the origin.
pub fn find(id: &str) -> Model {
    icons::bare(id).map_or_else(Model::default, |icon| {
        Model::default().relief(&icon, [0.0; 3], 1.0)
    })
}
