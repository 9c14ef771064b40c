//! Godot's import, skipped when it would change nothing.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use crate::engine::Engine;
use crate::files;
use crate::log::Log;
use crate::process::step;

const TIMEOUT: Duration = Duration::from_secs(600);

/// Imports `project` unless this engine has imported these very files.
pub fn if_needed(engine: &Engine, project: &Path) -> Result<()> {
    let stamp = project.join(".godot/xtask-imported");
    let state = || anyhow::Ok(format!("{} {:x}", engine.version, fingerprint(project)?));
    if files::read(&stamp).ok() == Some(state()?) {
        return Ok(());
    }

    step("Importing");
    let import = || {
        Log::record(
            engine.command(project).args(["--headless", "--import"]),
            TIMEOUT,
        )
    };
    // Godot loads the project's theme before it imports the theme's font and pictures, so a first
    // import logs errors that a second does not.
    if import()?.require_clean().is_err() {
        import()?.require_clean().context("the import failed")?;
    }
    files::write(&stamp, state()?)
}

/// A hash of all that an import reads or writes.
fn fingerprint(project: &Path) -> Result<u64> {
    let seen_by_godot = |entry: &DirEntry| {
        let hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        !hidden && entry.path() != project.join("bin")
    };
    let mut hasher = DefaultHasher::new();
    let walk = WalkDir::new(project)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name();
    for entry in walk.into_iter().filter_entry(seen_by_godot) {
        let path = entry?.into_path();
        if path.is_file() {
            let contents =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            (path.strip_prefix(project)?, imported_part(&path, &contents)).hash(&mut hasher);
        }
    }
    for imported in files::list(&project.join(".godot/imported")).unwrap_or_default() {
        imported.file_name().hash(&mut hasher);
    }
    Ok(hasher.finish())
}

/// Scenes, resources and shaders load from source. An import only notes their names and their
/// UIDs, which stand in the first line or in a file of their own.
fn imported_part<'a>(path: &Path, contents: &'a [u8]) -> &'a [u8] {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("tscn" | "tres") => contents
            .split(|&byte| byte == b'\n')
            .next()
            .unwrap_or_default(),
        Some("gdshader" | "gdshaderinc" | "godot") => &[],
        _ => contents,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_changes_that_godot_must_import_count() -> Result<()> {
        let project = tempfile::tempdir()?;
        let mut before = fingerprint(project.path())?;
        for (file, contents, needs_import) in [
            ("generated/icon.png", "red", true),
            ("generated/icon.png", "red", false),
            ("generated/icon.png", "tan", true),
            ("cave.tscn", "[gd_scene uid=1]\n[node a]", true),
            ("cave.tscn", "[gd_scene uid=1]\n[node b]", false),
            ("cave.tscn", "[gd_scene uid=2]\n[node b]", true),
            ("water.gdshader", "calm", true),
            ("water.gdshader", "rough", false),
            ("bin/library.so", "code", false),
            (".godot/editor/layout.cfg", "docks", false),
            (".godot/imported/icon.ctex", "texture", true),
        ] {
            files::write(&project.path().join(file), contents)?;
            let after = fingerprint(project.path())?;
            assert_eq!(after != before, needs_import, "{file}: {contents}");
            before = after;
        }
        Ok(())
    }
}
