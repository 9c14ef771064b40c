//! Simulated fighters. They know what the screen shows, and no enemy's next move.

use crate::content::underworks::bestiary::Ability;
use crate::event::Outcome;
use crate::geometry::grid::Direction;
use crate::underworks::combat::{FightResolver, Move, Turn};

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

/// Weighs each cell it can reach and each action there against the attacks on show, and looks no
/// further than that.
pub fn sensible(resolver: &FightResolver) -> Move {
    let Turn::Hero(steps) = resolver.fight.turn else {
        return Move::Brace;
    };
    let actions = actions(resolver);
    let mut best = (i32::MIN, Move::Brace);
    for (_, way) in resolver
        .fight
        .walks(resolver.fight.hero, steps, resolver.bestiary)
    {
        for action in &actions {
            if let Some(worth) = imagine(resolver, &way, action).filter(|&worth| worth > best.0) {
                best = (
                    worth,
                    way.first()
                        .map_or_else(|| action.clone(), |&step| Move::Go(step)),
                );
            }
        }
    }
    best.1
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

/// How things would stand after a walk, an action and the shown attacks.
fn imagine(resolver: &FightResolver, way: &[Direction], action: &Move) -> Option<i32> {
    let (mut fight, mut hero) = (resolver.fight.clone(), resolver.hero.clone());
    let mut dream = FightResolver {
        fight: &mut fight,
        hero: &mut hero,
        beats: Vec::new(),
        ..*resolver
    };
    for &step in way {
        dream.play(&Move::Go(step)).ok()?;
    }
    dream.play(action).ok()?;
    if matches!(dream.fight.turn, Turn::Hero(_)) {
        return None;
    }
    while matches!(dream.fight.turn, Turn::Foes(_))
        && dream.fight.foes.iter().any(|foe| foe.aim.is_some())
    {
        dream.advance();
    }
    let thrift = if matches!(action, Move::Use(_)) {
        12 * resolver.strike as i32
    } else {
        0
    };
    Some(worth(&dream) - thrift)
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
    let own = health + (resolver.hero.mp(resolver.rules) as i32 - 2 * ailments) * strike;
    let foes: i32 = fight
        .foes
        .iter()
        .map(|foe| foe.hp as i32 + strike / 2)
        .sum();
    let nearest = fight
        .foes
        .iter()
        .map(|foe| foe.at.distance(fight.hero))
        .min()
        .unwrap_or(0);
    match fight.turn {
        Turn::Over(Outcome::Lost) => i32::MIN / 2,
        Turn::Over(_) => own,
        _ => own - urgency * foes - nearest as i32 * (strike + 2),
    }
}
