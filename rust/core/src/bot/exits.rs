//! Where each maneuver leads from each place, remembered so that it is seldom played twice.
//!
//! A maneuver ends the same way whatever the switches and the water are doing off its path, and with or
//! without any move that it did not use. So the many surveys of one cave share nearly all their work.

use rustc_hash::FxHashMap;

use super::maneuvers::Maneuver;
use super::rehearsal::{Key, Rehearsal, Situation};
use crate::content::level::{Layout, SpotKind, Switches};
use crate::content::{Move, Moves};
use crate::game::Game;
use crate::geometry::{Point, Rect};
use crate::movement::{Aid, Stance};

/// How far from the path of its feet a body feels anything.
const FEELERS: i32 = 28;
/// Each so many pieces make a tick cost about one tick more.
const PIECES_PER_TICK: usize = 100;
/// What it costs to look a place up, in ticks.
const LOOKUP_TICKS: u64 = 4;

pub(super) struct Exits {
    /// For each place, whatever the switches, the plays of each maneuver.
    known: FxHashMap<Key, Vec<Vec<Play>>>,
    /// Each way in which the water and the decks have lain, with whether each is live.
    waters: Vec<Vec<(Rect, bool)>>,
    /// Which of those is today's, and where each differs from it.
    water: usize,
    changes: Vec<Vec<Rect>>,
    /// Each switch that a route can feel or throw, with where.
    wiring: Vec<(Rect, Switches)>,
    has_scalds: bool,
    tick_cost: u64,
    ticks_left: u64,
}

#[derive(Clone, Copy)]
struct Play {
    offered: Moves,
    used: Moves,
    had_water: bool,
    passed_a_spout: bool,
    /// All that it came near, and the switches of the things there.
    felt: Rect,
    felt_switches: Switches,
    /// The switches and the index of the water that it was played with.
    switches: Switches,
    water: usize,
    end: Situation,
}

/// Each switch that changes where a player can go, with the area in which it does.
fn obstacles(layout: &Layout) -> impl Iterator<Item = (Rect, Switches)> {
    let currents = layout
        .currents
        .iter()
        .chain(&layout.cavern.draughts)
        .map(|(it, _)| it);
    let falls = layout.cavern.spouts.iter().map(|it| &it.fall);
    let switched = layout
        .gates
        .iter()
        .chain(&layout.floods)
        .chain(currents)
        .chain(falls);
    (switched.map(|it| (it.area, it.switch)))
        .chain(
            layout
                .lifts
                .iter()
                .map(|it| (it.sweep.grown(it.width), it.switch)),
        )
        .chain(layout.spots.iter().filter_map(|spot| match spot.kind {
            SpotKind::Bank(switch) => Some((Rect::at(spot.at, 0, 0).grown(64), switch)),
            _ => None,
        }))
}

impl Exits {
    pub fn new(ticks: u64) -> Self {
        Self {
            known: FxHashMap::default(),
            waters: Vec::new(),
            water: 0,
            changes: Vec::new(),
            wiring: Vec::new(),
            has_scalds: false,
            tick_cost: 1,
            ticks_left: ticks,
        }
    }

    pub fn ticks_left(&self) -> u64 {
        self.ticks_left
    }

    /// Begins a survey, and says which switches matter to it.
    pub fn enter(&mut self, game: &Game) -> Switches {
        let (world, layout) = (game.surroundings(), game.layout());
        let levers = layout.spots.iter().filter_map(|spot| match spot.kind {
            SpotKind::Lever(switch) => Some((Rect::at(spot.at, 0, 0).grown(FEELERS), switch)),
            _ => None,
        });
        let triggers = layout.triggers.iter().map(|it| (it.area, it.switch));
        self.wiring = obstacles(layout).chain(levers).chain(triggers).collect();
        self.tick_cost = 1
            + ((layout.spots.len() + layout.ledges.len() + self.wiring.len()) / PIECES_PER_TICK)
                as u64;
        self.has_scalds = !layout.cavern.vessels.is_empty() || !layout.cavern.creatures.is_empty();

        let pools = (world.pools.iter().zip(0..))
            .map(|(&it, index)| (it, world.live.checked_shr(index).unwrap_or(0) & 1 == 1));
        let now = Vec::from_iter(pools.chain(world.decks.iter().map(|it| (it.area, false))));
        let differences = |then: &Vec<(Rect, bool)>| {
            let changed = then.iter().zip(&now).filter(|(then, now)| then != now);
            Vec::from_iter(changed.flat_map(|(then, now)| [then.0, now.0]))
        };
        self.water = self
            .waters
            .iter()
            .position(|it| *it == now)
            .unwrap_or(self.waters.len());
        if self.water == self.waters.len() {
            self.waters.push(now.clone());
        }
        self.changes = self.waters.iter().map(differences).collect();
        obstacles(layout).fold(0, |all, (_, switch)| all | switch)
    }

    /// Where each maneuver leads. `None` once the ticks have run out.
    pub fn from(&mut self, level: &Rehearsal, place: Situation) -> Option<Vec<Situation>> {
        let mut key = level.key(&place);
        (key.switches, key.can_jet) = (0, false);
        let (maneuvers, moves, mut spent) = (level.maneuvers(&place), level.moves(), LOOKUP_TICKS);
        let mut start = place;
        start.has_water |= !moves.has(Move::Jet);
        // Beside steam or live water a player stops first, where a runner would slide into it.
        if place.body.stance == Stance::Standing && self.has_scalds {
            start.body.velocity[0] = 0.0;
        }
        // So does a swimmer, or the first to reach a cell, going the wrong way, would speak for all.
        if place.body.stance == Stance::Swimming && level.is_vast() {
            start.body.velocity = [0.0; 2];
        }
        let serves = |it: &Play| {
            it.offered.covers(moves)
                && moves.covers(it.used)
                && (it.had_water == start.has_water || (it.had_water && !it.used.has(Move::Jet)))
                && (it.switches ^ place.switches) & it.felt_switches == 0
                && !self.changes[it.water]
                    .iter()
                    .any(|area| area.overlaps(it.felt))
        };
        let known = self
            .known
            .entry(key)
            .or_insert_with(|| vec![Vec::new(); maneuvers.len()]);
        let mut ends = Vec::with_capacity(maneuvers.len());
        for (&(maneuver, wanted), plays) in maneuvers.iter().zip(known) {
            if !level.allows(&place, wanted) {
                continue;
            }
            let index = plays.iter().position(serves).unwrap_or(plays.len());
            if index == plays.len() {
                plays.push(play(
                    level,
                    start,
                    maneuver,
                    (&self.wiring, self.water),
                    &mut spent,
                ));
            }
            let (play, mut end) = (&plays[index], plays[index].end);
            end.switches ^= play.switches ^ place.switches;
            if !play.used.has(Move::Jet) {
                end.has_water = place.has_water || play.passed_a_spout;
            }
            ends.push(end);
        }
        self.ticks_left = self.ticks_left.saturating_sub(spent * self.tick_cost);
        (self.ticks_left > 0).then_some(ends)
    }
}

fn play(
    level: &Rehearsal,
    start: Situation,
    maneuver: Maneuver,
    (wiring, water): (&[(Rect, Switches)], usize),
    ticks: &mut u64,
) -> Play {
    let world = level.world_in(start);
    let (mut used, mut passed_a_spout, mut had_water) = (Moves::NONE, false, start.has_water);
    let (mut least, mut most) = (start.body.feet, start.body.feet);
    let end = level.play(start, maneuver, |_, now| {
        *ticks += 1;
        let feet = now.body.feet;
        let uses = match now.body.aid {
            _ if had_water && !now.has_water => Some(Move::Jet),
            Aid::Swinging(_) | Aid::Flung(_) => Some(Move::Hook),
            Aid::Gliding => Some(Move::Umbrella),
            Aid::Plodding => Some(Move::Helmet),
            _ if now.switches != start.switches => Some(Move::Spade),
            _ => world.is_in_a_basin(feet).then_some(Move::Helmet),
        };
        used = uses
            .filter(|&it| world.moves.has(it))
            .map_or(used, |it| used.with(it));
        passed_a_spout |= world.spout_over(feet).is_some();
        had_water = now.has_water;
        least = Point::new(least.x.min(feet.x), least.y.min(feet.y));
        most = Point::new(most.x.max(feet.x), most.y.max(feet.y));
        false
    });
    let felt = Rect::around(&[least, most]).grown(FEELERS);
    Play {
        offered: world.moves,
        used,
        had_water: start.has_water,
        passed_a_spout: passed_a_spout && end != start,
        felt,
        felt_switches: wiring
            .iter()
            .filter(|(area, _)| area.overlaps(felt))
            .fold(0, |all, (_, it)| all | it),
        switches: start.switches,
        water,
        end,
    }
}
