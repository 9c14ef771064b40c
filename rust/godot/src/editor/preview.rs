//! What pieces show when there is no game to show.

use std::collections::HashMap;

use bailiwick_core::geometry::Profile;
use godot::prelude::*;

/// The settings of the sliders under the 2D view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preview {
    /// How much of each pool has gone, in percent.
    pub drained: u32,
    /// 0 is midnight and 0.5 noon.
    pub time_of_day: f32,
    /// How far the player's light reaches. At zero a cave is shown without its darkness.
    pub lantern: f32,
}

/// What the level plugin tells the pieces. They ask while it is borrowed, and in a game that has no
/// plugin, so this is an engine singleton.
#[derive(GodotClass)]
#[class(init, singleton, rename = BailiwickPreview)]
pub struct PreviewState {
    #[init(val = Preview { drained: 0, time_of_day: 0.4, lantern: 0.0 })]
    pub sliders: Preview,
    pub ground: Option<Profile>,
    pub warnings: HashMap<InstanceId, Vec<String>>,
    base: Base<Object>,
}

pub fn preview() -> Preview {
    PreviewState::singleton().bind().sliders
}

/// The height of the ground being edited, if this is the surface.
pub fn preview_ground(x: i32) -> Option<i32> {
    (PreviewState::singleton().bind().ground.as_ref()).map(|ground| ground.y(x))
}
