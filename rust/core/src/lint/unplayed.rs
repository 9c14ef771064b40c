//! What Godot would show one way and the rules would play another.

use std::collections::HashSet;

use serde_json::Value;

use crate::content::level::PieceKind;
use crate::content::level::document::{follow, path_in};
use crate::content::level::reader::Level;
use crate::content::level::scene::SceneNode;

const USE_A_LIFT: &str = "use a Lift for a platform that moves, or a switch to open a way";
/// Nodes that move what they hold, by themselves or with the camera.
const MOVERS: [&str; 7] = [
    "PathFollow2D",
    "Parallax2D",
    "Camera2D",
    "RigidBody2D",
    "CharacterBody2D",
    "AnimatableBody2D",
    "PhysicalBone2D",
];
/// Nodes that are not 2D, and yet leave what they hold in the level.
const PLAIN_HOLDERS: [&str; 3] = ["Node", "Timer", "AnimationPlayer"];
/// What can be changed during play, because no rule reads it.
const LOOKS: [&str; 6] = [
    "modulate",
    "self_modulate",
    "z_index",
    "material",
    "sprite",
    "texture",
];

/// Whether the rules read where a node is.
fn is_played(level: &Level, node: &SceneNode) -> bool {
    let in_body = || (level.scene.parent(node)).is_some_and(|it| it.class == "StaticBody2D");
    let has_collision = || {
        let layers = |key: &String| key.starts_with("physics_layer_");
        (level.resource(node, "tile_set")).is_ok_and(|set| set.properties.keys().any(layers))
    };
    match node.class.as_str() {
        "Terrain" | "CaveTerrain" | "Player" => true,
        "CollisionShape2D" | "CollisionPolygon2D" => in_body(),
        "TileMapLayer" => has_collision(),
        _ => node.kind().is_some_and(|kind| !kind.traits().is_scenery),
    }
}

pub fn check(level: &Level) {
    // Each node that is played, and each that holds one.
    let mut fixed = HashSet::new();
    for node in level.scene.nodes.iter().filter(|it| is_played(level, it)) {
        for holder in level.scene.lineage(node) {
            if !fixed.insert(holder.path.as_str()) {
                break;
            }
            check_holder(level, holder);
        }
    }
    for node in &level.scene.nodes {
        let blame = |property, cause: String| level.blame(node.error(property, cause));
        match node.class.as_str() {
            "" => blame(
                "scene",
                "only a .tscn scene is played, and not as a placeholder; save it as one".into(),
            ),
            class @ ("RigidBody2D" | "CharacterBody2D" | "AnimatableBody2D") => blame(
                "type",
                format!("the player walks through a {class}; {USE_A_LIFT}"),
            ),
            "TileMap" => blame("type", "a TileMap is not solid; use a TileMapLayer".into()),
            "StaticBody2D" if node.properties.contains_key("constant_linear_velocity") => blame(
                "constant_linear_velocity",
                "does not move the player; use a Current with a belt".into(),
            ),
            "Area2D" => (node.properties.keys())
                .filter(|name| name.ends_with("space_override"))
                .for_each(|name| blame(name, "does not move the player; use a Current".into())),
            "AnimationPlayer" | "AnimationTree" | "RemoteTransform2D" => {
                for (path, property) in driven_by(level, node) {
                    let target = level.scene.node(&path).filter(|_| fixed.contains(&*path));
                    if let Some(target) = target.filter(|it| changes_play(it, &property)) {
                        let cause = format!("{} changes only the picture; {USE_A_LIFT}", node.path);
                        level.blame(target.error(&property, cause));
                    }
                }
            }
            _ => {}
        }
    }
}

fn check_holder(level: &Level, holder: &SceneNode) {
    let class = holder.class.as_str();
    if MOVERS.contains(&class) {
        let cause = format!("what a {class} holds is played as if it stood still; {USE_A_LIFT}");
        level.blame(holder.error("type", cause));
    } else if !holder.is_2d() && !PLAIN_HOLDERS.contains(&class) {
        let cause =
            format!("pieces inside a {class} are not played where they are shown; use a Node2D");
        level.blame(holder.error("type", cause));
    }
    if (level.scene.parent(holder)).is_some_and(|it| it.kind() == Some(PieceKind::Lift)) {
        let cause = "only pictures and lights can ride on a Lift; move this out of it";
        level.blame(holder.error("parent", cause));
    }
    // As in Godot, a hidden body is an invisible wall.
    let is_seen = !matches!(holder.kind(), Some(PieceKind::Trigger))
        && !["StaticBody2D", "CollisionShape2D", "CollisionPolygon2D"].contains(&class);
    if is_seen && holder.properties.get("visible") == Some(&Value::Bool(false)) {
        level.blame(holder.error(
            "visible",
            "is hidden, but still played; show it or delete it",
        ));
    }
}

fn changes_play(target: &SceneNode, property: &str) -> bool {
    let places = [
        "position",
        "rotation",
        "scale",
        "skew",
        "transform",
        "visible",
    ];
    let is_own = target.kind().is_some() || target.class.starts_with("Collision");
    places.iter().any(|it| property.contains(it)) || (is_own && !LOOKS.contains(&property))
}

/// The path of each node that an animation or a remote transform changes, and which property.
fn driven_by(level: &Level, driver: &SceneNode) -> Vec<(String, String)> {
    let path_of = |value: &Value| Some(value.get(0)?.as_str()?.to_owned());
    let stated = |name| driver.properties.get(name).and_then(path_of);
    if let Some(path) = stated("remote_path") {
        return vec![(follow(&driver.path, &path), "position".to_owned())];
    }
    let root = follow(&driver.path, &stated("root_node").unwrap_or("..".into()));
    let resources_in = |value: &Value| {
        let inner = value.as_object().into_iter().flat_map(|it| it.values());
        let references = inner.chain([value]).filter(|it| path_in(it).is_some());
        Vec::from_iter(references.filter_map(|it| level.documents.resource(it).ok()))
    };
    let mut driven = Vec::new();
    let libraries = (driver.properties.iter()).filter(|(name, _)| name.starts_with("libraries"));
    for library in libraries.flat_map(|(_, value)| resources_in(value)) {
        for animation in library.properties.values().flat_map(resources_in) {
            let tracks = animation.properties.iter();
            let paths = tracks.filter(|(name, _)| name.ends_with("/path"));
            for track in paths.filter_map(|(_, path)| path_of(path)) {
                let mut parts = track.split(':');
                if let Some((path, property)) = parts.next().zip(parts.next()) {
                    driven.push((resolve(level, &root, path), property.to_owned()));
                }
            }
        }
    }
    driven
}

/// Follows a path that may start at a node's unique name.
fn resolve(level: &Level, from: &str, path: &str) -> String {
    let Some(unique) = path.strip_prefix('%') else {
        return follow(from, path);
    };
    let (name, rest) = unique.split_once('/').unwrap_or((unique, ""));
    let named = level.scene.nodes.iter().find(|node| {
        node.properties.contains_key("unique_name_in_owner")
            && node.path.rsplit('/').next() == Some(name)
    });
    follow(named.map_or(path, |node| &node.path), rest)
}
