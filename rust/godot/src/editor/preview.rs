//! What pieces show when there is no game to show.

use std::cell::{Cell, RefCell};

use bailiwick_core::geometry::Profile;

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

thread_local! {
    pub(super) static SLIDERS: Cell<Preview> =
        const { Cell::new(Preview { drained: 0, time_of_day: 0.4, lantern: 0.0 }) };
    pub(super) static GROUND: RefCell<Option<Profile>> = const { RefCell::new(None) };
}

pub fn preview() -> Preview {
    SLIDERS.get()
}

/// The height of the ground being edited, if this is the surface.
pub fn preview_ground(x: i32) -> Option<i32> {
    GROUND.with_borrow(|ground| ground.as_ref().map(|ground| ground.y(x)))
}
