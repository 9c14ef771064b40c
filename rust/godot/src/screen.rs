//! Scales a layer's resolution to the window by a whole number, and fills the rest with more view.

use godot::classes::window::Mode;
use godot::classes::{DisplayServer, Window};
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

/// The largest multiple of the side view that the window's display has room for.
pub fn largest_scale(window: &Window) -> u32 {
    let room = DisplayServer::singleton()
        .screen_get_size_ex()
        .screen(window.get_current_screen())
        .done();
    (room.x / SIDE_VIEW.x).min(room.y / SIDE_VIEW.y).max(1) as u32
}

/// Fills the display, or makes the window a multiple of the side view that fits on it.
pub fn set_window(window: &mut Window, fullscreen: bool, scale: u32) {
    if fullscreen {
        return window.set_mode(Mode::FULLSCREEN);
    }
    window.set_mode(Mode::WINDOWED);
    let scale = scale.min(largest_scale(window));
    window.set_size(SIDE_VIEW * scale as i32);
    window.move_to_center();
}
