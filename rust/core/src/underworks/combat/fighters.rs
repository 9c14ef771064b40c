//! Simulated fighters. They know what the screen shows, and no enemy's next move.

use super::{Bout, Move, Outcome, Turn};
use crate::underworks::combat::Ability;
use crate::underworks::grid::Direction;

/// Walks at the nearest enemy and hits it, whatever is about to land.
#[cfg(test)]
pub fn strike_only(bout: &Bout) -> Move {
    let fight = &*bout.fight;
    let walks = fight.walks(fight.hero, u8::MAX, bout.bestiary);
    let first_move = walks.iter().find_map(|(cell, way)| {
        let blow = Direction::ALL
            .into_iter()
            .find(|&d| fight.foe_at(cell.step(d)).is_some())?;
        Some(Move::Go(way.first().copied().unwrap_or(blow)))
    });
    first_move
        .filter(|choice| bout.allows(choice).is_ok())
        .unwrap_or(Move::Brace)
}

/// Weighs each cell it can reach and each action there against the attacks on show, and looks no
/// further than that.
pub fn sensible(bout: &Bout) -> Move {
    let Turn::Hero(steps) = bout.fight.turn else {
        return Move::Brace;
    };
    let actions = actions(bout);
    let mut best = (i32::MIN, Move::Brace);
    for (_, way) in bout.fight.walks(bout.fight.hero, steps, bout.bestiary) {
        for action in &actions {
            if let Some(worth) = imagine(bout, &way, action).filter(|&worth| worth > best.0) {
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

fn actions(bout: &Bout) -> Vec<Move> {
    let aimed = Direction::ALL
        .into_iter()
        .flat_map(|d| [Move::Go(d), Move::Cast(Ability::Jet, d)]);
    let unaimed = [Ability::Splash, Ability::Flare, Ability::Rinse];
    let supplies = bout.hero.pack.slots(bout.rules).into_iter();
    (aimed.chain([Move::Brace]))
        .chain(unaimed.map(|ability| Move::Cast(ability, Direction::North)))
        .chain(supplies.map(|slot| Move::Use(slot.id.to_owned())))
        .collect()
}

/// How things would stand after a walk, an action and the shown attacks.
fn imagine(bout: &Bout, way: &[Direction], action: &Move) -> Option<i32> {
    let (mut fight, mut hero) = (bout.fight.clone(), bout.hero.clone());
    let mut dream = Bout {
        fight: &mut fight,
        hero: &mut hero,
        beats: Vec::new(),
        ..*bout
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
        12 * bout.strike as i32
    } else {
        0
    };
    Some(worth(&dream) - thrift)
}

fn worth(bout: &Bout) -> i32 {
    let (fight, strike) = (&*bout.fight, bout.strike as i32);
    let hp = bout.hero.hp(bout.rules) as i32;
    let half = bout.hero.stats(bout.rules).hp as i32 / 2;
    // The lower half of the bar is dearer, and patience wears thin as the rounds go by.
    let health = 3 * hp + 8 * hp.min(half);
    let urgency = 8 + fight.round.min(40) as i32;
    let ailments = bout
        .hero
        .effects()
        .filter(|(effect, _)| effect.is_ailment())
        .count() as i32;
    let own = health + (bout.hero.mp(bout.rules) as i32 - 2 * ailments) * strike;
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
