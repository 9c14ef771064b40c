//! The numbers in `assets/underworks/hero.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fittings::{Fitting, FittingRules, Polish};
use crate::content::Tool;
use crate::parse::{ReadError, counts, within};

pub(crate) const MAX_EFFECT_TURNS: u8 = 20;

/// Levels, weapons, effects and supplies.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroRules {
    /// From level 1 up.
    pub levels: Vec<Level>,
    /// Damage that each bailing tool adds to a blow.
    pub tools: BTreeMap<String, u32>,
    /// How long each effect lasts.
    pub effect_turns: BTreeMap<StatusEffect, u8>,
    /// Steps of walking that restore 1 HP and 1 MP.
    pub steps_to_recover: u32,
    /// How many of a supply share a slot.
    pub stack: u32,
    /// The percentage of its price that a supply sells for.
    pub resale_percent: u32,
    /// Everything that can be in the pack, by id.
    pub supplies: BTreeMap<String, Supply>,
    /// The fittings that can be had.
    #[serde(default)]
    pub fittings: BTreeMap<Fitting, FittingRules>,
    /// The polishes that each fitting takes, in order.
    #[serde(default)]
    pub polishes: Vec<Polish>,
}

/// One row of the level table.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// Experience at which it begins.
    pub xp: u32,
    /// Full health.
    pub hp: u32,
    /// Full ability points.
    pub mp: u32,
    /// Damage of a blow, before the tool's.
    pub strike: u32,
}

/// A kind of thing to carry. One without uses is a key or a keepsake, and cannot be sold.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supply {
    /// What a trader asks, in gold. They pay half.
    #[serde(default)]
    pub price: u32,
    /// What using one does.
    #[serde(default)]
    pub uses: Vec<Use>,
}

/// One thing that a supply does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    /// Restores this percentage of full health.
    Heal(u32),
    /// Restores this many MP.
    Refresh(u32),
    /// Ends every ailment.
    Cure,
    /// Starts an effect.
    Boost(StatusEffect),
    /// Hits every enemy for this percentage of a blow.
    Blast(u32),
}

/// The most gold a purse holds.
pub const MAX_GOLD: u32 = 99_999;

/// A passing state of the hero. Each lasts a number of turns.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum StatusEffect {
    /// Loses 1 HP a turn, but never the last.
    Queasy,
    /// Has one step fewer each turn.
    Mired,
    /// Cannot use abilities.
    RedTape,
    /// Has one step more each turn.
    Brisk,
    /// Takes half damage and catches no ailment.
    Waxed,
}

impl StatusEffect {
    /// The name used in text keys and for icons.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether the hero would rather be without it.
    pub fn is_ailment(self) -> bool {
        matches!(self, Self::Queasy | Self::Mired | Self::RedTape)
    }
}

impl Supply {
    /// Whether it is a key or a keepsake.
    pub fn is_keepsake(&self) -> bool {
        self.uses.is_empty()
    }
}

impl HeroRules {
    pub(crate) fn top_xp(&self) -> u32 {
        self.levels.last().map_or(0, |level| level.xp)
    }

    /// What a trader pays for a supply.
    pub fn resale(&self, id: &str) -> u32 {
        self.supplies[id].price * self.resale_percent / 100
    }

    pub(crate) fn check_tools(&self, tools: &[Tool]) -> Result<(), ReadError> {
        let mut ids = self.tools.keys();
        match ids.find(|id| tools.iter().all(|tool| tool.id != **id)) {
            Some(id) => Err(ReadError::new("tools", format!("there is no tool `{id}`"))),
            None => Ok(()),
        }
    }

    pub(crate) fn check(&self) -> Result<(), ReadError> {
        counts("levels", &self.levels, 1..=99)?;
        let mut xp = 0..=0;
        for (index, level) in self.levels.iter().enumerate() {
            within(format!("levels[{index}].xp"), level.xp, xp)?;
            within(format!("levels[{index}].hp"), level.hp, 1..=999)?;
            within(format!("levels[{index}].mp"), level.mp, 0..=99)?;
            within(format!("levels[{index}].strike"), level.strike, 1..=99)?;
            xp = level.xp + 1..=1_000_000;
        }
        for (tool, &damage) in &self.tools {
            within(format!("tools.{tool}"), damage, 0..=99)?;
        }
        for (effect, &turns) in &self.effect_turns {
            within(
                format!("effect_turns.{}", effect.id()),
                turns,
                1..=MAX_EFFECT_TURNS,
            )?;
        }
        for (id, supply) in &self.supplies {
            within(format!("supplies.{id}.price"), supply.price, 0..=9999)?;
            for action in &supply.uses {
                if let Use::Heal(amount) | Use::Refresh(amount) | Use::Blast(amount) = *action {
                    within(format!("supplies.{id}.uses"), amount, 1..=1000)?;
                }
            }
        }
        for (fitting, rules) in &self.fittings {
            let field = |name| format!("fittings.{}.{name}", fitting.id());
            within(field("price"), rules.price, 1..=9999)?;
            within(field("amount"), rules.amount, 0..=1000)?;
        }
        counts("polishes", &self.polishes, 0..=9)?;
        for (index, polish) in self.polishes.iter().enumerate() {
            within(format!("polishes[{index}].strike"), polish.strike, 0..=99)?;
        }
        within("steps_to_recover", self.steps_to_recover, 1..=1000)?;
        within("resale_percent", self.resale_percent, 0..=100)?;
        within("stack", self.stack, 1..=99)
    }
}
