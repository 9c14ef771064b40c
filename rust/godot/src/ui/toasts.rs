//! Notices that appear for a few seconds.

use std::collections::VecDeque;

use bailiwick_core::game::{Event, Game, Refusal};
use bailiwick_core::phrase::Phrase;
use godot::classes::{Control, IVBoxContainer, Label, TextureRect, VBoxContainer};
use godot::prelude::*;

use crate::drawing::icon;
use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::spares;
use crate::words::{say, text};

const MOST_SHOWN: usize = 3;
const FADE_SECONDS: f64 = 0.3;
/// A notice stays this long, and a little longer for each letter.
const READING_SECONDS: (f64, f64) = (2.5, 0.045);

#[derive(PartialEq)]
struct Notice {
    icon: &'static str,
    title: String,
    detail: String,
}

/// Shows a few notices at a time. Their time runs only while they can be seen.
#[derive(GodotClass)]
#[class(init, base = VBoxContainer)]
pub struct Toasts {
    #[init(load = "res://ui/toast.tscn")]
    scene: OnReady<Gd<PackedScene>>,
    waiting: VecDeque<Notice>,
    /// Each with its seconds left.
    shown: Vec<(Notice, Gd<Control>, f64)>,
    base: Base<VBoxContainer>,
}

#[godot_api]
impl IVBoxContainer for Toasts {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
        manager()
            .signals()
            .notice()
            .connect_other(&*self, |this, title: GString| {
                this.add(Notice {
                    icon: "icon/journal",
                    title: title.to_string(),
                    detail: String::new(),
                });
            });
    }

    fn process(&mut self, delta: f64) {
        if (self.waiting.is_empty() && self.shown.is_empty()) || !self.base().is_visible() {
            return;
        }
        self.shown.retain_mut(|(_, toast, left)| {
            *left -= delta;
            toast.set_modulate(Color::WHITE.with_alpha((*left / FADE_SECONDS).min(1.0) as f32));
            if *left <= 0.0 {
                spares::put_away(toast.clone().upcast());
            }
            *left > 0.0
        });
        if self.shown.len() < MOST_SHOWN
            && let Some(notice) = self.waiting.pop_front()
        {
            self.show(notice);
        }
    }
}

#[godot_dyn]
impl Listener for Toasts {
    fn hear(&mut self, event: &Event) {
        if let Some(notice) = with_game(|game| describe(game, event)).flatten() {
            self.add(notice);
        }
    }
}

impl Toasts {
    fn add(&mut self, notice: Notice) {
        if !self
            .waiting
            .iter()
            .chain(self.shown.iter().map(|(shown, ..)| shown))
            .any(|known| *known == notice)
        {
            self.waiting.push_back(notice);
        }
    }

    fn show(&mut self, notice: Notice) {
        let mut toast = spares::take::<Control>(&self.scene);
        toast.set_modulate(Color::WHITE);
        toast
            .get_node_as::<TextureRect>("%Icon")
            .set_texture(icon(notice.icon).as_ref());
        for (path, words) in [("%Title", &notice.title), ("%Detail", &notice.detail)] {
            let mut label = toast.get_node_as::<Label>(path);
            label.set_text(words);
            label.set_visible(!words.is_empty());
        }
        self.base_mut().add_child(&toast);
        let seconds = READING_SECONDS.0
            + READING_SECONDS.1 * (notice.title.len() + notice.detail.len()) as f64;
        self.shown.push((notice, toast, seconds));
    }
}

fn describe(game: &Game, event: &Event) -> Option<Notice> {
    let content = game.content();
    let near = |key: &str, cave: usize| {
        say(&Phrase::new(key).with_phrase("pool", content.pools[content.pool_of(cave)].name()))
    };
    let (icon, title, detail) = match event {
        Event::CaveCracking(cave) => ("icon/cave", near("notice.cracking", *cave), String::new()),
        Event::CaveUnlocked(cave) => ("icon/cave", near("notice.cave_open", *cave), String::new()),
        Event::QuarterDrained {
            pool,
            percent,
            bonus,
        } => {
            let title = Phrase::new(if *percent == 100 {
                "notice.dry"
            } else {
                "notice.quarter"
            });
            let title = title
                .with_phrase("pool", content.pools[*pool].name())
                .with("percent", percent);
            (
                "icon/drop",
                say(&title),
                say(&Phrase::new("notice.bonus").with("money", bonus)),
            )
        }
        Event::Found { key, gain } => {
            let title = Phrase::new("notice.found")
                .with_phrase("name", Phrase::new(key))
                .with_phrase("gain", gain.clone());
            ("icon/coin", say(&title), text(&format!("{key}.text")))
        }
        // The shop explains its own refusals, and the prompt explains a tool's.
        Event::Refused(refusal @ Refusal::NeedsWare(ware))
            if game.state().screen.is_none() && *ware >= content.tools.len() =>
        {
            ("icon/lock", say(&game.explain(refusal)), String::new())
        }
        Event::Refused(refusal @ Refusal::Broken(_)) => {
            ("icon/lock", say(&game.explain(refusal)), String::new())
        }
        _ => return None,
    };
    Some(Notice {
        icon,
        title,
        detail,
    })
}
