//! Makes the collision shapes of Godot's own `StaticBody2D` and `TileMapLayer` solid.
//!
//! What cannot be played as it is shown is left out, with a warning that names the piece to use.

use std::f32::consts::TAU;

use super::node::placed;
use super::reader::Level;
use super::scene::SceneNode;
use super::scene_text::Section;
use super::{Layout, Ledge, tile_maps};
use crate::content::ContentError;
use crate::geometry::{Point, Rect};

/// How many corners stand for a circle.
const CIRCLE_CORNERS: usize = 32;

/// Whether something on these collision layers stops the player, whose mask is Godot's default.
pub(super) fn stops_player(layers: u32) -> bool {
    layers & 1 != 0
}

pub(super) fn add(layout: &mut Layout, level: &Level) {
    for node in &level.scene.nodes {
        level.warn_of(match node.class.as_str() {
            "CollisionShape2D" | "CollisionPolygon2D" => add_shape(layout, level, node),
            "TileMapLayer" => tile_maps::add(layout, level, node),
            _ => continue,
        });
    }
}

fn add_shape(layout: &mut Layout, level: &Level, node: &SceneNode) -> Result<(), ContentError> {
    let Some(body) = (level.scene.parent(node)).filter(|body| body.class == "StaticBody2D") else {
        return Ok(());
    };
    if node.get("disabled", false)? || !stops_player(body.get("collision_layer", 1)?) {
        return Ok(());
    }
    let corners = if node.class == "CollisionShape2D" {
        let shape = level.resource(node, "shape")?;
        let outline = outline(&shape).map_err(|cause| node.error("shape", cause))?;
        placed(&outline, node.transform)
    } else if node.get("build_mode", 0)? == 0 {
        node.points("polygon")?
    } else {
        return Err(node.error("build_mode", "only Solids is played; or use a Rock"));
    };
    let is_one_way = node.get("one_way_collision", false)?;
    // One way is the node's own downward, which a turn would change.
    let is_level = node.transform.turn([0.0, 1.0])[1] > 0.0;
    (is_level || !is_one_way)
        .then(|| add_outline(layout, &corners, is_one_way))
        .flatten()
        .ok_or_else(|| node.error("one_way_collision", NOT_LEVEL))
}

pub(super) const NOT_LEVEL: &str =
    "a one-way shape is played only if its top is level; use a Ledge";

/// Adds nothing, and gives `None`, for a one-way shape that no ledge could stand for.
pub(super) fn add_outline(layout: &mut Layout, corners: &[Point], one_way: bool) -> Option<()> {
    if !one_way {
        layout.solids.add_polygon(corners);
        return Some(());
    }
    let around = Rect::around(corners);
    let has_corner = |x| corners.contains(&Point::new(x, around.top));
    (has_corner(around.left) && has_corner(around.right)).then(|| {
        let bottom = around.top + 1;
        let area = Rect { bottom, ..around };
        layout.ledges.push(Ledge { area, bounce: 0 });
    })
}

/// The corners of a `Shape2D`, as x and y. The defaults are Godot's.
fn outline(shape: &Section) -> Result<Vec<f32>, String> {
    let capsule = |radius: f32, half_straight: f32| {
        let corner = |index| {
            let (sin, cos) = (TAU * (index as f32 + 0.5) / CIRCLE_CORNERS as f32).sin_cos();
            [cos * radius, sin * radius + half_straight.copysign(sin)]
        };
        (0..CIRCLE_CORNERS).flat_map(corner).collect()
    };
    Ok(match shape.attribute("type").unwrap_or_default() {
        "RectangleShape2D" => {
            let [x, y] = shape.get("size", [20.0_f32; 2])?.map(|side| side / 2.0);
            vec![-x, -y, x, -y, x, y, -x, y]
        }
        "CircleShape2D" => capsule(shape.get("radius", 10.0)?, 0.0),
        "CapsuleShape2D" => {
            let radius = shape.get("radius", 10.0)?;
            capsule(radius, shape.get("height", 30.0)? / 2.0 - radius)
        }
        "ConvexPolygonShape2D" => shape.get("points", Vec::new())?,
        other => {
            return Err(format!(
                "a {other} has no inside, so it is not played; use a rectangle, a Rock or a Ledge"
            ));
        }
    })
}
