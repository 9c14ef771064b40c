//! Cave rock: stones that are lit beside the air and sink into the dark one by one.

use std::sync::OnceLock;

use super::GroundStyle;
use super::depths::{CAP, Depths};
use super::soil::{FOSSILS, bury};
use super::stones::{Cut, Facet, Grain, Stones};
use crate::dice::hash;
use crate::palette::*;
use crate::picture::Picture;

/// One kind of cave rock.
pub struct Rock {
    /// From the black inside to the brightest rim.
    ramp: [Rgb; 7],
    cut: Cut,
    inlay: Inlay,
    stones: OnceLock<Stones>,
}

/// What is set into the rock.
#[derive(PartialEq)]
enum Inlay {
    Pebbles,
    Bones,
    Damp,
    Ore,
    Veins,
    Rivets,
}

static MUD_ROCK: Rock = Rock::new(
    [INK, PEAT, UMBER, BARK, MUD, CLAY, TAN],
    Cut::Rubble {
        across: 18,
        down: 26,
        rounding: 0.9,
    },
    Inlay::Pebbles,
);
static DEN_ROCK: Rock = Rock::new(
    [
        INK,
        PEAT,
        UMBER,
        WINE,
        Rgb::hex(0x6e3035),
        Rgb::hex(0x8f4a3e),
        ROSE,
    ],
    Cut::Rubble {
        across: 11,
        down: 24,
        rounding: 0.6,
    },
    Inlay::Bones,
);
static LIMESTONE: Rock = Rock::new(
    [
        INK,
        Rgb::hex(0x101a20),
        Rgb::hex(0x1f2e31),
        SHALE,
        LICHEN,
        SAGE,
        CHALK,
    ],
    Cut::Courses {
        width: 32,
        height: 8,
        warp: 8.0,
    },
    Inlay::Damp,
);
static MINE_ROCK: Rock = Rock::new(
    [INK, NIGHT, DUSK, SLATE, STEEL, ASH, SILVER],
    Cut::Rubble {
        across: 15,
        down: 18,
        rounding: 0.0,
    },
    Inlay::Ore,
);
static ALIEN_ROCK: Rock = Rock::new(
    [
        INK,
        Rgb::hex(0x171029),
        PLUM,
        Rgb::hex(0x392256),
        VIOLET,
        ORCHID,
        PINK,
    ],
    Cut::Rubble {
        across: 22,
        down: 20,
        rounding: 1.3,
    },
    Inlay::Veins,
);
static PLATES: Rock = Rock::new(
    [
        INK,
        Rgb::hex(0x141c24),
        Rgb::hex(0x27353d),
        Rgb::hex(0x44575e),
        Rgb::hex(0x6d8285),
        Rgb::hex(0x9db0ad),
        MIST,
    ],
    Cut::Courses {
        width: 32,
        height: 16,
        warp: 0.0,
    },
    Inlay::Rivets,
);

impl Rock {
    const fn new(ramp: [Rgb; 7], cut: Cut, inlay: Inlay) -> Self {
        Self {
            ramp,
            cut,
            inlay,
            stones: OnceLock::new(),
        }
    }

    /// The rock of a cave style; the surface has none.
    pub fn of(style: GroundStyle) -> Option<&'static Self> {
        match style {
            GroundStyle::Soil | GroundStyle::PoolBed => None,
            GroundStyle::Mud => Some(&MUD_ROCK),
            GroundStyle::Den => Some(&DEN_ROCK),
            GroundStyle::Limestone => Some(&LIMESTONE),
            GroundStyle::Mine => Some(&MINE_ROCK),
            GroundStyle::Alien => Some(&ALIEN_ROCK),
            GroundStyle::Facility => Some(&PLATES),
        }
    }

    /// Paints every solid pixel of the measured area.
    pub fn paint(&self, depths: &Depths, seed: u32) -> Picture {
        let stones = self.stones.get_or_init(|| Stones::lay(self.cut));
        let area = depths.area;
        let left = area.x + (hash(0, 0, seed) % 256) as i32;
        let grain_at = |x, y| stones.at(left + x, area.y + y);
        // Stones jut a little from walls and ceilings, which would otherwise look ruled.
        let juts = |x: i32, y: i32| {
            let touches =
                |by: i32| depths.at(x - by, y) + depths.at(x + by, y) + depths.at(x, y - by) > 0;
            self.inlay != Inlay::Rivets && touches(3) && depths.at(x, y + 3) == 0 && {
                let grain = grain_at(x, y);
                grain.facet != Facet::Seam && touches(i32::from(grain.lot % 4))
            }
        };
        let open = |x, y| depths.at(x, y) == 0 && !juts(x, y);
        let mut picture = Picture::sampled(area.width, area.height, |x, y| {
            let depth = depths.at(x, y);
            if depth == CAP {
                return Some(INK);
            }
            if depth == 0 && !juts(x, y) {
                return None;
            }
            let grain = grain_at(x, y);
            Some(match depth {
                // Floors are brightest, so that the eye finds where to stand.
                1 if depths.at(x, y - 1) == 0 => self.ramp[6],
                0 | 1 if grain.facet == Facet::Seam => self.ramp[3],
                0 | 1 if open(x, y + 1) => self.ramp[4],
                0 | 1 if open(x - 1, y) || open(x + 1, y) || open(x, y - 1) => self.ramp[5],
                _ => {
                    let (dx, dy) = grain.to_heart;
                    self.colour(
                        grain,
                        depth,
                        depths.at(x + i32::from(dx), y + i32::from(dy)),
                    )
                }
            })
        });
        if self.inlay == Inlay::Bones {
            let light = |x, y| 1.0 - depths.at(x, y) as f32 / CAP as f32;
            bury(&mut picture, depths, (&FOSSILS, 34), seed, light);
        }
        picture
    }

    #[inline]
    fn colour(&self, grain: Grain, depth: i32, heart: i32) -> Rgb {
        let sunk = (heart + i32::from(grain.lot % 8) - 3).max(depth - 7);
        let level: usize = match sunk {
            ..7 => 4,
            7..16 => 3,
            16..25 => 2,
            25..33 => 1,
            _ => return INK,
        };
        let tone = match grain.facet {
            Facet::Seam => level.saturating_sub(2),
            Facet::Shadow => level - 1,
            Facet::Face => level,
            Facet::Light => level + usize::from(level > 1),
        };
        self.inlaid(grain, level, tone).unwrap_or(self.ramp[tone])
    }

    fn inlaid(&self, grain: Grain, level: usize, tone: usize) -> Option<Rgb> {
        let (dx, dy) = grain.to_heart;
        let on_face = grain.facet == Facet::Face;
        match self.inlay {
            Inlay::Pebbles if grain.lot < 30 && grain.facet != Facet::Seam => {
                Some(LIMESTONE.ramp[tone])
            }
            Inlay::Damp if grain.lot < 50 && grain.facet == Facet::Light => Some(WATERS[level - 1]),
            Inlay::Ore if grain.lot < 70 && on_face => match (dx, dy) {
                (1, 1) | (-3, -1) => Some(FIRES[level]),
                (0..=1, 0..=1) | (-3..=-2, -2..=-1) => Some(FIRES[level - 1]),
                _ => None,
            },
            Inlay::Veins if grain.lot < 90 && grain.facet == Facet::Seam => Some(WATERS[level - 1]),
            Inlay::Veins if grain.lot > 225 && dx.abs() + dy.abs() <= 1 => {
                Some(WATERS[level + usize::from(dx == dy)])
            }
            Inlay::Rivets
                if on_face && grain.lot < 60 && dx.abs() < 5 && dy.abs() < 4 && dx % 2 == 0 =>
            {
                Some(self.ramp[level - 1])
            }
            Inlay::Rivets if on_face && dx.abs() == 13 && matches!(dy, 5 | -2) => {
                Some(self.ramp[level + 1])
            }
            _ => None,
        }
    }
}
