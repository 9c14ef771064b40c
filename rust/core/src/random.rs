//! Gameplay randomness that is the same on every platform and in every version.
//!
//! Only the raw words of ChaCha are promised to be stable, so ranges and shuffles are derived here.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The seed that a player's seed text stands for. Surrounding white space is ignored.
pub fn seed_from_text(text: &str) -> u32 {
    let hash = fnv1a(text.trim());
    (hash >> 32) as u32 ^ hash as u32
}

fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// One independent sequence of random choices.
#[derive(Clone, Debug)]
pub struct Stream(ChaCha8Rng);

impl Stream {
    /// The stream for one `kind` of content ("walls", "enemies") of the `number`th thing in a game.
    /// Drawing more from one stream never changes another.
    pub fn new(seed: u32, number: u64, kind: &str) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&number.to_le_bytes());
        key[16..24].copy_from_slice(&fnv1a(kind).to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to but excluding `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Scaling a 64-bit word leaves a bias under 2^-32 and always uses exactly one draw.
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// A number in `range`; its start if the range is empty.
    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let span = range.end().saturating_sub(*range.start());
        range.start() + self.below(span.saturating_add(1))
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `options`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        options.get(self.below(options.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(seed: u32, number: u64, kind: &str) -> [u32; 4] {
        let mut stream = Stream::new(seed, number, kind);
        std::array::from_fn(|_| stream.below(1000))
    }

    /// Saved games depend on these values: if they change, every player's mazes move.
    #[test]
    fn values_never_change() {
        let mut order = [0, 1, 2, 3, 4, 5];
        Stream::new(7, 1, "items").shuffle(&mut order);
        assert_eq!(
            (seed_from_text("swamp"), sample(7, 1, "walls"), order),
            (2_578_472_237, [537, 674, 902, 34], [3, 5, 2, 1, 4, 0])
        );
    }

    #[test]
    fn every_part_of_the_key_matters() {
        let base = sample(7, 1, "walls");
        assert_ne!(base, sample(8, 1, "walls"));
        assert_ne!(base, sample(7, 2, "walls"));
        assert_ne!(base, sample(7, 1, "items"));
    }

    #[test]
    fn ranges_reach_both_ends_and_no_further() {
        let mut stream = Stream::new(1, 1, "test");
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| stream.within(3..=5)).collect();
        assert_eq!(Vec::from_iter(seen), [3, 4, 5]);
        assert_eq!(stream.pick::<u8>(&[]), None);
    }

    #[test]
    fn padding_does_not_change_a_seed() {
        assert_eq!(seed_from_text(" swamp\n"), seed_from_text("swamp"));
    }
}
