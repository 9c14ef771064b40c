//! What a purchase would change, in words.

use super::{Shop, Stats};
use crate::content::{UpgradeEffect, WareKind, Works};
use crate::phrase::Phrase;
use crate::units::Water;

impl Shop<'_> {
    /// The figures before and after buying levels of a ware, a line each.
    pub fn comparison(self, ware: usize, count: u32) -> Vec<Phrase> {
        let level = self.stats.levels[ware];
        let before = self.stats.supposing(self.content, ware, level);
        let after = self.stats.supposing(self.content, ware, level + count);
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
            WareKind::Works(pool, Works::Pump) => {
                let flow = |stats: &Stats| stats.pump_flow(self.content, pool);
                let count = |stats: &Stats| stats.pump_count_at(self.content, pool) as f32;
                let faster = water("compare.pump", flow(&before), flow(&after));
                let more = whole("compare.more_pumps", count(&before), count(&after));
                let lines = [
                    (faster, flow(&after) > flow(&before)),
                    (more, count(&after) > count(&before)),
                ];
                Vec::from_iter(
                    lines
                        .into_iter()
                        .filter_map(|(line, differs)| differs.then_some(line)),
                )
            }
            WareKind::Works(_, works) => vec![Phrase::new(format!("compare.{}", works.id()))],
            WareKind::Upgrade(upgrade) => vec![match self.content.upgrades[upgrade].effect {
                UpgradeEffect::Load => load,
                UpgradeEffect::Scoop => flow,
                UpgradeEffect::Speed => {
                    whole("compare.speed", before.speed * 100.0, after.speed * 100.0)
                }
                UpgradeEffect::Lantern => {
                    whole("compare.light", before.light_radius, after.light_radius)
                }
                UpgradeEffect::Pay => whole(
                    "compare.pay",
                    before.pay_percent as f32,
                    after.pay_percent as f32,
                ),
                UpgradeEffect::Telephone => Phrase::new("compare.telephone"),
                UpgradeEffect::Pumps => {
                    let total =
                        |stats: &Stats| stats.pools.iter().map(|works| works.pump_flow).sum();
                    water("compare.pump", total(&before), total(&after))
                }
                effect => whole(
                    "compare.effect",
                    before.factor(effect) * 100.0,
                    after.factor(effect) * 100.0,
                ),
            }],
        }
    }
}
