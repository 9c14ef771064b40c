//! The caves: their rock, and the pieces that a designer places in them.

pub mod mechanisms;
pub mod rock;
pub mod spots;
mod terrain;
