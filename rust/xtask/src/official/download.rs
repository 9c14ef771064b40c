//! Downloads one file against its checksum, by curl, which Windows, macOS and Linux all come with.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha512};

use crate::process::Run;

/// A machine with no way to the server must get on to its other choices soon.
const CONNECT_SECONDS: &str = "5";
const STALL_SECONDS: &str = "10";

/// Curl's exit codes for a server that cannot carry on from what is already here.
const CANNOT_RESUME: [i32; 2] = [33, 36];

/// Afterwards `file` is whole and as pinned. What a cut-off download left in it is carried on from.
pub fn download(url: &str, sha512: &str, file: &Path) -> Result<()> {
    if file.is_file() && checksum(file)? == sha512 {
        return Ok(());
    }
    let mut status = curl(url, file).finish().context("downloads need curl")?;
    if (status.code()).is_some_and(|code| CANNOT_RESUME.contains(&code)) {
        fs::remove_file(file)?;
        status = curl(url, file).finish()?;
    }
    if !status.success() {
        bail!("cannot download {url} (curl: {status}); run this again to resume");
    }
    let found = checksum(file)?;
    if found != sha512 {
        fs::remove_file(file)?;
        bail!(
            "{url} has the wrong checksum, and was deleted.\n  expected {sha512}\n  found    {found}"
        );
    }
    Ok(())
}

fn curl(url: &str, file: &Path) -> Command {
    let mut curl = Command::new("curl");
    curl.args(["--fail", "--location", "--progress-bar"])
        .args(["--connect-timeout", CONNECT_SECONDS])
        .args(["--speed-limit", "1", "--speed-time", STALL_SECONDS])
        .args([
            "--continue-at",
            "-",
            "--create-dirs",
            "--url",
            url,
            "--output",
        ])
        .arg(file);
    curl
}

pub fn checksum(file: &Path) -> Result<String> {
    let mut hasher = Sha512::new();
    File::open(file)
        .and_then(|mut contents| io::copy(&mut contents, &mut hasher))
        .with_context(|| format!("cannot read {}", file.display()))?;
    Ok(format!("{:x}", hasher.finalize()))
}
