//! All the data about who lives in the Underworks, loaded and checked together.

use super::area_file::{self, AreaRegistry, MapFile, Remark};
use super::bestiary::Bestiary;
use super::hero::HeroRules;
use super::people::Cast;
use super::spawn_tables::SpawnTables;
use super::tileset::Tileset;
use crate::content::{Cave, ContentError, Files, Pool, Tool};
use crate::parse::{self, ReadError};

const HERO: &str = "assets/underworks/hero.json";
const COMBAT: &str = "assets/underworks/combat.json";
const PEOPLE: &str = "assets/underworks/people.json";
const HAUNTS: &str = "assets/underworks/haunts.json";
pub(crate) const AREAS: &str = "assets/areas";

/// The path of every map file.
pub(crate) fn map_files(files: &Files) -> Vec<String> {
    [".yaml", ".yml"]
        .map(|ending| files.list(AREAS, ending))
        .concat()
}

/// The hero's numbers, the enemies, the people, and where they are found.
#[derive(Clone, Debug)]
pub struct AreaData {
    pub hero: HeroRules,
    pub bestiary: Bestiary,
    pub cast: Cast,
    pub haunts: SpawnTables,
    pub areas: AreaRegistry,
    /// What was left out of the map files, each naming its file and line.
    pub warnings: Vec<ContentError>,
}

impl AreaData {
    /// Reads the four data files and every map in `assets/areas`.
    pub(crate) fn load(
        files: &Files,
        tilesets: &[Tileset],
        caves: &[Cave],
        pools: &[Pool],
        tools: &[Tool],
    ) -> Result<Self, ContentError> {
        let mut almanac = Self::without_areas(files)?;
        almanac
            .cast
            .check_places(caves, pools)
            .map_err(in_json(files, PEOPLE))?;
        almanac
            .hero
            .check_tools(tools)
            .map_err(in_json(files, HERO))?;
        let mut maps = Vec::new();
        for path in map_files(files) {
            let map =
                area_file::read(&files.bytes(&path)?, tilesets, &almanac).map_err(in_map(&path))?;
            almanac.areas.add_from(&path, &map).map_err(in_map(&path))?;
            maps.push((path, map));
        }
        for (path, mut map) in maps {
            almanac
                .areas
                .check_links(&mut map, &almanac.areas)
                .map_err(in_map(&path))?;
            almanac
                .warnings
                .extend(map.warnings.into_iter().map(in_map(&path)));
        }
        almanac
            .haunts
            .check(&almanac)
            .map_err(in_json(files, HAUNTS))?;
        Ok(almanac)
    }

    /// Reads a map file from elsewhere, whose stairs may lead to its own areas or to the game's.
    pub fn read_map(&self, bytes: &[u8], tilesets: &[Tileset]) -> Result<MapFile, Remark> {
        let mut map = area_file::read(bytes, tilesets, self)?;
        let mut own = AreaRegistry::default();
        own.add(&map)?;
        own.check_links(&mut map, &self.areas)?;
        Ok(map)
    }

    fn without_areas(files: &Files) -> Result<Self, ContentError> {
        let almanac = Self {
            hero: files.json(HERO)?,
            bestiary: files.json(COMBAT)?,
            cast: files.json(PEOPLE)?,
            haunts: files.json(HAUNTS)?,
            areas: AreaRegistry::default(),
            warnings: Vec::new(),
        };
        almanac.hero.check().map_err(in_json(files, HERO))?;
        almanac
            .bestiary
            .check(&almanac.hero)
            .map_err(in_json(files, COMBAT))?;
        almanac
            .cast
            .check(&almanac.hero)
            .map_err(in_json(files, PEOPLE))?;
        Ok(almanac)
    }
}

fn in_map(path: &str) -> impl Fn(Remark) -> ContentError {
    move |remark| ContentError::new(path, "", remark.to_string())
}

fn in_json(files: &Files, path: &str) -> impl Fn(ReadError) -> ContentError {
    move |error| {
        ContentError::in_file(path)(parse::with_line(
            error,
            &files.bytes(path).unwrap_or_default(),
        ))
    }
}
