//! The storeswoman: her face, and what she has to say.

use bailiwick_core::economy::Listing;
use bailiwick_core::event::{Event, Refusal};
use bailiwick_core::game::Game;
use godot::classes::{Label, Texture2D, TextureRect};
use godot::prelude::*;

use crate::drawing::texture;
use crate::ui::pictures::frame;
use crate::words::text;

const PLEASED_SECONDS: f64 = 2.0;
const GREETINGS: [&str; 4] = [
    "keeper.hello.1",
    "keeper.hello.2",
    "keeper.hello.3",
    "keeper.hello.4",
];
const THANKS: [&str; 3] = ["keeper.sold.1", "keeper.sold.2", "keeper.sold.3"];

/// In the order of her sprite's frames.
#[derive(Clone, Copy)]
enum Face {
    Waiting,
    Pleased,
    Sorry,
}

pub struct Keeper {
    portrait: Gd<TextureRect>,
    remark: Gd<Label>,
    faces: [Option<Gd<Texture2D>>; 3],
    pleased_left: f64,
}

impl Keeper {
    pub fn of(shop: &Gd<Node>) -> Self {
        Self {
            portrait: shop.get_node_as("%Keeper"),
            remark: shop.get_node_as("%Remark"),
            faces: std::array::from_fn(|face| frame("keeper", face).map(|it| texture(&it))),
            pleased_left: 0.0,
        }
    }

    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Bought(_) => self.pleased_left = PLEASED_SECONDS,
            Event::ScreenChanged => self.pleased_left = 0.0,
            _ => {}
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        self.pleased_left -= seconds;
    }

    /// Answers the ware that the player is looking at.
    pub fn regard(&mut self, game: &Game, listing: Option<&Listing>) {
        let in_turn = |keys: &[&'static str]| keys[game.state().purchases as usize % keys.len()];
        let (face, key) = match listing.and_then(|it| it.refusal.as_ref()) {
            _ if self.pleased_left > 0.0 => (Face::Pleased, in_turn(&THANKS)),
            _ if listing.is_some_and(|it| it.is_obsolete) => (Face::Waiting, "keeper.obsolete"),
            Some(Refusal::Short(_)) => (Face::Sorry, "keeper.short"),
            None | Some(Refusal::TopLevel) => (Face::Waiting, in_turn(&GREETINGS)),
            Some(_) => (Face::Sorry, "keeper.locked"),
        };
        self.portrait
            .set_texture(self.faces[face as usize].as_ref());
        self.remark.set_text(&text(key));
    }
}
