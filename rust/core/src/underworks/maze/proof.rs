//! Searches every state that a player can get into: position, gates, locks, keys and flood.
//!
//! Tides are taken at their lowest. Waiting always brings low tide, and high tide only forces
//! steps that could be taken freely then.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::content::underworks::area::{Area, Find};
use crate::event::Obstacle;
use crate::geometry::grid::{Direction, Grid, Tile};
use crate::underworks::area::step_rules::{self, Mechanisms, Tide};

/// What is wrong with a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("a player at {0:?} can be cut off from the exit")]
    Trap(Tile),
    #[error("a player at {0:?} can be cut off from the entry")]
    NoWayBack(Tile),
    #[error("{0:?} cannot be reached without crossing the exit")]
    OutOfReach(Tile),
    #[error("{0:?} is behind a lock, and is more than optional treasure")]
    NeedsKey(Tile),
}

/// Proves that both portals can be reached from every state, and that everything can be fetched.
/// Returns how many states there are.
pub fn prove(area: &Area, gate_steps: u8) -> Result<usize, Flaw> {
    let space = Space::explore(area, gate_steps);
    if let Some(tile) = area.exit.and_then(|exit| space.cut_off_from(exit.tile)) {
        return Err(Flaw::Trap(tile));
    }
    if let Some(tile) = space.cut_off_from(area.spawn.tile) {
        return Err(Flaw::NoWayBack(tile));
    }

    // For each tile reached from the entry, whether that can be done with every lock still shut.
    let mut keyless = Grid::from_fn(area.squares.width(), area.squares.height(), |_| None);
    for state in &space.states[..space.from_entry] {
        *keyless[state.tile].get_or_insert(false) |= state.locks_opened() == 0;
    }
    let pickups = area
        .pickups
        .iter()
        .map(|pickup| (pickup.tile, pickup.find == Find::MazeShard));
    let places = area.exit.iter().chain(&area.sluice).chain(&area.nooks);
    for (tile, is_optional) in pickups.chain(places.map(|pose| (pose.tile, false))) {
        match keyless[tile] {
            None => return Err(Flaw::OutOfReach(tile)),
            Some(false) if !is_optional => return Err(Flaw::NeedsKey(tile)),
            Some(_) => {}
        }
    }
    Ok(space.states.len())
}

#[derive(Clone, Copy)]
struct State {
    tile: Tile,
    mechanisms: Mechanisms,
    /// A bit for each of the maze's keys that has been picked up.
    keys_found: u8,
}

impl State {
    fn locks_opened(&self) -> u32 {
        self.mechanisms.unlocked.into_iter().map(u32::from).sum()
    }

    /// The whole state in one word, which hashes several times faster than its fields.
    fn packed(&self) -> u64 {
        let Mechanisms {
            gates: [a, b, c, d],
            unlocked: [first, second],
            sluice_open,
        } = self.mechanisms;
        let flags = u8::from(first) | u8::from(second) << 1 | u8::from(sluice_open) << 2;
        u64::from_le_bytes([
            self.tile.x as u8,
            self.tile.y as u8,
            flags,
            self.keys_found,
            a,
            b,
            c,
            d,
        ])
    }
}

/// The graph of states, with each step recorded at the state that it leads to.
struct Space<'a> {
    area: &'a Area,
    gate_steps: u8,
    keys: Vec<Tile>,
    /// The sluice's tile, if opening it changes where one can walk.
    drain: Option<Tile>,
    states: Vec<State>,
    /// How many of the states can be reached by a player who arrives at the entry.
    from_entry: usize,
    numbers: FxHashMap<u64, u32>,
    /// For each state, the latest of the steps that lead to it.
    last_step: Vec<Option<u32>>,
    /// The state that each step leaves, and the previous step to the same destination.
    steps: Vec<(u32, Option<u32>)>,
}

impl<'a> Space<'a> {
    fn explore(area: &'a Area, gate_steps: u8) -> Self {
        let is_flooded = area.has_flood();
        let keys = area
            .pickups
            .iter()
            .filter(|pickup| pickup.find == Find::AncientKey);
        let expected = (area.squares.width() * area.squares.height() * 4) as usize;
        let mut space = Self {
            area,
            gate_steps,
            keys: keys.map(|key| key.tile).collect(),
            drain: area.sluice.filter(|_| is_flooded).map(|sluice| sluice.tile),
            states: Vec::with_capacity(expected),
            from_entry: 0,
            numbers: FxHashMap::with_capacity_and_hasher(expected, Default::default()),
            last_step: Vec::with_capacity(expected),
            steps: Vec::with_capacity(expected * 2),
        };
        space.spread_from(area.spawn.tile, false);
        space.from_entry = space.states.len();
        // Whoever comes back through the exit has finished the maze, and so has drained it.
        if let Some(exit) = area.exit {
            space.spread_from(exit.ahead(), is_flooded);
        }
        space
    }

    fn spread_from(&mut self, tile: Tile, sluice_open: bool) {
        let mut next = self.states.len();
        let mechanisms = Mechanisms {
            sluice_open,
            ..Mechanisms::default()
        };
        self.number(State {
            tile,
            mechanisms,
            keys_found: 0,
        });
        while let Some(&state) = self.states.get(next) {
            if self.drain == Some(state.tile) {
                let mechanisms = Mechanisms {
                    sluice_open: true,
                    ..state.mechanisms
                };
                self.link(
                    next,
                    State {
                        mechanisms,
                        ..state
                    },
                );
            }
            if !self.is_exit(state.tile) {
                for &direction in step_rules::choices(self.area, state.tile) {
                    if let Some(after) = self.after(state, direction) {
                        self.link(next, after);
                    }
                }
            }
            next += 1;
        }
    }

    fn is_exit(&self, tile: Tile) -> bool {
        self.area.exit.is_some_and(|exit| exit.tile == tile)
    }

    /// The state after trying to step towards `direction`, if that changes anything.
    fn after(&self, mut state: State, direction: Direction) -> Option<State> {
        match step_rules::step(
            self.area,
            &state.mechanisms,
            state.tile,
            direction,
            Tide::Low,
        ) {
            Ok(stride) => {
                state.tile = step_rules::landing(self.area, stride.to);
                state
                    .mechanisms
                    .count_step(self.area, stride.to, self.gate_steps);
                if let Some(key) = self.keys.iter().position(|&key| key == stride.to) {
                    state.keys_found |= 1 << key;
                }
            }
            Err(Obstacle::Lock(lock)) if state.keys_found.count_ones() > state.locks_opened() => {
                state.mechanisms.unlocked[usize::from(lock)] = true;
            }
            Err(_) => return None,
        }
        Some(state)
    }

    fn number(&mut self, state: State) -> usize {
        match self.numbers.entry(state.packed()) {
            Entry::Occupied(known) => *known.get() as usize,
            Entry::Vacant(new) => {
                new.insert(self.states.len() as u32);
                self.states.push(state);
                self.last_step.push(None);
                self.states.len() - 1
            }
        }
    }

    fn link(&mut self, from: usize, to: State) {
        let to = self.number(to);
        let previous = self.last_step[to].replace(self.steps.len() as u32);
        self.steps.push((from as u32, previous));
    }

    /// The tile of some state from which `goal` cannot be reached. At the exit the maze is over.
    fn cut_off_from(&self, goal: Tile) -> Option<Tile> {
        let mut leads_there: Vec<bool> =
            self.states.iter().map(|state| state.tile == goal).collect();
        let mut pending: Vec<usize> = (0..self.states.len())
            .filter(|&state| leads_there[state])
            .collect();
        while let Some(state) = pending.pop() {
            let mut step = self.last_step[state];
            while let Some((from, previous)) = step.map(|step| self.steps[step as usize]) {
                if !std::mem::replace(&mut leads_there[from as usize], true) {
                    pending.push(from as usize);
                }
                step = previous;
            }
        }
        let mut stuck = self
            .states
            .iter()
            .zip(leads_there)
            .filter(|(_, leads_there)| !leads_there);
        stuck.find_map(|(state, _)| Some(state.tile).filter(|&tile| !self.is_exit(tile)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::underworks::area::test_maps::test_map;

    fn verdict(drawing: &str) -> Result<(), Flaw> {
        prove(&test_map(drawing), 10).map(|_| ())
    }

    #[test]
    fn a_one_way_door_into_a_dead_end_is_a_trap_although_the_maze_can_be_solved() {
        assert_eq!(verdict("@..E #.## #.>."), Err(Flaw::Trap(Tile::new(3, 2))));
        assert_eq!(verdict("@....E #.#.## #.>.##"), Ok(()));
    }

    #[test]
    fn a_current_across_the_only_corridor_leaves_no_way_back() {
        assert_eq!(verdict("@C.E"), Err(Flaw::NoWayBack(Tile::new(1, 0))));
    }

    #[test]
    fn an_item_beyond_the_exit_is_out_of_reach() {
        assert_eq!(verdict("@.Es"), Err(Flaw::OutOfReach(Tile::new(3, 0))));
    }

    #[test]
    fn a_lock_needs_a_key_outside_it_and_may_guard_only_treasure() {
        assert_eq!(verdict("sLk@.E"), Ok(()));
        assert_eq!(verdict("skL.@.E"), Err(Flaw::OutOfReach(Tile::new(0, 0))));
        assert_eq!(verdict("tLk@.E"), Err(Flaw::NeedsKey(Tile::new(0, 0))));
    }

    #[test]
    fn a_plate_must_be_near_enough_to_its_gate() {
        assert_eq!(verdict("_.@.G.E"), Ok(()));
        assert!(matches!(verdict("_..........@G.E"), Err(Flaw::Trap(_))));
    }

    #[test]
    fn a_flood_needs_its_sluice_on_the_near_side() {
        assert_eq!(verdict("@VF.E"), Ok(()));
        assert!(matches!(verdict("@.FVE"), Err(Flaw::Trap(_))));
    }
}
