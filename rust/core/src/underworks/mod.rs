//! The first-person layer below the caves: generated mazes and authored areas on one tile model.
//!
//! [`area`] is the model and [`maze`] generates it. [`progress`] is what is saved. The private
//! modules add the rules to [`Game`](crate::game::Game).

pub mod almanac;
pub mod area;
pub mod area_file;
pub mod catalogue;
mod checks;
pub mod combat;
pub mod dwellers;
pub mod explorer;
pub mod fixtures;
pub mod grid;
pub mod haunts;
mod head_start;
pub mod hero;
pub mod maze;
pub mod messages;
pub mod passage;
pub mod people;
pub mod portals;
pub mod progress;
mod resume;
pub mod rewards;
pub mod rules;
pub mod sight;
pub mod targets;
pub mod tileset;
mod tools;
mod travel;
pub mod walker;
mod walking;

#[cfg(test)]
mod sketch;
#[cfg(test)]
mod tests;
