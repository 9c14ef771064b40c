//! A keyboard for the autoplayer and the monkey: real key events, sent through the engine's own input queue.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use bailiwick_core::game::Command;
use bailiwick_core::underworks::UnderworksCommand;
use godot::classes::{Input, InputEventKey};
use godot::prelude::*;

use crate::controls;
use crate::ui::CommandButton;

/// The keys that are down, by their action. Each is remembered, in case it is rebound meanwhile.
#[derive(Default)]
pub struct Keyboard {
    down: BTreeMap<&'static str, Gd<InputEventKey>>,
}

fn send(key: &Gd<InputEventKey>, pressed: bool) {
    let mut event = InputEventKey::new_gd();
    event.set_keycode(key.get_keycode());
    event.set_physical_keycode(key.get_physical_keycode());
    event.set_pressed(pressed);
    Input::singleton().parse_input_event(&event);
}

impl Keyboard {
    /// Holds exactly the keys of these actions.
    pub fn hold(&mut self, actions: BTreeSet<&'static str>) {
        for (_, key) in self
            .down
            .extract_if(.., |action, _| !actions.contains(action))
        {
            send(&key, false);
        }
        for action in actions {
            if let Entry::Vacant(up) = self.down.entry(action)
                && let Some(key) = controls::key_of(action)
            {
                send(up.insert(key), true);
            }
        }
    }

    pub fn is_idle(&self) -> bool {
        self.down.is_empty()
    }
}

/// The next key to tap on the way to giving a command, and whether that tap gives it.
pub fn next_tap(tree: &Gd<SceneTree>, command: &Command) -> Option<(&'static str, bool)> {
    match command {
        Command::CallShop => return Some((controls::CALL_SHOP, true)),
        Command::Handle => return Some((controls::HANDLE, true)),
        Command::NextTool => return Some((controls::NEXT_TOOL, true)),
        Command::Close => return Some(("ui_cancel", true)),
        Command::Underworks(UnderworksCommand::ClimbOut | UnderworksCommand::Wear(_))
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
