//! The engine hears gamepads whichever window has focus. The game should not.

use godot::classes::notify::NodeNotification;
use godot::classes::{InputEvent, Window};
use godot::prelude::*;

/// Keeps gamepad events from every node while the player is in another window.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct PadGate {
    #[init(node = "/root")]
    window: OnReady<Gd<Window>>,
    is_away: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for PadGate {
    fn ready(&mut self) {
        // This signal comes before any node's `input`, wherever that node is in the tree.
        self.window
            .signals()
            .window_input()
            .connect_other(&*self, Self::admit);
    }

    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::APPLICATION_FOCUS_OUT => self.is_away = true,
            NodeNotification::APPLICATION_FOCUS_IN => self.is_away = false,
            _ => {}
        }
    }
}

impl PadGate {
    fn admit(&mut self, event: Gd<InputEvent>) {
        // Only a window with focus is sent keys.
        self.is_away &= !(event.is_class("InputEventKey") && event.is_pressed());
        let is_pad =
            event.is_class("InputEventJoypadButton") || event.is_class("InputEventJoypadMotion");
        let (mut window, is_shut) = (self.window.clone(), self.is_away && is_pad);
        // Shutting it sends notifications.
        let _reentrant = self.base_mut();
        window.set_disable_input(is_shut);
    }
}
