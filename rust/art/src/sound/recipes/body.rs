//! The player getting about.

use super::*;

pub fn step_earth(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 105.0), 0.07).gain(0.6),
        rush(dice, 0.1, 900.0, 500.0, 0.008),
    ])
}

pub fn step_stone(dice: &mut Dice) -> Sound {
    mix([
        strike(WOOD, about(dice, 210.0), 0.07),
        rush(dice, 0.05, 1700.0, 1100.0, 0.002).gain(0.7),
        rush(dice, 0.05, 2200.0, 1500.0, 0.004).at(0.035, 0.25),
    ])
}

pub fn step_metal(dice: &mut Dice) -> Sound {
    mix([
        step_stone(dice),
        strike(IRON, about(dice, 290.0), 0.2).gain(0.5),
    ])
}

pub fn step_water(dice: &mut Dice) -> Sound {
    slosh(dice, 0.19, 520.0).below(2400.0)
}

pub fn swim(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.5, 450.0, 900.0, 0.09),
        bubbles(dice, 4, 0.3, 340.0).gain(0.4),
    ])
}

pub fn rung(dice: &mut Dice) -> Sound {
    strike(WOOD, about(dice, 310.0), 0.1)
}

/// Turning on the spot.
pub fn scuff(dice: &mut Dice) -> Sound {
    rush(dice, 0.12, 800.0, 1400.0, 0.025)
}

pub fn jump(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.16, 500.0, 1500.0, 0.02),
        glide(0.12, about(dice, 190.0), 380.0).hit(0.008).gain(0.5),
    ])
}

pub fn land(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 90.0), 0.13),
        rush(dice, 0.14, 800.0, 350.0, 0.004).gain(0.8),
    ])
}

pub fn bounce(_: &mut Dice) -> Sound {
    let spring = |time: f32| 150.0 + 420.0 * time + 35.0 * (time * 110.0).sin();
    mix([
        thud(100.0, 0.1),
        tone(0.45, &[1.0, 0.4, 0.2], spring).hit(0.006),
    ])
}

pub fn splash(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.22, 2000.0, 900.0, 0.006),
        bubble(about(dice, 150.0)).at(0.03, 0.6),
        slosh(dice, 0.6, 560.0).at(0.06, 0.7),
    ])
}
