//! The panel that shows a lore wall, and the pages of the ending.

use bailiwick_core::game::{Command, Event, Game, Screen};
use bailiwick_core::phrase::Phrase;
use godot::classes::{Button, Control, IControl, Label, TextureRect};
use godot::prelude::*;

use crate::drawing::icon;
use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::words::say;

struct Page {
    title: Phrase,
    body: Phrase,
    picture: Option<&'static str>,
}

/// Shows pages of text one at a time, and closes the screen after the last.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct Reading {
    #[init(node = "%Next")]
    next: OnReady<Gd<Button>>,
    /// The pages still to come, last first.
    pages: Vec<Page>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for Reading {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
        self.next
            .signals()
            .pressed()
            .connect_other(&*self, Self::turn_page);
    }
}

#[godot_dyn]
impl Listener for Reading {
    fn hear(&mut self, event: &Event) {
        if *event == Event::ScreenChanged {
            self.pages = with_game(pages).unwrap_or_default();
            self.pages.reverse();
            if !self.pages.is_empty() {
                self.turn_page();
            }
        }
    }
}

impl Reading {
    fn turn_page(&mut self) {
        let Some(page) = self.pages.pop() else {
            return manager().bind_mut().choose(Command::Close);
        };
        self.base()
            .get_node_as::<Label>("%Title")
            .set_text(&say(&page.title));
        self.base()
            .get_node_as::<Label>("%Body")
            .set_text(&say(&page.body));
        let mut picture = self.base().get_node_as::<TextureRect>("%Picture");
        picture.set_texture(page.picture.and_then(icon).as_ref());
        picture.set_visible(page.picture.is_some());
        let key = if self.pages.is_empty() {
            "menu.close"
        } else {
            "menu.next"
        };
        self.next.set_text(key);
    }
}

fn page(key: &str, picture: Option<&'static str>) -> Page {
    Page {
        title: Phrase::new(key),
        body: Phrase::new(format!("{key}.text")),
        picture,
    }
}

fn pages(game: &Game) -> Vec<Page> {
    match (&game.state().screen, game.current_cave()) {
        (Some(Screen::Lore(lore)), Some(cave)) => vec![page(
            &format!("lore.{}.{lore}", game.content().caves[cave].id),
            None,
        )],
        (Some(Screen::Ending), _) => {
            let mut credits = page("ending.credits", Some("shop"));
            let drained: bailiwick_core::units::Water =
                game.state().pools.values().map(|pool| pool.drained).sum();
            credits.body = credits
                .body
                .with("gallons", drained)
                .with("days", game.day());
            vec![
                page("ending.plug", Some("big_plug")),
                page("ending.guest", Some("decor/specimen")),
                page("ending.report", Some("find/satellite")),
                credits,
            ]
        }
        (Some(Screen::FullerEnding), _) => {
            let mut postcard = page("fuller.keeper", None);
            postcard.body = postcard
                .body
                .with_phrase("name", game.state().character.name());
            vec![
                page("fuller.key", Some("decor/specimen")),
                page("fuller.launch", Some("find/satellite")),
                postcard,
            ]
        }
        _ => Vec::new(),
    }
}
