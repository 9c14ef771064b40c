//! Walking on the grid. Until the hero acts, any step can be taken back.

use super::{Bestiary, Fight, Turn};
use crate::geometry::grid::{Direction, Tile};

type Walks = Vec<(Tile, Vec<Direction>)>;

/// Open cells within `steps` of `from`, nearest first, each with the way there.
fn walks_over(from: Tile, steps: u8, is_open: impl Fn(Tile) -> bool) -> Walks {
    let mut found = vec![(from, Vec::new())];
    let mut next = 0;
    while let Some((cell, way)) = found.get(next).cloned() {
        if way.len() == usize::from(steps) {
            break;
        }
        for direction in Direction::ALL {
            let to = cell.step(direction);
            if found.iter().all(|(seen, _)| *seen != to) && is_open(to) {
                found.push((to, [&way[..], &[direction]].concat()));
            }
        }
        next += 1;
    }
    found
}

impl Fight {
    /// Free cells within `steps` of `from`, nearest first, each with the way there.
    pub(crate) fn walks(&self, from: Tile, steps: u8, bestiary: &Bestiary) -> Walks {
        walks_over(from, steps, |cell| self.is_free(cell, bestiary))
    }

    /// The cells that the hero can still step to this turn, their own included.
    pub fn reachable(&self, bestiary: &Bestiary) -> Vec<Tile> {
        Vec::from_iter(self.range(bestiary).into_iter().map(|(cell, _)| cell))
    }

    /// Each of those with the steps that would be left there, counted from where the turn began.
    fn range(&self, bestiary: &Bestiary) -> Vec<(Tile, u8)> {
        let Turn::Hero(left) = self.turn else {
            return Vec::new();
        };
        let (from, steps) = self.origin.unwrap_or((self.hero, left));
        let is_open = |cell| cell == self.hero || self.is_free(cell, bestiary);
        let walks = walks_over(from, steps, is_open).into_iter();
        Vec::from_iter(walks.map(|(cell, way)| (cell, steps - way.len() as u8)))
    }

    /// The first step from where the hero stands to a reachable cell.
    pub(crate) fn step_towards(&self, goal: Tile, bestiary: &Bestiary) -> Option<Direction> {
        let range = self.reachable(bestiary);
        let walks = walks_over(self.hero, u8::MAX, |cell| range.contains(&cell));
        let (_, way) = walks.into_iter().find(|(cell, _)| *cell == goal)?;
        way.first().copied()
    }

    /// Where the hero began this turn.
    pub fn turn_began_at(&self) -> Tile {
        self.origin.map_or(self.hero, |(cell, _)| cell)
    }

    /// Puts the hero on a cell, and returns whether it was reachable.
    pub(crate) fn walk_to(&mut self, goal: Tile, bestiary: &Bestiary) -> bool {
        let found = self.range(bestiary).into_iter().find(|it| it.0 == goal);
        if let (Some((_, left)), Turn::Hero(steps)) = (found, self.turn) {
            self.origin.get_or_insert((self.hero, steps));
            (self.hero, self.turn) = (goal, Turn::Hero(left));
        }
        found.is_some()
    }
}
