//! What covers floors and hangs from ceilings: grass, mud, moss, or a deck plate.

use super::GroundStyle;
use super::depths::Depths;
use crate::dice::{pick, wave};
use crate::palette::*;
use crate::picture::Picture;

struct Turf {
    /// The top, the body, the underside, and the shadow it casts.
    tones: [Rgb; 4],
    thickness: f32,
    /// The share of floors that it covers.
    cover: f32,
    /// The tallest blade. Tall, pale ones would look like spikes.
    blades: i32,
}

/// Covers the floors and ceilings of a painted area.
pub fn lay(picture: &mut Picture, depths: &Depths, style: GroundStyle, seed: u32) {
    let (tones, thickness, cover, blades) = match style {
        GroundStyle::Soil => ([LEAF, MOSS, FERN, UMBER], 6.0, 2.0, 3),
        GroundStyle::PoolBed => (
            [
                Rgb::hex(0x8a7a55),
                Rgb::hex(0x574a38),
                Rgb::hex(0x3f352f),
                UMBER,
            ],
            6.0,
            2.0,
            0,
        ),
        GroundStyle::Mud => ([LEAF, MOSS, FERN, UMBER], 4.0, 0.62, 2),
        GroundStyle::Den => ([SAND, TAN, MUD, PEAT], 3.0, 0.45, 0),
        GroundStyle::Limestone => ([AQUA, WATER, TEAL, SHALE], 2.0, 0.4, 1),
        GroundStyle::Mine => ([TAN, CLAY, MUD, DUSK], 2.0, 0.6, 0),
        GroundStyle::Alien => ([AQUA, WATER, TEAL, PLUM], 4.0, 0.6, 1),
        GroundStyle::Facility => return lay_deck(picture, depths),
    };
    let turf = Turf {
        tones,
        thickness,
        cover,
        blades,
    };
    for x in 0..picture.size().0 {
        for span in depths.spans(x) {
            turf.grow(picture, depths, x, span, seed);
        }
    }
}

impl Turf {
    fn grow(
        &self,
        picture: &mut Picture,
        depths: &Depths,
        x: i32,
        (top, bottom): (i32, i32),
        seed: u32,
    ) {
        let [light, body, under, shadow] = self.tones;
        let world_x = depths.area.x + x;
        let lushness = |y: i32| {
            ((self.cover - wave(world_x + (depths.area.y + y) / 2, 29, seed)) * 7.0).min(1.0)
        };
        let lush = lushness(top);
        if lush > 0.0 {
            let ragged = if self.blades > 0 {
                pick(world_x, 0, seed, 2)
            } else {
                0
            };
            let mat =
                (self.thickness * lush * (0.55 + 0.8 * wave(world_x, 4, seed))) as i32 + 1 + ragged;
            // On a steep bank the mat runs on down to where the next column starts.
            let neighbours = depths.spans(x - 1).chain(depths.spans(x + 1));
            let bank = neighbours
                .map(|span| span.0 - top - 1)
                .filter(|drop| *drop < 8)
                .fold(0, i32::max);
            let crown = bank + 1 + (wave(world_x, 3, !seed) * self.thickness * 0.4) as i32;
            for step in 0..(mat + bank + 2).min(bottom - top) {
                let colour = match mat + bank - step {
                    _ if step < crown => light,
                    3.. => body,
                    1..=2 => under,
                    _ => shadow,
                };
                picture.set(x, top + step, colour);
            }
            let blade = (pick(world_x, 1, seed, 2 * self.blades + 1) - self.blades).max(0);
            let sunlit = light == LEAF && wave(world_x, 11, seed) > 0.55;
            picture.rect(
                (x, top - blade, 1, blade + 1),
                if sunlit { LIME } else { light },
            );
        }
        if self.blades > 0 && self.cover < 1.0 && lushness(bottom) > 0.9 {
            picture.rect((x, bottom - 1, 1, 1 + pick(world_x, 2, seed, 4)), under);
        }
    }
}

fn lay_deck(picture: &mut Picture, depths: &Depths) {
    for x in 0..picture.size().0 {
        let world_x = depths.area.x + x;
        for (top, bottom) in depths.spans(x) {
            let near_edge = [-14, 14]
                .into_iter()
                .any(|dx| depths.spans(x + dx).all(|span| (span.0 - top).abs() > 8));
            for step in 0..7.min(bottom - top) {
                let colour = match step {
                    0 => MIST,
                    1 => ASH,
                    5 => STEEL,
                    6 => NIGHT,
                    _ if near_edge && (world_x + step).rem_euclid(8) < 4 => AMBER,
                    3 if !near_edge && world_x.rem_euclid(48) < 6 => AQUA,
                    _ if !near_edge && world_x.rem_euclid(3) == 0 => SLATE,
                    _ => DUSK,
                };
                picture.set(x, top + step, colour);
            }
        }
    }
}
