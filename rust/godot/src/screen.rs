//! Fits the window to the display, and a layer's picture to the window.

use godot::classes::window::{ContentScaleAspect, ContentScaleMode, ContentScaleStretch, Mode};
use godot::classes::{DisplayServer, Window};
use godot::prelude::*;

use crate::browser;

/// The least that the side view shows.
pub const SIDE_VIEW: Vector2i = Vector2i::new(640, 360);
/// A whole scale keeps pixels even, and is taken if it is at least this share of the largest that fits.
const LEAST_FILL: f32 = 0.875;
/// The same for panels, which stretch to take up what a whole scale leaves.
const LEAST_FILL_OF_PANELS: f32 = 0.7;

/// How many times `least` goes into a size.
fn times(size: Vector2i, least: Vector2i) -> f32 {
    let ratio = size.to_vector2() / least.to_vector2();
    ratio.x.min(ratio.y).max(1.0)
}

/// How many window pixels each game pixel takes.
pub fn scale(window: &Window, least: Vector2i) -> f32 {
    whole_if_near(times(window.get_size(), least), LEAST_FILL)
}

/// Like [`scale`], for panels that stretch.
pub fn scale_to_fill(window: &Window, least: Vector2i) -> f32 {
    whole_if_near(times(window.get_size(), least), LEAST_FILL_OF_PANELS)
}

/// The size of the panels that cover the whole window.
pub fn size_to_fill(window: &Window, least: Vector2i) -> Vector2i {
    let size = window.get_size().to_vector2() / scale_to_fill(window, least);
    size.round().to_vector2i().coord_max(least)
}

/// Stretches a root viewport of this size over the window. Where the scale does not divide the
/// window, a row or column of pixels is a little thinner or thicker, in place of a black edge.
pub fn fill(window: &mut Window, size: Vector2i) {
    let (mode, stretch) = (ContentScaleMode::VIEWPORT, ContentScaleStretch::FRACTIONAL);
    set_content(window, size, mode, stretch, ContentScaleAspect::IGNORE);
}

fn whole_if_near(most: f32, share: f32) -> f32 {
    if most.floor() >= most * share {
        most.floor()
    } else {
        most
    }
}

/// Sizes the root viewport for a layer. Call it again whenever the window changes.
pub fn fit(window: &mut Window, least: Vector2i) {
    fit_in_mode(window, least, ContentScaleMode::VIEWPORT);
}

/// Like [`fit`], but draws in the window's own pixels, for layers of two scales that are seen together.
pub fn fit_mixed(window: &mut Window, least: Vector2i) {
    fit_in_mode(window, least, ContentScaleMode::CANVAS_ITEMS);
}

fn fit_in_mode(window: &mut Window, least: Vector2i, mode: ContentScaleMode) {
    let scale = scale(window, least);
    let size = (window.get_size().to_vector2() / scale).to_vector2i();
    let size = size.coord_max(least);
    let stretch = if scale.fract() == 0.0 {
        ContentScaleStretch::INTEGER
    } else {
        ContentScaleStretch::FRACTIONAL
    };
    set_content(window, size, mode, stretch, ContentScaleAspect::KEEP);
}

fn set_content(
    window: &mut Window,
    size: Vector2i,
    mode: ContentScaleMode,
    stretch: ContentScaleStretch,
    aspect: ContentScaleAspect,
) {
    if window.get_content_scale_mode() != mode {
        window.set_content_scale_mode(mode);
    }
    if window.get_content_scale_aspect() != aspect {
        window.set_content_scale_aspect(aspect);
    }
    if window.get_content_scale_stretch() != stretch {
        window.set_content_scale_stretch(stretch);
    }
    if window.get_content_scale_size() != size {
        window.set_content_scale_size(size);
    }
}

/// The room that the display has for the inside of a window. There is none without a display.
fn room(window: &Window) -> Vector2i {
    let usable = DisplayServer::singleton()
        .screen_get_usable_rect_ex()
        .screen(window.get_current_screen())
        .done();
    let frame = window.get_size_with_decorations() - window.get_size();
    usable.size - frame.coord_max(Vector2i::ZERO)
}

/// The multiple of the side view beyond which the window grows no more.
pub fn largest_scale(window: &Window) -> u32 {
    times(room(window), SIDE_VIEW).ceil() as u32
}

/// A multiple of the side view, or as much of it as the display has room for.
pub fn window_size(window: &Window, scale: u32) -> Vector2i {
    let scale = times(room(window), SIDE_VIEW).min(scale as f32);
    (SIDE_VIEW.to_vector2() * scale).round().to_vector2i()
}

/// Fills the display, or makes the window a multiple of the side view.
pub fn set_window(window: &mut Window, fullscreen: bool, scale: u32) {
    if fullscreen {
        return window.set_mode(Mode::FULLSCREEN);
    }
    window.set_mode(Mode::WINDOWED);
    if browser::IS_HERE {
        return;
    }
    let size = window_size(window, scale);
    window.set_size(size);
    window.move_to_center();
}

/// Shrinks a window that the engine has opened larger than the display.
pub fn keep_on_display(window: &mut Window) {
    let (size, room) = (window.get_size(), room(window));
    if window.get_mode() == Mode::WINDOWED && room.x > 0 && size.coord_min(room) != size {
        let largest = largest_scale(window);
        set_window(window, false, largest);
    }
}
