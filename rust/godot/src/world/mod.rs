//! What the surface and the caves have in common.

mod camera;
mod effects;
mod guide;
mod level;
mod lighting;
mod piece;
mod player;
mod scenery;
mod water;

pub(crate) use piece::piece_node;
pub use piece::{Now, Pace, Piece, approach, draw_piece, regrow};
pub use scenery::tile_starts;
pub use water::Water;
