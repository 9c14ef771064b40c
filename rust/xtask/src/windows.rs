//! The Windows package: a folder that needs nothing installed.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::platform::Platform;
use crate::{toolchain, zipped};

/// What the player starts.
pub const PROGRAM: &str = "bailiwick.exe";

pub const LIBRARY: &str = "bailiwick_godot.dll";

/// Writes the zip into `dist/` and returns its path.
pub fn package() -> Result<PathBuf> {
    toolchain::require_windows()?;
    zipped::package("windows-x86_64", assemble)
}

fn assemble(folder: &Path) -> Result<()> {
    let mut build = zipped::library_build(Platform::Windows);
    zipped::export(
        Platform::Windows,
        &mut build,
        LIBRARY,
        &folder.join(PROGRAM),
    )
}
