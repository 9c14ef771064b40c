//! Words for what the player can do here, why they cannot, and what a purchase would change.

use super::{Game, Place, Refusal};
use crate::content::{Effect, Technique, WareKind, Works};
use crate::layout::{Point, SpotKind};
use crate::phrase::Phrase;
use crate::units::Water;

/// A hint shown in the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// A press would use the thing that stands here.
    Use(Point, Phrase),
    /// How to play the tool in hand.
    Technique(Phrase),
    /// Why scooping does nothing, and where to go about it.
    Blocked(Phrase, Option<Point>),
}

impl Game {
    /// The hint for where the player stands.
    pub fn prompt(&self) -> Option<Prompt> {
        if self.state.screen.is_some() || self.area.is_some() {
            return None;
        }
        if let Some(spot) = self.usable_spot() {
            return Some(Prompt::Use(spot.at, self.describe_use(spot.kind)));
        }
        if self.is_full() && self.state.place == Place::Surface {
            return Some(Prompt::Blocked(
                Phrase::new("prompt.full"),
                self.nearest_sell_point(),
            ));
        }
        let pool = self.pool_at_hand()?;
        if self.can_work(pool) {
            if self.tool().technique == Technique::Aim && !(0.0..=1.0).contains(&self.aim_target())
            {
                return Some(Prompt::Blocked(
                    Phrase::new("prompt.out_of_reach"),
                    Some(self.bubbles(pool)),
                ));
            }
            return Some(Prompt::Technique(Phrase::new(format!(
                "ware.{}.prompt",
                self.state.tool
            ))));
        }
        let needed = self.content.tool_for(pool);
        let owned = self.stats.levels[needed..self.content.tools.len()]
            .iter()
            .any(|&level| level > 0);
        let phrase = Phrase::new(if owned {
            "prompt.switch_tool"
        } else {
            "prompt.needs_tool"
        })
        .with_phrase("pool", self.content.pools[pool].name())
        .with_phrase("ware", self.content.wares[needed].name.clone());
        Some(Prompt::Blocked(phrase, None))
    }

    fn describe_use(&self, kind: SpotKind) -> Phrase {
        match kind {
            SpotKind::Mouth(cave) => {
                Phrase::new("prompt.enter").with_phrase("cave", self.content.caves[cave].name())
            }
            SpotKind::Exit => Phrase::new("prompt.exit"),
            SpotKind::Stair => Phrase::new("prompt.stair"),
            SpotKind::Loot(_) | SpotKind::Find(..) => Phrase::new("prompt.loot"),
            SpotKind::Lore(_) => Phrase::new("prompt.lore"),
            SpotKind::Lever(_) => Phrase::new("prompt.lever"),
            SpotKind::Tube(_) => Phrase::new("prompt.tube"),
            SpotKind::Shop | SpotKind::Tank | SpotKind::Depot(_) => Phrase::new("prompt.shop"),
        }
    }

    /// A refusal in words.
    pub fn explain(&self, refusal: &Refusal) -> Phrase {
        match refusal {
            Refusal::Short(money) => {
                // The HUD hides cents, so a shortfall rounds up to the dollar that it would show.
                Phrase::new("refusal.short").with("money", *money + crate::units::Money(99))
            }
            Refusal::NeedsDraining { pool, percent } => Phrase::new("refusal.needs_draining")
                .with_phrase("pool", self.content.pools[*pool].name())
                .with("percent", percent),
            Refusal::NeedsWare(ware) => Phrase::new("refusal.needs_ware")
                .with_phrase("ware", self.content.wares[*ware].name.clone()),
            Refusal::ShortOfShards(shards) => {
                Phrase::new("refusal.short_of_shards").with("shards", shards)
            }
            Refusal::NoCharge => Phrase::new("refusal.no_charge"),
            Refusal::Broken(cause) => Phrase::new("refusal.broken").with("cause", cause),
            Refusal::TopLevel => Phrase::new("refusal.top_level"),
            Refusal::NotHere => Phrase::new("refusal.not_here"),
        }
    }

    /// The figures before and after buying levels of a ware, a line each.
    pub fn comparison(&self, ware: usize, count: u32) -> Vec<Phrase> {
        let level = self.stats.levels[ware];
        let before = self.stats.supposing(&self.content, ware, level);
        let after = self.stats.supposing(&self.content, ware, level + count);
        let line = |key: &str, before: String, after: String| {
            Phrase::new(key).with("before", before).with("after", after)
        };
        let water = |key: &str, before: Water, after: Water| {
            line(key, before.to_string(), after.to_string())
        };
        let whole = |key: &str, before: f32, after: f32| {
            line(key, format!("{before:.0}"), format!("{after:.0}"))
        };
        let flow = water("compare.flow", before.flow, after.flow);
        let load = water("compare.load", before.capacity, after.capacity);
        match self.content.wares[ware].kind {
            WareKind::Tool(_) => vec![flow, load],
            WareKind::Works(pool, Works::Pump) => vec![water(
                "compare.pump",
                before.pools[pool].pump_flow,
                after.pools[pool].pump_flow,
            )],
            WareKind::Works(_, works) => vec![Phrase::new(format!("compare.{}", works.id()))],
            WareKind::Upgrade(upgrade) => vec![match self.content.upgrades[upgrade].effect {
                Effect::Load => load,
                Effect::Scoop => flow,
                Effect::Speed => whole("compare.speed", before.speed * 100.0, after.speed * 100.0),
                Effect::Lantern => whole("compare.light", before.light_radius, after.light_radius),
                Effect::Pay => whole(
                    "compare.pay",
                    before.pay_percent as f32,
                    after.pay_percent as f32,
                ),
                Effect::Telephone => Phrase::new("compare.telephone"),
                Effect::Pumps => {
                    let total = |stats: &super::Stats| {
                        stats.pools.iter().map(|works| works.pump_flow).sum()
                    };
                    water("compare.pump", total(&before), total(&after))
                }
            }],
        }
    }
}
