//! A fight together with all that its rules touch, and the harm that either side can do.

use super::{Fight, Foe, Prop, STEPS, Stance, Turn};
use crate::content::underworks::bestiary::{Bestiary, Kind, Quirk, scaled};
use crate::content::underworks::fittings::Fitting;
use crate::content::underworks::hero::{HeroRules, StatusEffect};
use crate::event::{CombatEvent, Outcome, PropKind};
use crate::geometry::grid::{Direction, Tile};
use crate::underworks::hero::Hero;

/// Plays a [`Fight`] forward, collecting what happens in `beats`.
pub struct FightResolver<'a> {
    /// The grid.
    pub fight: &'a mut Fight,
    /// The hero, whose health and pack outlast the fight.
    pub hero: &'a mut Hero,
    /// Damage of one blow with the tool in hand.
    pub strike: u32,
    /// The hero's numbers.
    pub rules: &'a HeroRules,
    /// The enemies' numbers.
    pub bestiary: &'a Bestiary,
    /// What has happened so far.
    pub beats: Vec<CombatEvent>,
}

impl Fight {
    /// Sets an encounter out on an arena picked by `variant`. Enemies then move and take aim at
    /// the first [`FightResolver::advance`].
    pub fn new(encounter: &str, rank: usize, variant: usize, bestiary: &Bestiary) -> Self {
        let rank = rank.min(bestiary.ranks.len() - 1);
        let arena = variant % bestiary.arenas.len();
        let guardian = bestiary.encounters[encounter].guardian.as_ref();
        let ground = guardian.map_or(&bestiary.arenas[arena], |it| &it.board);
        let kinds = bestiary.encounters[encounter].foes.iter().zip(&ground.foes);
        let mut fight = Self {
            encounter: encounter.to_owned(),
            rank,
            arena,
            hero: ground.hero,
            foes: kinds
                .enumerate()
                .map(|(id, (kind, &at))| Foe::new(id, kind, at, bestiary.full_hp(kind, rank)))
                .collect(),
            turn: Turn::Foes(Stance::Open),
            round: 0,
            wet: ground.wet,
            origin: None,
            surprised: false,
            phase: None,
            cash_box: (ground.marks.first())
                .filter(|_| guardian.is_none())
                .map(|&at| Prop::new(PropKind::CashBox, at)),
        };
        if guardian.is_some() {
            fight.begin_phase(0, bestiary);
        }
        fight
    }
}

impl Foe {
    pub(super) fn new(id: usize, kind: &str, at: Tile, hp: u32) -> Self {
        let kind = kind.to_owned();
        Self {
            id,
            kind,
            at,
            facing: Direction::West,
            hp,
            attack: 0,
            aim: None,
            lit: 0,
        }
    }
}

impl<'a> FightResolver<'a> {
    /// Plays the next piece of the enemies' turn: one attack or, after the last, their moves.
    pub fn advance(&mut self) {
        let Turn::Foes(stance) = self.fight.turn else {
            return;
        };
        if let Some(foe) = self.fight.foes.iter().find(|foe| foe.aim.is_some()) {
            self.attack(foe.id);
        } else if stance == Stance::Fleeing {
            self.fight.turn = Turn::Over(Outcome::Fled);
        } else {
            self.close_round();
            if matches!(self.fight.turn, Turn::Foes(_)) {
                self.open_round();
            }
        }
        self.settle();
    }

    /// Plays out the attacks on show and the end of the round, but not the enemies' next moves.
    pub(crate) fn land_shown_attacks(&mut self) {
        while matches!(self.fight.turn, Turn::Foes(_)) {
            if self.fight.foes.iter().all(|foe| foe.aim.is_none()) {
                return self.close_round();
            }
            self.advance();
        }
    }

    fn close_round(&mut self) {
        if self.fight.round > 0 {
            self.fight.run_drains(self.bestiary);
            self.count_round();
            self.settle();
        }
    }

    fn open_round(&mut self) {
        self.send_wave();
        self.regroup();
        self.fight.drip(self.bestiary);
        if std::mem::take(&mut self.fight.surprised) {
            self.fight.foes.iter_mut().for_each(|foe| foe.aim = None);
        }
        self.fight.round = self.fight.round.saturating_add(1);
        let [brisk, mired] =
            [StatusEffect::Brisk, StatusEffect::Mired].map(|e| u8::from(self.hero.is(e)));
        let wades = self.hero.wears(Fitting::Waders) && self.fight.wet.contains(self.fight.hero);
        self.fight.turn = Turn::Hero(STEPS + brisk + u8::from(wades) - mired);
    }

    /// Ends the fight if a side is beaten. Summoned enemies do not outstay their summoners.
    pub(super) fn settle(&mut self) {
        let founders = self.bestiary.encounters[&self.fight.encounter].foes.len();
        if matches!(self.fight.turn, Turn::Over(_)) {
            return;
        }
        if self.hero.hp(self.rules) == 0 {
            self.fight.turn = Turn::Over(Outcome::Lost);
        } else if self.fight.phase.is_some() {
            self.settle_phase();
        } else if self.fight.foes.iter().all(|foe| foe.id >= founders) {
            self.fight.turn = Turn::Over(Outcome::Won);
        }
    }

    /// A fitting's amount if it is worn, and otherwise 0.
    pub(super) fn bonus(&self, fitting: Fitting) -> u32 {
        self.hero.bonus(fitting, self.rules)
    }

    /// The same, as a percentage of a blow.
    pub(super) fn share(&self, fitting: Fitting) -> u32 {
        scaled(self.strike, self.bonus(fitting))
    }

    pub(super) fn kind_of(&self, foe: &Foe) -> &'a Kind {
        &self.bestiary.kinds[&foe.kind]
    }

    pub(super) fn foe_mut(&mut self, id: usize) -> Option<&mut Foe> {
        self.fight.foes.iter_mut().find(|foe| foe.id == id)
    }

    /// Hurts the hero through whatever guards them, and returns the damage that got through.
    pub(super) fn hurt_hero(&mut self, damage: u32, by: &Foe) -> u32 {
        let guards = [
            self.fight.turn == Turn::Foes(Stance::Braced),
            self.hero.is(StatusEffect::Waxed),
        ];
        let damage = guards
            .iter()
            .filter(|&&up| up)
            .fold(damage, |left, _| left.div_ceil(2));
        self.hero.hurt(damage, self.rules);
        if let Some(phase) = &mut self.fight.phase {
            phase.was_hit = true;
        }
        self.beats.push(CombatEvent::HeroHurt {
            by: Some(by.kind.clone()),
            damage,
        });
        damage
    }

    /// Hurts the enemy on a cell, if there is one.
    pub(super) fn hurt_foe(&mut self, at: Tile, damage: u32) {
        let is_shielded = |foe| self.fight.is_shielded(foe, self.bestiary);
        if damage == 0 || self.fight.foe_at(at).is_some_and(is_shielded) {
            return;
        }
        let Some(foe) = self.fight.foes.iter_mut().find(|foe| foe.at == at) else {
            return;
        };
        foe.hp = foe.hp.saturating_sub(damage);
        let foe = foe.clone();
        self.beats.push(CombatEvent::FoeHurt {
            kind: foe.kind.clone(),
            at,
            damage,
        });
        if foe.hp == 0 {
            self.remove(&foe, false);
            if self.kind_of(&foe).is(Quirk::Volatile) {
                self.land(&foe);
            }
        }
    }

    pub(super) fn remove(&mut self, foe: &Foe, flushed: bool) {
        self.fight.foes.retain(|other| other.id != foe.id);
        let (id, at) = (foe.id, foe.at);
        self.beats.push(CombatEvent::FoeFell { id, at });
        self.beats.push(CombatEvent::FoeGone {
            kind: foe.kind.clone(),
            at: foe.at,
            flushed,
        });
    }
}
