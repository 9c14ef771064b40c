//! A function for each cue, and here the parts that they share.
//!
//! A recipe rolls its dice for whatever should differ between takes.

pub mod band;
pub mod bed;
pub mod below;
pub mod body;
pub mod cave_air;
pub mod cave_gear;
pub mod cave_life;
pub mod cave_works;
pub mod events;
pub mod flows;
pub mod menus;
pub mod places;
pub mod scoops;
pub mod throws;
pub mod works;

use super::spread;
use super::synth::{Sound, glide, hz, mix, noise, rasp, ring, tone};
use crate::dice::Dice;

/// The modes of a struck thing: the ratio of each to the lowest, its strength, and its share of the decay.
type Material = [(f32, f32, f32)];

const WOOD: &Material = &[(1.0, 1.0, 1.0), (2.3, 0.5, 0.6), (3.9, 0.25, 0.35)];
const IRON: &Material = &[
    (1.0, 1.0, 1.0),
    (1.59, 0.6, 0.8),
    (2.14, 0.5, 0.6),
    (2.92, 0.3, 0.5),
    (4.15, 0.15, 0.3),
];
const BELL: &Material = &[(1.0, 1.0, 1.0), (2.0, 0.3, 0.6), (4.01, 0.1, 0.25)];
const TINE: &Material = &[(1.0, 1.0, 1.0), (2.0, 0.08, 0.5), (5.9, 0.14, 0.08)];

fn strike(material: &Material, hz: f32, seconds: f32) -> Sound {
    let modes = material.iter();
    mix(modes.map(|(ratio, strength, life)| ring(hz * ratio, seconds * life).gain(*strength)))
        .normalised()
}

/// A frequency, give or take an eighth.
fn about(dice: &mut Dice, hz: f32) -> f32 {
    hz * spread(dice, 0.88, 1.12)
}

/// A bubble rings at a pitch set by its size, and sharpens as it nears the surface.
fn bubble(hz: f32) -> Sound {
    glide(0.02 + 32.0 / hz, hz, hz * 1.6).hit(0.003)
}

/// Small sounds strewn over a time. The first is at the very start, and later ones are fainter.
fn strewn(dice: &mut Dice, count: usize, seconds: f32, one: impl Fn(&mut Dice) -> Sound) -> Sound {
    mix((0..count).map(|index| {
        let share = (index as f32 + spread(dice, 0.0, index.min(1) as f32)) / count as f32;
        one(dice).at(
            share * seconds,
            spread(dice, 0.5, 1.0) * (1.0 - 0.7 * share),
        )
    }))
    .normalised()
}

/// Bubbles within an octave or so above `hz`.
fn bubbles(dice: &mut Dice, count: usize, seconds: f32, hz: f32) -> Sound {
    strewn(dice, count, seconds, |dice| {
        bubble(hz * spread(dice, 1.0, 2.2))
    })
}

/// A breath of noise whose colour slides: air, spray or grit.
fn rush(dice: &mut Dice, seconds: f32, from: f32, to: f32, rise: f32) -> Sound {
    let band = noise(dice, seconds).band(about(dice, from), to, 1.6);
    band.below(from.max(to) * 2.0).hit(rise)
}

/// Moving water: the lower `hz` is, the more of it.
fn slosh(dice: &mut Dice, seconds: f32, hz: f32) -> Sound {
    mix([
        rush(dice, seconds, hz * 1.4, hz * 2.4, 0.025),
        bubbles(dice, (seconds * 22.0) as usize, seconds * 0.7, hz).at(0.01, 0.6),
        bubbles(dice, (seconds * 30.0) as usize, seconds * 0.8, hz * 2.6).at(0.04, 0.16),
    ])
}

/// Something heavy and soft. Its overtone carries it on small speakers.
fn thud(hz: f32, seconds: f32) -> Sound {
    tone(seconds, &[1.0, 0.4], |time| {
        hz * (1.0 + (-time * 45.0).exp())
    })
    .hit(0.003)
}

/// Wood or a throat under strain: clicks at a sliding rate, in a body that rings at `hz`.
fn creak(dice: &mut Dice, seconds: f32, rates: (f32, f32), hz: f32) -> Sound {
    let (clicks, hz) = (rasp(dice, seconds, rates.0, rates.1), about(dice, hz));
    mix([
        clicks.clone().band(hz, hz * 1.15, 7.0),
        clicks.band(hz * 2.1, hz * 2.3, 7.0).gain(0.4),
    ])
    .below(hz * 3.0)
    .hold(0.02, seconds / 2.0)
}

/// Stones knocking together.
fn rubble(dice: &mut Dice, count: usize, seconds: f32, hz: f32) -> Sound {
    strewn(dice, count, seconds, |dice| {
        let hz = hz * spread(dice, 0.6, 1.8);
        mix([
            strike(WOOD, hz, 0.05),
            rush(dice, 0.06, hz * 2.0, hz, 0.002),
        ])
    })
}

/// The pawl of a ratchet, a latch or a key.
fn clicks(dice: &mut Dice, count: usize, apart: f32, hz: f32) -> Sound {
    mix((0..count).map(|index| strike(IRON, about(dice, hz), 0.05).at(index as f32 * apart, 1.0)))
}

/// MIDI keys one after another on an instrument.
fn tune(keys: &[i32], apart: f32, play: impl Fn(f32) -> Sound) -> Sound {
    let notes = keys.iter().enumerate();
    mix(notes.map(|(index, &key)| play(hz(key)).at(index as f32 * apart, 1.0))).normalised()
}

fn bell(hz: f32) -> Sound {
    strike(BELL, hz, 1.1)
}

fn tine(hz: f32) -> Sound {
    strike(TINE, hz, 0.5)
}

/// A string plucked at `place` along its length. The higher `damping` is, the sooner it turns dull.
fn string(hz: f32, seconds: f32, place: f32, damping: f32) -> Sound {
    mix((1..=16).map(|harmonic| {
        let n = harmonic as f32;
        let strength = (n * place * std::f32::consts::PI).sin() / n.powf(1.0 + damping);
        ring(
            hz * n * (1.0 + 4e-5 * n * n),
            seconds / (1.0 + damping * (n - 1.0)),
        )
        .gain(strength)
    }))
    .normalised()
}

fn pluck(hz: f32) -> Sound {
    string(hz, 2.2, 0.18, 0.35)
}
