//! The steps of one save, in an order that leaves a good save on disk whichever one is the last.

use std::path::Path;
use std::sync::Arc;

use super::files::{BACKUPS, Found, SlotFiles};
use super::lock::Lock;
use crate::content::Content;
use crate::disk::{self, Disk};
use crate::game::State;
use crate::parse;
use crate::save::{SaveError, from_bytes, to_json};

pub(super) struct Writer<D> {
    files: SlotFiles,
    content: Arc<Content>,
    disk: D,
    /// Absent while the disk is too full or read-only for even a lock.
    lock: Option<Lock>,
    /// The one save that may be written over: the one that this game continues from. Any other
    /// is a different game, or was put there by someone else, and is kept.
    predecessor: Option<Vec<u8>>,
    /// What was last copied from behind a link, so that saves which keep failing copy it once.
    copied: Option<Vec<u8>>,
}

impl<D: Disk> Writer<D> {
    pub fn open(files: SlotFiles, content: Arc<Content>, disk: D) -> Result<Self, SaveError> {
        let lock = match Lock::take(&files) {
            Err(SaveError::InUse) => return Err(SaveError::InUse),
            other => other.ok(),
        };
        let predecessor = match files.survey(&content).found {
            Found::Good { bytes, .. } => Some(bytes),
            Found::Newer(error) => return Err(error),
            Found::Nothing(_) => None,
        };
        Ok(Self {
            files,
            content,
            disk,
            lock,
            predecessor,
            copied: None,
        })
    }

    /// From here on the saves are of another game than the one on disk.
    pub fn change_game(&mut self) {
        self.predecessor = None;
    }

    pub fn save(&mut self, state: &State) -> Result<(), SaveError> {
        let bytes = to_json(state).into_bytes();
        // A bug that spoils the state must not push the good backups out.
        if let Err(SaveError::Damaged(fault)) = from_bytes(&self.content, &bytes) {
            return Err(SaveError::NotSaved(fault.to_string()));
        }
        if !(self.lock.as_ref()).is_some_and(|lock| lock.is_intact(&self.files)) {
            // First, or letting go of the old claim would let go of the new one.
            self.lock = None;
            self.lock = Some(Lock::take(&self.files)?);
        }
        self.keep_what_is_not_ours()?;
        self.put(&self.files.save(), &bytes)?;
        self.predecessor = Some(bytes.clone());
        self.age_backups()?;
        self.put(&self.files.backup(1), &bytes)?;
        if !self.files.is_noted_as_last() {
            let (path, note) = self.files.last_played_note();
            // The game is saved, whatever becomes of the note.
            let _ = self.put(&path, note.as_bytes());
        }
        Ok(())
    }

    fn keep_what_is_not_ours(&mut self) -> Result<(), SaveError> {
        let survey = self.files.survey(&self.content);
        match survey.found {
            Found::Newer(error) => return Err(error),
            Found::Good { bytes, .. } if self.predecessor.as_ref() != Some(&bytes) => {
                self.put(&self.files.keepsake("replaced"), &bytes)?;
                self.predecessor = Some(bytes);
            }
            Found::Good { .. } | Found::Nothing(_) => {}
        }
        for path in survey.damaged {
            self.put_aside(&path)?;
        }
        Ok(())
    }

    /// A save that is a link stays one, so it is the file behind it that is kept.
    fn put_aside(&mut self, damaged: &Path) -> Result<(), SaveError> {
        let kept = self.files.keepsake("damaged");
        let target = disk::behind_links(damaged).ok().filter(|target| {
            damaged == self.files.save()
                && target != damaged
                && target.parent().is_some_and(Path::is_dir)
        });
        match target.map(|target| (parse::file(&target), target)) {
            Some((Ok(bytes), _)) if self.copied.as_ref() == Some(&bytes) => {}
            Some((Ok(bytes), _)) => {
                self.put(&kept, &bytes)?;
                self.copied = Some(bytes);
            }
            Some((Err(_), target)) if !target.exists() => {}
            _ => self.disk.rename(damaged, &kept)?,
        }
        Ok(())
    }

    /// Frees the name of the newest backup. The oldest goes only if there is no gap to close.
    fn age_backups(&mut self) -> Result<(), SaveError> {
        let is_gap = |&age: &usize| !self.files.storage.is_present(&self.files.backup(age));
        let gap = (1..=BACKUPS).find(is_gap);
        let oldest = self.files.backup(BACKUPS);
        if gap.is_none() && self.files.load(&oldest, &self.content).is_err() {
            self.disk.rename(&oldest, &self.files.keepsake("damaged"))?;
        }
        for age in (1..gap.unwrap_or(BACKUPS)).rev() {
            let (from, to) = (self.files.backup(age), self.files.backup(age + 1));
            self.disk.rename(&from, &to)?;
        }
        Ok(())
    }

    fn put(&mut self, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        Ok(self.disk.replace(path, &self.files.unfinished(), bytes)?)
    }
}
