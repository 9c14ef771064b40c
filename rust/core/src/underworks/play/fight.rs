//! A fight as part of the game: its beginning, its pace and its consequences.

use super::fight_log::foe_name;
use super::hunters::TRUCE_STEPS;
use crate::content::underworks::placements::Stack;
use crate::event::{Outcome, Refusal, UnderworksEvent};
use crate::input::Input;
use crate::phrase::Phrase;
use crate::random::Stream;
use crate::underworks::combat::{Fight, FightResolver, Move, Turn};
use crate::underworks::state::{ActiveFight, Interaction};
use crate::underworks::{Context, Tone, View};

/// The fade into a fight, and the one out of it: half a second.
pub const FADE_TICKS: u32 = 30;
/// The time given to each enemy's attack.
const BEAT_TICKS: u32 = 16;
/// The last blow stays on show for a moment before the fade.
pub(crate) const LONGEST_PAUSE: u32 = FADE_TICKS + 15;

impl<'a> View<'a> {
    /// The fight under way.
    pub fn fight(self) -> Option<&'a ActiveFight> {
        match &self.rpg().scene {
            Some(Interaction::Fight(active)) => Some(active),
            _ => None,
        }
    }

    /// Damage of one blow with the tool in hand.
    pub fn strike(self) -> u32 {
        self.hero().strike(self.tool, &self.data().hero)
    }

    /// Lends out a copy of the fight under way, to ask questions of or try moves on.
    pub fn imagine_fight<T>(self, ask: impl FnOnce(&mut FightResolver) -> T) -> Option<T> {
        let (mut fight, mut hero) = (self.fight()?.fight.clone(), self.hero().clone());
        let (rules, bestiary) = (&self.data().hero, &self.data().bestiary);
        let (fight, hero, strike) = (&mut fight, &mut hero, self.strike());
        Some(ask(&mut FightResolver {
            fight,
            hero,
            strike,
            rules,
            bestiary,
            beats: Vec::new(),
        }))
    }
}

impl Context<'_> {
    pub(crate) fn fight_mut(&mut self) -> Option<&mut ActiveFight> {
        match &mut self.rpg_mut().scene {
            Some(Interaction::Fight(active)) => Some(active),
            _ => None,
        }
    }

    pub(crate) fn begin_fight(
        &mut self,
        encounter: &str,
        zone: Option<String>,
        event: Option<(String, String)>,
    ) {
        // The same place always has the same ground, so fleeing is no way to shop for a better one.
        let tile = self.view().pose().tile;
        let place = (tile.x * 64 + tile.y).unsigned_abs();
        let variant = Stream::new(self.seed, place.into(), "arenas").below(u32::MAX);
        let fight = Fight::new(
            encounter,
            self.view().rank(),
            variant as usize,
            &self.view().data().bestiary,
        );
        self.note(
            Tone::Danger,
            Phrase::new("fight.begins").with_phrase("foe", foe_name(&fight.foes[0].kind)),
        );
        self.announce_aim(&fight);
        if fight.cash_box.is_some() {
            self.note(Tone::Discovery, Phrase::new("fight.cash_box"));
        }
        self.set_interaction(Some(Interaction::Fight(ActiveFight {
            fight,
            zone,
            event,
            pause: FADE_TICKS,
            aiming: false,
            aimed: None,
        })));
        self.emit(UnderworksEvent::FightBegan);
    }

    pub(crate) fn tick_fight(&mut self, pressed: Input) {
        let Some(active) = self.fight_mut() else {
            return;
        };
        active.pause = active.pause.saturating_sub(1);
        match active.fight.turn {
            Turn::Hero(_) => self.steer_hero(pressed),
            _ if active.pause > 0 => {}
            Turn::Foes(_) => self.play_fight(|resolver| resolver.advance()),
            Turn::Over(outcome) => self.end_fight(outcome),
        }
    }

    pub(crate) fn make_move(&mut self, choice: &Move) -> Result<(), Refusal> {
        let allowed = self
            .view()
            .imagine_fight(|resolver| resolver.allows(choice))
            .ok_or(Refusal::NotHere)?;
        allowed.map_err(|objection| Refusal::Forbidden(Phrase::new(objection.key())))?;
        self.play_fight(|resolver| _ = resolver.play(choice));
        Ok(())
    }

    pub(super) fn play_fight(&mut self, play: impl FnOnce(&mut FightResolver)) {
        let played = self.view().imagine_fight(|resolver| {
            play(resolver);
            (
                resolver.fight.clone(),
                resolver.hero.clone(),
                std::mem::take(&mut resolver.beats),
            )
        });
        let (Some((fight, hero, beats)), Some(active)) = (played, self.fight_mut()) else {
            return;
        };
        let turn = fight.turn;
        active.pause = if matches!(turn, Turn::Over(_)) {
            LONGEST_PAUSE
        } else {
            BEAT_TICKS
        };
        let has_stepped = fight.hero != active.fight.hero;
        (active.fight, active.aiming, active.aimed) = (fight, false, None);
        let rpg = self.rpg_mut();
        rpg.hero = hero;
        if !matches!(turn, Turn::Hero(_)) {
            rpg.cursor = 0;
        }
        if has_stepped {
            let wet = (self.view().fight()).is_some_and(|it| it.fight.wet.contains(it.fight.hero));
            self.emit(UnderworksEvent::Stepped { wet });
        }
        beats.into_iter().for_each(|event| self.narrate(event));
    }

    /// The rewards are given in the same tick that the fight is dropped, so a save has one or the other.
    fn end_fight(&mut self, outcome: Outcome) {
        let Some(ActiveFight {
            fight, zone, event, ..
        }) = self.view().fight().cloned()
        else {
            return;
        };
        self.set_interaction(None);
        self.rpg_mut().visit.truce = TRUCE_STEPS;
        self.emit(UnderworksEvent::FightEnded(outcome));
        if let Some(event) = event.filter(|_| outcome != Outcome::Won) {
            self.area_state_mut().fired.remove(&event);
        }
        match outcome {
            Outcome::Won => {
                self.note(Tone::Success, Phrase::new("fight.won"));
                zone.into_iter().for_each(|zone| self.clear_zone(zone));
                self.reward(&fight);
            }
            Outcome::Fled => self.note(Tone::Plain, Phrase::new("fight.fled")),
            // A guardian is a puzzle, and the next try should not wait on a walk through the maze.
            Outcome::Lost if fight.phase.is_some() => {
                let is_standing = self.view().hero().hp(&self.view().data().hero) > 0;
                let key = match fight.pump() {
                    _ if !is_standing => "fight.lost.guardian",
                    Some(_) => "fight.lost.pump",
                    None => "fight.lost.flood",
                };
                self.rpg_mut().hero.rest();
                self.note(Tone::Danger, Phrase::new(key));
            }
            Outcome::Lost => {
                self.rpg_mut().hero.rest();
                let outcome = self.return_to_entry();
                self.tell_if_refused(outcome);
                self.note(Tone::Danger, Phrase::new("fight.lost"));
            }
        }
    }

    fn reward(&mut self, fight: &Fight) {
        let content = self.content;
        let bestiary = &content.underworks.almanac.bestiary;
        let reward = bestiary.reward(&fight.encounter, fight.rank);
        match fight.gold_at_stake(bestiary) {
            0 => {}
            gold => self.receive_gold(gold),
        }
        for item in &bestiary.encounters[&fight.encounter].items {
            self.stow(&Stack::one(item));
        }
        self.receive_xp(reward);
        self.offer_prize(&fight.encounter);
    }

    /// Closes the open interaction because the player is leaving. From a fight that is not over, that
    /// is fleeing, and the attacks land as usual.
    pub(crate) fn leave_interaction(&mut self) {
        while let Some(active) = self.view().fight() {
            match active.fight.turn {
                Turn::Hero(_) => self.play_fight(|resolver| _ = resolver.play(&Move::Flee)),
                Turn::Foes(_) => self.play_fight(|resolver| resolver.advance()),
                Turn::Over(outcome) => self.end_fight(outcome),
            }
        }
        self.set_interaction(None);
    }
}
