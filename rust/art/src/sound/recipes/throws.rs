//! Water thrown, and where it lands. `body::splash` is the landing between the two here.

use super::*;

/// Water leaving the hands: the lower `hz` is, the more of it.
fn fling(dice: &mut Dice, seconds: f32, hz: f32) -> Sound {
    mix([
        rush(dice, seconds, hz, hz * 2.6, seconds / 5.0),
        bubble(about(dice, hz * 0.7)).gain(0.4),
        bubbles(dice, (seconds * 20.0) as usize, seconds * 0.6, hz * 1.5).at(0.03, 0.25),
    ])
}

pub fn throw_small(dice: &mut Dice) -> Sound {
    fling(dice, 0.2, 800.0)
}

pub fn throw_medium(dice: &mut Dice) -> Sound {
    mix([fling(dice, 0.34, 500.0), slosh(dice, 0.2, 380.0).gain(0.4)])
}

pub fn throw_large(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 85.0), 0.18).gain(0.5),
        fling(dice, 0.65, 300.0),
        rush(dice, 0.5, 1400.0, 2200.0, 0.15).at(0.12, 0.3),
    ])
}

pub fn splash_small(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.1, 2200.0, 1300.0, 0.004).gain(0.7),
        bubble(about(dice, 520.0)).at(0.015, 0.8),
        bubbles(dice, 4, 0.16, 950.0).at(0.06, 0.35),
    ])
}

/// The slap, the hollow closing over, and spray coming down.
pub fn splash_large(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 75.0), 0.25).gain(0.6),
        rush(dice, 0.5, 1800.0, 500.0, 0.008),
        bubble(about(dice, 110.0)).at(0.06, 0.5),
        slosh(dice, 0.8, 300.0).at(0.1, 0.7),
        bubbles(dice, 16, 0.55, 1000.0).at(0.35, 0.18),
    ])
}

/// A gulp down a tin funnel, and a coin for it.
pub fn catch(dice: &mut Dice) -> Sound {
    let throat = about(dice, 260.0);
    mix([
        strike(IRON, about(dice, 480.0), 0.16).gain(0.4),
        bubble(throat).at(0.01, 0.9),
        bubble(throat * 1.35).at(0.08, 0.7),
        events::coin(dice).at(0.13, 0.6),
    ])
}

/// Two notes down, and a drop that sags.
pub fn streak_lost(_: &mut Dice) -> Sound {
    mix([
        tune(&[71, 67], 0.1, tine),
        glide(0.3, hz(64), hz(59)).hit(0.01).at(0.2, 0.7),
    ])
}
