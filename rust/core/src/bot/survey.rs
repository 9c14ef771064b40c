//! Tries every maneuver from every place that can be reached, to find lost loot and traps.

use rustc_hash::FxHashMap;

use super::exits::Exits;
use super::rehearsal::{Rehearsal, Situation};
use crate::content::Move;
use crate::content::level::{Layout, Spot, Switches};
use crate::game::Game;
use crate::geometry::Point;

/// A survey may have one place for each so many ticks that it may play. Switches far from one another
/// multiply its places and cost no ticks.
const TICKS_PER_PLACE: u64 = 150;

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
    let reach = Surveyor::new(0, u64::MAX).reach(game);
    reach
        .expect("no level has that many places")
        .survey(game.layout(), &[home])
}

/// Surveys one level again and again, as its water, its switches and the player's moves change.
pub(crate) struct Surveyor {
    exits: Exits,
    scripted: Switches,
    most_places: u64,
}

/// Every place that can be reached, the first being the start, and the places that lead to each.
pub(crate) struct Reach {
    places: Vec<Situation>,
    ways_in: Vec<Vec<usize>>,
}

impl Surveyor {
    /// It gives up once it has played away `ticks`. The `scripted` switches may be turned on or off
    /// anywhere, because what a script waits for is not known.
    pub fn new(scripted: Switches, ticks: u64) -> Self {
        Self {
            exits: Exits::new(ticks),
            scripted,
            most_places: ticks / TICKS_PER_PLACE,
        }
    }

    pub fn ticks_left(&self) -> u64 {
        self.exits.ticks_left()
    }

    pub fn reach(&mut self, game: &Game) -> Option<Reach> {
        let (layout, level) = (game.layout(), Rehearsal::of(game));
        let wired = self.exits.enter(game);
        let scripted = Vec::from_iter(
            (0..Switches::BITS)
                .map(|bit| 1 << bit)
                .filter(|bit| bit & self.scripted & wired != 0),
        );
        let mut start = Situation::of(game);
        // Whoever has the spade can cut any bank that they come to, so there is no need to try both ways.
        if level.moves().has(Move::Spade) && game.caves().current().is_some() {
            let in_puzzles = layout
                .cavern
                .puzzles
                .iter()
                .fold(0, |all, it| all | it.controls);
            start.switches |= layout.banks.iter().fold(0, |all, it| all | it.opening) & !in_puzzles;
        }
        start.switches &= wired;
        let mut reach = Reach {
            places: vec![start],
            ways_in: vec![Vec::new()],
        };
        let mut indices = FxHashMap::from_iter([(level.key(&start), 0)]);
        let mut from = 0;
        while let Some(&place) = reach.places.get(from) {
            let switched = scripted.iter().map(|bit| {
                let mut switched = place;
                switched.switches ^= bit;
                switched
            });
            let switched = switched.filter(|it| level.world_in(*it).fits(it.body.feet));
            for mut reached in self.exits.from(&level, place)?.into_iter().chain(switched) {
                // A switch that moves nothing would only double the places.
                reached.switches &= wired;
                let to = *indices.entry(level.key(&reached)).or_insert_with(|| {
                    reach.places.push(reached);
                    reach.ways_in.push(Vec::new());
                    reach.places.len() - 1
                });
                reach.ways_in[to].push(from);
            }
            from += 1;
            if reach.places.len() as u64 > self.most_places {
                return None;
            }
        }
        Some(reach)
    }
}

fn uses(spot: &Spot, place: &Situation) -> bool {
    place.is_settled() && spot.is_in_reach(place.body.feet)
}

impl Reach {
    pub fn touches(&self, spot: &Spot) -> bool {
        self.places.iter().any(|place| uses(spot, place))
    }

    /// Home is any place in reach of any of these spots.
    pub fn survey(&self, layout: &Layout, homes: &[Spot]) -> Survey {
        let mut gets_home = vec![false; self.places.len()];
        let is_home = |&index: &usize| homes.iter().any(|home| uses(home, &self.places[index]));
        let mut frontier = Vec::from_iter((0..self.places.len()).filter(is_home));
        while let Some(index) = frontier.pop() {
            if !std::mem::replace(&mut gets_home[index], true) {
                frontier.extend(&self.ways_in[index]);
            }
        }
        let feet = || self.places.iter().map(|place| place.body.feet);
        // Where a fall began says more than the air that it passed through.
        let traps = self
            .places
            .iter()
            .zip(gets_home)
            .filter(|(place, is_safe)| !is_safe && place.is_settled());
        Survey {
            places: self.places.len(),
            ends: [feet().min(), feet().max()].map(Option::unwrap_or_default),
            out_of_reach: layout
                .spots
                .iter()
                .filter(|spot| !self.touches(spot))
                .copied()
                .collect(),
            traps: traps.map(|(place, _)| place.body.feet).collect(),
        }
    }
}
