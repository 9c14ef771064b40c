//! Installs the package's folder under a prefix, with a launcher and a desktop entry.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::export::PROGRAM;
use super::{ICON, LAUNCHER, assemble, require_support, write_script};
use crate::cargo::Profile;
use crate::files;

/// Installs the game, or replaces an earlier installation.
pub fn install(prefix: &Path, profile: Profile) -> Result<()> {
    require_support()?;
    files::create_folder(&prefix.join("lib"))?;
    // A path such as `../games` must not keep leading through the checkout.
    let prefix = prefix.canonicalize()?;
    let text = prefix
        .to_str()
        .filter(|text| !text.contains(char::is_control));
    let text = text
        .context("a desktop entry cannot name this prefix; choose one of printable characters")?;
    let home = format!("{}/lib/bailiwick", text.trim_end_matches('/'));
    let folder = Path::new(&home);
    ensure!(
        !folder.exists() || folder.join(format!("lib/{PROGRAM}.pck")).is_file(),
        "{home} exists and is not an installation of Bailiwick; move it or choose another prefix"
    );

    // Assembled beside its place, so that a failure leaves an earlier installation whole.
    let scratch = tempfile::tempdir_in(prefix.join("lib"))?;
    assemble(&scratch.path().join("new"), profile)?;
    if folder.exists() {
        files::rename(folder, &scratch.path().join("old"))?;
    }
    files::rename(&scratch.path().join("new"), folder)?;

    let launcher = prefix.join("bin").join(LAUNCHER);
    write_script(&scratch.path().join(LAUNCHER), &launcher_script(&home))?;
    files::replace(&scratch.path().join(LAUNCHER), &launcher)?;
    files::write(
        &prefix.join("share/applications/bailiwick.desktop"),
        desktop_entry(&home),
    )?;
    println!("Installed. Start it with {}", launcher.display());
    Ok(())
}

fn launcher_script(home: &str) -> String {
    format!("#!/bin/sh\nexec {} \"$@\"\n", quoted_launcher(home))
}

/// The shell and a desktop entry's `Exec` share these quoting rules.
fn quoted_launcher(home: &str) -> String {
    let escaped = ['\\', '"', '`', '$']
        .into_iter()
        .fold(home.to_owned(), |text, special| {
            text.replace(special, &format!("\\{special}"))
        });
    format!("\"{escaped}/{LAUNCHER}\"")
}

fn desktop_entry(home: &str) -> String {
    let exec = quoted_launcher(home).replace('%', "%%");
    // A desktop entry doubles every backslash once more, in any value.
    format!(
        "[Desktop Entry]\n\
         Type=Application\n\
         Name=Bailiwick\n\
         Comment=Bail out a swamp and see what the water was hiding\n\
         Exec={exec}\n\
         Icon={home}/{ICON}\n\
         Categories=Game;AdventureGame;\n"
    )
    .replace('\\', "\\\\")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_prefixes_are_quoted() {
        let home = "/my games/$5 \"100%\"";
        assert!(launcher_script(home).contains(r#"exec "/my games/\$5 \"100%\"/bailiwick" "$@""#));
        assert!(desktop_entry(home).contains(r#"Exec="/my games/\\$5 \\"100%%\\"/bailiwick""#));
    }
}
