//! Every rule of Bailiwick. Buttons and commands go in, events come out, and no engine is needed.
//!
//! Start at [`game::Game`], which is made from a [`content::Content`].

pub mod balance;
pub mod bot;
pub mod character;
pub mod content;
mod disk;
pub mod game;
pub mod input;
pub mod layout;
pub mod milestone;
pub mod movement;
pub mod phrase;
pub mod random;
pub mod reading;
pub mod save;
pub mod settings;
pub mod underworks;
pub mod units;
