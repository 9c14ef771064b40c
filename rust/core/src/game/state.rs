//! Everything that a save holds.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::technique::Stroke;
use crate::character::Character;
use crate::input::Input;
use crate::layout::Point;
use crate::movement::Body;
use crate::underworks::{area::AreaId, messages::Panel, progress::Progress};
use crate::units::{Money, Water};

/// One game in progress. A [`super::Game`] lends it out for reading, and only the rules change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// The seed as the player gave it.
    pub seed_text: String,
    /// The seed as the rules use it.
    pub seed: u32,
    /// The game clock.
    pub ticks: u64,
    /// The player's balance.
    pub money: Money,
    /// What the county owes below a cent, in hundred-thousandths of one.
    pub change: u32,
    /// How many things have been bought.
    pub purchases: u32,
    /// The level of each ware owned.
    pub levels: BTreeMap<String, u32>,
    /// The tool in hand.
    pub tool: String,
    /// Each pool, by id.
    pub pools: BTreeMap<String, PoolState>,
    /// Each cave, by id.
    pub caves: BTreeMap<String, CaveState>,
    /// Whether the ending has been reached.
    pub ended: bool,
    /// Where the player is.
    pub place: Place,
    /// Where on the surface the player last went underground.
    pub return_position: Point,
    /// The player's position and velocity.
    pub body: Body,
    /// The switches thrown since arriving here.
    pub switches: BTreeSet<String>,
    /// The stroke under way.
    pub stroke: Stroke,
    /// The buttons held in the last tick.
    pub held: Input,
    /// What is open over the world.
    pub screen: Option<Screen>,
    /// Who the player is.
    pub character: Character,
    /// What has happened below the caves.
    pub underworks: Progress,
}

/// What has happened to a pool.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoolState {
    /// Water taken out of it.
    pub drained: Water,
    /// The part of that which the player has yet to sell.
    pub carried: Water,
    /// The finds picked up from its bed.
    pub finds: BTreeSet<String>,
}

/// What has happened to a cave.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaveState {
    /// Whether its mouth is open. It never shuts again.
    pub unlocked: bool,
    /// Whether the player has been near enough to watch it open.
    pub opening_seen: bool,
    /// Whether the player has been inside.
    pub entered: bool,
    /// The loot taken.
    pub loot_collected: BTreeSet<String>,
    /// The lore walls read.
    pub lore_read: BTreeSet<String>,
}

/// Where the player is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Among the pools.
    Surface,
    /// In the cave with this id.
    Cave(String),
    /// In this maze or authored area.
    Underworks(AreaId),
}

/// Something open over the world. It takes the player's input, but the clock runs on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    /// The shop.
    Shop,
    /// The lore wall of this cave with this id.
    Lore(String),
    /// The ending and the credits.
    Ending,
    /// What follows the ending for a player with the whole artifact.
    FullerEnding,
    /// A menu of the Underworks.
    Underworks(Panel),
}
