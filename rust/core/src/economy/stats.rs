//! What the levels of the player's wares add up to.

use std::collections::BTreeMap;

use strum::EnumCount;

use crate::content::level::TRAVELLING_PUMPS;
use crate::content::{Content, Moves, UpgradeEffect, WareKind, Works, compound};
use crate::units::Water;

/// The figures that wares decide.
#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    /// The level of each ware; zero if it is not owned.
    pub levels: Vec<u32>,
    /// The index of the tool in hand.
    pub tool: usize,
    /// Its flow each second, played well.
    pub flow: Water,
    /// How much can be carried with it.
    pub capacity: Water,
    /// What multiplies running speed.
    pub speed: f32,
    /// How far the player's light reaches, in pixels.
    pub light_radius: f32,
    /// Whether that light is a lantern.
    pub has_lantern: bool,
    /// Whether the shop can be called.
    pub has_telephone: bool,
    /// What water sells for, in percent of its plain price.
    pub pay_percent: u32,
    /// What has been built at each pool.
    pub pools: Vec<PoolWorks>,
    /// What the upgrades with each effect add, in percent.
    gains: [u32; UpgradeEffect::COUNT],
}

/// What has been built at a pool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PoolWorks {
    /// Whether its depot stands.
    pub depot: bool,
    /// Whether its float is moored.
    pub float: bool,
    /// Whether its pipeline is laid.
    pub pipeline: bool,
    /// The level of its pumps.
    pub pumps: u32,
    /// What each pump that stands in it drains a second; zero until one has been bought.
    pub pump_flow: Water,
}

impl Stats {
    /// Adds up the wares owned, with one tool in hand.
    pub fn new(content: &Content, owned: &BTreeMap<String, u32>, tool: &str) -> Self {
        let levels = content
            .wares
            .iter()
            .map(|ware| owned.get(&ware.id).copied().unwrap_or(0))
            .collect();
        Self::from_levels(content, levels, content.tool(tool).unwrap_or_default())
    }

    /// The figures as they would be with a ware at another level, and in hand if it is a tool.
    pub fn supposing(&self, content: &Content, ware: usize, level: u32) -> Self {
        let mut levels = self.levels.clone();
        levels[ware] = level;
        let tool = if ware < content.tools.len() && level > 0 {
            ware
        } else {
            self.tool
        };
        Self::from_levels(content, levels, tool)
    }

    /// What the upgrades with an effect add, in percent.
    pub fn gain(&self, effect: UpgradeEffect) -> u32 {
        self.gains[effect as usize]
    }

    /// What they multiply a figure by.
    pub fn factor(&self, effect: UpgradeEffect) -> f32 {
        1.0 + self.gain(effect) as f32 / 100.0
    }

    /// Whether any upgrade with an effect is owned.
    pub fn has(&self, effect: UpgradeEffect) -> bool {
        self.gain(effect) > 0
    }

    /// The moves that the player has.
    pub fn moves(&self) -> Moves {
        Moves::ALL
            .iter()
            .filter(|it| self.has(it.effect()))
            .collect()
    }

    /// Whether a tool is owned that can work a pool.
    pub fn has_tool_for(&self, content: &Content, pool: usize) -> bool {
        let late_enough = &self.levels[content.tool_for(pool)..content.tools.len()];
        late_enough.iter().any(|&level| level > 0)
    }

    /// What one pump drains each second in a pool. One brought from elsewhere works as its first would.
    pub fn pump_flow(&self, content: &Content, pool: usize) -> Water {
        let first = content.pools[pool].pump.gallons_per_second.gallons();
        let factor = f64::from(100 + self.gain(UpgradeEffect::Pumps)) / 100.0;
        (self.pools[pool].pump_flow).max(Water::from_gallons(first * factor))
    }

    /// How many pumps are owned.
    pub fn pump_count(&self, content: &Content) -> usize {
        let pumps = (content.surface.portables.iter()).filter(|it| it.works == Works::Pump);
        pumps
            .filter(|it| self.pools[it.pool].pumps >= it.from_level)
            .count()
    }

    /// How many pumps work a pool: its own, and those that move on to it.
    pub(crate) fn pump_count_at(&self, content: &Content, pool: usize) -> usize {
        let owned = (content.surface.portables.iter())
            .filter(|it| it.works == Works::Pump && self.pools[it.pool].pumps >= it.from_level);
        let earlier = owned.clone().filter(|it| it.pool < pool).count();
        earlier.min(TRAVELLING_PUMPS) + owned.filter(|it| it.pool == pool).count()
    }

    fn from_levels(content: &Content, levels: Vec<u32>, tool: usize) -> Self {
        let mut gains = [0; UpgradeEffect::COUNT];
        for (upgrade, level) in content.upgrades.iter().zip(&levels[content.tools.len()..]) {
            gains[upgrade.effect as usize] += upgrade.percent * level;
        }
        let percent = |effect: UpgradeEffect| 100 + gains[effect as usize];
        let factor = |effect| f64::from(percent(effect)) / 100.0;

        let mut pools = vec![PoolWorks::default(); content.pools.len()];
        for (ware, &level) in content
            .wares
            .iter()
            .zip(&levels)
            .filter(|(_, level)| **level > 0)
        {
            match ware.kind {
                WareKind::Works(pool, Works::Depot) => pools[pool].depot = true,
                WareKind::Works(pool, Works::Float) => pools[pool].float = true,
                WareKind::Works(pool, Works::Pipeline) => pools[pool].pipeline = true,
                WareKind::Works(pool, Works::Pump) => {
                    let pump = &content.pools[pool].pump;
                    let flow = compound(pump.gallons_per_second.gallons(), pump.growth, level);
                    pools[pool].pumps = level;
                    pools[pool].pump_flow =
                        Water::from_gallons(flow * factor(UpgradeEffect::Pumps));
                }
                WareKind::Tool(_) | WareKind::Upgrade(_) => {}
            }
        }
        let held = &content.tools[tool];
        let flow = compound(held.gallons_per_second.gallons(), held.growth, levels[tool])
            * factor(UpgradeEffect::Scoop);
        Self {
            tool,
            flow: Water::from_gallons(flow),
            capacity: Water::from_gallons(
                flow * f64::from(held.load_seconds) * factor(UpgradeEffect::Load),
            ),
            speed: factor(UpgradeEffect::Speed) as f32,
            light_radius: content.tuning.bare_light * factor(UpgradeEffect::Lantern) as f32,
            has_lantern: percent(UpgradeEffect::Lantern) > 100,
            has_telephone: percent(UpgradeEffect::Telephone) > 100,
            pay_percent: percent(UpgradeEffect::Pay),
            pools,
            gains,
            levels,
        }
    }
}
