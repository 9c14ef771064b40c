//! The pumps: each draws from the pocket under it, and lifts that water only so high.

use super::{Context, Placed, View};
use crate::content::level::{FINE, PUMP_ROOM};
use crate::content::{UpgradeEffect, Works};
use crate::event::SurfaceEvent;
use crate::units::{Money, Water, ticks};
use crate::water::part_in_tick;

/// How near a bed of weed fouls a pump.
pub const WEED_REACH: i32 = 36;
/// How far across a pump can spout to a higher pocket.
const SPOUT_REACH: i32 = 340;
/// How often the crew looks for a dry pump, and how far apart it stands them.
const CREW_TICKS: u64 = 180;
/// What a pocket is fed reaches at once only an intake this near its floor.
const SUMP_ROWS: i32 = 2;
/// A pocket with less than this many seconds of a pump's flow has only what it is fed.
const STOCK_SECONDS: u64 = 3;

/// What a pump does where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Duty {
    /// It lifts its water out of the pool, which sells it.
    Selling,
    /// It cannot lift that high, and spouts into this higher pocket.
    Spouting(usize),
    /// There is no water under it.
    Dry,
    /// Neither the outfall nor another pocket is within its lift.
    TooDeep,
    /// The player has no tool for this pool yet.
    Unlicensed,
}

impl Duty {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Selling | Self::Spouting(_))
    }
}

impl View<'_> {
    /// How many pixels a pump lifts in a pool.
    pub fn lift(self, pool: usize) -> i32 {
        (self.content.pools[pool].pump.lift * self.stats.factor(UpgradeEffect::Lift)) as i32
    }

    /// The row to which a pump must lift a pool's water to sell it.
    pub fn outfall(self, pool: usize) -> i32 {
        self.content.surface.basins[pool].brim() - self.content.pools[pool].pump.outfall as i32
    }

    /// The lowest row from which one pump can do that, if the pool goes deeper.
    pub fn lift_line(self, pool: usize) -> Option<i32> {
        Some(self.outfall(pool) + self.lift(pool))
            .filter(|&line| line < self.content.surface.basins[pool].deepest().y)
    }

    /// What a pump does, or would do, in a place.
    pub fn duty(self, pump: Placed) -> Duty {
        let Placed { pool, pocket, .. } = pump;
        let is_fed = || {
            let feeds = |it: Placed| {
                it.pool == pool
                    && self.outlet(it) == Duty::Spouting(pocket)
                    && self.duty(it).is_running()
            };
            self.placed(Works::Pump).any(feeds)
                || self.pools.flows(pool).any(|it| it.target() == pocket)
        };
        let is_dry = self.water_over(pump) == Water::ZERO;
        let floor = self.pools.network(pool).pockets()[pocket].deepest().y;
        let is_in_sump = floor - self.content.surface.ground.y(pump.at.x) <= SUMP_ROWS;
        match self.outlet(pump) {
            Duty::Unlicensed => Duty::Unlicensed,
            _ if is_dry && !(is_in_sump && is_fed()) => Duty::Dry,
            duty => duty,
        }
    }

    /// The water of its pocket that stands above its intake.
    fn water_over(self, pump: Placed) -> Water {
        let intake = self.content.surface.ground.y(pump.at.x) * FINE;
        let out_of_reach = self.pools.network(pump.pool).pockets()[pump.pocket].holds(intake);
        self.pools.state(pump.pool).pockets.amounts()[pump.pocket] - out_of_reach
    }

    /// Where its water would go. A spout always goes to a pocket whose floor is higher than its own.
    fn outlet(self, pump: Placed) -> Duty {
        if !self.stats.has_tool_for(self.content, pump.pool) {
            return Duty::Unlicensed;
        }
        let (level, lift) = (
            self.pools.areas(pump.pool)[pump.pocket].top,
            self.lift(pump.pool),
        );
        if level - self.outfall(pump.pool) <= lift || self.is_on_gas(pump) {
            return Duty::Selling;
        }
        let floors = self
            .pools
            .network(pump.pool)
            .pockets()
            .iter()
            .map(|it| it.deepest());
        (floors.enumerate())
            .filter(|(_, floor)| (level - lift..level).contains(&floor.y))
            .filter(|(_, floor)| (floor.x - pump.at.x).abs() <= SPOUT_REACH)
            .min_by_key(|(_, floor)| floor.y)
            .map_or(Duty::TooDeep, |(pocket, _)| Duty::Spouting(pocket))
    }

    /// Whether the bed of weed that was planted in a column still grows.
    pub fn has_weed(self, bed: i32) -> bool {
        !self.state.uprooted.contains(&bed)
    }

    fn weeds_over(self, x: i32) -> impl Iterator<Item = i32> {
        (self.content.surface.weeds.iter().copied())
            .filter(move |&bed| (bed - x).abs() <= WEED_REACH && self.has_weed(bed))
    }

    /// Whether a pump in a column would be fouled.
    pub fn is_weedy(self, x: i32) -> bool {
        self.weeds_over(x).next().is_some()
    }

    /// What a pool's pumps sell each second, with one more if it is given.
    pub(super) fn pumped(self, pool: usize, extra: Option<Placed>) -> Water {
        let mut pumps =
            Vec::from_iter((self.placed(Works::Pump).chain(extra)).filter(|it| it.pool == pool));
        let pockets = self.pools.network(pool).pockets();
        // A spout always goes up, so from the bottom each pump is reckoned after those that feed it.
        pumps.sort_by_key(|it| -pockets[it.pocket].deepest().y);
        let (mut fed, mut sold) = (vec![Water::ZERO; pockets.len()], Water::ZERO);
        for pump in pumps {
            let mut flow = self.pump_flow(pump);
            if self.water_over(pump).0 < flow.0.saturating_mul(STOCK_SECONDS) {
                flow = flow.min(fed[pump.pocket]);
                fed[pump.pocket] -= flow;
            }
            match self.outlet(pump) {
                Duty::Selling => sold += flow,
                Duty::Spouting(ledge) => fed[ledge] += flow,
                _ => {}
            }
        }
        sold
    }

    /// A ledge that wants a pump, and how much more is spouted on to it each second than is lifted on.
    pub(crate) fn spilling_ledge(self, pool: usize) -> Option<(usize, Water)> {
        let pumps = Vec::from_iter(self.placed(Works::Pump).filter(|it| it.pool == pool));
        (0..self.pools.network(pool).pockets().len()).find_map(|ledge| {
            let feeds = |it: &&Placed| self.duty(**it) == Duty::Spouting(ledge);
            let standing = pumps.iter().filter(|it| it.pocket == ledge).count();
            let spare = Vec::from_iter(pumps.iter().filter(feeds).skip(standing));
            // With only one to spare, moving it would just shift the shortage.
            (spare.len() > usize::from(standing > 0))
                .then(|| (ledge, spare.iter().map(|it| self.pump_flow(**it)).sum()))
        })
    }

    /// How much weed is on a pump. At 1 it is clogged.
    pub fn fouling(self, portable: usize) -> f32 {
        let seconds = self.handling().clog_seconds * self.stats.factor(UpgradeEffect::Weeding);
        let weed = self
            .state
            .weed
            .get(&self.content.surface.portables[portable].id);
        weed.map_or(0.0, |&it| {
            (it as f32 / ticks(seconds).max(1) as f32).min(1.0)
        })
    }

    /// What a pump moves each second while it runs.
    pub fn pump_flow(self, pump: Placed) -> Water {
        let (handling, mut gallons) = (
            self.handling(),
            self.stats.pump_flow(self.content, pump.pool).gallons(),
        );
        if self.is_on_gas(pump) {
            gallons *= handling.gas_flow;
        }
        if self.fouling(pump.portable) >= 1.0 {
            gallons *= f64::from(handling.clogged_share);
        }
        // Or a trip underground would finish the pool, and leave nothing of it to play.
        if !self.has_player() {
            let share = handling.unattended_share * self.stats.factor(UpgradeEffect::Crew);
            gallons *= f64::from(share.min(1.0));
        }
        Water::from_gallons(gallons)
    }

    /// What the pumps, and sluices with this flow, earn each second.
    pub(crate) fn income(self, sluice_flow: Water) -> Money {
        let selling = self
            .placed(Works::Pump)
            .filter(|&it| self.duty(it) == Duty::Selling);
        let flows = (selling.map(|pump| (pump.pool, self.pump_flow(pump))))
            .chain(self.pools.first_wet().map(|pool| (pool, sluice_flow)));
        let dollars =
            flows.map(|(pool, flow)| flow.gallons() * self.content.pools[pool].pay.dollars());
        Money::from_dollars(dollars.sum::<f64>() * f64::from(self.stats.pay_percent) / 100.0)
    }
}

impl Context<'_> {
    pub(super) fn run_pumps(&mut self) {
        for pump in Vec::from_iter(self.view().placed(Works::Pump)) {
            let view = self.view();
            let (outlet, wanted) = (
                view.outlet(pump),
                part_in_tick(view.pump_flow(pump), self.ticks),
            );
            let wanted = wanted.min(view.water_over(pump));
            let pockets = &mut self.pools.state_mut(pump.pool).pockets;
            let taken = pockets.take(
                pump.pocket,
                if outlet.is_running() {
                    wanted
                } else {
                    Water::ZERO
                },
            );
            match outlet {
                _ if taken == Water::ZERO => {
                    self.send_crew(pump);
                    continue;
                }
                Duty::Spouting(pocket) => pockets.add(pocket, taken),
                _ => _ = self.account.pay_for(pump.pool, taken),
            }
            self.follow_water(pump.pool);
            self.foul(pump);
        }
    }

    fn foul(&mut self, pump: Placed) {
        let view = self.view();
        if view.is_weedy(pump.at.x) && !view.is_on_gas(pump) && view.fouling(pump.portable) < 1.0 {
            let id = &self.content.surface.portables[pump.portable].id;
            *self.state.weed.entry(id.clone()).or_default() += 1;
            if self.view().fouling(pump.portable) >= 1.0 {
                self.tell(SurfaceEvent::Clogged(pump.at));
            }
        }
    }

    /// The weed comes up by the roots, off every pump that stands in it, so it is a job done once.
    pub(super) fn uproot(&mut self, portable: usize, x: i32) {
        let (view, all) = (self.view(), &self.content.surface.portables);
        let beds = Vec::from_iter(view.weeds_over(x));
        let is_in = |it: &Placed| view.weeds_over(it.at.x).any(|bed| beds.contains(&bed));
        let freed = view.placed(Works::Pump).filter(is_in).map(|it| it.portable);
        for pump in Vec::from_iter(freed.chain([portable])) {
            self.state.weed.remove(&all[pump].id);
        }
        self.state.uprooted.extend(beds);
    }

    /// Moves an idle pump to the fullest pocket in which it would sell.
    fn send_crew(&mut self, pump: Placed) {
        let view = self.view();
        let is_due = self.ticks.is_multiple_of(CREW_TICKS) && view.stats.has(UpgradeEffect::Crew);
        if !is_due || view.duty(pump).is_running() {
            return;
        }
        let aside = (pump.portable as i32 % 3 - 1) * PUMP_ROOM;
        let berths = view
            .pools
            .network(pump.pool)
            .pockets()
            .iter()
            .filter_map(|pocket| {
                let columns = pocket.columns();
                view.place_at(
                    pump.portable,
                    (pocket.deepest().x + aside)
                        .min(columns.end - 1)
                        .max(columns.start),
                )
            });
        let best = (berths.filter(|&it| view.duty(it) == Duty::Selling))
            .max_by_key(|it| view.pools.state(it.pool).pockets.amounts()[it.pocket]);
        if let Some(berth) = best {
            self.place(berth);
        }
    }
}
