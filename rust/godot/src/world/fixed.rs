//! Keeps what the rules have read from a scene as it was read.
//!
//! A script that moved or hid a piece would change only its picture, so the change is taken back.

use godot::classes::TileMapLayer;
use godot::prelude::*;

use super::{GENERATED, kind_of};

/// Whichever of these a node has, the rules read.
const READ: [&str; 22] = [
    "global_transform",
    "visible",
    "switch",
    "inverted",
    "width",
    "height",
    "size",
    "push",
    "gentle",
    "water",
    "mark",
    "travel",
    "pails",
    "seconds",
    "species",
    "to",
    "goal",
    "false_wall",
    "disabled",
    "collision_layer",
    "collision_enabled",
    "tile_map_data",
];
/// How many nodes are looked at in one frame, so that a large level costs no more.
const EACH_FRAME: usize = 4;
const ADVICE: &str = "levels are played as they were saved. Use a Lift for a platform that \
                      moves, or GameManager.set_switch to open a way";

/// Whether the rules have read a node.
pub(super) fn is_played(node: &Gd<Node>) -> bool {
    if node
        .get_parent()
        .is_some_and(|it| it.get_name() == GENERATED)
    {
        return false;
    }
    let is_body = |node: &Gd<Node>| node.get_class() == "StaticBody2D";
    if let Ok(tiles) = node.clone().try_cast::<TileMapLayer>() {
        return (tiles.get_tile_set()).is_some_and(|set| set.get_physics_layers_count() > 0);
    }
    let is_shape = node.is_class("CollisionShape2D") || node.is_class("CollisionPolygon2D");
    is_body(node)
        || (is_shape && node.get_parent().as_ref().is_some_and(is_body))
        || kind_of(node).is_some_and(|kind| !kind.traits().is_scenery)
}

struct Watched {
    node: Gd<Node>,
    name: StringName,
    as_read: Vec<(StringName, Variant)>,
    has_warned: bool,
}

#[derive(Default)]
pub(super) struct Fixed {
    watched: Vec<Watched>,
    next: usize,
}

impl Fixed {
    pub fn watch(&mut self, node: &Gd<Node>) {
        if is_played(node) {
            let values = READ.map(|name| (StringName::from(name), node.get(name)));
            self.watched.push(Watched {
                node: node.clone(),
                name: node.get_name(),
                as_read: Vec::from_iter(values.into_iter().filter(|(_, it)| !it.is_nil())),
                has_warned: false,
            });
        }
    }

    /// Looks at the next few.
    pub fn hold(&mut self) {
        for _ in 0..EACH_FRAME.min(self.watched.len()) {
            self.next = (self.next + 1) % self.watched.len();
            self.watched[self.next].hold();
        }
    }
}

impl Watched {
    fn hold(&mut self) {
        let mut change = None;
        if !self.node.is_instance_valid() || !self.node.is_inside_tree() {
            change = Some("was removed, and is still played".to_owned());
        } else {
            for (property, value) in &self.as_read {
                if differs(&self.node.get(property), value) {
                    self.node.set(property, value);
                    change = Some(format!("had its {property} changed, which was taken back"));
                }
            }
        }
        if let Some(change) = change.filter(|_| !self.has_warned) {
            self.has_warned = true;
            godot_warn!("{} {change}: {ADVICE}", self.name);
        }
    }
}

/// A transform that is put back may come out a rounding away.
fn differs(one: &Variant, other: &Variant) -> bool {
    use godot::builtin::math::ApproxEq;
    match (one.try_to::<Transform2D>(), other.try_to::<Transform2D>()) {
        (Ok(one), Ok(other)) => !one.approx_eq(&other),
        _ => one != other,
    }
}

/// Call it for a node that came into a level after the level began.
pub(super) fn warn_if_played(node: &Gd<Node>) {
    if is_played(node) {
        godot_warn!(
            "{} was added during play, and is only a picture: {ADVICE}",
            node.get_name()
        );
    }
}
