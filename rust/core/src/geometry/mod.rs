//! Points, boxes and solid ground for the side view, and grids of tiles for the Underworks.

mod body;
pub mod grid;
pub(crate) mod plane;
pub(crate) mod solids;
mod transform;

pub(crate) use body::body_at;
pub use body::{BODY_HEIGHT, BODY_WIDTH, standing_room};
pub use plane::{Point, Profile, Rect, WORLD_LIMIT};
pub use solids::Solids;
pub(crate) use transform::Transform;
