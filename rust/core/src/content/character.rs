//! Who the player is.

use serde::{Deserialize, Serialize};

use crate::phrase::Phrase;

/// The bailiff chosen at a new game. The choice changes looks only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Character {
    #[default]
    Wren,
    Otis,
    Mags,
}

impl Character {
    /// Everyone who can be chosen.
    pub const ALL: [Self; 3] = [Self::Wren, Self::Otis, Self::Mags];

    /// The id that sprites and text keys use.
    pub fn id(self) -> &'static str {
        ["wren", "otis", "mags"][self as usize]
    }

    /// The character's name.
    pub fn name(self) -> Phrase {
        Phrase::new(format!("character.{}", self.id()))
    }
}
