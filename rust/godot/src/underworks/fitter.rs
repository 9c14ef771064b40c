//! Scales the five panels to the window.

use godot::classes::Control;
use godot::prelude::*;

use crate::screen;

/// Sizes the root viewport so that its parent fits the window.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct FrameFitter {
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
        let own = self.frame.get_size().to_vector2i();
        // The pause menu needs the side view's resolution. Behind it the panels keep their size.
        let resolution = if self.base().get_tree().is_paused() {
            screen::SIDE_VIEW
        } else {
            own
        };
        let scale =
            Vector2::splat(screen::scale(&window, own) / screen::scale(&window, resolution));
        if self.frame.get_scale() != scale {
            self.frame.set_scale(scale);
        }
        screen::fit(&mut window, resolution);
    }
}
