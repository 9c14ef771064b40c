//! What a save holds about the hero and the dwellers, and its checks.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::encounters::TRUCE_TICKS;
use super::skirmish::LONGEST_PAUSE;
use crate::game::Game;
use crate::reading::ReadError;
use crate::underworks::area::AreaId;
use crate::underworks::checks::{known, under, within};
use crate::underworks::combat::Fight;
use crate::underworks::fixtures::{ObjectKind, ObjectState, Setting};
use crate::underworks::hero::Hero;
use crate::underworks::people::Stage;

/// The hero, the quests, and what has been done in each area. The default is a new game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dwellers {
    pub hero: Hero,
    /// The quests that have begun.
    pub quests: BTreeMap<String, Stage>,
    /// The global variables of maps and talks.
    pub variables: BTreeMap<String, Setting>,
    /// By `maze:NUMBER` or `area:ID`.
    pub(super) traces: BTreeMap<String, Traces>,
    pub(super) visit: Visit,
    /// How many chance tiles have been stepped on. Each roll has its own random stream.
    pub(super) rolls: u32,
    pub scene: Option<Scene>,
    /// The choice that the use button would make.
    pub cursor: usize,
}

/// What the player has done to one area's fixtures, by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Traces {
    pub states: BTreeMap<String, ObjectState>,
    /// A chest and a place in its list of loot.
    pub taken: BTreeSet<(String, usize)>,
    /// One-time zones that were won.
    pub won: BTreeSet<String>,
    /// An event area and one of its one-time events.
    pub fired: BTreeSet<(String, String)>,
}

/// What lasts only until the player leaves the area.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Visit {
    /// The clock that roaming enemies pace by.
    pub ticks: u32,
    /// Ticks for which they still ignore a player who has just left a fight.
    pub truce: u32,
    /// Zones that were won but will be back.
    pub won: BTreeSet<String>,
}

/// Something that holds the player's attention. Objects are named by their id in this area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Scene {
    Fight(Skirmish),
    /// A character with only one line has no topic.
    Talk {
        object: String,
        topic: Option<String>,
    },
    Trade {
        object: String,
        selling: bool,
    },
    Loot {
        object: String,
    },
    /// The quick slots.
    Pack,
}

/// A fight, with its pace and its place in the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skirmish {
    pub fight: Fight,
    /// The zone that winning clears.
    pub(super) zone: Option<String>,
    /// The one-time event that began it, which runs again unless the fight is won.
    pub(super) event: Option<(String, String)>,
    /// Ticks until it moves on by itself.
    pub pause: u32,
    /// Whether the next direction aims a jet.
    pub aiming: bool,
}

impl Scene {
    /// The object that it is about.
    pub fn object(&self) -> Option<&str> {
        match self {
            Self::Talk { object, .. } | Self::Trade { object, .. } | Self::Loot { object } => {
                Some(object)
            }
            Self::Fight(_) | Self::Pack => None,
        }
    }
}

pub(super) fn trace_key(area: &AreaId) -> String {
    match area {
        AreaId::Maze(number) => format!("maze:{number}"),
        AreaId::Authored(id) => format!("area:{id}"),
    }
}

impl Game {
    pub(super) fn traces(&self) -> Option<&Traces> {
        self.dwellers().traces.get(&trace_key(&self.area()?.id))
    }

    pub(super) fn traces_mut(&mut self) -> &mut Traces {
        let key = self
            .area()
            .map(|area| trace_key(&area.id))
            .unwrap_or_default();
        self.dwellers_mut().traces.entry(key).or_default()
    }

    /// Starts a visit. The traces of a maze go when its record does, so a save stays bounded.
    pub(crate) fn begin_visit(&mut self) {
        let progress = &mut self.state.underworks;
        progress.dwellers.visit = Visit::default();
        progress.dwellers.traces.retain(|key, _| {
            let maze = key
                .strip_prefix("maze:")
                .and_then(|number| number.parse().ok());
            maze.is_none_or(|number| progress.mazes.contains_key(&number))
        });
        self.open_scene(None);
    }

    /// Names the first saved value that no game could have produced. Traces of fixtures that a
    /// designer has since removed are harmless, and pass.
    pub(crate) fn check_dwellers(&self) -> Result<(), ReadError> {
        let (dwellers, almanac) = (self.dwellers(), self.almanac());
        dwellers.hero.check(&almanac.hero).map_err(under("hero"))?;
        for id in dwellers.quests.keys() {
            known("quests", id, &almanac.cast.quests)?;
        }

        within("visit.truce", dwellers.visit.truce, 0..=TRUCE_TICKS)?;
        let Some(scene) = &dwellers.scene else {
            return Ok(());
        };
        if self.area().is_none() {
            return Err(ReadError::new("scene", "is open outside the Underworks"));
        }
        let kind = self.scene_object().map(|object| &object.kind);
        let fits = match (scene, kind) {
            (Scene::Fight(skirmish), _) => {
                within("scene.fight.pause", skirmish.pause, 0..=LONGEST_PAUSE)?;
                skirmish
                    .fight
                    .check(&almanac.bestiary)
                    .map_err(under("scene.fight.fight"))?;
                true
            }
            (Scene::Talk { topic, .. }, Some(ObjectKind::Npc { .. })) => {
                let topics = self.partner().map(|(_, person)| &person.topics);
                topic
                    .as_ref()
                    .is_none_or(|topic| topics.is_some_and(|all| all.contains_key(topic)))
            }
            (Scene::Trade { .. }, Some(ObjectKind::Npc { .. }))
            | (Scene::Loot { .. }, Some(ObjectKind::Chest { .. }))
            | (Scene::Pack, _) => true,
            _ => false,
        };
        if !fits {
            return Err(ReadError::new(
                "scene",
                "names something that is not in this area",
            ));
        }
        within("cursor", dwellers.cursor, 0..=self.choices().len() - 1)
    }
}
