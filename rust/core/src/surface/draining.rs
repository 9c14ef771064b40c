//! A pool drains: what that pays and opens.

use super::Context;
use crate::event::{Event, Milestone};
use crate::units::Water;

impl Context<'_> {
    /// Takes up to `wanted` out of a pool and says how much there was.
    pub(super) fn drain(&mut self, pool: usize, wanted: Water) -> Water {
        let fall = self.pools.take_water(pool, wanted);
        let (before, after) = (fall.thousandths.start, fall.thousandths.end);
        if after > before {
            self.events.push(Event::WaterLevelChanged(pool));
            (before / 250 + 1..=after / 250)
                .for_each(|quarter| self.mark_quarter(pool, quarter * 25));
            (self.caves).follow_fall(pool, before / 10, self.pools.view(), self.events);
        }
        fall.taken
    }

    fn mark_quarter(&mut self, pool: usize, percent: u32) {
        let bonus = self.content.pools[pool].quarter_bonus;
        *self.account.money += bonus;
        self.events.push(Event::QuarterDrained {
            pool,
            percent,
            bonus,
        });
        if percent == 100 {
            self.events
                .push(Event::Reached(Milestone::PoolDrained(pool + 1)));
        }
    }

    /// Drains a pool and is paid for it at once, as a pump does.
    pub fn drain_and_sell(&mut self, pool: usize, wanted: Water) {
        let taken = self.drain(pool, wanted);
        self.account.pay_for(pool, taken);
    }
}
