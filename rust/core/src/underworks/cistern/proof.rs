//! Proves that a cistern can be solved and left from every state that a player can reach.

use std::collections::VecDeque;

use super::Tank;
use super::search::{Deed, MOST_STATES, Search, State, reach};
use crate::content::underworks::area::Area;
use crate::content::underworks::placements::{EventAction, ObjectKind, ObjectState};
use crate::geometry::grid::Tile;

/// A cistern that takes fewer turns of a wheel is no puzzle.
const LEAST_TURNS: u32 = 3;

/// What the proof found out about a sound cistern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proved {
    pub states: usize,
    /// The fewest turns of a wheel that reach the main drain, if there is one.
    pub turns: Option<u32>,
}

/// The tile to blame, and why.
pub(crate) type Flaw = (Tile, String);

pub(crate) fn prove(tank: Tank) -> Result<Proved, Flaw> {
    let area = tank.area;
    beyond_proof(area).map_or(Ok(()), Err)?;
    let mut search = Search::from(tank, area.spawn.tile);
    search.run(|_, _| false);
    if search.is_cut_short() {
        let cause = format!(
            "it has more than {MOST_STATES} states, too many to prove; \
             take out a crate or make a basin smaller"
        );
        return Err((area.spawn.tile, cause));
    }
    let graph = Graph::new(&search);
    let mut turns = None;
    if let Some(drain) = tank.cistern.drain() {
        let tile = drain.pose.tile;
        let costs = graph.turns_to(|it| it.tile == tile);
        let cause = "the main drain cannot be reached, however the wheels and crates are worked";
        let least = costs[0].ok_or_else(|| (tile, cause.to_owned()))?;
        trap(&search, &costs, "the main drain").map_or(Ok(()), Err)?;
        if least < LEAST_TURNS {
            let cause = format!(
                "the main drain is too easy to reach: the turns of a wheel that it takes are \
                 {least}, and must be at least {LEAST_TURNS}"
            );
            return Err((tile, cause));
        }
        turns = Some(least);
    }
    let costs = graph.turns_to(|it| is_exit(area, it.tile));
    trap(&search, &costs, "any stairs").map_or(Ok(()), Err)?;
    for object in &area.fixtures.objects {
        let is_at = |it: &State| {
            it.tile == object.tile || reach(tank.with(it.works), it.tile, object.tile).is_some()
        };
        if !search.states.iter().any(is_at) {
            let cause = "cannot be reached, however the wheels and crates are worked";
            return Err((object.tile, format!("`{}` {cause}", object.id)));
        }
    }
    let states = search.states.len();
    Ok(Proved { states, turns })
}

pub(crate) fn is_exit(area: &Area, tile: Tile) -> bool {
    (area.fixtures.object_at(tile)).is_some_and(|it| matches!(it.kind, ObjectKind::Stairs(_)))
}

/// What would make the proof a guess: it knows nothing of keys, levers or events.
fn beyond_proof(area: &Area) -> Option<Flaw> {
    let fixtures = &area.fixtures;
    let barred = fixtures.objects.iter().find(|it| {
        matches!(it.kind, ObjectKind::Door { .. })
            && (it.state == ObjectState::Locked || fixtures.is_wired(it))
    });
    let teleport = fixtures.event_areas.iter().find(|area| {
        let mut actions = area.events.iter().flat_map(|it| &it.actions);
        actions.any(|it| matches!(it, EventAction::Teleport(_)))
    });
    let (tile, id, what) = (barred.map(|it| (it.tile, &it.id, "a door with a lock or a lever")))
        .or(teleport.map(|it| (it.corner, &it.id, "a teleport")))?;
    let cause = format!("`{id}` is {what}, with which a cistern cannot be proved");
    Some((tile, cause))
}

/// The nearest state from which a goal is out of reach, in words.
fn trap(search: &Search, costs: &[Option<u32>], goal: &str) -> Option<Flaw> {
    let index = costs.iter().position(Option::is_none)?;
    let (State { tile, works }, way) = (search.states[index], search.way_back_from(index));
    let deed = match way.first() {
        None => "arrives",
        Some((_, Deed::TurnWheel)) => "turns the wheel",
        Some((before, _)) if before.works != works => "moves a crate",
        Some(_) => "steps",
    };
    let crates = works.crates.iter().flatten();
    let crates = Vec::from_iter(crates.map(|it| format!("x {}, y {}", it.x, it.y)));
    let leaving = match crates[..] {
        [] => String::new(),
        _ => format!(", leaving crates at {},", crates.join(" and ")),
    };
    let cause = format!("a player who {deed} here{leaving} can no longer reach {goal}");
    Some((tile, cause))
}

/// The links of a finished search, by the state that they lead to.
struct Graph<'a> {
    states: &'a [State],
    links: Vec<(u32, Deed, u32)>,
}

impl<'a> Graph<'a> {
    fn new(search: &'a Search) -> Self {
        let mut links = search.links.clone();
        links.sort_unstable_by_key(|&(.., to)| to);
        let states = &search.states;
        Self { states, links }
    }

    /// For each state, the fewest turns of a wheel that lead from it to a goal.
    fn turns_to(&self, is_goal: impl Fn(&State) -> bool) -> Vec<Option<u32>> {
        let mut costs = vec![None; self.states.len()];
        let goals = (0..).zip(self.states).filter(|(_, it)| is_goal(it));
        let mut queue = VecDeque::from_iter(goals.map(|(index, _)| (index, 0)));
        while let Some((index, cost)) = queue.pop_front() {
            if costs[index as usize].is_some() {
                continue;
            }
            costs[index as usize] = Some(cost);
            let first = self.links.partition_point(|&(.., to)| to < index);
            for &(from, deed, _) in self.links[first..].iter().take_while(|it| it.2 == index) {
                match deed {
                    Deed::TurnWheel => queue.push_back((from, cost + 1)),
                    _ => queue.push_front((from, cost)),
                }
            }
        }
        costs
    }
}
