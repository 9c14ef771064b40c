//! File operations that create missing folders and name the path when they fail.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Reads a text file, without the byte order mark that some editors add.
pub fn read(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// Writes a file.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    create_parent(path)?;
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Opens a file for writing, emptied.
pub fn create(path: &Path) -> Result<File> {
    create_parent(path)?;
    File::create(path).with_context(|| format!("cannot write {}", path.display()))
}

/// Creates a folder and its parents.
pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}

fn create_parent(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), create_folder)
}

/// Removes a folder with all that is in it, if it exists.
pub fn remove_folder(path: &Path) -> Result<()> {
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", path.display())),
    }
}

/// Moves a file or folder within one file system.
pub fn rename(from: &Path, to: &Path) -> Result<()> {
    create_parent(to)?;
    fs::rename(from, to)
        .with_context(|| format!("cannot move {} to {}", from.display(), to.display()))
}

/// Copies a file with its permissions.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    create_parent(to)?;
    fs::copy(from, to)
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))?;
    Ok(())
}

/// Copies every file under a folder.
pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from).follow_links(true) {
        let entry = entry?;
        if entry.file_type().is_file() {
            copy(entry.path(), &to.join(entry.path().strip_prefix(from)?))?;
        }
    }
    Ok(())
}

/// The entries of a folder, sorted.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(1)
        .sort_by_file_name();
    entries
        .into_iter()
        .map(|entry| Ok(entry?.into_path()))
        .collect()
}

/// Copies a file unless `to` is already the same. The old file is replaced, never written into,
/// because a running editor may have it mapped.
pub fn replace(from: &Path, to: &Path) -> Result<()> {
    let contents = fs::read(from).with_context(|| format!("cannot read {}", from.display()))?;
    if fs::read(to).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    let partial = to.with_added_extension("partial");
    copy(from, &partial)?;
    rename(&partial, to)
}

/// Waits until no other process holds `path`, and holds it until the result is dropped.
pub fn lock(path: &Path, activity: &str) -> Result<File> {
    create_parent(path)?;
    let failure = || format!("cannot lock {}", path.display());
    let file = File::create(path).with_context(failure)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            eprintln!("Waiting for another run that is {activity}");
            file.lock().with_context(failure)?;
        }
        result => result.with_context(failure)?,
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replacing_leaves_an_open_file_as_it_was() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let (built, loaded) = (
            folder.path().join("built"),
            folder.path().join("bin/loaded"),
        );
        write(&built, "new")?;
        write(&loaded, "old")?;
        let open = File::open(&loaded)?;
        replace(&built, &loaded)?;
        assert_eq!(std::io::read_to_string(open)?, "old");
        assert_eq!(read(&loaded)?, "new");
        assert_eq!(list(&folder.path().join("bin"))?, [loaded]);
        Ok(())
    }
}
