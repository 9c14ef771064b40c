//! Finds the game's data for the engine and the editor.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bailiwick_core::content::{Content, ContentError, Files};
use godot::classes::{FileAccess, ProjectSettings};
use godot::global::{bytes_to_var, var_to_bytes};
use godot::prelude::*;

/// Where an export keeps its data. No checkout has this file.
pub const PACKED: &str = "res://bailiwick.data";

/// The data as it last loaded, for the game and the editor alike.
#[derive(GodotClass)]
#[class(init, singleton, rename = BailiwickData)]
struct Data {
    latest: Option<Arc<Content>>,
    base: Base<Object>,
}

/// The file-system path of a `res://` or `user://` path.
pub fn real_path(path: &str) -> PathBuf {
    ProjectSettings::singleton()
        .globalize_path(path)
        .to_string()
        .into()
}

/// The files in an export's pack, else the checkout's, else those compiled in.
pub fn files() -> Files {
    if FileAccess::file_exists(PACKED) {
        return unpack(&FileAccess::get_file_as_bytes(PACKED));
    }
    match real_path("res://")
        .parent()
        .filter(|root| *root != Path::new(""))
    {
        Some(root) => Files::at_or_built_in(root),
        // A pack that lacks its data fails to load, rather than play its scenes by other rules.
        None => Files::default(),
    }
}

/// All that the core may read: the assets, and the text of every scene and resource.
pub fn pack(files: &Files) -> PackedByteArray {
    let parts = [
        ("assets", ""),
        ("godot-project", ".tscn"),
        ("godot-project", ".tres"),
    ];
    let paths = (parts.iter()).flat_map(|(folder, ending)| files.list_deep(folder, ending));
    // A file that cannot be read is no loss unless the game needs it, and then loading names it.
    let entries = paths.filter_map(|path| {
        let bytes = PackedByteArray::from(files.bytes(&path).ok()?);
        Some((path.to_variant(), bytes.to_variant()))
    });
    var_to_bytes(&VarDictionary::from_iter(entries).to_variant())
}

/// The files that [`pack`] was given.
pub fn unpack(packed: &PackedByteArray) -> Files {
    let entries: VarDictionary = bytes_to_var(packed).try_to().unwrap_or_default();
    (entries.iter_shared()).fold(Files::default(), |files, (path, bytes)| {
        let bytes: PackedByteArray = bytes.try_to().unwrap_or_default();
        files.with(&path.to_string(), bytes.as_slice())
    })
}

/// Reads and checks the data afresh.
pub fn load() -> Result<Arc<Content>, ContentError> {
    let content = Arc::new(Content::load(&files())?);
    for warning in &content.underworks.almanac.warnings {
        godot_warn!("{warning}");
    }
    Data::singleton().bind_mut().latest = Some(content.clone());
    Ok(content)
}

/// The data as it last loaded. Previews keep working from it while a scene is half edited.
pub fn content() -> Option<Arc<Content>> {
    let latest = Data::singleton().bind().latest.clone();
    latest.or_else(|| load().ok())
}
