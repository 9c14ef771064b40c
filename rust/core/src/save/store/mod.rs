//! Three slots in a folder. Nothing that fails to load is ever written over or deleted.

mod files;
mod lock;
mod slot;
mod worker;
mod writer;

#[cfg(test)]
mod kill_tests;
#[cfg(test)]
mod tab_tests;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use super::SaveError;
use crate::content::Content;
use crate::game::Game;
use crate::phrase::Phrase;
use crate::storage::Storage;
use files::SlotFiles;

pub use slot::Slot;

/// One of the three slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotId(u8);

impl SlotId {
    /// Every slot, in order.
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

    /// The slot's number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }
}

/// What a slot holds.
pub enum SlotStatus {
    /// Nothing has been saved here.
    Empty,
    /// A game to continue.
    Ready {
        /// The newest save that loads.
        game: Box<Game>,
        /// Present if that save is a backup. Tell the player.
        recovery: Option<Recovery>,
    },
    /// Neither the save nor any backup loads. A new game may go here; the files are kept.
    Unreadable(SaveError),
    /// A newer build saved here, so this one neither reads nor writes the slot.
    Newer(SaveError),
    /// A [`Slot`] is open on it, in this or another running copy.
    InUse,
}

/// Why a backup was loaded in place of the save itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// What was wrong with the save.
    pub fault: SaveError,
}

impl Recovery {
    /// What happened and what was done about it, a sentence each.
    pub fn phrases(&self) -> [Phrase; 2] {
        [self.fault.phrase(), Phrase::new("save.recovered")]
    }
}

/// The folder that holds the slots.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Storage,
    dir: PathBuf,
}

impl Store {
    /// The slots in `dir`, which is made when one is first opened.
    pub fn new(dir: impl Into<PathBuf>) -> Self {
        Self::within(Storage::Files, dir)
    }

    /// The same in any storage.
    pub fn within(storage: Storage, dir: impl Into<PathBuf>) -> Self {
        let dir = dir.into();
        Self { storage, dir }
    }

    /// What `slot` holds, for a menu. Changes nothing on disk.
    pub fn look(&self, slot: SlotId, content: &Arc<Content>) -> SlotStatus {
        let files = self.files(slot);
        if lock::is_held(&files) {
            return SlotStatus::InUse;
        }
        files.survey(content).into_status()
    }

    /// Claims `slot` for this copy of the game until the [`Slot`] is dropped.
    ///
    /// A full or read-only disk is no reason not to play, so it fails the saves and not this.
    pub fn open(&self, slot: SlotId, content: &Arc<Content>) -> Result<Slot, SaveError> {
        Slot::open(self.files(slot), content)
    }

    /// The slot that was saved to last, for a menu to offer first.
    pub fn last_played(&self) -> Option<SlotId> {
        let is_noted = |&slot: &SlotId| {
            let files = self.files(slot);
            files.is_noted_as_last() && files.has_a_save()
        };
        let noted = SlotId::ALL.into_iter().find(is_noted);
        let any = || (SlotId::ALL.into_iter()).find(|&slot| self.files(slot).has_a_save());
        noted.or_else(|| self.newest_by_the_clock()).or_else(any)
    }

    /// For a folder with no note. It is wrong if the clock has been set back.
    fn newest_by_the_clock(&self) -> Option<SlotId> {
        let saved = SlotId::ALL.map(|slot| (slot, self.files(slot).saved_at()));
        let (slot, time) = saved.into_iter().max_by_key(|&(_, time)| time)?;
        time.map(|_| slot)
    }

    fn files(&self, slot: SlotId) -> SlotFiles {
        SlotFiles::new(self.storage.clone(), self.dir.clone(), slot)
    }
}
