//! The Underworks' share of the game's commands, events and screens, and its log.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::area::{Find, MazeTool};
use super::passage::Obstacle;
use super::rules::Ware;
use crate::game::{Command, Event, Game};
use crate::phrase::Phrase;

/// How many lines the log keeps.
const LOG_LINES: usize = 60;

/// A choice made in a menu of the Underworks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Goes up to the cave above. Always allowed.
    ClimbOut,
    /// Goes back to where this area was entered.
    ReturnToEntry,
    /// Goes from the hub to a maze.
    Warp(u32),
    /// Buys from the shard shop.
    Buy(Ware),
    /// Puts a timed tool in the slot or takes it out, or reads a map fragment.
    UseTool(MazeTool),
    OpenInventory,
    /// Reads the lore page of this maze again.
    ReadPage(u32),
    /// Makes one of [`Game::choices`]: a move, a reply, or else a quick slot.
    Pick(usize),
    /// Moves the cursor to one of them.
    Point(usize),
    /// Opens the quick slots, or closes any scene but a fight.
    TogglePack,
}

impl From<Order> for Command {
    fn from(order: Order) -> Self {
        Self::Underworks(order)
    }
}

/// A screen of the Underworks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    Hub,
    ShardShop,
    Inventory,
    /// The forward portal is under water.
    Flooded,
    /// The lore page of this maze.
    Page(u32),
}

/// Something that happened in the Underworks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A step began, into water or not.
    Stepped {
        wet: bool,
    },
    Bumped(Obstacle),
    PlatePressed,
    /// A plate's gate has run out of steps.
    GateShut,
    /// A step began through a door or gate.
    DoorSwung,
    Unlocked,
    PickedUp(Find),
    /// A tool was found for the first time.
    ToolUnlocked(MazeTool),
    HubUnlocked,
    ToolUsed(MazeTool),
    ToolExpired(MazeTool),
    SluiceOpened,
    /// A portal or a whirlpool took the player.
    Whisked,
    Bought(Ware),
}

/// What sort of news a line of the log is, and so its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A step or turn. Each replaces the one before, so that walking does not bury the rest.
    Movement,
    Plain,
    Discovery,
    Success,
    Danger,
}

/// The latest messages, oldest first. It is not saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub lines: VecDeque<(Tone, Phrase)>,
    /// Goes up with every change.
    pub revision: u64,
}

impl Game {
    /// The messages of the Underworks.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Adds a line to the log.
    pub(crate) fn note(&mut self, tone: Tone, phrase: Phrase) {
        let lines = &mut self.log.lines;
        lines.pop_back_if(|(tone, _)| *tone == Tone::Movement);
        lines.push_back((tone, phrase));
        if lines.len() > LOG_LINES {
            lines.pop_front();
        }
        self.log.revision += 1;
    }

    /// Adds a line unless it is the last already: walking into the same wall twice is not news.
    pub(crate) fn note_once(&mut self, tone: Tone, phrase: Phrase) {
        let lines = &mut self.log.lines;
        lines.pop_back_if(|(tone, _)| *tone == Tone::Movement);
        lines.pop_back_if(|last| last.0 == tone && last.1 == phrase);
        self.note(tone, phrase);
    }

    pub(super) fn report(&mut self, happening: Happening) {
        self.events.push(Event::Underworks(happening));
    }
}
