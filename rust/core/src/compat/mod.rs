//! What earlier releases called things, so that a program written against one keeps working.
//! Nothing in the workspace uses it.
#![allow(deprecated, reason = "the old names refer to one another")]

mod events;
mod methods;
mod paths;
pub mod underworks;

pub use events::{Happening, Stir};
pub use paths::*;
