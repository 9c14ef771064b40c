//! What the shop shows, and at what price.

use super::Stats;
use crate::content::{Content, UpgradeEffect, WareKind, Works};
use crate::event::Refusal;
use crate::units::Money;
use crate::water::Pools;

/// A ware as the shop shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Its index.
    pub ware: usize,
    /// The level owned.
    pub level: u32,
    /// How many levels the next sale adds.
    pub step: u32,
    /// The price of those, if it has any more.
    pub price: Option<Money>,
    /// Why they cannot be bought now.
    pub refusal: Option<Refusal>,
    /// How many levels the player's money would buy, in whole steps.
    pub affordable: u32,
    /// Whether something that the player owns has left it with no use.
    pub is_obsolete: bool,
}

/// The shop as it stands for the player. Each ware is known by its index in [`Content::wares`].
#[derive(Clone, Copy, Debug)]
pub struct Shop<'a> {
    pub(crate) content: &'a Content,
    pub(crate) stats: &'a Stats,
    pub(crate) money: Money,
    pub(crate) pools: Pools<'a>,
}

impl Shop<'_> {
    /// The wares on show: those of use at the pools that are being drained, and a glimpse of the next.
    pub fn listings(self) -> Vec<Listing> {
        let on_show = (0..self.content.wares.len()).filter(|&ware| self.is_on_show(ware));
        on_show.map(|ware| self.listing(ware)).collect()
    }

    /// One ware as the shop shows it.
    pub fn listing(self, ware: usize) -> Listing {
        let (entry, level) = (&self.content.wares[ware], self.stats.levels[ware]);
        let step = entry.step_from(level);
        let counts = std::iter::successors(Some(step), |it| Some(it + entry.step_from(level + it)));
        Listing {
            ware,
            level,
            step,
            price: self.price(ware, step),
            refusal: self.check_purchase(ware, step).err(),
            affordable: (counts.take_while(|&count| self.check_purchase(ware, count).is_ok()))
                .last()
                .unwrap_or(0),
            is_obsolete: self.is_obsolete(ware),
        }
    }

    /// What matters most: the best tool or the works of the pool in hand, and of those the dearest that
    /// can be afforded, or else the cheapest to save for.
    pub fn best_buy(self) -> Option<usize> {
        let rank = |it: &Listing| {
            let moves_water = match self.content.wares[it.ware].kind {
                WareKind::Tool(_) => !it.is_obsolete,
                WareKind::Works(pool, _) => pool == self.pools.current(),
                WareKind::Upgrade(_) => false,
            };
            let is_on_sale = matches!(it.refusal, None | Some(Refusal::Short(_)));
            let price = it.price.unwrap_or_default();
            let order = match it.refusal {
                None => (false, self.money - price),
                Some(_) => (true, price),
            };
            (!is_on_sale, !moves_water, it.is_obsolete, order)
        };
        let for_sale = self.listings().into_iter().filter(|it| it.price.is_some());
        for_sale.min_by_key(rank).map(|it| it.ware)
    }

    fn is_obsolete(self, ware: usize) -> bool {
        match self.content.wares[ware].kind {
            WareKind::Tool(tool) => {
                let later = &self.stats.levels[tool + 1..self.content.tools.len()];
                later.iter().any(|&level| level > 0)
            }
            WareKind::Upgrade(upgrade) => {
                self.content.upgrades[upgrade].effect == UpgradeEffect::Load
                    && self.stats.pools[self.pools.current()].pipeline
            }
            WareKind::Works(..) => false,
        }
    }

    fn is_on_show(self, ware: usize) -> bool {
        let entry = &self.content.wares[ware];
        let current = self.pools.current();
        let awaited = entry
            .after
            .as_ref()
            .and_then(|after| self.content.pool(&after.pool));
        let is_near =
            awaited.is_none_or(|pool| pool <= current || self.pools.drained_percent(pool) > 0);
        let is_of_use = match entry.kind {
            WareKind::Tool(tool) => tool >= self.content.tool_for(current),
            WareKind::Upgrade(_) => !entry.prices.is_empty(),
            WareKind::Works(pool, Works::Depot) => {
                self.stats.levels[ware] == 0 && pool <= current + 1
            }
            WareKind::Works(pool, _) => {
                !self.pools.is_dry(pool) && (pool == current || self.has_tool_for(pool))
            }
        };
        is_near && is_of_use
    }

    pub(crate) fn has_tool_for(self, pool: usize) -> bool {
        self.stats.has_tool_for(self.content, pool)
    }

    /// Whether the county hands a tool over for nothing, so that no spending can leave a player stuck.
    pub fn is_issued_free(self, ware: usize) -> bool {
        self.pools
            .first_wet()
            .is_some_and(|pool| self.content.tool_for(pool) == ware && !self.has_tool_for(pool))
    }

    /// The price of a ware's next levels, if it has that many.
    pub fn price(self, ware: usize, count: u32) -> Option<Money> {
        let level = self.stats.levels[ware] as usize;
        let prices = self.content.wares[ware]
            .prices
            .get(level..)?
            .get(..count as usize)?;
        Some(
            prices
                .iter()
                .skip(usize::from(self.is_issued_free(ware)))
                .copied()
                .sum(),
        )
    }

    /// The price of levels of a ware, or why they cannot be bought.
    pub(crate) fn check_purchase(self, ware: usize, count: u32) -> Result<Money, Refusal> {
        let entry = self
            .content
            .wares
            .get(ware)
            .filter(|_| count > 0)
            .ok_or(Refusal::NotHere)?;
        let price = self.price(ware, count).ok_or(Refusal::TopLevel)?;
        if let Some(after) = &entry.after
            && let Some(pool) = self.content.pool(&after.pool)
            && self.pools.drained_percent(pool) < after.percent
        {
            return Err(Refusal::NeedsDraining {
                pool,
                percent: after.percent,
            });
        }
        if let WareKind::Works(pool, works) = entry.kind
            && works != Works::Depot
            && !self.has_tool_for(pool)
        {
            return Err(Refusal::NeedsWare(self.content.tool_for(pool)));
        }
        if price > self.money {
            Err(Refusal::Short(price - self.money))
        } else {
            Ok(price)
        }
    }

    /// The first upgrade with an effect.
    pub(crate) fn upgrade_with(self, effect: UpgradeEffect) -> Option<usize> {
        let upgrade = self
            .content
            .upgrades
            .iter()
            .position(|it| it.effect == effect)?;
        Some(self.content.tools.len() + upgrade)
    }
}
