//! Every rule of Bailiwick. Buttons and commands go in, events come out, and no engine is needed.
//!
//! Start at [`game::Game`], which is made from a [`content::Content`]. The modules stand in layers,
//! listed here from the top, and each uses only those after it; `tests/import_order.rs` holds them to that.

// What is wrong with a level, and how a whole game goes.
pub mod lint;

pub mod balance;

// Every simulated player.
pub mod bot;

// Files, codes, slots and the player's settings.
pub mod save;

pub mod settings;

// Owns the state, hands each tick and command to a layer, and answers questions.
pub mod game;

// The rules of each layer, on a borrowed context.
pub mod underworks;

pub mod surface;

pub mod caves;

// What the layers share.
pub mod economy;

pub mod water;

pub mod event;

pub mod movement;

pub mod place;

// Assets and levels as checked data.
pub mod content;

// Foundations.
pub mod storage;

mod disk;

pub mod geometry;

pub mod parse;

pub mod input;

pub mod phrase;

mod plural;

pub mod random;

pub mod units;

// The names of earlier releases.
#[doc(hidden)]
pub mod compat;

#[doc(hidden)]
pub use compat::root::*;
