//! The staff of the Underworks: talking, trading and quests.

pub(crate) mod quests;
mod talk;
mod trade;

#[doc(hidden)]
pub use crate::compat::underworks::people::*;
