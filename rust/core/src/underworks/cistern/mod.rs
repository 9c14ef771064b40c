//! Cisterns: areas with two water levels, wheels that swap them, and crates that float.
//!
//! The walker, the bot and the proof all move by the one set of rules in [`Tank`].

pub(crate) mod proof;
pub(crate) mod search;
mod stairs;
mod tank;

pub(crate) use stairs::add_stairs;
pub(crate) use tank::Snag;
pub use tank::{Tank, Works};

/// How long the water takes to rise or fall.
pub const FILL_TICKS: u32 = 110;
/// How long a crate takes to be pushed, hauled or carried one tile.
pub const SHIFT_TICKS: u32 = 22;
/// How long the player watches the pool above once the main drain is open.
pub const DRAIN_TICKS: u32 = 330;
/// A main drain takes one part in this many of a pool.
pub(crate) const POOL_PARTS: u64 = 10;
