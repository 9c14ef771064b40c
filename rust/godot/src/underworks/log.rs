//! The scrolling log under the view.

use bailiwick_art::palette::{ASH, GOLD, LIME, MIST, ORANGE, RUST};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::{Log, Tone};
use godot::classes::{IRichTextLabel, InputEvent, RichTextLabel};
use godot::prelude::*;

use crate::controls;
use crate::drawing::colour;
use crate::words::say;

/// A label keeps part of each paragraph that is removed until it is cleared, so it is cleared this often.
const MOST_EDITS: u32 = 32;

/// Shows the game's log, newest last. Its lines are added as text and never read as markup.
#[derive(GodotClass)]
#[class(init, base = RichTextLabel)]
pub struct MessageLog {
    lines: Vec<(Tone, Phrase)>,
    edits: u32,
    base: Base<RichTextLabel>,
}

#[godot_api]
impl IRichTextLabel for MessageLog {
    fn enter_tree(&mut self) {
        self.lines.clear();
        self.base_mut().clear();
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        let pages = [("ui_page_up", -1.0), ("ui_page_down", 1.0)];
        if let Some((_, way)) = pages
            .into_iter()
            .find(|(action, _)| controls::pressed(&event, action))
            && let Some(mut bar) = self.base().get_v_scroll_bar()
        {
            let value = bar.get_value() + way * bar.get_page();
            bar.set_value(value);
        }
    }
}

impl MessageLog {
    pub fn show(&mut self, log: &Log) {
        if log.lines.iter().eq(&self.lines) {
            return;
        }
        // Nearly every change replaces the last line or adds one, so the lines before it are kept.
        let kept = self
            .lines
            .iter()
            .zip(&log.lines)
            .take_while(|(shown, line)| shown == line)
            .count();
        self.edits = (self.edits + 1) % MOST_EDITS;
        let kept = if self.edits == 0 { 0 } else { kept };
        let mut label = self.base().clone();
        if kept == 0 {
            label.clear();
        } else {
            for line in (kept..self.lines.len()).rev() {
                label.remove_paragraph(line as i32);
            }
        }
        for (index, (tone, phrase)) in log.lines.iter().enumerate().skip(kept) {
            if index > 0 {
                label.newline();
            }
            label.push_color(colour(match tone {
                Tone::Movement => ASH,
                Tone::Plain => MIST,
                Tone::Discovery => GOLD,
                Tone::Success => LIME,
                Tone::Danger => RUST.mix(ORANGE, 0.3),
            }));
            label.add_text(&say(phrase).replace('\n', " "));
            label.pop();
        }
        self.lines = log.lines.iter().cloned().collect();
    }
}
