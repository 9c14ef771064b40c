//! What the staff have brought down with them. Each piece fills a tile.

use super::atlas::Patch::{Metal, Stone, Wood};
use super::model::{HALF, Model};
use crate::dice::pick;
use crate::palette::*;
use crate::picture::Picture;

/// A piece of furniture by its id. `variant` tells one of a kind from the next.
pub fn piece(id: &str, variant: u32) -> Option<Model> {
    Some(match id {
        "urn" => urn(),
        "chair" => armchair(),
        "table" => table(variant),
        "records" => records(variant),
        "gauge" => gauge(),
        "bunk" => bunk(),
        "sink" => sink(),
        "orrery" => orrery(),
        _ => return None,
    })
}

fn cup(model: Model, [x, y, z]: [f32; 3]) -> Model {
    model
        .block([x - 1.6, y, z - 1.6], [x + 1.6, y + 0.4, z + 1.6], SILVER)
        .block([x - 1.0, y, z - 1.0], [x + 1.0, y + 2.2, z + 1.0], WHITE)
}

fn urn() -> Model {
    let counter = Model::default()
        .block([-14.0, 0.0, -9.0], [14.0, 10.0, 9.0], Wood)
        .block([-15.0, 10.0, -10.0], [15.0, 11.0, 10.0], CREAM)
        .block([-3.5, 11.0, -3.5], [3.5, 13.0, 3.5], ORANGE)
        .drum([0.0, 13.0, 0.0], 6.0, 13.0, [AMBER, SAND])
        .drum([0.0, 26.0, 0.0], 4.5, 1.5, [TAN, CLAY])
        .block([-1.0, 27.5, -1.0], [1.0, 29.5, 1.0], INK)
        .pair([6.0, 21.0, -1.0], [8.5, 22.5, 1.0], INK)
        .block([-0.8, 15.0, -9.0], [0.8, 16.5, -5.0], SILVER)
        .block([-2.0, 16.5, -8.5], [2.0, 17.5, -7.5], RUST)
        .block([2.0, 30.0, -1.0], [3.5, 31.5, 0.5], FOAM);
    let cups = [[0.0, -8.0], [-10.5, -5.0], [10.0, -6.0], [11.5, -1.0]];
    (cups.into_iter()).fold(counter, |model, [x, z]| cup(model, [x, 11.0, z]))
}

fn armchair() -> Model {
    Model::default()
        .pair([5.5, 0.0, -6.5], [7.5, 2.0, 7.0], BARK)
        .block([-8.0, 2.0, -7.0], [8.0, 6.0, 7.0], WINE)
        .block([-5.5, 6.0, -7.5], [5.5, 8.5, 4.0], RUST)
        .pair([5.5, 6.0, -7.0], [9.0, 12.0, 7.0], BRICK)
        .block([-7.0, 6.0, 4.0], [7.0, 21.0, 8.0], BRICK)
        .pair([5.5, 14.0, 1.0], [7.5, 20.0, 4.0], WINE)
        .block([-3.0, 16.0, 3.7], [3.0, 21.3, 8.3], CREAM)
}

/// It runs from front to back, so that several make one long table, and has a chair on either side.
fn table(variant: u32) -> Model {
    let z = (variant % 5) as f32 * 2.0 - 6.0;
    let table = Model::default()
        .block([-9.0, 9.0, -HALF], [9.0, 10.5, HALF], Wood)
        .block([-5.0, 10.5, -HALF], [5.0, 10.6, HALF], FERN)
        .pair([6.0, 0.0, -14.0], [8.0, 9.0, -12.0], BARK)
        .pair([6.0, 0.0, 12.0], [8.0, 9.0, 14.0], BARK)
        .pair([7.0, 5.0, -4.0], [13.0, 6.5, 4.0], BRICK)
        .pair([13.0, 0.0, -4.0], [14.2, 16.0, -3.0], BARK)
        .pair([13.0, 0.0, 3.0], [14.2, 16.0, 4.0], BARK)
        .pair([13.0, 10.0, -3.0], [14.2, 15.5, 3.0], BRICK)
        .pair([3.0, 10.5, z - 3.0], [7.5, 11.0, z + 3.0], CREAM);
    cup(cup(table, [-4.0, 10.6, z + 7.0]), [3.0, 10.6, -12.0])
}

/// Box files that show on both sides of their shelves.
fn records(variant: u32) -> Model {
    let mut model = Model::default()
        .pair([13.5, 0.0, -6.0], [15.0, 31.0, 6.0], Wood)
        .block([-14.0, 0.0, -1.0], [14.0, 30.0, 1.0], PEAT);
    for shelf in 0..4 {
        let y = 1.0 + 7.3 * shelf as f32;
        model = model.block([-14.0, y - 1.0, -6.0], [14.0, y, 6.0], TAN);
        for place in (0..6).filter(|&place| pick(place, shelf, variant, 7) > 0) {
            let x = 4.4 * place as f32 - 13.0;
            let colour = [NAVY, BRICK, SAND, FERN][pick(place, shelf, variant + 1, 4) as usize];
            model = model
                .block([x, y, -5.0], [x + 3.8, y + 5.5, 5.0], colour)
                .block([x + 0.9, y + 3.0, -5.1], [x + 2.9, y + 4.5, 5.1], CREAM);
        }
    }
    model.block([-15.0, 30.0, -6.5], [15.0, 31.5, 6.5], Wood)
}

/// Its needle is hard over.
fn gauge() -> Model {
    let dial = Picture::grid(
        "..yyyyy.. .yhhhhhy. yh0h0hwwy yhhhhh0wy y0hhh0hwy yhhh0hhhy yhhhhhhhy .yhhhhhy. ..yyyyy..",
    );
    Model::default()
        .block([-8.0, 0.0, -8.0], [8.0, 2.0, 8.0], Stone)
        .drum([0.0, 2.0, 0.0], 6.5, 8.0, [TEAL, LAGOON])
        .drum([0.0, 10.0, 1.0], 3.0, 22.0, [WATER, TEAL])
        .pair([6.0, 5.0, -1.5], [12.0, 8.0, 1.5], Metal)
        .pair([9.0, 0.0, -1.5], [12.0, 5.0, 1.5], Metal)
        .relief(&dial, [0.0, 19.0, -3.5], 1.6)
}

fn bunk() -> Model {
    let frame = Model::default()
        .pair([13.5, 0.0, -8.0], [15.0, 26.0, -6.5], STEEL)
        .pair([13.5, 0.0, 6.5], [15.0, 26.0, 8.0], STEEL);
    [4.0, 18.0].into_iter().fold(frame, |model, y| {
        model
            .block([-14.0, y, -7.5], [14.0, y + 2.5, 7.5], MIST)
            .block([-14.1, y + 0.5, -7.8], [6.0, y + 3.2, 7.8], MOSS)
            .block([8.0, y + 2.5, -5.0], [13.0, y + 4.5, 5.0], WHITE)
    })
}

fn sink() -> Model {
    let basin = Model::default()
        .pair([8.0, 0.0, -12.0], [11.0, 9.0, 4.0], BRICK)
        .block([-12.0, 9.0, -13.0], [12.0, 15.0, 5.0], MIST)
        .block([-10.5, 15.0, -11.5], [10.5, 15.1, 3.5], LIME)
        .block([-0.8, 15.0, 3.0], [0.8, 24.0, 4.6], AMBER)
        .block([-0.8, 22.5, -3.0], [0.8, 24.0, 3.0], AMBER);
    (0..9_u8).fold(basin, |model, plate| {
        let (x, y) = (
            f32::from(plate % 3) * 0.8 - 7.0,
            15.0 + f32::from(plate) * 1.3,
        );
        model.block([x - 3.5, y, -9.0], [x + 3.5, y + 0.8, -2.0], WHITE)
    })
}

fn orrery() -> Model {
    let stand = Model::default()
        .drum([0.0, 0.0, 0.0], 8.0, 3.0, [VIOLET, PLUM])
        .block([-0.8, 3.0, -0.8], [0.8, 18.0, 0.8], SILVER)
        .drum([0.0, 17.0, 0.0], 3.5, 6.0, [GOLD, ORANGE]);
    let planets = [(-12.0, 8.0, AQUA), (8.0, 11.0, PINK), (13.0, 6.0, LIME)];
    planets.into_iter().fold(stand, |model, (x, y, colour)| {
        let (left, right) = (f32::min(x, 0.0), f32::max(x, 0.0));
        model
            .block([left, y, -0.4], [right, y + 0.8, 0.4], SILVER)
            .block([x - 0.4, y, -0.4], [x + 0.4, y + 8.0, 0.4], SILVER)
            .drum([x, y + 8.0, 0.0], 2.0, 3.4, [colour; 2])
    })
}
