//! Replacing a file in one step, for saves, settings and maps. Tests stand in a disk that fails.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub(crate) trait Disk {
    /// Writes a file and waits until it would survive a power cut.
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Renames a file in one step, over whatever had that name.
    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()>;
    /// Waits until the renames in `dir` would survive a power cut.
    fn sync(&mut self, dir: &Path) -> io::Result<()>;

    /// Afterwards `path` holds either what it held or all of `bytes`, which go by way of `draft`.
    /// A link is written through.
    fn replace(&mut self, path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
        let target = behind_links(path)?;
        // A rename cannot cross from one file system to another.
        let draft = if target == path {
            draft.to_owned()
        } else {
            target.with_added_extension("draft")
        };
        self.write(&draft, bytes)?;
        self.rename(&draft, &target)?;
        let dir = target.parent().filter(|dir| *dir != Path::new(""));
        self.sync(dir.unwrap_or(Path::new(".")))
    }
}

/// Where `path` leads, whether or not there is a file there yet.
pub(crate) fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links lead in a circle"))
}

pub(crate) struct RealDisk;

impl Disk for RealDisk {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        sync_if_able(&file)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn sync(&mut self, dir: &Path) -> io::Result<()> {
        // Only Unix can open a folder as a file.
        if !cfg!(unix) {
            return Ok(());
        }
        sync_if_able(&File::open(dir)?)
    }
}

/// Some network file systems cannot sync, and have saved all the same.
fn sync_if_able(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}
