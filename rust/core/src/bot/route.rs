//! Finding a way across a level, and following it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashSet;

use super::maneuvers::Maneuver;
use super::rehearsal::{Rehearsal, Situation};
use crate::game::Game;
use crate::geometry::{Point, Rect};
use crate::input::Input;

/// Ticks that each pixel still to go is guessed to take. Guessing high keeps searches short.
const TICKS_PER_PIXEL: f32 = 0.8;

/// Walks the player somewhere with the buttons that a player has.
#[derive(Clone, Debug, Default)]
pub struct Navigator {
    /// The buttons for each coming tick, with the situation that they are meant for.
    plan: VecDeque<(Situation, Input)>,
}

impl Navigator {
    /// Drops the route, because the destination has changed.
    pub fn forget(&mut self) {
        self.plan.clear();
    }

    /// This tick's buttons on the way to a place that `is_there` accepts, near `toward` if that is
    /// known. `None` means that no such place can be reached.
    pub fn steer(
        &mut self,
        game: &Game,
        toward: Option<Point>,
        is_there: impl Fn(&Situation) -> bool,
    ) -> Option<Input> {
        self.steer_within(game, None, toward, is_there)
    }

    /// The situations that the route leads through from here.
    pub(super) fn ahead(&self) -> impl Iterator<Item = &Situation> + Clone {
        self.plan.iter().map(|(place, _)| place)
    }

    /// Like [`Self::steer`], but never leaves a room.
    pub(super) fn steer_within(
        &mut self,
        game: &Game,
        room: Option<Rect>,
        toward: Option<Point>,
        is_there: impl Fn(&Situation) -> bool,
    ) -> Option<Input> {
        let now = Situation::of(game);
        if self
            .plan
            .front()
            .is_none_or(|(expected, _)| *expected != now)
        {
            self.plan = search(Rehearsal::of(game), now, room, toward, |place| {
                place.is_settled() && is_there(place)
            })?;
        }
        let input = self
            .plan
            .pop_front()
            .map(|(_, input)| input)
            .unwrap_or_default();
        // A lever needs a fresh press.
        Some(input.acting(input.act && !game.state().held.act))
    }
}

struct Visit {
    place: Situation,
    came_by: Option<(usize, Maneuver)>,
    cost: u32,
}

fn search(
    level: Rehearsal<'_>,
    start: Situation,
    room: Option<Rect>,
    toward: Option<Point>,
    is_there: impl Fn(&Situation) -> bool,
) -> Option<VecDeque<(Situation, Input)>> {
    let guess = |place: &Situation| {
        let distance = toward.map_or(0, |goal| {
            (goal.x - place.body.feet.x)
                .abs()
                .max((goal.y - place.body.feet.y).abs())
        });
        (distance as f32 * TICKS_PER_PIXEL) as u32
    };
    let mut visits = vec![Visit {
        place: start,
        came_by: None,
        cost: 0,
    }];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut done = FxHashSet::default();
    while let Some(Reverse((_, index))) = queue.pop() {
        let Visit { place, cost, .. } = visits[index];
        if is_there(&place) {
            return Some(retrace(level, &visits, index, is_there));
        }
        if room.is_some_and(|it| !it.contains(place.body.feet)) || !done.insert(level.key(&place)) {
            continue;
        }
        let maneuvers = level.maneuvers(&place).iter();
        for &(chosen, _) in maneuvers.filter(|(_, wanted)| level.allows(&place, *wanted)) {
            let mut cost = cost + chosen.effort();
            let reached = level.play(place, chosen, |_, now| {
                cost += 1;
                is_there(now)
            });
            let arrived = is_there(&reached);
            if arrived || !done.contains(&level.key(&reached)) {
                queue.push(Reverse((
                    cost + if arrived { 0 } else { guess(&reached) },
                    visits.len(),
                )));
                visits.push(Visit {
                    place: reached,
                    came_by: Some((index, chosen)),
                    cost,
                });
            }
        }
    }
    None
}

fn retrace(
    level: Rehearsal<'_>,
    visits: &[Visit],
    last: usize,
    is_there: impl Fn(&Situation) -> bool,
) -> VecDeque<(Situation, Input)> {
    let mut legs: Vec<(usize, Maneuver)> =
        std::iter::successors(visits[last].came_by, |(from, _)| visits[*from].came_by).collect();
    let mut plan = VecDeque::new();
    while let Some((from, chosen)) = legs.pop() {
        let mut before = visits[from].place;
        level.play(before, chosen, |input, after| {
            plan.push_back((std::mem::replace(&mut before, *after), input));
            is_there(after)
        });
    }
    plan
}
