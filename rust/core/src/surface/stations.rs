//! The funnels that take water, the counters that sell wares, and the rides between them.

use super::{Placed, View};
use crate::content::Works;
use crate::content::level::SpotKind;
use crate::geometry::{Point, Rect};

/// How far above its foot the mouth of a tank is, and that of a float.
const MOUTH_HEIGHTS: (i32, i32) = (32, 14);
/// How far to the right of its counter a depot's tank stands.
const DEPOT_TANK: i32 = 13;
/// How far above a full pool its pipeline's gutter hangs.
const GUTTER_HEIGHT: i32 = 34;
/// How far from the middle of a mouth water is still caught.
const MOUTH_REACH: i32 = 12;
/// How long a float takes to drift there and back.
const DRIFT_TICKS: u64 = 600;

/// Something that sells the water which is thrown into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Funnel {
    pub foot: Point,
    pub mouth: Point,
}

impl Funnel {
    fn new(foot: Point, height: i32) -> Self {
        let mouth = foot.offset(0, -height);
        Self { foot, mouth }
    }
}

impl View<'_> {
    /// Every barge, tank, depot and float that takes water now, in that order.
    pub fn funnels(self) -> impl Iterator<Item = Funnel> {
        let tanks = (self.content.surface.layout.spots.iter())
            .filter_map(move |spot| match spot.kind {
                SpotKind::Tank => Some(spot.at),
                SpotKind::Depot(pool) if self.stats.pools[pool].depot => {
                    Some(spot.at.offset(DEPOT_TANK, 0))
                }
                _ => None,
            })
            .map(|foot| Funnel::new(foot, MOUTH_HEIGHTS.0));
        let floats = self.placed(Works::Float).map(move |it| self.funnel_of(it));
        self.barge().into_iter().chain(tanks).chain(floats)
    }

    /// A float as it has drifted on its mooring. It never leaves its water.
    pub fn funnel_of(self, float: Placed) -> Funnel {
        let phase = ((self.ticks + float.portable as u64 * DRIFT_TICKS / 3) % DRIFT_TICKS) as f32
            / DRIFT_TICKS as f32;
        let drift = ((phase - 0.5).abs() * 4.0 - 1.0) * self.handling().float_drift;
        let water = self.pools.wetted(float.pool, float.pocket);
        let room = (float.at.x - water.start)
            .min(water.end - 1 - float.at.x)
            .max(0);
        let x = float.at.x + (drift as i32).clamp(-room, room);
        Funnel::new(Point::new(x, self.pools.top_at(x)), MOUTH_HEIGHTS.1)
    }

    /// The foot of each of those.
    pub fn sell_points(self) -> impl Iterator<Item = Point> {
        self.funnels().map(|funnel| funnel.foot)
    }

    /// The row of the gutter over a pool, if its pipeline is laid.
    pub fn gutter(self, pool: usize) -> Option<i32> {
        (self.stats.pools[pool].pipeline)
            .then(|| self.content.surface.basins[pool].brim() - GUTTER_HEIGHT)
    }

    /// The places in which falling water is caught.
    pub(super) fn mouths(self) -> Vec<Rect> {
        let gutters = (0..self.content.pools.len()).filter_map(|pool| {
            let columns = self.content.surface.basins[pool].columns();
            let corner = Point::new(columns.start, self.gutter(pool)?);
            Some(Rect::at(corner, columns.len() as i32, 0))
        });
        let funnels = self.funnels().map(|funnel| Rect::at(funnel.mouth, 0, 0));
        Vec::from_iter(funnels.chain(gutters).map(|it| it.grown(MOUTH_REACH)))
    }

    /// Where a ride to a pool sets down: at its depot if that stands, or at the camp for the first pool.
    pub fn ride_stop(self, pool: usize) -> Option<Point> {
        let stop = if self.stats.pools.get(pool)?.depot {
            Some(SpotKind::Depot(pool))
        } else {
            (pool == 0).then_some(SpotKind::Shop)
        };
        self.content
            .surface
            .layout
            .find(stop?)
            .filter(|_| self.has_player())
    }

    /// The pools that a ride can be taken to: not the one whose counter the player is at.
    pub fn rides(self) -> Vec<usize> {
        let counters = self.content.surface.layout.spots.iter();
        let here: Vec<Point> = counters
            .filter(|spot| spot.is_in_reach(self.body.feet))
            .map(|spot| spot.at)
            .collect();
        (0..self.content.pools.len())
            .filter(|&pool| self.ride_stop(pool).is_some_and(|at| !here.contains(&at)))
            .collect()
    }

    fn nearest(self, places: impl Iterator<Item = Point>) -> Option<Point> {
        places
            .min_by_key(|at| (at.x - self.body.feet.x).abs())
            .filter(|_| self.has_player())
    }

    /// The nearest shop or depot.
    pub fn nearest_counter(self) -> Option<Point> {
        self.nearest((0..self.content.pools.len()).filter_map(|pool| self.ride_stop(pool)))
    }

    /// The nearest place that takes water.
    pub fn nearest_sell_point(self) -> Option<Point> {
        self.nearest(self.sell_points())
    }
}
