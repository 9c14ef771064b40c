//! The Underworks' share of the game's data.

use super::AreaData;
use super::rules::Rules;
use super::tileset::Tileset;
use crate::content::{Cave, ContentError, Files, Pool, Tool};
use crate::parse::ReadError;

pub(crate) const RULES: &str = "assets/underworks/rules.json";
pub(crate) const TILESETS: &str = "assets/underworks/tilesets.json";

/// The scene that shows every area.
pub const SCENE: &str = "res://underworks/underworks.tscn";

/// What is read from `assets/underworks`.
#[derive(Debug)]
pub struct UnderworksData {
    pub rules: Rules,
    pub tilesets: Vec<Tileset>,
    pub almanac: AreaData,
}

impl UnderworksData {
    /// Reads and checks the files.
    pub(crate) fn load(
        files: &Files,
        caves: &[Cave],
        pools: &[Pool],
        tools: &[Tool],
    ) -> Result<Self, ContentError> {
        let tilesets: Vec<Tileset> = files.json(TILESETS)?;
        let catalogue = Self {
            rules: files.json(RULES)?,
            almanac: AreaData::load(files, &tilesets, caves, pools, tools)?,
            tilesets,
        };
        catalogue
            .check(caves)
            .map_err(ContentError::in_file(RULES))?;
        Ok(catalogue)
    }

    fn check(&self, caves: &[Cave]) -> Result<(), ReadError> {
        self.rules.check()?;
        for (index, stratum) in self.rules.strata.iter().enumerate() {
            let unknown = |what, id| {
                ReadError::new(
                    format!("strata[{index}].{what}"),
                    format!("there is no {what} \"{id}\""),
                )
            };
            if !caves.iter().any(|cave| cave.id == stratum.cave) {
                return Err(unknown("cave", &stratum.cave));
            }
            if !self
                .tilesets
                .iter()
                .any(|tileset| tileset.id == stratum.tileset)
            {
                return Err(unknown("tileset", &stratum.tileset));
            }
        }
        Ok(())
    }
}
