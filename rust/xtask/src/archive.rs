//! Zip archives.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files;

/// Packs what is in `folder`, with no folder around it.
pub fn pack(folder: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(files::create(archive)?);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            zip.start_file_from_path(path.strip_prefix(folder)?, SimpleFileOptions::default())?;
            io::copy(&mut File::open(&path)?, &mut zip)
                .with_context(|| format!("cannot pack {}", path.display()))?;
        }
    }
    zip.finish()?;
    Ok(())
}

/// Unpacks everything, with its permissions.
pub fn unpack(archive: &Path, folder: &Path) -> Result<()> {
    (open(archive)?.extract(folder)).with_context(|| format!("cannot unpack {}", archive.display()))
}

/// Unpacks one file.
pub fn take(archive: &Path, name: &str, to: &Path) -> Result<()> {
    let failure = || format!("cannot unpack {name} from {}", archive.display());
    let mut zip = open(archive)?;
    let mut entry = zip.by_name(name).with_context(failure)?;
    io::copy(&mut entry, &mut files::create(to)?).with_context(failure)?;
    Ok(())
}

fn open(archive: &Path) -> Result<ZipArchive<BufReader<File>>> {
    let failure = || format!("cannot read {}", archive.display());
    let file = File::open(archive).with_context(failure)?;
    ZipArchive::new(BufReader::new(file)).with_context(failure)
}
