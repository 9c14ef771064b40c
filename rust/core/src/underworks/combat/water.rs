//! Water on the board: it lengthens pushes, carries shocks, and runs down the drains.

use super::{Bestiary, Fight, FightResolver, Ground, Quirk};
use crate::content::underworks::fittings::Fitting;
use crate::geometry::grid::{Direction, Tile};

impl Fight {
    /// The wet cells that are joined to any of `cells`, nearest first.
    pub(super) fn puddle(&self, cells: impl IntoIterator<Item = Tile>) -> Vec<Tile> {
        let mut unseen = self.wet;
        let mut visit = |cell: &Tile| {
            let is_new = unseen.contains(*cell);
            unseen.remove(*cell);
            is_new
        };
        let mut found = Vec::from_iter(cells.into_iter().filter(&mut visit));
        let mut next = 0;
        while let Some(cell) = found.get(next) {
            found.extend(cell.neighbours().into_iter().filter(&mut visit));
            next += 1;
        }
        found
    }

    /// Leaves water on those of the cells that are floor.
    pub(super) fn pour(&mut self, cells: impl IntoIterator<Item = Tile>, bestiary: &Bestiary) {
        let ground = self.ground(bestiary);
        (cells.into_iter())
            .filter(|&cell| ground.at(cell) == Ground::Floor)
            .for_each(|cell| self.wet.insert(cell));
    }

    /// Whether a cell is a drain with no clog in it.
    pub(crate) fn is_open_drain(&self, cell: Tile, bestiary: &Bestiary) -> bool {
        self.ground(bestiary).at(cell) == Ground::Drain && self.prop_at(cell).is_none()
    }

    /// A puddle shrinks towards each drain that it touches, so a slide into one lasts longest.
    pub(super) fn run_drains(&mut self, bestiary: &Bestiary) {
        for drain in self.ground(bestiary).all(Ground::Drain) {
            if self.is_open_drain(drain, bestiary) {
                let farthest = self.puddle(drain.neighbours()).into_iter().rev();
                (farthest.take(bestiary.drain_rate)).for_each(|cell| self.wet.remove(cell));
            }
        }
    }
}

impl FightResolver<'_> {
    /// Pushes the enemy on a cell, then hurts it. It goes one cell, and on for as long as it is in
    /// water. If something stops it short, both take half a blow.
    pub(super) fn push(&mut self, from: Tile, direction: Direction, damage: u32) {
        let Some(mut foe) = self.fight.foe_at(from).cloned() else {
            return;
        };
        let kind = self.kind_of(&foe);
        let is_levered = self.hero.wears(Fitting::Crowbar) && !kind.is(Quirk::Guardian);
        if kind.is(Quirk::Heavy) && !is_levered {
            return self.hurt_foe(from, damage);
        }
        let mut dry_cells = 1 + self.bonus(Fitting::Soap);
        while dry_cells > 0 && self.fight.is_free(foe.at.step(direction), self.bestiary) {
            foe.at = foe.at.step(direction);
            dry_cells -= u32::from(!self.fight.wet.contains(foe.at));
        }
        let (at, ahead) = (foe.at, foe.at.step(direction));
        if dry_cells > 0 && self.fight.is_open_drain(ahead, self.bestiary) {
            foe.at = ahead;
            return self.remove(&foe, true);
        }
        if let Some(foe) = self.foe_mut(foe.id) {
            foe.at = at;
        }
        if dry_cells == 0 {
            return self.hurt_foe(at, damage);
        }
        let bump = self.strike.div_ceil(2);
        self.hurt_foe(at, damage + bump);
        self.hurt_foe(ahead, bump);
    }

    /// Hits a cell with water, which washes a clog out, and pushes an enemy and does double to a live one.
    pub(super) fn soak(&mut self, at: Tile, direction: Direction, damage: u32) {
        self.wash_prop(at);
        let is_live = |foe| self.kind_of(foe).is(Quirk::Live);
        let factor = 1 + u32::from(self.fight.foe_at(at).is_some_and(is_live));
        self.push(at, direction, damage * factor);
    }
}
