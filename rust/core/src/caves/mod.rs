//! The caves: their mouths opening as the pools fall, and the pieces that can be used inside.

mod opening;
mod pieces;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(crate) use opening::CavesMut;
pub use opening::Crack;
pub(crate) use pieces::{Context, Request, hint, prompt_key};

use crate::content::Content;
use crate::content::level::SpotKind;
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
}

/// The caves as they stand. Each is known by its index in [`Content::caves`].
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) states: &'a BTreeMap<String, CaveState>,
    pub(crate) pools: Pools<'a>,
    pub(crate) current: Option<usize>,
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

    /// The state of a cave's mouth.
    pub fn crack(self, cave: usize) -> Crack {
        if self.state(cave).unlocked {
            return Crack::Open;
        }
        let drained = self.pools.drained_percent(self.content.pool_of(cave));
        Crack::at(self.content, cave, drained)
    }

    /// Whether a loot node of this cave has been emptied, or a lore wall read.
    pub fn is_spent(self, kind: SpotKind) -> bool {
        let Some(index) = self.current else {
            return false;
        };
        let (cave, state) = (&self.content.caves[index], self.state(index));
        match kind {
            SpotKind::Loot(loot) => state.loot_collected.contains(&cave.loot[loot].id),
            SpotKind::Prize(prize) => state.loot_collected.contains(&cave.prizes[prize].id),
            SpotKind::Lore(lore) => state.lore_read.contains(&cave.lore[lore]),
            _ => false,
        }
    }
}
