//! Names the tools that a command needs and this machine lacks, with the commands that install them.

use std::env::consts::OS;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::platform::Platform;
use crate::process::Run;

/// Something that is missing, and how to install it.
pub type Lack = (&'static str, &'static str);

const EMSCRIPTEN: Lack = (
    "Emscripten (emcc)",
    "git clone https://github.com/emscripten-core/emsdk && emsdk/emsdk install 4.0.9 && \
     emsdk/emsdk activate 4.0.9 && source emsdk/emsdk_env.sh",
);

/// Fails with every lack at once.
pub fn require(purpose: &str, lacks: impl IntoIterator<Item = Option<Lack>>) -> Result<()> {
    let lines = lacks.into_iter().flatten();
    let lines =
        String::from_iter(lines.map(|(name, install)| format!("\n  {name}:\n    {install}")));
    ensure!(
        lines.is_empty(),
        "{purpose} needs what is not installed:{lines}"
    );
    Ok(())
}

/// The lack, unless `program` runs.
pub fn unless_runs(program: impl AsRef<Path>, lack: Lack) -> Option<Lack> {
    let mut command = Command::new(program.as_ref());
    command
        .arg("--version")
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    (!command.status().is_ok_and(|status| status.success())).then_some(lack)
}

/// Fails unless the extension can be built for Windows.
pub fn require_windows() -> Result<()> {
    let libraries = rustc(&[
        "--print",
        "target-libdir",
        "--target",
        Platform::Windows.target(),
    ])?;
    let target = (
        "Rust's Windows target",
        "rustup target add x86_64-pc-windows-gnu",
    );
    let install = match OS {
        "windows" => "scoop install mingw",
        "macos" => "brew install mingw-w64",
        _ => "sudo apt install gcc-mingw-w64-x86-64",
    };
    let linker = unless_runs("x86_64-w64-mingw32-gcc", ("MinGW-w64", install));
    require(
        "the Windows build",
        [(!libraries.is_dir()).then_some(target), linker],
    )
}

/// Fails unless the extension can be built for the web.
pub fn require_web() -> Result<()> {
    let sources = sysroot()?.join("lib/rustlib/src/rust/library");
    let lack = ("Rust's sources", "rustup component add rust-src");
    let emcc = if OS == "windows" { "emcc.bat" } else { "emcc" };
    require(
        "the web build",
        [
            (!sources.is_dir()).then_some(lack),
            unless_runs(emcc, EMSCRIPTEN),
        ],
    )
}

/// The folder of Rust's toolchain.
pub fn sysroot() -> Result<PathBuf> {
    rustc(&["--print", "sysroot"])
}

fn rustc(question: &[&str]) -> Result<PathBuf> {
    Ok(Command::new("rustc")
        .args(question)
        .read()?
        .trim_end()
        .into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_missing_is_named_with_its_command() {
        let lacks = [
            unless_runs("rustc", ("Rust", "install rust")),
            unless_runs("no-such-program", ("Nonesuch", "install nonesuch")),
        ];
        assert!(require("this", [lacks[0]]).is_ok());
        assert_eq!(
            require("this", lacks).unwrap_err().to_string(),
            "this needs what is not installed:\n  Nonesuch:\n    install nonesuch"
        );
    }
}
