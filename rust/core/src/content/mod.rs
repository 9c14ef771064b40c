//! Everything that a designer owns: the files in `assets/` and the layouts of the level scenes.

mod caving;
mod character;
mod check;
mod definitions;
mod feel;
mod files;
mod handling;
mod language;
pub mod level;
mod moves;
pub mod range;
mod technique;
pub mod underworks;
mod wares;

#[doc(hidden)]
pub use crate::compat::content::*;
use std::collections::BTreeMap;

pub use caving::{Caving, Temper};
pub use character::Character;
pub(crate) use check::TOOLS;
pub use check::{CAVES, POOLS};
pub use definitions::*;
pub use feel::Feel;
pub use files::{ContentError, Files};
pub use handling::Handling;
pub use language::{Language, read_text};
pub use moves::{Move, MoveFeel, Moves, Needs};
pub use technique::{Technique, TechniqueTraits};
pub use wares::{Ware, WareKind, Works, compound};

use crate::content::level::{Layout, Surface};
use crate::phrase::Phrase;
use underworks::UnderworksData;

/// The scene of the surface.
pub const SURFACE_SCENE: &str = "res://levels/surface.tscn";

/// The checked, unchanging data of the game.
#[derive(Debug)]
pub struct Content {
    /// The pools, from left to right.
    pub pools: Vec<Pool>,
    /// The bailing tools, from the earliest.
    pub tools: Vec<Tool>,
    /// Upgrades and relics.
    pub upgrades: Vec<Upgrade>,
    /// Everything that has a level.
    pub wares: Vec<Ware>,
    /// The caves.
    pub caves: Vec<Cave>,
    /// Numbers that belong to no one pool or tool.
    pub tuning: Tuning,
    /// The shape of the surface.
    pub surface: Surface,
    /// The shape of each cave.
    pub cave_layouts: Vec<Layout>,
    /// The mazes' numbers and tilesets.
    pub underworks: UnderworksData,
    /// English for every translation key.
    pub english: BTreeMap<String, String>,
}

impl Content {
    /// Reads and checks everything.
    pub fn load(files: &Files) -> Result<Self, ContentError> {
        let pools: Vec<Pool> = files.json(check::POOLS)?;
        let tools: Vec<Tool> = files.json(check::TOOLS)?;
        let upgrades: Vec<Upgrade> = files.json(check::UPGRADES)?;
        let mut caves: Vec<Cave> = files.json(check::CAVES)?;
        let wares = wares::gather(&tools, &upgrades, &pools);
        let mut english = read_text(files, "en")?;
        check::Lists {
            pools: &pools,
            tools: &tools,
            upgrades: &upgrades,
            caves: &caves,
            wares: &wares,
            english: &english,
        }
        .check()?;
        Ok(Self {
            underworks: UnderworksData::load(files, &caves, &pools, &tools)?,
            tuning: files.json("assets/tuning.json")?,
            surface: level::read_surface(files, &pools, &caves)?,
            cave_layouts: caves
                .iter_mut()
                .map(|cave| level::read_cave(files, cave, &wares, &mut english))
                .collect::<Result<_, _>>()?,
            pools,
            tools,
            upgrades,
            wares,
            caves,
            english,
        })
    }

    /// The index of a pool.
    pub fn pool(&self, id: &str) -> Option<usize> {
        self.pools.iter().position(|pool| pool.id == id)
    }

    /// The index of a tool.
    pub fn tool(&self, id: &str) -> Option<usize> {
        self.tools.iter().position(|tool| tool.id == id)
    }

    /// The index of a cave.
    pub fn cave(&self, id: &str) -> Option<usize> {
        self.caves.iter().position(|cave| cave.id == id)
    }

    /// The index of a ware.
    pub fn ware(&self, id: &str) -> Option<usize> {
        self.wares.iter().position(|ware| ware.id == id)
    }

    /// The index of the earliest tool that can work a pool.
    pub fn tool_for(&self, pool: usize) -> usize {
        self.tool(&self.pools[pool].needs_tool).unwrap_or_default()
    }

    /// The index of the pool whose draining opens a cave.
    pub fn pool_of(&self, cave: usize) -> usize {
        self.caves[cave].pool_in(&self.pools)
    }

    /// The move that a treasure gives, if any.
    pub fn move_in(&self, treasure: &Treasure) -> Option<Move> {
        let Reward::Ware(id) = &treasure.gives else {
            return None;
        };
        let upgrade = self.upgrades.iter().find(|upgrade| upgrade.id == *id)?;
        Moves::ALL.iter().find(|it| it.effect() == upgrade.effect)
    }

    /// The cave in which a move lies, and the treasure that gives it.
    pub fn home_of(&self, wanted: Move) -> Option<(usize, &Treasure)> {
        self.caves.iter().enumerate().find_map(|(index, cave)| {
            let mut all = cave.prizes.iter().chain(&cave.loot);
            Some((index, all.find(|it| self.move_in(it) == Some(wanted))?))
        })
    }

    /// The shape of a cave, or else of the surface.
    pub(crate) fn layout_of(&self, cave: Option<usize>) -> &Layout {
        cave.map_or(&self.surface.layout, |cave| &self.cave_layouts[cave])
    }

    /// A phrase in English, for terminals and logs.
    pub fn say(&self, phrase: &Phrase) -> String {
        phrase.render(&|key| self.english.get(key).map_or(key, String::as_str).to_owned())
    }
}

/// Everything that has a level, for when the game as a whole may not load.
pub(crate) fn read_wares(files: &Files, pools: &[Pool]) -> Result<Vec<Ware>, ContentError> {
    let (tools, upgrades): (Vec<_>, Vec<_>) =
        (files.json(check::TOOLS)?, files.json(check::UPGRADES)?);
    Ok(wares::gather(&tools, &upgrades, pools))
}
