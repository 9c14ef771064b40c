//! Water leaving the pools, and what it pays and uncovers.

use super::{Event, Game, PoolState};
use crate::layout::{Point, Rect, SpotKind};
use crate::milestone::Milestone;
use crate::random::Stream;
use crate::units::{Money, TICKS_PER_SECOND, Water, ticks};

/// Thousandths of a gallon, times cents, times percent, make a cent at this many.
pub(super) const CHANGE_PER_CENT: u32 = 100_000;
const FLOAT_REACH: (i32, i32) = (20, 30);
/// How long the bubbles take to drift to and fro, and how far they go.
const BUBBLE_SWAY: (u64, f32) = (420, 14.0);

impl Game {
    /// What has happened to a pool.
    pub fn pool(&self, pool: usize) -> &PoolState {
        &self.state.pools[&self.content.pools[pool].id]
    }

    fn pool_mut(&mut self, pool: usize) -> &mut PoolState {
        let id = &self.content.pools[pool].id;
        self.state
            .pools
            .get_mut(id)
            .expect("every pool is given a state when the game is made")
    }

    /// The water left in a pool.
    pub fn remaining(&self, pool: usize) -> Water {
        self.content.pools[pool].gallons - self.pool(pool).drained
    }

    /// Whether a pool has no water left.
    pub fn is_dry(&self, pool: usize) -> bool {
        self.remaining(pool) == Water::ZERO
    }

    /// The leftmost pool that still holds water.
    pub fn first_wet_pool(&self) -> Option<usize> {
        (0..self.content.pools.len()).find(|&pool| !self.is_dry(pool))
    }

    /// The pool that the player has got to: the first with water, or else the last.
    pub fn current_pool(&self) -> usize {
        (self.first_wet_pool()).unwrap_or(self.content.pools.len() - 1)
    }

    /// The share of a pool that has gone, from 0 to 1.
    pub fn drained_share(&self, pool: usize) -> f64 {
        self.pool(pool).drained.0 as f64 / self.content.pools[pool].gallons.0 as f64
    }

    /// The whole percent of a pool that has gone, rounded down.
    pub fn drained_percent(&self, pool: usize) -> u32 {
        self.drained_thousandths(pool) / 10
    }

    fn drained_thousandths(&self, pool: usize) -> u32 {
        (u128::from(self.pool(pool).drained.0) * 1000
            / u128::from(self.content.pools[pool].gallons.0)) as u32
    }

    /// The y of a pool's waterline.
    pub fn water_level(&self, pool: usize) -> f32 {
        self.content.surface.basins[pool].level(self.drained_share(pool))
    }

    pub(super) fn water_area(&self, pool: usize) -> Rect {
        let basin = &self.content.surface.basins[pool];
        let columns = basin.columns();
        Rect {
            left: columns.start,
            right: columns.end,
            top: self.water_level(pool) as i32,
            bottom: basin.deepest().y,
        }
    }

    /// The pool that lies nearest to the player, or to where they went underground.
    pub fn nearest_pool(&self) -> usize {
        let x = self.surface_position().x;
        let distance =
            |pool: &usize| (self.waters[*pool].left - x).max(x - self.waters[*pool].right);
        (0..self.waters.len())
            .min_by_key(distance)
            .unwrap_or_default()
    }

    /// The middle of a pool's open water, where its float is moored.
    pub fn mooring(&self, pool: usize) -> Point {
        let top = self.waters[pool].top;
        let water = self.content.surface.basins[pool].open_water(top as f32);
        Point::new(water.start.midpoint(water.end), top)
    }

    /// Where a pool's bubbles break the surface. Working there fills a tool faster.
    pub fn bubbles(&self, pool: usize) -> Point {
        let tuning = &self.content.tuning;
        let mooring = self.mooring(pool);
        let water = self.content.surface.basins[pool].open_water(mooring.y as f32);
        let range = tuning.bubble_range.min(water.len() as f32 * 0.35);
        let spell = self.state.ticks / u64::from(ticks(tuning.bubble_seconds));
        let place = Stream::new(self.state.seed, spell, "bubbles").below(201) as f32 / 100.0 - 1.0;
        let phase = (self.state.ticks % BUBBLE_SWAY.0) as f32 / BUBBLE_SWAY.0 as f32;
        let sway = ((phase - 0.5).abs() * 4.0 - 1.0) * BUBBLE_SWAY.1.min(range / 3.0);
        mooring.offset((place * range + sway) as i32, 0)
    }

    /// The water that the player is carrying.
    pub fn load(&self) -> Water {
        self.state.pools.values().map(|pool| pool.carried).sum()
    }

    /// What the pumps and sluices earn each second.
    pub fn pump_income(&self) -> Money {
        let running = (0..self.content.pools.len()).filter(|&pool| !self.is_dry(pool));
        let dollars = running.map(|pool| {
            let sluiced = if self.first_wet_pool() == Some(pool) {
                self.sluice_flow()
            } else {
                Water::ZERO
            };
            (self.stats.pools[pool].pump_flow + sluiced).gallons()
                * self.content.pools[pool].pay.dollars()
        });
        Money::from_dollars(dollars.sum::<f64>() * f64::from(self.stats.pay_percent) / 100.0)
    }

    /// Takes up to `wanted` out of a pool and says how much there was.
    fn drain(&mut self, pool: usize, wanted: Water) -> Water {
        let taken = wanted.min(self.remaining(pool));
        let before = self.drained_thousandths(pool);
        self.pool_mut(pool).drained += taken;
        self.waters[pool] = self.water_area(pool);
        let after = self.drained_thousandths(pool);
        if after > before {
            self.events.push(Event::WaterLevelChanged(pool));
            (before / 250 + 1..=after / 250)
                .for_each(|quarter| self.mark_quarter(pool, quarter * 25));
            self.announce_cracking(pool, before / 10);
            self.check_cave_unlocks();
        }
        taken
    }

    fn mark_quarter(&mut self, pool: usize, percent: u32) {
        let bonus = self.content.pools[pool].quarter_bonus;
        self.state.money += bonus;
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
        self.pay_for(pool, taken);
    }

    /// Drains a pool into the player's load, and says how much there was.
    pub(super) fn drain_into_load(&mut self, pool: usize, wanted: Water) -> Water {
        let taken = self.drain(pool, wanted);
        self.pool_mut(pool).carried += taken;
        taken
    }

    fn pay_for(&mut self, pool: usize, water: Water) -> Money {
        let worth = u128::from(water.0)
            * u128::from(self.content.pools[pool].pay.0)
            * u128::from(self.stats.pay_percent);
        let owed = worth + u128::from(self.state.change);
        let pay = Money(u64::try_from(owed / u128::from(CHANGE_PER_CENT)).unwrap_or(u64::MAX));
        self.state.change = (owed % u128::from(CHANGE_PER_CENT)) as u32;
        self.state.money += pay;
        pay
    }

    pub(super) fn run_pumps(&mut self) {
        for pool in 0..self.content.pools.len() {
            let flow = self.stats.pools[pool].pump_flow;
            if flow > Water::ZERO && !self.is_dry(pool) {
                self.drain_and_sell(pool, self.this_ticks_part(flow));
            }
        }
    }

    /// This tick's part of a flow. The parts of any one second add up to the flow exactly.
    pub(crate) fn this_ticks_part(&self, flow: Water) -> Water {
        let second = u64::from(TICKS_PER_SECOND);
        Water(flow.0 / second + u64::from(self.state.ticks % second < flow.0 % second))
    }

    /// Every place that takes water now.
    pub fn sell_points(&self) -> impl Iterator<Item = Point> {
        let banks = self
            .content
            .surface
            .layout
            .spots
            .iter()
            .filter(|spot| self.takes_water(spot.kind));
        banks.map(|spot| spot.at).chain(self.floats())
    }

    fn takes_water(&self, kind: SpotKind) -> bool {
        match kind {
            SpotKind::Tank => true,
            SpotKind::Depot(pool) => self.stats.pools[pool].depot,
            _ => false,
        }
    }

    fn floats(&self) -> impl Iterator<Item = Point> {
        (0..self.content.pools.len())
            .filter(|&pool| self.stats.pools[pool].float)
            .map(|pool| self.mooring(pool))
    }

    /// Whether water carried to a point would be sold there.
    pub fn sells_at(&self, feet: Point) -> bool {
        let piped = |(works, water): (&super::stats::PoolWorks, &Rect)| {
            works.pipeline && (water.left..water.right).contains(&feet.x)
        };
        self.content
            .surface
            .layout
            .spots
            .iter()
            .any(|spot| self.takes_water(spot.kind) && spot.is_in_reach(feet))
            || self
                .floats()
                .any(|float| float.is_near(feet, FLOAT_REACH.0, FLOAT_REACH.1))
            || self.stats.pools.iter().zip(&self.waters).any(piped)
    }

    pub(super) fn sell_if_in_reach(&mut self) {
        let amount = self.load();
        if amount == Water::ZERO || !self.sells_at(self.state.body.feet) {
            return;
        }
        let mut pay = Money::ZERO;
        for pool in 0..self.content.pools.len() {
            let carried = std::mem::take(&mut self.pool_mut(pool).carried);
            pay += self.pay_for(pool, carried);
        }
        self.events.push(Event::Sold { amount, pay });
    }

    /// Whether a find lies clear of the water, waiting to be picked up.
    pub fn is_uncovered(&self, pool: usize, find: usize, at: Point) -> bool {
        self.waters[pool].top >= at.y
            && !self
                .pool(pool)
                .finds
                .contains(&self.content.pools[pool].finds[find].id)
    }

    pub(super) fn pick_up_finds(&mut self) {
        let content = self.content.clone();
        for spot in &content.surface.layout.spots {
            if let SpotKind::Find(pool, find) = spot.kind
                && spot.is_in_reach(self.state.body.feet)
                && self.is_uncovered(pool, find, spot.at)
            {
                let find = &content.pools[pool].finds[find];
                self.pool_mut(pool).finds.insert(find.id.clone());
                self.give(format!("find.{}", find.id), &find.gives);
            }
        }
    }
}
