//! A pool drains: what that pays, opens and uncovers, and the pumps and sluices that do it unattended.

use super::{Context, View};
use crate::content::level::SpotKind;
use crate::event::{Event, Milestone};
use crate::units::{Money, Water};
use crate::water::part_in_tick;

impl View<'_> {
    /// What the pumps and sluices with this flow earn each second.
    pub(crate) fn income(self, sluice_flow: Water) -> Money {
        let running = (0..self.content.pools.len()).filter(|&pool| !self.pools.is_dry(pool));
        let dollars = running.map(|pool| {
            let sluiced = if self.pools.first_wet() == Some(pool) {
                sluice_flow
            } else {
                Water::ZERO
            };
            (self.stats.pools[pool].pump_flow + sluiced).gallons()
                * self.content.pools[pool].pay.dollars()
        });
        Money::from_dollars(dollars.sum::<f64>() * f64::from(self.stats.pay_percent) / 100.0)
    }
}

impl Context<'_> {
    /// Takes up to `wanted` out of a pool and says how much there was.
    pub(super) fn drain(&mut self, pool: usize, wanted: Water) -> Water {
        let fall = self.pools.drain(pool, wanted);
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

    /// A tick of every pump, and of sluices with this flow, which work on the first wet pool.
    pub fn run_works(&mut self, sluice_flow: Water) {
        for pool in 0..self.content.pools.len() {
            let flow = self.account.stats.pools[pool].pump_flow;
            if flow > Water::ZERO && !self.pools.view().is_dry(pool) {
                self.drain_and_sell(pool, part_in_tick(flow, self.ticks));
            }
        }
        if sluice_flow > Water::ZERO
            && let Some(pool) = self.pools.view().first_wet()
        {
            self.drain_and_sell(pool, part_in_tick(sluice_flow, self.ticks));
        }
    }

    pub(super) fn pick_up_finds(&mut self) {
        for spot in &self.content.surface.layout.spots {
            if let SpotKind::Find(pool, find) = spot.kind
                && spot.is_in_reach(self.body.feet)
                && self.pools.view().is_uncovered(pool, find, spot.at)
            {
                let find = &self.content.pools[pool].finds[find];
                self.pools.state_mut(pool).finds.insert(find.id.clone());
                (self.account).give(format!("find.{}", find.id), &find.gives, self.events);
            }
        }
    }
}
