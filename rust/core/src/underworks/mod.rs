//! The first-person layer below the caves: generated mazes and authored areas on one tile model.

pub mod area;
pub mod grid;
pub mod tileset;
