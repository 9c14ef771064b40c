//! One long Base62 number that choices are pushed on to and popped off (asymmetric numeral
//! systems). A choice with odds of one in `n` takes `log2(n)` bits, with no rounding up.

use crate::save::code::base62::{self, BASE};

/// One outcome of a choice: it has `width` of the `total` chances, from `start`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Odds {
    start: u64,
    width: u64,
    total: u64,
}

impl Odds {
    /// `value` among `count` that are equally likely.
    pub fn even(value: u64, count: u64) -> Self {
        Self {
            start: value,
            width: 1,
            total: count,
        }
    }

    /// The outcome at `index` among some with these weights.
    pub fn weighted(index: usize, weights: &[u64]) -> Self {
        Self {
            start: weights[..index].iter().sum(),
            width: weights[index],
            total: weights.iter().sum(),
        }
    }
}

/// Its digits, least significant first. At 0 it yields the first outcome of every choice for ever,
/// so the part of the game that a player has not reached takes no room.
#[derive(Default)]
pub(super) struct AnsCoder(Vec<u64>);

impl AnsCoder {
    /// The digits of the number from which `choices` pop in order.
    pub fn spell(choices: &[Odds]) -> String {
        let mut number = Self::default();
        for odds in choices.iter().rev() {
            let within = number.divide(odds.width);
            number.multiply_and_add(odds.total, odds.start + within);
        }
        number
            .0
            .iter()
            .rev()
            .map(|&digit| base62::encode(digit, 1))
            .collect()
    }

    pub fn parse(digits: &str) -> Option<Self> {
        let digit = |place| base62::decode(digits.get(place..=place)?);
        (0..digits.len())
            .rev()
            .map(digit)
            .collect::<Option<_>>()
            .map(Self)
    }

    pub fn pop_even(&mut self, count: u64) -> u64 {
        self.divide(count)
    }

    pub fn pop_weighted(&mut self, weights: &[u64]) -> usize {
        let (mut index, mut within) = (0, self.divide(weights.iter().sum()));
        while within >= weights[index] {
            within -= weights[index];
            index += 1;
        }
        self.multiply_and_add(weights[index], within);
        index
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the remainder.
    fn divide(&mut self, divisor: u64) -> u64 {
        let mut remainder = 0;
        for digit in self.0.iter_mut().rev() {
            let part = remainder * BASE + *digit;
            (*digit, remainder) = (part / divisor, part % divisor);
        }
        while self.0.pop_if(|digit| *digit == 0).is_some() {}
        remainder
    }

    fn multiply_and_add(&mut self, factor: u64, mut carry: u64) {
        for digit in &mut self.0 {
            let part = *digit * factor + carry;
            (*digit, carry) = (part % BASE, part / BASE);
        }
        while carry > 0 {
            self.0.push(carry % BASE);
            carry /= BASE;
        }
    }
}
