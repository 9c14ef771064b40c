//! Taking water out of a pool. What follows from that is in `surface/draining.rs`.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{PoolState, Pools};
use crate::content::Content;
use crate::geometry::Rect;
use crate::units::Water;

/// The pools, lent out to be changed.
pub(crate) struct PoolsMut<'a> {
    pub content: &'a Content,
    pub states: &'a mut BTreeMap<String, PoolState>,
    pub areas: &'a mut [Rect],
}

/// What came of draining a pool.
pub(crate) struct Fall {
    pub taken: Water,
    /// From the thousandths of the pool that had gone before, to those that have now.
    pub thousandths: Range<u32>,
}

impl PoolsMut<'_> {
    pub fn view(&self) -> Pools<'_> {
        Pools {
            content: self.content,
            states: self.states,
            areas: self.areas,
        }
    }

    pub fn state_mut(&mut self, pool: usize) -> &mut PoolState {
        (self.states.get_mut(&self.content.pools[pool].id))
            .expect("every pool is given a state when the game is made")
    }

    /// Takes up to `wanted` out of a pool.
    pub fn take_water(&mut self, pool: usize, wanted: Water) -> Fall {
        let taken = wanted.min(self.view().remaining(pool));
        let before = self.view().drained_thousandths(pool);
        self.state_mut(pool).drained += taken;
        self.areas[pool] = self.view().measure(pool);
        Fall {
            taken,
            thousandths: before..self.view().drained_thousandths(pool),
        }
    }
}
