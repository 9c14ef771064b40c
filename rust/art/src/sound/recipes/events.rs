//! Money, machinery and great moments.

use super::*;

/// Coins are tuned to the scale, so that a handful is a chord.
pub fn coin(dice: &mut Dice) -> Sound {
    let pitch = hz([86, 88, 91, 93, 95][dice.roll(0, 4) as usize]);
    mix([
        strike(BELL, pitch, spread(dice, 0.25, 0.35)),
        strike(IRON, about(dice, 2300.0), 0.05).gain(0.35),
    ])
}

/// A load poured away, and paid for.
pub fn coins(dice: &mut Dice) -> Sound {
    mix([
        slosh(dice, 0.45, 330.0).gain(0.55),
        strewn(dice, 6, 0.4, coin).at(0.02, 1.0),
    ])
}

/// The drawer and the bell of a till.
pub fn purchase(dice: &mut Dice) -> Sound {
    mix([
        strike(WOOD, about(dice, 200.0), 0.1).gain(0.8),
        clicks(dice, 2, 0.035, 1200.0).gain(0.4),
        tune(&[83, 88], 0.07, |hz| strike(BELL, hz, 0.7)).at(0.06, 1.0),
    ])
}

pub fn loot(dice: &mut Dice) -> Sound {
    mix([
        strike(WOOD, 170.0, 0.12).gain(0.6),
        tune(&[67, 71, 74, 79, 83], 0.07, bell).at(0.03, 1.0),
        strewn(dice, 5, 0.5, coin).at(0.35, 0.25),
    ])
}

pub fn equip(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.12, 700.0, 1800.0, 0.02).gain(0.7),
        strike(IRON, about(dice, 560.0), 0.16).at(0.07, 1.0),
    ])
}

pub fn lever(dice: &mut Dice) -> Sound {
    mix([
        clicks(dice, 4, 0.04, 800.0).gain(0.5),
        thud(95.0, 0.2).at(0.17, 1.0),
        strike(IRON, 220.0, 0.4).at(0.17, 0.6),
        creak(dice, 0.6, (22.0, 34.0), 240.0).at(0.26, 0.5),
    ])
}

/// Sucked in, and popped out.
pub fn tube(dice: &mut Dice) -> Sound {
    mix([
        bubble(140.0).gain(0.7),
        noise(dice, 0.4).band(300.0, 1800.0, 6.0).hold(0.05, 0.08),
        bubble(420.0).at(0.38, 1.0),
    ])
}

fn rumble(dice: &mut Dice, seconds: f32, rise: f32) -> Sound {
    noise(dice, seconds)
        .below(190.0)
        .tremble(9.0, 0.4)
        .hit(rise)
}

pub fn cracking(dice: &mut Dice) -> Sound {
    mix([
        rubble(dice, 5, 0.2, 900.0),
        creak(dice, 0.6, (40.0, 14.0), 330.0).at(0.08, 0.6),
        rumble(dice, 1.4, 0.08).gain(0.8),
        rubble(dice, 7, 0.7, 1300.0).at(0.5, 0.2),
    ])
}

/// A boom far off, and a question.
pub fn cave_unlocked(dice: &mut Dice) -> Sound {
    mix([
        thud(65.0, 0.6),
        rumble(dice, 1.8, 0.05),
        tune(&[64, 71, 74, 81], 0.2, bell).at(0.3, 0.7),
    ])
}

/// The ridge splits, rock falls for as long as the mouth widens, and cold air comes out.
pub fn cave_opening(dice: &mut Dice) -> Sound {
    mix([
        rubble(dice, 6, 0.14, 800.0).gain(0.8),
        thud(60.0, 0.7).gain(0.7),
        rumble(dice, 3.0, 0.5),
        rubble(dice, 34, 1.6, 420.0).at(0.15, 0.7),
        thud(72.0, 0.6).at(1.5, 0.8),
        rush(dice, 1.8, 700.0, 350.0, 0.4).at(1.5, 0.3),
        tune(&[52, 59, 64, 71, 76, 83], 0.09, pluck).at(1.6, 0.8),
    ])
}

pub fn quarter_drained(dice: &mut Dice) -> Sound {
    mix([
        tune(&[55, 62, 67, 71, 74], 0.075, pluck),
        strewn(dice, 7, 0.5, coin).at(0.35, 0.35),
    ])
}

/// C, D, and home to G with bells.
fn cadence(beat: f32) -> Sound {
    mix([
        tune(&[48, 55, 60, 64, 67], 0.02, |hz| pluck(hz).hit(0.002)).gain(0.7),
        tune(&[50, 57, 62, 66, 69], 0.02, |hz| pluck(hz).hit(0.002)).at(beat, 0.8),
        tune(&[43, 50, 55, 59, 62, 67, 71], 0.025, pluck).at(2.0 * beat, 1.0),
        tune(&[79, 83, 86, 91], 0.11, bell).at(2.0 * beat + 0.1, 0.4),
    ])
}

/// The last water circles the drain and goes with a pop, and the band strikes up.
pub fn pool_emptied(dice: &mut Dice) -> Sound {
    let glugs = (0..9).map(|n| bubble(170.0 + 38.0 * n as f32).at(0.075 * n as f32, 0.4));
    mix([
        mix(glugs),
        noise(dice, 0.75)
            .band(400.0, 1700.0, 5.0)
            .tremble(13.0, 0.6)
            .hold(0.1, 0.1)
            .gain(0.4),
        bubble(620.0).at(0.76, 0.6),
        cadence(0.36).at(0.95, 1.0),
    ])
}

/// The plug comes out of the whole swamp.
pub fn finale(dice: &mut Dice) -> Sound {
    mix([
        bubble(95.0).gain(0.7),
        rumble(dice, 3.5, 0.4).gain(0.6),
        slosh(dice, 2.6, 240.0).at(0.1, 0.5),
        cadence(0.7).at(1.6, 1.0),
    ])
}
