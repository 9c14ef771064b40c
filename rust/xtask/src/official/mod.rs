//! Godot's official editor and export templates, downloaded into the user's cache.

mod builds;
mod download;
#[cfg(test)]
mod tests;

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::platform::Platform;
use crate::process::step;
use crate::{archive, files, paths};
use builds::Download;
pub use builds::VERSION;

/// Holds the address of a mirror of the release, or [`ONLY_DEBIAN`].
const SITE_VARIABLE: &str = "BAILIWICK_DOWNLOADS";
const ONLY_DEBIAN: &str = "debian";

/// Where the official builds come from, and where they are kept.
pub struct Official {
    site: String,
    folder: PathBuf,
}

impl Official {
    /// As the environment has it.
    pub fn new() -> Result<Self> {
        let site = paths::from_env(SITE_VARIABLE).unwrap_or_else(|| builds::SITE.into());
        Ok(Self {
            site: site.to_string_lossy().into_owned(),
            folder: paths::cache()?.join(format!("godot-{VERSION}")),
        })
    }

    /// Whether the user has chosen Debian's packages instead.
    pub fn is_declined(&self) -> bool {
        self.site == ONLY_DEBIAN
    }

    /// This system's editor, if it has been downloaded.
    pub fn cached_editor(&self) -> Option<PathBuf> {
        let (_, program) = builds::editor(OS, ARCH)?;
        Some(self.folder.join("editor").join(program)).filter(|path| path.is_file())
    }

    /// This system's editor, downloaded if need be.
    pub fn editor(&self) -> Result<PathBuf> {
        let (download, program) = builds::editor(OS, ARCH)
            .with_context(|| format!("no official Godot is pinned for {OS} on {ARCH}"))?;
        self.fetch(download, "editor", program, archive::unpack)
    }

    /// A platform's release template, if it has been downloaded.
    pub fn cached_template(&self, platform: Platform) -> Option<PathBuf> {
        Some(self.folder.join("templates").join(platform.template())).filter(|path| path.is_file())
    }

    /// A platform's release template, downloaded if need be.
    pub fn template(&self, platform: Platform) -> Result<PathBuf> {
        self.fetch(
            builds::TEMPLATES,
            "templates",
            platform.template(),
            unpack_templates,
        )
    }

    /// Returns the file `wanted` in the folder `part`, which appears whole or not at all.
    fn fetch(
        &self,
        Download { name, sha512 }: Download,
        part: &str,
        wanted: &str,
        unpack: fn(&Path, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let _lock = files::lock(&self.folder.join("lock"), "downloading Godot")?;
        let folder = self.folder.join(part);
        if folder.join(wanted).is_file() {
            return Ok(folder.join(wanted));
        }
        ensure!(
            !self.is_declined(),
            "${SITE_VARIABLE} is `{ONLY_DEBIAN}`, so {name} is not downloaded"
        );
        step(&format!(
            "Downloading {name} into {}",
            self.folder.display()
        ));
        let (file, unpacked) = (self.folder.join(name), folder.with_extension("partial"));
        let url = format!("{}/{name}", self.site.trim_end_matches('/'));
        download::download(&url, sha512, &file)?;

        files::remove_folder(&unpacked)?;
        unpack(&file, &unpacked)?;
        ensure!(unpacked.join(wanted).is_file(), "{name} holds no {wanted}");
        files::remove_folder(&folder)?;
        files::rename(&unpacked, &folder)?;
        fs::remove_file(&file)?;
        Ok(folder.join(wanted))
    }
}

/// Keeps only those that the game is packaged with.
fn unpack_templates(templates: &Path, folder: &Path) -> Result<()> {
    let names = Platform::ALL.map(Platform::template);
    (names.into_iter()).try_for_each(|name| {
        archive::take(templates, &format!("templates/{name}"), &folder.join(name))
    })
}
