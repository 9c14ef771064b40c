//! Names buttons as the player sees them: on the device in their hands, in their keyboard's layout.

use bailiwick_core::settings::{Device, InputAction};
use godot::classes::{DisplayServer, Os, ThemeDb};
use godot::global::Key;
use godot::prelude::*;

use super::buttons::key_named;
use super::{Controls, bindings, has_display};
use crate::{browser, settings, words};

/// Words in a gamepad's name, and the family whose labels it has. Any other is labelled like an Xbox pad.
const FAMILIES: [(&str, &str); 8] = [
    ("playstation", "playstation"),
    ("dualshock", "playstation"),
    ("dualsense", "playstation"),
    ("ps3", "playstation"),
    ("ps4", "playstation"),
    ("ps5", "playstation"),
    ("nintendo", "nintendo"),
    ("joy-con", "nintendo"),
];

#[derive(Default)]
pub(super) struct Prompts {
    device: Device,
    family: &'static str,
    /// The screen was touched after any key or gamepad.
    is_touched: bool,
    /// In the order of `Action::ALL`.
    labels: Vec<String>,
}

fn with_prompts<T>(act: impl FnOnce(&mut Prompts) -> T) -> T {
    act(&mut Controls::singleton().bind_mut().prompts)
}

/// The device that was used last.
pub fn device() -> Device {
    with_prompts(|prompts| prompts.device)
}

/// Whether the player is using the touch screen.
pub fn is_touched() -> bool {
    with_prompts(|prompts| prompts.is_touched)
}

/// Replaces placeholders such as `{use}` with the labels of their buttons.
pub fn name_buttons(mut text: String) -> String {
    with_prompts(|prompts| {
        for (action, label) in InputAction::ALL.iter().zip(&prompts.labels) {
            if text.contains(action.placeholder) {
                text = text.replace(action.placeholder, &format!("[{label}]"));
            }
        }
    });
    text
}

/// The button that chooses in a menu, as a prompt shows it. It cannot be rebound.
pub fn accept_button() -> String {
    let name = match device() {
        _ if is_touched() => words::lookup("touch.use").unwrap_or_default(),
        Device::Keys => label(Device::Keys, "Space"),
        Device::Pad => label(Device::Pad, "a"),
    };
    format!("[{name}]")
}

/// What is printed on a button.
pub fn label(device: Device, button: &str) -> String {
    let family = with_prompts(|prompts| prompts.family);
    match device {
        Device::Keys => key_named(button).map(key_label),
        Device::Pad => words::lookup(&format!("pad.{button}.{family}"))
            .or_else(|| words::lookup(&format!("pad.{button}"))),
    }
    .unwrap_or_else(|| button.to_owned())
}

pub(super) fn follow_touch(is_touched: bool) {
    if with_prompts(|prompts| std::mem::replace(&mut prompts.is_touched, is_touched)) != is_touched
    {
        refresh();
    }
}

pub(super) fn follow_keyboard() {
    with_prompts(|prompts| prompts.device = Device::Keys);
    refresh();
}

pub(super) fn follow_pad(name: &str) {
    let name = name.to_lowercase();
    let family = FAMILIES.iter().find(|(word, _)| name.contains(word));
    with_prompts(|prompts| {
        prompts.device = Device::Pad;
        prompts.family = family.map_or("", |(_, family)| family);
    });
    refresh();
}

/// Looks at the bindings and the layout again, and has text rewritten if a label has changed.
pub(super) fn refresh() {
    let device = device();
    let bindings = bindings(device);
    let first = |action: InputAction| {
        if is_touched() {
            words::lookup(&format!("touch.{}", action.id))
        } else {
            bindings.of(action).first().map(|name| label(device, name))
        }
    };
    let labels = InputAction::ALL.map(|action| first(action).unwrap_or_default());
    if with_prompts(|prompts| prompts.labels != labels) {
        with_prompts(|prompts| prompts.labels = labels.into());
        settings::announce();
    }
}

/// The local character if the font has it, and else the name of the nearest Latin key.
fn key_label(position: Key) -> String {
    let display = DisplayServer::singleton();
    // A browser does not tell the layout.
    let (local, latin) = if has_display() && !browser::IS_HERE {
        (
            display.keyboard_get_label_from_physical(position),
            display.keyboard_get_keycode_from_physical(position),
        )
    } else {
        (position, position)
    };
    let font = ThemeDb::singleton()
        .get_project_theme()
        .and_then(|theme| theme.get_default_font());
    let printable = |key: Key| {
        let letter = char::from_u32(key.ord() as u32).filter(|letter| !letter.is_whitespace())?;
        font.as_ref()?
            .has_char(letter.into())
            .then(|| letter.to_string())
    };
    printable(local)
        .or_else(|| printable(latin))
        .unwrap_or_else(|| {
            let name = Os::singleton().get_keycode_string(latin).to_string();
            words::lookup(&format!("key.{name}")).unwrap_or(name)
        })
}
