//! Tries every move from every place that can be reached, to find lost loot and traps.

use std::collections::BTreeMap;

use super::maneuvers::{Maneuver, Rehearsal, Situation};
use crate::content::level::{Spot, Switches};
use crate::game::Game;
use crate::geometry::Point;

/// Each so many pieces make a tick cost about one tick more.
const PIECES_PER_TICK: usize = 100;

/// What a search of a whole level found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// How many different places were reached.
    pub places: usize,
    /// The leftmost and the rightmost of them.
    pub ends: [Point; 2],
    /// Things that no place was in reach of.
    pub out_of_reach: Vec<Spot>,
    /// Places from which there is no way home.
    pub traps: Vec<Point>,
}

/// Surveys the player's level from where they stand. Home is any place in reach of that spot.
pub fn survey(game: &Game, home: Spot) -> Survey {
    let mut ticks_left = u64::MAX;
    survey_within(game, home, 0, &mut ticks_left).expect("no level has that many places")
}

/// Like [`survey`], but gives up once it has played away `ticks_left`. The `scripted` switches may
/// be turned on or off anywhere, because what a script waits for is not known.
pub(crate) fn survey_within(
    game: &Game,
    home: Spot,
    scripted: Switches,
    ticks_left: &mut u64,
) -> Option<Survey> {
    let layout = game.layout();
    let currents = layout.currents.iter().map(|(current, _)| current);
    let switched = layout.gates.iter().chain(&layout.floods).chain(currents);
    // A switch that moves nothing would only double the places.
    let wired = (switched.clone().map(|piece| piece.switch))
        .chain(layout.lifts.iter().map(|lift| lift.switch))
        .fold(0, |wired, switch| wired | switch);
    let scripted = Vec::from_iter(
        (0..Switches::BITS)
            .map(|bit| 1 << bit)
            .filter(|bit| bit & scripted & wired != 0),
    );
    let pieces =
        layout.spots.len() + layout.ledges.len() + layout.triggers.len() + switched.count();
    let tick_cost = 1 + (pieces / PIECES_PER_TICK) as u64;
    let (level, moves) = (Rehearsal::of(game), Maneuver::all());
    let mut places = vec![Situation::of(game)];
    let mut indices = BTreeMap::from([(level.key(&places[0]), 0)]);
    let mut ways_in = vec![Vec::new()];
    let mut from = 0;
    while let Some(&place) = places.get(from) {
        let played = moves.iter().map(|&chosen| {
            level.play(place, chosen, |_, _| {
                *ticks_left = ticks_left.saturating_sub(tick_cost);
                false
            })
        });
        let switched = scripted.iter().map(|bit| {
            let mut switched = place;
            switched.switches ^= bit;
            switched
        });
        let switched = switched.filter(|it| level.world_in(*it).fits(it.body.feet));
        for mut reached in played.chain(switched) {
            reached.switches &= wired;
            let to = *indices.entry(level.key(&reached)).or_insert_with(|| {
                places.push(reached);
                ways_in.push(Vec::new());
                places.len() - 1
            });
            ways_in[to].push(from);
        }
        if *ticks_left == 0 {
            return None;
        }
        from += 1;
    }

    let uses =
        |spot: &Spot, place: &Situation| place.is_settled() && spot.is_in_reach(place.body.feet);
    let mut gets_home = vec![false; places.len()];
    let mut frontier: Vec<usize> = (0..places.len())
        .filter(|&index| uses(&home, &places[index]))
        .collect();
    while let Some(index) = frontier.pop() {
        if !std::mem::replace(&mut gets_home[index], true) {
            frontier.extend(&ways_in[index]);
        }
    }
    let feet = || places.iter().map(|place| place.body.feet);
    Some(Survey {
        places: places.len(),
        ends: [feet().min(), feet().max()].map(Option::unwrap_or_default),
        out_of_reach: game
            .layout()
            .spots
            .iter()
            .filter(|spot| !places.iter().any(|place| uses(spot, place)))
            .copied()
            .collect(),
        traps: places
            .iter()
            .zip(gets_home)
            .filter(|(_, safe)| !safe)
            .map(|(place, _)| place.body.feet)
            .collect(),
    })
}
