//! The journal: everything read and found, kept by place.

use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use godot::classes::{Button, Control, IControl, Label};
use godot::global::HorizontalAlignment;
use godot::prelude::*;

use super::clear;
use crate::words::{say, text};

/// Lists entries on the left, and shows the one in focus on the right.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct Journal {
    #[init(node = "%Entries")]
    list: OnReady<Gd<Control>>,
    #[init(node = "%Title")]
    title: OnReady<Gd<Label>>,
    #[init(node = "%Body")]
    body: OnReady<Gd<Label>>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for Journal {}

impl Journal {
    pub fn fill(&mut self, game: &Game) {
        clear(&mut self.list);
        self.show("journal.empty");
        for section in game.journal() {
            let mut heading = Label::new_alloc();
            let count = Phrase::new("journal.section")
                .with("found", section.entries.len())
                .with("total", section.total);
            heading.set_text(&say(&count.with_phrase("place", section.name)));
            heading.set_theme_type_variation("Heading");
            self.list.add_child(&heading);
            section
                .entries
                .into_iter()
                .for_each(|key| self.add_entry(key));
        }
    }

    fn add_entry(&mut self, key: String) {
        let mut button = Button::new_alloc();
        button.set_text(&key);
        button.set_text_alignment(HorizontalAlignment::LEFT);
        button.set_clip_text(true);
        button
            .signals()
            .focus_entered()
            .connect_other(&*self, move |this| this.show(&key));
        self.list.add_child(&button);
    }

    fn show(&mut self, key: &str) {
        self.title.set_text(&text(key));
        self.body.set_text(&text(&format!("{key}.text")));
    }
}
