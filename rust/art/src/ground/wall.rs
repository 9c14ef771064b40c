//! The seamless tiles behind the terrain. Their contrast is low, so that nothing looks solid.

use super::GroundStyle;
use super::stones::{Cut, Facet, Stones, TILE};
use crate::dice::{pick, swell};
use crate::palette::{FERN, MOSS, Rgb};
use crate::picture::Picture;

/// The tile of a style.
pub fn tile(style: GroundStyle) -> Picture {
    let rubble = |across, down, rounding| Cut::Rubble {
        across,
        down,
        rounding,
    };
    match style {
        GroundStyle::Soil | GroundStyle::PoolBed => bank(),
        GroundStyle::Mud => recessed(tones(0x221e2c, 0x5c4a48), rubble(11, 16, 0.7)),
        GroundStyle::Den => recessed(tones(0x191f22, 0x435240), rubble(8, 18, 0.5)),
        GroundStyle::Limestone => recessed(tones(0x142a37, 0x386068), rubble(16, 5, 0.3)),
        GroundStyle::Mine => recessed(tones(0x1f1c29, 0x504655), rubble(9, 12, 0.0)),
        GroundStyle::Alien => recessed(tones(0x0f1029, 0x242f58), rubble(13, 10, 1.4)),
        GroundStyle::Facility => panelled(tones(0x101626, 0x2d4258)),
    }
}

fn tones(dark: u32, light: u32) -> [Rgb; 6] {
    std::array::from_fn(|step| Rgb::hex(dark).mix(Rgb::hex(light), step as f32 / 5.0))
}

/// Stones that stand out in buttresses and fall away into hollows.
fn recessed(tones: [Rgb; 6], cut: Cut) -> Picture {
    let stones = Stones::lay(cut);
    Picture::sampled(TILE as u32, TILE as u32, |x, y| {
        let grain = stones.at(x, y);
        let (x, y) = (
            x + i32::from(grain.to_heart.0),
            y + i32::from(grain.to_heart.1),
        );
        let bulge = swell(x, y, (32, 128), TILE, 3) * 5.0 + f32::from(grain.lot) / 255.0;
        let level = (bulge as usize).clamp(1, 4);
        Some(
            tones[match grain.facet {
                _ if level == 1 => 1,
                Facet::Seam => (level - 2).max(1),
                Facet::Shadow => level - 1,
                Facet::Face => level,
                Facet::Light => level + usize::from(level > 2),
            }],
        )
    })
}

/// Mud in ledges that old waterlines have cut.
fn bank() -> Picture {
    let tones = tones(0x2f2b2c, 0x6a5f47);
    let pebbles = Stones::lay(Cut::Rubble {
        across: 30,
        down: 48,
        rounding: 2.0,
    });
    Picture::sampled(TILE as u32, TILE as u32, |x, y| {
        let sag = swell(x, y, (32, 32), TILE, 1) * 12.0 + swell(x, y, (8, 16), TILE, 2) * 2.0;
        let row = (y + sag as i32) % TILE;
        let (ledge, down) = (row / 16 * 16, row % 16);
        let jut = swell(x, ledge, (32, 16), TILE, 3);
        let drip = 2 + (swell(x, ledge, (2, 16), TILE, 4).powi(3) * 9.0 * jut + jut * 3.0) as i32;
        let face = 2 + usize::from(pick(0, ledge, 5, 3) == 0);
        let pebble = pebbles.at(x, y);
        Some(match down {
            0 if jut > 0.6 => tones[5].mix(MOSS, 0.4),
            _ if jut > 0.6 && (down as f32) < drip as f32 * (jut - 0.6) * 3.0 => {
                tones[3].mix(FERN, 0.45)
            }
            0 if jut > 0.3 => tones[face + 2],
            _ if down < drip && jut > 0.2 => tones[face + 1],
            _ if pebble.lot < 36 => {
                tones[[face - 1, face, face + 1, face + 2][pebble.facet as usize]]
            }
            _ if down > 14 - (swell(x, ledge, (16, 16), TILE, 6) * 4.0) as i32 => tones[face - 1],
            _ => tones[face],
        })
    })
}

/// Wall panels between girders, with pipes and vents.
fn panelled(tones: [Rgb; 6]) -> Picture {
    let mut wall = Picture::sampled(TILE as u32, TILE as u32, |x, y| {
        let (kind, x, y) = (pick(x / 32, y / 64, 9, 7), x % 32, y % 64);
        Some(
            tones[match (x, y) {
                (31, _) | (_, 63) => 0,
                (0, _) | (_, 0) => 3,
                (3 | 28, 3 | 60) => 4,
                (8..24, 38..54) if kind == 0 => [0, 3, 1][y as usize % 3],
                (6..26, 30..56) if kind == 1 && (x == 6 || x == 25 || y == 30 || y == 55) => 1,
                _ if kind > 4 => 1,
                _ => 2,
            }],
        )
    });
    for (y, thickness) in [(14, 6), (22, 3), (146, 4)] {
        wall.rect((0, y, TILE, thickness + 2), tones[0]);
        wall.rect((0, y, TILE, thickness), tones[3]);
        wall.rect((0, y + 1, TILE, 1), tones[5]);
        for x in (20..TILE).step_by(64) {
            wall.rect((x, y - 1, 3, thickness + 2), tones[4]);
        }
    }
    for x in [57, 185] {
        wall.rect((x - 1, 0, 17, TILE), tones[0]);
        wall.fill((x, 0, 14, TILE), |x, y| {
            let brace = ((y % 32 - 16).abs() * 10 / 16 + 2 - x).abs() < 2;
            Some(
                tones[match x {
                    0 | 12 => 5,
                    1 | 13 => 3,
                    _ if brace => 3,
                    _ => 1,
                }],
            )
        });
    }
    wall
}
