//! The interface: soft, short and wooden.

use super::*;

pub fn focus(dice: &mut Dice) -> Sound {
    strike(WOOD, hz(79) * spread(dice, 0.97, 1.03), 0.05)
}

pub fn press(_: &mut Dice) -> Sound {
    mix([
        strike(WOOD, hz(62), 0.08),
        strike(TINE, hz(74), 0.16).gain(0.7),
    ])
}

/// Two dull notes, falling.
pub fn refusal(_: &mut Dice) -> Sound {
    tune(&[55, 52], 0.11, |hz| string(hz, 0.25, 0.25, 0.5))
}

pub fn open(_: &mut Dice) -> Sound {
    tune(&[67, 74], 0.05, |hz| strike(TINE, hz, 0.25))
}

pub fn close(_: &mut Dice) -> Sound {
    tune(&[74, 67], 0.05, |hz| strike(TINE, hz, 0.2))
}

pub fn page(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.14, 1500.0, 3000.0, 0.03).tremble(45.0, 0.5),
        rush(dice, 0.12, 2400.0, 1200.0, 0.01).at(0.11, 0.7),
    ])
}
