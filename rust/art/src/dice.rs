//! Cosmetic randomness. It is hashed from positions, so any part of a picture can be made alone.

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

/// Smooth noise from 0 to 1, with features `cell` pixels in size, that repeats every `period`.
pub fn swell(x: i32, y: i32, cell: (i32, i32), period: i32, seed: u32) -> f32 {
    let axis = |at: i32, cell: i32| {
        let (index, count) = (at.div_euclid(cell), period / cell);
        let share = at.rem_euclid(cell) as f32 / cell as f32;
        (
            index.rem_euclid(count),
            (index + 1).rem_euclid(count),
            share * share * (3.0 - 2.0 * share),
        )
    };
    let ((left, right, across), (top, bottom, down)) = (axis(x, cell.0), axis(y, cell.1));
    let corner = |x, y| (hash(x, y, seed) >> 16) as f32 / 65536.0;
    let row = |y| corner(left, y) * (1.0 - across) + corner(right, y) * across;
    row(top) * (1.0 - down) + row(bottom) * down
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
