//! The five moves that caves give, how they feel, and what a prize or a puzzle needs of them.

use serde::Deserialize;
use strum::VariantArray;

use super::UpgradeEffect;
use super::range::{self, pixels};

/// A way of getting about. Each is had by owning an upgrade with its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, VariantArray, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    Spade,
    Hook,
    Helmet,
    Jet,
    Umbrella,
}

impl Move {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn effect(self) -> UpgradeEffect {
        match self {
            Self::Spade => UpgradeEffect::Spade,
            Self::Hook => UpgradeEffect::Hook,
            Self::Helmet => UpgradeEffect::Helmet,
            Self::Jet => UpgradeEffect::Jet,
            Self::Umbrella => UpgradeEffect::Umbrella,
        }
    }
}

/// A set of moves. Scenes store it as flags in the order of [`Move::ALL`], and JSON as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(from = "Vec<Move>")]
pub struct Moves(u8);

impl Moves {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Move::ALL.len()) - 1);

    pub fn from_flags(flags: u8) -> Self {
        Self(flags & Self::ALL.0)
    }

    /// Every set that there is, the whole first.
    pub fn every_set() -> impl Iterator<Item = Self> {
        (0..=Self::ALL.0).rev().map(Self)
    }

    pub fn has(self, one: Move) -> bool {
        self.0 & 1 << one as u8 != 0
    }

    pub fn with(self, one: Move) -> Self {
        Self(self.0 | 1 << one as u8)
    }

    pub fn without(self, one: Move) -> Self {
        Self(self.0 & !(1 << one as u8))
    }

    pub fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Move> {
        Move::ALL.iter().copied().filter(move |&it| self.has(it))
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        moves.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Move>> for Moves {
    fn from(moves: Vec<Move>) -> Self {
        Self::from_iter(moves)
    }
}

/// What it takes to get to a prize or to solve a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Needs {
    pub moves: Moves,
    /// The percentage of the cave's pool that must have gone, or zero.
    #[serde(deserialize_with = "range::percent")]
    pub drained: u32,
}

impl Needs {
    pub fn new(moves: Moves, drained: u32) -> Self {
        Self { moves, drained }
    }

    /// Whether a player who has `had` has enough.
    pub fn are_met_by(self, had: Self) -> bool {
        had.moves.covers(self.moves) && had.drained >= self.drained
    }
}

impl std::fmt::Display for Needs {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let level = (self.drained > 0).then(|| format!("its pool {}% drained", self.drained));
        let moves = self.moves.iter().map(|it| format!("the {}", it.id()));
        match Vec::from_iter(moves.chain(level)).join(", ") {
            list if list.is_empty() => write!(out, "nothing"),
            list => write!(out, "{list}"),
        }
    }
}

/// `feel.moves` in `tuning.json`. Any that the file leaves out are as shipped.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MoveFeel {
    /// How far from the hands a ring is caught, and how far below it they then hang.
    #[serde(deserialize_with = "pixels")]
    pub hook_reach: f32,
    #[serde(deserialize_with = "pixels")]
    pub hook_length: f32,
    /// The acceleration that left and right add to a swing.
    #[serde(deserialize_with = "pixels")]
    pub swing_push: f32,
    /// The least speeds of a leap from a ring, across and up.
    #[serde(deserialize_with = "pixels")]
    pub leap_across: f32,
    #[serde(deserialize_with = "pixels")]
    pub leap_up: f32,
    /// How deep a swimmer without the helmet can duck in a basin or a wing.
    #[serde(deserialize_with = "pixels")]
    pub duck_depth: f32,
    /// How fast the helmet takes a diver down.
    #[serde(deserialize_with = "pixels")]
    pub sink_speed: f32,
    #[serde(deserialize_with = "pixels")]
    pub jet_speed: f32,
    /// The fall under the umbrella.
    #[serde(deserialize_with = "pixels")]
    pub glide_speed: f32,
}

impl Default for MoveFeel {
    fn default() -> Self {
        Self {
            hook_reach: 58.0,
            hook_length: 38.0,
            swing_push: 300.0,
            leap_across: 170.0,
            leap_up: 270.0,
            duck_depth: 26.0,
            sink_speed: 150.0,
            jet_speed: 370.0,
            glide_speed: 42.0,
        }
    }
}
