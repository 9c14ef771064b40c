//! The panel that shows a lore wall, and the pages of the ending.

use bailiwick_art::tableau::Tableau;
use bailiwick_core::event::Event;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::place::Screen;
use bailiwick_core::units::Water;
use godot::classes::{Button, Control, IControl, Label, Texture2D, TextureRect};
use godot::prelude::*;

use crate::drawing::{ATLAS, texture};
use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::words::say;

const FRAMES_A_SECOND: f32 = 3.0;

struct Page {
    title: Phrase,
    body: Phrase,
    picture: Option<Tableau>,
}

/// Shows pages of text one at a time, and closes the screen after the last.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct Reading {
    #[init(node = "%Next")]
    next: OnReady<Gd<Button>>,
    #[init(node = "%Picture")]
    picture: OnReady<Gd<TextureRect>>,
    /// The loop of the page's picture, and how long it has played.
    frames: Vec<Gd<Texture2D>>,
    seconds: f32,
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

    fn process(&mut self, delta: f32) {
        if !self.frames.is_empty() {
            self.seconds += delta;
            let frame = (self.seconds * FRAMES_A_SECOND) as usize % self.frames.len();
            self.picture.set_texture(&self.frames[frame]);
        }
    }
}

#[godot_dyn]
impl Listener for Reading {
    fn hear(&mut self, event: &Event) {
        if *event == Event::ScreenChanged {
            self.pages = with_game(pages).unwrap_or_default();
            self.pages.reverse();
            self.frames.clear();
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
        let hero = with_game(|game| game.state().character).unwrap_or_default();
        let pictures = page.picture.map(|it| it.paint(&ATLAS, hero.id()));
        self.frames = pictures.iter().flatten().map(texture).collect();
        self.picture.set_texture(self.frames.first());
        self.picture.set_visible(pictures.is_some());
        let key = if self.pages.is_empty() {
            "menu.close"
        } else {
            "menu.next"
        };
        self.next.set_text(key);
    }
}

fn page(key: &str, picture: Option<Tableau>) -> Page {
    Page {
        title: Phrase::new(key),
        body: Phrase::new(format!("{key}.text")),
        picture,
    }
}

fn credits(game: &Game) -> Page {
    let mut credits = page("ending.credits", Some(Tableau::Credits));
    let drained: Water = game.state().pools.values().map(|pool| pool.drained).sum();
    credits.body = (credits.body.with("gallons", drained)).with("days", game.clock().day());
    credits
}

fn pages(game: &Game) -> Vec<Page> {
    match (&game.state().screen, game.caves().current()) {
        (Some(Screen::Lore(lore)), Some(cave)) => vec![page(
            &format!("lore.{}.{lore}", game.content().caves[cave].id),
            None,
        )],
        (Some(Screen::Ending), _) => {
            let mut pages = vec![
                page("ending.plug", Some(Tableau::Plug)),
                page("ending.guest", Some(Tableau::Guest)),
                page("ending.report", Some(Tableau::Report)),
            ];
            // With the whole artifact the story goes straight on, and the credits wait for its end.
            pages.extend((!game.underworks().has_artifact()).then(|| credits(game)));
            pages
        }
        (Some(Screen::FullerEnding), _) => {
            let mut postcard = page("fuller.keeper", Some(Tableau::Postcard));
            postcard.body = postcard
                .body
                .with_phrase("name", game.state().character.name());
            vec![
                page("fuller.key", Some(Tableau::Key)),
                page("fuller.launch", Some(Tableau::Launch)),
                postcard,
                credits(game),
            ]
        }
        _ => Vec::new(),
    }
}
