//! Money, water and time as integers, so that nothing is lost to rounding.

use serde::{Deserialize, Serialize};

/// Steps of the simulation in a second of game time.
pub const TICKS_PER_SECOND: u32 = 60;
/// The length of one tick in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest whole number of ticks.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// A count of ticks in seconds.
pub fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICKS_PER_SECOND)
}

macro_rules! amount {
    ($(#[$doc:meta])* $name:ident, $per_whole:literal, $from:ident, $to:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub u64);

        impl $name {
            /// None at all.
            pub const ZERO: Self = Self(0);

            /// The nearest amount to a figure in whole units.
            pub fn $from(whole: f64) -> Self {
                Self((whole * $per_whole).round() as u64)
            }

            /// The amount in whole units, for display and estimates.
            pub fn $to(self) -> f64 {
                self.0 as f64 / $per_whole
            }
        }

        impl std::ops::Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl std::ops::Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl std::ops::AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl std::ops::SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl std::iter::Sum for $name {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::ZERO, |total, amount| total + amount)
            }
        }
    };
}

amount!(
    /// Cents. Sums saturate.
    Money, 100.0, from_dollars, dollars
);
amount!(
    /// Thousandths of a gallon. Sums saturate.
    Water, 1000.0, from_gallons, gallons
);

impl std::fmt::Display for Money {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "${}", short_figure(self.0 / 100))
    }
}

impl std::fmt::Display for Water {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.0 / 1000, self.0 % 1000 / 100) {
            (whole @ 0..10, tenths @ 1..) => write!(out, "{whole}.{tenths}"),
            (whole, _) => out.write_str(&short_figure(whole)),
        }
    }
}

/// A figure that fits the HUD. It rounds down, so a balance never looks larger than it is.
fn short_figure(value: u64) -> String {
    const SCALES: [(u64, char); 3] = [
        (1_000_000_000_000, 'T'),
        (1_000_000_000, 'B'),
        (1_000_000, 'M'),
    ];
    match SCALES.iter().find(|(scale, _)| value >= *scale) {
        Some((scale, suffix)) => format!(
            "{}.{:02}{suffix}",
            value / scale,
            value % scale / (scale / 100)
        ),
        None if value >= 1000 => format!("{},{:03}", value / 1000, value % 1000),
        None => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_round_down_and_stay_short() {
        assert_eq!(Money(99).to_string(), "$0");
        assert_eq!(Money(1_204_599).to_string(), "$12,045");
        assert_eq!(Money(109_999_999).to_string(), "$1.09M");
        assert_eq!(Water(2_590).to_string(), "2.5");
        assert_eq!(Water(12_590).to_string(), "12");
    }

    #[test]
    fn sums_saturate() {
        assert_eq!(Money(u64::MAX) + Money(1), Money(u64::MAX));
        assert_eq!(Water(1) - Water(2), Water::ZERO);
    }
}
