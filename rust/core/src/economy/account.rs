//! Earning, buying and being given things.

use std::collections::BTreeMap;

use super::Stats;
use crate::content::{Content, Reward};
use crate::event::{Event, Milestone};
use crate::phrase::Phrase;
use crate::units::{Money, Water};

/// Thousandths of a gallon, times cents, times percent, make a cent at this many.
pub(crate) const CHANGE_PER_CENT: u32 = 100_000;

/// The player's money and wares, lent out to be changed. The fields are those of the saved state.
pub(crate) struct Account<'a> {
    pub content: &'a Content,
    pub money: &'a mut Money,
    pub change: &'a mut u32,
    pub purchases: &'a mut u32,
    pub levels: &'a mut BTreeMap<String, u32>,
    pub tool: &'a mut String,
    /// Follows from `levels` and `tool`.
    pub stats: &'a mut Stats,
}

impl Account<'_> {
    /// Pays the player for water from a pool, and says how much.
    pub fn pay_for(&mut self, pool: usize, water: Water) -> Money {
        let worth = u128::from(water.0)
            * u128::from(self.content.pools[pool].pay.0)
            * u128::from(self.stats.pay_percent);
        let owed = worth + u128::from(*self.change);
        let pay = Money(u64::try_from(owed / u128::from(CHANGE_PER_CENT)).unwrap_or(u64::MAX));
        *self.change = (owed % u128::from(CHANGE_PER_CENT)) as u32;
        *self.money += pay;
        pay
    }

    /// Buys levels of a ware at the price that the shop has agreed to.
    pub fn buy(&mut self, ware: usize, count: u32, price: Money, events: &mut Vec<Event>) {
        *self.money -= price;
        self.raise(ware, count, events);
        *self.purchases = self.purchases.saturating_add(1);
        events.push(Event::Bought(ware));
        if *self.purchases == 1 {
            events.push(Event::Reached(Milestone::FirstPurchase));
        }
    }

    /// Adds levels to a ware. A new tool goes straight into the player's hands.
    pub fn raise(&mut self, ware: usize, count: u32, events: &mut Vec<Event>) {
        let level = self.stats.levels[ware];
        (self.levels).insert(self.content.wares[ware].id.clone(), level + count);
        self.refresh_stats();
        if level == 0 && ware < self.content.tools.len() && ware > self.stats.tool {
            self.take_up(ware, events);
        }
    }

    pub fn take_up(&mut self, tool: usize, events: &mut Vec<Event>) {
        self.tool.clone_from(&self.content.tools[tool].id);
        self.refresh_stats();
        events.push(Event::ToolChanged(tool));
    }

    fn refresh_stats(&mut self) {
        *self.stats = Stats::new(self.content, self.levels, self.tool);
    }

    /// Hands over a treasure whose name has this text key.
    pub fn give(&mut self, key: String, reward: &Reward, events: &mut Vec<Event>) {
        let gain = match reward {
            Reward::Dollars(money) => self.give_money(*money),
            Reward::ToolLevels(count) => self.give_levels(self.stats.tool, *count, events),
            Reward::Ware(id) | Reward::Ending(id) => {
                self.give_levels(self.content.ware(id).unwrap_or_default(), 1, events)
            }
        };
        events.push(Event::Found { key, gain });
    }

    fn give_money(&mut self, money: Money) -> Phrase {
        *self.money += money;
        Phrase::new("gain.money").with("money", money)
    }

    /// A ware that is already at its top level is paid out at the price of that level.
    fn give_levels(&mut self, ware: usize, count: u32, events: &mut Vec<Event>) -> Phrase {
        let entry = &self.content.wares[ware];
        match count.min(entry.top_level() - self.stats.levels[ware]) {
            0 => self.give_money(entry.prices.last().copied().unwrap_or_default()),
            count => {
                self.raise(ware, count, events);
                if entry.prices.is_empty() {
                    return entry.about.clone();
                }
                // The shop counts such a ware in steps, so its level would only confuse.
                Phrase::new(if entry.step > 1 {
                    "gain.improved"
                } else {
                    "gain.level"
                })
                .with_phrase("ware", entry.name.clone())
                .with("level", self.stats.levels[ware])
            }
        }
    }
}
