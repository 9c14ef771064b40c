//! Checks the Underworks' part of a saved state.

use super::area::AreaId;
use super::checks::{under, within};
use super::messages::{Panel, Tone};
use super::progress::REMEMBERED_ENDLESS;
use super::rules::{LAST_MAZE, STORY_MAZES};
use super::tileset::Behavior;
use crate::game::{Game, Place};
use crate::phrase::Phrase;
use crate::reading::ReadError;

/// More shards, keys or tools than any game can come by.
pub const MOST_HELD: u32 = 99_999;

impl Game {
    /// Checks what was saved, and loads the area that the player is in.
    pub(crate) fn resume_underworks(&mut self) -> Result<(), ReadError> {
        self.resume_walking()?;
        self.check_dwellers()
            .map_err(under("underworks.dwellers"))?;
        // The log is not saved, and a returning player may have forgotten the keys.
        if self.area.is_some() && self.dwellers().scene.is_none() {
            self.note(Tone::Plain, Phrase::new("log.controls"));
        }
        Ok(())
    }

    fn resume_walking(&mut self) -> Result<(), ReadError> {
        self.check_records()?;
        self.check_belongings()?;
        let Place::Underworks(id) = &self.state.place else {
            return match self.panel() {
                Some(_) => Err(ReadError::new(
                    "screen",
                    "belongs to the Underworks, and the player is not there",
                )),
                None => Ok(()),
            };
        };
        let area = self
            .load_area(id)
            .map_err(|cause| ReadError::new("place", cause))?;
        let progress = &self.state.underworks;
        if self
            .current_maze()
            .is_some_and(|number| number != progress.maze || !progress.mazes.contains_key(&number))
        {
            return Err(ReadError::new("place", "is not the maze last entered"));
        }
        if let Some(Panel::Page(number)) = self.panel()
            && !progress.pages(self.rules()).contains(&number)
        {
            return Err(ReadError::new(
                "screen",
                "shows a page that has not been found",
            ));
        }
        let walker = progress.walker;
        if let Some(motion) = walker.motion {
            within(
                "underworks.walker.motion.duration",
                motion.duration,
                1..=3600,
            )?;
        }
        let poses = [walker.pose, walker.destination()];
        if poses
            .iter()
            .any(|pose| area.squares.get(pose.tile).is_none())
            && matches!(id, AreaId::Maze(_))
        {
            return Err(ReadError::new("underworks.walker", "is outside the maze"));
        }
        let spawn = area.spawn;
        let is_buried = poses
            .iter()
            .any(|pose| area.behavior(pose.tile) != Behavior::Floor);
        self.area = Some(area);
        // A designer may have reshaped the area since, with rock where the player stood.
        if is_buried {
            self.place_walker(spawn);
        }
        Ok(())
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

    fn check_belongings(&self) -> Result<(), ReadError> {
        let progress = &self.state.underworks;
        within("underworks.shards", progress.shards, 0..=MOST_HELD)?;
        within("underworks.keys", progress.keys, 0..=MOST_HELD)?;
        for (&perk, &level) in &progress.perks {
            let levels = if perk.is_perk() {
                self.rules().offer(perk).prices.len() as u32
            } else {
                0
            };
            within(format!("underworks.perks.{}", perk.id()), level, 0..=levels)?;
        }
        for (&tool, &stock) in &progress.tools {
            let most = if tool.is_timed() {
                self.full_charge(tool)
            } else {
                MOST_HELD
            };
            within(format!("underworks.tools.{}", tool.id()), stock, 0..=most)?;
        }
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
