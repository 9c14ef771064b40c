//! The licence notices of all that the package bundles.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::debian::{TEMPLATE, Unpacked};
use crate::engine::{self, Engine, isolate};
use crate::log::Log;
use crate::process::Run;
use crate::{cargo, files};

const TARGET: &str = "x86_64-unknown-linux-gnu";

/// Godot's notices, as the engine itself gives them.
pub fn engine(engine: &Engine, licences: &Path) -> Result<()> {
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
pub fn rust(licences: &Path) -> Result<()> {
    let folder = licences.join("rust");
    let linked = cargo::command("tree")
        .args([
            "--package",
            cargo::EXTENSION,
            "--edges=normal,no-proc-macro",
            "--prefix=none",
        ])
        .read()?;
    let metadata = cargo::command("metadata")
        .args(["--format-version=1", "--filter-platform", TARGET])
        .read()?;
    let mut index = String::from(
        "The game's library holds Rust's standard library (MIT OR Apache-2.0) and these crates,\n\
         unmodified. Their own notices, where they ship any, are in the folders beside this file.\n",
    );
    for package in serde_json::from_str::<Metadata>(&metadata)?.packages {
        let Crate { name, version, .. } = &package;
        let is_linked = linked
            .lines()
            .any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")]));
        if is_linked && package.source.is_some() {
            let copied = copy_notices(&package, &folder.join(format!("{name}-{version}")))?;
            index += &describe(&package, copied)?;
        }
    }
    files::write(&folder.join("README.txt"), index)?;

    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).read()?;
    let standard = Path::new(sysroot.trim_end()).join("share/doc/rust/COPYRIGHT-library.html");
    // Distributions' toolchains keep it elsewhere; the index above still names the licence.
    if standard.is_file() {
        files::copy(&standard, &folder.join("standard-library.html"))?;
    }
    Ok(())
}

/// Returns whether the crate ships any notice.
fn copy_notices(package: &Crate, to: &Path) -> Result<bool> {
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
    Ok(any)
}

fn describe(package: &Crate, has_notices: bool) -> Result<String> {
    let Crate {
        name,
        version,
        authors,
        license,
        repository,
        ..
    } = package;
    ensure!(
        has_notices || license.is_some(),
        "the crate {name} states no licence"
    );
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
    Ok(entry)
}

/// The copyright files of Debian's template and of the packages that hold `libraries`.
pub fn debian(unpacked: &Unpacked, libraries: &[String], licences: &Path) -> Result<()> {
    let folder = licences.join("debian");
    let mut index = String::from(
        "The engine and the system libraries in lib/ are Debian's builds. Each line names a package,\n\
         then the source package and version that `apt-get source` fetches its source by.\n\
         The notices refer to /usr/share/common-licenses, which is copied to common-licenses/.\n\n",
    );
    for package in &unpacked.packages {
        let name = &package.name;
        if name == TEMPLATE
            || package
                .libraries
                .iter()
                .any(|library| libraries.contains(library))
        {
            let copyright = unpacked
                .root
                .join(format!("usr/share/doc/{name}/copyright"));
            files::copy(&copyright, &folder.join(format!("{name}.txt")))
                .with_context(|| format!("{name} has no notice"))?;
            index += &format!("{name}: {}\n", package.source);
        }
    }
    files::write(&folder.join("README.txt"), index)?;
    files::copy_folder(
        Path::new("/usr/share/common-licenses"),
        &folder.join("common-licenses"),
    )
}
