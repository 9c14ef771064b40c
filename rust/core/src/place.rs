//! Where the player is, and what is open over the world.

use serde::{Deserialize, Serialize};

use crate::content::underworks::area::AreaId;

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
    /// The dry bed of the pool with this id, and the choice of what to build there.
    Finale(String),
}

/// A screen of the Underworks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    Hub,
    ShardShop,
    Inventory,
    /// The full map.
    Map,
    /// The forward portal is under water.
    Flooded,
    /// The lore page of this maze.
    Page(u32),
}
