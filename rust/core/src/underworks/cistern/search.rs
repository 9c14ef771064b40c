//! Every state that a player can bring a cistern to, breadth first.

use rustc_hash::FxHashMap;

use super::{Snag, Tank, Works};
use crate::content::underworks::cistern::PartKind;
use crate::geometry::grid::{Direction, Pose, Tile};

/// The search gives up beyond this many states.
pub(crate) const MOST_STATES: usize = 500_000;

/// One thing that a player can do. The direction is the one faced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// A step, which pushes any crate in the way.
    Walk(Direction),
    Haul(Direction),
    TurnWheel,
}

/// Where the player is and how the works stand. One crate is as good as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub tile: Tile,
    pub works: Works,
}

impl State {
    pub fn new(tile: Tile, mut works: Works) -> Self {
        works.crates.sort_unstable();
        Self { tile, works }
    }
}

/// The states found so far, in the order of their distance from the first.
pub(crate) struct Search<'a> {
    tank: Tank<'a>,
    pub states: Vec<State>,
    /// Each deed, between the indices of two states.
    pub links: Vec<(u32, Deed, u32)>,
    /// For each state, the index of the link that first led to it.
    first_links: Vec<Option<u32>>,
    indices: FxHashMap<State, u32>,
}

impl<'a> Search<'a> {
    pub fn from(tank: Tank<'a>, tile: Tile) -> Self {
        let start = State::new(tile, tank.works);
        Self {
            tank,
            states: vec![start],
            links: Vec::new(),
            first_links: vec![None],
            indices: FxHashMap::from_iter([(start, 0)]),
        }
    }

    /// Searches until a state is a goal, and gives its index; or else until there are no more.
    pub fn run(&mut self, is_goal: impl Fn(Tank, Tile) -> bool) -> Option<usize> {
        let mut index = 0;
        while let Some(&State { tile, works }) = self.states.get(index) {
            let tank = self.tank.with(works);
            if is_goal(tank, tile) {
                return Some(index);
            }
            if self.is_cut_short() {
                break;
            }
            each_deed(tank, tile, |deed, next| self.link(index, deed, next));
            index += 1;
        }
        None
    }

    pub fn is_cut_short(&self) -> bool {
        self.states.len() > MOST_STATES
    }

    fn link(&mut self, from: usize, deed: Deed, next: State) {
        let to = *self.indices.entry(next).or_insert_with(|| {
            self.states.push(next);
            self.first_links.push(Some(self.links.len() as u32));
            self.states.len() as u32 - 1
        });
        self.links.push((from as u32, deed, to));
    }

    /// The shortest way to a state, last deed first, each with the state in which it is done.
    pub fn way_back_from(&self, index: usize) -> Vec<(State, Deed)> {
        let link_to = |index: usize| self.first_links[index].map(|it| self.links[it as usize]);
        std::iter::successors(link_to(index), |&(from, ..)| link_to(from as usize))
            .map(|(from, deed, _)| (self.states[from as usize], deed))
            .collect()
    }
}

fn each_deed(tank: Tank, tile: Tile, mut visit: impl FnMut(Deed, State)) {
    for way in Direction::ALL {
        let pose = Pose::new(tile, way);
        match tank.step(tile, way) {
            Ok(to) => visit(Deed::Walk(way), State::new(to, tank.works)),
            Err(Snag::Crate) => {
                if let Ok(after) = tank.pushed(pose) {
                    visit(Deed::Walk(way), State::new(pose.ahead(), after.works));
                }
                if let Ok(after) = tank.hauled(pose) {
                    let back = tile.step(way.opposite());
                    visit(Deed::Haul(way), State::new(back, after.works));
                }
            }
            Err(_) => {}
        }
    }
    if (tank.cistern.control_at(tile)).is_some_and(|it| it.kind == PartKind::Wheel) {
        let after = tank.turned().settled();
        visit(Deed::TurnWheel, State::new(tile, after.works));
    }
}

/// The way to face, to lay a hand on what stands on `target`.
pub(crate) fn reach(tank: Tank, from: Tile, target: Tile) -> Option<Direction> {
    let way = from.direction_to(target)?;
    tank.cross(from, way).is_ok().then_some(way)
}
