//! The water in the pools: how much is left, where it stands, and taking it out.

mod take;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(crate) use take::PoolsMut;

use crate::content::Content;
use crate::geometry::{Point, Rect};
use crate::units::{TICKS_PER_SECOND, Water};

/// How far a tool reaches for water, sideways and downward.
const REACH: (i32, i32) = (20, 16);

/// What has happened to a pool.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoolState {
    /// Water taken out of it.
    pub drained: Water,
    /// The part of that which the player has yet to sell.
    pub carried: Water,
    /// The finds picked up from its bed.
    pub finds: BTreeSet<String>,
}

/// The pools as they stand. Each is known by its index in [`Content::pools`].
#[derive(Clone, Copy, Debug)]
pub struct Pools<'a> {
    pub(crate) content: &'a Content,
    pub(crate) states: &'a BTreeMap<String, PoolState>,
    /// Where each pool's water is; it follows from `states`.
    pub(crate) areas: &'a [Rect],
}

impl<'a> Pools<'a> {
    /// What has happened to a pool.
    pub fn state(self, pool: usize) -> &'a PoolState {
        &self.states[&self.content.pools[pool].id]
    }

    /// The water left in a pool.
    pub fn remaining(self, pool: usize) -> Water {
        self.content.pools[pool].gallons - self.state(pool).drained
    }

    /// Whether a pool has no water left.
    pub fn is_dry(self, pool: usize) -> bool {
        self.remaining(pool) == Water::ZERO
    }

    /// The leftmost pool that still holds water.
    pub fn first_wet(self) -> Option<usize> {
        (0..self.content.pools.len()).find(|&pool| !self.is_dry(pool))
    }

    /// The pool that the player has got to: the first with water, or else the last.
    pub fn current(self) -> usize {
        self.first_wet().unwrap_or(self.content.pools.len() - 1)
    }

    /// The share of a pool that has gone, from 0 to 1.
    pub fn drained_share(self, pool: usize) -> f64 {
        self.state(pool).drained.0 as f64 / self.content.pools[pool].gallons.0 as f64
    }

    /// The whole percent of a pool that has gone, rounded down.
    pub fn drained_percent(self, pool: usize) -> u32 {
        self.drained_thousandths(pool) / 10
    }

    fn drained_thousandths(self, pool: usize) -> u32 {
        (u128::from(self.state(pool).drained.0) * 1000
            / u128::from(self.content.pools[pool].gallons.0)) as u32
    }

    /// The y of a pool's waterline.
    pub fn water_level(self, pool: usize) -> f32 {
        self.content.surface.basins[pool].level(self.drained_share(pool))
    }

    /// The box that holds a pool's water, worked out afresh.
    pub(crate) fn measure(self, pool: usize) -> Rect {
        let basin = &self.content.surface.basins[pool];
        let columns = basin.columns();
        Rect {
            left: columns.start,
            right: columns.end,
            top: self.water_level(pool) as i32,
            bottom: basin.deepest().y,
        }
    }

    /// The pool that lies nearest to a column of the surface.
    pub fn nearest(self, x: i32) -> usize {
        let distance = |pool: &usize| (self.areas[*pool].left - x).max(x - self.areas[*pool].right);
        (0..self.areas.len())
            .min_by_key(distance)
            .unwrap_or_default()
    }

    /// The pool whose water a tool would reach from a point on the surface.
    pub fn in_reach(self, feet: Point) -> Option<usize> {
        self.areas.iter().position(|water| {
            let mut columns =
                (feet.x - REACH.0).max(water.left)..(feet.x + REACH.0).min(water.right);
            feet.y >= water.top - REACH.1
                && columns.any(|x| self.content.surface.ground.y(x) > water.top)
        })
    }

    /// The middle of a pool's open water, where its float is moored.
    pub fn mooring(self, pool: usize) -> Point {
        let top = self.areas[pool].top;
        let water = self.content.surface.basins[pool].open_water(top as f32);
        Point::new(water.start.midpoint(water.end), top)
    }

    /// The water that the player is carrying.
    pub fn carried(self) -> Water {
        self.states.values().map(|pool| pool.carried).sum()
    }

    /// Whether a find lies clear of the water, waiting to be picked up.
    pub fn is_uncovered(self, pool: usize, find: usize, at: Point) -> bool {
        let id = &self.content.pools[pool].finds[find].id;
        self.areas[pool].top >= at.y && !self.state(pool).finds.contains(id)
    }
}

/// The part of a flow that falls in a tick. The parts of any one second add up to the flow exactly.
pub(crate) fn part_in_tick(flow: Water, tick: u64) -> Water {
    let second = u64::from(TICKS_PER_SECOND);
    Water(flow.0 / second + u64::from(tick % second < flow.0 % second))
}
