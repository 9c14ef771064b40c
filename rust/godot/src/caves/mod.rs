//! The caves: their rock, and the pieces that a designer places in them.

mod aim;
mod badges;
pub mod basins;
pub mod channels;
pub mod creature;
pub mod fittings;
mod flows;
mod gauges;
pub mod lift;
pub mod mechanisms;
mod moments;
mod played;
pub mod puzzle;
pub mod rock;
mod signals;
pub mod spots;
pub mod spout;
mod terrain;
pub mod trigger;
pub mod vessels;

pub use played::is_in_a_cave;
