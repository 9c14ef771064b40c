//! The first-person layer below the caves: generated mazes and authored areas on one tile model.
//!
//! [`UnderworksCommand`]s go in and [`UnderworksEvent`](crate::event::UnderworksEvent)s come out.
//! [`state`] is what is saved, and [`View`] answers questions. A fight is resolved in [`combat`].

pub mod area;
pub mod cistern;
pub mod combat;
mod command;
mod context;
pub mod hero;
mod log;
pub mod maze;
pub mod people;
mod play;
pub mod state;
#[cfg(test)]
pub(crate) mod tests;
mod validate;
mod view;

pub use command::UnderworksCommand;
pub(crate) use context::{Context, Journey};
pub use hero::WORN_AT_ONCE;
pub use log::{Log, Tone};
pub use people::quests::QuestEntry;
pub use people::residents::{QuestNews, Resident};
pub use play::artifact::ARTIFACT_PIECES;
pub(crate) use play::debug_start::DebugStart;
pub use play::encounters::VisibleEnemy;
pub use play::fight::FADE_TICKS;
pub use play::fittings::FittingEntry;
pub use play::menu::{Choice, Pick};
pub use play::notes::{MapNote, NoteMark};
pub use play::player::{Button, Motion, Player};
pub use play::portals::{HubEntry, Portal, clock};
pub use play::quick_slots::QuickItem;
pub use play::target::Target;
pub use view::View;

#[doc(hidden)]
pub use crate::compat::underworks::root::*;
