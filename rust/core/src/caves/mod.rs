//! The caves: their mouths opening as the pools fall, and all that can be done inside.

mod creatures;
mod danger;
mod decks;
mod flows;
mod map;
mod opening;
mod pail;
mod pieces;
mod visit;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use creatures::{CreatureState, Mood};
pub use map::{Seen, ToDo};
pub(crate) use opening::CavesMut;
pub use opening::Crack;
pub use pail::Throw;
pub(crate) use pieces::{Context, Request, prompt_key};
pub(crate) use visit::VisitContext;
pub use visit::{FloatState, Load, Pail, Splash, VesselState, Visit, VisitView, Waterlines};

use crate::content::level::{SpotKind, Switches};
use crate::content::{Content, Moves};
use crate::water::Pools;

/// What has happened to a cave.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaveState {
    /// Whether its mouth is open. It never shuts again.
    pub unlocked: bool,
    /// Whether the player has been near enough to watch it open.
    pub opening_seen: bool,
    /// Whether the player has been inside.
    pub entered: bool,
    /// The loot taken.
    pub loot_collected: BTreeSet<String>,
    /// The lore walls read.
    pub lore_read: BTreeSet<String>,
    /// The puzzles solved.
    pub solved: BTreeSet<String>,
    /// What is on its map.
    pub seen: Seen,
}

/// The caves as they stand. Each is known by its index in [`Content::caves`].
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) states: &'a BTreeMap<String, CaveState>,
    pub(crate) pools: Pools<'a>,
    pub(crate) current: Option<usize>,
    pub(crate) moves: Moves,
}

impl<'a> View<'a> {
    /// What has happened to a cave.
    pub fn state(self, cave: usize) -> &'a CaveState {
        &self.states[&self.content.caves[cave].id]
    }

    /// The cave that the player is in.
    pub fn current(self) -> Option<usize> {
        self.current
    }

    /// The index of each of a cave's loot nodes that has not been emptied.
    pub(crate) fn loot_left(self, cave: usize) -> impl Iterator<Item = usize> {
        let (taken, all) = (
            &self.state(cave).loot_collected,
            &self.content.caves[cave].loot,
        );
        (0..all.len()).filter(|&loot| !taken.contains(&all[loot].id))
    }

    /// The index of each of its prizes that has not been taken.
    pub fn prizes_left(self, cave: usize) -> impl Iterator<Item = usize> {
        let (taken, all) = (
            &self.state(cave).loot_collected,
            &self.content.caves[cave].prizes,
        );
        (0..all.len()).filter(|&prize| !taken.contains(&all[prize].id))
    }

    /// Whether all of a cave's loot has been taken.
    pub fn is_looted(self, cave: usize) -> bool {
        self.loot_left(cave).next().is_none()
    }

    /// Whether every puzzle of a cave is solved and every prize taken.
    pub fn is_complete(self, cave: usize) -> bool {
        let counts = |it: ToDo| matches!(it.spot.kind, SpotKind::Prize(_) | SpotKind::Plaque(_));
        !self.to_do(cave).any(counts)
    }

    /// How far a cave's wings have drained, from 0 when it opens to 1 when its pool is dry.
    pub fn wings_fallen(self, cave: usize) -> f32 {
        let (pool, opens) = (
            self.content.pool_of(cave),
            self.content.caves[cave].opens_at.percent as f32 / 100.0,
        );
        match self.pools.is_dry(pool) {
            true => 1.0,
            false => ((self.pools.drained_share(pool) as f32 - opens) / (1.0 - opens).max(0.01))
                .clamp(0.0, 0.999),
        }
    }

    /// The switches that a cave's solved puzzles keep on.
    pub(crate) fn held_switches(self, cave: usize) -> Switches {
        let puzzles = self.content.cave_layouts[cave].cavern.puzzles.iter();
        let solved = puzzles.filter(|it| self.state(cave).solved.contains(&it.id));
        solved.fold(0, |held, it| held | it.holds)
    }

    /// The state of a cave's mouth.
    pub fn crack(self, cave: usize) -> Crack {
        if self.state(cave).unlocked {
            return Crack::Open;
        }
        let drained = self.pools.drained_percent(self.content.pool_of(cave));
        Crack::at(self.content, cave, drained)
    }

    /// Whether a loot node of this cave has been emptied, a lore wall read or a puzzle solved.
    pub fn is_spent(self, kind: SpotKind) -> bool {
        self.current.is_some_and(|cave| self.is_done(cave, kind))
    }

    fn is_done(self, index: usize, kind: SpotKind) -> bool {
        let (cave, state) = (&self.content.caves[index], self.state(index));
        let puzzles = &self.content.cave_layouts[index].cavern.puzzles;
        match kind {
            SpotKind::Loot(loot) => state.loot_collected.contains(&cave.loot[loot].id),
            SpotKind::Prize(prize) => state.loot_collected.contains(&cave.prizes[prize].id),
            SpotKind::Lore(lore) => state.lore_read.contains(&cave.lore[lore]),
            SpotKind::Plaque(puzzle) => state.solved.contains(&puzzles[puzzle].id),
            _ => false,
        }
    }
}
