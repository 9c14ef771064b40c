//! Godot from Debian's archive, unpacked with its libraries into the user's cache.
//! Needs no root and changes nothing on the system.

mod apt;

use std::env::consts::ARCH;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::process::{Run, step};
use crate::{files, paths};

/// The package of the export template, and the program in it.
pub const TEMPLATE: &str = "godot-template-release";

const PACKAGES: [&str; 3] = ["godot", TEMPLATE, "patchelf"];

/// Whether this machine runs Debian.
pub fn is_this_system() -> bool {
    os_release("ID").as_deref() == Some("debian")
}

fn os_release(key: &str) -> Option<String> {
    let text = files::read(Path::new("/etc/os-release")).ok()?;
    let value = text
        .lines()
        .find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
    Some(value.trim_matches('"').to_owned())
}

/// One unpacked Debian package.
#[derive(Deserialize, Serialize)]
pub struct Package {
    pub name: String,
    /// The name and version of its source package.
    pub source: String,
    /// The names of its shared libraries.
    pub libraries: Vec<String>,
}

/// The unpacked engine, its export template and all that they depend on.
#[derive(Deserialize, Serialize)]
pub struct Unpacked {
    pub root: PathBuf,
    pub packages: Vec<Package>,
}

impl Unpacked {
    /// Whether an earlier run has unpacked it.
    pub fn is_in_cache() -> Result<bool> {
        Ok(paths::cache()?.join("godot/index.json").is_file())
    }

    /// Debian's packages in place of a download that failed. On another system the failure stands.
    pub fn instead_of(failure: anyhow::Error) -> Result<Self> {
        if !is_this_system() {
            return Err(failure);
        }
        eprintln!("Using Debian's packages, because {failure:#}");
        Self::get()
    }

    /// The copy in the cache, fetched first if it is missing, unfinished or broken.
    pub fn get() -> Result<Self> {
        let folder = paths::cache()?.join("godot");
        let lock = files::lock(&folder.join("lock"), "fetching Godot")?;
        let root = folder.join("root");
        // Written last, so it exists only beside a whole copy.
        let index = folder.join("index.json");
        if let Ok(text) = files::read(&index) {
            match serde_json::from_str::<Self>(&text) {
                Ok(unpacked) if unpacked.root == root && unpacked.engine().is_ok() => {
                    return Ok(unpacked);
                }
                _ => fs::remove_file(&index)?,
            }
        }

        step(&format!(
            "Fetching Godot from Debian into {}",
            folder.display()
        ));
        let downloads = folder.join("apt");
        let unpacked = Self::fetch(root, &downloads, &lock).context(
            "cannot fetch Godot; run this again to resume, or set $GODOT to a Godot 4.6 or newer",
        )?;
        files::write(&index, serde_json::to_string(&unpacked)?)?;
        files::remove_folder(&downloads)?;
        Ok(unpacked)
    }

    fn fetch(root: PathBuf, downloads: &Path, lock: &File) -> Result<Self> {
        let archives = apt::download(downloads, &PACKAGES, lock)?;
        files::remove_folder(&root)?;
        let mut packages = Vec::new();
        for (done, archive) in archives.iter().enumerate() {
            if done % 25 == 0 {
                step(&format!(
                    "Unpacking: {done} of {} packages done",
                    archives.len()
                ));
            }
            // A damaged archive must not be taken for a finished download next time.
            let discard = |_: &anyhow::Error| drop(fs::remove_file(archive));
            packages.push(extract(archive, &root, lock).inspect_err(discard)?);
        }
        let unpacked = Self { root, packages };
        unpacked.bind_to_own_libraries()?;
        step(&format!("Godot {} is ready", unpacked.engine()?.version));
        Ok(unpacked)
    }

    /// Patches the engine rather than starting it through the loader, because the editor runs a
    /// project by starting its own executable again.
    fn bind_to_own_libraries(&self) -> Result<()> {
        let patchelf = self.program("patchelf");
        self.through_loader()?
            .arg(&patchelf)
            .arg("--set-interpreter")
            .arg(self.loader()?)
            .args(["--force-rpath", "--set-rpath"])
            .arg(self.search_path()?)
            .arg(self.program("godot"))
            .run()?;
        // libpulse's own search path points at the system's copy of its private library.
        let pulse = self.libraries().join("libpulse.so.0").canonicalize()?;
        self.through_loader()?
            .arg(&patchelf)
            .arg("--remove-rpath")
            .arg(pulse)
            .run()
    }

    /// The editor.
    pub fn engine(&self) -> Result<Engine> {
        Engine::at(&self.program("godot"))
    }

    /// An unpacked program.
    pub fn program(&self, name: &str) -> PathBuf {
        self.root.join("usr/bin").join(name)
    }

    /// The folder of the unpacked shared libraries.
    pub fn libraries(&self) -> PathBuf {
        self.root.join(format!("usr/lib/{ARCH}-linux-gnu"))
    }

    /// The dynamic loader that matches the unpacked C library.
    pub fn loader(&self) -> Result<PathBuf> {
        Ok(self.libraries().join(match ARCH {
            "x86_64" => "ld-linux-x86-64.so.2",
            "aarch64" => "ld-linux-aarch64.so.1",
            _ => bail!("the loader for {ARCH} is not known"),
        }))
    }

    /// The loader, set to find the unpacked libraries. Its next argument is a program.
    pub fn through_loader(&self) -> Result<Command> {
        let mut command = Command::new(self.loader()?);
        command.arg("--library-path").arg(self.search_path()?);
        Ok(command)
    }

    fn search_path(&self) -> Result<std::ffi::OsString> {
        std::env::join_paths([self.libraries(), self.libraries().join("pulseaudio")])
            .context("the cache folder cannot go on a library path")
    }
}

/// A command that holds `lock` too, so that a child which outlives a killed run keeps the next
/// run waiting.
fn holding(lock: &File, program: &str) -> Result<Command> {
    let mut command = Command::new(program);
    command.stdin(lock.try_clone()?);
    Ok(command)
}

fn extract(archive: &Path, root: &Path, lock: &File) -> Result<Package> {
    let field = |format: &str| {
        Command::new("dpkg-deb")
            .args(["--show", "--showformat", format])
            .arg(archive)
            .read()
    };
    let listing = holding(lock, "dpkg-deb")?
        .arg("--vextract")
        .arg(archive)
        .arg(root)
        .read()?;
    let names = listing.lines().filter_map(|path| path.rsplit('/').next());
    Ok(Package {
        name: field("${Package}")?,
        source: field("${source:Package} ${source:Version}")?,
        libraries: names
            .filter(|name| name.contains(".so"))
            .map(String::from)
            .collect(),
    })
}
