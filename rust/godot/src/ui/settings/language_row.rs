//! The line of the settings menu that chooses the language.

use godot::classes::{Button, IButton, InputEvent, Label};
use godot::prelude::*;

use crate::{controls, language, settings};

/// Left, right and a press go round the languages. It is hidden while there is only one.
#[derive(GodotClass)]
#[class(init, base = Button)]
pub struct LanguageRow {
    #[init(node = "Line/Value")]
    value: OnReady<Gd<Label>>,
    base: Base<Button>,
}

#[godot_api]
impl IButton for LanguageRow {
    fn ready(&mut self) {
        settings::watch(self, Self::show);
        self.show();
    }

    fn pressed(&mut self) {
        turn(1);
    }

    fn gui_input(&mut self, event: Gd<InputEvent>) {
        for (action, way) in [("ui_left", -1), ("ui_right", 1)] {
            if event.is_action_pressed_ex(action).allow_echo(true).done() {
                if controls::pressed(&event, action) {
                    turn(way);
                }
                self.base_mut().accept_event();
            }
        }
    }
}

impl LanguageRow {
    fn show(&mut self) {
        self.base_mut().set_visible(language::offered().len() > 1);
        self.value.set_text(&language::name());
    }
}

fn turn(way: isize) {
    let (offered, shown) = (language::offered(), language::shown());
    if let Some(index) = offered.iter().position(|code| *code == shown) {
        let next = (index as isize + way).rem_euclid(offered.len() as isize);
        settings::choose_language(Some(offered[next as usize].clone()));
    }
}
