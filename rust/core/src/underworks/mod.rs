//! The first-person layer below the caves: generated mazes and authored areas on one tile model.

pub mod area;
pub mod grid;
pub mod maze;
pub mod passage;
pub mod rules;
pub mod sight;
#[cfg(test)]
mod sketch;
pub mod tileset;
