//! Banks, pipes and pumps: building them, and what goes wrong.

use super::*;

/// A spade bites, earth slumps, and water follows it.
pub fn bank_cut(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.1, 1700.0, 900.0, 0.004).gain(0.7),
        thud(70.0, 0.35).at(0.08, 0.7),
        rush(dice, 0.7, 320.0, 160.0, 0.1).at(0.05, 1.0),
        rubble(dice, 12, 0.5, 300.0).at(0.08, 0.6),
        slosh(dice, 0.6, 330.0).at(0.4, 0.5),
    ])
}

/// Three slaps of a beaver's tail.
pub fn bank_mended(dice: &mut Dice) -> Sound {
    let slaps = [(0.0, 0.75), (0.17, 0.7), (0.38, 1.0)];
    mix(slaps.map(|(time, gain)| bed::slap(dice, 125.0).at(time, gain)))
}

pub fn valve_turn(dice: &mut Dice) -> Sound {
    let pitch = about(dice, 950.0);
    let squeak = tone(0.24, &[1.0, 0.45, 0.2], |time| {
        pitch * (1.0 + 0.25 * (time * 9.0).sin())
    });
    mix([
        clicks(dice, 2, 0.25, 620.0).gain(0.6),
        squeak
            .tremble(about(dice, 55.0), 0.6)
            .hold(0.03, 0.08)
            .gain(0.5),
        creak(dice, 0.25, (60.0, 90.0), 480.0).gain(0.5),
    ])
}

/// Two choked strokes, and a rattle.
pub fn pump_cough(dice: &mut Dice) -> Sound {
    let mut cough = |hz| {
        mix([
            thud(about(dice, 100.0), 0.1).gain(0.6),
            rush(dice, 0.17, hz, hz / 2.0, 0.006).tremble(42.0, 0.7),
        ])
    };
    mix([
        cough(900.0),
        cough(650.0).at(0.16, 0.75),
        clicks(dice, 3, 0.04, 420.0).at(0.29, 0.25),
    ])
}

/// Wet stems tearing.
pub fn weeded(dice: &mut Dice) -> Sound {
    let stems = rasp(dice, 0.2, 70.0, 210.0).band(about(dice, 900.0), 2000.0, 2.0);
    mix([
        stems.below(3200.0).hold(0.01, 0.03),
        rush(dice, 0.22, 700.0, 1700.0, 0.08).gain(0.4),
        slosh(dice, 0.18, 560.0).at(0.17, 0.4),
    ])
}

/// Three nails, and a flourish.
pub fn built(dice: &mut Dice) -> Sound {
    let blows = mix((0..3).map(|n| {
        mix([
            strike(WOOD, 190.0 + 20.0 * n as f32, 0.12),
            strike(IRON, about(dice, 1300.0), 0.06).gain(0.45),
        ])
        .at(0.17 * n as f32, 0.8)
    }));
    let brief = |hz| string(hz, 1.2, 0.18, 0.35);
    mix([
        blows,
        tune(&[55, 62, 67, 71], 0.08, brief).at(0.55, 1.0),
        tune(&[79, 86], 0.08, bell).at(0.8, 0.4),
    ])
}
