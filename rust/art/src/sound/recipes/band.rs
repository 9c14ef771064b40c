//! One note of each instrument. The engine plays the others by changing its speed.

use std::f32::consts::TAU;

use super::*;
use crate::sound::{Cue, Kind};

/// The frequency at which the table says that an instrument is recorded.
fn root(cue: Cue) -> f32 {
    match cue.row().kind {
        Kind::Note(key) => hz(key),
        _ => unreachable!("{cue:?} is not an instrument"),
    }
}

/// A pitch that is scooped up to from `flat` below, and then wavers.
fn bent(hz: f32, flat: f32, time: f32) -> f32 {
    let waver = 0.006 * (time * 1.5).min(1.0) * (time * TAU * 5.0).sin();
    hz * (1.0 - flat * (-time * 16.0).exp() + waver)
}

pub fn bass(dice: &mut Dice) -> Sound {
    mix([
        string(root(Cue::Bass), 3.0, 0.22, 0.7).hold(0.008, 0.1),
        rush(dice, 0.05, 400.0, 250.0, 0.004).gain(0.12),
    ])
}

pub fn guitar(_: &mut Dice) -> Sound {
    mix([
        string(root(Cue::Guitar), 3.6, 0.17, 0.4),
        strike(WOOD, 105.0, 0.09).gain(0.15),
    ])
}

pub fn banjo(dice: &mut Dice) -> Sound {
    mix([
        string(root(Cue::Banjo), 1.5, 0.11, 0.2),
        rush(dice, 0.04, 900.0, 600.0, 0.002).gain(0.2),
    ])
}

/// A bottleneck guitar, whose bright part dies first.
pub fn slide(_: &mut Dice) -> Sound {
    let root = root(Cue::Slide);
    let pitch = |time| bent(root, 0.09, time);
    mix([
        tone(2.6, &[1.0, 0.45, 0.15], pitch).hit(0.008),
        tone(0.9, &[0.0, 0.3, 0.6, 0.5, 0.3, 0.2, 0.1], pitch)
            .hit(0.004)
            .gain(0.45),
    ])
}

pub fn harmonica(dice: &mut Dice) -> Sound {
    let (root, reed) = (root(Cue::Harmonica), [1.0, 0.55, 0.7, 0.3, 0.28, 0.1, 0.07]);
    mix([
        tone(1.1, &reed, |time| bent(root, 0.035, time))
            .below(2200.0)
            .tremble(4.5, 0.22),
        noise(dice, 1.1).band(1600.0, 1400.0, 2.0).gain(0.04),
    ])
    .hold(0.07, 0.75)
}

pub fn kalimba(_: &mut Dice) -> Sound {
    strike(TINE, root(Cue::Kalimba), 2.4)
}

pub fn vibes(_: &mut Dice) -> Sound {
    let bar = [(1.0, 1.0, 1.0), (4.0, 0.2, 0.3), (9.9, 0.03, 0.06)];
    strike(&bar, root(Cue::Vibes), 3.6).tremble(4.0, 0.35)
}

/// Two reeds a little apart, as in an accordion.
pub fn organ(_: &mut Dice) -> Sound {
    let root = root(Cue::Organ);
    let reed = |tuning: f32| tone(4.6, &[1.0, 0.5, 0.3, 0.12, 0.06], |_| root * tuning);
    mix([reed(1.0), reed(1.004).gain(0.4)]).hold(1.2, 2.4)
}

pub fn brush(dice: &mut Dice) -> Sound {
    rush(dice, 0.16, 3200.0, 2400.0, 0.012)
}
