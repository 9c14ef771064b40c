//! What a place sounds like: a bed that loops, calls over it, and things to be found by ear.
//!
//! Whatever repeats within a loop does so a whole number of times.

use super::*;

const BED_SECONDS: f32 = 6.0;
/// Shorter, since there are many beds below ground and all are held in memory.
pub(super) const BELOW_SECONDS: f32 = 3.0;

/// A loop of noise around `hz` that swells a number of times.
pub(super) fn air(dice: &mut Dice, seconds: f32, hz: f32, q: f32, swells: f32) -> Sound {
    let steady = noise(dice, seconds + 0.5).band(hz, hz, q).below(hz * 2.5);
    let mut lap = steady.blended(seconds).tremble(swells / seconds, 0.45);
    // The two ears are not to swell together.
    let turn = dice.roll(0, lap.0.len() as i32 - 1);
    lap.0.rotate_left(turn as usize);
    lap
}

/// A loop of a held note, retuned to the nearest frequency that fits.
pub(super) fn hum(seconds: f32, hz: f32, harmonics: &[f32]) -> Sound {
    let fitted = (hz * seconds).round() / seconds;
    // The fades overlap exactly, and hide what rounding does to the phase.
    let overlap = 0.25;
    tone(seconds + overlap, harmonics, |_| fitted)
        .hold(overlap, overlap)
        .wrapped(seconds)
}

/// A loop of small sounds at random times.
pub(super) fn patter(
    dice: &mut Dice,
    seconds: f32,
    count: usize,
    one: impl Fn(&mut Dice) -> Sound,
) -> Sound {
    mix((0..count).map(|_| one(dice).at(spread(dice, 0.0, seconds), spread(dice, 0.3, 1.0))))
        .wrapped(seconds)
}

/// Wind in the cypresses, and water lapping.
pub fn day(dice: &mut Dice) -> Sound {
    mix([
        air(dice, BED_SECONDS, 380.0, 0.8, 1.0),
        air(dice, BED_SECONDS, 1900.0, 0.8, 2.0).gain(0.1),
        patter(dice, BED_SECONDS, 5, |dice| {
            slosh(dice, 0.7, 330.0).hold(0.25, 0.2)
        })
        .gain(0.4),
    ])
}

/// Still air and crickets.
pub fn night(dice: &mut Dice) -> Sound {
    let mut cricket = |hz: f32, chirps: usize| {
        let (hz, apart) = (about(dice, hz), BED_SECONDS / chirps as f32);
        let chirp = glide(0.13, hz, hz * 0.98)
            .tremble(32.0, 1.0)
            .hold(0.03, 0.05);
        mix((0..chirps).map(|n| {
            let time = (n as f32 + spread(dice, 0.0, 0.2)) * apart;
            chirp.clone().at(time, spread(dice, 0.4, 1.0))
        }))
        .wrapped(BED_SECONDS)
    };
    mix([
        cricket(3600.0, 10).gain(0.3),
        cricket(4300.0, 13).gain(0.15),
        air(dice, BED_SECONDS, 260.0, 0.8, 1.0),
    ])
}

/// A shower on leaves and water.
pub fn rain(dice: &mut Dice) -> Sound {
    mix([
        air(dice, BED_SECONDS, 2400.0, 0.6, 1.0),
        air(dice, BED_SECONDS, 700.0, 0.7, 2.0).gain(0.5),
        patter(dice, BED_SECONDS, 90, |dice| {
            let hz = spread(dice, 900.0, 2200.0);
            glide(0.03, hz, hz * 1.4).hold(0.003, 0.02)
        })
        .gain(0.08),
    ])
}

/// Air moving through hollows.
pub fn cave(dice: &mut Dice) -> Sound {
    mix([
        air(dice, BELOW_SECONDS, 130.0, 1.0, 1.0),
        air(dice, BELOW_SECONDS, hz(64), 14.0, 2.0).gain(0.35),
        air(dice, BELOW_SECONDS, hz(71), 18.0, 1.0).gain(0.2),
        patter(dice, BELOW_SECONDS, 11, |dice| {
            bubble(spread(dice, 900.0, 2000.0))
        })
        .gain(0.04),
    ])
}

/// Mains hum and ventilation.
pub fn facility(dice: &mut Dice) -> Sound {
    mix([
        hum(BELOW_SECONDS, hz(47), &[1.0, 0.5, 0.25, 0.1]).gain(0.45),
        air(dice, BELOW_SECONDS, 620.0, 0.8, 9.0).gain(0.5),
        air(dice, BELOW_SECONDS, 170.0, 1.5, 1.0).gain(0.7),
    ])
}

/// A deep drone, and water running behind the walls.
pub fn underworks(dice: &mut Dice) -> Sound {
    mix([
        air(dice, BELOW_SECONDS, hz(40), 6.0, 1.0),
        air(dice, BELOW_SECONDS, hz(59), 12.0, 2.0).gain(0.4),
        air(dice, BELOW_SECONDS, 700.0, 1.0, 3.0).gain(0.15),
        patter(dice, BELOW_SECONDS, 41, |dice| {
            bubble(spread(dice, 350.0, 1100.0))
        })
        .gain(0.09),
    ])
}

pub fn pump(dice: &mut Dice) -> Sound {
    let strokes = (0..4).map(|n| {
        mix([
            thud(98.0, 0.16),
            rush(dice, 0.3, 500.0, 900.0, 0.08).at(0.1, 0.5),
            strike(WOOD, about(dice, 330.0), 0.07).at(0.375, 0.3),
            bubbles(dice, 4, 0.3, 380.0).at(0.4, 0.25),
        ])
        .at(n as f32 * 0.75 + 0.1, 1.0)
    });
    mix(strokes).wrapped(3.0)
}

pub fn sluice(dice: &mut Dice) -> Sound {
    mix([
        air(dice, 3.0, 800.0, 0.6, 5.0),
        patter(dice, 3.0, 90, |dice| bubble(spread(dice, 300.0, 1300.0))).gain(0.3),
    ])
}

/// A chord that shimmers.
pub fn portal(dice: &mut Dice) -> Sound {
    let voices = [
        (52, 0.5, 1.0),
        (64, 0.75, 0.7),
        (71, 1.25, 0.5),
        (81, 2.0, 0.15),
    ];
    let chord =
        voices.map(|(key, beat, gain)| hum(4.0, hz(key), &[1.0]).tremble(beat, 0.7).gain(gain));
    mix([mix(chord), air(dice, 4.0, hz(88), 12.0, 3.0).gain(0.4)])
}

/// Something that breathes and drags its feet.
pub fn enemy(dice: &mut Dice) -> Sound {
    mix([
        creak(dice, 0.9, (38.0, 24.0), 270.0)
            .hold(0.25, 0.2)
            .at(0.1, 1.0),
        rush(dice, 0.7, 600.0, 1100.0, 0.35).at(1.2, 0.3),
        creak(dice, 0.7, (30.0, 44.0), 320.0)
            .hold(0.2, 0.2)
            .at(2.0, 0.8),
        patter(dice, 3.2, 7, |dice| rush(dice, 0.14, 1200.0, 700.0, 0.03)).gain(0.25),
    ])
    .wrapped(3.2)
}

/// Each take is a different bird: a whistle with its own bend, repeated as it drifts in pitch.
pub fn bird(dice: &mut Dice) -> Sound {
    let (pitch, bend) = (spread(dice, 1900.0, 3100.0), spread(dice, -0.3, 0.35));
    let (length, drift) = (spread(dice, 0.06, 0.2), spread(dice, -0.05, 0.04));
    mix((0..(0.7 / length).min(6.0) as usize).map(|n| {
        let start = pitch * (1.0 + drift * n as f32);
        tone(length, &[1.0, 0.05], |time| {
            start * (1.0 + bend * (time / length * 2.4).sin())
        })
        .hold(length * 0.3, length * 0.5)
        .at(n as f32 * length * 1.6, spread(dice, 0.6, 1.0))
    }))
    .echo(0.13, 0.15)
}

pub fn frog(dice: &mut Dice) -> Sound {
    let (throat, rate) = (spread(dice, 330.0, 800.0), spread(dice, 45.0, 95.0));
    let croaks = 0..dice.roll(2, 3);
    mix(croaks.map(|n| creak(dice, 0.2, (rate, rate * 1.3), throat).at(n as f32 * 0.31, 1.0)))
}

/// A barred owl.
pub fn owl(dice: &mut Dice) -> Sound {
    let pitch = about(dice, 390.0);
    let hoots = [(0.0, 0.16), (0.3, 0.16), (0.62, 0.12), (0.8, 0.5)];
    mix(hoots.map(|(start, length): (f32, f32)| {
        tone(length, &[1.0, 0.12], |time| {
            pitch * (1.0 + 0.08 * (time / length * 4.0).sin())
        })
        .hold(0.04, length * 0.6)
        .at(start, 1.0)
    }))
}

pub fn drip(dice: &mut Dice) -> Sound {
    bubble(spread(dice, 700.0, 1600.0)).echo(spread(dice, 0.16, 0.24), 0.28)
}

/// Old pipes settling.
pub fn groan(dice: &mut Dice) -> Sound {
    mix([
        creak(dice, 1.3, (50.0, 28.0), 190.0).hold(0.4, 0.3),
        strike(IRON, about(dice, 170.0), 0.9).at(1.0, 0.3),
    ])
}

/// A machine in another room, still counting something.
pub fn relay(dice: &mut Dice) -> Sound {
    let count = dice.roll(2, 6) as usize;
    mix([
        clicks(dice, count, 0.09, 1100.0),
        glide(0.12, hz(83), hz(83)).hold(0.01, 0.03).at(0.7, 0.25),
    ])
}
