//! The places that take water, the counters that sell wares, and the rides between them.

use super::{Context, View};
use crate::content::level::SpotKind;
use crate::economy::PoolWorks;
use crate::event::Event;
use crate::geometry::{Point, Rect};
use crate::units::{Money, Water};

const FLOAT_REACH: (i32, i32) = (20, 30);

impl View<'_> {
    /// Every place that takes water now.
    pub fn sell_points(self) -> impl Iterator<Item = Point> {
        let banks = self
            .content
            .surface
            .layout
            .spots
            .iter()
            .filter(move |spot| self.takes_water(spot.kind));
        banks.map(|spot| spot.at).chain(self.floats())
    }

    fn takes_water(self, kind: SpotKind) -> bool {
        match kind {
            SpotKind::Tank => true,
            SpotKind::Depot(pool) => self.stats.pools[pool].depot,
            _ => false,
        }
    }

    fn floats(self) -> impl Iterator<Item = Point> {
        (0..self.content.pools.len())
            .filter(move |&pool| self.stats.pools[pool].float)
            .map(move |pool| self.pools.mooring(pool))
    }

    /// Whether water carried to a point would be sold there.
    pub fn sells_at(self, feet: Point) -> bool {
        let piped = |(works, water): (&PoolWorks, &Rect)| {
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
            || self.stats.pools.iter().zip(self.pools.areas).any(piped)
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

impl Context<'_> {
    pub(super) fn sell_if_in_reach(&mut self) {
        let amount = self.pools.view().carried();
        if amount == Water::ZERO || !self.view().sells_at(self.body.feet) {
            return;
        }
        let mut pay = Money::ZERO;
        for pool in 0..self.content.pools.len() {
            let carried = std::mem::take(&mut self.pools.state_mut(pool).carried);
            pay += self.account.pay_for(pool, carried);
        }
        self.events.push(Event::Sold { amount, pay });
    }
}
