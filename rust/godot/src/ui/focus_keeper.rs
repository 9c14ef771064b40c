//! Makes sure that a menu can always be worked without a mouse.

use godot::classes::{
    BaseButton, Control, InputEvent, InputEventKey, InputEventMouseMotion, LineEdit,
};
use godot::prelude::*;

/// While its parent is visible, some control inside it has focus, and the mouse moves that focus.
/// A text box with focus takes typing.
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
        self.set_typing(true);
    }

    fn input(&mut self, event: Gd<InputEvent>) {
        if event.is_pressed() {
            self.set_typing(!leaves_a_text_box(&event));
        }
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

/// W and S also move through a menu, but in a text box they are letters.
fn leaves_a_text_box(event: &Gd<InputEvent>) -> bool {
    let key = event.clone().try_cast::<InputEventKey>();
    let letter = key.ok().and_then(|key| char::from_u32(key.get_unicode()));
    let ways_out = ["ui_up", "ui_down", "ui_cancel"];
    letter.is_none_or(char::is_control) && ways_out.iter().any(|action| event.is_action(*action))
}

impl FocusKeeper {
    /// The engine would wait for Enter before a box that was reached by the arrows takes letters.
    fn set_typing(&self, typing: bool) {
        let viewport = self.menu.get_viewport();
        let focused = viewport.and_then(|viewport| viewport.gui_get_focus_owner());
        let Some(Ok(mut text_box)) = focused.map(Gd::try_cast::<LineEdit>) else {
            return;
        };
        match (text_box.is_editing(), typing) {
            (false, true) => text_box.edit(),
            (true, false) => text_box.unedit(),
            _ => {}
        }
    }

    fn holds(&self, control: &Gd<Control>) -> bool {
        self.menu.is_ancestor_of(control) && control.is_visible_in_tree()
    }

    fn follow_menu(&mut self) {
        let visible = self.menu.is_visible_in_tree();
        self.base_mut().set_process(visible);
        self.base_mut().set_process_input(visible);
    }
}
