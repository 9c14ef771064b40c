//! The panel that shows a lore wall, and the pages of the ending.

use bailiwick_art::tableau::{Tableau, line_up};
use bailiwick_core::event::Event;
use bailiwick_core::game::{Command, Game, Sequel};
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
/// Of prose, and of a list, whose lines should not wrap.
const WIDTHS: [f32; 2] = [320.0, 480.0];

struct Page {
    title: Phrase,
    /// Its lines.
    body: Vec<Phrase>,
    picture: Option<Illustration>,
}

enum Illustration {
    Staged(Tableau),
    /// The names of sprites to stand in a row.
    LineUp(Vec<String>),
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
        let mut body = self.base().get_node_as::<Label>("%Body");
        body.set_text(&Vec::from_iter(page.body.iter().map(say)).join("\n"));
        let is_list = page.body.len() > 1;
        body.set_custom_minimum_size(Vector2::RIGHT * WIDTHS[usize::from(is_list)]);
        let hero = with_game(|game| game.state().character).unwrap_or_default();
        let pictures = page.picture.map(|it| match it {
            Illustration::Staged(tableau) => tableau.paint(&ATLAS, hero.id()).to_vec(),
            Illustration::LineUp(names) => {
                vec![line_up(
                    &ATLAS,
                    &Vec::from_iter(names.iter().map(String::as_str)),
                )]
            }
        });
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
    page_with(key, picture, |body| body)
}

fn page_with(key: &str, picture: Option<Tableau>, fill: impl FnOnce(Phrase) -> Phrase) -> Page {
    Page {
        title: Phrase::new(key),
        body: vec![fill(Phrase::new(format!("{key}.text")))],
        picture: picture.map(Illustration::Staged),
    }
}

/// What became of the staff and of what was built, and then the credits.
fn last_pages(game: &Game) -> Vec<Page> {
    let sequels = |key: &str, all: Vec<Sequel>| {
        let (sprites, body): (Vec<_>, _) = all.into_iter().map(|it| (it.sprite, it.words)).unzip();
        (!sprites.is_empty()).then(|| Page {
            title: Phrase::new(key),
            body,
            picture: Some(Illustration::LineUp(sprites)),
        })
    };
    let drained: Water = game.state().pools.values().map(|pool| pool.drained).sum();
    let credits = page_with("ending.credits", Some(Tableau::Credits), |body| {
        body.with("gallons", drained)
            .with("days", game.clock().day())
    });
    let epilogue = game.epilogue();
    let staff = sequels("ending.staff", epilogue.staff);
    let buildings = sequels("ending.buildings", epilogue.buildings);
    [staff, buildings, Some(credits)]
        .into_iter()
        .flatten()
        .collect()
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
                page_with("ending.guest", Some(Tableau::Guest), |body| {
                    body.with_phrase("key", game.epilogue().key)
                }),
                page("ending.report", Some(Tableau::Report)),
            ];
            // With the whole artifact the story goes straight on, and the credits wait for its end.
            if !game.underworks().has_artifact() {
                pages.extend(last_pages(game));
            }
            pages
        }
        (Some(Screen::FullerEnding), _) => {
            let mut pages = vec![
                page("fuller.key", Some(Tableau::Key)),
                page("fuller.launch", Some(Tableau::Launch)),
                page_with("fuller.keeper", Some(Tableau::Postcard), |body| {
                    body.with_phrase("name", game.state().character.name())
                }),
            ];
            pages.extend(last_pages(game));
            pages
        }
        _ => Vec::new(),
    }
}
