//! The shapes of the JSON files in `assets/`.

use serde::Deserialize;

use super::Technique;
use super::{Feel, Handling, range};
use crate::phrase::Phrase;
use crate::units::{Money, Water};

/// An entry of `pools.json`, from left to right.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    /// Names the pool in saves, scenes and text keys.
    pub id: String,
    /// What it holds when full.
    #[serde(deserialize_with = "range::gallons")]
    pub gallons: Water,
    /// What the county pays for a gallon.
    #[serde(deserialize_with = "range::dollars")]
    pub pay: Money,
    /// The earliest tool that can work it.
    pub needs_tool: String,
    /// Paid at each quarter drained.
    #[serde(deserialize_with = "range::dollars")]
    pub quarter_bonus: Money,
    /// Its pumps.
    pub pump: Pump,
    /// A tank and a shop counter on its bank.
    pub depot: Option<Offer>,
    /// A funnel moored in the water.
    pub float: Option<Offer>,
    /// A line that sells each scoop on the spot.
    pub pipeline: Option<Offer>,
    /// What lies on its bed.
    pub finds: Vec<Treasure>,
    /// The ids of the relics of which one can be built on its dry bed.
    #[serde(default)]
    pub builds: Vec<String>,
    /// What turns up in it from time to time, by turns.
    #[serde(default)]
    pub chances: Vec<ChanceKind>,
    /// The id of the relic that its beavers give, if it is drained without a cut in their bank.
    pub spared: Option<String>,
    /// Its water, plants and animals.
    pub look: PoolLook,
}

impl Pool {
    /// The pool's name.
    pub fn name(&self) -> Phrase {
        Phrase::new(format!("pool.{}", self.id))
    }
}

/// Something that turns up in a pool for a few seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChanceKind {
    /// A soft place in the bed. Once touched it swallows water, until its time is up.
    Soakaway,
    /// A funnel that pays more.
    Barge,
}

/// How a pool is drawn. No rule reads this.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoolLook {
    /// Red, green and blue near the surface.
    pub shallow: [u8; 3],
    /// Red, green and blue at depth.
    pub deep: [u8; 3],
    /// The sprite of the trees behind it.
    pub tree: String,
    /// Sprites of the plants on its banks.
    pub plants: Vec<String>,
    /// The sprite of what swims in it.
    pub fish: String,
    /// The sprite of what lives on its waterline.
    pub wader: String,
    /// Whether that swims, rather than keeps to the bank.
    #[serde(default)]
    pub wader_swims: bool,
    /// The name of the view behind it.
    pub vista: Option<String>,
}

/// A pool's pumps.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pump {
    /// The flow of each pump that stands in it, at the first level.
    #[serde(deserialize_with = "range::gallons")]
    pub gallons_per_second: Water,
    /// What each further level multiplies the flow by.
    #[serde(deserialize_with = "range::growth")]
    pub growth: f64,
    /// How many pixels one pump can raise its water.
    #[serde(default = "any_height", deserialize_with = "range::pixels")]
    pub lift: f32,
    /// How far above the brim it must raise the water to sell it.
    #[serde(default, deserialize_with = "range::pixels_or_none")]
    pub outfall: f32,
    /// Its price.
    pub offer: Offer,
}

fn any_height() -> f32 {
    5_000.0
}

fn one_level() -> u32 {
    1
}

fn usual_throw() -> f32 {
    120.0
}

/// What something costs, and when it goes on sale.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    /// The price of the first level.
    #[serde(deserialize_with = "range::dollars")]
    pub price: Money,
    /// Further levels, if it has any.
    pub upgrades: Option<Ladder>,
    /// What must be drained first.
    pub after: Option<Threshold>,
}

/// The prices of every level after the first.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder {
    /// The highest level.
    #[serde(deserialize_with = "range::levels")]
    pub levels: u32,
    /// The price of the second level.
    #[serde(deserialize_with = "range::dollars")]
    pub price: Money,
    /// What each level multiplies the price by.
    #[serde(deserialize_with = "range::growth")]
    pub growth: f64,
    /// How many of them the shop sells at a time.
    #[serde(default = "one_level", deserialize_with = "range::levels")]
    pub step: u32,
}

/// A share of a pool, drained.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Threshold {
    /// The pool's id.
    pub pool: String,
    /// How much of it.
    #[serde(deserialize_with = "range::percent")]
    pub percent: u32,
}

/// An entry of `tools.json`, from the earliest to the latest.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    /// Names the tool in saves, sprites and text keys.
    pub id: String,
    /// How it is played.
    pub technique: Technique,
    /// The length of one stroke.
    #[serde(deserialize_with = "range::seconds")]
    pub stroke_seconds: f32,
    /// Where the good part of a stroke starts, from 0 to 1.
    #[serde(deserialize_with = "range::share")]
    pub sweet_from: f32,
    /// Where it ends. For a tool that is aimed only its width counts, and its middle is the funnel.
    #[serde(deserialize_with = "range::share")]
    pub sweet_to: f32,
    /// The share of the full flow that careless play still gets.
    #[serde(deserialize_with = "range::share")]
    pub weak: f32,
    /// The flow at level 1, played well.
    #[serde(deserialize_with = "range::gallons")]
    pub gallons_per_second: Water,
    /// What each level multiplies the flow by.
    #[serde(deserialize_with = "range::growth")]
    pub growth: f64,
    /// How many seconds of flow make a full load.
    #[serde(deserialize_with = "range::seconds")]
    pub load_seconds: f32,
    /// How many pixels it throws water.
    #[serde(default = "usual_throw", deserialize_with = "range::pixels")]
    pub throw: f32,
    /// Its price. The first tool is owned from the start.
    pub offer: Offer,
}

/// An entry of `upgrades.json`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    /// Names the upgrade in saves and text keys.
    pub id: String,
    /// What it improves.
    pub effect: UpgradeEffect,
    /// How much each level adds.
    #[serde(deserialize_with = "range::gain")]
    pub percent: u32,
    /// Its price. Without one it is a relic, which can only be found.
    pub offer: Option<Offer>,
}

/// What an upgrade improves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::EnumCount)]
#[serde(rename_all = "snake_case")]
pub enum UpgradeEffect {
    /// How much water can be carried.
    Load,
    /// Running and swimming speed.
    Speed,
    /// How far the light reaches.
    Lantern,
    /// Opens the shop from anywhere.
    Telephone,
    /// The price of every gallon.
    Pay,
    /// The flow of every pump.
    Pumps,
    /// The flow of every tool.
    Scoop,
    /// Cuts mud banks.
    Spade,
    /// How far tools throw.
    Throw,
    /// What finds pay.
    Salvage,
    /// Beavers leave cut banks alone.
    Beavers,
    /// The share of a rush that a funnel catches.
    Catch,
    /// What each step of a streak adds.
    Streak,
    /// How long weed takes to clog a pump.
    Weeding,
    /// How high a pump lifts.
    Lift,
    /// What the bubbles add at night.
    Night,
    /// How deep under water a find can be taken.
    Depth,
    /// Pumps that run dry are moved to water.
    Crew,
    /// It rains every day, and for longer.
    Rain,
    /// Swings from rings and drags floats.
    Hook,
    /// Walks the bottom.
    Helmet,
    /// Spends carried water on a second jump.
    Jet,
    /// Glides, rides draughts and sheds falls.
    Umbrella,
}

/// An entry of `caves.json`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cave {
    /// Names the cave in saves and text keys.
    pub id: String,
    /// Its scene, as a `res://levels/` path.
    pub scene: String,
    /// What opens it.
    pub opens_at: Threshold,
    /// What its loot nodes give.
    pub loot: Vec<Treasure>,
    /// More of the same, which it can be looted without.
    #[serde(default)]
    pub prizes: Vec<Treasure>,
    /// The ids of its lore walls, in the journal's order.
    pub lore: Vec<String>,
    /// Whether it sounds of steel and machines, rather than of rock.
    #[serde(default)]
    pub hums: bool,
}

impl Cave {
    /// The index of the pool that opens it.
    pub fn pool_in(&self, pools: &[Pool]) -> usize {
        let opens_it = |pool: &Pool| pool.id == self.opens_at.pool;
        pools.iter().position(opens_it).unwrap_or_default()
    }

    /// Whether taking one of its treasures ends the story.
    pub fn holds_ending(&self) -> bool {
        (self.loot.iter()).any(|loot| matches!(loot.gives, Reward::Ending(_)))
    }

    /// The cave's name.
    pub fn name(&self) -> Phrase {
        Phrase::new(format!("cave.{}", self.id))
    }
}

/// A loot node or a find on a pool's bed.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Treasure {
    /// Names it in saves, scenes and text keys.
    pub id: String,
    /// What it gives.
    pub gives: Reward,
    /// What it takes to get to a prize. The player is told, and `check` proves that it is enough.
    #[serde(default)]
    pub needs: super::Needs,
}

/// What a treasure gives.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reward {
    /// Cash.
    Dollars(#[serde(deserialize_with = "range::dollars")] Money),
    /// Levels for the tool in hand.
    ToolLevels(#[serde(deserialize_with = "range::levels")] u32),
    /// One level of a ware.
    Ware(String),
    /// One level of a ware, and the ending.
    Ending(String),
}

/// `tuning.json`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// How the player moves.
    pub feel: Feel,
    /// The length of a day and a night.
    #[serde(deserialize_with = "range::seconds")]
    pub day_seconds: f32,
    /// When a new game starts: 0 is midnight and 0.5 noon.
    #[serde(deserialize_with = "range::share")]
    pub first_hour: f32,
    /// How many points of percentage before it opens a cave starts to crack.
    #[serde(deserialize_with = "range::percent")]
    pub cracking_lead: u32,
    /// How far the player sees in the dark with no lantern.
    #[serde(deserialize_with = "range::pixels")]
    pub bare_light: f32,
    /// How long the bubbles stay in one part of a pool.
    #[serde(deserialize_with = "range::seconds")]
    pub bubble_seconds: f32,
    /// How far the bubbles stray from the middle of a pool.
    #[serde(deserialize_with = "range::pixels")]
    pub bubble_range: f32,
    /// Half the width of the bubbles.
    #[serde(deserialize_with = "range::pixels")]
    pub bubble_radius: f32,
    /// What working in the bubbles multiplies a scoop by.
    #[serde(deserialize_with = "range::growth")]
    pub bubble_bonus: f64,
    /// The chance of a shower on any day but the first.
    #[serde(deserialize_with = "range::percent")]
    pub shower_percent: u32,
    /// What a barrow at full momentum multiplies the player's speed by.
    #[serde(deserialize_with = "range::growth")]
    pub barrow_speed: f64,
    /// The share of their grip that it leaves.
    #[serde(deserialize_with = "range::share")]
    pub barrow_grip: f32,
    /// Throwing, placing, digging and salvage.
    #[serde(default)]
    pub handling: Handling,
    /// The pail, danger and creatures.
    #[serde(default)]
    pub caving: super::Caving,
}
