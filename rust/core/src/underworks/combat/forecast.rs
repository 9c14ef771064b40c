//! What a move would lead to, worked out by playing it on a copy of the fight.

use super::{Fight, FightResolver, Move, Outcome, Turn};
use crate::event::CombatEvent;
use crate::geometry::grid::Tile;
use crate::underworks::hero::Hero;

/// The outcome of an action and of the attacks on show. It keeps the fight's secrets.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forecast {
    /// The board once the hero has acted, before any attack.
    pub after_action: Fight,
    /// The board at the end of the round, before the enemies move again.
    pub after_round: Fight,
    /// What becomes of each enemy that is there now.
    pub fates: Vec<Fate>,
    /// The HP that the hero loses; less than 0 for a gain.
    pub hp_lost: i32,
    /// Whether it is a blow on a guardian that may be a copy.
    pub is_guess: bool,
    /// Whether it meets part of a guardian's aim.
    pub advances: bool,
    /// How the fight ends, if it does.
    pub outcome: Option<Outcome>,
}

/// What becomes of one enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fate {
    pub id: usize,
    /// Where the hero's action leaves it, which may be a drain.
    pub pushed_to: Tile,
    pub hp_lost: u32,
    pub is_gone: bool,
}

impl FightResolver<'_> {
    /// Lends out a copy of the fight and the hero.
    pub(crate) fn imagine<T>(&self, play: impl FnOnce(&mut FightResolver) -> T) -> T {
        let (mut fight, mut hero): (Fight, Hero) = (self.fight.clone(), self.hero.clone());
        play(&mut FightResolver {
            fight: &mut fight,
            hero: &mut hero,
            beats: Vec::new(),
            ..*self
        })
    }

    /// What an action would lead to; `None` for a step, or a move that is not allowed.
    pub fn forecast(&self, action: &Move) -> Option<Forecast> {
        let (now, bestiary) = (&*self.fight, self.bestiary);
        let struck = match action {
            Move::Go(way) => now.foe_at(now.hero.step(*way)),
            _ => None,
        };
        let is_guess = struck.is_some_and(|foe| {
            now.phase.as_ref().is_some_and(|phase| phase.real.is_some())
                && now.is_shielded(foe, bestiary)
                && now.is_shown_real(foe, bestiary).is_none()
        });
        self.imagine(|dream| {
            if let Some(phase) = dream.fight.phase.as_mut().filter(|_| is_guess) {
                phase.real = None;
            }
            dream.play(action).ok()?;
            if matches!(dream.fight.turn, Turn::Hero(_)) {
                return None;
            }
            let (after_action, acted) = (dream.fight.clone(), dream.beats.len());
            dream.land_shown_attacks();
            let after_round = dream.fight.clone();
            let index = |fight: &Fight| fight.phase.as_ref().map(|phase| phase.index);
            let is_same_phase = index(&after_round) == index(now);
            let fates = now.foes.iter().map(|foe| {
                let find = |fight: &'_ Fight| {
                    let same = fight
                        .foes
                        .iter()
                        .find(|it| it.id == foe.id && it.kind == foe.kind);
                    same.map(|it| (it.at, it.hp))
                };
                let fell_at = dream.beats[..acted].iter().find_map(|beat| match beat {
                    CombatEvent::FoeFell { id, at } if *id == foe.id => Some(*at),
                    _ => None,
                });
                let left = find(&after_round).map(|(_, hp)| hp);
                let is_gone = left.is_none() && (is_same_phase || fell_at.is_some());
                Fate {
                    id: foe.id,
                    pushed_to: fell_at
                        .or(find(&after_action).map(|it| it.0))
                        .unwrap_or(foe.at),
                    hp_lost: foe.hp.saturating_sub(left.unwrap_or(if is_gone {
                        0
                    } else {
                        foe.hp
                    })),
                    is_gone,
                }
            });
            Some(Forecast {
                fates: fates.collect(),
                hp_lost: dream.hero.wounds as i32 - self.hero.wounds as i32,
                is_guess,
                advances: !is_same_phase
                    || after_round.left_to_do(bestiary) < now.left_to_do(bestiary),
                outcome: match after_round.turn {
                    Turn::Over(outcome) => Some(outcome),
                    _ => None,
                },
                after_action,
                after_round,
            })
        })
    }
}
