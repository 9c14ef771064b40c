//! The staff of the Underworks: talking, trading and quests.

pub(crate) mod quests;
pub(crate) mod residents;
mod talk;
mod trade;

#[doc(hidden)]
pub use crate::compat::underworks::people::*;
