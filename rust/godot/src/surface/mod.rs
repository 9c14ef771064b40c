//! The surface: its ground, pools, buildings, plants, animals and sky.

mod chances;
mod currents;
pub mod entrance;
pub mod finds;
mod flora;
mod gas;
pub mod plot;
mod plumbing;
mod pool;
mod signs;
mod sky;
mod sluices;
pub mod stations;
mod terrain;
mod vistas;
pub mod waterworks;
mod weather;
mod wildlife;

pub use chances::label_chance;
pub use entrance::OPENING_SECONDS;
pub use plumbing::{CARRY_HEIGHT, label_works};
pub use signs::hang_signs;
pub use terrain::{Terrain, describe_pools, read_pools};
