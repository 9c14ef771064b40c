//! What a pool offers, put in words and figures before the player chooses.

use super::{Hands, Vent, View};
use crate::content::level::{Bank, FindKind};
use crate::content::{Reward, Works};
use crate::geometry::Point;
use crate::phrase::Phrase;
use crate::units::Water;

/// How many rows before the pumps' limit it is announced.
const LIFT_WARNING: i32 = 8;

/// A few lines that hang under a place on the bed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sign {
    pub at: Point,
    /// What can be had now, and then what speaks against it.
    pub lines: Vec<Phrase>,
    /// How near it is to being too late, from 0 to 1.
    pub strain: Option<f32>,
    /// The plug that the wreck at this place is chained to.
    pub plug: Option<Point>,
}

impl Sign {
    fn new(at: Point, lines: impl IntoIterator<Item = Phrase>) -> Self {
        Self {
            at,
            lines: Vec::from_iter(lines),
            strain: None,
            plug: None,
        }
    }
}

impl View<'_> {
    /// The signs of the pool that the player is at, the weightiest first.
    pub fn signs(self) -> Vec<Sign> {
        let pool = self.nearest_pool();
        if !self.has_player() || self.pools.is_dry(pool) || !self.can_work(pool) {
            return Vec::new();
        }
        // A choice that can wait is put when the player stops bailing.
        let is_thinking = self.stroke.has_rested();
        let banks = (self.content.surface.layout.banks.iter())
            .filter(|it| self.pools.nearest(it.foot.x) == pool)
            .filter_map(|it| self.bank_sign(it))
            .filter(|it| it.strain.is_some() || is_thinking);
        let plugs = (0..self.content.surface.finds[pool].len())
            .filter(|_| is_thinking && !matches!(self.hands(), Hands::Holding(_)))
            .filter_map(|it| self.plug_sign(pool, it));
        let nearest_vent =
            (self.free_vents(pool)).min_by_key(|it| (it.at.x - self.body.feet.x).abs());
        let pumping = (nearest_vent.map(|it| self.gas_sign(pool, it)))
            .or_else(|| self.ledge_sign(pool))
            .or_else(|| self.lift_sign(pool));
        let mut signs = Vec::from_iter(plugs.chain(pumping).chain(banks));
        signs.sort_by_key(|it| it.lines.len() < 2);
        signs
    }

    fn bank_sign(self, bank: &Bank) -> Option<Sign> {
        if !self.is_ripe(bank) {
            return None;
        }
        let now = Phrase::new(match self.has_catcher(bank) {
            true => "sign.cut.caught",
            false => "sign.cut",
        });
        let otherwise = match self.reward_for_sparing(bank) {
            Some(ware) => Some(
                Phrase::new("sign.spare")
                    .with_phrase("gift", self.content.wares[ware].about.clone()),
            ),
            None if self.is_groaning(bank) => Some(Phrase::new("sign.groaning")),
            None => bank.is_rotten.then(|| Phrase::new("sign.rotten")),
        };
        let lines = [now.with("gallons", self.catch_at(bank))].into_iter();
        Some(Sign {
            strain: self.strain(bank),
            ..Sign::new(bank.foot, lines.chain(otherwise))
        })
    }

    fn plug_sign(self, pool: usize, plug: usize) -> Option<Sign> {
        let it = &self.content.surface.finds[pool][plug];
        if it.kind != FindKind::Plug || !self.can_take(pool, plug) {
            return None;
        }
        let mut lines = vec![Phrase::new("sign.plug").with("gallons", self.gulp(pool, plug))];
        if let Some(wreck) = self.wreck_at_stake(pool, plug) {
            let worth = match &self.content.pools[pool].finds[wreck].gives {
                Reward::Dollars(money) => {
                    Phrase::new("sign.wreck.money").with("money", self.salvage_pay(*money))
                }
                Reward::ToolLevels(_) => Phrase::new("sign.wreck.tool"),
                Reward::Ware(_) | Reward::Ending(_) => Phrase::new("sign.wreck.ware"),
            };
            let advice = match self.can_take(pool, wreck) {
                true => "sign.wreck.in_reach",
                false => "sign.wreck.too_deep",
            };
            lines.extend([worth, Phrase::new(advice)]);
            return Some(Sign {
                plug: Some(it.at),
                ..Sign::new(self.content.surface.finds[pool][wreck].at, lines)
            });
        }
        Some(Sign::new(it.at, lines))
    }

    fn gas_sign(self, pool: usize, vent: Vent) -> Sign {
        let flow = self.stats.pump_flow(self.content, pool).gallons() * self.handling().gas_flow;
        let lines = [
            Phrase::new("sign.gas").with("gallons", self.blast(pool, vent)),
            Phrase::new("sign.gas.pump").with("gallons", Water::from_gallons(flow.round())),
        ];
        Sign::new(vent.at, lines)
    }

    fn lift_sign(self, pool: usize) -> Option<Sign> {
        let (line, deepest) = (
            self.lift_line(pool)?,
            self.content.surface.basins[pool].deepest(),
        );
        let is_near = (0..=LIFT_WARNING).contains(&(line - self.pools.top_at(deepest.x)));
        (is_near && self.placed(Works::Pump).any(|it| it.pool == pool))
            .then(|| Sign::new(deepest, ["sign.lift", "sign.lift.remedy"].map(Phrase::new)))
    }

    fn ledge_sign(self, pool: usize) -> Option<Sign> {
        let (ledge, spilt) = self.spilling_ledge(pool)?;
        let floor = self.pools.network(pool).pockets()[ledge].deepest();
        let lines = [
            Phrase::new("sign.ledge").with("gallons", spilt),
            Phrase::new("sign.ledge.remedy"),
        ];
        Some(Sign::new(floor, lines))
    }
}
