//! The numbers of the Underworks, from `assets/underworks/rules.json`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use super::area::{MAX_GATES, MAX_LOCKS, MazeTool};
use crate::parse::{ReadError, within};

/// How many mazes each stratum of the story has.
pub const MAZES_A_STRATUM: u32 = 5;
/// The last maze of the story. The sixth stratum holds all that follow.
pub const STORY_MAZES: u32 = 25;
/// Five strata for the story and one without end.
pub const STRATA: usize = 6;
/// The highest maze number that exists.
pub const LAST_MAZE: u32 = 9999;

/// The index of the stratum that holds maze `number`.
pub fn stratum_of(number: u32) -> usize {
    ((number.saturating_sub(1) / MAZES_A_STRATUM) as usize).min(STRATA - 1)
}

/// The number of a stratum's first maze.
pub fn first_maze(stratum: usize) -> u32 {
    stratum as u32 * MAZES_A_STRATUM + 1
}

/// Everything a designer can tune about the Underworks.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub walking: Walking,
    /// The maze that holds the Wayfinder's Stone.
    pub stone_maze: u32,
    tools: Tools,
    pub strata: [Stratum; STRATA],
    shop: Shop,
}

/// How moving about feels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Walking {
    pub step_ticks: u32,
    pub turn_ticks: u32,
    /// How long water takes to carry the player one tile.
    pub swept_ticks: u32,
    /// How long a turning key must be held before it repeats, so that a tap turns only once.
    pub repeat_delay_ticks: u32,
    pub sight_tiles: u32,
    pub light_tiles: u32,
    /// How many steps a gate stays open after its plate is released.
    pub gate_steps: u8,
    pub low_tide_ticks: u32,
    pub high_tide_ticks: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tools {
    basic_torch: ToolRules,
    compass: ToolRules,
    map_fragment: ToolRules,
    running_boots: ToolRules,
    skeleton_key: ToolRules,
}

/// Where a tool is found and what it does.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolRules {
    pub unlock_maze: u32,
    /// Another lies in every so many mazes after the first; 0 for never.
    #[serde(default)]
    pub again_every: u32,
    /// How long a charge lasts; 0 for a tool that takes no slot.
    #[serde(default)]
    pub seconds: u32,
    #[serde(default)]
    pub sight_bonus: u32,
    #[serde(default)]
    pub speed_bonus_percent: u32,
    #[serde(default)]
    pub reveal_percent: u32,
}

/// The mazes under one cave.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stratum {
    pub cave: String,
    pub tileset: String,
    /// The mazes take these in turn.
    pub twists: Vec<Twist>,
    pub shards: Count,
    pub one_way_doors: Count,
    pub plates: Count,
    pub locked_doors: Count,
    pub sluice_gallons_a_minute: u32,
}

/// The least and the most of something that one maze has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Count(pub u32, pub u32);

impl Count {
    /// Every number allowed.
    pub fn range(self) -> RangeInclusive<u32> {
        self.0..=self.1
    }
}

/// What the water does in a maze. See [`Waterway`](crate::content::underworks::area::Waterway).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Twist {
    Rill,
    Current,
    Flood,
    Tide,
    Whirlpool,
}

impl Twist {
    /// The id that text keys use.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// What shards buy.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumCount,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ShardWare {
    /// Every sluice drains `amount` percent more, a level.
    WideSluices,
    /// The maps mark the sluice before it has been seen.
    DowsingRod,
    /// Timed tools last `amount` percent longer, a level.
    LongWick,
    /// Sight and light reach `amount` tiles further, a level.
    OwlEyes,
    AncientKey,
    MapFragment,
}

impl ShardWare {
    /// The whole stock, in the order shown.
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    /// The id that files and text keys use.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether it is kept for good and has levels, rather than being used up.
    pub fn is_perk(self) -> bool {
        !matches!(self, Self::AncientKey | Self::MapFragment)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shop {
    wide_sluices: Offer,
    dowsing_rod: Offer,
    long_wick: Offer,
    owl_eyes: Offer,
    ancient_key: Offer,
    map_fragment: Offer,
}

/// The terms on which a [`ShardWare`] is sold.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    /// The price in shards of each level.
    pub prices: Vec<u32>,
    pub amount: u32,
}

impl Rules {
    /// The stratum that holds maze `number`.
    pub fn stratum(&self, number: u32) -> &Stratum {
        &self.strata[stratum_of(number)]
    }

    /// The index of the stratum that is drawn with a tileset or its original, or else of the first.
    pub fn stratum_with(&self, tileset: &str) -> usize {
        self.strata
            .iter()
            .position(|stratum| tileset.starts_with(&stratum.tileset))
            .unwrap_or(0)
    }

    /// The numbers of one tool.
    pub fn tool(&self, tool: MazeTool) -> &ToolRules {
        match tool {
            MazeTool::BasicTorch => &self.tools.basic_torch,
            MazeTool::Compass => &self.tools.compass,
            MazeTool::MapFragment => &self.tools.map_fragment,
            MazeTool::RunningBoots => &self.tools.running_boots,
            MazeTool::SkeletonKey => &self.tools.skeleton_key,
        }
    }

    /// The terms of one ware.
    pub fn offer(&self, ware: ShardWare) -> &Offer {
        match ware {
            ShardWare::WideSluices => &self.shop.wide_sluices,
            ShardWare::DowsingRod => &self.shop.dowsing_rod,
            ShardWare::LongWick => &self.shop.long_wick,
            ShardWare::OwlEyes => &self.shop.owl_eyes,
            ShardWare::AncientKey => &self.shop.ancient_key,
            ShardWare::MapFragment => &self.shop.map_fragment,
        }
    }

    /// Names the first number that the game could not be played with.
    pub fn check(&self) -> Result<(), ReadError> {
        self.walking.check()?;
        within("stone_maze", self.stone_maze, 1..=STORY_MAZES)?;
        for tool in MazeTool::ALL {
            let (rules, field) = (self.tool(tool), |name| {
                format!("tools.{}.{name}", tool.id())
            });
            let seconds = if tool.is_timed() { 1..=3600 } else { 0..=0 };
            within(field("unlock_maze"), rules.unlock_maze, 1..=STORY_MAZES)?;
            within(field("seconds"), rules.seconds, seconds)?;
            within(field("sight_bonus"), rules.sight_bonus, 0..=4)?;
            within(
                field("speed_bonus_percent"),
                rules.speed_bonus_percent,
                0..=200,
            )?;
            within(field("reveal_percent"), rules.reveal_percent, 0..=100)?;
        }
        for (index, stratum) in self.strata.iter().enumerate() {
            stratum.check(|name| format!("strata[{index}].{name}"))?;
        }
        for ware in ShardWare::ALL {
            let (offer, field) = (self.offer(ware), |name| {
                format!("shop.{}.{name}", ware.id())
            });
            let levels = if ware.is_perk() { 1..=7 } else { 1..=1 };
            if !levels.contains(&offer.prices.len()) {
                let cause = format!("must list from 1 to {} prices", levels.end());
                return Err(ReadError::new(field("prices"), cause));
            }
            offer
                .prices
                .iter()
                .try_for_each(|&price| within(field("prices"), price, 1..=999))?;
            let most = if ware == ShardWare::OwlEyes { 2 } else { 200 };
            within(field("amount"), offer.amount, 1..=most)?;
        }
        Ok(())
    }
}

impl Walking {
    fn check(&self) -> Result<(), ReadError> {
        [
            ("step_ticks", self.step_ticks, 3..=60),
            ("turn_ticks", self.turn_ticks, 1..=60),
            ("swept_ticks", self.swept_ticks, 1..=60),
            ("repeat_delay_ticks", self.repeat_delay_ticks, 1..=60),
            ("sight_tiles", self.sight_tiles, 2..=8),
            ("light_tiles", self.light_tiles, 1..=8),
            ("gate_steps", self.gate_steps.into(), 5..=30),
            // Long enough to cross the longest tidal stretch, turns included.
            (
                "low_tide_ticks",
                self.low_tide_ticks,
                self.step_ticks.min(60) * 10..=3600,
            ),
            ("high_tide_ticks", self.high_tide_ticks, 1..=3600),
        ]
        .into_iter()
        .try_for_each(|(name, value, range)| within(format!("walking.{name}"), value, range))
    }
}

impl Stratum {
    fn check(&self, field: impl Fn(&str) -> String) -> Result<(), ReadError> {
        if self.twists.is_empty() {
            return Err(ReadError::new(field("twists"), "must name at least one"));
        }
        // Each locked door guards a shard.
        let most_locks = (MAX_LOCKS as u32).min(self.shards.0);
        for (name, count, most) in [
            ("shards", self.shards, 5),
            ("one_way_doors", self.one_way_doors, 6),
            ("plates", self.plates, MAX_GATES as u32),
            ("locked_doors", self.locked_doors, most_locks),
        ] {
            within(field(name), count.0, 0..=most)?;
            within(field(name), count.1, count.0..=most)?;
        }
        within(
            field("sluice_gallons_a_minute"),
            self.sluice_gallons_a_minute,
            1..=100_000_000,
        )
    }
}
