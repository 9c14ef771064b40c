//! The names of one slot's files, and the search among them for a save that loads.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::{Recovery, SlotId, SlotStatus};
use crate::content::Content;
use crate::game::Game;
use crate::parse;
use crate::save::{SaveError, from_bytes};
use crate::storage::Storage;

/// How many rolling backups a slot has. The first is a twin of the save itself.
pub(super) const BACKUPS: usize = 5;

#[derive(Clone)]
pub(super) struct SlotFiles {
    pub storage: Storage,
    pub dir: PathBuf,
    slot: SlotId,
}

impl SlotFiles {
    pub fn new(storage: Storage, dir: PathBuf, slot: SlotId) -> Self {
        Self { storage, dir, slot }
    }

    pub fn save(&self) -> PathBuf {
        self.named("json")
    }

    /// The newest backup has age 1.
    pub fn backup(&self, age: usize) -> PathBuf {
        self.named(&format!("backup-{age}.json"))
    }

    /// Only the lock's holder writes here, so one name serves and a crash leaves no litter.
    pub fn unfinished(&self) -> PathBuf {
        self.named("tmp")
    }

    pub fn lock(&self) -> PathBuf {
        self.named("lock")
    }

    /// The note, shared by all slots, of which was saved to last; and what it says if this one was.
    pub fn last_played_note(&self) -> (PathBuf, String) {
        let number = self.slot.number();
        (self.dir.join("last-played"), format!("{number}\n"))
    }

    pub fn is_noted_as_last(&self) -> bool {
        let (path, note) = self.last_played_note();
        let noted = self
            .storage
            .read(&path)
            .and_then(|bytes| parse::text(&bytes));
        noted.is_ok_and(|noted| noted.trim() == note.trim())
    }

    /// An unused name, such as `slot-1.damaged-2.json`, for a file that is kept for good.
    pub fn keepsake(&self, reason: &str) -> PathBuf {
        let mut number = 1;
        loop {
            let path = self.named(&format!("{reason}-{number}.json"));
            if !self.storage.is_present(&path) {
                return path;
            }
            number += 1;
        }
    }

    pub fn has_a_save(&self) -> bool {
        (self.newest_first()).any(|path| self.storage.has_contents(&path))
    }

    /// A browser's table keeps no times.
    pub fn saved_at(&self) -> Option<SystemTime> {
        self.newest_first()
            .find_map(|path| path.metadata().and_then(|file| file.modified()).ok())
    }

    /// Tries the save, then each backup, until one loads or proves to be a newer build's.
    pub fn survey(&self, content: &Arc<Content>) -> Survey {
        let mut damaged = Vec::new();
        let mut first_fault =
            (!self.storage.is_present(&self.save())).then_some(SaveError::Missing);
        for path in self
            .newest_first()
            .filter(|path| self.storage.is_present(path))
        {
            let found = match self.load(&path, content) {
                Ok((game, bytes)) => Found::Good {
                    game: Box::new(game),
                    bytes,
                    recovery: first_fault.map(|fault| Recovery { fault }),
                },
                Err(newer @ SaveError::Newer { .. }) => Found::Newer(newer),
                Err(fault) => {
                    first_fault.get_or_insert(fault);
                    damaged.push(path);
                    continue;
                }
            };
            return Survey { damaged, found };
        }
        let found = Found::Nothing(first_fault.filter(|_| !damaged.is_empty()));
        Survey { damaged, found }
    }

    pub fn load(&self, path: &Path, content: &Arc<Content>) -> Result<(Game, Vec<u8>), SaveError> {
        let bytes = self.storage.read(path)?;
        Ok((from_bytes(content, &bytes)?, bytes))
    }

    fn newest_first(&self) -> impl Iterator<Item = PathBuf> {
        std::iter::once(self.save()).chain((1..=BACKUPS).map(|age| self.backup(age)))
    }

    fn named(&self, ending: &str) -> PathBuf {
        let number = self.slot.number();
        self.dir.join(format!("slot-{number}.{ending}"))
    }
}

/// What a search of a slot's files came to.
pub(super) struct Survey {
    /// The files that were passed over on the way.
    pub damaged: Vec<PathBuf>,
    pub found: Found,
}

pub(super) enum Found {
    Good {
        game: Box<Game>,
        bytes: Vec<u8>,
        recovery: Option<Recovery>,
    },
    Newer(SaveError),
    /// With the save's fault, unless the slot is simply empty.
    Nothing(Option<SaveError>),
}

impl Survey {
    pub fn into_status(self) -> SlotStatus {
        match self.found {
            Found::Good { game, recovery, .. } => SlotStatus::Ready { game, recovery },
            Found::Newer(error) => SlotStatus::Newer(error),
            Found::Nothing(Some(fault)) => SlotStatus::Unreadable(fault),
            Found::Nothing(None) => SlotStatus::Empty,
        }
    }
}
