//! The list of choices that every scene offers, and the cursor that walks it.

use crate::content::underworks::bestiary::Ability;
use crate::content::underworks::fittings::Fitting;
use crate::content::underworks::placements::Object;
use crate::event::{Refusal, UnderworksEvent};
use crate::geometry::grid::Direction;
use crate::input::Input;
use crate::phrase::Phrase;
use crate::underworks::combat::{Move, Objection, Turn};
use crate::underworks::state::Interaction;
use crate::underworks::{Context, Tone, View};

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
    /// Buys a fitting, or takes it as a guardian's prize.
    Acquire(Fitting),
    /// Has a fitting polished.
    Polish(Fitting),
    Leave,
}

impl Choice {
    pub(crate) fn new(pick: Pick, label: Phrase) -> Self {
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

    /// Whether it only keeps the place of a supply that is not carried.
    pub fn is_vacant(&self) -> bool {
        matches!(self.pick, Pick::Move(Move::Use(_))) && self.figure == Some(0)
    }

    /// A choice named, pictured and described as the `id` of a `group` is.
    pub(crate) fn about(pick: Pick, group: &str, id: &str, figure: Option<u32>) -> Self {
        Self {
            icon: Some(format!("{group}/{id}")),
            description: Some(Phrase::new(format!("{group}.{id}.text"))),
            figure,
            ..Self::new(pick, Phrase::new(format!("{group}.{id}")))
        }
    }
}

impl<'a> View<'a> {
    /// What the open interaction offers; with none open, the quick slots.
    pub fn choices(self) -> Vec<Choice> {
        let (mut choices, leave) = match &self.rpg().scene {
            None => return self.quick_slots(),
            Some(Interaction::Fight(_)) => return self.moves(),
            Some(Interaction::Talk { .. }) => (self.replies(), "say.leave"),
            Some(Interaction::Trade { selling, .. }) => (self.wares(*selling), "say.leave"),
            Some(Interaction::Loot { .. }) => (self.loot_choices(), "choice.leave"),
            Some(Interaction::Prize { encounter }) => (self.prizes(encounter), "prize.later"),
            Some(Interaction::Pack) => (self.quick_slots(), "choice.close"),
        };
        let is_empty_pack = choices.is_empty() && self.rpg().scene == Some(Interaction::Pack);
        choices.push(Choice {
            description: is_empty_pack.then(|| Phrase::new("pack.empty")),
            ..Choice::new(Pick::Leave, Phrase::new(leave))
        });
        choices
    }

    /// The object that the open interaction is about.
    pub fn interaction_object(self) -> Option<&'a Object> {
        self.placements().object(self.interaction()?.object()?)
    }

    /// Whether there is a choice at this place, and it is the player's turn to make one.
    pub fn can_pick(self, index: usize) -> bool {
        let is_waiting = self
            .fight()
            .is_some_and(|it| !matches!(it.fight.turn, Turn::Hero(_)));
        self.area.is_some() && self.panel().is_none() && !is_waiting && index < self.choices().len()
    }

    /// The filled quick slots.
    pub fn quick_slots(self) -> Vec<Choice> {
        let slots = self.hero().pack().slots(&self.data().hero).into_iter();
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

    /// Every action keeps its place and so its key, whether it is learned or carried or not. Bracing
    /// comes first, so that the use button alone ends a turn.
    fn moves(self) -> Vec<Choice> {
        let (rules, bestiary) = (&self.data().hero, &self.data().bestiary);
        let action = |wanted, id, cost| Choice::about(Pick::Move(wanted), "move", id, cost);
        let mut choices = vec![action(Move::Brace, "brace", None)];
        for &ability in bestiary.abilities.keys() {
            let cost = self.imagine_fight(|resolver| resolver.cost(ability));
            let cast = Move::Cast(ability, Direction::North);
            choices.push(action(cast, ability.id(), cost));
        }
        choices.push(action(Move::Flee, "flee", None));
        let mut supplies = Vec::from_iter(rules.supplies.iter().filter(|it| !it.1.is_keepsake()));
        supplies.sort_by_key(|(_, supply)| supply.price);
        for (id, _) in supplies {
            let (pick, count) = (
                Pick::Move(Move::Use(id.clone())),
                self.hero().pack().count(id),
            );
            choices.push(Choice::about(pick, "supply", id, Some(count)));
        }
        self.imagine_fight(|resolver| {
            resolver.fight.turn = Turn::Hero(0);
            for choice in &mut choices {
                if let Pick::Move(wanted) = &choice.pick {
                    choice.objection = resolver
                        .allows(wanted)
                        .err()
                        .map(|no| Phrase::new(no.key()));
                }
            }
        });
        choices
    }

    /// Whether the pack's key has anything to do: open the pack, or close a menu.
    pub fn can_toggle_pack(self) -> bool {
        self.area.is_some() && self.panel().is_none() && self.fight().is_none()
    }

    /// Whether there is a talk, a trade, a chest or the pack to close.
    pub fn can_close_menu(self) -> bool {
        self.can_toggle_pack() && self.interaction().is_some()
    }
}

impl Context<'_> {
    /// Makes a choice by its place in [`View::choices`], as a number key or a click does.
    pub(crate) fn pick(&mut self, index: usize) -> Result<(), Refusal> {
        if !self.view().can_pick(index) {
            return Err(Refusal::NotHere);
        }
        let choice = self.view().choices().swap_remove(index);
        if let Some(objection) = choice.objection {
            return Err(Refusal::Forbidden(objection));
        }
        match choice.pick {
            Pick::Move(Move::Cast(Ability::Jet, _)) => self.pick_jet(index)?,
            Pick::Move(choice) => self.make_move(&choice)?,
            Pick::Reply(reply) => self.reply(reply),
            Pick::Buy(id) => self.buy_supply(&id),
            Pick::Sell(id) => self.sell_supply(&id),
            Pick::TurnCounter => self.turn_counter(),
            Pick::Take(place) => self.take_from_chest(place)?,
            Pick::Consume(id) => self.consume(&id),
            Pick::Acquire(fitting) => self.acquire_fitting(fitting, choice.figure.unwrap_or(0)),
            Pick::Polish(fitting) => self.polish_fitting(fitting),
            Pick::Leave => self.set_interaction(None),
        }
        self.emit(UnderworksEvent::Picked);
        let last = self.view().choices().len().saturating_sub(1);
        self.rpg_mut().cursor = self.view().rpg().cursor.min(last);
        Ok(())
    }

    /// Moves the cursor to a choice, as the mouse does.
    pub(crate) fn point(&mut self, index: usize) -> Result<(), Refusal> {
        if self.view().interaction().is_none() || !self.view().can_pick(index) {
            return Err(Refusal::NotHere);
        }
        self.point_at(index);
        Ok(())
    }

    fn steer_menu(&mut self, pressed: Input) {
        // Pumps run on during a talk, and a reply may be offered only until a pool has fallen.
        if matches!(self.view().rpg().scene, Some(Interaction::Talk { .. }))
            && !self.view().can_pick(self.view().rpg().cursor)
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

    pub(crate) fn steer_cursor(&mut self, back: bool, on: bool, act: bool) {
        let cursor = self.view().rpg().cursor;
        if act {
            let outcome = self.pick(cursor);
            self.tell_if_refused(outcome);
        } else if back != on {
            let choices = self.view().choices();
            let count = choices.len();
            let mut onwards = (1..count).map(|n| (cursor + if on { n } else { count - n }) % count);
            self.point_at(
                onwards
                    .find(|&it| !choices[it].is_vacant())
                    .unwrap_or(cursor),
            );
        }
    }

    pub(crate) fn point_at(&mut self, index: usize) {
        self.rpg_mut().cursor = index;
        self.fight_mut()
            .into_iter()
            .for_each(|active| (active.aiming, active.aimed) = (false, None));
        self.emit(UnderworksEvent::Pointed);
    }

    pub(crate) fn consume(&mut self, id: &str) {
        let content = self.content;
        let rules = &content.underworks.almanac.hero;
        self.rpg_mut().hero.consume(id, &rules.supplies[id], rules);
        self.note(Tone::Success, Phrase::new(format!("supply.{id}.done")));
        self.emit(UnderworksEvent::Consumed);
    }

    /// Runs one tick. Returns whether an interaction has the buttons.
    pub(crate) fn tick_interaction(&mut self, input: Input, before: Input) -> bool {
        let pressed = input.since(before);
        match self.view().rpg().scene {
            Some(Interaction::Fight(_)) => self.tick_fight(pressed),
            Some(_) => self.steer_menu(pressed),
            None => {
                self.tick_hunters();
                return false;
            }
        }
        true
    }

    pub(crate) fn set_interaction(&mut self, interaction: Option<Interaction>) {
        let rpg = self.rpg_mut();
        (rpg.scene, rpg.cursor) = (interaction, 0);
        self.progress.walker.queued = None;
    }

    /// Closes the open interaction as though it had never opened: an event that began a fight will run again.
    pub(crate) fn drop_interaction(&mut self) {
        let event = self.view().fight().and_then(|active| active.event.clone());
        if let Some(event) = event.filter(|_| self.view().area_state().is_some()) {
            self.area_state_mut().fired.remove(&event);
        }
        self.set_interaction(None);
    }

    /// Opens the quick slots, or closes any interaction but a fight.
    pub(crate) fn toggle_pack(&mut self) -> Result<(), Refusal> {
        if !self.view().can_toggle_pack() {
            return Err(Refusal::NotHere);
        }
        self.set_interaction(
            self.view()
                .interaction()
                .is_none()
                .then_some(Interaction::Pack),
        );
        self.emit(UnderworksEvent::Picked);
        Ok(())
    }

    pub(crate) fn close_menu(&mut self) -> Result<(), Refusal> {
        self.view().interaction().ok_or(Refusal::NotHere)?;
        self.toggle_pack()
    }
}
