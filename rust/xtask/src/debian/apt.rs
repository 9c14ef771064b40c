//! A private apt that downloads from a newer Debian suite than the system's.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{holding, os_release};
use crate::files;
use crate::process::Run;

/// The first suite with Godot 4.6.
const SUITE: &str = "forky";

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// The system's proxy and mirror settings apply, but not its hooks, pins or extra indexes.
const SETTINGS: &str = r#"
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Default-Release;
#clear Acquire::IndexTargets::deb::DEP-11;
#clear Acquire::IndexTargets::deb::Contents-deb;
Acquire::Languages "none";
Acquire::Retries "3";
APT::Install-Recommends "false";
APT::Sandbox::User "root";
APT::Update::Error-Mode "any";
"#;

/// Downloads `packages` with all their dependencies and returns the archives. What an earlier,
/// interrupted call left in `folder` is reused.
pub fn download(folder: &Path, packages: &[&str], lock: &File) -> Result<Vec<PathBuf>> {
    for name in ["lists/partial", "cache/archives/partial", "empty"] {
        files::create_folder(&folder.join(name))?;
    }
    let source = format!(
        "deb [signed-by={KEYRING}] {} {SUITE} main\n",
        system_mirror()?
    );
    files::write(&folder.join("sources.list"), source)?;
    files::write(&folder.join("apt.conf"), SETTINGS)?;
    // With nothing installed, apt downloads the whole dependency closure.
    files::write(&folder.join("status"), "")?;

    private_apt(folder, lock)?.arg("update").run()?;
    // Drops archives that the suite has replaced since an interrupted call.
    private_apt(folder, lock)?
        .args(["-qq", "autoclean"])
        .run()?;
    private_apt(folder, lock)?
        .args(["install", "--yes", "--download-only"])
        .args(packages)
        .run()?;

    let mut archives = files::list(&folder.join("cache/archives"))?;
    archives.retain(|file| file.extension().is_some_and(|extension| extension == "deb"));
    Ok(archives)
}

fn private_apt(folder: &Path, lock: &File) -> Result<Command> {
    let mut apt = holding(lock, "apt-get")?;
    apt.stdout(io::stderr())
        .arg("--config-file")
        .arg(folder.join("apt.conf"));
    for (option, name) in [
        ("Dir::Etc::sourcelist=", "sources.list"),
        ("Dir::Etc::sourceparts=", "empty"),
        ("Dir::Etc::preferences=", "no-preferences"),
        ("Dir::Etc::preferencesparts=", "empty"),
        ("Dir::State::lists=", "lists"),
        ("Dir::State::status=", "status"),
        ("Dir::State::extended_states=", "extended_states"),
        ("Dir::Cache=", "cache"),
    ] {
        let mut setting = OsString::from(option);
        setting.push(folder.join(name));
        apt.arg("--option").arg(setting);
    }
    Ok(apt)
}

fn system_mirror() -> Result<String> {
    // Without release information this reads only the settings, so no `apt-get update` is needed.
    let sources = Command::new("apt-get")
        .args([
            "indextargets",
            "--no-release-info",
            "--format",
            "$(REPO_URI) $(RELEASE) $(COMPONENT)",
        ])
        .read()?;
    let codename = os_release("VERSION_CODENAME").unwrap_or_default();
    let mirror =
        choose_mirror(&sources, &codename).context("apt's sources name no Debian mirror")?;
    Ok(mirror.to_owned())
}

/// Picks Debian's own archive out of lines of `URI SUITE COMPONENT`. Vendors' repositories borrow
/// the release's name, but have no `-updates` suite and seldom a path of just `/debian`.
fn choose_mirror<'a>(sources: &'a str, codename: &str) -> Option<&'a str> {
    let releases = [
        codename,
        "oldstable",
        "stable",
        "testing",
        "unstable",
        "sid",
    ];
    let candidates = sources.lines().filter_map(|line| {
        let (uri, suite) = line.strip_suffix(" main")?.split_once(' ')?;
        let release = suite.strip_suffix("-updates").unwrap_or(suite);
        let usable = releases.contains(&release) && !uri.starts_with("cdrom:");
        let usual_path = uri.split('/').skip(3).eq(["debian", ""]);
        usable.then_some((uri, (release == suite, !usual_path)))
    });
    candidates
        .min_by_key(|&(_, doubts)| doubts)
        .map(|(uri, _)| uri)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OTHERS: &str = "http://mirror.example/debian-security/ bookworm-security main\n\
        https://tools.example/linux/debian/ bookworm stable\n\
        cdrom://Debian/ bookworm main\n\
        https://cloud.example/apt/ cloud-sdk-bookworm main\n";

    #[test]
    fn debians_archive_wins_over_vendors() {
        for (uri, suite) in [
            ("http://mirror.example/debian/", "bookworm"),
            ("http://mirror.example/debian/", "stable"),
            (
                "http://campus.example/pub/linux/debian/",
                "bookworm-updates",
            ),
            (
                "mirror+file:/etc/apt/mirrors/debian.list/",
                "bookworm-updates",
            ),
        ] {
            let sources =
                format!("{OTHERS}https://vendor.example/apt/ bookworm main\n{uri} {suite} main\n");
            assert_eq!(choose_mirror(&sources, "bookworm"), Some(uri));
        }
    }

    #[test]
    fn other_archives_are_no_mirror() {
        assert_eq!(choose_mirror(OTHERS, "bookworm"), None);
    }
}
