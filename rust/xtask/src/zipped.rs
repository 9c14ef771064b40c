//! What the Windows and web packages share: a library built for another platform, an export and a zip.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::cargo::{self, Profile};
use crate::engine::Engine;
use crate::platform::Platform;
use crate::process::step;
use crate::template::Template;
use crate::{archive, build, files, notices, paths};

/// The release build of the extension for a platform, without the editor's help.
pub fn library_build(platform: Platform) -> Command {
    let mut cargo = cargo::library_build(Profile::Release);
    // Looking up only the engine's functions that are called suits a template with modules left out.
    cargo.args([
        "--no-default-features",
        "--features=godot/lazy-function-tables",
    ]);
    cargo.args(["--target", platform.target()]);
    cargo
}

/// Runs `build` for the file `library`, and exports the game as `program` with its notices beside it.
pub fn export(
    platform: Platform,
    build: &mut Command,
    library: &str,
    program: &Path,
) -> Result<()> {
    let engine = Engine::find()?;
    let template = Template::get(&engine, platform)?;
    // The editor that exports runs the plugin in this machine's own library.
    build::all(&engine, Profile::Debug)?;
    step(&format!("Building the extension for {}", platform.target()));
    let (built, project) = (cargo::artifact(build, library)?, paths::project());
    files::replace(&built, &project.join("bin").join(library))?;
    template.export(&engine, &project, program)?;
    notices::gather(&engine, platform, &program.with_file_name("licences"))
}

/// Zips what `assemble` puts in a folder as `dist/bailiwick-VERSION-SUFFIX.zip`.
pub fn package(suffix: &str, assemble: fn(&Path) -> Result<()>) -> Result<PathBuf> {
    let dist = paths::root().join("dist");
    files::create_folder(&dist)?;
    let scratch = tempfile::tempdir_in(&dist)?;
    let (folder, partial) = (scratch.path().join("game"), scratch.path().join("archive"));
    assemble(&folder)?;
    step("Packing");
    archive::pack(&folder, &partial)?;
    let zip = dist.join(format!(
        "bailiwick-{}-{suffix}.zip",
        env!("CARGO_PKG_VERSION")
    ));
    files::rename(&partial, &zip)?;
    Ok(zip)
}
