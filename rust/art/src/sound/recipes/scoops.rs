//! The eight tools. Each has a rhythm and a register of its own, and little above 4 kHz, which tires the ear.

use super::*;

/// A small, bright slop, and drops through the fingers.
pub fn hands(dice: &mut Dice) -> Sound {
    mix([
        slosh(dice, 0.2, 640.0),
        bubbles(dice, 3, 0.16, 1100.0).at(0.14, 0.3),
    ])
}

/// A tin knock, a deep gulp, and the swing of the water inside.
pub fn bucket(dice: &mut Dice) -> Sound {
    mix([
        strike(IRON, about(dice, 330.0), 0.22).gain(0.45),
        bubble(about(dice, 190.0)).at(0.02, 0.9),
        slosh(dice, 0.5, 380.0).at(0.03, 1.0),
    ])
}

/// A squelch, then a patter of drips.
pub fn sponge(dice: &mut Dice) -> Sound {
    let squeeze = noise(dice, 0.3).band(about(dice, 450.0), 1900.0, 5.0);
    mix([
        squeeze
            .below(2600.0)
            .tremble(about(dice, 34.0), 0.75)
            .hit(0.04),
        bubble(about(dice, 300.0)).gain(0.35),
        bubbles(dice, 12, 0.42, 950.0).at(0.13, 0.45),
    ])
}

/// A wheel over the bed, and a bow wave that joins up with the next.
pub fn barrow(dice: &mut Dice) -> Sound {
    mix([
        strike(WOOD, about(dice, 150.0), 0.12).gain(0.6),
        strike(WOOD, about(dice, 185.0), 0.1).at(0.2, 0.35),
        rush(dice, 0.75, 380.0, 800.0, 0.14),
        bubbles(dice, 7, 0.42, 300.0).at(0.04, 0.4),
    ])
}

/// A beam that creaks, and a pouring.
pub fn shadoof(dice: &mut Dice) -> Sound {
    let rate = spread(dice, 45.0, 80.0);
    mix([
        strike(WOOD, about(dice, 240.0), 0.08).gain(0.4),
        creak(dice, 0.2, (rate, rate * 1.5), 420.0).gain(0.8),
        bubbles(dice, 16, 0.4, 520.0).at(0.07, 0.6),
        rush(dice, 0.5, 1300.0, 900.0, 0.1).at(0.05, 0.35),
    ])
}

/// The plunger's thump, a squirt, and the valve falling shut.
pub fn stirrup_pump(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 125.0), 0.14),
        rush(dice, 0.26, 800.0, 2300.0, 0.04).at(0.02, 0.8),
        bubbles(dice, 4, 0.14, 600.0).at(0.08, 0.35),
        strike(WOOD, about(dice, 620.0), 0.05).at(0.27, 0.3),
    ])
}

/// Hollow glugs that climb a pipe.
pub fn hose(dice: &mut Dice) -> Sound {
    let lowest = about(dice, 230.0);
    let glugs = mix((0..4).map(|n| {
        let late = spread(dice, 0.09, 0.11) * n as f32;
        bubble(lowest * (1.0 + 0.13 * n as f32)).at(late, spread(dice, 0.6, 1.0))
    }));
    let suction = noise(dice, 0.6).band(lowest * 3.0, lowest * 4.0, 6.0);
    mix([glugs, suction.below(1800.0).hit(0.1).gain(0.55)])
}

/// A strong chuff and a weak one: two to each gulp make a steady engine.
pub fn steam_siphon(dice: &mut Dice) -> Sound {
    let mut chuff = |hz| {
        mix([
            rush(dice, 0.2, hz, hz / 2.0, 0.012),
            thud(98.0, 0.1).gain(0.5),
        ])
    };
    mix([
        chuff(1500.0),
        chuff(1100.0).at(0.2, 0.6),
        strike(IRON, about(dice, 900.0), 0.07).at(0.1, 0.1),
    ])
}

/// A tool going into the water.
pub fn dip(dice: &mut Dice) -> Sound {
    slosh(dice, 0.14, 460.0)
}

/// A drop that lands on G. The engine walks it along the scale while strokes stay clean.
pub fn clean(_: &mut Dice) -> Sound {
    let drop = tone(0.4, &[1.0, 0.1], |time| {
        hz(79) * (1.0 - 0.25 * (-time * 120.0).exp())
    });
    mix([drop.hit(0.004), tine(hz(67)).gain(0.4)])
}

/// A jar filling to the brim.
pub fn load_full(_: &mut Dice) -> Sound {
    mix([
        tune(&[55, 59, 62, 67], 0.05, bubble).gain(0.7),
        tune(&[74, 74], 0.11, tine).at(0.22, 1.0),
    ])
}

pub fn blowout(dice: &mut Dice) -> Sound {
    mix([
        thud(90.0, 0.25),
        strike(IRON, 410.0, 0.5).gain(0.4),
        rush(dice, 1.1, 3000.0, 1200.0, 0.02),
        glide(0.7, 1500.0, 800.0).hit(0.05).gain(0.15),
    ])
}
