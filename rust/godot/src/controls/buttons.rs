//! Turns input events into the names that settings hold, and back.
//!
//! A key's name is what a US keyboard has in its position. The defaults are in `project.godot`.

use bailiwick_core::settings::{Bindings, Device, Hardware, InputAction, Settings};
use godot::classes::{
    InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey, InputMap, Os,
    ProjectSettings,
};
use godot::global::{JoyAxis, JoyButton, Key, KeyModifierMask};
use godot::prelude::*;

use crate::settings;

/// In the order of `JoyButton`.
const PAD_BUTTONS: [&str; 21] = [
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "left_click",
    "right_click",
    "left_shoulder",
    "right_shoulder",
    "dpad_up",
    "dpad_down",
    "dpad_left",
    "dpad_right",
    "share",
    "paddle_1",
    "paddle_2",
    "paddle_3",
    "paddle_4",
    "touchpad",
];
const PAD_AXES: [(&str, JoyAxis, f32); 10] = [
    ("left_stick_left", JoyAxis::LEFT_X, -1.0),
    ("left_stick_right", JoyAxis::LEFT_X, 1.0),
    ("left_stick_up", JoyAxis::LEFT_Y, -1.0),
    ("left_stick_down", JoyAxis::LEFT_Y, 1.0),
    ("right_stick_left", JoyAxis::RIGHT_X, -1.0),
    ("right_stick_right", JoyAxis::RIGHT_X, 1.0),
    ("right_stick_up", JoyAxis::RIGHT_Y, -1.0),
    ("right_stick_down", JoyAxis::RIGHT_Y, 1.0),
    ("left_trigger", JoyAxis::TRIGGER_LEFT, 1.0),
    ("right_trigger", JoyAxis::TRIGGER_RIGHT, 1.0),
];
/// How far a stick must move to be meant.
const FIRM_PUSH: f32 = 0.6;
const ANY_DEVICE: i32 = -1;

/// The buttons that this engine and project have.
pub struct Engine;

impl Hardware for Engine {
    fn defaults(&self, device: Device) -> Bindings {
        Bindings::from_fn(|action| {
            let entry = ProjectSettings::singleton().get_setting(&format!("input/{}", action.id));
            let events: VarArray = entry.to::<VarDictionary>().at("events").to();
            let buttons = events
                .iter_shared()
                .filter_map(|event| button_of(&event.to()));
            buttons
                .filter_map(|(on, name)| (on == device).then_some(name))
                .collect()
        })
    }

    fn spelling(&self, device: Device, name: &str) -> Option<String> {
        button_of(&event_for(device, name)?).map(|(_, name)| name)
    }
}

/// The bindings in force on a device.
pub fn bindings(device: Device) -> Bindings {
    Engine
        .defaults(device)
        .with(settings::current().rebound(device))
}

/// Makes the input map say what the settings do.
pub fn bind(settings: &Settings) {
    let mut map = InputMap::singleton();
    for action in InputAction::ALL {
        map.action_erase_events(action.id);
    }
    for device in Device::ALL {
        let bindings = Engine.defaults(device).with(settings.rebound(device));
        for action in InputAction::ALL {
            for mut event in bindings
                .of(action)
                .iter()
                .filter_map(|name| event_for(device, name))
            {
                event.set_device(ANY_DEVICE);
                map.action_add_event(action.id, &event);
            }
        }
    }
}

/// The button that an event is about, if it is one that can be bound.
pub fn button_of(event: &Gd<InputEvent>) -> Option<(Device, String)> {
    let pad = |name: &str| (Device::Pad, name.to_owned());
    match_class! { event.clone(),
        key @ InputEventKey => {
            let name = Os::singleton().get_keycode_string(key.get_physical_keycode());
            key_named(&name.to_string()).map(|_| (Device::Keys, name.to_string()))
        },
        // The typed getters panic on a button or an axis that has no name in the engine.
        button @ InputEventJoypadButton => {
            PAD_BUTTONS.get(button.get("button_index").to::<i64>() as usize).copied().map(pad)
        },
        motion @ InputEventJoypadMotion => {
            let moved = motion.get("axis").to::<i32>();
            PAD_AXES
                .iter()
                .find(|(_, axis, way)| axis.ord() == moved && way * motion.get_axis_value() > FIRM_PUSH)
                .map(|(name, ..)| pad(name))
        },
        _ => None,
    }
}

/// The one key with a name. The engine alone would also take `Ctrl+S`.
pub(super) fn key_named(name: &str) -> Option<Key> {
    let key = Os::singleton().find_keycode_from_string(name);
    let is_plain = key.ord() as u64 & !KeyModifierMask::CODE_MASK.ord() == 0;
    let is_whole = Os::singleton()
        .get_keycode_string(key)
        .to_string()
        .eq_ignore_ascii_case(name);
    (is_plain && is_whole && ![Key::NONE, Key::UNKNOWN].contains(&key)).then_some(key)
}

fn event_for(device: Device, name: &str) -> Option<Gd<InputEvent>> {
    let is_it = |known: &str| known.eq_ignore_ascii_case(name);
    if device == Device::Keys {
        let mut event = InputEventKey::new_gd();
        event.set_physical_keycode(key_named(name)?);
        Some(event.upcast())
    } else if let Some(index) = PAD_BUTTONS.into_iter().position(is_it) {
        let mut event = InputEventJoypadButton::new_gd();
        event.set_button_index(JoyButton::try_from_ord(index as i32)?);
        Some(event.upcast())
    } else {
        let (_, axis, way) = PAD_AXES.into_iter().find(|(known, ..)| is_it(known))?;
        let mut event = InputEventJoypadMotion::new_gd();
        event.set_axis(axis);
        event.set_axis_value(way);
        Some(event.upcast())
    }
}
