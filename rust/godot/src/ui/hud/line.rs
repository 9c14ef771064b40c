//! A label that is rewritten only when what it says has changed.

use bailiwick_core::phrase::Phrase;
use godot::classes::Label;
use godot::classes::text_server::AutowrapMode;
use godot::prelude::*;

use crate::words::say;

pub struct Line {
    pub label: Gd<Label>,
    phrase: Option<Phrase>,
}

impl Line {
    pub fn new(label: Gd<Label>) -> Self {
        Self {
            label,
            phrase: None,
        }
    }

    pub fn at(path: &'static str) -> OnReady<Self> {
        OnReady::from_base_fn(move |hud| Self::new(hud.get_node_as(path)))
    }

    pub fn is_shown(&self) -> bool {
        self.phrase.is_some()
    }

    pub fn show(&mut self, phrase: Option<Phrase>) {
        if phrase != self.phrase {
            self.phrase = phrase;
            self.rewrite();
        }
    }

    pub fn rewrite(&mut self) {
        self.label.set_visible(self.phrase.is_some());
        self.label
            .set_text(&self.phrase.as_ref().map(say).unwrap_or_default());
    }

    /// How wide its words are on one line.
    fn width(&self) -> f32 {
        let (text, size) = (
            self.label.get_text(),
            self.label.get_theme_font_size("font_size"),
        );
        let font = self.label.get_theme_font("font");
        font.map_or(0.0, |font| {
            font.get_string_size_ex(&text).font_size(size).done().x
        })
    }

    /// Makes a wrapping label as wide as its words, up to a limit.
    pub fn wrap_at(&mut self, widest: f32) {
        let width = (self.width().ceil() + 1.0).min(widest);
        self.label.set_custom_minimum_size(Vector2::new(width, 0.0));
    }

    /// Makes a label that fits its words wrap, if they are wider than a limit.
    pub fn wrap_beyond(&mut self, widest: f32) {
        let (mode, width) = match self.width() > widest {
            true => (AutowrapMode::WORD_SMART, widest),
            false => (AutowrapMode::OFF, 0.0),
        };
        self.label.set_autowrap_mode(mode);
        self.label.set_custom_minimum_size(Vector2::new(width, 0.0));
    }
}
