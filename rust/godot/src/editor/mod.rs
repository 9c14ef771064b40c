//! What a designer gets in Godot's editor: [`levels`] for the side view, [`areas`] for the Underworks.
//!
//! The pieces of a level call the few functions here. In a played game they do nothing.

mod areas;
mod choices;
mod export;
mod levels;
mod preview;
mod undo;

use godot::classes::{EditorInterface, Engine};
use godot::prelude::*;

pub use choices::offer_choices;
pub use levels::warnings_of;
pub use preview::{preview, preview_ground};
pub use undo::commit;

/// Whether this is the editor rather than the game.
pub fn is_open() -> bool {
    Engine::singleton().is_editor_hint()
}

fn edited_scene() -> Option<Gd<Node>> {
    EditorInterface::singleton().get_edited_scene_root()
}

/// The descendants of a node that are of a class, generated ones too.
fn descendants<T: Inherits<Node>>(root: &Node) -> Vec<Gd<T>> {
    let class = T::class_id().to_gstring();
    let found = root.find_children_ex("*").type_(&class).owned(false).done();
    found.iter_shared().map(Gd::cast).collect()
}

/// Tells the designer why something was not done.
fn complain(cause: impl std::fmt::Display) {
    use godot::classes::editor_toaster::Severity;
    if let Some(mut toaster) = EditorInterface::singleton().get_editor_toaster() {
        let text = cause.to_string();
        toaster
            .push_toast_ex(&text)
            .severity(Severity::WARNING)
            .done();
    }
}

/// Calls a plugin's `#[func]` after a signal. Deferred, it never finds the plugin still borrowed.
fn wire<T: Inherits<Object>>(source: Gd<T>, signal: &str, method: &Callable) {
    use godot::classes::object::ConnectFlags;
    let mut source = source.upcast::<Object>();
    source.connect_flags(signal, method, ConnectFlags::DEFERRED);
}

/// Calls a method when the designer comes back to the editor, perhaps from editing `assets/`.
fn on_return(method: &Callable) {
    let editor = EditorInterface::singleton().get_base_control();
    if let Some(window) = editor.and_then(|editor| editor.get_window()) {
        wire(window, "focus_entered", method);
    }
}

/// The arguments of a run from the editor, with flags for the game added.
fn with_flags(mut args: PackedStringArray, flags: &[&str]) -> PackedStringArray {
    if !args.contains("--") {
        args.push("--");
    }
    args.extend(flags.iter().map(|flag| GString::from(*flag)));
    args
}
