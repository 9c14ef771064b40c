//! Money and wares: what is on sale, what it adds up to, and being paid.

mod account;
mod comparison;
mod shop;
pub(crate) mod stats;

pub(crate) use account::{Account, CHANGE_PER_CENT};
pub use shop::{Listing, Shop};
pub use stats::{PoolWorks, Stats};
