//! The three ways in which saving changes a disk. Tests stand in a disk that fails at any of them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub(super) trait Disk {
    /// Writes a file and waits until it would survive a power cut.
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Renames a file in one step, over whatever had that name.
    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()>;
    /// Waits until the renames in `dir` would survive a power cut.
    fn sync(&mut self, dir: &Path) -> io::Result<()>;
}

pub(super) struct RealDisk;

impl Disk for RealDisk {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn sync(&mut self, dir: &Path) -> io::Result<()> {
        // Only Unix can open a folder as a file.
        if !cfg!(unix) {
            return Ok(());
        }
        match File::open(dir)?.sync_all() {
            // Some network file systems cannot sync a folder, and have saved all the same.
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => Ok(()),
            result => result,
        }
    }
}
