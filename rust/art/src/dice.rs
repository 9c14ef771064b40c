//! Cosmetic randomness. It is hashed from positions, so any part of a picture can be made alone.

use noise::Vector2;
use noise::core::value::value_2d;
use noise::permutationtable::NoiseHasher;

/// A well-mixed number for a position.
#[inline]
pub fn hash(x: i32, y: i32, seed: u32) -> u32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca77).rotate_left(13)
        ^ seed.wrapping_mul(0xc2b2_ae3d);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    bits ^ (bits >> 16)
}

/// A number from 0 to `count - 1` for a position.
#[inline]
pub fn pick(x: i32, y: i32, seed: u32, count: i32) -> i32 {
    (hash(x, y, seed) % count as u32) as i32
}

/// The corners of one cell of a lattice that repeats. The `noise` crate's own table repeats every 256
/// cells and is shuffled for each seed; a tile must repeat at its edge, and is sampled a pixel at a time.
struct Lattice {
    columns: [i32; 2],
    rows: [i32; 2],
    seed: u32,
}

impl NoiseHasher for Lattice {
    #[inline]
    fn hash(&self, corner: &[isize]) -> usize {
        // On a cell's very edge the crate also asks for the corner before it, and gives that no weight.
        let side = |axis: usize| usize::from(corner[axis] > 0);
        let (x, y) = (self.columns[side(0)], self.rows[side(1)]);
        (hash(x, y, self.seed) >> 24) as usize
    }
}

/// Smooth noise from 0 to 1, with features `cell` pixels in size, that repeats every `period`.
pub fn swell(x: i32, y: i32, cell: (i32, i32), period: i32, seed: u32) -> f32 {
    let axis = |at: i32, cell: i32| {
        let count = period / cell;
        let first = at.div_euclid(cell).rem_euclid(count);
        let next = if first + 1 == count { 0 } else { first + 1 };
        (
            [first, next],
            f64::from(at.rem_euclid(cell) as f32 / cell as f32),
        )
    };
    let ((columns, across), (rows, down)) = (axis(x, cell.0), axis(y, cell.1));
    let value = value_2d(
        Vector2::new(across, down),
        &Lattice {
            columns,
            rows,
            seed,
        },
    );
    // It stops short of 1, so that a multiple of it can index a list.
    (value as f32 + 1.0) / 2.0 * (255.0 / 256.0)
}

/// Smooth noise from 0 to 1 along a line that never visibly repeats.
pub fn wave(x: i32, cell: i32, seed: u32) -> f32 {
    swell(x, 0, (cell, 1), i32::MAX, seed)
}

/// A seeded sequence of rolls.
#[derive(Clone)]
pub struct Dice {
    seed: u32,
    rolls: i32,
}

impl Dice {
    /// The sequence that belongs to a seed.
    pub fn new(seed: u32) -> Self {
        Self { seed, rolls: 0 }
    }

    /// A number from `low` to `high`, both included.
    pub fn roll(&mut self, low: i32, high: i32) -> i32 {
        self.rolls += 1;
        low + pick(self.rolls, 0, self.seed, (high - low).max(0) + 1)
    }

    /// A separate sequence.
    pub fn fork(&mut self) -> Self {
        Self::new(self.roll(0, 1 << 30) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_is_smooth_fills_its_range_and_repeats_at_its_period() {
        let at = |x, y| swell(x, y, (16, 8), 256, 7);
        let (mut least, mut most) = (1.0_f32, 0.0_f32);
        for (x, y) in (-256..256).flat_map(|x| (-8..256).map(move |y| (x, y))) {
            assert_eq!([at(x + 256, y), at(x, y - 256)], [at(x, y); 2]);
            assert!((at(x + 1, y) - at(x, y)).abs() < 2.0 / 16.0);
            (least, most) = (least.min(at(x, y)), most.max(at(x, y)));
        }
        assert!((0.0..0.05).contains(&least) && (0.95..1.0).contains(&most));
    }
}
