//! The journal: everything read and found, kept by place.

use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use godot::classes::text_server::AutowrapMode;
use godot::classes::{Button, Control, IControl, Label};
use godot::global::HorizontalAlignment;
use godot::prelude::*;

use super::clear;
use crate::spares;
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
        self.show(&text("journal.empty"), &text("journal.empty.text"));
        let quests = game.underworks().quests();
        if !quests.is_empty() {
            self.add_heading(&text("journal.quests"));
        }
        for quest in quests {
            let goals = quest.goals.into_iter().map(|(goal, is_met)| {
                say(&Phrase::new(if is_met {
                    "journal.met"
                } else {
                    "journal.unmet"
                })
                .with_phrase("goal", goal))
            });
            let title = Phrase::new(if quest.done {
                "journal.met"
            } else {
                "journal.unmet"
            });
            self.add_entry(
                say(&title.with_phrase("goal", quest.title)),
                Vec::from_iter(goals).join("\n"),
            );
        }
        for section in game.journal() {
            let count = Phrase::new("journal.section")
                .with("found", section.entries.len())
                .with("total", section.total);
            self.add_heading(&say(&count.with_phrase("place", section.name)));
            for key in section.entries {
                self.add_entry(text(&key), text(&format!("{key}.text")));
            }
        }
    }

    fn add_heading(&mut self, words: &str) {
        let mut heading = spares::take_or("journal heading", Label::new_alloc);
        heading.set_text(words);
        heading.set_theme_type_variation("Heading");
        self.list.add_child(&heading);
    }

    fn add_entry(&mut self, title: String, body: String) {
        let mut button = spares::take_or("journal entry", Button::new_alloc);
        button.set_text(&title);
        button.set_text_alignment(HorizontalAlignment::LEFT);
        button.set_autowrap_mode(AutowrapMode::WORD_SMART);
        button
            .signals()
            .focus_entered()
            .connect_other(&*self, move |this| this.show(&title, &body));
        self.list.add_child(&button);
    }

    fn show(&mut self, title: &str, body: &str) {
        self.title.set_text(title);
        self.body.set_text(body);
    }
}
