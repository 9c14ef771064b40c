//! The web package: a static site that needs one thread and no special headers.

mod server;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::platform::Platform;
use crate::{cargo, files, paths, toolchain, zipped};
pub use server::Server;

const LIBRARY: &str = "bailiwick_godot.wasm";
const PAGE: &str = "index.html";
const MOST_BYTES: u64 = 25_000_000;

/// Stands in `shell.html` for the size of all that the engine fetches.
const DOWNLOAD_BYTES: &str = "$BAILIWICK_DOWNLOAD_BYTES";

/// A side module with no exceptions, which Godot's templates are built without.
const RUSTFLAGS: &str = "-Clink-args=-sSIDE_MODULE=2 -Zlink-native-libraries=no -Cpanic=abort \
    -Zdefault-visibility=hidden -Cllvm-args=-enable-emscripten-cxx-exceptions=0 -Zemscripten-wasm-eh=false";

/// Writes the zip into `dist/` and returns its path.
pub fn package() -> Result<PathBuf> {
    let zip = zipped::package("web", assemble)?;
    let size = zip.metadata()?.len();
    ensure!(
        size <= MOST_BYTES,
        "{} has {size} bytes, over the limit of {MOST_BYTES}",
        zip.display()
    );
    Ok(zip)
}

/// Builds the site and serves it on loopback until the user stops it.
pub fn play(port: u16) -> Result<()> {
    let server = Server::bind(port)?;
    let site = cargo::target_folder()?.join("web/site");
    files::remove_folder(&site)?;
    assemble(&site)?;
    println!(
        "Open {} in a browser. Ctrl+C stops the server.",
        server.url()
    );
    server.serve(&site);
    Ok(())
}

fn assemble(folder: &Path) -> Result<()> {
    toolchain::require_web()?;
    zipped::export(
        Platform::Web,
        &mut library_build()?,
        LIBRARY,
        &folder.join(PAGE),
    )?;
    for file in files::list(&paths::project().join("web"))? {
        if has_extension(&file, ["js", "css"]) {
            files::copy(&file, &folder.join(file.file_name().unwrap_or_default()))?;
        }
    }
    let mut bytes = 0;
    for file in files::list(folder)? {
        if has_extension(&file, ["wasm", "pck"]) {
            bytes += file.metadata()?.len();
        }
    }
    let page = files::read(&folder.join(PAGE))?;
    files::write(
        &folder.join(PAGE),
        page.replace(DOWNLOAD_BYTES, &bytes.to_string()),
    )
}

fn has_extension(file: &Path, extensions: [&str; 2]) -> bool {
    (file.extension()).is_some_and(|found| extensions.iter().any(|it| found == *it))
}

fn library_build() -> Result<Command> {
    let mut cargo = zipped::library_build(Platform::Web);
    // The standard library must be rebuilt with these flags, which stable Rust does only when told so.
    cargo
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTFLAGS", RUSTFLAGS)
        .arg("-Zbuild-std=std,panic_abort")
        // Build scripts watch that variable, so in a shared folder each build would undo the last.
        .arg("--target-dir")
        .arg(cargo::target_folder()?.join("web"));
    Ok(cargo)
}
