//! The mechanisms of the caves.

use super::*;

/// A match, the wick catching, and a warm fifth.
pub fn lamp_lit(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.08, 2600.0, 3400.0, 0.004).gain(0.4),
        rush(dice, 0.35, 250.0, 700.0, 0.06).at(0.04, 0.6),
        tune(&[67, 74], 0.1, |hz| strike(BELL, hz, 0.7)).at(0.12, 1.0),
    ])
}

/// A bolt drops, and a run climbs home to G.
pub fn puzzle_solved(dice: &mut Dice) -> Sound {
    let brief = |hz| string(hz, 1.1, 0.18, 0.35);
    mix([
        clicks(dice, 2, 0.05, 700.0).gain(0.4),
        tune(&[62, 67, 69, 74], 0.085, tine).at(0.08, 0.8),
        tune(&[55, 62, 67, 71], 0.015, brief).at(0.46, 1.0),
        tune(&[79, 83, 91], 0.07, bell).at(0.46, 0.55),
    ])
}

/// One bucket going by.
pub fn wheel_turn(dice: &mut Dice) -> Sound {
    mix([
        strike(WOOD, about(dice, 160.0), 0.1),
        creak(dice, 0.18, (40.0, 60.0), 300.0).at(0.02, 0.5),
        slosh(dice, 0.18, 480.0).at(0.07, 0.5),
    ])
}

pub fn hoist_creak(dice: &mut Dice) -> Sound {
    mix([
        clicks(dice, 4, 0.09, 760.0).gain(0.4),
        creak(dice, 0.38, (45.0, 120.0), 420.0),
    ])
}

pub fn vent_hiss(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.5, 4200.0, 2800.0, 0.02),
        rush(dice, 0.2, 600.0, 400.0, 0.01).gain(0.4),
        bubbles(dice, 8, 0.25, 1700.0).gain(0.2),
    ])
}

/// A two-tone klaxon, twice.
pub fn alarm(_: &mut Dice) -> Sound {
    let horn = |hz| tone(0.18, &[1.0, 0.3, 0.55, 0.15, 0.25], |_| hz).hold(0.008, 0.03);
    tune(&[76, 72, 76, 72], 0.18, horn)
}
