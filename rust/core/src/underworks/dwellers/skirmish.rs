//! A fight as part of the game: its buttons, its pace, its log and its consequences.

use super::encounters::TRUCE_TICKS;
use super::{Pick, Scene, Skirmish, Stir};
use crate::game::{Event, Game};
use crate::input::Input;
use crate::phrase::Phrase;
use crate::random::Stream;
use crate::underworks::combat::{Ability, Beat, Bout, Fight, Move, Outcome, Quirk, Turn};
use crate::underworks::fixtures::Stack;
use crate::underworks::grid::{Direction, Tile};
use crate::underworks::messages::Tone;

/// The fade into a fight, and the one out of it: half a second.
pub const FADE_TICKS: u32 = 30;
/// The time given to each enemy's attack.
const BEAT_TICKS: u32 = 16;
/// The last blow stays on show for a moment before the fade.
pub(super) const LONGEST_PAUSE: u32 = FADE_TICKS + 15;

impl Game {
    /// The fight under way.
    pub fn skirmish(&self) -> Option<&Skirmish> {
        match &self.dwellers().scene {
            Some(Scene::Fight(skirmish)) => Some(skirmish),
            _ => None,
        }
    }

    pub(super) fn skirmish_mut(&mut self) -> Option<&mut Skirmish> {
        match &mut self.dwellers_mut().scene {
            Some(Scene::Fight(skirmish)) => Some(skirmish),
            _ => None,
        }
    }

    /// Damage of one blow with the tool in hand.
    pub fn strike(&self) -> u32 {
        self.hero().strike(&self.state.tool, &self.almanac().hero)
    }

    /// Lends out a copy of the fight under way, to ask questions of or try moves on.
    pub fn imagine_fight<T>(&self, ask: impl FnOnce(&mut Bout) -> T) -> Option<T> {
        let (mut fight, mut hero) = (self.skirmish()?.fight.clone(), self.hero().clone());
        let (rules, bestiary) = (&self.almanac().hero, &self.almanac().bestiary);
        let (fight, hero, strike) = (&mut fight, &mut hero, self.strike());
        Some(ask(&mut Bout {
            fight,
            hero,
            strike,
            rules,
            bestiary,
            beats: Vec::new(),
        }))
    }

    /// The cells that the ability under the cursor would cover; for a jet, in every direction.
    pub fn cells_aimed_at(&self) -> Vec<Tile> {
        let choice = self.choices().into_iter().nth(self.dwellers().cursor);
        let Some(Pick::Move(Move::Cast(ability, _))) = choice.map(|choice| choice.pick) else {
            return Vec::new();
        };
        let cover = |bout: &mut Bout| Direction::ALL.map(|way| bout.cover(ability, way)).concat();
        self.imagine_fight(cover).unwrap_or_default()
    }

    pub(in crate::underworks) fn begin_fight(
        &mut self,
        encounter: &str,
        zone: Option<String>,
        event: Option<(String, String)>,
    ) {
        // The same place always has the same ground, so fleeing is no way to shop for a better one.
        let tile = self.pose().tile;
        let place = (tile.x * 64 + tile.y).unsigned_abs();
        let variant = Stream::new(self.state.seed, place.into(), "arenas").below(u32::MAX);
        let fight = Fight::new(
            encounter,
            self.rank(),
            variant as usize,
            &self.almanac().bestiary,
        );
        self.note(
            Tone::Danger,
            Phrase::new("fight.begins").with_phrase("foe", foe_name(&fight.foes[0].kind)),
        );
        self.open_scene(Some(Scene::Fight(Skirmish {
            fight,
            zone,
            event,
            pause: FADE_TICKS,
            aiming: false,
        })));
        self.stir(Stir::FightBegan);
    }

    pub(super) fn tick_fight(&mut self, pressed: Input) {
        let Some(skirmish) = self.skirmish_mut() else {
            return;
        };
        skirmish.pause = skirmish.pause.saturating_sub(1);
        match skirmish.fight.turn {
            Turn::Hero(_) => self.steer_hero(pressed),
            _ if skirmish.pause > 0 => {}
            Turn::Foes(_) => self.play_fight(|bout| bout.advance()),
            Turn::Over(outcome) => self.end_fight(outcome),
        }
    }

    fn steer_hero(&mut self, pressed: Input) {
        let aiming = self.skirmish().is_some_and(|skirmish| skirmish.aiming);
        let buttons = [pressed.up, pressed.right, pressed.down, pressed.left];
        match Direction::ALL
            .into_iter()
            .zip(buttons)
            .find(|&(_, down)| down)
        {
            Some((direction, _)) if aiming => self.make_move(&Move::Cast(Ability::Jet, direction)),
            Some((direction, _)) => self.make_move(&Move::Go(direction)),
            None if pressed.act && aiming => self.point_at(0),
            None => self.steer_cursor(pressed.strafe_left, pressed.strafe_right, pressed.act),
        }
    }

    pub(super) fn make_move(&mut self, choice: &Move) {
        let mut verdict = Ok(());
        self.play_fight(|bout| verdict = bout.play(choice));
        if let Err(objection) = verdict {
            self.refuse(Phrase::new(objection.key()));
        }
    }

    pub(super) fn play_fight(&mut self, play: impl FnOnce(&mut Bout)) {
        let played = self.imagine_fight(|bout| {
            play(bout);
            (
                bout.fight.clone(),
                bout.hero.clone(),
                std::mem::take(&mut bout.beats),
            )
        });
        let (Some((fight, hero, beats)), Some(skirmish)) = (played, self.skirmish_mut()) else {
            return;
        };
        let turn = fight.turn;
        skirmish.pause = if matches!(turn, Turn::Over(_)) {
            LONGEST_PAUSE
        } else {
            BEAT_TICKS
        };
        (skirmish.fight, skirmish.aiming) = (fight, false);
        let dwellers = self.dwellers_mut();
        dwellers.hero = hero;
        if !matches!(turn, Turn::Hero(_)) {
            dwellers.cursor = 0;
        }
        beats.into_iter().for_each(|beat| self.narrate(beat));
    }

    /// The rewards are given in the same tick that the fight is dropped, so a save has one or the other.
    pub(super) fn end_fight(&mut self, outcome: Outcome) {
        let Some(Skirmish {
            fight, zone, event, ..
        }) = self.skirmish().cloned()
        else {
            return;
        };
        self.open_scene(None);
        self.dwellers_mut().visit.truce = TRUCE_TICKS;
        self.stir(Stir::FightEnded(outcome));
        if let Some(event) = event.filter(|_| outcome != Outcome::Won) {
            self.traces_mut().fired.remove(&event);
        }
        match outcome {
            Outcome::Won => {
                self.note(Tone::Success, Phrase::new("fight.won"));
                zone.into_iter().for_each(|zone| self.clear_zone(zone));
                self.reward(&fight);
            }
            Outcome::Fled => self.note(Tone::Plain, Phrase::new("fight.fled")),
            Outcome::Lost => {
                self.dwellers_mut().hero.rest();
                let refusal = self.return_to_entry().err();
                self.events.extend(refusal.map(Event::Refused));
                self.note(Tone::Danger, Phrase::new("fight.lost"));
            }
        }
    }

    fn reward(&mut self, fight: &Fight) {
        let content = self.content.clone();
        let bestiary = &content.underworks.almanac.bestiary;
        let reward = bestiary.reward(&fight.encounter, fight.rank);
        self.receive_gold(reward);
        for item in &bestiary.encounters[&fight.encounter].items {
            self.stow(&Stack::one(item));
        }
        self.receive_xp(reward);
    }

    /// Logs a beat and passes it on to the view.
    pub(super) fn narrate(&mut self, beat: Beat) {
        let about = |key: &str, kind: &str| Phrase::new(key).with_phrase("foe", foe_name(kind));
        let line = match &beat {
            Beat::Struck(_) | Beat::Attacked { .. } => None,
            Beat::Cast(ability, _) => Some((
                Tone::Plain,
                Phrase::new(format!("move.{}.done", ability.id())),
            )),
            Beat::Used(id) => Some((Tone::Plain, Phrase::new(format!("supply.{id}.done")))),
            Beat::FoeHurt { kind, damage, .. } => Some((
                Tone::Plain,
                about("fight.hurt", kind).with("damage", damage),
            )),
            Beat::FoeHealed { kind, amount } => Some((
                Tone::Danger,
                about("fight.healed", kind).with("amount", amount),
            )),
            Beat::Foiled { kind, quirk } => {
                let key = match quirk {
                    Quirk::Shelled => "fight.shelled",
                    Quirk::Shade => "fight.shade",
                    _ => "fight.live",
                };
                Some((Tone::Discovery, about(key, kind)))
            }
            Beat::FoeGone { kind, flushed, .. } => Some((
                Tone::Success,
                about(
                    if *flushed {
                        "fight.flushed"
                    } else {
                        "fight.beaten"
                    },
                    kind,
                ),
            )),
            Beat::Summoned { kind } => Some((Tone::Danger, about("fight.summoned", kind))),
            Beat::HeroHurt { by, damage } => {
                let phrase = by
                    .as_ref()
                    .map_or(Phrase::new("fight.sick"), |kind| about("fight.hit", kind));
                Some((Tone::Danger, phrase.with("damage", damage)))
            }
            Beat::Caught(effect) => Some((
                Tone::Danger,
                Phrase::new(format!("effect.{}.caught", effect.id())),
            )),
        };
        if let Some((tone, phrase)) = line {
            self.note(tone, phrase);
        }
        self.stir(Stir::Fought(beat));
    }
}

fn foe_name(kind: &str) -> Phrase {
    Phrase::new(format!("foe.{kind}"))
}
