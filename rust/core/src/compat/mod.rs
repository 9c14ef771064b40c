//! What earlier releases called things, so that a program written against one keeps working.
//! Other modules only re-export it, but for the two variants of `Event` that were released.
#![allow(deprecated, reason = "the old names refer to one another")]

mod events;
mod methods;
mod paths;
pub mod underworks;

pub use events::{Happening, Stir};
pub use paths::*;
