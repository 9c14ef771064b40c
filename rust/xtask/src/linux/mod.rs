//! The Linux package: one folder that needs no Godot, Rust or checkout.

mod export;
mod install;
mod notices;

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::cargo::Profile;
use crate::debian::{self, Unpacked};
use crate::engine::Engine;
use crate::official::Official;
use crate::platform::Platform;
use crate::process::{Run, step};
use crate::template::Template;
use crate::{files, paths};
pub use export::Exporter;
pub use install::install;

/// The package's one folder, and its archive without the extension.
const NAME: &str = concat!("bailiwick-", env!("CARGO_PKG_VERSION"), "-linux-x86_64");

/// What the player starts.
const LAUNCHER: &str = "bailiwick";

const ICON: &str = "icon.png";

/// Says why not, unless this machine can make and run the package with no official download.
pub fn require_exporter() -> Result<()> {
    require_support()?;
    let has_template = Template::at_hand(&Engine::find()?, Platform::Linux)?.is_some();
    let takes_debians = debian::is_this_system() && Official::new()?.is_declined();
    ensure!(
        has_template || takes_debians || Unpacked::is_in_cache()?,
        "there is no export template; `cargo xtask package` downloads one"
    );
    Ok(())
}

fn require_support() -> Result<()> {
    ensure!(
        (OS, ARCH) == ("linux", "x86_64"),
        "the Linux package is made on Linux on x86-64. Here, give `--target windows` or `--target web`, \
         or run `cargo xtask build --release` and choose Project > Export in Godot"
    );
    Ok(())
}

/// Writes the archive into `dist/` and returns its path.
pub fn package(profile: Profile) -> Result<PathBuf> {
    require_support()?;
    let dist = paths::root().join("dist");
    files::create_folder(&dist)?;
    let scratch = tempfile::tempdir_in(&dist)?;
    assemble(&scratch.path().join(NAME), profile)?;

    step("Packing");
    let partial = scratch.path().join("archive");
    tar("--create", &partial, scratch.path())
        .args([
            "--gzip",
            "--sort=name",
            "--owner=0",
            "--group=0",
            "--mode=u+w,go-w,a+rX",
            NAME,
        ])
        .run()?;
    // A debug package must never be taken for the real one.
    let suffix = if profile == Profile::Debug {
        "-debug"
    } else {
        ""
    };
    let archive = dist.join(format!("{NAME}{suffix}.tar.gz"));
    files::rename(&partial, &archive)?;
    Ok(archive)
}

/// Unpacks an archive into `folder` and returns its launcher.
pub fn unpack(archive: &Path, folder: &Path) -> Result<PathBuf> {
    tar("--extract", archive, folder).run()?;
    Ok(folder.join(NAME).join(LAUNCHER))
}

fn tar(action: &str, archive: &Path, folder: &Path) -> Command {
    let mut tar = Command::new("tar");
    tar.args([action, "--file"])
        .arg(archive)
        .arg("--directory")
        .arg(folder);
    tar
}

/// Builds the game and fills `folder` with it.
fn assemble(folder: &Path, profile: Profile) -> Result<()> {
    let exporter = export::Exporter::find()?;
    let bundled = exporter.export(&folder.join("lib"), profile)?;
    write_script(
        &folder.join(LAUNCHER),
        include_str!("../../templates/launcher.sh"),
    )?;
    files::copy(
        &paths::project().join("generated").join(ICON),
        &folder.join(ICON),
    )?;

    let licences = folder.join("licences");
    crate::notices::gather(&exporter.engine, Platform::Linux, &licences)?;
    exporter.debian.map_or(Ok(()), |debian| {
        notices::debian(&debian, &bundled, &licences)
    })
}

fn write_script(path: &Path, text: &str) -> Result<()> {
    files::write(path, text)?;
    Command::new("chmod").arg("755").arg(path).run()
}
