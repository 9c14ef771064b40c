//! The notices of the Debian packages in a bundle, and where their sources are.

use std::path::Path;

use anyhow::{Context, Result};

use crate::debian::{TEMPLATE, Unpacked};
use crate::files;

const INTRODUCTION: &str = "\
The engine and the system libraries in lib/ are Debian's builds, unmodified. Each library is a file
of its own, which you may replace with another build.

Each entry names a package, then its source package and version, then the address of that source.
`apt-get source NAME=VERSION` fetches it too. (LGPL) marks those whose notice names that licence.
The notices refer to /usr/share/common-licenses, which is copied to common-licenses/.
";

/// Copies the copyright files of Debian's template and of the packages that hold `libraries`.
pub fn debian(unpacked: &Unpacked, libraries: &[String], licences: &Path) -> Result<()> {
    let folder = licences.join("debian");
    let mut index = INTRODUCTION.to_owned();
    for package in &unpacked.packages {
        let name = &package.name;
        if name == TEMPLATE || package.libraries.iter().any(|it| libraries.contains(it)) {
            let copyright = unpacked
                .root
                .join(format!("usr/share/doc/{name}/copyright"));
            let notice =
                files::read(&copyright).with_context(|| format!("{name} has no notice"))?;
            index += &entry(name, &package.source, &notice);
            files::write(&folder.join(format!("{name}.txt")), notice)?;
        }
    }
    files::write(&folder.join("README.txt"), index)?;
    files::copy_folder(
        Path::new("/usr/share/common-licenses"),
        &folder.join("common-licenses"),
    )
}

fn entry(name: &str, source: &str, notice: &str) -> String {
    let is_lgpl = ["LGPL", "Lesser General Public"]
        .iter()
        .any(|words| notice.contains(words));
    let mark = if is_lgpl { " (LGPL)" } else { "" };
    let place = source
        .replace(' ', "/")
        .replace(':', "%3A")
        .replace('+', "%2B");
    format!("\n{name}{mark}: {source}\n  https://snapshot.debian.org/package/{place}/\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_leads_to_the_very_version_that_is_bundled() {
        let lame = entry("libmp3lame0", "lame 1:3.100+b2", "License: LGPL-2+");
        assert!(lame.contains("libmp3lame0 (LGPL): lame 1:3.100+b2"));
        assert!(lame.contains("/lame/1%3A3.100%2Bb2/"));
        assert!(!entry("zlib1g", "zlib 1.3", "License: Zlib").contains("LGPL"));
    }
}
