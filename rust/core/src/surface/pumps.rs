//! The pumps and sluices, which drain the pools unattended.

use super::{Context, View};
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
}
