//! Scales a layer's resolution to the window by a whole number, and fills the rest with more view.

use godot::classes::Window;
use godot::prelude::*;

/// The least that the side view shows.
pub const SIDE_VIEW: Vector2i = Vector2i::new(640, 360);

/// How many window pixels each game pixel takes.
pub fn scale(window: &Window, least: Vector2i) -> i32 {
    let size = window.get_size();
    (size.x / least.x).min(size.y / least.y).max(1)
}

/// Sizes the root viewport for a layer. Call it again whenever the window changes.
pub fn fit(window: &mut Window, least: Vector2i) {
    let size = (window.get_size() / scale(window, least)).coord_max(least);
    if window.get_content_scale_size() != size {
        window.set_content_scale_size(size);
    }
}
