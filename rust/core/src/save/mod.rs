//! Saves as files, as codes to paste, and in slots on disk. See docs/saves.md.
//!
//! Every way in ends at [`from_bytes`], which yields a whole, checked game or nothing.

mod checksum;
pub mod code;
mod error;
mod format;
mod migrations;
mod store;

#[cfg(test)]
mod tests;

pub use error::{CodeError, SaveError};
pub use format::{VERSION, from_bytes, to_json};
pub use store::{Recovery, Slot, SlotId, SlotStatus, Store};
