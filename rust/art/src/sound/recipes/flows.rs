//! Loops of running water.

use super::places::{air, patter};
use super::{Dice, Sound, bubble, mix, spread};

const LAP_SECONDS: f32 = 2.0;

/// A loop of bubbles between two pitches.
fn babble(dice: &mut Dice, count: usize, low: f32, high: f32) -> Sound {
    patter(dice, LAP_SECONDS, count, |dice| {
        bubble(spread(dice, low, high))
    })
    .normalised()
}

pub fn trickle(dice: &mut Dice) -> Sound {
    mix([
        babble(dice, 70, 650.0, 1900.0),
        air(dice, LAP_SECONDS, 1600.0, 1.0, 3.0).gain(0.25),
    ])
}

/// A torrent through a cut.
pub fn rush(dice: &mut Dice) -> Sound {
    mix([
        air(dice, LAP_SECONDS, 240.0, 0.7, 3.0),
        air(dice, LAP_SECONDS, 700.0, 0.6, 5.0).gain(0.9),
        air(dice, LAP_SECONDS, 2000.0, 0.7, 7.0).gain(0.4),
        babble(dice, 80, 200.0, 900.0).gain(0.5),
    ])
}

/// Hollow bands that swell against each other, as if going round.
pub fn whirl(dice: &mut Dice) -> Sound {
    mix([
        air(dice, LAP_SECONDS, 190.0, 3.0, 2.0),
        air(dice, LAP_SECONDS, 430.0, 5.0, 4.0).tremble(2.0, 0.6),
        air(dice, LAP_SECONDS, 950.0, 4.0, 4.0)
            .tremble(12.0, 0.6)
            .gain(0.45),
        babble(dice, 22, 140.0, 380.0).gain(0.6),
    ])
}

/// A nozzle's hiss over the drone of the hose.
pub fn jet(dice: &mut Dice) -> Sound {
    mix([
        air(dice, LAP_SECONDS, 2100.0, 1.1, 38.0),
        air(dice, LAP_SECONDS, 520.0, 2.0, 23.0).gain(0.45),
        babble(dice, 60, 900.0, 2000.0).gain(0.2),
    ])
}
