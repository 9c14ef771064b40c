//! Seamless tiles of packed stones, as relief without colour.

use crate::dice::{hash, pick, swell};

/// The side of a tile.
pub const TILE: i32 = 256;
/// The furthest that a pixel is said to be from the heart of its stone.
const REACH: i32 = 20;

/// Which part of a stone a pixel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Facet {
    /// The gap between stones.
    Seam,
    /// The underside.
    Shadow,
    /// The flat of the stone.
    Face,
    /// The upper edge.
    Light,
}

/// One pixel of a tile.
#[derive(Clone, Copy)]
pub struct Grain {
    /// The way to the heart of its stone. Shading by what is there fades a stone as a whole.
    pub to_heart: (i8, i8),
    /// The part of the stone.
    pub facet: Facet,
    /// A random number that the whole stone shares.
    pub lot: u8,
}

/// The shape of the stones in a tile.
#[derive(Clone, Copy)]
pub enum Cut {
    /// Irregular stones, so many across and down; the greater `rounding`, the more like pebbles.
    Rubble {
        across: i32,
        down: i32,
        rounding: f32,
    },
    /// Courses of rectangles; `warp` is how many pixels the courses wander.
    Courses { width: i32, height: i32, warp: f32 },
}

/// A seamless square of stones.
pub struct Stones(Vec<Grain>);

/// Whose stone a pixel is: the way to its heart and its lot, or nobody's in a gap.
type Claim = ((i32, i32), u32, bool);

impl Stones {
    /// Lays a tile.
    pub fn lay(cut: Cut) -> Self {
        let claims = match cut {
            Cut::Rubble {
                across,
                down,
                rounding,
            } => rubble(across, down, rounding),
            Cut::Courses {
                width,
                height,
                warp,
            } => positions()
                .map(|(x, y)| course(x, y, (width, height), warp))
                .collect(),
        };
        let grains = positions().map(|(x, y)| {
            let (to_heart, lot, gap) = claims[index(x, y)];
            let other = |dx, dy| claims[index(x + dx, y + dy)].1 != lot;
            let outside = |dx, dy| other(dx, dy) || claims[index(x + dx, y + dy)].2;
            let facet = if gap || other(0, 1) || other(1, 0) {
                Facet::Seam
            } else if outside(0, -1) || (outside(-1, -1) && to_heart.1 > 0) {
                Facet::Light
            } else if outside(0, 2) || outside(1, 2) || outside(1, 3) && to_heart.0 < 0 {
                Facet::Shadow
            } else {
                Facet::Face
            };
            let near = |span: i32| span.clamp(-REACH, REACH) as i8;
            Grain {
                to_heart: (near(to_heart.0), near(to_heart.1)),
                facet,
                lot: lot as u8,
            }
        });
        Self(grains.collect())
    }

    /// The grain at any position.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Grain {
        self.0[index(x, y)]
    }
}

#[inline]
fn index(x: i32, y: i32) -> usize {
    (y as usize % TILE as usize) * TILE as usize + x as usize % TILE as usize
}

fn positions() -> impl Iterator<Item = (i32, i32)> {
    (0..TILE).flat_map(|y| (0..TILE).map(move |x| (x, y)))
}

/// Each stone claims the pixels that are nearer to it than to any other; big stones reach further.
fn rubble(across: i32, down: i32, rounding: f32) -> Vec<Claim> {
    let (width, height) = (TILE / across, TILE / down);
    let mut claims = vec![((0, 0), 0, true); (TILE * TILE) as usize];
    let mut nearest = vec![(f32::MAX, f32::MAX); claims.len()];
    for (column, row) in (0..down).flat_map(|row| (0..across).map(move |column| (column, row))) {
        let lot = hash(column, row, 1);
        let x = column * TILE / across + row % 2 * width / 2 + pick(column, row, 2, width * 3 / 4);
        let y = row * TILE / down + pick(column, row, 3, height * 3 / 4 + 1);
        let smallness = 0.8 + pick(column, row, 4, 50) as f32 / 100.0;
        for dy in -height * 5 / 4..=height * 5 / 4 {
            for dx in -width * 5 / 4..=width * 5 / 4 {
                let (u, v) = (dx as f32 / width as f32, dy as f32 / height as f32);
                let distance = (u * u + v * v).sqrt() * smallness;
                let at = index(x + dx, y + dy);
                let (first, second) = nearest[at];
                if distance < first {
                    claims[at] = ((-dx, -dy), lot, false);
                }
                nearest[at] = (first.min(distance), second.min(first.max(distance)));
            }
        }
    }
    for (claim, (first, second)) in claims.iter_mut().zip(nearest) {
        claim.2 = second - first < rounding * first * first * first;
    }
    claims
}

fn course(x: i32, y: i32, (width, height): (i32, i32), warp: f32) -> Claim {
    let y = (y + (swell(x, y, (32, 32), TILE, 5) * warp) as i32) % TILE;
    let row = y / height;
    let wander = (swell(x, y, (16, 4), TILE, 6) * warp * 0.7) as i32;
    let x = (x + pick(0, row, 7, 8) * width / 8 + wander) % TILE;
    let block = hash(x / width, row, 8);
    // Halves some blocks, one way or the other, so that the courses do not read as brickwork.
    let (width, height) = match block % 4 {
        0 => (width / 2, height),
        1 => (width, height / 2),
        _ => (width, height),
    };
    (
        (width / 2 - x % width, height / 2 - y % height),
        hash(x / width, y / height, block),
        false,
    )
}
