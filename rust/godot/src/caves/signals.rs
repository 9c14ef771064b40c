//! The signals of the pieces, for a designer's scripts. Each follows from an event of the core.

use bailiwick_core::content::level::{SpotKind, id_of};
use bailiwick_core::event::{CaveEvent, Event};
use bailiwick_core::game::Game;
use bailiwick_core::place::Screen;
use godot::prelude::*;

use super::fittings::Lamp;
use super::mechanisms::{Current, Flood, Gate, Lever, Tube};
use super::puzzle::Puzzle;
use super::spots::{LootNode, LoreWall};
use super::spout::Spout;
use super::vessels::{Hoist, Vent, Wheel};
use crate::drawing::point;
use crate::events::Listener;
use crate::world::{in_play, path_in_level};

/// The new setting of a piece's switch, if that is what has just changed.
fn turned(event: &Event, piece: &Node, switch: &GString) -> Option<bool> {
    let &Event::SwitchThrown(bit) = event else {
        return None;
    };
    in_play(piece, |game| {
        let name = game.layout().switches.get(bit.trailing_zeros() as usize)?;
        (*switch == name.as_str()).then(|| game.state().switches.contains(name))
    })
}

/// Gives a piece that follows a switch one signal for when it goes, and one for when it comes.
macro_rules! follows_switch {
    ($class:ident, $goes:ident, $comes:ident) => {
        #[godot_dyn]
        impl Listener for $class {
            fn hear(&mut self, event: &Event) {
                match turned(event, &self.base(), &self.switch).map(|on| on == self.inverted) {
                    Some(false) => self.signals().$goes().emit(),
                    Some(true) => self.signals().$comes().emit(),
                    None => {}
                }
            }
        }
    };
}

follows_switch!(Gate, opened, closed);
follows_switch!(Flood, drained, filled);
follows_switch!(Current, stopped, started);
follows_switch!(Spout, stopped, started);

macro_rules! takes_water {
    ($class:ident) => {
        #[godot_dyn]
        impl Listener for $class {
            fn hear(&mut self, event: &Event) {
                let index = |game: &Game| {
                    let node = self.base();
                    Some(
                        (self.entry)
                            .find(Some(game), &node, |it| &it.vessels, |it| &it.node)?
                            .1,
                    )
                };
                if let Event::InCave(CaveEvent::Vessel { vessel, is_on }) = *event
                    && in_play(&self.base(), index) == Some(vessel)
                {
                    self.signals().toggled().emit(is_on);
                }
            }
        }
    };
}

takes_water!(Hoist);
takes_water!(Wheel);
takes_water!(Vent);

#[godot_dyn]
impl Listener for Puzzle {
    fn hear(&mut self, event: &Event) {
        let index = |game: &Game| {
            Some(
                (self.entry)
                    .find(Some(game), &self.base(), |it| &it.puzzles, |it| &it.node)?
                    .1,
            )
        };
        if let Event::InCave(CaveEvent::Solved(puzzle)) = *event
            && in_play(&self.base(), index) == Some(puzzle)
        {
            self.signals().solved().emit();
        }
    }
}

#[godot_dyn]
impl Listener for Lamp {
    fn hear(&mut self, event: &Event) {
        if let Event::InCave(CaveEvent::LampLit(lamp)) = *event
            && in_play(&self.base(), |game| {
                game.layout().cavern.lamps.get(lamp).copied()
            }) == Some(point(self.base().get_global_position()))
        {
            self.signals().lit().emit();
        }
    }
}

#[godot_dyn]
impl Listener for Lever {
    fn hear(&mut self, event: &Event) {
        if let Some(on) = turned(event, &self.base(), &self.switch) {
            self.signals().toggled().emit(on);
        }
    }
}

#[godot_dyn]
impl Listener for Tube {
    fn hear(&mut self, event: &Event) {
        let at = point(self.base().get_global_position());
        let led_here = |game: &Game| {
            let spot = game.layout().spots.iter().find(|spot| spot.at == at)?;
            Some(spot.kind == SpotKind::Tube(game.state().body.feet))
        };
        if *event == Event::Tubed && in_play(&self.base(), led_here) == Some(true) {
            self.signals().used().emit();
        }
    }
}

/// The id in saves of a loot node or a lore wall.
pub(super) fn saved_id(piece: &Node, stated: &GString) -> String {
    match stated.is_empty() {
        true => id_of("", &path_in_level(piece)),
        false => stated.to_string(),
    }
}

#[godot_dyn]
impl Listener for LootNode {
    fn hear(&mut self, event: &Event) {
        if let Event::Found { key, .. } = event
            && key.rsplit('.').next() == Some(&saved_id(&self.base(), &self.loot_id))
        {
            self.signals().taken().emit();
        }
    }
}

#[godot_dyn]
impl Listener for LoreWall {
    fn hear(&mut self, event: &Event) {
        let screen = |game: &Game| game.state().screen.clone();
        if *event == Event::ScreenChanged
            && let Some(Screen::Lore(id)) = in_play(&self.base(), screen)
            && id == saved_id(&self.base(), &self.lore_id)
        {
            self.signals().read().emit();
        }
    }
}
