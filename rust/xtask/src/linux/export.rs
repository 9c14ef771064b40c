//! Godot's release export, and the libraries that Debian's template needs beside it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::cargo::Profile;
use crate::debian::{self, Unpacked};
use crate::engine::Engine;
use crate::log::Log;
use crate::platform::Platform;
use crate::process::Run;
use crate::template::Template;
use crate::{build, files, paths};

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

/// The player's graphics driver needs its own versions of these families of libraries. So each goes
/// into a folder under `lib/spare`, which the launcher adds only if the system's will not do.
const DRIVERS_OWN: [&str; 4] = ["gbm", "drm", "xcb", "wayland"];

/// An engine with a release template of its own version.
pub struct Exporter {
    pub engine: Engine,
    template: Template,
    /// Where the template is from, unless it is an official one.
    pub debian: Option<Unpacked>,
}

impl Exporter {
    /// A template that is at hand, else the official one, else Debian's.
    pub fn find() -> Result<Self> {
        let engine = Engine::find()?;
        if Template::at_hand(&engine, Platform::Linux)?.is_none() && Unpacked::is_in_cache()? {
            return Self::of_debian(Unpacked::get()?);
        }
        match Template::get(&engine, Platform::Linux) {
            Ok(template) => Ok(Self {
                engine,
                template,
                debian: None,
            }),
            Err(error) => Self::of_debian(Unpacked::instead_of(error)?),
        }
    }

    fn of_debian(debian: Unpacked) -> Result<Self> {
        let template = Template {
            platform: Platform::Linux,
            file: debian.program(debian::TEMPLATE),
        };
        Ok(Self {
            engine: debian.engine()?,
            template,
            debian: Some(debian),
        })
    }

    /// Builds and exports into `lib`. Returns the names of the Debian libraries put there.
    pub fn export(&self, lib: &Path, profile: Profile) -> Result<Vec<String>> {
        build::all(&self.engine, profile)?;
        self.export_project(&paths::project(), lib)?;
        self.debian.as_ref().map_or(Ok(Vec::new()), |debian| {
            bundle(debian, &self.template.file, lib)
        })
    }

    /// Runs Godot's release export of a project that is built.
    pub fn export_project(&self, project: &Path, lib: &Path) -> Result<Log> {
        (self.template).export(&self.engine, project, &lib.join(PROGRAM))
    }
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
        files::copy(&path, &lib.join(place_of(name)))?;
        names.push(name.to_owned());
    }
    Ok(names)
}

/// Where in `lib` a library goes.
fn place_of(library: &str) -> PathBuf {
    match DRIVERS_OWN.iter().find(|family| library.contains(*family)) {
        Some(family) => ["spare", family, library].iter().collect(),
        None => library.into(),
    }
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
    fn the_drivers_libraries_are_kept_off_the_search_path() {
        for (library, folder) in [
            ("libgbm.so.1", "spare/gbm"),
            ("libdrm.so.2", "spare/drm"),
            ("libX11-xcb.so.1", "spare/xcb"),
            ("libwayland-client.so.0", "spare/wayland"),
            ("libSDL3.so.0", ""),
        ] {
            assert_eq!(place_of(library), Path::new(folder).join(library));
        }
    }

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
