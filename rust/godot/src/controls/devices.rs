//! Watches which device the player is using.

use bailiwick_core::settings::Device;
use godot::classes::{Input, InputEvent};
use godot::prelude::*;

use super::{button_of, prompts};
use crate::settings;

/// The engine does not say when the keyboard layout changes, so it is asked this often.
const LAYOUT_SECONDS: f64 = 1.0;

/// Keeps prompts in step with the device that was touched last, its bindings and its layout.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct Devices {
    /// The gamepad in use, unless the keyboard is.
    pad: Option<i32>,
    waited: f64,
    base: Base<Node>,
}

#[godot_api]
impl INode for Devices {
    fn ready(&mut self) {
        settings::watch(self, |_| prompts::refresh());
        Input::singleton()
            .signals()
            .joy_connection_changed()
            .connect_other(&*self, |this, pad: i64, connected: bool| {
                if !connected && this.pad == Some(pad as i32) {
                    this.follow(None);
                }
            });
        prompts::refresh();
    }

    fn process(&mut self, delta: f64) {
        self.waited += delta;
        if self.waited >= LAYOUT_SECONDS {
            self.waited = 0.0;
            prompts::refresh();
        }
    }

    fn input(&mut self, event: Gd<InputEvent>) {
        if event.is_class("InputEventScreenTouch") {
            prompts::follow_touch(true);
        } else if let Some((device, _)) = button_of(&event) {
            prompts::follow_touch(false);
            self.follow((device == Device::Pad).then(|| event.get_device()));
        }
    }
}

impl Devices {
    fn follow(&mut self, pad: Option<i32>) {
        if std::mem::replace(&mut self.pad, pad) != pad {
            match pad {
                Some(pad) => prompts::follow_pad(&Input::singleton().get_joy_name(pad).to_string()),
                None => prompts::follow_keyboard(),
            }
        }
    }
}
