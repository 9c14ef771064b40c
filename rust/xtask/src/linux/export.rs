//! Godot's release export, and the libraries that Debian's template needs beside it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::cargo::Profile;
use crate::debian::{self, Unpacked};
use crate::engine::{Engine, isolate};
use crate::log::Log;
use crate::process::{Run, step};
use crate::{build, files, paths};

const TIMEOUT: Duration = Duration::from_secs(600);

/// The exported executable. Godot looks for a `.pck` of the same name.
pub const PROGRAM: &str = "bailiwick";

/// What the template does not link to, but the extension or the player's graphics driver may.
/// They have to match the bundled C library.
const LOADED_LATER: [&str; 5] = [
    "libgcc_s.so.1",
    "libdl.so.2",
    "libpthread.so.0",
    "librt.so.1",
    "libresolv.so.2",
];

/// An engine with a release template of its own version.
pub struct Exporter {
    pub engine: Engine,
    template: PathBuf,
    /// Where the template is from, unless it is an official one.
    pub debian: Option<Unpacked>,
}

impl Exporter {
    /// Godot's official template if it is installed, else Debian's.
    pub fn find() -> Result<Self> {
        let engine = Engine::find()?;
        if let Some(template) = official_template(&engine)? {
            return Ok(Self {
                engine,
                template,
                debian: None,
            });
        }
        let debian = Unpacked::get()?;
        let template = debian.program(debian::TEMPLATE);
        Ok(Self {
            engine: debian.engine()?,
            template,
            debian: Some(debian),
        })
    }

    /// Builds and exports into `lib`. Returns the names of the Debian libraries put there.
    pub fn export(&self, lib: &Path, profile: Profile) -> Result<Vec<String>> {
        build::all(&self.engine, profile)?;
        step(&format!("Exporting with {}", self.template.display()));
        self.export_project(&paths::project(), lib)?;
        self.debian
            .as_ref()
            .map_or(Ok(Vec::new()), |debian| bundle(debian, &self.template, lib))
    }

    /// Runs Godot's release export of a project that is built.
    pub fn export_project(&self, project: &Path, lib: &Path) -> Result<Log> {
        let user = tempfile::tempdir()?;
        files::copy(&self.template, &template_in(user.path(), &self.engine))?;
        files::create_folder(lib)?;
        let mut export = self.engine.command(project);
        isolate(&mut export, user.path())
            .args(["--headless", "--export-release", "Linux"])
            .arg(lib.join(PROGRAM));
        let log = Log::record(&mut export, TIMEOUT)?;
        log.require_clean().context("the export failed")?;
        Ok(log)
    }
}

/// Godot's own template if it is installed. Only on Debian can we do without.
pub fn official_template(engine: &Engine) -> Result<Option<PathBuf>> {
    let user_data = paths::user_folder("XDG_DATA_HOME", ".local/share")?;
    let template = template_in(&user_data, engine);
    ensure!(
        template.is_file() || debian::is_this_system(),
        "{} is missing; install it with Editor > Manage Export Templates",
        template.display()
    );
    Ok(template.is_file().then_some(template))
}

fn template_in(user_data: &Path, engine: &Engine) -> PathBuf {
    user_data.join(format!(
        "godot/export_templates/{}/linux_release.x86_64",
        engine.version
    ))
}

/// Debian's template needs newer libraries than a stable system has, so they come along, and
/// their loader takes the executable's place.
fn bundle(debian: &Unpacked, template: &Path, lib: &Path) -> Result<Vec<String>> {
    files::rename(&lib.join(PROGRAM), &lib.join("engine"))?;
    files::copy(&debian.loader()?, &lib.join(PROGRAM))?;

    let listing = debian
        .through_loader()?
        .arg("--list")
        .arg(template)
        .read()?;
    let later = LOADED_LATER.map(|name| (name, debian.libraries().join(name)));
    let mut names = Vec::new();
    for (name, path) in linked_libraries(&listing).chain(later) {
        ensure!(
            path.starts_with(&debian.root),
            "the template needs {name}, which Debian's packages lack"
        );
        files::copy(&path, &lib.join(name))?;
        names.push(name.to_owned());
    }
    Ok(names)
}

/// Reads the loader's lines of `NAME => PATH (ADDRESS)`, leaving out the loader itself.
fn linked_libraries(listing: &str) -> impl Iterator<Item = (&str, PathBuf)> {
    listing
        .lines()
        .filter_map(|line| line.trim().split_once(" => "))
        .filter(|(name, _)| !name.starts_with('/'))
        .map(|(name, place)| {
            (
                name,
                place
                    .rsplit_once(" (")
                    .map_or(place, |(path, _)| path)
                    .into(),
            )
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_loaders_listing_is_read_with_odd_paths_and_missing_libraries() {
        let listing = "\tlinux-vdso.so.1 (0x00007ffd)\n\
            \tlibz.so.1 => /home/a b (c)/libz.so.1 (0x00007f01)\n\
            \tlibogg.so.0 => not found\n\
            \t/lib64/ld-linux-x86-64.so.2 => /cache/ld-linux-x86-64.so.2 (0x00007f02)\n";
        assert_eq!(
            linked_libraries(listing).collect::<Vec<_>>(),
            [
                ("libz.so.1", "/home/a b (c)/libz.so.1".into()),
                ("libogg.so.0", "not found".into())
            ]
        );
    }
}
