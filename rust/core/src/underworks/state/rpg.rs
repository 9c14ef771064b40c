//! What a save holds about the hero, the quests, the objects and the open interaction.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::underworks::area::AreaId;
use crate::content::underworks::people::Stage;
use crate::content::underworks::placements::{ObjectState, Setting};
use crate::geometry::grid::{Direction, Pose, Tile};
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
    /// Ticks since the hunters last stepped, for showing them on their way.
    pub ticks: u32,
    /// Steps for which they still ignore a player who has just left a fight.
    pub truce: u32,
    /// Zones that were won but will be back.
    pub won: BTreeSet<String>,
    /// A cistern's water and crates, once the player has moved either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub works: Option<Works>,
    /// Ticks until its water or its floating crates next come to rest.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub flow_ticks: u32,
    /// The hunters who have left their homes, by zone.
    #[serde(default)]
    pub hunters: BTreeMap<String, Hunter>,
}

/// A roaming enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hunter {
    pub pose: Pose,
    /// The tile that it stood on before its last step.
    pub previous: Tile,
    /// Whether it is walking its route towards its home.
    pub homeward: bool,
    pub mood: Mood,
}

/// What a hunter is doing. The numbers count steps down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mood {
    Patrolling,
    /// Standing at an end of its route, with its back to the rest.
    Idling(u8),
    Chasing(u8),
    /// Washed up by a current, and seeing nothing.
    Dazed(u8),
}

fn is_zero(ticks: &u32) -> bool {
    *ticks == 0
}

/// Something that holds the player's attention. Objects are named by their id in this area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[expect(clippy::large_enum_variant, reason = "a game holds only one")]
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
    /// The choice of fittings that a guardian's encounter leaves.
    Prize {
        encounter: String,
    },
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
    /// Where the jet, or else a blow, is aimed. The same direction again lets fly.
    #[serde(default)]
    pub aimed: Option<Direction>,
}

impl Interaction {
    /// The object that it is about.
    pub fn object(&self) -> Option<&str> {
        match self {
            Self::Talk { object, .. } | Self::Trade { object, .. } | Self::Loot { object } => {
                Some(object)
            }
            Self::Fight(_) | Self::Pack | Self::Prize { .. } => None,
        }
    }
}

pub(crate) fn area_key(area: &AreaId) -> String {
    match area {
        AreaId::Maze(number) => format!("maze:{number}"),
        AreaId::Authored(id) => format!("area:{id}"),
    }
}
