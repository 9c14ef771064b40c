//! The part of the bot that calls on people, empties chests and fights, with a player's buttons.

use std::collections::BTreeSet;

use super::{combat, outfit};
use crate::content::underworks::area::AreaId;
use crate::content::underworks::bestiary::Ability;
use crate::content::underworks::placements::{Object, ObjectKind, ObjectState};
use crate::content::underworks::rules::STORY_MAZES;
use crate::game::Game;
use crate::geometry::grid::Tile;
use crate::input::Input;
use crate::underworks::combat::{Move, Turn};
use crate::underworks::state::Interaction;
use crate::underworks::{Button, Choice, Pick};

/// The ticks from one press to the next, and those spent on a speech or on a new round first.
const PRESS_TICKS: u32 = 12;
const READING_TICKS: u32 = 150;
const THINKING_TICKS: u32 = 60;
/// What it likes to have in the pack.
const SHOPPING_LIST: [(&str, u32); 3] = [("sandwich", 3), ("tea", 2), ("wax", 1)];
/// What its last gold goes on, for the fights that are left.
const LAST_PURCHASE: (&str, u32) = ("bath_bomb", 8);
const ASK_TO_TRADE: &str = "say.whats_on";

/// Says everything once, buys provisions, takes what it finds and fights sensibly.
#[derive(Clone, Debug, Default)]
pub struct InteractBot {
    /// Ticks since the last press.
    waited: u32,
    /// Whether the last press only moved the hero or the cursor.
    is_decided: bool,
    /// The objects that it is done with.
    called_on: BTreeSet<(AreaId, Tile)>,
    /// The keys of each speech and the reply that it gave.
    said: BTreeSet<(String, String)>,
    /// Where it has looked at the stock.
    shopped: BTreeSet<(AreaId, Tile)>,
}

impl InteractBot {
    /// The tiles of the objects on the map that it means to use.
    pub fn errands(&self, game: &Game) -> Vec<Tile> {
        let objects = game.underworks().placements().objects.iter();
        let draught = game.underworks().draught_at(game.underworks().pose().tile);
        let seen = objects.filter(|object| {
            let is_plain_to_see = !game.underworks().is_hidden(object);
            draught == Some(object.tile)
                || (game.underworks().is_explored(object.tile) && is_plain_to_see)
        });
        seen.filter(|object| self.wants(game, object))
            .map(|object| object.tile)
            .collect()
    }

    fn wants(&self, game: &Game, object: &Object) -> bool {
        let pack = game.underworks().hero().pack();
        let is_new = || spot(game, object).is_some_and(|spot| !self.called_on.contains(&spot));
        let opens = |key: &Option<String>| match game.underworks().state_of(object) {
            ObjectState::Locked => key.as_ref().is_some_and(|key| pack.count(key) > 0),
            state => state == ObjectState::Closed,
        };
        match &object.kind {
            ObjectKind::Door { key_required, .. } => {
                opens(key_required) && !game.underworks().is_wired(object)
            }
            ObjectKind::Chest { key_required, .. } => opens(key_required),
            ObjectKind::Npc { .. } => is_new(),
            ObjectKind::Item(stack) => {
                game.underworks().present_object(object.tile).is_some()
                    && pack.has_room_for(&stack.item, &game.underworks().data().hero)
            }
            ObjectKind::Stairs(to) => match &to.area {
                AreaId::Authored(id) => !game.state().underworks.area_maps.contains_key(id),
                AreaId::Maze(_) => false,
            },
            ObjectKind::Switch { .. } => false,
        }
    }

    /// The buttons for this tick of the open scene.
    pub fn play(&mut self, game: &Game) -> Input {
        let patience = match &game.underworks().rpg().scene {
            Some(Interaction::Fight(active)) if !matches!(active.fight.turn, Turn::Hero(_)) => {
                (self.waited, self.is_decided) = (0, false);
                return Input::default();
            }
            _ if self.is_decided => PRESS_TICKS,
            Some(Interaction::Talk { .. }) => READING_TICKS,
            _ => THINKING_TICKS,
        };
        self.waited += 1;
        if self.waited < patience {
            return Input::default();
        }
        let button = match game
            .underworks()
            .imagine_fight(|resolver| combat::sensible(resolver))
        {
            Some(wanted) => fight_button(game, wanted),
            None => self.menu_button(game),
        };
        (self.waited, self.is_decided) = (
            0,
            button != Button::Use || game.underworks().fight().is_some(),
        );
        button.input()
    }

    fn menu_button(&mut self, game: &Game) -> Button {
        let choices = game.underworks().choices();
        let here = game
            .underworks()
            .interaction_object()
            .and_then(|object| spot(game, object));
        let speech = game
            .underworks()
            .speech()
            .map(|speech| speech.key)
            .unwrap_or_default();
        let line = |choice: &Choice| (speech.clone(), choice.label.key.clone());
        let has_shopped = here
            .as_ref()
            .is_some_and(|here| self.shopped.contains(here));
        let rules = &game.underworks().data().hero;
        let pack = game.underworks().hero().pack();
        let is_last_shop = game.underworks().current_maze() == Some(STORY_MAZES - 1);
        let is_wanted = |choice: &Choice| match &choice.pick {
            Pick::Reply(_) => {
                choice.label.key != ASK_TO_TRADE && !self.said.contains(&line(choice))
            }
            Pick::Buy(id) => (SHOPPING_LIST.iter())
                .chain(is_last_shop.then_some(&LAST_PURCHASE))
                .any(|&(item, most)| item == id && pack.count(id) < most),
            Pick::Acquire(fitting) => outfit::wants(game, *fitting, choice.figure.unwrap_or(0)),
            Pick::Polish(_) => true,
            Pick::Take(Some(_)) => choice.icon.iter().any(|icon| {
                let id = icon.trim_start_matches("supply/");
                !rules.supplies.contains_key(id) || pack.has_room_for(id, rules)
            }),
            _ => false,
        };
        let news = choices
            .iter()
            .position(|choice| choice.objection.is_none() && is_wanted(choice));
        let trade = choices
            .iter()
            .position(|choice| choice.label.key == ASK_TO_TRADE && !has_shopped);
        let wanted = news.or(trade).unwrap_or(choices.len() - 1);
        let button = button_towards(game, wanted, choices.len());
        if let (Button::Use, Some(here)) = (button, here) {
            match (news, trade) {
                (Some(_), _) => self.said.insert(line(&choices[wanted])),
                (None, Some(_)) => self.shopped.insert(here),
                (None, None) => self.called_on.insert(here),
            };
        }
        button
    }
}

fn spot(game: &Game, object: &Object) -> Option<(AreaId, Tile)> {
    Some((game.underworks().area()?.id.clone(), object.tile))
}

fn fight_button(game: &Game, wanted: Move) -> Button {
    let active = game.underworks().fight();
    let is_aiming = active.is_some_and(|active| active.aiming);
    // The use button would let an aimed blow fly, and moving the cursor drops the aim.
    let is_aimed = active.is_some_and(|active| active.aimed.is_some());
    match (&wanted, is_aiming) {
        (&Move::Cast(Ability::Jet, way), true)
            if active.is_some_and(|it| it.aimed == Some(way)) =>
        {
            Button::Use
        }
        (Move::Go(way), false) | (Move::Cast(Ability::Jet, way), true) => [
            Button::Forward,
            Button::TurnRight,
            Button::Back,
            Button::TurnLeft,
        ][*way as usize],
        _ if is_aiming || is_aimed => Button::StrafeLeft,
        _ => {
            let choices = game.underworks().choices();
            let is_it = |choice: &Choice| match (&choice.pick, &wanted) {
                (Pick::Move(Move::Cast(offered, _)), Move::Cast(ability, _)) => offered == ability,
                (pick, _) => *pick == Pick::Move(wanted.clone()),
            };
            button_towards(
                game,
                choices.iter().position(is_it).unwrap_or(0),
                choices.len(),
            )
        }
    }
}

/// Moves the cursor the short way round, then picks.
fn button_towards(game: &Game, wanted: usize, count: usize) -> Button {
    match (wanted + count - game.underworks().rpg().cursor) % count {
        0 => Button::Use,
        ahead if ahead <= count / 2 => Button::StrafeRight,
        _ => Button::StrafeLeft,
    }
}
