//! The beds of four styles of cave. Limestone has `places::cave`, and the Base `places::facility`.

use super::places::{BELOW_SECONDS as SECONDS, air, hum, patter};
use super::*;

/// Close air, and mud that plops.
pub fn cave_mud(dice: &mut Dice) -> Sound {
    mix([
        air(dice, SECONDS, 170.0, 0.9, 1.0),
        patter(dice, SECONDS, 14, |dice| bubble(spread(dice, 180.0, 480.0))).gain(0.12),
    ])
}

/// Something large asleep, and water lapping round it.
pub fn cave_den(dice: &mut Dice) -> Sound {
    let snore = creak(dice, 1.3, (24.0, 32.0), 150.0).hold(0.6, 0.4);
    mix([
        air(dice, SECONDS, 240.0, 1.2, 1.0),
        snore.wrapped(SECONDS).gain(0.5),
        patter(dice, SECONDS, 4, |dice| {
            slosh(dice, 0.7, 300.0).hold(0.25, 0.2)
        })
        .gain(0.3),
    ])
}

/// A draught down a shaft, and grit trickling.
pub fn cave_mine(dice: &mut Dice) -> Sound {
    mix([
        air(dice, SECONDS, 115.0, 1.4, 1.0),
        air(dice, SECONDS, hz(57), 16.0, 1.0).gain(0.5),
        air(dice, SECONDS, 2800.0, 1.0, 2.0).gain(0.05),
        patter(dice, SECONDS, 16, |dice| rubble(dice, 2, 0.08, 1200.0)).gain(0.07),
    ])
}

/// Crystal that sings, slightly out with itself.
pub fn cave_alien(dice: &mut Dice) -> Sound {
    let voices = [
        (52, 1.0, 0.3),
        (66, 2.0, 0.16),
        (71, 3.0, 0.12),
        (84, 5.0, 0.04),
    ];
    let chord = voices.map(|(key, beats, gain)| {
        hum(SECONDS, hz(key), &[1.0])
            .tremble(beats / SECONDS, 0.5)
            .gain(gain)
    });
    mix([
        mix(chord),
        air(dice, SECONDS, 140.0, 2.0, 1.0).gain(0.6),
        air(dice, SECONDS, hz(90), 22.0, 2.0).gain(0.2),
    ])
}
