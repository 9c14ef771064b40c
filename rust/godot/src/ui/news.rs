//! The one queue of notices. The title, the side view and the Underworks each take from it,
//! so none is shown twice.

use std::collections::VecDeque;

use bailiwick_core::game::{Event, Topic};
use godot::prelude::*;

use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::words::say;

/// A notice in the player's language.
#[derive(Clone, PartialEq)]
pub struct Notice {
    /// None for one that comes from `GameManager.notice`.
    pub topic: Option<Topic>,
    pub title: String,
    pub detail: String,
    /// The name of a sprite to show in place of the topic's.
    pub picture: Option<String>,
}

/// Holds notices until a view has room for them.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct NewsQueue {
    waiting: VecDeque<Notice>,
    base: Base<Node>,
}

#[godot_api]
impl INode for NewsQueue {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
        // Notices with no topic are about saves and settings, and still hold in another game.
        (manager().signals().game_replaced()).connect_other(&*self, |this| {
            this.waiting.retain(|notice| notice.topic.is_none());
        });
        manager()
            .signals()
            .notice()
            .connect_other(&*self, |this, title: GString| {
                this.add(Notice {
                    topic: None,
                    title: title.to_string(),
                    detail: String::new(),
                    picture: None,
                });
            });
    }
}

#[godot_dyn]
impl Listener for NewsQueue {
    fn hear(&mut self, event: &Event) {
        if *event == Event::Travelled {
            // News of a maze or of the sky is stale once the player has left it.
            let is_local = |topic| {
                matches!(
                    topic,
                    Topic::MazeFind(_) | Topic::Sluice | Topic::Rain | Topic::Night
                )
            };
            self.waiting
                .retain(|notice| !notice.topic.is_some_and(is_local));
        }
        if let Some(news) = with_game(|game| game.news(event)).flatten() {
            self.add(Notice {
                topic: Some(news.topic),
                title: say(&news.title),
                detail: news.detail.as_ref().map(say).unwrap_or_default(),
                picture: news.picture.or_else(|| picture_of_loot(event)),
            });
        }
    }
}

/// Loot that has a picture of its own name, as the spade has, is shown by that.
fn picture_of_loot(event: &Event) -> Option<String> {
    let Event::Found { key, .. } = event else {
        return None;
    };
    let id = key.rsplit('.').next()?;
    let mut names = ["icon", "loot"].map(|it| format!("{it}/{id}")).into_iter();
    names.find(|name| crate::drawing::picture_of(name).is_some())
}

impl NewsQueue {
    fn add(&mut self, notice: Notice) {
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    /// Takes the first notice that a view has a look for, such as an icon. The rest wait for another view.
    pub fn take<Look>(
        &mut self,
        look_of: fn(Option<Topic>) -> Option<Look>,
    ) -> Option<(Notice, Look)> {
        let mut waiting = self.waiting.iter().enumerate();
        let (index, look) =
            waiting.find_map(|(index, notice)| Some((index, look_of(notice.topic)?)))?;
        Some((self.waiting.remove(index)?, look))
    }
}
