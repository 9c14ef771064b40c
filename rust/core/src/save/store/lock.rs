//! Keeps two running copies off one slot. The system lets go of the lock if its holder dies.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::files::SlotFiles;
use crate::save::SaveError;

/// Another copy's [`is_held`] takes the lock for an instant, which must not count as using it.
const ATTEMPTS: u32 = 5;
const PAUSE: Duration = Duration::from_millis(5);

pub(super) struct Lock(File);

impl Lock {
    pub fn take(files: &SlotFiles) -> Result<Self, SaveError> {
        Self::take_with(files, File::try_lock)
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
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self(file)),
            }
        }
        Err(SaveError::InUse)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is starting shares the handle.
        let _ = self.0.unlock();
    }
}

pub(super) fn is_held(path: &Path) -> bool {
    File::open(path)
        .map(Lock)
        .is_ok_and(|probe| matches!(probe.0.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
