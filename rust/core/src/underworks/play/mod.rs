//! The Underworks as they are played: walking, using things, menus and fights.
//!
//! Each file has its questions on [`View`](super::View) and its rules on [`Context`](super::Context).

pub(crate) mod artifact;
pub(crate) mod chalk;
mod chests;
pub(crate) mod cisterns;
pub(crate) mod crosshair;
pub(crate) mod debug_start;
pub(crate) mod encounters;
pub(crate) mod fight;
pub(crate) mod fight_controls;
pub(crate) mod fight_log;
pub(crate) mod fittings;
pub(crate) mod gains;
pub(crate) mod hunters;
pub(crate) mod menu;
pub(crate) mod notes;
pub(crate) mod objects;
pub(crate) mod player;
pub(crate) mod portals;
pub(crate) mod quick_slots;
pub(crate) mod secrets;
pub(crate) mod shard_shop;
pub(crate) mod sluices;
pub(crate) mod target;
pub(crate) mod tile_events;
pub(crate) mod tools;
pub(crate) mod travel;
pub(crate) mod walking;
