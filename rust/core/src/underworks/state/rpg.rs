//! What a save holds about the hero, the quests, the objects and the open interaction.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::underworks::area::AreaId;
use crate::content::underworks::people::Stage;
use crate::content::underworks::placements::{ObjectState, Setting};
use crate::underworks::cistern::Works;
use crate::underworks::combat::Fight;
use crate::underworks::hero::Hero;

/// The hero, the quests, and what has been done in each area. The default is a new game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RpgState {
    pub hero: Hero,
    /// The quests that have begun.
    pub quests: BTreeMap<String, Stage>,
    /// The global variables of maps and talks.
    pub variables: BTreeMap<String, Setting>,
    /// By `maze:NUMBER` or `area:ID`.
    #[serde(rename = "traces")]
    pub(crate) areas: BTreeMap<String, AreaState>,
    pub(crate) visit: Visit,
    /// How many chance tiles have been stepped on. Each roll has its own random stream.
    pub(crate) rolls: u32,
    pub scene: Option<Interaction>,
    /// The choice that the use button would make.
    pub cursor: usize,
}

/// What the player has done to one area's fixtures, by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AreaState {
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
pub(crate) struct Visit {
    /// The clock that roaming enemies pace by.
    pub ticks: u32,
    /// Ticks for which they still ignore a player who has just left a fight.
    pub truce: u32,
    /// Zones that were won but will be back.
    pub won: BTreeSet<String>,
    /// A cistern's water and crates, once the player has moved either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub works: Option<Works>,
    /// Ticks until its water or its floating crates next come to rest.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub flow_ticks: u32,
}

fn is_zero(ticks: &u32) -> bool {
    *ticks == 0
}

/// Something that holds the player's attention. Objects are named by their id in this area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Interaction {
    Fight(ActiveFight),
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
pub struct ActiveFight {
    pub fight: Fight,
    /// The zone that winning clears.
    pub(crate) zone: Option<String>,
    /// The one-time event that began it, which runs again unless the fight is won.
    pub(crate) event: Option<(String, String)>,
    /// Ticks until it moves on by itself.
    pub pause: u32,
    /// Whether the next direction aims a jet.
    pub aiming: bool,
}

impl Interaction {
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

pub(crate) fn area_key(area: &AreaId) -> String {
    match area {
        AreaId::Maze(number) => format!("maze:{number}"),
        AreaId::Authored(id) => format!("area:{id}"),
    }
}
