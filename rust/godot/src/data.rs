//! Finds the game's data for the engine and the editor.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bailiwick_core::content::{Content, ContentError, Files};
use godot::classes::ProjectSettings;
use godot::prelude::*;

thread_local! {
    static LATEST: RefCell<Option<Arc<Content>>> = const { RefCell::new(None) };
}

/// The file-system path of a `res://` or `user://` path.
pub fn real_path(path: &str) -> PathBuf {
    ProjectSettings::singleton()
        .globalize_path(path)
        .to_string()
        .into()
}

/// The checkout's files when run from one, else those compiled in.
pub fn files() -> Files {
    // An exported game has no folder for `res://`.
    match real_path("res://")
        .parent()
        .filter(|root| *root != Path::new(""))
    {
        Some(root) => Files::at_or_built_in(root),
        None => Files::built_in(),
    }
}

/// Reads and checks the data afresh.
pub fn load() -> Result<Arc<Content>, ContentError> {
    let content = Arc::new(Content::load(&files())?);
    for warning in &content.underworks.almanac.warnings {
        godot_warn!("{warning}");
    }
    LATEST.set(Some(content.clone()));
    Ok(content)
}

/// The data as it last loaded. Previews keep working from it while a scene is half edited.
pub fn content() -> Option<Arc<Content>> {
    LATEST.with_borrow(Clone::clone).or_else(|| load().ok())
}
