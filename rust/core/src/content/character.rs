//! Who the player is.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use crate::phrase::Phrase;

/// The bailiff chosen at a new game. The choice changes looks only.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumCount,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Character {
    #[default]
    Wren,
    Otis,
    Mags,
}

impl Character {
    /// Everyone who can be chosen.
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    /// The id that sprites and text keys use.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The character's name.
    pub fn name(self) -> Phrase {
        Phrase::new(format!("character.{}", self.id()))
    }
}
