//! News that slides up over the view.

use std::collections::VecDeque;

use bailiwick_core::game::{Event, Game};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::area::Find;
use bailiwick_core::underworks::messages::Happening;
use godot::classes::{IPanelContainer, Label, PanelContainer, TextureRect};
use godot::prelude::*;

use super::{SLUICE_ICON, icon};
use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::words::{say, text};

const SLIDE_SECONDS: f32 = 0.2;
/// The gap under a toast that is fully up.
const MARGIN: f32 = 1.0;

#[derive(PartialEq)]
struct News {
    icon: &'static str,
    title: String,
    detail: String,
}

/// Shows one piece of news at a time, and waits while a menu is open.
#[derive(GodotClass)]
#[class(init, base = PanelContainer)]
pub struct MazeToast {
    /// How long each stays.
    #[export(range = (1.0, 10.0, suffix = "s"))]
    #[init(val = 4.0)]
    seconds: f32,
    /// The first is on show.
    queue: VecDeque<News>,
    age: f32,
    base: Base<PanelContainer>,
}

#[godot_api]
impl IPanelContainer for MazeToast {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
        manager()
            .signals()
            .notice()
            .connect_other(&*self, |this, title: GString| {
                if !this.base().is_inside_tree() {
                    return;
                }
                this.queue.push_back(News {
                    icon: "lore_page",
                    title: title.to_string(),
                    detail: String::new(),
                });
            });
    }

    fn enter_tree(&mut self) {
        (self.queue, self.age) = Default::default();
    }

    fn process(&mut self, delta: f32) {
        let mut panel = self.base().clone();
        let news = self
            .queue
            .front()
            .filter(|_| with_game(Game::panel).flatten().is_none());
        panel.set_visible(news.is_some());
        let Some(news) = news else { return };
        if self.age == 0.0 {
            panel
                .get_node_as::<TextureRect>("Line/Icon")
                .set_texture(icon(news.icon).as_ref());
            for (path, words) in [
                ("Line/Words/Title", &news.title),
                ("Line/Words/Detail", &news.detail),
            ] {
                let mut label = panel.get_node_as::<Label>(path);
                label.set_text(words);
                label.set_visible(!words.is_empty());
            }
        }
        self.age += delta;
        panel.reset_size();
        let risen = (self.age.min(self.seconds - self.age) / SLIDE_SECONDS).clamp(0.0, 1.0);
        let top = panel.get_parent_area_size().y - (panel.get_size().y + MARGIN) * risen;
        let left = panel.get_position().x;
        panel.set_position(Vector2::new(left, top.round()));
        if self.age >= self.seconds {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }
}

#[godot_dyn]
impl Listener for MazeToast {
    fn hear(&mut self, event: &Event) {
        let news = with_game(|game| describe(game, event)).flatten();
        self.queue
            .extend(news.filter(|news| !self.queue.contains(news)));
    }
}

fn describe(game: &Game, event: &Event) -> Option<News> {
    let about = |key: &str, find: Find| {
        let title = say(&Phrase::new(key).with_phrase("item", find.name()));
        News {
            icon: find.id(),
            title,
            detail: text(&format!("{}.text", find.name().key)),
        }
    };
    let plain = |icon, title: Phrase| News {
        icon,
        title: say(&title),
        detail: String::new(),
    };
    let content = game.content();
    Some(match event {
        Event::Underworks(Happening::ToolUnlocked(tool)) => about("toast.tool", Find::Tool(*tool)),
        Event::Underworks(Happening::PickedUp(Find::ArtifactPiece)) => {
            about("toast.piece", Find::ArtifactPiece)
        }
        Event::Underworks(Happening::HubUnlocked) => about("toast.hub", Find::WayfinderStone),
        Event::Underworks(Happening::SluiceOpened) => {
            let flow = Phrase::new("toast.sluice.text").with("gallons", game.sluice_flow());
            News {
                detail: say(&flow),
                ..plain(SLUICE_ICON, Phrase::new("toast.sluice"))
            }
        }
        Event::CaveUnlocked(cave) => {
            let pool = content.pools[content.pool_of(*cave)].name();
            plain(
                "wayfinder_stone",
                Phrase::new("notice.cave_open").with_phrase("pool", pool),
            )
        }
        Event::QuarterDrained {
            pool, percent: 100, ..
        } => plain(
            SLUICE_ICON,
            Phrase::new("notice.dry").with_phrase("pool", content.pools[*pool].name()),
        ),
        Event::Refused(refusal) if game.panel().is_none() => {
            plain("basic_torch", game.explain(refusal))
        }
        _ => return None,
    })
}
