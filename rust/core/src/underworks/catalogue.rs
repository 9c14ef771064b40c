//! The Underworks' share of the game's data.

use super::almanac::Almanac;
use super::maze;
use super::rules::{Rules, STORY_MAZES};
use super::tileset::Tileset;
use crate::content::{Cave, ContentError, Files, Pool, Tool};
use crate::reading::ReadError;

const RULES: &str = "assets/underworks/rules.json";
pub(super) const TILESETS: &str = "assets/underworks/tilesets.json";

/// The scene that shows every area.
pub const SCENE: &str = "res://underworks/underworks.tscn";

/// What is read from `assets/underworks`.
#[derive(Debug)]
pub struct Catalogue {
    pub rules: Rules,
    pub tilesets: Vec<Tileset>,
    pub almanac: Almanac,
}

impl Catalogue {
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
            almanac: Almanac::load(files, &tilesets, caves, pools, tools)?,
            tilesets,
        };
        catalogue
            .check(caves)
            .map_err(ContentError::in_file(RULES))?;
        Ok(catalogue)
    }

    /// Tries a maze of each number up to the first of every endless twist, and names one that fails.
    pub fn unbuildable_maze(&self) -> Option<ContentError> {
        let mut failures =
            (1..=STORY_MAZES + 4).map(|number| maze::generate(&self.rules, 0, number).err());
        let error = failures.find_map(|error| error)?;
        Some(ContentError::new(RULES, "", error.to_string()))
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
