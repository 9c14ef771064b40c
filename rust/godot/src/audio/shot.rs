//! One playing of a cue, and how an amount of water colours it.

use bailiwick_art::sound::Cue;
use bailiwick_core::units::Water;

/// The amounts that sound smallest and largest.
const GALLONS: (f32, f32) = (1.0, 20_000.0);
/// The speed and the gain in dB of the least water, and of the most.
const SPEEDS: (f32, f32) = (1.2, 0.78);
const GAINS: (f32, f32) = (-3.0, 2.0);

/// How large an amount of water sounds, from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Size(pub f32);

impl Size {
    pub fn of(amount: Water) -> Self {
        let ratio = (amount.gallons() as f32 / GALLONS.0).max(1.0);
        Self(ratio.log(GALLONS.1 / GALLONS.0).min(1.0))
    }

    pub fn speed(self) -> f32 {
        SPEEDS.0 + (SPEEDS.1 - SPEEDS.0) * self.0
    }

    pub fn db(self) -> f32 {
        GAINS.0 + (GAINS.1 - GAINS.0) * self.0
    }

    /// One of three cues, from small to large.
    pub fn pick(self, cues: [Cue; 3]) -> Shot {
        Shot::from(cues[((self.0 * 3.0) as usize).min(2)]).sized(self)
    }
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub cue: Cue,
    pub speed: f32,
    pub db: f32,
    /// The seconds that must have passed since the cue last sounded.
    pub gap: f32,
}

impl From<Cue> for Shot {
    fn from(cue: Cue) -> Self {
        Self {
            cue,
            speed: 1.0,
            db: 0.0,
            gap: cue.row().gap,
        }
    }
}

impl Shot {
    pub fn at_speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    pub fn sized(self, size: Size) -> Self {
        Self {
            speed: size.speed(),
            db: size.db(),
            ..self
        }
    }
}
