//! The licence notices of the engine, the crates and the runtimes, which every package holds.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::engine::{self, Engine, isolate};
use crate::log::Log;
use crate::platform::Platform;
use crate::process::{Run, step};
use crate::{cargo, files, paths, toolchain};

const CONTENTS: &str = "\
Bailiwick holds the work of others, under these licences.

godot.txt       the Godot Engine, and the libraries that are compiled into it
rust/README.txt Rust's standard library, and the crates in the game's library
";

/// Fills the folder `licences` of a platform's package.
pub fn gather(godot: &Engine, platform: Platform, licences: &Path) -> Result<()> {
    step("Gathering licence notices");
    engine(godot, licences)?;
    rust(platform, licences)?;
    let (runtime, rest) = match platform {
        Platform::Linux => (
            None,
            "debian/         if it is here: the system libraries in lib/, and where their sources are\n",
        ),
        Platform::Windows => (
            Some("mingw-w64.txt"),
            "mingw-w64.txt   the C runtime\n\nThis package holds no LGPL library.\n",
        ),
        Platform::Web => (
            Some("emscripten.txt"),
            "emscripten.txt  the C and C++ runtimes\n\nThis package holds no LGPL library.\n",
        ),
    };
    if let Some(name) = runtime {
        files::copy(&kept_notice(name), &licences.join(name))?;
    }
    files::write(&licences.join("README.txt"), [CONTENTS, rest].concat())
}

/// Godot's notices, as the engine itself gives them.
fn engine(engine: &Engine, licences: &Path) -> Result<()> {
    let project = tempfile::tempdir()?;
    engine::write_empty_project(project.path())?;
    files::create_folder(licences)?;
    let mut command = engine.command(project.path());
    isolate(&mut command, project.path())
        .args(["--headless", "--script"])
        .arg(engine::script("engine_notices.gd"))
        .arg("--")
        .arg(licences.join("godot.txt"));
    Log::record(&mut command, Duration::from_secs(120))?.require_clean()
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    repository: Option<String>,
    /// Absent for the workspace's own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// The notices of the standard library and of every crate linked into the extension.
fn rust(platform: Platform, licences: &Path) -> Result<()> {
    let folder = licences.join("rust");
    let linked = cargo::command("tree")
        .args([
            "--package",
            cargo::EXTENSION,
            "--edges=normal,no-proc-macro",
            "--prefix=none",
            "--target",
            platform.target(),
        ])
        .read()?;
    let metadata = cargo::command("metadata")
        .args(["--format-version=1", "--filter-platform", platform.target()])
        .read()?;
    let mut index = String::from(
        "The game's library holds Rust's standard library (MIT OR Apache-2.0) and these crates,\n\
         unmodified. Their licences are in the folders beside this file.\n\
         Each crate's source is at the address given.\n",
    );
    for package in serde_json::from_str::<Metadata>(&metadata)?.packages {
        let Crate { name, version, .. } = &package;
        let is_linked = linked
            .lines()
            .any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")]));
        if is_linked && package.source.is_some() {
            copy_notices(&package, &folder.join(format!("{name}-{version}")))?;
            index += &describe(&package);
        }
    }
    files::write(&folder.join("README.txt"), index)?;

    let standard = toolchain::sysroot()?.join("share/doc/rust/COPYRIGHT-library.html");
    // Distributions' toolchains keep it elsewhere; the index above still names the licence.
    if standard.is_file() {
        files::copy(&standard, &folder.join("standard-library.html"))?;
    }
    Ok(())
}

/// A crate that ships no notice gets the standard text of a licence that it offers.
fn copy_notices(package: &Crate, to: &Path) -> Result<()> {
    let mut any = false;
    for file in files::list(&package.manifest_path.with_file_name(""))? {
        let name = file.file_name().unwrap_or_default();
        let upper = name.to_string_lossy().to_uppercase();
        if file.is_file()
            && ["LICEN", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"]
                .iter()
                .any(|start| upper.starts_with(start))
        {
            files::copy(&file, &to.join(name))?;
            any = true;
        }
    }
    if any {
        return Ok(());
    }
    let offered = (package.license.as_deref().unwrap_or_default()).split([' ', '/']);
    let mut texts = offered.map(|id| kept_notice(&format!("{id}.txt")));
    let text = (texts.find(|it| it.is_file()))
        .with_context(|| format!("there is no licence text for the crate {}", package.name))?;
    files::copy(&text, &to.join("LICENSE"))
}

fn kept_notice(name: &str) -> PathBuf {
    paths::root().join("rust/xtask/notices").join(name)
}

fn describe(package: &Crate) -> String {
    let Crate {
        name,
        version,
        authors,
        license,
        repository,
        ..
    } = package;
    let mut entry = format!("\n{name} {version}\n");
    for (label, values) in [
        ("Licence", license.as_slice()),
        ("Authors", authors),
        ("Source", repository.as_slice()),
    ] {
        if !values.is_empty() {
            entry += &format!("  {label}: {}\n", values.join(", "));
        }
    }
    entry
}
