//! Taking water out of a pool and letting it back in. What follows from that is in `surface/draining.rs`.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{PoolState, Pools, Volumes};
use crate::content::Content;
use crate::content::level::{FINE, Network, Openings};
use crate::geometry::Rect;

/// What follows from the pools' states, and is asked for too often to be worked out each time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Waters {
    /// The box that holds each pocket's water, from left to right.
    pub areas: Vec<Rect>,
    /// Which of those are each pool's.
    pub of_pool: Vec<Range<usize>>,
    pub is_dry: Vec<bool>,
    pub open: Openings,
}

/// The pools, lent out to be changed.
pub(crate) struct PoolsMut<'a> {
    pub content: &'a Content,
    pub states: &'a mut BTreeMap<String, PoolState>,
    pub waters: &'a mut Waters,
}

/// What came of a change to a pool's water.
pub(crate) struct Fall {
    /// From the thousandths of the pool that had gone before, to those that have now.
    pub thousandths: Range<u32>,
    /// The strips of each pocket that the water has just left.
    pub bared: Vec<Rect>,
}

impl Waters {
    /// Gives every pool a state whose pockets fit it, and measures them. Where they do not add up, as
    /// in a save from before the pool was reshaped, the water is laid level.
    pub fn settle(content: &Content, states: &mut BTreeMap<String, PoolState>) -> Self {
        let mut waters = Self::default();
        for (pool, basin) in content.pools.iter().zip(&content.surface.basins) {
            let (state, network) = (states.entry(pool.id.clone()).or_default(), basin.network());
            let left = pool.gallons - state.drained + state.returned;
            let count = network.pockets().len();
            if state.pockets.amounts().len() != count || state.pockets.total() != left {
                state.pockets = Volumes::level(network, left);
            }
            state.open &= (network.channels().iter()).fold(0, |all, it| all | it.opening);
            waters.open |= state.open;
            waters.is_dry.push(state.drained == pool.gallons);
            let first = waters.areas.len();
            waters.of_pool.push(first..first + count);
            (waters.areas).extend((0..count).map(|it| area(network, &state.pockets, it)));
        }
        waters
    }
}

fn area(network: &Network, volumes: &Volumes, pocket: usize) -> Rect {
    let shape = &network.pockets()[pocket];
    Rect {
        left: shape.columns().start,
        right: shape.columns().end,
        top: volumes.level_of(network, pocket).div_euclid(FINE),
        bottom: shape.deepest().y,
    }
}

impl PoolsMut<'_> {
    pub fn view(&self) -> Pools<'_> {
        Pools {
            content: self.content,
            states: self.states,
            waters: self.waters,
        }
    }

    /// After a change to its pockets, call [`Self::measure`].
    pub fn state_mut(&mut self, pool: usize) -> &mut PoolState {
        (self.states.get_mut(&self.content.pools[pool].id))
            .expect("every pool is given a state when the game is made")
    }

    /// Cuts or mends a bank, or turns a valve.
    pub fn set_open(&mut self, pool: usize, opening: Openings, is_open: bool) {
        let set =
            |open: &mut Openings| *open = *open & !opening | if is_open { opening } else { 0 };
        set(&mut self.state_mut(pool).open);
        set(&mut self.waters.open);
    }

    /// Brings all that follows from a pool's pockets up to date.
    pub fn measure(&mut self, pool: usize) -> Fall {
        let before = self.view().drained_thousandths(pool);
        let (entry, basin) = (
            &self.content.pools[pool],
            &self.content.surface.basins[pool],
        );
        let state = self.state_mut(pool);
        let out = entry.gallons - state.pockets.total();
        state.drained = state.drained.max(out);
        state.returned = state.drained - out;
        let state = &self.states[&entry.id];
        self.waters.is_dry[pool] = state.drained == entry.gallons;
        let mut bared = Vec::new();
        let areas = &mut self.waters.areas[self.waters.of_pool[pool].clone()];
        for (pocket, was) in areas.iter_mut().enumerate() {
            let now = area(basin.network(), &state.pockets, pocket);
            bared.extend((now.top > was.top).then_some(Rect {
                bottom: now.top,
                ..*was
            }));
            *was = now;
        }
        Fall {
            thousandths: before..self.view().drained_thousandths(pool),
            bared,
        }
    }
}
