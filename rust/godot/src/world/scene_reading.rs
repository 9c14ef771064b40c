//! Shows a script what the rules make of a scene.

use bailiwick_core::content::level::{Layout, read_scene};
use bailiwick_core::geometry::Rect;
use godot::prelude::*;

use crate::data;
use crate::drawing::{point, vector};
use crate::game_manager::game_in;

/// What the rules make of a saved scene, without its terrain.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SceneReading {
    /// For the path of each 2D node: its `class`, and `marks`, which are where its origin and its
    /// points (100, 0) and (0, 100) are in the level.
    #[var(no_set)]
    nodes: VarDictionary,
    layout: Layout,
}

#[godot_api]
impl SceneReading {
    /// Logs the reason and returns `null` if the scene cannot be read.
    #[func]
    fn of(scene: GString) -> Option<Gd<Self>> {
        let read = read_scene(&data::files(), &scene.to_string());
        let (placements, layout) = read.inspect_err(|error| godot_error!("{error}")).ok()?;
        let entries = placements.iter().map(|it| {
            let marks = PackedVector2Array::from(it.marks.map(vector));
            let entry: VarDictionary = vdict! { "class" => it.class.as_str(), "marks" => &marks };
            (it.node.to_variant(), entry.to_variant())
        });
        let nodes = entries.collect();
        Some(Gd::from_object(Self { nodes, layout }))
    }

    /// A cave's mechanisms and creatures as the rules have them, in a text that is only good for
    /// comparing with another. Logs the reason and returns nothing if the scene cannot be played.
    #[func]
    fn describe_cave(scene: GString) -> GString {
        let game = game_in(&scene.to_string()).inspect_err(|error| godot_error!("{error}"));
        let text = game.map(|game| {
            let Layout {
                cavern,
                gates,
                banks,
                ..
            } = game.layout();
            format!("{cavern:?} {gates:?} {banks:?}")
        });
        (&text.unwrap_or_default()).into()
    }

    /// Whether a rock, a body or a tile fills the pixel whose top left corner is at a point.
    #[func]
    fn is_solid(&self, at: Vector2) -> bool {
        self.layout.solids.block(Rect::at(point(at), 1, 1))
    }
}
