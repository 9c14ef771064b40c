//! The points of progress that bots play towards and `balance` times.

use std::fmt;

use crate::content::Content;
use crate::content::underworks::rules::{LAST_MAZE, STRATA};

/// A point of progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// Anything has been bought.
    FirstPurchase,
    /// The cave with this id has opened.
    CaveOpen(String),
    /// All the loot of the cave with this id has been taken.
    CaveLooted(String),
    /// The same, and the player is back on the surface. No event marks it.
    CaveLeft(String),
    /// This pool, counted from 1, is dry.
    PoolDrained(usize),
    /// The plug has been pulled.
    Ending,
    /// This maze has been finished.
    MazeDone(u32),
    /// The ending has been reached with the whole artifact.
    FullerEnding,
    /// Every puzzle of the cave with this id is solved, and every prize taken.
    CaveComplete(String),
    /// The main drain of the cistern of this stratum, counted from 1, has been opened.
    CisternDone(usize),
}

impl Milestone {
    fn all_but_mazes(content: &Content) -> Vec<Self> {
        let caves = content.caves.iter().flat_map(|cave| {
            [
                Self::CaveOpen(cave.id.clone()),
                Self::CaveLooted(cave.id.clone()),
                Self::CaveLeft(cave.id.clone()),
                Self::CaveComplete(cave.id.clone()),
            ]
        });
        let pools = (1..=content.pools.len()).map(Self::PoolDrained);
        let haunts = &content.underworks.almanac.haunts;
        let cisterns = (0..STRATA).filter(|&it| haunts.cistern_of(it).is_some());
        [Self::FirstPurchase]
            .into_iter()
            .chain(caves)
            .chain(pools)
            .chain(cisterns.map(|it| Self::CisternDone(it + 1)))
            .chain([Self::Ending, Self::FullerEnding])
            .collect()
    }

    /// The milestone with a name, or a message that lists the real ones.
    pub fn parse(name: &str, content: &Content) -> Result<Self, String> {
        let maze = name
            .strip_prefix("maze_done:")
            .and_then(|number| number.parse().ok());
        if let Some(number @ 1..=LAST_MAZE) = maze {
            return Ok(Self::MazeDone(number));
        }
        let all = Self::all_but_mazes(content);
        let found = all.iter().find(|milestone| milestone.to_string() == name);
        found.cloned().ok_or_else(|| {
            let names = Vec::from_iter(all.iter().map(Self::to_string)).join(", ");
            format!("there is no milestone \"{name}\"; choose from {names}, or maze_done:1 to {LAST_MAZE}")
        })
    }
}

impl fmt::Display for Milestone {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FirstPurchase => write!(out, "first_purchase"),
            Self::CaveOpen(id) => write!(out, "cave_open:{id}"),
            Self::CaveLooted(id) => write!(out, "cave_looted:{id}"),
            Self::CaveComplete(id) => write!(out, "cave_complete:{id}"),
            Self::CaveLeft(id) => write!(out, "cave_left:{id}"),
            Self::PoolDrained(number) => write!(out, "pool_drained:{number}"),
            Self::Ending => write!(out, "ending"),
            Self::MazeDone(number) => write!(out, "maze_done:{number}"),
            Self::CisternDone(number) => write!(out, "cistern_done:{number}"),
            Self::FullerEnding => write!(out, "fuller_ending"),
        }
    }
}
