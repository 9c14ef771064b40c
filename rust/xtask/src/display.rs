//! Whether windows can open, and a virtual screen for when they cannot.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use crate::paths;
use crate::process::{Run, exit_code};

/// Whether a window can open. Only X11 and Wayland systems can be without a display.
pub fn exists() -> bool {
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"]
            .into_iter()
            .any(|name| paths::from_env(name).is_some())
}

/// Runs `task`, or without a display starts this same command line again on a virtual one.
pub fn provide(task: impl FnOnce() -> Result<()>) -> Result<ExitCode> {
    if exists() {
        return task().map(|()| ExitCode::SUCCESS);
    }
    Command::new("xvfb-run")
        .args(["--auto-servernum", "--server-args=-screen 0 1920x1080x24"])
        .arg(env::current_exe()?)
        .args(env::args_os().skip(1))
        .finish()
        .map(exit_code)
        .context("there is no display; install xvfb, xauth and libgl1-mesa-dri for a virtual one")
}
