//! Water: pockets in which it lies level, flows between them, and parcels in flight.
//!
//! [`Volumes`] and [`Parcel`] are the model, and know only a network of pockets. [`Pools`] is the
//! surface's water, made of them.

mod parcel;
mod pools;
mod take;
mod volumes;

pub use parcel::{Landing, Parcel, move_parcels};
pub use pools::{PoolState, Pools, Whirlpool};
pub(crate) use take::{PoolsMut, Waters};
pub use volumes::{Flow, Volumes};

use crate::units::{TICKS_PER_SECOND, Water};

/// The part of a flow that falls in a tick. The parts of any one second add up to the flow exactly.
pub(crate) fn part_in_tick(flow: Water, tick: u64) -> Water {
    let second = u64::from(TICKS_PER_SECOND);
    Water(flow.0 / second + u64::from(tick % second < flow.0 % second))
}
