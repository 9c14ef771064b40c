//! Codes go in and out through a text box of the page, because a page may not read the clipboard.

use godot::prelude::*;

use crate::words::text;

/// The name under which a menu keeps its dialog's callback alive.
const LISTENER: &str = "code_dialog";

/// Shows a code, selected, and tells `then` if the player has it copied.
pub fn show_code(menu: Gd<Node>, code: &str, mut then: impl FnMut() + 'static) {
    open(menu, "copy", code, move |_| then());
}

/// Gives `then` what the player pastes, unless they go back.
pub fn ask_for_code(menu: Gd<Node>, then: impl FnMut(String) + 'static) {
    open(menu, "paste", "", then);
}

fn open(mut menu: Gd<Node>, purpose: &str, code: &str, mut then: impl FnMut(String) + 'static) {
    let listener = super::callback(move |arguments| then(arguments.at(0).to_string()));
    menu.set_meta(LISTENER, &listener);
    let [about, confirm] = ["about", "confirm"].map(|it| text(&format!("web.{purpose}.{it}")));
    let arguments = vslice![about, confirm, text("menu.back"), code, listener];
    super::call("bailiwickCodeDialog", "open", arguments);
}
