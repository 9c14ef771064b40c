//! Checks the Underworks' part of a saved state.

use super::area::{AreaId, MazeTool};
use super::checks::{under, within};
use super::grid::{MAX_SIDE, Tile};
use super::messages::{Panel, Tone};
use super::progress::REMEMBERED_ENDLESS;
use super::rules::{LAST_MAZE, STORY_MAZES};
use super::tileset::Behavior;
use crate::game::{Game, Place};
use crate::phrase::Phrase;
use crate::reading::{Misfits, ReadError};

/// More shards, keys or tools than any game can come by.
pub const MOST_HELD: u32 = 99_999;

impl Game {
    /// Checks what was saved, fits it to the game's data, and loads the area that the player is in.
    pub(crate) fn resume_underworks(&mut self, misfits: &mut Misfits) -> Result<(), ReadError> {
        self.check_records()?;
        self.refit_belongings(misfits)?;
        self.resume_walking()?;
        let is_stale = |panel| match panel {
            _ if self.area.is_none() => true,
            Panel::Page(number) => !self.state.underworks.pages(self.rules()).contains(&number),
            _ => false,
        };
        if self.panel().is_some_and(is_stale) {
            self.state.screen = None;
        }
        self.resume_dwellers(misfits)
            .map_err(under("underworks.dwellers"))?;
        // The log is not saved, and a returning player may have forgotten the keys.
        if self.area.is_some() && self.dwellers().scene.is_none() {
            self.note(Tone::Plain, Phrase::new("log.controls"));
        }
        Ok(())
    }

    fn resume_walking(&mut self) -> Result<(), ReadError> {
        let Place::Underworks(id) = &self.state.place else {
            return Ok(());
        };
        let area = match (self.load_area(id), id) {
            (Ok(area), _) => area,
            (Err(cause), AreaId::Maze(_)) => return Err(ReadError::new("place", cause)),
            (Err(_), AreaId::Authored(_)) => {
                self.leave_removed_area();
                return Ok(());
            }
        };
        let progress = &self.state.underworks;
        if self
            .current_maze()
            .is_some_and(|number| number != progress.maze || !progress.mazes.contains_key(&number))
        {
            return Err(ReadError::new("place", "is not the maze last entered"));
        }
        let walker = progress.walker;
        if let Some(motion) = walker.motion {
            within(
                "underworks.walker.motion.duration",
                motion.duration,
                1..=3600,
            )?;
        }
        let tiles = [walker.pose.tile, walker.destination().tile];
        let is_on_a_grid =
            |tile: &Tile| [tile.x, tile.y].iter().all(|at| (0..MAX_SIDE).contains(at));
        if !tiles.iter().all(is_on_a_grid) {
            return Err(ReadError::new("underworks.walker", "is outside the maze"));
        }
        let spawn = area.spawn;
        let is_buried = tiles
            .iter()
            .any(|&tile| area.behavior(tile) != Behavior::Floor);
        self.area = Some(area);
        // A designer may have reshaped the area since, with rock where the player stood.
        if is_buried {
            self.drop_scene();
            self.place_walker(spawn);
        }
        Ok(())
    }

    /// Goes to the entry of the maze last entered, or failing that to the surface.
    fn leave_removed_area(&mut self) {
        self.drop_scene();
        let maze = AreaId::Maze(self.state.underworks.maze);
        if self.go_to(maze, |area| area.spawn).is_err() {
            self.return_to_surface();
        }
    }

    fn check_records(&self) -> Result<(), ReadError> {
        let progress = &self.state.underworks;
        within("underworks.maze", progress.maze, 0..=LAST_MAZE)?;
        within(
            "underworks.forgotten_sluices",
            progress.forgotten_sluices,
            0..=LAST_MAZE,
        )?;
        for (&number, record) in &progress.mazes {
            within("underworks.mazes", number, 1..=LAST_MAZE)?;
            for steps in record.mechanisms.gates {
                within(
                    format!("underworks.mazes.{number}.mechanisms.gates"),
                    steps,
                    0..=31,
                )?;
            }
        }
        if progress.mazes.range(STORY_MAZES + 1..).count() > REMEMBERED_ENDLESS {
            return Err(ReadError::new(
                "underworks.mazes",
                format!("holds more than {REMEMBERED_ENDLESS} endless mazes"),
            ));
        }
        Ok(())
    }

    fn refit_belongings(&mut self, misfits: &mut Misfits) -> Result<(), ReadError> {
        let (progress, rules) = (&mut self.state.underworks, &self.content.underworks.rules);
        within("underworks.shards", progress.shards, 0..=MOST_HELD)?;
        within("underworks.keys", progress.keys, 0..=MOST_HELD)?;
        for (&perk, level) in &mut progress.perks {
            let levels = if perk.is_perk() {
                rules.offer(perk).prices.len() as u32
            } else {
                0
            };
            misfits.cap(format!("underworks.perks.{}", perk.id()), level, 0..=levels);
        }
        for tool in MazeTool::ALL {
            let most = if tool.is_timed() {
                self.full_charge(tool)
            } else {
                MOST_HELD
            };
            if let Some(stock) = self.state.underworks.tools.get_mut(&tool) {
                misfits.cap(format!("underworks.tools.{}", tool.id()), stock, 0..=most);
            }
        }
        let progress = &self.state.underworks;
        if progress
            .equipped
            .is_some_and(|tool| !tool.is_timed() || progress.stock(tool) == 0)
        {
            return Err(ReadError::new(
                "underworks.equipped",
                "is not a timed tool with some charge left",
            ));
        }
        Ok(())
    }
}
