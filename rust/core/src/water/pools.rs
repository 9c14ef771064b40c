//! The water in the pools: how much is left and where it stands.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Flow, Parcel, Volumes, Waters};
use crate::content::Content;
use crate::content::level::{Bank, FINE, Network, Openings};
use crate::geometry::{Point, Rect};
use crate::units::Water;

/// How far a tool reaches for water, sideways and downward.
const REACH: (i32, i32) = (20, 16);
const WORKABLE_DEPTH: i32 = 8;

/// What has happened to a pool.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoolState {
    /// The most water that has been out of it at once.
    pub drained: Water,
    /// The part of that which has run back in.
    pub returned: Water,
    /// The part which the player is carrying.
    pub carried: Water,
    /// The part which is in the air, or running back.
    pub parcels: Vec<Parcel>,
    /// The rest of its water.
    pub pockets: Volumes,
    /// Its cut banks and open valves.
    pub open: Openings,
    /// Ticks that its beavers have spent mending.
    pub mending: u32,
    pub whirlpools: Vec<Whirlpool>,
    /// The finds taken from its bed.
    pub finds: BTreeSet<String>,
    /// Whether the player has been shown it dry.
    pub finale_seen: bool,
    /// The tick at which its building was begun, or zero if that is not known.
    pub built_at: u64,
}

/// Water going down a plughole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whirlpool {
    /// The column of the hole.
    pub x: i32,
    pub ticks_left: u32,
}

/// The pools as they stand. Each is known by its index in [`Content::pools`].
#[derive(Clone, Copy, Debug)]
pub struct Pools<'a> {
    pub(crate) content: &'a Content,
    pub(crate) states: &'a BTreeMap<String, PoolState>,
    pub(crate) waters: &'a Waters,
}

impl<'a> Pools<'a> {
    /// What has happened to a pool.
    pub fn state(self, pool: usize) -> &'a PoolState {
        &self.states[&self.content.pools[pool].id]
    }

    /// The pockets of a pool.
    pub fn network(self, pool: usize) -> &'a Network {
        self.content.surface.basins[pool].network()
    }

    /// The water left in a pool.
    pub fn remaining(self, pool: usize) -> Water {
        self.state(pool).pockets.total()
    }

    /// Whether a pool has been emptied.
    pub fn is_dry(self, pool: usize) -> bool {
        self.waters.is_dry[pool]
    }

    /// The leftmost pool that still holds water.
    pub fn first_wet(self) -> Option<usize> {
        (0..self.content.pools.len()).find(|&pool| !self.is_dry(pool))
    }

    /// The pool that the player has got to: the first with water, or else the last.
    pub fn current(self) -> usize {
        self.first_wet().unwrap_or(self.content.pools.len() - 1)
    }

    /// The share of a pool that is out of its pockets, from 0 to 1.
    pub fn drained_share(self, pool: usize) -> f64 {
        let state = self.state(pool);
        (state.drained - state.returned).0 as f64 / self.content.pools[pool].gallons.0 as f64
    }

    /// The most of a pool that has been out of it, in whole percent. It never goes back.
    pub fn drained_percent(self, pool: usize) -> u32 {
        self.drained_thousandths(pool) / 10
    }

    pub(crate) fn drained_thousandths(self, pool: usize) -> u32 {
        (self.state(pool).drained.0 * 1000 / self.content.pools[pool].gallons.0) as u32
    }

    /// The box that holds the water of each of a pool's pockets.
    pub fn areas(self, pool: usize) -> &'a [Rect] {
        &self.waters.areas[self.waters.of_pool[pool].clone()]
    }

    /// The y of the waterline of a pool's fullest pocket.
    pub fn water_level(self, pool: usize) -> f32 {
        let pockets = &self.state(pool).pockets;
        pockets.level_of(self.network(pool), self.main_pocket(pool)) as f32 / FINE as f32
    }

    /// The fullest pocket of a pool, or the deepest if all are dry.
    pub fn main_pocket(self, pool: usize) -> usize {
        match self.is_dry(pool) {
            true => (self.network(pool)).pocket_at(self.content.surface.basins[pool].deepest().x),
            false => self.state(pool).pockets.fullest(),
        }
    }

    /// The lowest pocket that has water enough to work in, or else the fullest.
    pub fn lowest_pocket(self, pool: usize) -> usize {
        let deep = self
            .areas(pool)
            .iter()
            .enumerate()
            .filter(|(_, it)| it.bottom - it.top >= WORKABLE_DEPTH);
        (deep.max_by_key(|(_, it)| it.bottom)).map_or(self.main_pocket(pool), |(pocket, _)| pocket)
    }

    /// The columns of a pocket that are under water.
    pub fn wetted(self, pool: usize, pocket: usize) -> Range<i32> {
        self.network(pool).pockets()[pocket].wetted(self.areas(pool)[pocket].top)
    }

    /// The pool, and the pocket of it, that has a column.
    pub fn pocket_at(self, x: i32) -> Option<(usize, usize)> {
        let mut basins = self.content.surface.basins.iter();
        let pool = basins.position(|basin| basin.columns().contains(&x))?;
        Some((pool, self.network(pool).pocket_at(x)))
    }

    /// The row on which something would float in a column, or else rest.
    pub fn top_at(self, x: i32) -> i32 {
        let ground = self.content.surface.ground.y(x);
        let line = |(pool, pocket): (usize, usize)| self.areas(pool)[pocket].top.min(ground);
        self.pocket_at(x).map_or(ground, line)
    }

    /// How deep the water is in a column.
    pub fn depth_at(self, x: i32) -> i32 {
        self.content.surface.ground.y(x) - self.top_at(x)
    }

    /// The pool that lies nearest to a column of the surface.
    pub fn nearest(self, x: i32) -> usize {
        let basins = &self.content.surface.basins;
        let distance = |&pool: &usize| {
            let columns = basins[pool].columns();
            (columns.start - x).max(x - columns.end)
        };
        (0..basins.len()).min_by_key(distance).unwrap_or_default()
    }

    /// The pool whose water a tool would reach from a point on the surface.
    pub fn in_reach(self, feet: Point) -> Option<usize> {
        self.pocket_in_reach(feet).map(|(pool, _)| pool)
    }

    /// The same with its pocket: the nearest, if there are two.
    pub fn pocket_in_reach(self, feet: Point) -> Option<(usize, usize)> {
        let pool = self.nearest(feet.x);
        let distance = |(pocket, water): (usize, &Rect)| {
            let wet = self.wetted(pool, pocket);
            let across = (wet.start - feet.x).max(feet.x - wet.end);
            let is_near = across < REACH.0 && feet.y >= water.top - REACH.1;
            (is_near && water.top < water.bottom).then_some((across, pocket))
        };
        let (_, pocket) = self
            .areas(pool)
            .iter()
            .enumerate()
            .filter_map(distance)
            .min()?;
        Some((pool, pocket))
    }

    /// The middle of the water in a pool's fullest pocket.
    pub fn mooring(self, pool: usize) -> Point {
        let pocket = self.main_pocket(pool);
        let water = self.wetted(pool, pocket);
        Point::new(
            water.start.midpoint(water.end),
            self.areas(pool)[pocket].top,
        )
    }

    /// The water that the player is carrying.
    pub fn carried(self) -> Water {
        self.states.values().map(|pool| pool.carried).sum()
    }

    /// Whether a find lies clear of the water, waiting to be taken.
    pub fn is_uncovered(self, pool: usize, find: usize, at: Point) -> bool {
        let id = &self.content.pools[pool].finds[find].id;
        self.top_at(at.x) >= at.y && !self.state(pool).finds.contains(id)
    }

    /// What is running between a pool's pockets at this moment.
    pub fn flows(self, pool: usize) -> impl Iterator<Item = Flow> {
        let (network, state) = (self.network(pool), self.state(pool));
        (network.channels().iter())
            .filter_map(move |it| state.pockets.flow(network, it, state.open))
    }

    /// Whether a bank has been cut, or a valve opened.
    pub fn is_open(self, opening: Openings) -> bool {
        self.waters.open & opening != 0
    }

    /// The water that would cross a bank if it were cut, until its two sides stood level.
    pub fn rush_through(self, bank: &Bank) -> Water {
        let pool = self.nearest(bank.foot.x);
        let (network, amounts) = (self.network(pool), self.state(pool).pockets.amounts());
        let mut sides = [bank.foot.x - 1, bank.foot.x].map(|x| network.pocket_at(x));
        if self.head_at(bank) < 0 {
            sides.reverse();
        }
        let [high, low] = sides.map(|it| (&network.pockets()[it], amounts[it]));
        let crossing =
            |row: i32| (high.1 - high.0.holds(row * FINE)).min(low.0.holds(row * FINE) - low.1);
        (bank.top..=bank.foot.y)
            .map(crossing)
            .max()
            .unwrap_or_default()
    }

    /// How many rows of water would run through a cut in a bank: positive to the right.
    pub fn head_at(self, bank: &Bank) -> i32 {
        let level = |x| {
            let line = |(pool, pocket): (usize, usize)| self.areas(pool)[pocket].top;
            self.pocket_at(x).map_or(bank.foot.y, line).min(bank.foot.y)
        };
        level(bank.foot.x) - level(bank.foot.x - 1)
    }
}
