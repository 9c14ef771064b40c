//! The Underworks: doors, finds, water and fights.

use super::events::coin;
use super::*;

pub fn bump(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 100.0), 0.12),
        rubble(dice, 1, 0.0, 300.0).gain(0.5),
    ])
}

/// A handle rattled in vain.
pub fn locked(dice: &mut Dice) -> Sound {
    mix([
        strike(WOOD, 140.0, 0.14),
        clicks(dice, 3, 0.075, 620.0).gain(0.8),
    ])
}

pub fn water_blocks(dice: &mut Dice) -> Sound {
    slosh(dice, 0.55, 260.0)
}

/// A click underfoot, and a chain running somewhere else.
pub fn plate(dice: &mut Dice) -> Sound {
    mix([
        clicks(dice, 1, 0.0, 1100.0),
        thud(120.0, 0.12).at(0.04, 0.9),
        clicks(dice, 8, 0.055, 520.0).hit(0.1).at(0.18, 0.5),
    ])
}

pub fn door(dice: &mut Dice) -> Sound {
    let rate = about(dice, 70.0);
    mix([
        clicks(dice, 1, 0.0, 700.0).gain(0.6),
        strike(WOOD, 150.0, 0.12).gain(0.5),
        creak(dice, 0.42, (rate, rate * 2.0), 480.0).at(0.04, 1.0),
    ])
}

pub fn door_shut(dice: &mut Dice) -> Sound {
    mix([
        strike(WOOD, about(dice, 120.0), 0.25),
        clicks(dice, 1, 0.0, 750.0).at(0.06, 0.5),
    ])
}

pub fn unlock(dice: &mut Dice) -> Sound {
    mix([
        clicks(dice, 3, 0.05, 1500.0).gain(0.5),
        strike(IRON, 390.0, 0.3).at(0.19, 1.0),
        tine(hz(79)).at(0.27, 0.4),
    ])
}

pub fn pickup(dice: &mut Dice) -> Sound {
    mix([tune(&[76, 83], 0.06, tine), coin(dice).at(0.12, 0.3)])
}

pub fn discovery(_: &mut Dice) -> Sound {
    mix([
        tune(&[64, 67, 71, 76, 79, 83, 88], 0.085, bell),
        tune(&[40, 52, 59], 0.03, pluck).gain(0.6),
    ])
}

/// Something running down.
pub fn expiry(dice: &mut Dice) -> Sound {
    mix([
        tune(&[76, 71, 67, 64], 0.11, tine),
        rush(dice, 0.4, 1600.0, 400.0, 0.03).at(0.3, 0.25),
    ])
}

/// The wheel turns, the gate lifts, and the water comes.
pub fn sluice_opened(dice: &mut Dice) -> Sound {
    mix([
        clicks(dice, 7, 0.07, 600.0).gain(0.5),
        creak(dice, 0.6, (35.0, 70.0), 280.0).gain(0.5),
        thud(75.0, 0.4).at(0.52, 0.8),
        slosh(dice, 2.2, 330.0).at(0.55, 0.8),
        tune(&[55, 62, 67, 71], 0.1, pluck).at(0.8, 0.7),
    ])
}

pub fn portal_enter(dice: &mut Dice) -> Sound {
    mix([
        noise(dice, 1.0)
            .band(300.0, 2600.0, 5.0)
            .tremble(11.0, 0.5)
            .hit(0.25),
        tune(&[64, 69, 71, 76, 81, 83, 88], 0.05, tine)
            .echo(0.17, 0.35)
            .gain(0.6),
    ])
}

fn tide(dice: &mut Dice, from: f32, to: f32) -> Sound {
    mix([
        rush(dice, 1.6, from, to, 0.4),
        bubbles(dice, 14, 1.1, from).gain(0.4),
    ])
}

pub fn tide_in(dice: &mut Dice) -> Sound {
    tide(dice, 250.0, 1200.0)
}

pub fn tide_out(dice: &mut Dice) -> Sound {
    tide(dice, 800.0, 200.0)
}

/// A wheel's ratchet, and then a basin's worth of water.
fn basin(dice: &mut Dice, from: f32, to: f32) -> Sound {
    mix([
        clicks(dice, 14, 0.11, 520.0).gain(0.45),
        creak(dice, 0.9, (30.0, 55.0), 260.0).gain(0.5),
        rush(dice, 2.0, from, to, 0.5).at(0.15, 0.9),
        bubbles(dice, 18, 1.5, from).at(0.3, 0.45),
    ])
}

pub fn basin_fills(dice: &mut Dice) -> Sound {
    basin(dice, 220.0, 900.0)
}

pub fn basin_empties(dice: &mut Dice) -> Sound {
    basin(dice, 750.0, 180.0)
}

pub fn crate_scrape(dice: &mut Dice) -> Sound {
    let rate = about(dice, 45.0);
    mix([
        strike(WOOD, about(dice, 110.0), 0.14).gain(0.7),
        creak(dice, 0.36, (rate, rate * 0.8), 210.0).at(0.02, 0.8),
        rush(dice, 0.36, 520.0, 380.0, 0.05).gain(0.6),
    ])
}

pub fn crate_bob(dice: &mut Dice) -> Sound {
    mix([
        slosh(dice, 0.4, 380.0),
        strike(WOOD, about(dice, 130.0), 0.12).at(0.2, 0.4),
    ])
}

pub fn trap(dice: &mut Dice) -> Sound {
    mix([
        clicks(dice, 2, 0.03, 1300.0),
        strike(IRON, 260.0, 0.4).at(0.05, 1.0),
        rush(dice, 0.5, 2600.0, 1400.0, 0.02).at(0.06, 0.7),
    ])
}

pub fn gulp(dice: &mut Dice) -> Sound {
    mix([
        bubble(about(dice, 210.0)),
        bubble(about(dice, 290.0)).at(0.15, 0.9),
    ])
}

/// Two drums and a low fifth.
pub fn fight(dice: &mut Dice) -> Sound {
    mix([
        thud(82.0, 0.3),
        thud(110.0, 0.35).at(0.15, 1.0),
        tune(&[40, 47, 52], 0.012, pluck).at(0.15, 1.0),
        rush(dice, 0.4, 2200.0, 1200.0, 0.005).at(0.15, 0.4),
    ])
}

pub fn swing(dice: &mut Dice) -> Sound {
    rush(dice, 0.17, 1700.0, 500.0, 0.035)
}

/// A bucket, used as it was not meant to be.
pub fn blow(dice: &mut Dice) -> Sound {
    mix([
        thud(about(dice, 130.0), 0.14),
        strike(IRON, about(dice, 360.0), 0.2).gain(0.6),
        rush(dice, 0.09, 1800.0, 700.0, 0.002),
    ])
}

pub fn hurt(dice: &mut Dice) -> Sound {
    let high = about(dice, 270.0);
    mix([
        thud(85.0, 0.2),
        rush(dice, 0.12, 900.0, 400.0, 0.002),
        tone(0.22, &[1.0, 0.6, 0.4, 0.2], |time| high - 500.0 * time)
            .hit(0.02)
            .at(0.02, 0.7),
    ])
}

pub fn parry(dice: &mut Dice) -> Sound {
    strike(IRON, about(dice, 820.0), 0.35)
}

pub fn flare(dice: &mut Dice) -> Sound {
    mix([
        rush(dice, 0.6, 400.0, 2400.0, 0.05),
        rubble(dice, 8, 0.45, 1700.0).gain(0.25),
    ])
}

pub fn foe_gone(dice: &mut Dice) -> Sound {
    mix([
        glide(0.35, about(dice, 520.0), 110.0)
            .tremble(22.0, 0.5)
            .hit(0.01),
        bubbles(dice, 6, 0.3, 380.0).at(0.15, 0.5),
    ])
}

pub fn snarl(dice: &mut Dice) -> Sound {
    creak(dice, 0.3, (85.0, 45.0), 360.0)
}

/// A queasy note.
pub fn ailment(_: &mut Dice) -> Sound {
    let waver = |time: f32| 330.0 - 120.0 * time + 22.0 * (time * 50.0).sin();
    tone(0.55, &[1.0, 0.0, 0.25], waver).hit(0.02)
}

pub fn victory(_: &mut Dice) -> Sound {
    mix([
        tune(&[62, 64, 67], 0.1, pluck).gain(0.8),
        tune(&[55, 62, 71, 74, 79], 0.02, pluck).at(0.36, 1.0),
    ])
}

pub fn defeat(_: &mut Dice) -> Sound {
    tune(&[59, 57, 55, 52, 40], 0.24, pluck)
}
