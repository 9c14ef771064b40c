//! `--autoplay`: the core's bot, playing the real game through key events.

use std::collections::BTreeSet;
use std::path::PathBuf;

use bailiwick_core::balance::{Watchdog, is_eventful};
use bailiwick_core::bot::{Bot, BotAction, Strategy};
use bailiwick_core::event::{Event, Milestone};
use bailiwick_core::game::Command;
use bailiwick_core::units::seconds;
use godot::classes::Input;
use godot::prelude::*;

use super::keys::{Keyboard, next_tap};
use super::screenshot::Photographer;
use crate::controls;
use crate::events::{Listener, listen};
use crate::game_manager::with_game;
use crate::transition_manager::transitions;

/// A choice that takes more taps than this cannot be reached by keyboard, which is a fault of the menu.
const MOST_TAPS: u32 = 120;

/// Plays until a milestone is reached, printing each one on the way.
#[derive(GodotClass)]
#[class(no_init, internal, base = Node)]
pub struct Autoplayer {
    goal: Milestone,
    picture: Option<PathBuf>,
    bot: Bot,
    keyboard: Keyboard,
    /// The choice being keyed in, and the taps spent on it.
    choosing: Option<(Command, u32)>,
    watchdog: Watchdog,
    eventful: bool,
    goal_printed: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for Autoplayer {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
        // Its keys must be down before the game reads them in the same frame.
        self.base_mut().set_physics_process_priority(-10);
    }

    fn physics_process(&mut self, _delta: f64) {
        if with_game(|game| self.goal.is_reached(game)) == Some(true) {
            self.finish();
        } else if !transitions().bind().is_transitioning() {
            match self.keys_to_hold() {
                Ok(keys) => self.keyboard.hold(keys),
                Err(cause) => self.give_up(&cause),
            }
        }
        let _reentrant = self.base_mut();
        Input::singleton().flush_buffered_events();
    }
}

#[godot_dyn]
impl Listener for Autoplayer {
    fn hear(&mut self, event: &Event) {
        self.eventful |= is_eventful(event);
        if let Event::Reached(milestone) = event {
            self.goal_printed |= *milestone == self.goal;
            print_milestone(milestone);
        }
    }
}

pub fn print_milestone(milestone: &Milestone) {
    godot_print!(
        "milestone {milestone} {:.1}",
        with_game(|game| seconds(game.state().ticks)).unwrap_or_default()
    );
}

impl Autoplayer {
    pub fn new(goal: Milestone, strategy: Strategy, picture: Option<PathBuf>) -> Gd<Self> {
        Gd::from_init_fn(|base| Self {
            goal,
            picture,
            bot: Bot::new(strategy),
            keyboard: Keyboard::default(),
            choosing: None,
            watchdog: Watchdog::default(),
            eventful: false,
            goal_printed: false,
            base,
        })
    }

    fn keys_to_hold(&mut self) -> Result<BTreeSet<&'static str>, String> {
        let eventful = std::mem::take(&mut self.eventful);
        if with_game(|game| self.watchdog.is_stuck(game, eventful)) != Some(false) {
            return Err("nothing has happened for ten minutes".to_owned());
        }
        if self.choosing.is_none() {
            match with_game(|game| self.bot.act(game)).ok_or("there is no game")? {
                BotAction::Choose(command) => self.choosing = Some((command, 0)),
                BotAction::Hold(mut buttons) => {
                    let held = with_game(|game| controls::actions(game, &mut buttons))
                        .into_iter()
                        .flatten()
                        .filter(|(_, held)| **held);
                    return Ok(held.map(|(action, _)| action).collect());
                }
            }
        }
        let Some((command, taps)) = self.choosing.take_if(|_| self.keyboard.is_idle()) else {
            return Ok(BTreeSet::new());
        };
        if taps > MOST_TAPS {
            return Err(format!("no key leads to {command:?}"));
        }
        let tap = next_tap(&self.base().get_tree(), &command);
        self.choosing = tap
            .is_none_or(|(_, gives_it)| !gives_it)
            .then_some((command, taps + 1));
        Ok(tap.map(|(action, _)| action).into_iter().collect())
    }

    fn finish(&mut self) {
        if !self.goal_printed {
            print_milestone(&self.goal);
        }
        self.keyboard.hold(BTreeSet::new());
        self.base_mut().set_physics_process(false);
        match self.picture.take() {
            Some(picture) => self.base_mut().add_child(&Photographer::new(picture)),
            None => super::exit(&self.base(), 0),
        }
    }

    fn give_up(&mut self, cause: &str) {
        eprintln!("error: the bot did not reach {}: {cause}", self.goal);
        self.base_mut().set_physics_process(false);
        super::exit(&self.base(), 1);
    }
}
