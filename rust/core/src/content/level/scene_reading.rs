//! What the rules make of any scene, for tools and tests to hold against what the engine makes of it.

use super::reader::Level;
use super::{Layout, pieces};
use crate::content::{ContentError, Files};
use crate::geometry::{Point, Profile, Solids, WORLD_LIMIT};

/// Where a 2D node is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// Its path from the root.
    pub node: String,
    pub class: String,
    /// Where its origin is in the level, and the points 100 to its right and 100 below it.
    pub marks: [Point; 3],
}

/// A scene's 2D nodes, and the layout of its pieces and bodies without its terrain.
pub fn read_scene(files: &Files, scene: &str) -> Result<(Vec<Placement>, Layout), ContentError> {
    let level = Level::read(files, scene)?;
    let far_below = [-WORLD_LIMIT, WORLD_LIMIT].map(|x| Point::new(x, WORLD_LIMIT));
    let floor = Profile::new(&far_below).map_err(|cause| ContentError::new(scene, "", cause))?;
    let mut layout = Layout::new(Solids::new(&floor, None));
    pieces::add(&mut layout, &level);
    let nodes = level.scene.nodes.iter().filter(|node| node.is_2d());
    let placements = nodes.map(|node| Placement {
        node: node.path.clone(),
        class: node.class.clone(),
        marks: [[0.0, 0.0], [100.0, 0.0], [0.0, 100.0]].map(|mark| node.transform.place(mark)),
    });
    Ok((placements.collect(), layout))
}
