//! What a save holds about the Underworks.

mod rpg;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::area::sight::Explored;
use super::area::step_rules::Mechanisms;
use super::maze::Plan;
use super::{MapNote, Player, QuickItem};
use crate::content::underworks::area::{AreaId, Find, MazeTool};
use crate::content::underworks::rules::{Rules, STORY_MAZES, ShardWare, first_maze, stratum_of};

pub use rpg::{ActiveFight, Interaction, RpgState};
pub(crate) use rpg::{AreaState, Hunter, Mood, Visit, area_key};

/// More shards, keys or tools than any game can come by.
pub(crate) const MOST_HELD: u32 = 99_999;

/// How many of the endless mazes keep a record, so that a save stays bounded.
pub const REMEMBERED_ENDLESS: usize = 25;

/// Everything that the player has done and owns below the caves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub walker: Player,
    /// The maze last entered; 0 before the first.
    pub maze: u32,
    /// The mazes entered, by number.
    pub mazes: BTreeMap<u32, MazeRecord>,
    /// The maps of authored areas, by id.
    pub area_maps: BTreeMap<String, Explored>,
    /// The ticks spent walking in each authored area, by id.
    #[serde(default)]
    pub area_times: BTreeMap<String, u64>,
    /// The open sluices of endless mazes whose records have been dropped.
    pub forgotten_sluices: u32,
    pub shards: u32,
    /// Ancient Keys in hand.
    pub keys: u32,
    /// Whether back portals lead to every maze visited.
    pub hub_unlocked: bool,
    /// Each tool ever found: the ticks left in a timed one, or how many are held of another.
    pub tools: BTreeMap<MazeTool, u32>,
    /// The timed tool that is running down.
    pub equipped: Option<MazeTool>,
    /// The level of each perk bought with shards.
    pub perks: BTreeMap<ShardWare, u32>,
    /// What the player has put in quick slots, by the slot's place from 0.
    #[serde(default)]
    pub quick_slots: BTreeMap<usize, QuickItem>,
    /// What the player has written on each map, by `maze:NUMBER` or `area:ID`.
    #[serde(default)]
    pub notes: BTreeMap<String, Vec<MapNote>>,
    pub fuller_ending_seen: bool,
    /// The hero, the quests, and the people and enemies met.
    pub dwellers: RpgState,
}

/// What has happened in one maze.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MazeRecord {
    /// The game clock at the first entry; 0 if unknown.
    pub entered_at: u64,
    /// The ticks spent inside until it was first finished; 0 if unknown.
    pub ticks_taken: u64,
    pub done: bool,
    /// A bit for each find picked up, in the order of the maze's [`Plan`].
    pub taken: u16,
    pub mechanisms: Mechanisms,
    pub explored: Explored,
}

impl MazeRecord {
    /// A maze finished long ago, of which nothing is known. It has nothing left to give.
    pub fn spent() -> Self {
        let mechanisms = Mechanisms {
            sluice_open: true,
            ..Mechanisms::default()
        };
        Self {
            done: true,
            taken: u16::MAX,
            mechanisms,
            ..Self::default()
        }
    }

    /// Whether the find at this index has been picked up.
    pub fn has_taken(&self, index: usize) -> bool {
        self.taken >> index & 1 == 1
    }
}

impl Progress {
    /// Whether a maze has been finished. Endless mazes come in order, so a later one vouches for it.
    pub fn is_done(&self, number: u32) -> bool {
        self.mazes
            .get(&number)
            .map_or_else(|| self.is_forgotten(number), |record| record.done)
    }

    /// Whether a maze has nothing left to give, because what was taken from it is not known.
    pub(crate) fn is_spent(&self, number: u32) -> bool {
        let spent = |record: &MazeRecord| record.taken == MazeRecord::spent().taken;
        self.mazes
            .get(&number)
            .map_or_else(|| self.is_forgotten(number), spent)
    }

    fn is_forgotten(&self, number: u32) -> bool {
        number > STORY_MAZES
            && self
                .mazes
                .range(number..)
                .next()
                .is_some_and(|(&next, _)| next > number)
    }

    /// Whether the maze before this one has been finished, so that a portal leads back to it.
    pub fn can_backtrack(&self, number: u32) -> bool {
        number > 1 && self.is_done(number - 1)
    }

    /// The maze that a stratum's stair leads to: the deepest reached there, or its first.
    pub fn deepest_in(&self, stratum: usize) -> u32 {
        let deepest = self
            .mazes
            .keys()
            .rfind(|&&number| stratum_of(number) == stratum);
        deepest.copied().unwrap_or(first_maze(stratum))
    }

    /// Starts a record for a maze that has none, and drops the oldest endless ones beyond the limit.
    pub(crate) fn remember(&mut self, number: u32, now: u64) {
        if !self.mazes.contains_key(&number) {
            let mut record = MazeRecord {
                entered_at: now,
                ..MazeRecord::default()
            };
            if self.is_forgotten(number) {
                record = MazeRecord::spent();
                // Which of the forgotten sluices were open is not known, only how many.
                record.mechanisms.sluice_open = self.forgotten_sluices > 0;
                self.forgotten_sluices = self.forgotten_sluices.saturating_sub(1);
            }
            self.mazes.insert(number, record);
        }
        let others = self
            .mazes
            .keys()
            .rev()
            .copied()
            .filter(|&other| other > STORY_MAZES && other != number);
        let kept = REMEMBERED_ENDLESS - usize::from(number > STORY_MAZES);
        for old in others.skip(kept).collect::<Vec<_>>() {
            let was_open = self
                .mazes
                .remove(&old)
                .is_some_and(|record| record.mechanisms.sluice_open);
            self.forgotten_sluices += u32::from(was_open);
            self.notes.remove(&area_key(&AreaId::Maze(old)));
        }
    }

    /// The numbers of the story mazes whose `find` has been picked up.
    fn mazes_that_gave(&self, rules: &Rules, find: Find) -> Vec<u32> {
        let gave = |number, record: &MazeRecord| {
            Plan::fixed_finds(rules, number)
                .position(|fixed| fixed == find)
                .is_some_and(|index| record.has_taken(index))
        };
        self.mazes
            .range(..=STORY_MAZES)
            .filter(|&(&number, record)| gave(number, record))
            .map(|(&number, _)| number)
            .collect()
    }

    /// The lore pages found, each known by the number of its maze.
    pub fn pages(&self, rules: &Rules) -> Vec<u32> {
        self.mazes_that_gave(rules, Find::LorePage)
    }

    /// The artifact pieces found, each known by the number of its maze.
    pub fn pieces(&self, rules: &Rules) -> Vec<u32> {
        self.mazes_that_gave(rules, Find::ArtifactPiece)
    }

    /// The ticks left in a timed tool, or how many are held of another.
    pub fn stock(&self, tool: MazeTool) -> u32 {
        self.tools.get(&tool).copied().unwrap_or(0)
    }

    /// Uses up one of a tool, if there is one.
    pub(crate) fn spend(&mut self, tool: MazeTool) -> bool {
        let held = self.tools.get_mut(&tool).filter(|held| **held > 0);
        held.map(|held| *held -= 1).is_some()
    }

    /// Uses up an Ancient Key, or else a skeleton key, and says which.
    pub fn spend_key(&mut self) -> Option<Find> {
        if self.keys > 0 {
            self.keys -= 1;
            return Some(Find::AncientKey);
        }
        self.spend(MazeTool::SkeletonKey)
            .then_some(Find::Tool(MazeTool::SkeletonKey))
    }

    /// Whether [`Progress::spend_key`] would find one.
    pub fn has_key(&self) -> bool {
        self.keys > 0 || self.stock(MazeTool::SkeletonKey) > 0
    }

    /// The levels bought of a perk.
    pub fn level(&self, perk: ShardWare) -> u32 {
        self.perks.get(&perk).copied().unwrap_or(0)
    }
}
