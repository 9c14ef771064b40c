//! What a save holds about the hero and the dwellers, and its checks.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::encounters::TRUCE_TICKS;
use super::skirmish::LONGEST_PAUSE;
use crate::game::Game;
use crate::reading::{Misfits, ReadError};
use crate::underworks::area::AreaId;
use crate::underworks::checks::{under, within};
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

    /// Closes the open scene as though it had never opened: an event that began a fight will run again.
    pub(crate) fn drop_scene(&mut self) {
        let event = self.skirmish().and_then(|skirmish| skirmish.event.clone());
        if let Some(event) = event.filter(|_| self.traces().is_some()) {
            self.traces_mut().fired.remove(&event);
        }
        self.open_scene(None);
    }

    /// Names the first saved value that no game could have produced, and drops a scene that no
    /// longer fits. Traces of fixtures that a designer has since removed are harmless, and stay.
    pub(crate) fn resume_dwellers(&mut self, misfits: &mut Misfits) -> Result<(), ReadError> {
        let (dwellers, almanac) = (
            &mut self.state.underworks.dwellers,
            &self.content.underworks.almanac,
        );
        dwellers.hero.check().map_err(under("hero"))?;
        dwellers.hero.refit(&almanac.hero, misfits);
        for id in dwellers.quests.keys() {
            misfits.known(
                "underworks.dwellers.quests",
                id,
                almanac.cast.quests.get(id),
            );
        }
        within("visit.truce", dwellers.visit.truce, 0..=TRUCE_TICKS)?;
        if let Some(skirmish) = self.skirmish() {
            within("scene.fight.pause", skirmish.pause, 0..=LONGEST_PAUSE)?;
            skirmish.fight.check().map_err(under("scene.fight.fight"))?;
        }
        match &self.dwellers().scene {
            Some(scene) if !self.fits(scene) => self.drop_scene(),
            Some(_) if self.dwellers().cursor >= self.choices().len() => {
                self.dwellers_mut().cursor = 0;
            }
            _ => {}
        }
        Ok(())
    }

    fn fits(&self, scene: &Scene) -> bool {
        match (scene, self.scene_object().map(|object| &object.kind)) {
            _ if self.area().is_none() => false,
            (Scene::Fight(skirmish), _) => skirmish.fight.fits(&self.almanac().bestiary),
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
        }
    }
}
