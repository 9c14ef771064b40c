//! What lives in the caves, and what falls on those who visit.

use super::*;

/// A snort, a growl, and the jaws.
pub fn gator_wake(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.14, 900.0, 500.0, 0.01).gain(0.6),
        creak(dice, 0.42, (30.0, 58.0), 190.0).at(0.04, 1.0),
        strike(WOOD, about(dice, 420.0), 0.07).at(0.44, 0.9),
        thud(110.0, 0.09).at(0.44, 0.6),
    ])
}

pub fn eel_zap(dice: &mut Dice) -> Sound {
    let pitch = about(dice, 120.0);
    mix([
        tone(0.26, &[0.6; 14], |_| pitch)
            .tremble(31.0, 0.7)
            .hold(0.004, 0.1),
        rush(dice, 0.24, 3600.0, 2400.0, 0.002)
            .tremble(47.0, 1.0)
            .gain(0.7),
        glide(0.07, 2400.0, 400.0).hit(0.002).gain(0.5),
    ])
}

pub fn bat_squeak(dice: &mut Dice) -> Sound {
    mix((0..dice.roll(2, 3)).map(|n| {
        let chirp = glide(0.045, about(dice, 4200.0), 2900.0).hold(0.005, 0.025);
        chirp.at(n as f32 * 0.065, 1.0 - 0.2 * n as f32)
    }))
}

/// One length of rail. Played again as soon as its gap allows, it runs on.
pub fn cart_rumble(dice: &mut Dice) -> Sound {
    mix([
        noise(dice, 0.52)
            .below(260.0)
            .tremble(17.0, 0.4)
            .hold(0.04, 0.08),
        strike(IRON, about(dice, 340.0), 0.1).gain(0.7),
        strike(IRON, about(dice, 290.0), 0.1).at(0.11, 0.55),
    ])
}

/// It splinters, lands, and brings some roof with it.
pub fn prop_crash(dice: &mut Dice) -> Sound {
    mix([
        rubble(dice, 5, 0.08, 1100.0).gain(0.7),
        thud(72.0, 0.35).at(0.08, 0.9),
        strike(WOOD, 150.0, 0.22).at(0.08, 0.8),
        rubble(dice, 13, 0.5, 420.0).at(0.12, 0.6),
    ])
}

/// Wings, and a note drawn downward like the light.
pub fn moth_flutter(dice: &mut Dice) -> Sound {
    mix([
        noise(dice, 0.34)
            .band(700.0, 1000.0, 1.6)
            .below(1800.0)
            .tremble(about(dice, 24.0), 1.0),
        glide(0.34, hz(88), hz(83)).gain(0.1),
    ])
    .hold(0.02, 0.2)
}

/// A rubber sole, a slide whistle, the clerk, and then the clipboard.
pub fn staff_slip(dice: &mut Dice) -> Sound {
    mix([
        glide(0.07, 1300.0, 1900.0)
            .tremble(70.0, 0.7)
            .hold(0.004, 0.02)
            .gain(0.5),
        glide(0.22, 500.0, 1250.0).hold(0.02, 0.06).at(0.06, 0.4),
        bed::slap(dice, 105.0).at(0.33, 1.0),
        rubble(dice, 3, 0.14, 760.0).at(0.46, 0.4),
    ])
}
