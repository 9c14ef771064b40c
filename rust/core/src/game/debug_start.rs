//! Games that begin part of the way through, for trying a level by itself.

use super::{Game, Place};
use crate::content::level::SpotKind;
use crate::content::underworks::area::AreaId;
use crate::content::{Moves, Needs, UpgradeEffect, WareKind, Works};
use crate::event::Refusal;
use crate::geometry::Point;
use crate::underworks::DebugStart;
use crate::units::Water;

fn unknown<'a>(what: &str, id: &str, ids: impl Iterator<Item = &'a String>) -> String {
    let ids = Vec::from_iter(ids.map(String::as_str)).join(", ");
    format!("there is no {what} \"{id}\"; choose from {ids}")
}

impl Game {
    /// The game at `surface`, `pool:ID`, `cave:ID`, `cave_full:ID`, `maze:N`, `area:ID` or `fight:ID`, suitably equipped.
    pub fn started_at(mut self, place: &str) -> Result<Self, String> {
        let content = &*self.content;
        match place.split_once(':') {
            None if place == "surface" => {}
            Some(("pool", id)) => {
                let ids = content.pools.iter().map(|pool| &pool.id);
                let pool = content.pool(id).ok_or_else(|| unknown("pool", id, ids))?;
                self.advance_to(pool, 0);
                let content = &self.content;
                let is_earlier = |&it: &_| {
                    content
                        .home_of(it)
                        .is_some_and(|home| content.pool_of(home.0) < pool)
                };
                self.hand_out(Moves::ALL.iter().filter(is_earlier).collect());
                let stop = self.surface().ride_stop(pool);
                let surface = &self.content.surface;
                let x = surface.basins[pool].columns().start;
                let bank = Point::new(x, surface.ground.y(x));
                self.arrive(Place::Surface, stop.unwrap_or(bank));
            }
            Some((kind @ ("cave" | "cave_full"), id)) => {
                let ids = content.caves.iter().map(|cave| &cave.id);
                let cave = content.cave(id).ok_or_else(|| unknown("cave", id, ids))?;
                self = match kind {
                    "cave" => self.started_in_cave(cave),
                    _ => {
                        let lies_elsewhere =
                            |&it: &_| content.home_of(it).is_some_and(|home| home.0 != cave);
                        let moves = Moves::ALL.iter().filter(lies_elsewhere).collect();
                        self.started_with(cave, Needs::new(moves, 100))
                    }
                };
            }
            Some(("area", id)) => {
                self = DebugStart::area(content, id).and_then(|it| self.started_below(it))?
            }
            Some(("fight", id)) => {
                self = DebugStart::fight(content, id).and_then(|it| self.started_below(it))?
            }
            Some(("maze", number)) => self = self.started_below(DebugStart::maze(number)?)?,
            _ => {
                return Err(format!(
                    "cannot start at \"{place}\"; use surface, pool:ID, cave:ID, cave_full:ID, maze:N, area:ID or fight:ID"
                ));
            }
        }
        self.events.clear();
        Ok(self)
    }

    /// The game in a cave, with the pools drained and the wares owned that would have got a player there.
    pub fn started_in_cave(self, cave: usize) -> Self {
        let opening = |it: usize| {
            (
                self.content.pool_of(it),
                self.content.caves[it].opens_at.percent,
            )
        };
        let is_earlier = |&it: &_| {
            self.content
                .home_of(it)
                .is_some_and(|home| opening(home.0) < opening(cave))
        };
        let moves = Moves::ALL.iter().filter(is_earlier).collect();
        self.started_with(cave, Needs::new(moves, 0))
    }

    /// The same with just these moves, and its pool at least this far down.
    pub(crate) fn started_with(mut self, cave: usize, means: Needs) -> Self {
        let (pool, opens_at) = (
            self.content.pool_of(cave),
            self.content.caves[cave].opens_at.percent,
        );
        self.advance_to(pool, opens_at.max(means.drained));
        self.hand_out(means.moves);
        if self.pools().is_dry(pool) {
            self.surface_context().pools.state_mut(pool).finale_seen = true;
        }
        let mouth = self.content.surface.layout.find(SpotKind::Mouth(cave));
        self.arrive(Place::Surface, mouth.unwrap_or_default());
        self.go_into_cave(cave);
        self
    }

    /// In this cave afresh, with these puzzles solved, at the mouth unless a place is given.
    pub(crate) fn reentered(mut self, solved: &[usize], at: Option<Point>) -> Self {
        if let Some(cave) = self.caves().current() {
            let puzzles = &self.layout().cavern.puzzles;
            let ids = solved.iter().map(|&it| puzzles[it].id.clone()).collect();
            self.caves_context().caves.state_mut(cave).solved = ids;
            self.arrive(self.state.place.clone(), at.unwrap_or(self.layout().spawn));
        }
        self
    }

    /// Gives moves, as if each had been taken from where it lies.
    fn hand_out(&mut self, moves: Moves) {
        let mut surface = self.surface_context();
        let content = surface.content;
        for (cave, treasure) in moves.iter().filter_map(|it| content.home_of(it)) {
            if surface
                .caves
                .state_mut(cave)
                .loot_collected
                .insert(treasure.id.clone())
            {
                surface
                    .account
                    .give(String::new(), &treasure.gives, &mut Vec::new());
            }
        }
    }

    fn started_below(self, start: DebugStart) -> Result<Self, String> {
        let cave = self.underworks().cave_above(start.maze);
        let mut game = self.started_in_cave(cave);
        let started = game.in_underworks(|underworks| underworks.begin(start));
        started.map_err(|refusal| game.content.say(&game.explain(&refusal)))?;
        Ok(game)
    }

    /// The game at the entry of the maze last entered, with nothing added to it.
    pub(crate) fn at_maze_entry(mut self) -> Result<Self, Refusal> {
        let maze = AreaId::Maze(self.state.underworks.maze);
        self.in_underworks(|underworks| underworks.go_to(maze, |area| area.spawn))?;
        Ok(self)
    }

    /// Empties the earlier pools and part of this one, and hands out what a player would own by then.
    fn advance_to(&mut self, pool: usize, percent: u32) {
        let tool = self.stats.tool;
        let mut surface = self.surface_context();
        let content = surface.content;
        for (index, entry) in content.pools.iter().enumerate().take(pool + 1) {
            let share = if index < pool {
                100
            } else {
                u64::from(percent)
            };
            let gone = surface.pools.view().state(index).drained;
            surface.drain_and_sell(index, Water((entry.gallons.0 * share).div_ceil(100)) - gone);
        }
        for (index, ware) in content.wares.iter().enumerate() {
            let suitable = match ware.kind {
                WareKind::Tool(tool) => tool <= content.tool_for(pool),
                WareKind::Upgrade(upgrade) => {
                    content.upgrades[upgrade].effect == UpgradeEffect::Lantern
                        && !ware.prices.is_empty()
                }
                WareKind::Works(at, works) => {
                    (at <= pool && works == Works::Depot) || (at < pool && works == Works::Pump)
                }
            };
            if suitable && surface.account.stats.levels[index] == 0 {
                surface.account.raise(index, 1, surface.events);
            }
        }
        (0..pool).for_each(|dry| surface.pools.state_mut(dry).finale_seen = true);
        *surface.account.money = content.pools[pool].quarter_bonus;
        (self.state.caves.values_mut()).for_each(|cave| cave.opening_seen = cave.unlocked);
        self.end_stroke_unless_holding(tool);
    }
}
