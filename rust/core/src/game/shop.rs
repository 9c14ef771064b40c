//! Buying wares, and being given them.

use super::{Event, Game, Refusal, Screen, Stats};
use crate::content::{Effect, Reward, WareKind, Works};
use crate::milestone::Milestone;
use crate::phrase::Phrase;
use crate::units::Money;

/// A ware as the shop shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Its index.
    pub ware: usize,
    /// The level owned.
    pub level: u32,
    /// The price of the next level, if it has one.
    pub price: Option<Money>,
    /// Why the next level cannot be bought now.
    pub refusal: Option<Refusal>,
    /// How many levels the player's money would buy.
    pub affordable: u32,
}

impl Game {
    /// The wares on show: those of use at the pools that are being drained, and a glimpse of the next.
    pub fn listings(&self) -> Vec<Listing> {
        let on_show = (0..self.content.wares.len()).filter(|&ware| self.is_on_show(ware));
        on_show.map(|ware| self.listing(ware)).collect()
    }

    /// One ware as the shop shows it.
    pub fn listing(&self, ware: usize) -> Listing {
        Listing {
            ware,
            level: self.stats.levels[ware],
            price: self.price(ware, 1),
            refusal: self.check_purchase(ware, 1).err(),
            affordable: (1..)
                .take_while(|&count| self.check_purchase(ware, count).is_ok())
                .count() as u32,
        }
    }

    /// The ware to point at when the shop opens: the goal's, or else one that can be afforded and is
    /// not a tool from before the one in hand.
    pub fn suggested_ware(&self) -> Option<usize> {
        let is_outclassed = |ware| ware < self.stats.tool;
        let listings = self.listings().into_iter().filter(|it| it.price.is_some());
        let wanted = self.goal().ware;
        let best = listings.min_by_key(|it| {
            (
                Some(it.ware) != wanted,
                is_outclassed(it.ware),
                it.affordable == 0,
            )
        });
        best.map(|listing| listing.ware)
    }

    fn is_on_show(&self, ware: usize) -> bool {
        let entry = &self.content.wares[ware];
        let current = self.current_pool();
        let awaited = entry
            .after
            .as_ref()
            .and_then(|after| self.content.pool(&after.pool));
        let is_near = awaited.is_none_or(|pool| pool <= current || self.drained_percent(pool) > 0);
        let is_of_use = match entry.kind {
            WareKind::Tool(tool) => tool >= self.content.tool_for(current),
            WareKind::Upgrade(_) => !entry.prices.is_empty(),
            WareKind::Works(pool, Works::Depot) => {
                self.stats.levels[ware] == 0 && pool <= current + 1
            }
            WareKind::Works(pool, _) => {
                !self.is_dry(pool) && (pool == current || self.has_tool_for(pool))
            }
        };
        is_near && is_of_use
    }

    pub(super) fn has_tool_for(&self, pool: usize) -> bool {
        self.stats.levels[self.content.tool_for(pool)..self.content.tools.len()]
            .iter()
            .any(|&level| level > 0)
    }

    /// Whether the county hands a tool over for nothing, so that no spending can leave a player stuck.
    pub fn is_issued_free(&self, ware: usize) -> bool {
        self.first_wet_pool()
            .is_some_and(|pool| self.content.tool_for(pool) == ware && !self.has_tool_for(pool))
    }

    /// The price of a ware's next levels, if it has that many.
    pub fn price(&self, ware: usize, count: u32) -> Option<Money> {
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

    fn check_purchase(&self, ware: usize, count: u32) -> Result<Money, Refusal> {
        let entry = self
            .content
            .wares
            .get(ware)
            .filter(|_| count > 0)
            .ok_or(Refusal::NotHere)?;
        let price = self.price(ware, count).ok_or(Refusal::TopLevel)?;
        if let Some(after) = &entry.after
            && let Some(pool) = self.content.pool(&after.pool)
            && self.drained_percent(pool) < after.percent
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
        if price > self.state.money {
            Err(Refusal::Short(price - self.state.money))
        } else {
            Ok(price)
        }
    }

    pub(super) fn require_shop(&self) -> Result<(), Refusal> {
        (self.state.screen == Some(Screen::Shop))
            .then_some(())
            .ok_or(Refusal::NotHere)
    }

    pub(super) fn buy(&mut self, ware: usize, count: u32) -> Result<(), Refusal> {
        self.require_shop()?;
        let price = self.check_purchase(ware, count)?;
        self.state.money -= price;
        self.raise(ware, count);
        self.state.purchases = self.state.purchases.saturating_add(1);
        self.events.push(Event::Bought(ware));
        if self.state.purchases == 1 {
            self.events.push(Event::Reached(Milestone::FirstPurchase));
        }
        Ok(())
    }

    pub(super) fn call_shop(&mut self) -> Result<(), Refusal> {
        if !self.stats.has_telephone {
            let telephone = self
                .content
                .upgrades
                .iter()
                .position(|upgrade| upgrade.effect == Effect::Telephone);
            return Err(telephone.map_or(Refusal::NotHere, |index| {
                Refusal::NeedsWare(self.content.tools.len() + index)
            }));
        }
        if self.state.screen.is_some() || self.area.is_some() {
            return Err(Refusal::NotHere);
        }
        self.show(Some(Screen::Shop));
        Ok(())
    }

    /// Adds levels to a ware. A new tool goes straight into the player's hands.
    pub(crate) fn raise(&mut self, ware: usize, count: u32) {
        let level = self.stats.levels[ware];
        self.state
            .levels
            .insert(self.content.wares[ware].id.clone(), level + count);
        self.refresh_stats();
        if level == 0 && ware < self.content.tools.len() && ware > self.stats.tool {
            self.take_up(ware);
        }
    }

    pub(super) fn refresh_stats(&mut self) {
        self.stats = Stats::new(&self.content, &self.state.levels, &self.state.tool);
    }

    /// Hands over a treasure whose name has this text key.
    pub(super) fn give(&mut self, key: String, reward: &Reward) {
        let gain = match reward {
            Reward::Dollars(money) => self.give_money(*money),
            Reward::ToolLevels(count) => self.give_levels(self.stats.tool, *count),
            Reward::Ware(id) | Reward::Ending(id) => {
                self.give_levels(self.content.ware(id).unwrap_or_default(), 1)
            }
        };
        self.events.push(Event::Found { key, gain });
    }

    fn give_money(&mut self, money: Money) -> Phrase {
        self.state.money += money;
        Phrase::new("gain.money").with("money", money)
    }

    /// A ware that is already at its top level is paid out at the price of that level.
    fn give_levels(&mut self, ware: usize, count: u32) -> Phrase {
        let entry = self.content.wares[ware].clone();
        match count.min(entry.top_level() - self.stats.levels[ware]) {
            0 => self.give_money(entry.prices.last().copied().unwrap_or_default()),
            count => {
                self.raise(ware, count);
                if entry.prices.is_empty() {
                    return entry.about;
                }
                Phrase::new("gain.level")
                    .with_phrase("ware", entry.name)
                    .with("level", self.stats.levels[ware])
            }
        }
    }
}
