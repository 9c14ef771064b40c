//! Where saves and settings are kept: in files, or in a browser's table of names and contents.

use std::fmt::Debug;
use std::fs;
use std::io::{self, ErrorKind};
use std::panic::RefUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use crate::disk::{Disk, RealDisk};
use crate::parse::{self, ReadError};

/// A table that every tab of a browser shares. It holds each file whole, under its path.
pub trait Table: Debug + RefUnwindSafe + Send + Sync {
    /// What is kept under a name. A table that may not be read is empty.
    fn get(&self, name: &str) -> Option<Vec<u8>>;
    /// Replaces an entry in one step.
    fn set(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Forgets an entry.
    fn remove(&self, name: &str);
    /// Which tab has claimed a name.
    fn holder(&self, name: &str) -> Holder;
    /// Claims a name until it is released, this tab closes or another tab claims it.
    fn claim(&self, name: &str);
    /// Gives up this tab's claim, if it has one.
    fn release(&self, name: &str);
}

/// Who has claimed a name in a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// It is free.
    Nobody,
    /// The tab that asks.
    ThisTab,
    /// Any other.
    AnotherTab,
}

/// What paths lead into.
#[derive(Clone, Debug, Default)]
pub enum Storage {
    /// The file system.
    #[default]
    Files,
    /// A browser's storage.
    Table(Arc<dyn Table>),
}

pub(crate) fn name_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

impl Storage {
    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        match self {
            Self::Files => parse::file(path),
            Self::Table(table) => {
                let missing = || ReadError::new("", "the file is missing");
                parse::stream(table.get(&name_of(path)).ok_or_else(missing)?.as_slice())
            }
        }
    }

    /// Counts a dangling link too, which `Path::exists` would let a save replace.
    pub(crate) fn is_present(&self, path: &Path) -> bool {
        match self {
            Self::Files => path.symlink_metadata().is_ok(),
            Self::Table(table) => table.get(&name_of(path)).is_some(),
        }
    }

    /// Whether there is anything to read, behind any links.
    pub(crate) fn has_contents(&self, path: &Path) -> bool {
        match self {
            Self::Files => path.exists(),
            Self::Table(_) => self.is_present(path),
        }
    }

    pub(crate) fn create_folder(&self, path: &Path) -> io::Result<()> {
        match self {
            Self::Files => fs::create_dir_all(path),
            Self::Table(_) => Ok(()),
        }
    }
}

impl Disk for Storage {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Files => RealDisk.write(path, bytes),
            Self::Table(table) => table.set(&name_of(path), bytes),
        }
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        match self {
            Self::Files => RealDisk.rename(from, to),
            Self::Table(table) => {
                let bytes = table.get(&name_of(from)).ok_or(ErrorKind::NotFound)?;
                table.set(&name_of(to), &bytes)?;
                table.remove(&name_of(from));
                Ok(())
            }
        }
    }

    fn sync(&mut self, dir: &Path) -> io::Result<()> {
        match self {
            Self::Files => RealDisk.sync(dir),
            Self::Table(_) => Ok(()),
        }
    }

    fn replace(&mut self, path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Files => RealDisk.replace(path, draft, bytes),
            Self::Table(_) => self.write(path, bytes),
        }
    }
}
