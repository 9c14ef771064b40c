//! What a maze holds, settled before any wall is placed.

use std::iter::repeat_n;

use crate::content::underworks::area::{Find, MazeTool};
use crate::content::underworks::rules::{MAZES_A_STRATUM, Rules, STORY_MAZES, Twist};
use crate::random::Stream;

/// The cells along a side of the largest maze, which is 63 tiles wide.
const MOST_CELLS: u32 = 31;
/// The empty dead ends that every maze keeps for chests and stairs.
pub(super) const NOOKS: usize = 2;
/// The pairs of whirlpools, or the currents, in a maze with that twist.
pub(super) const WATERWAYS: usize = 2;

/// The contents of one maze. Cheap to make, so menus can ask what is left to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub number: u32,
    pub tileset: String,
    /// The junctions along one side. With walls between and around, `n` cells are `2n + 1` tiles.
    pub cells: i32,
    pub twist: Twist,
    /// In the order of [`Area::pickups`](crate::content::underworks::area::Area::pickups), best first.
    pub finds: Vec<Find>,
    pub one_way_doors: usize,
    pub plates: usize,
    pub locked_doors: usize,
}

impl Plan {
    /// The plan of maze `number` in the game with this seed.
    pub fn new(rules: &Rules, seed: u32, number: u32) -> Self {
        let stratum = rules.stratum(number);
        let mut stream = Stream::new(seed, number.into(), "plan");
        let [shards, one_way_doors, plates, locked_doors] = [
            stratum.shards,
            stratum.one_way_doors,
            stratum.plates,
            stratum.locked_doors,
        ]
        .map(|count| stream.within(count.range()) as usize);
        let finds = Self::fixed_finds(rules, number)
            .chain(repeat_n(Find::AncientKey, locked_doors))
            .chain(repeat_n(Find::MazeShard, shards));
        Self {
            number,
            tileset: stratum.tileset.clone(),
            cells: (4 + (number + 1) / 3).min(MOST_CELLS) as i32,
            twist: stratum.twists[number as usize % stratum.twists.len()],
            finds: finds.collect(),
            one_way_doors,
            plates,
            locked_doors,
        }
    }

    /// The finds that maze `number` has whatever the seed. They come first in [`Plan::finds`].
    pub fn fixed_finds(rules: &Rules, number: u32) -> impl Iterator<Item = Find> {
        let stone = (number == rules.stone_maze).then_some(Find::WayfinderStone);
        let tools = MazeTool::ALL.into_iter().filter(move |&tool| {
            let tool = rules.tool(tool);
            number
                .checked_sub(tool.unlock_maze)
                .is_some_and(|since| since.is_multiple_of(tool.again_every))
        });
        let story = match number % MAZES_A_STRATUM {
            _ if number > STORY_MAZES => None,
            0 => Some(Find::ArtifactPiece),
            2 | 4 => Some(Find::LorePage),
            _ => None,
        };
        stone.into_iter().chain(tools.map(Find::Tool)).chain(story)
    }

    /// The dead ends needed: both portals, every find, the nooks and any whirlpools.
    pub(super) fn dead_ends(&self) -> usize {
        let whirlpools = if self.twist == Twist::Whirlpool {
            2 * WATERWAYS
        } else {
            0
        };
        2 + self.finds.len() + NOOKS + whirlpools
    }

    /// The extra openings that make loops: one for each door or current, and some to spare.
    pub(super) fn loops(&self) -> usize {
        let currents = if self.twist == Twist::Current {
            WATERWAYS
        } else {
            0
        };
        self.one_way_doors + currents + (self.cells * self.cells / 40).max(1) as usize
    }

    pub(super) fn rooms(&self) -> usize {
        (self.cells * self.cells / 30).max(1) as usize
    }
}

impl Rules {
    /// The story mazes that hold `find` whatever the seed.
    pub fn mazes_with(&self, find: Find) -> impl Iterator<Item = u32> {
        (1..=STORY_MAZES)
            .filter(move |&number| Plan::fixed_finds(self, number).any(|fixed| fixed == find))
    }
}
