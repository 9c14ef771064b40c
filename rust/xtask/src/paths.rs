//! Where things are, in the checkout and in the user's home.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The top folder of the checkout.
pub fn root() -> PathBuf {
    // Cargo's value at run time stays right when a checkout is moved with its target folder.
    let xtask = from_env("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    xtask
        .ancestors()
        .nth(2)
        .map(Path::to_owned)
        .unwrap_or_default()
}

/// The Godot project.
pub fn project() -> PathBuf {
    root().join("godot-project")
}

/// The user's cache for this game, shared by all checkouts.
pub fn cache() -> Result<PathBuf> {
    Ok(user_folder("XDG_CACHE_HOME", ".cache")?.join("bailiwick"))
}

/// The folder that `variable` names, or else `default` in the user's home.
pub fn user_folder(variable: &str, default: &str) -> Result<PathBuf> {
    from_env(variable)
        .filter(|folder| folder.is_absolute())
        .or_else(|| Some(env::home_dir()?.join(default)))
        .with_context(|| format!("there is no home folder; set ${variable}"))
}

/// The path in an environment variable. An empty one counts as unset.
pub fn from_env(variable: &str) -> Option<PathBuf> {
    env::var_os(variable)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}
