//! What gives each style its shape as well as its colours: boulders, vaults, timbers, crystals.

use super::atlas::Patch::{self, Metal, Stone, Wood};
use super::model::{HALF, Model, Paint};
use super::{Style, props};
use crate::dice::hash;
use crate::palette::*;

/// How many different walls [`wall`] makes of each style.
pub const VARIANTS: u32 = 12;

/// Which variant the wall on one side of a tile takes.
pub fn variant(x: i32, y: i32, side: u32) -> u32 {
    hash(x, y, side) % VARIANTS
}

/// The nearest variant on which no rock or crystal grows, for a tile where something else stands.
pub fn bare(variant: u32) -> u32 {
    variant - variant % 3 + 2
}

/// The wall in front of a tile, with whatever grows or is bolted on it.
pub fn wall(style: Style, variant: u32) -> Model {
    let texture = [0, 1, 0, 2, 1, 0, 1, 0, 0, 1, 2, 0][variant as usize % 12];
    let wall = props::wall(Patch::Wall(texture), 0.0);
    let x = variant as f32 * 7.0 % 20.0 - 10.0;
    let rock: [Paint; 2] = [Stone.into(); 2];
    match (style, variant % 3) {
        (Style::Cave, 0) => wall
            .spike([x, 32.0, -12.0], 4.0, [x, 21.0, -12.0], rock)
            .spike([x + 5.0, 32.0, -10.0], 2.5, [x + 5.0, 26.0, -10.0], rock),
        (Style::Cave, 1) => wall
            .spike([x, 0.0, -14.0], 6.0, [x, 11.0, -14.5], rock)
            .spike([-x, 0.0, -13.0], 4.0, [-x, 4.0, -13.0], rock),
        (Style::Sewer, _) => wall.block([-HALF, 0.0, -HALF], [HALF, 1.5, -13.5], Stone),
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

/// What spans a straight corridor that runs from front to back.
pub fn corridor(style: Style) -> Model {
    let model = Model::default();
    match style {
        Style::Cave | Style::Abyss => model,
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
            .pair([12.0, 27.0, -1.8], [HALF, 29.5, 1.8], Metal),
        Style::Palace => model
            .block([-8.0, 0.0, -HALF], [8.0, 0.1, HALF], AMBER)
            .block([-7.0, 0.0, -HALF], [7.0, 0.2, HALF], BRICK)
            .block([-3.0, 31.0, -3.0], [3.0, 32.0, 3.0], GOLD),
    }
}
