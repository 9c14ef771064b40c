//! The platforms that the game is packaged for.

use clap::ValueEnum;

/// Each has an export preset.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Platform {
    /// A folder with a launcher, for x86-64
    Linux,
    /// A folder with bailiwick.exe, for x86-64
    Windows,
    /// A static site
    Web,
}

impl Platform {
    pub const ALL: [Self; 3] = [Self::Linux, Self::Windows, Self::Web];

    /// Its name in `export_presets.cfg`.
    pub fn preset(self) -> &'static str {
        match self {
            Self::Linux => "Linux",
            Self::Windows => "Windows",
            Self::Web => "Web",
        }
    }

    /// The file name of its release template.
    pub fn template(self) -> &'static str {
        match self {
            Self::Linux => "linux_release.x86_64",
            Self::Windows => "windows_release_x86_64.exe",
            Self::Web => "web_dlink_nothreads_release.zip",
        }
    }

    /// Rust's name for it.
    pub fn target(self) -> &'static str {
        match self {
            Self::Linux => "x86_64-unknown-linux-gnu",
            Self::Windows => "x86_64-pc-windows-gnu",
            Self::Web => "wasm32-unknown-emscripten",
        }
    }
}
