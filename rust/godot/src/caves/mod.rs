//! The caves: their rock, and the pieces that a designer places in them.

pub mod lift;
pub mod mechanisms;
pub mod rock;
mod signals;
pub mod spots;
mod terrain;
pub mod trigger;
