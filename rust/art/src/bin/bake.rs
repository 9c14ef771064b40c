//! `bake DIR` writes the baked files into a folder.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let folder = match arguments.as_slice() {
        [folder] if !folder.as_encoded_bytes().starts_with(b"-") => Path::new(folder),
        _ => {
            eprintln!("usage: bake DIR");
            return ExitCode::FAILURE;
        }
    };
    for (name, bytes) in bailiwick_art::bake::files() {
        let path = folder.join(name);
        if let Err(error) = write_if_changed(&path, &bytes) {
            eprintln!("cannot write {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Leaves an unchanged file alone, so that the engine does not import it again.
fn write_if_changed(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)
}
