//! A keyboard for the autoplayer: real key events, sent through the engine's own input queue.

use std::collections::BTreeSet;

use bailiwick_core::game::Command;
use bailiwick_core::underworks::messages::Order;
use godot::classes::{Input, InputEventKey};
use godot::prelude::*;

use crate::controls;
use crate::ui::CommandButton;

/// The keys that are down, by their action.
#[derive(Default)]
pub struct Keyboard {
    down: BTreeSet<&'static str>,
}

impl Keyboard {
    /// Holds exactly the keys of these actions.
    pub fn hold(&mut self, actions: BTreeSet<&'static str>) {
        let releases = self.down.difference(&actions).map(|action| (action, false));
        for (action, pressed) in
            releases.chain(actions.difference(&self.down).map(|action| (action, true)))
        {
            let Some(bound) = controls::key_of(action) else {
                continue;
            };
            let mut event = InputEventKey::new_gd();
            event.set_keycode(bound.get_keycode());
            event.set_physical_keycode(bound.get_physical_keycode());
            event.set_pressed(pressed);
            Input::singleton().parse_input_event(&event);
        }
        self.down = actions;
    }

    pub fn is_idle(&self) -> bool {
        self.down.is_empty()
    }
}

/// The next key to tap on the way to giving a command, and whether that tap gives it.
pub fn next_tap(tree: &Gd<SceneTree>, command: &Command) -> Option<(&'static str, bool)> {
    match command {
        Command::CallShop => return Some((controls::CALL_SHOP, true)),
        Command::NextTool => return Some((controls::NEXT_TOOL, true)),
        Command::Close => return Some(("ui_cancel", true)),
        Command::Underworks(Order::ClimbOut)
            if CommandButton::offering(tree, command).is_none() =>
        {
            return Some((controls::INVENTORY, false));
        }
        _ => {}
    }
    let button = CommandButton::offering(tree, command)?;
    let focused = button.get_viewport()?.gui_get_focus_owner()?;
    let way = button.get_global_position() - focused.get_global_position();
    Some(match (way.x, way.y) {
        _ if button.has_focus() => ("ui_accept", true),
        (_, 1.0..) => ("ui_down", false),
        (_, ..-1.0) => ("ui_up", false),
        (0.0.., _) => ("ui_right", false),
        _ => ("ui_left", false),
    })
}
