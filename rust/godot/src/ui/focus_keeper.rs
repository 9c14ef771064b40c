//! Makes sure that a menu can always be worked without a mouse.

use godot::classes::{BaseButton, Control, InputEvent, InputEventMouseMotion};
use godot::prelude::*;

/// While its parent is visible, some control inside it has focus, and the mouse moves that focus.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct FocusKeeper {
    #[init(node = "..")]
    menu: OnReady<Gd<Control>>,
    base: Base<Node>,
}

#[godot_api]
impl INode for FocusKeeper {
    fn ready(&mut self) {
        self.menu
            .signals()
            .visibility_changed()
            .connect_other(&*self, Self::follow_menu);
        self.follow_menu();
    }

    fn process(&mut self, _delta: f64) {
        let focused = self
            .menu
            .get_viewport()
            .and_then(|viewport| viewport.gui_get_focus_owner());
        if !focused.is_some_and(|focused| self.holds(&focused)) {
            let controls = self
                .menu
                .find_children_ex("*")
                .type_("Control")
                .owned(false)
                .done();
            let takes_focus = |control: &Gd<Control>| {
                control.is_visible_in_tree()
                    && control.get_focus_mode() == godot::classes::control::FocusMode::ALL
            };
            let mut controls = controls.iter_shared().map(Gd::cast::<Control>);
            controls
                .find(takes_focus)
                .iter_mut()
                .for_each(|control| control.grab_focus());
        }
    }

    fn input(&mut self, event: Gd<InputEvent>) {
        let hovered = event
            .try_cast::<InputEventMouseMotion>()
            .ok()
            .and_then(|_| self.menu.get_viewport()?.gui_get_hovered_control());
        if let Some(mut button) = hovered
            .filter(|hovered| self.holds(hovered))
            .and_then(|hovered| hovered.try_cast::<BaseButton>().ok())
        {
            button.grab_focus();
        }
    }
}

impl FocusKeeper {
    fn holds(&self, control: &Gd<Control>) -> bool {
        self.menu.is_ancestor_of(control) && control.is_visible_in_tree()
    }

    fn follow_menu(&mut self) {
        let visible = self.menu.is_visible_in_tree();
        self.base_mut().set_process(visible);
        self.base_mut().set_process_input(visible);
    }
}
