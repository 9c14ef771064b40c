//! The pail, the moves that the caves give, and coming to harm there.

use super::*;

pub fn pail_scoop(dice: &mut Dice) -> Sound {
    mix([
        strike(IRON, about(dice, 430.0), 0.12).gain(0.35),
        slosh(dice, 0.24, 430.0),
        bubble(about(dice, 240.0)).at(0.07, 0.6),
    ])
}

pub fn pail_throw(dice: &mut Dice) -> Sound {
    mix([
        clicks(dice, 1, 0.0, 900.0).gain(0.3),
        rush(dice, 0.24, 550.0, 1700.0, 0.05),
        bubbles(dice, 4, 0.13, 800.0).at(0.03, 0.25),
    ])
}

pub fn pail_splash(dice: &mut Dice) -> Sound {
    mix([
        bed::slap(dice, 170.0),
        slosh(dice, 0.26, 600.0).at(0.02, 0.8),
    ])
}

/// Iron on iron, and the pole takes the weight.
pub fn hook_catch(dice: &mut Dice) -> Sound {
    mix([
        strike(IRON, about(dice, 980.0), 0.25),
        thud(130.0, 0.08).at(0.03, 0.5),
        creak(dice, 0.16, (60.0, 110.0), 380.0).at(0.06, 0.35),
    ])
}

pub fn hook_release(dice: &mut Dice) -> Sound {
    mix([
        strike(IRON, about(dice, 1400.0), 0.09).gain(0.6),
        rush(dice, 0.2, 600.0, 2000.0, 0.06),
    ])
}

pub fn jet_jump(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 110.0), 0.09).gain(0.7),
        rush(dice, 0.34, 1100.0, 3000.0, 0.012),
        glide(0.2, about(dice, 200.0), 560.0).hit(0.01).gain(0.35),
        bubbles(dice, 7, 0.2, 900.0).at(0.06, 0.25),
    ])
}

/// The catch, the runner, and the cloth snapping taut.
pub fn umbrella_open(dice: &mut Dice) -> Sound {
    mix([
        clicks(dice, 1, 0.0, 1500.0).gain(0.4),
        rush(dice, 0.09, 900.0, 2200.0, 0.05).gain(0.4),
        thud(about(dice, 150.0), 0.11).at(0.07, 0.8),
        rush(dice, 0.13, 900.0, 350.0, 0.004).at(0.07, 1.0),
    ])
}

/// As heard from inside.
pub fn helmet_clank(dice: &mut Dice) -> Sound {
    mix([
        strike(IRON, about(dice, 250.0), 0.28).below(1100.0),
        bubbles(dice, 2, 0.1, 420.0).at(0.07, 0.25),
    ])
}

/// A knock, and the load going over.
pub fn hit(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 120.0), 0.16),
        rush(dice, 0.07, 1800.0, 700.0, 0.002).gain(0.7),
        glide(0.2, about(dice, 520.0), 190.0).hit(0.004).gain(0.6),
        slosh(dice, 0.22, 520.0).at(0.09, 0.4),
    ])
}

/// A wave comes in, and leaves something heavy.
pub fn wash_up(dice: &mut Dice) -> Sound {
    mix([
        bubbles(dice, 9, 0.4, 210.0).gain(0.6),
        rush(dice, 0.9, 350.0, 1500.0, 0.35),
        bed::slap(dice, 110.0).at(0.5, 0.9),
        bubble(700.0).at(0.78, 0.3),
    ])
}
