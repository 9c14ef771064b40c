//! What turns up in a pool for a few seconds, and is worth leaving the tool for.
//!
//! A chance follows from the seed and the clock, so nothing of it is saved.

use super::{Context, Funnel, View};
use crate::content::level::{Bank, FindKind};
use crate::content::{ChanceKind, Works};
use crate::event::SurfaceEvent;
use crate::geometry::Point;
use crate::random::Stream;
use crate::units::{Water, ticks};
use crate::water::Whirlpool;

/// Shallower water has no room to dive or to float a barge, and too little in it to be worth either.
const LEAST_DEPTH: i32 = 16;
/// How far from the deepest point of the pool one may turn up, and how many columns are tried.
const SPREAD: i32 = 260;
const TRIES: usize = 16;
/// Water within this many rows of the lowest is the same lake.
const SAME_LAKE: i32 = 6;
/// How far the barge keeps from a pump.
const BARGE_ROOM: i32 = 42;
/// How near the feet must come to open a soakaway, across and up or down.
const KICK_REACH: (i32, i32) = (16, 14);

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chance {
    pub kind: ChanceKind,
    pub pool: usize,
    /// On the bed for a soakaway, and on the water for a barge.
    pub at: Point,
    pub ticks_left: u32,
    /// The same as a share of its whole stay.
    pub share_left: f32,
}

impl View<'_> {
    /// The chance in the pool that the player is at. Its kinds take turns.
    pub fn chance(self) -> Option<Chance> {
        let period = u64::from(ticks(self.handling().chance_seconds).max(1));
        let (turn, ticks_left) = (self.ticks / period, (period - self.ticks % period) as u32);
        if ticks_left > self.chance_stay() || !self.has_player() {
            return None;
        }
        let pool = self.nearest_pool();
        let kinds = &self.content.pools[pool].chances;
        let kind = kinds[turn.checked_rem(kinds.len() as u64)? as usize];
        // A bank that may burst is enough to think about.
        let is_pressing =
            |it: &Bank| it.is_rotten && self.is_ripe(it) && self.pools.nearest(it.foot.x) == pool;
        if self.content.surface.layout.banks.iter().any(is_pressing) {
            return None;
        }
        let x = self.chance_column(pool, turn, kind)?;
        let y = match kind {
            // Its own whirlpool lasts as long as it would have, so it is opened only once.
            ChanceKind::Soakaway if !self.pools.state(pool).whirlpools.is_empty() => return None,
            ChanceKind::Soakaway => self.content.surface.ground.y(x),
            ChanceKind::Barge => self.pools.top_at(x),
        };
        Some(Chance {
            kind,
            pool,
            at: Point::new(x, y),
            ticks_left,
            share_left: ticks_left as f32 / self.chance_stay() as f32,
        })
    }

    fn chance_stay(self) -> u32 {
        ticks(self.handling().chance_seconds * self.handling().chance_share)
    }

    /// The first of a turn's columns that is under open water, so that it stays put as the pool falls.
    fn chance_column(self, pool: usize, turn: u64, kind: ChanceKind) -> Option<i32> {
        let surface = &self.content.surface;
        let (basin, deepest) = (&surface.basins[pool], surface.basins[pool].deepest());
        if !self.can_work(pool) {
            return None;
        }
        let left = basin.columns().start.max(deepest.x - SPREAD);
        let right = basin.columns().end.min(deepest.x + SPREAD);
        let mut stream = Stream::new(self.seed, turn, "chances");
        // In higher water it would lower the head behind a bank, which the player is working up.
        let lowest = self.pools.areas(pool)[self.pools.lowest_pocket(pool)].top;
        let is_open_water = |&x: &i32| {
            let mut banks = surface.layout.banks.iter();
            self.pools.depth_at(x) >= LEAST_DEPTH
                && self.pools.top_at(x) >= lowest - SAME_LAKE
                && banks.all(|it| (it.foot.x - x).abs() > it.half_width() + KICK_REACH.0)
                && self.hole_at(pool, x).is_none()
                && (kind != ChanceKind::Barge
                    || (self.placed(Works::Pump)).all(|it| (it.at.x - x).abs() >= BARGE_ROOM))
        };
        std::iter::repeat_with(|| left + stream.below((right - left) as u32) as i32)
            .take(TRIES)
            .find(is_open_water)
    }

    /// The barge's funnel, while it is here.
    pub fn barge(self) -> Option<Funnel> {
        let chance = self.chance().filter(|it| it.kind == ChanceKind::Barge)?;
        // It drifts as a float would.
        Some(self.funnel_of(self.place_at(0, chance.at.x)?))
    }

    /// The plug or the vent in a column.
    pub(super) fn hole_at(self, pool: usize, x: i32) -> Option<FindKind> {
        (self.content.surface.finds[pool].iter())
            .find(|it| matches!(it.kind, FindKind::Plug | FindKind::Gas) && it.at.x == x)
            .map(|it| it.kind)
    }

    /// What a soakaway would swallow at most if it were opened in this second.
    pub(crate) fn soak_left(self, chance: Chance) -> Water {
        let whole = self.content.pools[chance.pool].gallons.gallons();
        let ticks_left = chance.ticks_left.next_multiple_of(ticks(1.0));
        let share = f64::from(ticks_left.min(self.chance_stay())) / f64::from(self.chance_stay());
        Water::from_gallons((whole * f64::from(self.handling().soakaway_share) * share).round())
    }

    /// What a whirlpool swallows in a tick: a plug's, a geyser's, or else a soakaway's.
    pub fn swallow(self, pool: usize, whirlpool: Whirlpool) -> Water {
        let handling = self.handling();
        let (share, length) = match self.hole_at(pool, whirlpool.x) {
            Some(FindKind::Gas) => (handling.geyser_share, ticks(handling.geyser_seconds)),
            Some(_) => (handling.whirl_share, ticks(handling.whirl_seconds)),
            None => (handling.soakaway_share, self.chance_stay()),
        };
        let whole = self.content.pools[pool].gallons.gallons() * f64::from(share);
        Water::from_gallons(whole / f64::from(length.max(1)))
    }
}

impl Context<'_> {
    pub(super) fn open_soakaway(&mut self) {
        let is_kicked = |it: &Chance| {
            it.kind == ChanceKind::Soakaway
                && it.at.is_near(self.body.feet, KICK_REACH.0, KICK_REACH.1)
        };
        if let Some(chance) = self.view().chance().filter(is_kicked) {
            (self.pools.state_mut(chance.pool).whirlpools).push(Whirlpool {
                x: chance.at.x,
                ticks_left: chance.ticks_left,
            });
            self.tell(SurfaceEvent::PlugPulled(chance.at));
        }
    }
}
