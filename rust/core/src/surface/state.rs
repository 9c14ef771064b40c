//! What is saved of the player's work on the surface.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::level::Openings;

/// Where the works stand, and what the player's hands are about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SurfaceState {
    pub hands: Hands,
    /// The column of each pump and funnel that has been moved, by id.
    pub places: BTreeMap<String, i32>,
    /// The ticks that each pump has run in weed since it was cleared.
    pub weed: BTreeMap<String, u32>,
    /// The ticks of good throwing that make the streak.
    pub streak: u32,
    /// Ticks until it lapses.
    pub streak_left: u32,
    /// The columns of the beds of weed that have been pulled up.
    #[serde(default)]
    pub(crate) uprooted: BTreeSet<i32>,
    /// The banks that have burst, and those that a beaver has had to mend.
    #[serde(default)]
    pub(crate) burst: Openings,
    #[serde(default)]
    pub(crate) mended: Openings,
    /// The ids of the finds that went down a plughole, and lie there until their pool is dry.
    #[serde(default)]
    pub(crate) swallowed: BTreeSet<String>,
}

/// What the player's hands are busy with, besides the tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hands {
    #[default]
    Free,
    Holding(Burden),
    /// With the ticks' worth of it that has been done.
    Working(Task, u32),
}

/// Something that is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Burden {
    /// One of the surface's portables.
    Portable(usize),
    /// A pool, and one of its finds.
    Fish(usize, usize),
}

/// Something to do by hand. Indices are into the lists of the surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Task {
    /// Picks up a portable.
    Lift(usize),
    /// Clears a pump's intake.
    Weed(usize),
    /// Takes this find of this pool.
    Find(usize, usize),
    /// Cuts a bank.
    Dig(usize),
    /// Turns a pipe's valve.
    Valve(usize),
}
