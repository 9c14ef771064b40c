//! The pictures and sounds of Bailiwick, made by code as plain buffers.

pub mod bake;
mod font;
mod logo;
pub mod palette;
mod picture;
mod shapes;
mod skin;

pub use palette::Rgb;
pub use picture::{Area, Picture};
