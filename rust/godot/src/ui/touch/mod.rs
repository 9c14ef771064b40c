//! The buttons on a touch screen. `touch_controls.tscn` lays out a set for each layer and for its menus.

mod button;

use godot::classes::{Control, IControl};
use godot::prelude::*;

use super::interface::{Interface, Mode};
use crate::controls;
use crate::transition_manager::transitions;

/// Shows the set that suits what has the screen, from the first touch until a key or gamepad is used.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct TouchControls {
    #[init(node = "..")]
    interface: OnReady<Gd<Interface>>,
    shown: Option<&'static str>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for TouchControls {
    fn process(&mut self, _delta: f64) {
        let is_wanted = controls::is_touched() && !transitions().bind().is_transitioning();
        let wanted = set_for(self.interface.bind().mode()).filter(|_| is_wanted);
        if std::mem::replace(&mut self.shown, wanted) != wanted {
            let sets = self.base().get_children();
            // A held button that is hidden sends its release at once.
            let _reentrant = self.base_mut();
            for set in sets.iter_shared() {
                let is_it = wanted.is_some_and(|name| set.get_name() == name);
                set.cast::<Control>().set_visible(is_it);
            }
        }
    }
}

fn set_for(mode: Mode) -> Option<&'static str> {
    match mode {
        Mode::Absent => None,
        Mode::Playing => Some("SideView"),
        Mode::Below => Some("Underworks"),
        Mode::MenuBelow => Some("UnderworksMenu"),
        Mode::Shop | Mode::Reading | Mode::Finale | Mode::Paused => Some("Menu"),
    }
}
