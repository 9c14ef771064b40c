//! The input actions: reading them for the core, and naming their buttons for the player.

use bailiwick_core::input::Input as Buttons;
use godot::classes::{DisplayServer, Input, InputEventKey, InputMap, Os};
use godot::global::Key;
use godot::prelude::*;

pub const NEXT_TOOL: &str = "next_tool";
pub const CALL_SHOP: &str = "call_shop";
pub const JOURNAL: &str = "journal";
pub const INVENTORY: &str = "inventory";
pub const MAP: &str = "map";
pub const PACK: &str = "pack";
pub const PAUSE: &str = "pause";

/// Each placeholder that text may use, and its action.
const PLACEHOLDERS: [(&str, &str); 14] = [
    ("{use}", "use"),
    ("{left}", "move_left"),
    ("{right}", "move_right"),
    ("{jump}", "jump"),
    ("{down}", "move_down"),
    ("{next_tool}", NEXT_TOOL),
    ("{call_shop}", CALL_SHOP),
    ("{journal}", JOURNAL),
    ("{strafe_left}", "strafe_left"),
    ("{strafe_right}", "strafe_right"),
    ("{inventory}", INVENTORY),
    ("{map}", MAP),
    ("{pack}", PACK),
    ("{pause}", PAUSE),
];

/// Each of the core's buttons with its action.
pub fn actions(buttons: &mut Buttons) -> [(&'static str, &mut bool); 7] {
    [
        ("move_left", &mut buttons.left),
        ("move_right", &mut buttons.right),
        ("jump", &mut buttons.up),
        ("move_down", &mut buttons.down),
        ("use", &mut buttons.act),
        ("strafe_left", &mut buttons.strafe_left),
        ("strafe_right", &mut buttons.strafe_right),
    ]
}

/// The buttons for this tick. A tap that began and ended since the last one still counts.
pub fn held() -> Buttons {
    let input = Input::singleton();
    let mut buttons = Buttons::default();
    for (action, is_held) in actions(&mut buttons) {
        *is_held = input.is_action_pressed(action) || input.is_action_just_pressed(action);
    }
    buttons
}

/// Lets go of everything, since the release of a key is never heard once the window has lost focus.
pub fn release_all() {
    for action in InputMap::singleton().get_actions().iter_shared() {
        Input::singleton().action_release(&action);
    }
}

/// Whether there is a window to draw in.
pub fn has_display() -> bool {
    DisplayServer::singleton().get_name() != "headless"
}

/// The first key bound to an action.
pub fn key_of(action: &str) -> Option<Gd<InputEventKey>> {
    InputMap::singleton()
        .action_get_events(action)
        .iter_shared()
        .find_map(|event| event.try_cast().ok())
}

/// Keys are bound by position, so the name is whatever the local layout has there.
fn key_name(action: &str) -> String {
    let Some(key) = key_of(action) else {
        return "?".to_owned();
    };
    let code = match key.get_physical_keycode() {
        Key::NONE => key.get_keycode(),
        position if has_display() => {
            DisplayServer::singleton().keyboard_get_keycode_from_physical(position)
        }
        position => position,
    };
    Os::singleton().get_keycode_string(code).to_string()
}

/// Replaces placeholders such as `{use}` with the names of their buttons.
pub fn name_buttons(mut text: String) -> String {
    for (placeholder, action) in PLACEHOLDERS {
        if text.contains(placeholder) {
            text = text.replace(placeholder, &format!("[{}]", key_name(action)));
        }
    }
    text
}
