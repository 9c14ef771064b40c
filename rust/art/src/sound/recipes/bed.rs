//! Things found on a pool's bed, and the work of getting them out.

use super::*;

/// Air drawn through mud.
fn squelch(dice: &mut Dice, seconds: f32, from: f32, to: f32) -> Sound {
    let drawn = noise(dice, seconds).band(about(dice, from), to, 5.0);
    drawn.below(to * 1.6).tremble(about(dice, 27.0), 0.8)
}

pub fn pick_up(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.13, 600.0, 1600.0, 0.02).gain(0.7),
        strike(WOOD, about(dice, 330.0), 0.06).gain(0.5),
        glide(0.1, about(dice, 280.0), 520.0)
            .hit(0.01)
            .at(0.02, 0.6),
    ])
}

pub fn set_down(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 115.0), 0.12),
        strike(WOOD, about(dice, 220.0), 0.09).gain(0.6),
        rush(dice, 0.12, 900.0, 400.0, 0.004).gain(0.5),
    ])
}

pub fn strain(dice: &mut Dice) -> Sound {
    mix([
        squelch(dice, 0.45, 260.0, 750.0).hold(0.04, 0.15),
        creak(dice, 0.4, (24.0, 46.0), 210.0).gain(0.5),
        bubbles(dice, 3, 0.3, 190.0).gain(0.35),
    ])
}

/// The mud lets go with a pop, and spatters.
pub fn wrench(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.06, 900.0, 600.0, 0.003).gain(0.4),
        squelch(dice, 0.1, 400.0, 1300.0)
            .hold(0.008, 0.02)
            .gain(0.5),
        glide(0.14, about(dice, 130.0), 460.0)
            .hit(0.003)
            .at(0.08, 1.0),
        thud(80.0, 0.2).at(0.08, 0.6),
        slosh(dice, 0.42, 340.0).at(0.12, 0.5),
    ])
}

/// A hand or a tail on something wet.
pub(super) fn slap(dice: &mut Dice, hz: f32) -> Sound {
    mix([
        rush(dice, 0.07, hz * 9.0, hz * 5.0, 0.002),
        thud(about(dice, hz), 0.07).gain(0.6),
        bubble(about(dice, hz * 3.5)).at(0.015, 0.25),
    ])
}

pub fn fish_flop(dice: &mut Dice) -> Sound {
    let again = spread(dice, 0.07, 0.12);
    mix([slap(dice, 190.0), slap(dice, 230.0).at(again, 0.55)])
}

pub fn plug_pop(dice: &mut Dice) -> Sound {
    mix([
        glide(0.07, 240.0, 720.0).hit(0.002),
        ring(330.0, 0.22).at(0.01, 0.5),
        rush(dice, 0.04, 1800.0, 1200.0, 0.002).gain(0.4),
        bubbles(dice, 4, 0.28, 210.0).at(0.13, 0.4),
    ])
}

/// A whoomph, and then the water coming down.
pub fn gas_lit(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.35, 200.0, 1400.0, 0.005).gain(0.6),
        glide(0.5, 120.0, 40.0).hit(0.005),
        rush(dice, 1.6, 1500.0, 500.0, 0.15).at(0.2, 0.8),
        bubbles(dice, 14, 1.2, 260.0).at(0.5, 0.4),
    ])
}

/// A rising figure that stops short of home.
pub fn surfaced(_: &mut Dice) -> Sound {
    mix([
        bubble(hz(67)).gain(0.4),
        tune(&[76, 74, 81], 0.09, tine).at(0.02, 1.0),
    ])
}

/// Glugs that quicken and climb as the last water goes, then a slurp and a drip.
pub fn gurgle(dice: &mut Dice) -> Sound {
    let glugs = mix((0..22).map(|n| {
        let share = n as f32 / 22.0;
        let glug = bubble(about(dice, 140.0 + 280.0 * share));
        glug.at(share * (3.2 - 0.9 * share), spread(dice, 0.55, 1.0))
    }));
    mix([
        glugs,
        rush(dice, 2.4, 350.0, 700.0, 0.4).gain(0.5),
        squelch(dice, 1.3, 450.0, 1700.0)
            .hold(0.8, 0.1)
            .at(1.35, 0.8),
        bubble(560.0).at(2.66, 0.7),
        bubble(950.0).at(2.92, 0.3),
    ])
}
