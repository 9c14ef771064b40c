//! Calling Cargo.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::paths;
use crate::process::Run;

/// The crate that Godot loads.
pub const EXTENSION: &str = "bailiwick-godot";

/// How the extension is built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    Debug,
    Release,
}

impl Profile {
    /// The profile that a command line switch chose.
    pub fn release_if(release: bool) -> Self {
        if release { Self::Release } else { Self::Debug }
    }
}

/// A Cargo command on the workspace. It runs where the user stands, so that a relative
/// `$CARGO_TARGET_DIR` keeps its meaning.
pub fn command(subcommand: &str) -> Command {
    let mut cargo = Command::new(paths::from_env("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo
        .arg(subcommand)
        .arg("--manifest-path")
        .arg(paths::root().join("Cargo.toml"));
    cargo
}

/// A command that builds and runs a program of the workspace.
pub fn program(package: &str, binary: &str) -> Command {
    let mut cargo = command("run");
    cargo.args(["--quiet", "--package", package, "--bin", binary, "--"]);
    cargo
}

/// The file name of the extension on this system.
pub fn library_name() -> String {
    format!("{DLL_PREFIX}{}{DLL_SUFFIX}", EXTENSION.replace('-', "_"))
}

/// The command that builds the extension.
pub fn library_build(profile: Profile) -> Command {
    let mut cargo = command("build");
    cargo
        .args(["--package", EXTENSION])
        .args((profile == Profile::Release).then_some("--release"));
    cargo
}

/// Runs a build and returns where Cargo put the file `name`.
pub fn artifact(build: &mut Command, name: &str) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Artifact {
        filenames: Vec<PathBuf>,
    }

    build
        .arg("--message-format=json-render-diagnostics")
        .read()?
        .lines()
        .filter_map(|line| serde_json::from_str::<Artifact>(line).ok())
        .flat_map(|artifact| artifact.filenames)
        .find(|file| file.ends_with(name))
        .with_context(|| format!("Cargo built no {name}"))
}

/// Where Cargo builds.
pub fn target_folder() -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Metadata {
        target_directory: PathBuf,
    }

    let metadata = command("metadata")
        .args(["--format-version=1", "--no-deps"])
        .read()?;
    Ok(serde_json::from_str::<Metadata>(&metadata)?.target_directory)
}
