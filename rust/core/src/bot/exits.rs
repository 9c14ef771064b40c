//! Where each maneuver leads from each place, remembered so that it is played only once.
//!
//! A maneuver ends the same way whatever the switches and the water are doing far off, and with or
//! without any move that it did not use. So the many surveys of one cave share nearly all their work.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashMap;

use super::maneuvers::Maneuver;
use super::rehearsal::{Key, Rehearsal, Situation};
use crate::content::level::{Layout, SpotKind, Switches};
use crate::content::{Move, Moves};
use crate::game::Game;
use crate::geometry::{Point, Rect};
use crate::movement::{Aid, Stance, Surroundings};

/// Places in one square this wide have the same surroundings.
const BLOCK: i32 = 128;
/// Farther than one maneuver goes from such a square, across and up or down.
const RANGE: Point = Point::new(260, 340);
/// Each so many pieces make a tick cost about one tick more.
const PIECES_PER_TICK: usize = 100;
/// What it costs to look a place up, in ticks.
const LOOKUP_TICKS: u64 = 4;

pub(super) struct Exits {
    /// By a place, with only the switches near it, and a hash of the water near it.
    known: FxHashMap<(Key, u64), Known>,
    /// Those switches and that hash for each block of the level as it now is.
    blocks: FxHashMap<(i32, i32), (Switches, u64)>,
    has_scalds: bool,
    tick_cost: u64,
    ticks_left: u64,
}

struct Known {
    start: Situation,
    /// For each maneuver.
    plays: Vec<Vec<Play>>,
}

#[derive(Clone, Copy)]
struct Play {
    offered: Moves,
    used: Moves,
    had_water: bool,
    passed_a_spout: bool,
    end: Situation,
}

/// Each switch that changes where a player can go, with the area in which it does.
fn wiring(layout: &Layout) -> impl Iterator<Item = (Rect, Switches)> {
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
            blocks: FxHashMap::default(),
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
        let layout = game.layout();
        let pieces = layout.spots.len()
            + layout.ledges.len()
            + layout.triggers.len()
            + wiring(layout).count();
        self.tick_cost = 1 + (pieces / PIECES_PER_TICK) as u64;
        self.has_scalds = !layout.cavern.vessels.is_empty() || !layout.cavern.creatures.is_empty();
        self.blocks.clear();
        wiring(layout).fold(0, |all, (_, switch)| all | switch)
    }

    /// Where each maneuver leads. `None` once the ticks have run out.
    pub fn from(&mut self, level: &Rehearsal, place: Situation) -> Option<Vec<Situation>> {
        let block = (
            place.body.feet.x.div_euclid(BLOCK),
            place.body.feet.y.div_euclid(BLOCK),
        );
        let (near, water) = *(self.blocks.entry(block))
            .or_insert_with(|| surroundings_of(block, level.world_in(place)));
        let mut key = level.key(&place);
        (key.switches, key.can_jet) = (key.switches & near, false);
        let maneuvers = level.maneuvers(&place);
        let mut start = place;
        // Beside steam or live water a player stops first, where a runner would slide into it.
        if place.body.stance == Stance::Standing && self.has_scalds {
            start.body.velocity[0] = 0.0;
        }
        let known = self.known.entry((key, water)).or_insert_with(|| Known {
            start,
            plays: vec![Vec::new(); maneuvers.len()],
        });
        let (moves, mut spent) = (level.moves(), LOOKUP_TICKS);
        let has_water = place.has_water || !moves.has(Move::Jet);
        let mut ends = Vec::with_capacity(maneuvers.len());
        for (&(maneuver, wanted), plays) in maneuvers.iter().zip(&mut known.plays) {
            if !level.allows(&place, wanted) {
                continue;
            }
            let serves = |it: &Play| {
                it.offered.covers(moves)
                    && moves.covers(it.used)
                    && (it.had_water == has_water || (it.had_water && !it.used.has(Move::Jet)))
            };
            let index = plays.iter().position(serves).unwrap_or(plays.len());
            if index == plays.len() {
                plays.push(play(
                    level,
                    Situation {
                        has_water,
                        ..known.start
                    },
                    maneuver,
                    &mut spent,
                ));
            }
            let play = plays[index];
            ends.push(Situation {
                switches: (place.switches & !near) | (play.end.switches & near),
                has_water: match play.used.has(Move::Jet) {
                    true => play.end.has_water,
                    false => place.has_water || play.passed_a_spout,
                },
                ..play.end
            });
        }
        self.ticks_left = self.ticks_left.saturating_sub(spent * self.tick_cost);
        (self.ticks_left > 0).then_some(ends)
    }
}

fn play(level: &Rehearsal, start: Situation, maneuver: Maneuver, ticks: &mut u64) -> Play {
    let world = level.world_in(start);
    let (mut used, mut passed_a_spout, mut had_water) = (Moves::NONE, false, start.has_water);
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
        false
    });
    Play {
        offered: world.moves,
        used,
        had_water: start.has_water,
        passed_a_spout: passed_a_spout && end != start,
        end,
    }
}

fn surroundings_of((column, row): (i32, i32), world: Surroundings) -> (Switches, u64) {
    let corner = Point::new(column * BLOCK - RANGE.x, row * BLOCK - RANGE.y);
    let (area, layout) = (
        Rect::at(corner, BLOCK + 2 * RANGE.x, BLOCK + 2 * RANGE.y),
        world.layout,
    );
    let wired = wiring(layout)
        .filter(|(it, _)| it.overlaps(area))
        .map(|(_, switch)| switch);
    let levers = layout.spots.iter().filter_map(|spot| match spot.kind {
        SpotKind::Lever(switch) if area.contains(spot.at) => Some(switch),
        _ => None,
    });
    // A tube may lead into any trigger.
    let switches = wired
        .chain(levers)
        .chain(layout.triggers.iter().map(|it| it.switch));
    let mut hasher = DefaultHasher::new();
    let decks = world.decks.iter().map(|it| (it.area, 0));
    let waters = (world.pools.iter().zip(0..))
        .map(|(&it, index)| (it, world.live.checked_shr(index).unwrap_or(0) & 1));
    for (it, is_live) in waters.chain(decks).filter(|(it, _)| it.overlaps(area)) {
        (it.left, it.top, is_live).hash(&mut hasher);
    }
    (switches.fold(0, |all, it| all | it), hasher.finish())
}
