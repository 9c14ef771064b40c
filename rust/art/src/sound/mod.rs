//! Every sound of the game, and the composer of its music.
//!
//! [`Cue`] is the one table of sounds and their numbers. Everything tuned is in G major, so that
//! no effect clashes with the music.

mod composer;
mod cue;
mod recipes;
mod synth;
mod take;

pub use composer::{Composer, Mood, Note, pentatonic};
pub use cue::{Cue, Kind, Row};
pub use take::{Take, loudness};

use crate::dice::Dice;

/// Samples a second.
pub const RATE: u32 = 22_050;

/// A number from `low` to `high`.
pub fn spread(dice: &mut Dice, low: f32, high: f32) -> f32 {
    low + (high - low) * dice.roll(0, 0xffff) as f32 / 65535.0
}

/// Every take of every cue as a WAV file: its name and its bytes.
pub fn files() -> impl Iterator<Item = (String, Vec<u8>)> {
    Cue::ALL.iter().flat_map(|&cue| {
        (0..cue.row().takes).map(move |take| (cue.file(take), Take::of(cue, take).to_wav()))
    })
}
