//! What the surface and the caves have in common.

mod camera;
mod effects;
mod guide;
mod level;
mod lighting;
mod piece;
mod player;
mod roost;
mod scenery;
mod water;

pub use level::feet_shown;
pub use lighting::Lighting;
pub(crate) use piece::piece_node;
pub use piece::{GENERATED, Now, Pace, Piece, approach, draw_piece, preview_sketch, regrow};
pub use roost::{BAT, CROW, Roost};
pub use scenery::tile_starts;
pub use water::Water;
