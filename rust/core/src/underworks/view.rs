//! Questions about the Underworks. Those of each mechanism are beside its rules.

use std::collections::BTreeMap;

use super::Log;
use super::area::sight::Explored;
use super::area::step_rules::Mechanisms;
use super::hero::Hero;
use super::state::{AreaState, Interaction, MazeRecord, Progress, RpgState, area_key};
use crate::caves::CaveState;
use crate::content::Content;
use crate::content::underworks::AreaData;
use crate::content::underworks::area::{Area, AreaId, Pickup};
use crate::content::underworks::placements::Placements;
use crate::content::underworks::rules::{Rules, stratum_of};
use crate::geometry::grid::Tile;
use crate::phrase::Phrase;
use crate::place::{Panel, Screen};
use crate::water::Pools;

/// The Underworks as they stand, whether the player is in them or not.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) seed: u32,
    pub(crate) ticks: u64,
    /// The id of the bailing tool in hand.
    pub(crate) tool: &'a str,
    pub(crate) is_in_rhythm: bool,
    pub(crate) pools: Pools<'a>,
    pub(crate) caves: &'a BTreeMap<String, CaveState>,
    pub(crate) progress: &'a Progress,
    pub(crate) area: Option<&'a Area>,
    pub(crate) screen: &'a Option<Screen>,
    pub(crate) log: &'a Log,
}

impl<'a> View<'a> {
    /// The numbers of the mazes.
    pub fn rules(self) -> &'a Rules {
        &self.content.underworks.rules
    }

    /// The hero's numbers, the enemies, the people and the authored areas.
    pub fn data(self) -> &'a AreaData {
        &self.content.underworks.almanac
    }

    /// The area that the player is in, if they are in the Underworks.
    pub fn area(self) -> Option<&'a Area> {
        self.area
    }

    /// The number of the maze that the player is in.
    pub fn current_maze(self) -> Option<u32> {
        match self.area?.id {
            AreaId::Maze(number) => Some(number),
            AreaId::Authored(_) => None,
        }
    }

    /// What is saved about the hero, the quests and the open interaction.
    pub fn rpg(self) -> &'a RpgState {
        &self.progress.dwellers
    }

    /// The fight, talk, trade, chest or pack that has the buttons.
    pub fn interaction(self) -> Option<&'a Interaction> {
        self.rpg().scene.as_ref()
    }

    /// The panel that is open. It lies over any interaction.
    pub fn panel(self) -> Option<Panel> {
        match *self.screen {
            Some(Screen::Underworks(panel)) => Some(panel),
            _ => None,
        }
    }

    /// The latest messages.
    pub fn log(self) -> &'a Log {
        self.log
    }

    /// What has happened in the maze that the player is in.
    pub fn record(self) -> Option<&'a MazeRecord> {
        self.progress.mazes.get(&self.current_maze()?)
    }

    /// The ticks spent in this area. A maze's clock stops when it is solved.
    pub fn area_time(self) -> u64 {
        match self.area().map(|area| &area.id) {
            Some(AreaId::Authored(id)) => self.progress.area_times.get(id).copied(),
            _ => self.record().map(|record| record.ticks_taken),
        }
        .unwrap_or(0)
    }

    /// The gates, locks and sluice of this area.
    pub fn mechanisms(self) -> Mechanisms {
        self.record()
            .map(|record| record.mechanisms)
            .unwrap_or_default()
    }

    /// What still lies in this area.
    pub fn pickups_left(self) -> impl Iterator<Item = Pickup> {
        let pickups = self
            .area()
            .into_iter()
            .flat_map(|area| area.pickups.iter().enumerate());
        pickups
            .filter(move |(index, _)| !self.record().is_some_and(|record| record.has_taken(*index)))
            .map(|(_, pickup)| *pickup)
    }

    /// The player's map of this area.
    pub fn explored(self) -> Option<&'a Explored> {
        match &self.area()?.id {
            AreaId::Maze(_) => self.record().map(|record| &record.explored),
            AreaId::Authored(id) => self.progress.area_maps.get(id),
        }
    }

    /// Whether a tile of this area is on the player's map.
    pub fn is_explored(self, tile: Tile) -> bool {
        self.area()
            .zip(self.explored())
            .is_some_and(|(area, explored)| explored.contains(area, tile))
    }

    /// The name of this place for the top of the screen.
    pub fn area_title(self) -> Option<Phrase> {
        let area = self.area()?;
        Some(match area.id {
            AreaId::Maze(number) => Phrase::new("maze.title")
                .with("number", number)
                .with_phrase(
                    "stratum",
                    Phrase::new(format!("stratum.{}", stratum_of(number) + 1)),
                ),
            AreaId::Authored(_) => self.map_words(&area.name),
        })
    }

    /// The bailiff's stats and pack.
    pub fn hero(self) -> &'a Hero {
        &self.rpg().hero
    }

    /// What stands in this area; nothing above the Underworks.
    pub fn placements(self) -> &'a Placements {
        static NONE: Placements = Placements {
            objects: Vec::new(),
            zones: Vec::new(),
            event_areas: Vec::new(),
        };
        self.area().map_or(&NONE, |area| &area.fixtures)
    }

    /// The stratum whose look this area has, which is also the rank of its enemies.
    pub(crate) fn rank(self) -> usize {
        let stratum = self
            .area()
            .map_or(0, |area| self.rules().stratum_with(&area.tileset));
        stratum.min(self.data().bestiary.ranks.len() - 1)
    }

    pub(crate) fn area_state(self) -> Option<&'a AreaState> {
        self.rpg().areas.get(&area_key(&self.area()?.id))
    }

    /// Text from a map: a key of the game's, or else words to show exactly as they are.
    pub(crate) fn map_words(self, text: &str) -> Phrase {
        if self.content.english.contains_key(text) {
            Phrase::new(text)
        } else {
            Phrase::new("area.words").with("words", text)
        }
    }
}
