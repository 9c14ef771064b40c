//! Sound cues in writing.

use godot::classes::{ILabel, Label};
use godot::prelude::*;

use crate::audio::AudioManager;
use crate::settings;

const MOST_SHOWN: usize = 3;
const SECONDS: f64 = 2.5;

/// Shows the latest few captions, if the player has asked for them.
#[derive(GodotClass)]
#[class(init, base = Label)]
pub struct Captions {
    /// Each with its seconds left, oldest first.
    lines: Vec<(String, f64)>,
    base: Base<Label>,
}

#[godot_api]
impl ILabel for Captions {
    fn ready(&mut self) {
        let audio = self.base().get_node_as::<AudioManager>("/root/Audio");
        audio.signals().caption().connect_other(&*self, Self::add);
    }

    fn process(&mut self, delta: f64) {
        let before = self.lines.len();
        self.lines.retain_mut(|(_, left)| {
            *left -= delta;
            *left > 0.0
        });
        if self.lines.len() != before {
            self.rewrite();
        }
    }
}

impl Captions {
    /// Shows a caption. One that is already there stays longer.
    fn add(&mut self, text: GString) {
        if !settings::current().captions {
            return;
        }
        let text = text.to_string();
        match self.lines.iter_mut().find(|(shown, _)| *shown == text) {
            Some((_, left)) => *left = SECONDS,
            None => self.lines.push((text, SECONDS)),
        }
        self.lines
            .drain(..self.lines.len().saturating_sub(MOST_SHOWN));
        self.rewrite();
    }

    fn rewrite(&mut self) {
        let lines: Vec<&str> = self.lines.iter().map(|(line, _)| line.as_str()).collect();
        let text = lines.join("\n");
        self.base_mut().set_text(&text);
        self.base_mut().set_visible(!text.is_empty());
    }
}
