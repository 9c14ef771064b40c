//! The list of choices that every scene offers, and the cursor that walks it.

use super::objects::Loot;
use super::{Scene, Stir};
use crate::game::{Game, Refusal};
use crate::input::Input;
use crate::phrase::Phrase;
use crate::underworks::combat::{Ability, Move, Objection, Turn};
use crate::underworks::fixtures::{Object, Stack};
use crate::underworks::grid::Direction;
use crate::underworks::messages::Tone;

/// One entry of a scene's menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub pick: Pick,
    pub label: Phrase,
    /// The name of a sprite.
    pub icon: Option<String>,
    pub description: Option<Phrase>,
    /// A price, a cost in MP, or a count.
    pub figure: Option<u32>,
    /// Why it cannot be picked now.
    pub objection: Option<Phrase>,
}

/// What a [`Choice`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Makes a move in a fight. A jet waits for its direction.
    Move(Move),
    /// Says the reply with this place in the topic's list.
    Reply(usize),
    Buy(String),
    Sell(String),
    /// Turns to selling, or back to buying.
    TurnCounter,
    /// Takes the loot with this place in the chest's list, or else all of it.
    Take(Option<usize>),
    /// Uses a supply outside a fight.
    Consume(String),
    Leave,
}

impl Choice {
    pub(super) fn new(pick: Pick, label: Phrase) -> Self {
        Self {
            pick,
            label,
            icon: None,
            description: None,
            figure: None,
            objection: None,
        }
    }

    /// Whether its figure is a cost in MP.
    pub fn is_ability(&self) -> bool {
        matches!(self.pick, Pick::Move(Move::Cast(..)))
    }

    /// A choice named, pictured and described as the `id` of a `group` is.
    pub(super) fn about(pick: Pick, group: &str, id: &str, figure: Option<u32>) -> Self {
        Self {
            icon: Some(format!("{group}/{id}")),
            description: Some(Phrase::new(format!("{group}.{id}.text"))),
            figure,
            ..Self::new(pick, Phrase::new(format!("{group}.{id}")))
        }
    }
}

impl Game {
    /// What the open scene offers; with none open, the quick slots.
    pub fn choices(&self) -> Vec<Choice> {
        let (mut choices, leave) = match &self.dwellers().scene {
            None => return self.quick_slots(),
            Some(Scene::Fight(_)) => return self.moves(),
            Some(Scene::Talk { .. }) => (self.replies(), "say.leave"),
            Some(Scene::Trade { selling, .. }) => (self.wares(*selling), "say.leave"),
            Some(Scene::Loot { .. }) => (self.loot_choices(), "choice.leave"),
            Some(Scene::Pack) => (self.quick_slots(), "choice.close"),
        };
        let is_empty_pack = choices.is_empty() && self.dwellers().scene == Some(Scene::Pack);
        choices.push(Choice {
            description: is_empty_pack.then(|| Phrase::new("pack.empty")),
            ..Choice::new(Pick::Leave, Phrase::new(leave))
        });
        choices
    }

    /// The object that the open scene is about.
    pub fn scene_object(&self) -> Option<&Object> {
        self.fixtures()
            .object(self.dwellers().scene.as_ref()?.object()?)
    }

    /// Whether there is a choice at this place, and it is the player's turn to make one.
    pub fn can_pick(&self, index: usize) -> bool {
        let is_waiting = self
            .skirmish()
            .is_some_and(|it| !matches!(it.fight.turn, Turn::Hero(_)));
        self.area().is_some() && !is_waiting && index < self.choices().len()
    }

    /// Makes a choice by its place in [`Game::choices`], as a number key or a click does.
    pub(crate) fn pick(&mut self, index: usize) -> Result<(), Refusal> {
        if !self.can_pick(index) {
            return Err(Refusal::NotHere);
        }
        let choice = self.choices().swap_remove(index);
        if let Some(objection) = choice.objection {
            self.refuse(objection);
            return Ok(());
        }
        self.stir(Stir::Picked);
        match choice.pick {
            Pick::Move(Move::Cast(Ability::Jet, _)) => {
                self.dwellers_mut().cursor = index;
                self.skirmish_mut()
                    .into_iter()
                    .for_each(|skirmish| skirmish.aiming = true);
            }
            Pick::Move(choice) => self.make_move(&choice),
            Pick::Reply(reply) => self.reply(reply),
            Pick::Buy(id) => self.buy_supply(&id),
            Pick::Sell(id) => self.sell_supply(&id),
            Pick::TurnCounter => self.turn_counter(),
            Pick::Take(place) => self.take_from_chest(place),
            Pick::Consume(id) => self.consume(&id),
            Pick::Leave => self.open_scene(None),
        }
        let last = self.choices().len().saturating_sub(1);
        self.dwellers_mut().cursor = self.dwellers().cursor.min(last);
        Ok(())
    }

    /// Moves the cursor to a choice, as the mouse does.
    pub(crate) fn point(&mut self, index: usize) -> Result<(), Refusal> {
        if self.dwellers().scene.is_none() || !self.can_pick(index) {
            return Err(Refusal::NotHere);
        }
        self.point_at(index);
        Ok(())
    }

    /// Opens the quick slots, or closes any scene but a fight.
    pub(crate) fn toggle_pack(&mut self) -> Result<(), Refusal> {
        if self.area().is_none() || self.skirmish().is_some() {
            return Err(Refusal::NotHere);
        }
        self.open_scene(self.dwellers().scene.is_none().then_some(Scene::Pack));
        self.stir(Stir::Picked);
        Ok(())
    }

    pub(super) fn steer_menu(&mut self, pressed: Input) {
        // Pumps run on during a talk, and a reply may be offered only until a pool has fallen.
        if matches!(self.dwellers().scene, Some(Scene::Talk { .. }))
            && !self.can_pick(self.dwellers().cursor)
        {
            self.point_at(0);
        }
        let back = pressed.up || pressed.left || pressed.strafe_left;
        self.steer_cursor(
            back,
            pressed.down || pressed.right || pressed.strafe_right,
            pressed.act,
        );
    }

    pub(super) fn steer_cursor(&mut self, back: bool, on: bool, act: bool) {
        let cursor = self.dwellers().cursor;
        if act {
            // Only a cursor that is off the list can be refused, and it never is.
            self.pick(cursor).ok();
        } else if back != on {
            let count = self.choices().len();
            self.point_at((cursor + if on { 1 } else { count - 1 }) % count);
        }
    }

    pub(super) fn point_at(&mut self, index: usize) {
        self.dwellers_mut().cursor = index;
        self.skirmish_mut()
            .into_iter()
            .for_each(|skirmish| skirmish.aiming = false);
        self.stir(Stir::Pointed);
    }

    /// The filled quick slots.
    pub fn quick_slots(&self) -> Vec<Choice> {
        let slots = self.hero().pack().slots(&self.almanac().hero).into_iter();
        Vec::from_iter(slots.map(|slot| {
            Choice {
                objection: (!self.hero().would_gain_from(slot.supply, false))
                    .then(|| Phrase::new(Objection::NoUse.key())),
                ..Choice::about(
                    Pick::Consume(slot.id.to_owned()),
                    "supply",
                    slot.id,
                    Some(slot.count),
                )
            }
        }))
    }

    fn consume(&mut self, id: &str) {
        let content = self.content.clone();
        let rules = &content.underworks.almanac.hero;
        self.dwellers_mut()
            .hero
            .consume(id, &rules.supplies[id], rules);
        self.note(Tone::Success, Phrase::new(format!("supply.{id}.done")));
        self.stir(Stir::Consumed);
    }

    /// Bracing comes first, so that the use button alone ends a turn, and fleeing last.
    fn moves(&self) -> Vec<Choice> {
        let (rules, bestiary) = (&self.almanac().hero, &self.almanac().bestiary);
        let mut choices = vec![Choice::about(
            Pick::Move(Move::Brace),
            "move",
            "brace",
            None,
        )];
        for (&ability, cost) in &bestiary.abilities {
            if cost.level <= self.hero().level(rules) {
                let pick = Pick::Move(Move::Cast(ability, Direction::North));
                choices.push(Choice::about(pick, "move", ability.id(), Some(cost.mp)));
            }
        }
        for (id, supply) in &rules.supplies {
            let count = self.hero().pack().count(id);
            if count > 0 && !supply.is_keepsake() {
                choices.push(Choice::about(
                    Pick::Move(Move::Use(id.clone())),
                    "supply",
                    id,
                    Some(count),
                ));
            }
        }
        choices.push(Choice::about(Pick::Move(Move::Flee), "move", "flee", None));
        self.imagine_fight(|bout| {
            bout.fight.turn = Turn::Hero(0);
            for choice in &mut choices {
                if let Pick::Move(wanted) = &choice.pick {
                    choice.objection = bout.allows(wanted).err().map(|no| Phrase::new(no.key()));
                }
            }
        });
        choices
    }

    fn loot_choices(&self) -> Vec<Choice> {
        let loot = self
            .scene_object()
            .map(|chest| self.loot_in(chest))
            .unwrap_or_default();
        let entries = loot.into_iter().map(|(place, loot)| {
            let (id, count) = match &loot {
                Loot::Gold(gold) => ("gold", *gold),
                Loot::Supplies(Stack { item, count }) => (item.as_str(), *count),
            };
            Choice::about(Pick::Take(Some(place)), "supply", id, Some(count))
        });
        [Choice::new(
            Pick::Take(None),
            Phrase::new("choice.take_all"),
        )]
        .into_iter()
        .chain(entries)
        .collect()
    }
}
