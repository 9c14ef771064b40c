//! The row of faces on the new-game page.

use bailiwick_core::content::Character;
use godot::classes::{Button, Control, HBoxContainer, IHBoxContainer};
use godot::prelude::*;

use crate::drawing::icon;
use crate::settings;
use crate::words::{say, text};

/// The root of `character_choice.tscn`, which has a toggle button named for each character.
#[derive(GodotClass)]
#[class(init, base = HBoxContainer)]
pub struct CharacterChoice {
    base: Base<HBoxContainer>,
}

#[godot_api]
impl IHBoxContainer for CharacterChoice {
    fn ready(&mut self) {
        for character in Character::ALL {
            let mut button = self.button(character);
            button.set_button_icon(icon(&format!("portrait/{}", character.id())).as_ref());
            let mut tick = button.get_node_as::<Control>("Chosen");
            button
                .signals()
                .toggled()
                .connect(move |is_chosen| tick.set_visible(is_chosen));
        }
        self.button(Character::default()).set_pressed(true);
        settings::watch(self, Self::write_labels);
        self.write_labels();
    }
}

impl CharacterChoice {
    pub fn chosen(&self) -> Character {
        Character::ALL
            .into_iter()
            .find(|&character| self.button(character).is_pressed())
            .unwrap_or_default()
    }

    fn write_labels(&mut self) {
        for character in Character::ALL {
            self.button(character).set_text(&format!(
                "{}\n{}",
                say(&character.name()),
                text(&format!("{}.text", character.name().key))
            ));
        }
    }

    fn button(&self, character: Character) -> Gd<Button> {
        self.base().get_node_as(character.id())
    }
}
