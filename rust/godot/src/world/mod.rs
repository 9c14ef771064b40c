//! What the surface and the caves have in common.

mod camera;
mod driver;
mod effects;
mod fixed;
mod gear;
mod guide;
mod kinds;
mod level;
mod lighting;
mod perching_animals;
mod piece;
pub mod platforms;
mod player;
mod scene_reading;
pub mod scenery;
mod signboard;
mod tools;
mod water;

pub use camera::FollowCamera;
pub use driver::{Driven, Driver};
pub use gear::UMBRELLA_HEIGHT;
pub use kinds::kind_of;
pub use level::{in_play, path_in_level, root_of_level};
pub use lighting::Lighting;
pub use perching_animals::{BAT, CROW, PerchingAnimals};
pub(crate) use piece::piece_node;
pub use piece::{GENERATED, Now, Pace, Piece, approach, draw_piece, preview_list, regrow};
pub use platforms::tile_starts;
pub use signboard::Signboard;
pub use water::Water;
