//! The rules of the surface and the caves, tested through the core's public interface.

mod additions;
mod caves;
mod caving;
mod checks;
mod content;
mod dead_ends;
mod fixture;
mod guidance;
mod handling;
mod levels;
mod pacing;
mod scenario;
mod scenes;
mod scripting;
mod shop;
mod sources;
mod tools;
mod water;
