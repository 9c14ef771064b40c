//! One texture for everything in an area, so that a level draws with one material.

use super::{Style, TILE, landmarks, surfaces};
use crate::palette::*;
use crate::picture::Picture;

const COLUMNS: i32 = 8;
const ROWS: i32 = 3;
/// The colours that shine in the dark, wherever they are used.
const LUMINOUS: [Rgb; 7] = [GOLD, ORANGE, FOAM, AQUA, PINK, BLUSH, LIME];

/// One tile-sized square of the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    /// One of [`Patch::WALLS`] variants.
    Wall(u8),
    /// One of [`Patch::FLOORS`] variants.
    Floor(u8),
    /// One of [`Patch::LANDMARKS`] decorations, on a transparent ground.
    Landmark(u8),
    /// The wall above head height, in rooms.
    UpperWall,
    Ceiling,
    /// Dressed stone for frames and columns.
    Stone,
    Wood,
    Metal,
    /// Every colour of the palette, a texel each.
    Swatches,
}

impl Patch {
    /// How many wall variants there are.
    pub const WALLS: u8 = 3;
    /// How many floor variants there are.
    pub const FLOORS: u8 = 2;
    /// How many decorations there are.
    pub const LANDMARKS: u8 = 6;

    fn all() -> impl Iterator<Item = Self> {
        let singles = [
            Self::UpperWall,
            Self::Ceiling,
            Self::Stone,
            Self::Wood,
            Self::Metal,
            Self::Swatches,
        ];
        (0..Self::WALLS)
            .map(Self::Wall)
            .chain((0..Self::FLOORS).map(Self::Floor))
            .chain((0..Self::LANDMARKS).map(Self::Landmark))
            .chain(singles)
    }

    fn corner(self) -> (i32, i32) {
        let index = Self::all()
            .position(|patch| patch == self)
            .unwrap_or_default() as i32;
        (index % COLUMNS * TILE, index / COLUMNS * TILE)
    }

    /// The texture coordinates of a point of this patch, given in texels.
    pub(super) fn uv(self, x: f32, y: f32) -> [f32; 2] {
        // Stays just inside, so that an edge never samples the next patch.
        let inside = |texel: f32| texel.clamp(0.02, TILE as f32 - 0.02);
        let (left, top) = self.corner();
        [
            (left as f32 + inside(x)) / (COLUMNS * TILE) as f32,
            (top as f32 + inside(y)) / (ROWS * TILE) as f32,
        ]
    }

    pub(super) fn paint(self, style: Style) -> Picture {
        match self {
            Self::Wall(variant) => surfaces::wall(style, variant.into()),
            Self::Floor(variant) => surfaces::floor(style, variant.into()),
            Self::Landmark(design) => landmarks::paint(design),
            Self::UpperWall => surfaces::bare_wall(style, 7),
            Self::Ceiling => surfaces::ceiling(style),
            Self::Stone => surfaces::stone(style),
            Self::Wood => surfaces::wood(),
            Self::Metal => surfaces::metal(),
            Self::Swatches => Picture::sampled(TILE as u32, TILE as u32, |x, y| {
                RAMPS.get(y as usize)?.get(x as usize).copied()
            }),
        }
    }
}

/// The texture coordinates of the palette colour that is nearest to this one.
pub(super) fn swatch(colour: Rgb) -> [f32; 2] {
    let distance = |known: Rgb| {
        let gaps = [
            (known.0, colour.0),
            (known.1, colour.1),
            (known.2, colour.2),
        ];
        (gaps
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .into_iter())
        .sum::<u32>()
    };
    let swatches = (RAMPS.iter().enumerate())
        .flat_map(|(y, ramp)| (ramp.iter().enumerate()).map(move |(x, &known)| (known, (x, y))));
    let nearest = swatches.min_by_key(|&(known, _)| distance(known));
    let (x, y) = nearest.map(|(_, place)| place).unwrap_or_default();
    Patch::Swatches.uv(x as f32 + 0.5, y as f32 + 0.5)
}

/// The textures of one style.
pub struct Atlas {
    pub colour: Picture,
    /// Only the texels that shine.
    pub glow: Picture,
}

impl Atlas {
    /// Paints every patch.
    pub fn new(style: Style) -> Self {
        let mut colour = Picture::new((COLUMNS * TILE) as u32, (ROWS * TILE) as u32);
        for patch in Patch::all() {
            let (x, y) = patch.corner();
            colour.stamp(x, y, &patch.paint(style));
        }
        let shining = |x, y| colour.get(x, y).filter(|texel| LUMINOUS.contains(texel));
        let glow = Picture::sampled(colour.width, colour.height, shining);
        Self { colour, glow }
    }
}
