//! Keeps two running copies off one slot. The system lets go of the lock if its holder dies.

use std::fs::{self, File, TryLockError};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::files::SlotFiles;
use crate::save::SaveError;
use crate::storage::{Holder, Storage, Table, name_of};

/// Another copy's [`is_held`] takes the lock for an instant, which must not count as using it.
const ATTEMPTS: u32 = 5;
const PAUSE: Duration = Duration::from_millis(5);

pub(super) enum Lock {
    File(File),
    Claim(Arc<dyn Table>, String),
}

impl Lock {
    pub fn take(files: &SlotFiles) -> Result<Self, SaveError> {
        match &files.storage {
            Storage::Files => Self::take_with(files, File::try_lock),
            Storage::Table(_) if is_held(files) => Err(SaveError::InUse),
            Storage::Table(table) => {
                let name = name_of(&files.lock());
                table.claim(&name);
                Ok(Self::Claim(table.clone(), name))
            }
        }
    }

    /// A lock's file may be deleted, and of two tabs that claim at one moment, one loses.
    pub fn is_intact(&self, files: &SlotFiles) -> bool {
        match self {
            Self::File(_) => files.storage.is_present(&files.lock()),
            Self::Claim(table, name) => table.holder(name) == Holder::ThisTab,
        }
    }

    /// Tests stand in a file system whose locks fail.
    pub fn take_with(
        files: &SlotFiles,
        try_lock: impl Fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Self, SaveError> {
        fs::create_dir_all(&files.dir)?;
        let file = File::create(files.lock())?;
        for _ in 0..ATTEMPTS {
            match try_lock(&file) {
                Err(TryLockError::WouldBlock) => thread::sleep(PAUSE),
                // Where locks do not work, for whatever cause, saving unguarded beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self::File(file)),
            }
        }
        Err(SaveError::InUse)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        match self {
            // Closing is not enough while a child process that is starting shares the handle.
            Self::File(file) => drop(file.unlock()),
            Self::Claim(table, name) => table.release(name),
        }
    }
}

pub(super) fn is_held(files: &SlotFiles) -> bool {
    match &files.storage {
        Storage::Files => File::open(files.lock()).is_ok_and(|file| {
            let is_held = matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
            drop(Lock::File(file));
            is_held
        }),
        Storage::Table(table) => table.holder(&name_of(&files.lock())) != Holder::Nobody,
    }
}
