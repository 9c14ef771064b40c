//! Finds an export template, and runs Godot's release export with it.

use std::env::consts::OS;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::engine::{Engine, isolate};
use crate::log::Log;
use crate::official::{self, Official};
use crate::platform::Platform;
use crate::process::step;
use crate::{files, paths};

const TIMEOUT: Duration = Duration::from_secs(600);

/// A release template.
pub struct Template {
    pub platform: Platform,
    pub file: PathBuf,
}

impl Template {
    /// One of the engine's own version that is installed in Godot, or was downloaded before.
    pub fn at_hand(engine: &Engine, platform: Platform) -> Result<Option<Self>> {
        let user_data = match OS {
            "windows" => paths::user_folder("APPDATA", "AppData/Roaming")?,
            "macos" => paths::user_folder("HOME", "")?,
            _ => paths::user_folder("XDG_DATA_HOME", ".local/share")?,
        };
        let installed = Some(place_in(&user_data, engine, platform)).filter(|it| it.is_file());
        let cached = Official::new()?.cached_template(platform);
        let file = installed.or(cached.filter(|_| is_pinned(engine)));
        Ok(file.map(|file| Self { platform, file }))
    }

    /// One that is at hand, else the official one.
    pub fn get(engine: &Engine, platform: Platform) -> Result<Self> {
        if let Some(template) = Self::at_hand(engine, platform)? {
            return Ok(template);
        }
        let missing = format!(
            "Godot {} has no export template {}; install it with Editor > Manage Export Templates",
            engine.version,
            platform.template()
        );
        ensure!(is_pinned(engine), missing);
        let file = Official::new()?.template(platform).context(missing)?;
        Ok(Self { platform, file })
    }

    /// Exports a project that is built, as the program or page `to`.
    pub fn export(&self, engine: &Engine, project: &Path, to: &Path) -> Result<Log> {
        step(&format!("Exporting with {}", self.file.display()));
        let user = tempfile::tempdir()?;
        files::copy(&self.file, &place_in(user.path(), engine, self.platform))?;
        files::create_folder(&to.with_file_name(""))?;
        let mut export = engine.command(project);
        isolate(&mut export, user.path())
            .args(["--headless", "--export-release", self.platform.preset()])
            .arg(to);
        let log = Log::record(&mut export, TIMEOUT)?;
        log.require_clean().context("the export failed")?;
        Ok(log)
    }
}

fn is_pinned(engine: &Engine) -> bool {
    engine.version.to_string() == official::VERSION
}

/// Where Godot looks, given the folder that [`isolate`] would move.
fn place_in(user_data: &Path, engine: &Engine, platform: Platform) -> PathBuf {
    let godot = match OS {
        "windows" => "Godot",
        "macos" => "Library/Application Support/Godot",
        _ => "godot",
    };
    let (version, name) = (&engine.version, platform.template());
    user_data.join(format!("{godot}/export_templates/{version}/{name}"))
}
