//! In a cave: whether the pail is full, and a lantern for each hit that is left.

use bailiwick_art::Picture;
use bailiwick_art::palette::SLATE;
use bailiwick_core::content::level::cavern::VesselKind;
use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use godot::classes::{Control, TextureRect};
use godot::prelude::*;

use super::line::Line;
use crate::drawing::texture;
use crate::ui::pictures::{frame, silhouette, trimmed};
use crate::words::say;

/// More than this many lanterns would push the panel under its neighbour.
const MOST_LANTERNS: u32 = 5;

pub struct PailLine {
    line: Gd<Control>,
    icon: Gd<TextureRect>,
    words: Line,
    hits: Gd<TextureRect>,
    /// Whether the pail is full and the hits left, as the pictures show them.
    shown: Option<(bool, u32)>,
}

impl PailLine {
    pub fn of(hud: &Gd<Node>) -> Self {
        Self {
            line: hud.get_node_as("%PailLine"),
            icon: hud.get_node_as("%PailIcon"),
            words: Line::new(hud.get_node_as("%Pail")),
            hits: hud.get_node_as("%Hits"),
            shown: None,
        }
    }

    pub fn rewrite(&mut self) {
        self.words.rewrite();
        self.shown = None;
    }

    pub fn refresh(&mut self, game: &Game) {
        self.line.set_visible(game.caves().current().is_some());
        if game.caves().current().is_none() {
            return;
        }
        let (visit, cavern) = (game.visit(), &game.layout().cavern);
        let has_steam =
            (cavern.vessels.iter()).any(|it| matches!(it.kind, VesselKind::Vent { .. }));
        self.hits
            .set_visible(has_steam || !cavern.creatures.is_empty());
        let (is_full, left) = (visit.state().pail.is_some(), visit.hits_left());
        if self.shown.replace((is_full, left)) == Some((is_full, left)) {
            return;
        }
        self.words.show(Some(Phrase::new(if is_full {
            "hud.pail.full"
        } else {
            "hud.pail.empty"
        })));
        let pail = frame("gear/pail", is_full.into()).and_then(|it| trimmed(&it));
        self.icon
            .set_texture(pail.map(|it| texture(&it.scaled(2))).as_ref());
        let all = game.content().tuning.caving.hits;
        self.hits
            .set_texture(lanterns(left, all).as_ref().map(texture).as_ref());
        self.hits
            .set_accessibility_description(&say(&Phrase::new("hud.hits").with("count", left)));
    }
}

fn lanterns(left: u32, all: u32) -> Option<Picture> {
    let lit = trimmed(&frame("icon/lantern", 0)?)?;
    let (out, count) = (silhouette(lit.clone(), SLATE), all.clamp(1, MOST_LANTERNS));
    let mut row = Picture::new(count * lit.width, lit.height);
    for nth in 0..count {
        row.stamp(
            (nth * lit.width) as i32,
            0,
            if nth < left { &lit } else { &out },
        );
    }
    Some(row)
}
