//! What the hero may do in a fight, and what comes of it.

use super::{FightResolver, Stance, Turn};
use crate::content::underworks::arena::{Arena, Ground};
use crate::content::underworks::bestiary::{Ability, Quirk, scaled};
use crate::content::underworks::hero::{StatusEffect, Use};
use crate::event::CombatEvent;
use crate::geometry::grid::{Direction, Tile};

/// One choice on the hero's turn. All but a step end the turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Steps that way, or strikes the enemy who stands there.
    Go(Direction),
    /// Halves this round's damage and regains 1 MP.
    Brace,
    /// Uses an ability. Only a jet minds the direction.
    Cast(Ability, Direction),
    /// Uses a supply from the pack.
    Use(String),
    /// Takes the shown attacks, then leaves the fight.
    Flee,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// The enemies are acting, or the fight is over.
    NotYourTurn,
    /// A pillar, a drain or the edge is in the way.
    Blocked,
    /// This turn's steps are used up.
    NoSteps,
    /// The ability needs a higher level.
    NotLearned,
    /// The ability costs more MP than are left.
    NoMp,
    /// Red tape forbids abilities.
    RedTape,
    /// The supply is not carried, or would do nothing.
    NoUse,
}

impl Objection {
    /// The key of the text that explains it.
    pub fn key(self) -> &'static str {
        match self {
            Self::NotYourTurn => "fight.no.turn",
            Self::Blocked => "fight.no.way",
            Self::NoSteps => "fight.no.steps",
            Self::NotLearned => "fight.no.level",
            Self::NoMp => "fight.no.mp",
            Self::RedTape => "fight.no.red_tape",
            Self::NoUse => "pack.no_use",
        }
    }
}

impl FightResolver<'_> {
    /// Whether a move is allowed now.
    pub fn allows(&self, choice: &Move) -> Result<(), Objection> {
        let Turn::Hero(steps) = self.fight.turn else {
            return Err(Objection::NotYourTurn);
        };
        let unless = |wrong: bool, objection| if wrong { Err(objection) } else { Ok(()) };
        match choice {
            Move::Go(direction) => {
                let to = self.fight.hero.step(*direction);
                let ground = self.fight.ground(self.bestiary).at(to);
                unless(ground != Ground::Floor, Objection::Blocked)?;
                unless(
                    steps == 0 && self.fight.foe_at(to).is_none(),
                    Objection::NoSteps,
                )
            }
            Move::Cast(ability, _) => {
                let rules = self
                    .bestiary
                    .abilities
                    .get(ability)
                    .ok_or(Objection::NotLearned)?;
                unless(
                    self.hero.level(self.rules) < rules.level,
                    Objection::NotLearned,
                )?;
                unless(self.hero.is(StatusEffect::RedTape), Objection::RedTape)?;
                unless(self.hero.mp(self.rules) < rules.mp, Objection::NoMp)
            }
            Move::Use(id) => {
                let supply = self
                    .rules
                    .supplies
                    .get(id)
                    .filter(|_| self.hero.pack.count(id) > 0);
                let helps = supply.is_some_and(|supply| self.hero.would_gain_from(supply, true));
                unless(!helps, Objection::NoUse)
            }
            Move::Brace | Move::Flee => Ok(()),
        }
    }

    /// Makes a move. A refused one changes nothing.
    pub fn play(&mut self, choice: &Move) -> Result<(), Objection> {
        self.allows(choice)?;
        let mut stance = Stance::Open;
        match choice {
            Move::Go(direction) => {
                let to = self.fight.hero.step(*direction);
                if let (Turn::Hero(steps), None) = (self.fight.turn, self.fight.foe_at(to)) {
                    self.fight.hero = to;
                    self.fight.turn = Turn::Hero(steps - 1);
                    return Ok(());
                }
                self.swing(to);
            }
            Move::Brace => {
                self.hero.refresh(1);
                stance = Stance::Braced;
            }
            Move::Cast(ability, direction) => self.cast(*ability, *direction),
            Move::Use(id) => self.use_supply(id),
            Move::Flee => stance = Stance::Fleeing,
        }
        self.fight.turn = Turn::Foes(stance);
        self.settle();
        let damage = self.hero.pass_turn(true, self.rules);
        if damage > 0 {
            self.beats.push(CombatEvent::HeroHurt { by: None, damage });
        }
        Ok(())
    }

    fn swing(&mut self, at: Tile) {
        let Some(foe) = self.fight.foe_at(at).cloned() else {
            return;
        };
        self.beats.push(CombatEvent::Struck(at));
        let mut damage = self.strike;
        for &quirk in &self.kind_of(&foe).quirks {
            match quirk {
                Quirk::Shelled if at.step(foe.facing) == self.fight.hero => damage = 1,
                Quirk::Shade if foe.lit == 0 => damage = 1,
                Quirk::Live => {
                    self.hurt_hero(
                        self.bestiary
                            .damage(self.bestiary.shock_damage, self.fight.rank),
                        &foe,
                    );
                }
                _ => continue,
            }
            self.beats.push(CombatEvent::Foiled {
                kind: foe.kind.clone(),
                quirk,
            });
        }
        self.hurt_foe(at, damage);
    }

    /// The cells that an ability would touch.
    pub fn cover(&self, ability: Ability, direction: Direction) -> Vec<Tile> {
        let from = self.fight.hero;
        let mut cells = match ability {
            Ability::Splash => from.neighbours().to_vec(),
            Ability::Flare => Arena::cells()
                .filter(|c| c.distance(from) <= self.bestiary.flare_radius)
                .collect(),
            Ability::Jet => self.fight.line(from, direction, self.bestiary),
            Ability::Rinse => vec![from],
        };
        cells.retain(|&cell| self.fight.ground(self.bestiary).at(cell) != Ground::Pillar);
        cells
    }

    fn cast(&mut self, ability: Ability, direction: Direction) {
        let rules = &self.bestiary.abilities[&ability];
        let power = scaled(self.strike, rules.power);
        let from = self.fight.hero;
        self.hero.spent_mp += rules.mp;
        let cells = self.cover(ability, direction);
        self.beats.push(CombatEvent::Cast(ability, cells.clone()));
        match ability {
            Ability::Splash => {
                for side in Direction::ALL {
                    self.soak(from.step(side), side, power);
                }
            }
            Ability::Flare => cells.into_iter().for_each(|cell| self.dazzle(cell, power)),
            Ability::Jet => cells
                .last()
                .into_iter()
                .for_each(|&c| self.soak(c, direction, power)),
            Ability::Rinse => {
                self.hero.heal(power);
                self.hero.cure();
            }
        }
    }

    fn dazzle(&mut self, at: Tile, burn: u32) {
        let Some(foe) = self.fight.foes.iter_mut().find(|foe| foe.at == at) else {
            return;
        };
        (foe.aim, foe.lit) = (None, self.bestiary.lit_rounds);
        if self.bestiary.kinds[&foe.kind].is(Quirk::Shade) {
            self.hurt_foe(at, burn);
        }
    }

    fn use_supply(&mut self, id: &str) {
        let supply = &self.rules.supplies[id];
        self.hero.consume(id, supply, self.rules);
        self.beats.push(CombatEvent::Used(id.to_owned()));
        for action in &supply.uses {
            if let Use::Blast(percent) = *action {
                for cell in Arena::cells() {
                    self.hurt_foe(cell, scaled(self.strike, percent));
                }
            }
        }
    }
}
