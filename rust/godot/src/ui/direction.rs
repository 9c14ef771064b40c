//! Which way the interface runs.

use godot::classes::window::LayoutDirection;
use godot::classes::{TextServerManager, TranslationServer, Window};
use godot::prelude::*;

/// Mirrors the interface if the language that is shown runs from right to left. The engine would go
/// by the locale, even one that has no translation and so is shown in English.
pub fn follow_language(window: &mut Window) {
    let server = TranslationServer::singleton();
    let locale = server.get_locale();
    let is_translated = (server.get_loaded_locales().as_slice().iter())
        .any(|loaded| server.compare_locales(loaded, &locale) > 0);
    let shaper = TextServerManager::singleton().get_primary_interface();
    let is_mirrored = is_translated && shaper.is_some_and(|it| it.is_locale_right_to_left(&locale));
    window.set_layout_direction(if is_mirrored {
        LayoutDirection::RTL
    } else {
        LayoutDirection::LTR
    });
}
