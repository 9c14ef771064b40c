//! Saves as files, as codes to paste, and in slots on disk. See docs/saves.md.
//!
//! Every way in ends at [`Game::resume`](crate::game::Game::resume), which yields a whole, checked game or nothing.

mod checksum;
pub mod code;
mod error;
mod format;
mod migrations;
mod session;
mod store;

#[cfg(test)]
mod tests;

pub use error::{CodeError, SaveError};
pub use format::{VERSION, from_bytes, to_json};
pub use session::Session;
pub use store::{Recovery, Slot, SlotId, SlotStatus, Store};
