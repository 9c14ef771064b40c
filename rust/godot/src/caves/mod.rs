//! The caves: their rock, and the pieces that a designer places in them.

mod mechanisms;
mod rock;
mod spots;
mod terrain;
