//! Says when what a panel shows must be worked out again, which is too costly for every frame.

use bailiwick_core::event::Event;
use godot::classes::Control;
use godot::prelude::*;

/// What no event announces, such as the end of a pause, shows within this many frames.
const CALM_FRAMES: u32 = 4;

#[derive(Default)]
pub struct Freshness {
    size: Vector2,
    frames_left: u32,
}

impl Freshness {
    pub fn outdate(&mut self) {
        self.frames_left = 0;
    }

    pub fn hear(&mut self, event: &Event) {
        if matches!(event, Event::InUnderworks(_) | Event::ScreenChanged) {
            self.outdate();
        }
    }

    /// Call it once a frame.
    pub fn is_due(&mut self, canvas: &Control) -> bool {
        if !canvas.is_visible_in_tree() {
            self.outdate();
            return false;
        }
        let size = canvas.get_size();
        let is_due = std::mem::replace(&mut self.size, size) != size || self.frames_left == 0;
        self.frames_left = if is_due {
            CALM_FRAMES
        } else {
            self.frames_left
        } - 1;
        is_due
    }
}

/// Lets a panel with a `freshness` hear the events that outdate it.
macro_rules! kept_fresh {
    ($class:ident) => {
        #[godot_dyn]
        impl Listener for $class {
            fn hear(&mut self, event: &bailiwick_core::event::Event) {
                self.freshness.hear(event);
            }
        }

        impl $class {
            /// Call it from `ready`.
            fn keep_fresh(&mut self) {
                $crate::events::listen(&mut self.base_mut());
                $crate::settings::watch(self, |this| {
                    this.freshness.outdate();
                    this.process(0.0);
                });
            }
        }
    };
}
pub(super) use kept_fresh;
