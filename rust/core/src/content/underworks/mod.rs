//! The data of the Underworks: `assets/underworks` and the maps in `assets/areas`.

pub mod area;
pub(crate) mod area_data;
pub mod area_file;
pub mod arena;
pub mod bestiary;
pub mod cistern;
pub(crate) mod data;
pub mod fittings;
pub mod guardians;
pub mod hero;
pub mod people;
pub mod placements;
pub mod rules;
pub mod spawn_tables;
pub mod tileset;

pub use area_data::AreaData;
pub use data::{SCENE, UnderworksData};
