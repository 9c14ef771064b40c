//! `map`: checks a file of authored areas.

use std::path::PathBuf;

use anyhow::{Context, Result};
use bailiwick_core::content::Content;
use bailiwick_core::parse;

#[derive(clap::Args)]
pub struct Map {
    /// A YAML file of areas
    file: PathBuf,
}

impl Map {
    pub fn run(&self, content: &Content) -> Result<String> {
        let name = self.file.display().to_string();
        let catalogue = &content.underworks;
        let bytes = parse::file(&self.file).context(name.clone())?;
        let map = catalogue
            .almanac
            .read_map(&bytes, &catalogue.tilesets)
            .context(name.clone())?;
        for warning in &map.warnings {
            crate::complain(format!("warning: {name}: {warning}"));
        }
        Ok(format!("{:#}\n", map.to_json()))
    }
}
