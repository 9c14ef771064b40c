//! The pictures and sounds of Bailiwick, made by code as plain buffers.

pub mod atlas;
pub mod backdrop;
pub mod bake;
pub mod dice;
mod font;
pub mod ground;
mod joinery;
mod logo;
pub mod palette;
mod picture;
mod shapes;
mod skin;
pub mod sound;
mod sprites;
pub mod tableau;
mod trees;
pub mod underworks;
mod variants;

pub use palette::Rgb;
pub use picture::{Area, Picture};
