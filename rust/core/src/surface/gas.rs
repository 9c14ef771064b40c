//! Vents of marsh gas. One can be lit for a geyser, or left to drive the pump that stands on it.

use super::{Context, Placed, View};
use crate::content::Works;
use crate::content::level::FindKind;
use crate::event::SurfaceEvent;
use crate::geometry::Point;
use crate::units::{Water, ticks};
use crate::water::Whirlpool;

/// How near a pump must stand to be driven.
const VENT_REACH: i32 = 14;
/// How high a geyser throws whoever lit it.
const BLAST_HEIGHT: i32 = 70;

/// A vent whose gas is coming up through the water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Vent {
    /// The find that lies in it.
    pub find: usize,
    /// On the bed.
    pub at: Point,
}

impl View<'_> {
    /// A vent blows from when the water over it is shallow enough, until it is lit or left dry.
    pub fn vents(self, pool: usize) -> impl Iterator<Item = Vent> {
        (self.content.surface.finds[pool].iter().enumerate())
            .filter(move |(find, it)| {
                it.kind == FindKind::Gas
                    && self.pools.depth_at(it.at.x) > 0
                    && self.can_take(pool, *find)
            })
            .map(|(find, it)| Vent { find, at: it.at })
    }

    pub(super) fn vent_of(self, pool: usize, find: usize) -> Option<Vent> {
        self.vents(pool).find(|it| it.find == find)
    }

    /// The one pump that a vent drives.
    pub fn pump_on(self, vent: Vent) -> Option<Placed> {
        (self.placed(Works::Pump)).find(|it| (it.at.x - vent.at.x).abs() <= VENT_REACH)
    }

    /// The vents that drive no pump.
    pub(crate) fn free_vents(self, pool: usize) -> impl Iterator<Item = Vent> {
        (self.vents(pool)).filter(move |&it| self.pump_on(it).is_none())
    }

    /// Whether gas drives a pump, or would if it were set down there.
    pub fn is_on_gas(self, pump: Placed) -> bool {
        self.vents(pump.pool).any(|vent| {
            (pump.at.x - vent.at.x).abs() <= VENT_REACH
                && (self.pump_on(vent)).is_none_or(|it| it.portable == pump.portable)
        })
    }

    /// Whether a whirlpool is a geyser, which takes its water upwards.
    pub fn is_geyser(self, pool: usize, whirlpool: Whirlpool) -> bool {
        self.hole_at(pool, whirlpool.x) == Some(FindKind::Gas)
    }

    /// The more water there is over a vent, the longer its geyser lasts.
    fn geyser_of(self, vent: Vent) -> Whirlpool {
        let handling = self.handling();
        let depth = (self.pools.depth_at(vent.at.x) as f32 / handling.gas_depth).min(1.0);
        Whirlpool {
            x: vent.at.x,
            ticks_left: ticks(handling.geyser_seconds * depth).max(1),
        }
    }

    /// What a vent would blow out if it were lit now.
    pub(super) fn blast(self, pool: usize, vent: Vent) -> Water {
        let geyser = self.geyser_of(vent);
        let pocket = self.pools.network(pool).pocket_at(vent.at.x);
        Water(self.swallow(pool, geyser).0 * u64::from(geyser.ticks_left))
            .min(self.pools.state(pool).pockets.amounts()[pocket])
    }
}

impl Context<'_> {
    pub(super) fn light(&mut self, pool: usize, vent: Vent) {
        let geyser = self.view().geyser_of(vent);
        self.pools.state_mut(pool).whirlpools.push(geyser);
        self.body.launch(BLAST_HEIGHT, &self.content.tuning.feel);
        self.tell(SurfaceEvent::GasLit(vent.at));
    }
}
