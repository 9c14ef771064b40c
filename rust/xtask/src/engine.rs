//! Finding Godot and starting it.

use std::env::consts::OS;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::official::Official;
use crate::process::Run;
use crate::{debian, files, paths};

/// Godot changes directory to the project; the game resolves paths in its flags against this.
pub const CALLER_FOLDER: &str = "BAILIWICK_CWD";

/// Runs without a window, one tick a frame, as fast as the CPU allows.
pub const HEADLESS: [&str; 3] = ["--headless", "--fixed-fps", "60"];

/// Runs in a silent 1280x720 window, one tick a frame, as fast as it can draw.
pub const WINDOWED: [&str; 7] = [
    "--resolution",
    "1280x720",
    "--audio-driver",
    "Dummy",
    "--disable-vsync",
    "--fixed-fps",
    "60",
];

/// The seed of every scripted run that names no other, so that runs can be compared.
pub const SEED: &str = "bailiwick";

const OLDEST: [u32; 2] = [4, 6];

/// A Godot editor binary that is new enough.
pub struct Engine {
    program: PathBuf,
    pub version: Version,
}

impl Engine {
    /// `$GODOT`, else a Godot on `PATH` or in the cache, else the official one, else Debian's.
    pub fn find() -> Result<Self> {
        if let Some(program) = paths::from_env("GODOT") {
            return Self::at(&program).context("$GODOT does not name a usable engine");
        }
        for name in ["godot", "godot4"] {
            match Self::at(Path::new(name)) {
                Ok(engine) => return Ok(engine),
                Err(error) if error.is::<std::io::Error>() => {}
                Err(error) => eprintln!("Passing over an engine on PATH: {error:#}"),
            }
        }
        let official = Official::new()?;
        if let Some(program) = official.cached_editor() {
            return Self::at(&program);
        }
        if debian::Unpacked::is_in_cache()? {
            return debian::Unpacked::get()?.engine();
        }
        match official.editor() {
            Ok(program) => Self::at(&program),
            Err(error) => debian::Unpacked::instead_of(error)
                .context("there is no Godot 4.6 or newer; put one on PATH or name it with $GODOT")?
                .engine(),
        }
    }

    /// The engine that `program` starts.
    pub fn at(program: &Path) -> Result<Self> {
        let printed = Command::new(program).arg("--version").read()?;
        let name = program.display();
        let version = printed
            .lines()
            .find_map(Version::parse)
            .with_context(|| format!("{name} does not print a Godot version"))?;
        ensure!(
            version.is_supported(),
            "{name} is Godot {version}; 4.6 or newer is needed"
        );
        Ok(Self {
            program: program.to_owned(),
            version,
        })
    }

    /// A command that opens `project`.
    pub fn command(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.arg("--path").arg(project);
        // Under RUST_BACKTRACE=1 a debug build takes a backtrace each time that a node is borrowed,
        // which is a third of its work.
        if paths::from_env("RUST_LIB_BACKTRACE").is_none() {
            command.env("RUST_LIB_BACKTRACE", "0");
        }
        command
    }
}

/// Writes the smallest project that opens a window like the game's.
pub fn write_empty_project(folder: &Path) -> Result<()> {
    files::write(
        &folder.join("project.godot"),
        include_str!("../templates/empty_project.godot"),
    )?;
    files::write(
        &folder.join("empty.tscn"),
        "[gd_scene format=3]\n[node name=\"Empty\" type=\"Node\"]\n",
    )
}

/// One of xtask's own scripts, for `--script`.
pub fn script(name: &str) -> PathBuf {
    paths::root().join("rust/xtask/gdscript").join(name)
}

/// Points Godot's `user://` into `folder`, so that a run touches no real save or setting.
pub fn isolate<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let variable = match OS {
        "windows" => "APPDATA",
        "macos" => "HOME",
        _ => "XDG_DATA_HOME",
    };
    command.env(variable, folder)
}

/// A Godot version. It displays as Godot names its export templates: `4.6.3.stable`.
#[derive(Debug)]
pub struct Version {
    numbers: Vec<u32>,
    status: String,
}

impl Version {
    fn parse(line: &str) -> Option<Self> {
        let parts = line.trim().split('.');
        let numbers: Vec<u32> = parts.clone().map_while(|part| part.parse().ok()).collect();
        let status = parts.clone().nth(numbers.len())?.to_owned();
        (numbers.len() >= 2).then_some(Self { numbers, status })
    }

    fn is_supported(&self) -> bool {
        self.numbers[..] >= OLDEST[..]
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for number in &self.numbers {
            write!(formatter, "{number}.")?;
        }
        formatter.write_str(&self.status)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_by_number() {
        for (printed, name, supported) in [
            ("4.6.3.stable.debian", "4.6.3.stable", true),
            ("4.6.stable.official.89cea1439\r", "4.6.stable", true),
            ("4.10.beta2.official.0", "4.10.beta2", true),
            ("4.5.1.stable.official.f62fdbde1", "4.5.1.stable", false),
            ("3.6.stable.debian", "3.6.stable", false),
        ] {
            let version = Version::parse(printed).unwrap();
            assert_eq!(
                (version.to_string().as_str(), version.is_supported()),
                (name, supported)
            );
        }
    }

    #[test]
    fn other_output_is_no_version() {
        for printed in ["", "4", "4.6", "GNU bash, version 5.2.15"] {
            assert!(Version::parse(printed).is_none(), "{printed}");
        }
    }
}
