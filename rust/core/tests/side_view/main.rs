//! The rules of the surface and the caves, tested through the core's public interface.

mod additions;
mod caves;
mod checks;
mod content;
mod guidance;
mod levels;
mod pacing;
mod scenario;
mod shop;
mod sources;
mod tools;
mod water;
