//! Keeping clear of creatures. Routes are planned as if there were none, and then looked along.

use std::collections::VecDeque;

use super::maneuvers::Maneuver;
use super::rehearsal::{Rehearsal, Situation};
use super::route::Navigator;
use crate::game::Game;
use crate::input::Input;
use crate::movement::{Body, Stance};

/// How many ticks ahead it looks, and how far around.
const FORESIGHT: usize = 32;
const SIGHT: i32 = 160;
/// After this many ticks of dodging without a break it takes the hit, as a player would.
const PATIENCE: u32 = 420;
const BREAK: u32 = 50;

#[derive(Clone, Debug, Default)]
pub struct Reflexes {
    /// The rest of the dodge in hand.
    dodge: VecDeque<(Situation, Input)>,
    dodging_for: u32,
    calm_for: u32,
}

impl Reflexes {
    /// This tick's buttons, if a dodge is under way.
    pub fn go_on(&mut self, game: &Game) -> Option<Input> {
        let next = self
            .dodge
            .pop_front()
            .filter(|(expected, _)| *expected == Situation::of(game));
        match next {
            Some(_) => (self.dodging_for, self.calm_for) = (self.dodging_for + 1, 0),
            None => self.dodge.clear(),
        }
        next.map(|(_, input)| input)
    }

    /// The buttons that were wanted, unless they lead to a hit that can be dodged.
    pub fn check(&mut self, game: &Game, navigator: &Navigator, wanted: Input) -> Input {
        self.calm_for += 1;
        if self.calm_for > BREAK {
            self.dodging_for = 0;
        }
        let now = Situation::of(game);
        let can_dodge =
            now.body.stance == Stance::Standing && self.dodging_for < PATIENCE && !wanted.act;
        if !can_dodge || !is_hit_along(game, navigator.ahead().map(|it| it.body)) {
            return wanted;
        }
        let (level, heading) = (
            Rehearsal::of(game),
            if now.body.faces_left { -1 } else { 1 },
        );
        // With nowhere to go, there is no call to leap forward.
        for dodge in Maneuver::dodges(heading)
            .into_iter()
            .skip(usize::from(wanted.direction() == 0))
        {
            let (mut plan, mut before) = (VecDeque::new(), now);
            let end = level.play(now, dodge, |input, after| {
                plan.push_back((std::mem::replace(&mut before, *after), input));
                false
            });
            let is_level = end.body.stance == Stance::Standing
                && (end.body.feet.y - now.body.feet.y).abs() < 12;
            let bodies = plan.iter().skip(1).map(|(it, _)| it.body).chain([end.body]);
            if is_level && end == before && !is_hit_along(game, bodies) {
                self.dodge = plan;
                return self.go_on(game).unwrap_or(wanted);
            }
        }
        wanted
    }
}

/// Whether a player who went through these places, and then stood still, would be hit.
fn is_hit_along(game: &Game, path: impl Iterator<Item = Body> + Clone) -> bool {
    let (visit, here) = (game.visit(), game.state().body);
    let mut near = visit
        .creatures()
        .filter(|(.., it)| it.at.is_near(here.feet, SIGHT, SIGHT));
    near.any(|(index, species, mut state)| {
        let (mut path, mut body) = (path.clone(), here);
        (1..=FORESIGHT as u64).any(|ahead| {
            body = path.next().unwrap_or(body);
            let then = visit.with_body(body);
            state = then.stepped(index, state, game.state().ticks + ahead);
            then.is_caught_by(species, &state)
        })
    })
}
