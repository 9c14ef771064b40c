//! A mono buffer, the few sources that fill one, and the ways to shape it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{RATE, spread};
use crate::dice::Dice;

const STEP: f32 = 1.0 / RATE as f32;
/// The quickest rise that does not click.
const QUICKEST: f32 = 0.001_5;
/// Partials above this would fold back down as noise.
const HIGHEST_HZ: f32 = 9000.0;

/// Samples at [`RATE`]. Sources and filters give a peak of 1, so a recipe's gains are proportions.
#[derive(Clone, Default)]
pub struct Sound(pub Vec<f32>);

/// How many samples a time takes.
pub fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

/// The frequency of a MIDI key.
pub fn hz(key: i32) -> f32 {
    440.0 * ((key - 69) as f32 / 12.0).exp2()
}

/// Several sounds at once.
pub fn mix(parts: impl IntoIterator<Item = Sound>) -> Sound {
    parts.into_iter().fold(Sound::default(), Sound::with)
}

/// White noise.
pub fn noise(dice: &mut Dice, seconds: f32) -> Sound {
    let rolls = (0..samples(seconds)).map(|_| spread(dice, -1.0, 1.0));
    Sound(rolls.collect())
}

/// A sine that is struck, and has fallen by 60 dB after `seconds`.
pub fn ring(hz: f32, seconds: f32) -> Sound {
    if hz > HIGHEST_HZ {
        return Sound::default();
    }
    let fade = 0.001_f32.powf(STEP / seconds);
    let (sin, cos) = (TAU * hz * STEP).sin_cos();
    let (mut x, mut y) = (1.0, 0.0);
    let turns = (0..samples(seconds)).map(|_| {
        (x, y) = ((x * cos - y * sin) * fade, (x * sin + y * cos) * fade);
        y
    });
    Sound(turns.collect()).hold(QUICKEST, QUICKEST)
}

/// A held note with these strengths of harmonics, whose frequency is a function of time.
pub fn tone(seconds: f32, harmonics: &[f32], hz: impl Fn(f32) -> f32) -> Sound {
    let mut phase = 0.0;
    let wave = (0..samples(seconds)).map(|index| {
        let (sin, cos) = (phase * TAU).sin_cos();
        phase = (phase + hz(index as f32 * STEP) * STEP) % 1.0;
        // Each harmonic follows from the two below it.
        let (mut below, mut this, mut sum) = (0.0, sin, 0.0);
        for strength in harmonics {
            sum += strength * this;
            (below, this) = (this, 2.0 * cos * this - below);
        }
        sum
    });
    Sound(wave.collect()).normalised()
}

/// A sine that slides between two frequencies.
pub fn glide(seconds: f32, from: f32, to: f32) -> Sound {
    tone(seconds, &[1.0], |time| from + (to - from) * time / seconds)
}

/// Uneven clicks whose rate slides. Filtered, they creak, croak and growl.
pub fn rasp(dice: &mut Dice, seconds: f32, from: f32, to: f32) -> Sound {
    let mut clicks = vec![0.0; samples(seconds)];
    let mut time = 0.0;
    while let Some(click) = clicks.get_mut(samples(time)) {
        *click = spread(dice, 0.6, 1.0);
        time += spread(dice, 0.94, 1.06) / (from + (to - from) * time / seconds);
    }
    Sound(clicks)
}

impl Sound {
    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 * STEP
    }

    fn with(mut self, other: Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), 0.0);
        for (sum, sample) in self.0.iter_mut().zip(other.0) {
            *sum += sample;
        }
        self
    }

    /// Multiplies by a function of time.
    fn shaped(mut self, gain: impl Fn(f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample *= gain(index as f32 * STEP);
        }
        self
    }

    pub fn gain(self, gain: f32) -> Self {
        self.shaped(|_| gain)
    }

    pub fn normalised(self) -> Self {
        let peak = self.0.iter().fold(1e-9_f32, |peak, s| peak.max(s.abs()));
        self.gain(1.0 / peak)
    }

    /// Starts it later, at a gain.
    pub fn at(self, seconds: f32, gain: f32) -> Self {
        Self([vec![0.0; samples(seconds)], self.gain(gain).0].concat())
    }

    /// Fades in and out.
    pub fn hold(self, rise: f32, fall: f32) -> Self {
        let end = self.seconds() - STEP;
        self.shaped(|time| (time / rise).min(1.0) * ((end - time) / fall).clamp(0.0, 1.0))
    }

    /// Rises, then dies away over the rest of its length.
    pub fn hit(self, rise: f32) -> Self {
        let fall = self.seconds() - rise;
        self.shaped(|time| (time / rise).min((1.0 - (time - rise) / fall).powi(3)))
    }

    /// Dips by `depth`, `hz` times a second.
    pub fn tremble(self, hz: f32, depth: f32) -> Self {
        self.shaped(|time| 1.0 - depth * (PI * hz * time).sin().powi(2))
    }

    /// Keeps a band whose centre slides. A higher `q` is narrower.
    pub fn band(self, from: f32, to: f32, q: f32) -> Self {
        self.filtered(from, to, q, |_, band, _| band).normalised()
    }

    /// Keeps what is below a frequency.
    pub fn below(self, hz: f32) -> Self {
        self.filtered(hz, hz, 0.7, |low, _, _| low).normalised()
    }

    /// Keeps what is above a frequency, at the level that it had.
    pub fn above(self, hz: f32) -> Self {
        self.filtered(hz, hz, 0.7, |_, _, high| high)
    }

    /// A state-variable filter, which stays stable while its frequency moves.
    fn filtered(mut self, from: f32, to: f32, q: f32, tap: impl Fn(f32, f32, f32) -> f32) -> Self {
        const BLOCK: usize = 16;
        let blocks = self.0.len().div_ceil(BLOCK) as f32;
        let (mut first, mut second) = (0.0, 0.0);
        for (index, block) in self.0.chunks_mut(BLOCK).enumerate() {
            let g = (PI * (from + (to - from) * index as f32 / blocks) * STEP).tan();
            let scale = 1.0 / (1.0 + g * (g + 1.0 / q));
            for sample in block {
                // The offset keeps silence out of the denormal range, where arithmetic is slow.
                let high = (*sample + 1e-15 - (g + 1.0 / q) * first - second) * scale;
                let band = g * high + first;
                let low = g * band + second;
                (first, second) = (g * high + band, g * band + low);
                *sample = tap(low, band, high);
            }
        }
        self
    }

    /// Repeats three times, fainter each time.
    pub fn echo(self, seconds: f32, gain: f32) -> Self {
        mix((0..4).map(|n| self.clone().at(seconds * n as f32, gain.powi(n))))
    }

    /// Makes a loop of separate sounds: whatever rings past the end is heard at the start.
    pub fn wrapped(self, seconds: f32) -> Self {
        let length = samples(seconds);
        let laps = self.0.chunks(length).map(|lap| Self(lap.to_vec()));
        laps.fold(Self(vec![0.0; length]), Self::with)
    }

    /// Makes a loop of noise: what runs past the end fades into the start at constant power.
    pub fn blended(self, seconds: f32) -> Self {
        let (end, overlap) = (self.seconds(), self.seconds() - seconds);
        self.shaped(|time| match time.min(end - time) / overlap {
            share if share < 1.0 => (share * FRAC_PI_2).sin(),
            _ => 1.0,
        })
        .wrapped(seconds)
    }
}
