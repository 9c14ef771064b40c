//! Which way the interface runs.

use godot::classes::window::LayoutDirection;
use godot::classes::{TextServerManager, Window};
use godot::prelude::*;

/// Mirrors the interface if the language that is shown runs from right to left. The engine would go
/// by the locale, even one that has no translation and so is shown in English.
pub fn follow_language(window: &mut Window) {
    let shown = crate::language::shown();
    let shaper = TextServerManager::singleton().get_primary_interface();
    let is_mirrored = shaper.is_some_and(|it| it.is_locale_right_to_left(&shown));
    window.set_layout_direction(if is_mirrored {
        LayoutDirection::RTL
    } else {
        LayoutDirection::LTR
    });
}
