//! Games that begin part of the way through, for trying a level by itself.

use super::{Game, Place};
use crate::content::{Effect, WareKind, Works};
use crate::layout::SpotKind;
use crate::units::Water;

impl Game {
    /// Goes to `surface`, `pool:ID`, `cave:ID`, `maze:N`, `area:ID` or `fight:ID`, suitably equipped.
    pub fn start_at(&mut self, place: &str) -> Result<(), String> {
        let content = self.content.clone();
        let unknown = |what: &str, id: &str, ids: Vec<&str>| {
            format!(
                "there is no {what} \"{id}\"; choose from {}",
                ids.join(", ")
            )
        };
        match place.split_once(':') {
            None if place == "surface" => {}
            Some(("pool", id)) => {
                let ids = content.pools.iter().map(|pool| pool.id.as_str()).collect();
                let pool = content.pool(id).ok_or_else(|| unknown("pool", id, ids))?;
                self.advance_to(pool, 0);
                self.arrive(
                    Place::Surface,
                    self.ride_stop(pool).unwrap_or(self.state.body.feet),
                );
            }
            Some(("cave", id)) => {
                let ids = content.caves.iter().map(|cave| cave.id.as_str()).collect();
                self.start_in_cave(content.cave(id).ok_or_else(|| unknown("cave", id, ids))?);
            }
            Some(("area", id)) => self.start_in_area(id)?,
            Some(("fight", id)) => self.start_in_fight(id)?,
            Some(("maze", number)) => self.start_in_maze(
                number
                    .parse()
                    .map_err(|_| format!("\"{number}\" is not the number of a maze"))?,
            )?,
            _ => {
                return Err(format!(
                    "cannot start at \"{place}\"; use surface, pool:ID, cave:ID, maze:N, area:ID or fight:ID"
                ));
            }
        }
        self.events.clear();
        Ok(())
    }

    /// Goes into a cave, with the pools drained and the wares owned that would have got a player there.
    pub fn start_in_cave(&mut self, cave: usize) {
        self.advance_to(
            self.content.pool_of(cave),
            self.content.caves[cave].opens_at.percent,
        );
        self.arrive(
            Place::Surface,
            self.content
                .surface
                .layout
                .find(SpotKind::Mouth(cave))
                .unwrap_or_default(),
        );
        self.enter_cave(cave);
    }

    /// Empties the earlier pools and part of this one, and hands out what a player would own by then.
    fn advance_to(&mut self, pool: usize, percent: u32) {
        let content = self.content.clone();
        for (index, entry) in content.pools.iter().enumerate().take(pool + 1) {
            let share = if index < pool {
                100
            } else {
                u64::from(percent)
            };
            self.drain_and_sell(
                index,
                Water((entry.gallons.0 * share).div_ceil(100)) - self.pool(index).drained,
            );
        }
        for (index, ware) in content.wares.iter().enumerate() {
            let suitable = match ware.kind {
                WareKind::Tool(tool) => tool <= content.tool_for(pool),
                WareKind::Upgrade(upgrade) => {
                    content.upgrades[upgrade].effect == Effect::Lantern && !ware.prices.is_empty()
                }
                WareKind::Works(at, works) => at <= pool && works == Works::Depot,
            };
            if suitable && self.stats.levels[index] == 0 {
                self.raise(index, 1);
            }
        }
        self.state.money = content.pools[pool].quarter_bonus;
        self.state
            .caves
            .values_mut()
            .for_each(|cave| cave.opening_seen = cave.unlocked);
    }
}
