//! What the hero may do in a fight, and what comes of it.

use super::{FightResolver, Foe, Shape, Stance, Turn};
use crate::content::underworks::arena::Arena;
use crate::content::underworks::bestiary::{Ability, Quirk, scaled};
use crate::content::underworks::fittings::Fitting;
use crate::content::underworks::hero::{StatusEffect, Use};
use crate::event::CombatEvent;
use crate::geometry::grid::Direction;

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
        if !matches!(self.fight.turn, Turn::Hero(_)) {
            return Err(Objection::NotYourTurn);
        }
        let unless = |wrong: bool, objection| if wrong { Err(objection) } else { Ok(()) };
        match choice {
            Move::Go(direction) => {
                let (fight, to) = (&*self.fight, self.fight.hero.step(*direction));
                if fight.can_be_struck(to) {
                    return Ok(());
                }
                unless(!fight.is_free(to, self.bestiary), Objection::Blocked)?;
                unless(
                    !fight.reachable(self.bestiary).contains(&to),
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
                unless(
                    self.hero.mp(self.rules) < self.cost(*ability),
                    Objection::NoMp,
                )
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
                if !self.fight.can_be_struck(to) {
                    self.fight.walk_to(to, self.bestiary);
                    return Ok(());
                }
                self.swing(*direction);
            }
            Move::Brace => {
                self.hero.refresh(1 + self.bonus(Fitting::Thermos));
                stance = Stance::Braced;
            }
            Move::Cast(ability, direction) => self.cast(*ability, *direction),
            Move::Use(id) => self.use_supply(id),
            Move::Flee => stance = Stance::Fleeing,
        }
        (self.fight.turn, self.fight.origin) = (Turn::Foes(stance), None);
        self.settle();
        let damage = self.hero.pass_turn(true, self.rules);
        if damage > 0 {
            self.beats.push(CombatEvent::HeroHurt { by: None, damage });
        }
        Ok(())
    }

    fn swing(&mut self, direction: Direction) {
        let from = self.fight.hero;
        self.beats.push(CombatEvent::Struck(from.step(direction)));
        self.hero.refresh(self.bonus(Fitting::Wringer));
        self.land_blow(direction);
        if self.hero.wears(Fitting::YardBroom) {
            let damage = self.share(Fitting::YardBroom);
            for side in Direction::ALL.into_iter().filter(|&it| it != direction) {
                self.hurt_foe(from.step(side), damage);
            }
        }
    }

    fn land_blow(&mut self, direction: Direction) {
        let at = self.fight.hero.step(direction);
        let Some(foe) = self.fight.foe_at(at).cloned() else {
            return self.knock_prop(at);
        };
        let damage = if self.fight.is_shielded(&foe, self.bestiary) {
            self.strike_shielded(&foe);
            0
        } else {
            self.blow_on(&foe)
        };
        if self.hero.wears(Fitting::Plunger) {
            self.push(at, direction, damage);
        } else {
            self.hurt_foe(at, damage);
        }
    }

    /// The damage of a blow, once the enemy's quirks have had their say.
    fn blow_on(&mut self, foe: &Foe) -> u32 {
        let at = foe.at;
        let mut damage = self.strike;
        if self.fight.wet.contains(at) {
            damage += self.share(Fitting::Mop);
        }
        for &quirk in &self.kind_of(foe).quirks {
            match quirk {
                Quirk::Shelled if at.step(foe.facing) == self.fight.hero => damage = 1,
                Quirk::Shade if foe.lit == 0 => damage = 1,
                Quirk::Live => {
                    self.hurt_hero(
                        self.bestiary
                            .damage(self.bestiary.shock_damage, self.fight.rank),
                        foe,
                    );
                }
                _ => continue,
            }
            self.beats.push(CombatEvent::Foiled {
                kind: foe.kind.clone(),
                quirk,
            });
        }
        damage
    }

    fn use_supply(&mut self, id: &str) {
        let supply = &self.rules.supplies[id];
        self.hero.consume(id, supply, self.rules);
        self.beats.push(CombatEvent::Used(id.to_owned()));
        for action in &supply.uses {
            if let Use::Blast(percent) = *action {
                for cell in Arena::cells() {
                    self.hurt_foe(cell, scaled(self.strike, percent));
                    self.batter_prop(cell, &Shape::Burst);
                }
            }
        }
    }
}
