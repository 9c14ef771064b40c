//! The surface: its ground, pools, buildings, plants, animals and sky.

pub mod entrance;
mod flora;
mod pool;
mod sky;
mod sluices;
pub mod stations;
mod terrain;
mod weather;
mod wildlife;

pub use entrance::OPENING_SECONDS;
pub use terrain::{Terrain, describe_pools, read_pools};
