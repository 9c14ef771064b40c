//! What gives each style its shape as well as its colours: boulders, vaults, timbers, crystals.

use super::atlas::Patch::{self, Metal, Stone, Wood};
use super::model::{HALF, Model, Paint};
use super::{Style, props};
use crate::dice::hash;
use crate::palette::*;
use crate::picture::Picture;

/// How many different walls [`wall`] makes of each style.
pub const VARIANTS: u32 = 12;

/// Which variant the wall on one side of a tile takes.
pub fn variant(x: i32, y: i32, side: u32) -> u32 {
    hash(x, y, side) % VARIANTS
}

/// The nearest variant on which nothing grows or leans, for a tile where something else stands.
pub fn bare(variant: u32) -> u32 {
    variant - variant % 3 + 2
}

/// The wall in front of a tile, with whatever grows or is bolted on it.
pub fn wall(style: Style, variant: u32) -> Model {
    let texture = [0, 1, 0, 2, 1, 0, 1, 0, 0, 1, 2, 0][variant as usize % 12];
    let wall = props::wall(Patch::Wall(texture), 0.0);
    let x = variant as f32 * 7.0 % 20.0 - 10.0;
    let rock: [Paint; 2] = [Stone.into(); 2];
    let wall = match variant % 3 {
        2 => wall,
        _ => leavings(wall, style, variant),
    };
    match (style, variant % 3) {
        (Style::Cave, 0) => wall
            .spike([x, 32.0, -12.0], 4.0, [x, 21.0, -12.0], rock)
            .spike([x + 5.0, 32.0, -10.0], 2.5, [x + 5.0, 26.0, -10.0], rock),
        (Style::Cave, 1) => wall
            .spike([x, 0.0, -14.0], 6.0, [x, 11.0, -14.5], rock)
            .spike([-x, 0.0, -13.0], 4.0, [-x, 4.0, -13.0], rock),
        (Style::Sewer, _) => wall
            .block([-HALF, 0.0, -HALF], [HALF, 1.5, -13.5], Stone)
            .block([-HALF, 24.5, -HALF], [HALF, 27.5, -13.2], TEAL)
            .block([5.0, 24.0, -HALF], [7.0, 28.0, -12.7], RUST),
        (Style::Temple, _) => wall
            .pair([13.5, 0.0, -HALF], [HALF, 32.0, -14.5], Stone)
            .block([-HALF, 29.5, -HALF], [HALF, 32.0, -14.0], Stone),
        (Style::Abyss, 0 | 1) => {
            let facets = if variant.is_multiple_of(2) {
                [AQUA, WATER]
            } else {
                [PINK, ORCHID]
            }
            .map(Paint::from);
            let (root, tip) = if variant.is_multiple_of(3) {
                (0.0, 10.0)
            } else {
                (32.0, 23.0)
            };
            wall.spike([x, root, -14.0], 2.2, [x + 1.0, tip, -12.0], facets)
                .spike(
                    [x - 3.0, root, -14.0],
                    1.6,
                    [x - 5.0, (root + tip) / 2.0, -12.5],
                    facets,
                )
        }
        _ => wall,
    }
}

/// A wall with what those who work here have left against it, if this variant has anything.
fn leavings(wall: Model, style: Style, variant: u32) -> Model {
    let flat = |rows, at| wall.clone().decal(&Picture::grid(rows), at, 2.0);
    match (style, variant) {
        // A bucket under a drip, and toadstools.
        (Style::Cave, 3) => wall.drum([-8.0, 0.0, -12.5], 3.0, 5.5, [ASH, STEEL]).drum(
            [-8.0, 5.5, -12.5],
            2.4,
            0.1,
            [TEAL; 2],
        ),
        (Style::Cave, 0 | 9) => {
            [(8.0, 4.0), (11.5, 2.5), (5.0, 1.8)]
                .into_iter()
                .fold(wall, |wall, (x, top)| {
                    wall.block([x - 0.4, 0.0, -14.0], [x + 0.4, top, -13.2], CREAM)
                        .spike(
                            [x, top, -13.6],
                            2.2,
                            [x, top + 1.6, -13.6],
                            [ORANGE.into(); 2],
                        )
                })
        }
        // A downpipe with its stopcock, and a lifebelt.
        (Style::Sewer, 0 | 7) => wall
            .drum([-7.0, 0.0, -14.2], 1.8, 25.0, [TEAL, WATER])
            .block([-10.0, 12.0, -12.4], [-4.0, 13.2, -11.6], RUST)
            .block([-7.6, 9.6, -12.4], [-6.4, 15.6, -11.6], RUST),
        (Style::Sewer, 4) => flat(
            ".w77w. ww..ww 7....7 7....7 ww..ww .w77w.",
            [0.0, 17.0, -15.5],
        ),
        // Stained glass, and a pew with candles.
        (Style::Temple, 0 | 7) => flat(
            "...J... ..JzJ.. .JzxzJ. JsJzJsJ JsJDJsJ JtJDJtJ JsJEJsJ JJJJJJJ",
            [0.0, 19.0, -15.7],
        ),
        (Style::Temple, 1 | 9) => [(-6.0, 9.0), (-3.5, 7.5), (7.0, 8.5)].into_iter().fold(
            wall.block([-11.0, 3.5, -HALF], [11.0, 5.0, -11.8], Wood)
                .pair([9.0, 0.0, -HALF], [11.0, 3.5, -12.0], BARK),
            |wall, (x, top)| {
                wall.block([x - 0.5, 5.0, -14.0], [x + 0.5, top, -13.0], CREAM)
                    .spike(
                        [x, top, -13.5],
                        0.6,
                        [x, top + 2.0, -13.5],
                        [GOLD.into(); 2],
                    )
            },
        ),
        // A keg and a crate, and a pick on its nail.
        (Style::Mine, 0 | 7) => wall.drum([8.0, 0.0, -13.0], 3.0, 8.0, [RUST, BRICK]).block(
            [-11.0, 0.0, -HALF],
            [-4.0, 6.0, -11.5],
            Wood,
        ),
        (Style::Mine, 4) => flat(".666. 6.e.6 ..e.. ..e.. ..e..", [9.0, 17.0, -15.5]),
        // Something looks back.
        (Style::Abyss, 4 | 9) => flat(".CCCC. Ct00tC Ct00tC .CCCC.", [0.0, 18.0, -15.7]),
        // Filing cabinets, a rubber plant and a water cooler.
        (Style::Palace, 0 | 7) => [2.0, 6.0, 10.0].into_iter().fold(
            wall.pair([0.3, 0.0, -HALF], [7.5, 13.5, -12.0], LICHEN),
            |wall, y| wall.pair([2.5, y, -12.0], [5.5, y + 1.0, -11.7], SAND),
        ),
        (Style::Palace, 4) => [(-3.0, 14.0), (0.0, 18.0), (3.5, 13.0)].into_iter().fold(
            wall.drum([0.0, 0.0, -13.3], 2.6, 5.0, [RUST, BRICK]),
            |wall, (x, top)| {
                wall.spike(
                    [0.0, 5.0, -13.3],
                    2.0,
                    [x, top, -13.0],
                    [LEAF.into(), MOSS.into()],
                )
            },
        ),
        (Style::Palace, 9) => wall
            .block([-2.5, 0.0, -HALF], [2.5, 11.0, -11.8], WHITE)
            .drum([0.0, 11.0, -13.8], 2.2, 6.0, [AQUA, WATER]),
        _ => wall,
    }
}

/// What spans a straight corridor that runs from front to back.
pub fn corridor(style: Style) -> Model {
    let model = Model::default();
    match style {
        Style::Cave => model,
        Style::Abyss => model
            .pair([14.5, 0.0, -1.0], [HALF, 24.0, 1.0], DUSK)
            .pair([12.5, 24.0, -1.0], [HALF, 29.0, 1.0], DUSK)
            .pair([5.0, 29.0, -1.0], [HALF, 32.0, 1.0], DUSK)
            .pair([14.2, 5.0, -0.4], [14.5, 22.0, 0.4], AQUA),
        Style::Sewer => model
            .pair([14.0, 0.0, -2.0], [HALF, 25.0, 2.0], Stone)
            .pair([11.0, 25.0, -2.0], [HALF, 28.0, 2.0], Stone)
            .pair([6.0, 28.0, -2.0], [HALF, 30.0, 2.0], Stone)
            .block([-HALF, 30.0, -2.0], [HALF, 32.0, 2.0], Stone),
        Style::Temple => model.block([-HALF, 29.0, -2.5], [HALF, 32.0, 2.5], Stone),
        Style::Mine => [-12.0, -1.5, 9.0]
            .into_iter()
            .fold(model, |model, z| {
                model.block([-8.0, 0.0, z], [8.0, 0.4, z + 3.0], MUD)
            })
            .pair([4.0, 0.0, -HALF], [5.0, 1.0, HALF], SILVER)
            .pair([13.0, 0.0, -1.5], [HALF, 29.0, 1.5], Wood)
            .block([-HALF, 29.0, -2.0], [HALF, 32.0, 2.0], Wood)
            .pair([12.0, 27.0, -1.8], [HALF, 29.5, 1.8], Metal)
            .block([7.0, 26.5, -1.0], [9.0, 29.0, 1.0], GOLD),
        Style::Palace => model
            .block([-8.0, 0.0, -HALF], [8.0, 0.1, HALF], AMBER)
            .block([-7.0, 0.0, -HALF], [7.0, 0.2, HALF], BRICK)
            .block([-3.0, 31.0, -3.0], [3.0, 32.0, 3.0], GOLD),
    }
}
