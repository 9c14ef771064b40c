//! Simulated fighters. They know what the screen shows, and no enemy's next move.

use crate::content::underworks::bestiary::Ability;
use crate::content::underworks::guardians::Aim;
use crate::event::Outcome;
use crate::geometry::grid::{Direction, Tile};
use crate::underworks::combat::{FightResolver, Ground, Move, Turn};

/// Getting to a guardian's next phase outweighs all else, and winning outweighs every phase.
const PHASE_WORTH: i32 = 100_000;
const PHASES: i32 = 10;

/// Walks at the nearest enemy and hits it, whatever is about to land.
#[cfg(test)]
pub fn strike_only(resolver: &FightResolver) -> Move {
    let fight = &*resolver.fight;
    let walks = fight.walks(fight.hero, u8::MAX, resolver.bestiary);
    let first_move = walks.iter().find_map(|(cell, way)| {
        let blow = Direction::ALL
            .into_iter()
            .find(|&d| fight.foe_at(cell.step(d)).is_some())?;
        Some(Move::Go(way.first().copied().unwrap_or(blow)))
    });
    first_move
        .filter(|choice| resolver.allows(choice).is_ok())
        .unwrap_or(Move::Brace)
}

/// The next press of [`plan`].
pub fn sensible(resolver: &FightResolver) -> Move {
    let (post, action) = plan(resolver);
    let step = resolver.fight.step_towards(post, resolver.bestiary);
    step.map_or(action, Move::Go)
}

/// Where to stand this turn and what to do there. It weighs each cell it can reach and each action
/// against the attacks on show, and looks no further than that.
pub(crate) fn plan(resolver: &FightResolver) -> (Tile, Move) {
    let actions = actions(resolver);
    let mut best = (i32::MIN, resolver.fight.hero, Move::Brace);
    for post in resolver.fight.reachable(resolver.bestiary) {
        resolver.imagine(|there| {
            forget_secrets(there);
            there.fight.walk_to(post, there.bestiary);
            for action in &actions {
                if let Some(worth) = imagine(there, action).filter(|&worth| worth > best.0) {
                    best = (worth, post, action.clone());
                }
            }
        });
    }
    (best.1, best.2)
}

/// It knows the real guardian from its copies by a flare, or by its being the only one in water.
fn forget_secrets(resolver: &mut FightResolver) {
    let (fight, bestiary) = (&*resolver.fight, resolver.bestiary);
    let suspects = fight.guardians(bestiary).filter(|foe| {
        let drips = fight.wet.contains(foe.at) || fight.is_flooded_phase(bestiary);
        fight.is_shown_real(foe, bestiary).unwrap_or(drips)
    });
    let suspects = Vec::from_iter(suspects.map(|foe| (foe.id, foe.lit > 0)));
    let known = match suspects[..] {
        [(only, _)] => Some(only),
        _ => suspects.iter().find(|it| it.1).map(|it| it.0),
    };
    if let Some(phase) = &mut resolver.fight.phase {
        phase.real = phase.real.and(known);
    }
}

fn actions(resolver: &FightResolver) -> Vec<Move> {
    let aimed = Direction::ALL
        .into_iter()
        .flat_map(|d| [Move::Go(d), Move::Cast(Ability::Jet, d)]);
    let unaimed = [Ability::Splash, Ability::Flare, Ability::Rinse];
    let supplies = resolver.hero.pack.slots(resolver.rules).into_iter();
    (aimed.chain([Move::Brace]))
        .chain(unaimed.map(|ability| Move::Cast(ability, Direction::North)))
        .chain(supplies.map(|slot| Move::Use(slot.id.to_owned())))
        .collect()
}

/// How things would stand after an action and the shown attacks.
fn imagine(resolver: &FightResolver, action: &Move) -> Option<i32> {
    let fight = &*resolver.fight;
    let is_step = matches!(action, Move::Go(way) if !fight.can_be_struck(fight.hero.step(*way)));
    if is_step || resolver.allows(action).is_err() {
        return None;
    }
    let worth = resolver.imagine(|dream| {
        dream.play(action).ok()?;
        dream.land_shown_attacks();
        Some(worth(dream))
    })?;
    let thrift = if matches!(action, Move::Use(_)) {
        12 * resolver.strike as i32
    } else {
        0
    };
    Some(worth - thrift)
}

fn worth(resolver: &FightResolver) -> i32 {
    let (fight, strike) = (&*resolver.fight, resolver.strike as i32);
    let hp = resolver.hero.hp(resolver.rules) as i32;
    let half = resolver.hero.stats(resolver.rules).hp as i32 / 2;
    // The lower half of the bar is dearer, and patience wears thin as the rounds go by.
    let health = 3 * hp + 8 * hp.min(half);
    let urgency = 8 + fight.round.min(40) as i32;
    let ailments = resolver
        .hero
        .effects()
        .filter(|(effect, _)| effect.is_ailment())
        .count() as i32;
    let cash = fight.cash_box.map_or(0, |it| it.hits as i32);
    let own = health + (resolver.hero.mp(resolver.rules) as i32 - 2 * ailments + 6 * cash) * strike;
    let mortal = (fight.foes.iter()).filter(|foe| !fight.is_shielded(foe, resolver.bestiary));
    let foes: i32 = mortal.map(|foe| foe.hp as i32 + strike / 2).sum();
    match fight.turn {
        Turn::Over(Outcome::Lost) => i32::MIN / 2,
        Turn::Over(_) => own + PHASE_WORTH * PHASES,
        _ => own - urgency * foes + headway(resolver),
    }
}

/// How near a guardian's aim is to being met; in any other fight, how near the enemies are.
fn headway(resolver: &FightResolver) -> i32 {
    let (fight, bestiary) = (&*resolver.fight, resolver.bestiary);
    let hero = fight.hero;
    let nearest = |cells: &mut dyn Iterator<Item = Tile>, to: Tile| {
        cells.map(|it| it.distance(to)).min().unwrap_or(0) as i32
    };
    let to_foes = nearest(&mut fight.foes.iter().map(|it| it.at), hero);
    let (Some(phase), Some(aim)) = (&fight.phase, fight.aim(bestiary)) else {
        return -to_foes * (resolver.strike as i32 + 2);
    };
    let walks = fight.walks(hero, u8::MAX, bestiary);
    // The steps to the nearest cell that is `gap` from one of `cells`. A way that is shut will open.
    let walk_to = |cells: &mut dyn Iterator<Item = Tile>, gap: u32| {
        let steps = cells.map(|goal| {
            let way = walks.iter().find(|(cell, _)| cell.distance(goal) == gap);
            way.map_or(goal.distance(hero) + 3, |(_, way)| way.len() as u32)
        });
        steps.min().unwrap_or(0) as i32
    };
    let props = || fight.props().iter();
    let guardians = || fight.guardians(bestiary);
    let to_guardian = walk_to(&mut guardians().map(|it| it.at), 1);
    let steps_off = match aim {
        Aim::Unclog(_) => {
            let hits: u32 = props().map(|it| it.hits).sum();
            2 * walk_to(&mut props().map(|it| it.at), 1) + 3 * hits as i32
        }
        Aim::Flush => {
            let drains = || fight.ground(bestiary).all(Ground::Drain);
            let to_drains: i32 = guardians().map(|it| nearest(&mut drains(), it.at)).sum();
            let is_spent = resolver.hero.mp(resolver.rules) < resolver.cost(Ability::Splash);
            to_drains / 2 + i32::from(is_spent) + nearest(&mut drains(), hero).min(2)
        }
        // It waits just in front of a stand, on the side that the guardian is coming from.
        Aim::Smash => {
            let baits = props().flat_map(|stand| {
                let from = guardians().next().map_or(hero, |it| it.at);
                let sides = stand.at.neighbours().into_iter();
                let open = sides.filter(|&it| it == hero || fight.is_free(it, bestiary));
                open.min_by_key(|it| it.distance(from))
            });
            walk_to(&mut baits.into_iter(), 0)
        }
        Aim::Queue => walk_to(&mut fight.window(bestiary).into_iter(), 0),
        Aim::Expose(_) => match guardians().find(|it| Some(it.id) == phase.real) {
            Some(real) => walk_to(&mut [real.at].into_iter(), 1),
            None => to_guardian + 2 * guardians().filter(|it| it.lit == 0).count() as i32,
        },
        Aim::KeepPump(_) => {
            let helpers = (fight.foes.iter()).filter(|it| !fight.is_shielded(it, bestiary));
            walk_to(&mut helpers.map(|it| it.at), 1)
        }
        _ => to_guardian,
    };
    let pump = fight.pump().map_or(0, |it| it.hits as i32);
    let left = fight.left_to_do(bestiary).unwrap_or(0) as i32;
    let step = 4 * resolver.strike as i32 + 2 * phase.rounds.min(20) as i32;
    PHASE_WORTH * phase.index as i32 + step * (6 * pump - 16 * left - steps_off)
}
