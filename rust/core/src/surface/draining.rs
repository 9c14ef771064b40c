//! A pool's water moves and falls: what that pays and opens.

use super::{Aim, Context, Funnel, View};
use crate::content::level::{ChannelKind, FINE};
use crate::content::{UpgradeEffect, Works};
use crate::event::{Event, Milestone, SurfaceEvent};
use crate::units::{TICKS_PER_SECOND, Water};
use crate::water::{Flow, Landing, move_parcels, part_in_tick};

/// Once this many thousandths of a pool have gone, the rest runs away by itself.
pub const GURGLE_THOUSANDTHS: u32 = 970;
const GURGLE_SECONDS: u64 = 4;
/// How near a float must be to where a cut or a pipe comes out, to catch from it.
pub const CATCH_REACH: i32 = 90;
/// A rush leaps into a float this often, while it falls at least this many pixels.
const CATCH_TICKS: u64 = 10;
const CATCH_HEAD: i32 = 3;

impl View<'_> {
    /// The share of a rush that a float catches.
    pub(super) fn catch_share(self) -> f64 {
        f64::from(self.handling().catch_share * self.stats.factor(UpgradeEffect::Catch)).min(1.0)
    }

    /// The float that stands in the way of a flow.
    pub fn catcher(self, pool: usize, flow: &Flow) -> Option<Funnel> {
        let outlet = flow.channel.ends[1 - flow.from];
        let has_burst = self.state.burst & flow.channel.opening != 0;
        if flow.channel.kind == ChannelKind::Lip || has_burst || flow.head() < CATCH_HEAD * FINE {
            return None;
        }
        let mut floats = self.placed(Works::Float);
        floats
            .find(|it| {
                (it.pool, it.pocket) == (pool, flow.target())
                    && (it.at.x - outlet.x).abs() <= CATCH_REACH
            })
            .map(|float| self.funnel_of(float))
    }
}

impl Context<'_> {
    /// Takes up to `wanted` out of a pocket of a pool and says how much there was.
    pub(super) fn draw(&mut self, (pool, pocket): (usize, usize), wanted: Water) -> Water {
        let taken = self.pools.state_mut(pool).pockets.take(pocket, wanted);
        self.follow_water(pool);
        taken
    }

    /// Drains a pool from wherever it stands highest, and is paid for it at once, as a sluice is.
    pub fn drain_and_sell(&mut self, pool: usize, wanted: Water) {
        let network = self.content.surface.basins[pool].network();
        let taken = self.pools.state_mut(pool).pockets.skim(network, wanted);
        self.follow_water(pool);
        self.account.pay_for(pool, taken);
    }

    pub(super) fn run_sluices(&mut self, flow: Water) {
        if let Some(pool) = self.pools.view().first_wet().filter(|_| flow > Water::ZERO) {
            self.drain_and_sell(pool, part_in_tick(flow, self.ticks));
        }
    }

    /// A tick of a pool's flows, parcels and whirlpools.
    pub(super) fn run_water(&mut self, pool: usize) {
        let (network, full) = (
            self.content.surface.basins[pool].network(),
            self.content.pools[pool].gallons,
        );
        let state = self.pools.state_mut(pool);
        let is_empty = state.pockets.total() == Water::ZERO;
        if state.parcels.is_empty()
            && state.whirlpools.is_empty()
            && (is_empty || state.drained == Water::ZERO)
        {
            return;
        }
        if state.pockets.run(network, state.open) {
            self.follow_water(pool);
            self.catch_rushes(pool);
        }
        self.fly_parcels(pool);
        self.run_whirlpools(pool);
        if self.pools.view().drained_thousandths(pool) >= GURGLE_THOUSANDTHS {
            let dregs = full.0 * u64::from(1000 - GURGLE_THOUSANDTHS) / 1000;
            let each_tick = dregs.div_ceil(GURGLE_SECONDS * u64::from(TICKS_PER_SECOND));
            self.drain_and_sell(pool, Water(each_tick.max(1)));
        }
    }

    fn catch_rushes(&mut self, pool: usize) {
        if !self.ticks.is_multiple_of(CATCH_TICKS) {
            return;
        }
        let view = self.view();
        let share = view.catch_share();
        let caught = view
            .pools
            .flows(pool)
            .filter_map(|flow| Some((flow, view.catcher(pool, &flow)?)));
        for (flow, funnel) in Vec::from_iter(caught) {
            let gallons = flow.amount.gallons() * CATCH_TICKS as f64 * share;
            let amount = self.draw((pool, flow.target()), Water::from_gallons(gallons));
            let outlet = flow.channel.ends[1 - flow.from];
            let from = outlet.offset(0, (flow.levels[1] / FINE - outlet.y).min(0));
            let leap = (amount > Water::ZERO).then(|| Aim::new(from, funnel.mouth).parcel(amount));
            self.pools.state_mut(pool).parcels.extend(leap);
        }
    }

    fn fly_parcels(&mut self, pool: usize) {
        if self.pools.view().state(pool).parcels.is_empty() {
            return;
        }
        let (mouths, surface) = (self.view().mouths(), &self.content.surface);
        let has_barge = self.view().barge().is_some();
        let (state, mut landed) = (self.pools.state_mut(pool), Vec::new());
        let water = (surface.basins[pool].network(), &mut state.pockets);
        move_parcels(
            &mut state.parcels,
            water,
            &surface.ground,
            &mouths,
            |parcel, landing| {
                landed.push((*parcel, landing));
            },
        );
        for (parcel, landing) in landed {
            let (at, amount) = (parcel.at(), parcel.amount());
            match landing {
                Landing::Caught(mouth) => {
                    let times = match has_barge && mouth == 0 {
                        true => self.content.tuning.handling.barge_pay,
                        false => 1.0,
                    };
                    let worth = Water((amount.0 as f64 * times) as u64);
                    let pay = self.account.pay_for(pool, worth);
                    self.events.push(Event::Sold { amount, pay });
                    self.tell(SurfaceEvent::Caught { at, amount, pay });
                }
                Landing::Joined if parcel.is_running() => {}
                Landing::Joined | Landing::Spilt => self.tell(SurfaceEvent::Missed { at, amount }),
            }
        }
        self.follow_water(pool);
    }

    fn run_whirlpools(&mut self, pool: usize) {
        let mut whirlpools = std::mem::take(&mut self.pools.state_mut(pool).whirlpools);
        whirlpools.retain_mut(|whirlpool| {
            let pocket = self.pools.view().network(pool).pocket_at(whirlpool.x);
            let taken = self.draw((pool, pocket), self.view().swallow(pool, *whirlpool));
            self.account.pay_for(pool, taken);
            whirlpool.ticks_left = whirlpool.ticks_left.saturating_sub(1);
            whirlpool.ticks_left > 0 && taken > Water::ZERO
        });
        self.pools.state_mut(pool).whirlpools = whirlpools;
    }

    /// All that follows from a change to a pool's pockets.
    pub(super) fn follow_water(&mut self, pool: usize) {
        let fall = self.pools.measure(pool);
        self.announce_finds(pool, &fall.bared);
        let (before, after) = (fall.thousandths.start, fall.thousandths.end);
        if after > before {
            self.events.push(Event::WaterLevelChanged(pool));
            if (before + 1..=after).contains(&GURGLE_THOUSANDTHS) {
                self.tell(SurfaceEvent::Gurgling(pool));
                self.thank_for_sparing(pool);
            }
            (before / 250 + 1..=after / 250)
                .for_each(|quarter| self.mark_quarter(pool, quarter * 25));
            (self.caves).follow_fall(pool, before / 10, self.pools.view(), self.events);
        }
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
}
