//! Scales the five panels to the window.

use godot::classes::Control;
use godot::prelude::*;

use crate::{controls, screen};

/// Sizes the root viewport so that its parent fits the window.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct FrameFitter {
    /// The room on each side that is kept for the touch controls, while they show.
    #[export]
    #[init(val = 62)]
    touch_margin: i32,
    #[init(node = "..")]
    frame: OnReady<Gd<Control>>,
    base: Base<Node>,
}

#[godot_api]
impl INode for FrameFitter {
    fn process(&mut self, _delta: f64) {
        let Some(mut window) = self.base().get_window() else {
            return;
        };
        let margins = 2 * self.touch_margin * i32::from(controls::is_touched());
        let own = self.frame.get_size().to_vector2i() + Vector2i::new(margins, 0);
        // The pause menu needs the side view's resolution. Behind it the panels keep their size.
        let scale = if self.base().get_tree().is_paused() {
            screen::fit_mixed(&mut window, screen::SIDE_VIEW);
            screen::scale(&window, own) / screen::scale(&window, screen::SIDE_VIEW)
        } else {
            screen::fit(&mut window, own);
            1.0
        };
        if self.frame.get_scale() != Vector2::splat(scale) {
            self.frame.set_scale(Vector2::splat(scale));
        }
    }
}
