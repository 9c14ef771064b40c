//! Checks the Underworks' part of a saved state.

use super::play::fight::LONGEST_PAUSE;
use super::play::hunters::TRUCE_STEPS;
use super::state::{Interaction, MOST_HELD, REMEMBERED_ENDLESS};
use super::{Context, Journey, Tone, View};
use crate::content::underworks::area::{AreaId, MazeTool};
use crate::content::underworks::placements::ObjectKind;
use crate::content::underworks::rules::{LAST_MAZE, STORY_MAZES};
use crate::content::underworks::tileset::Behavior;
use crate::geometry::grid::{MAX_SIDE, Tile};
use crate::parse::{Misfits, ReadError, under, within};
use crate::phrase::Phrase;
use crate::place::{Panel, Place};

impl View<'_> {
    pub(crate) fn fits(self, interaction: &Interaction) -> bool {
        match (
            interaction,
            self.interaction_object().map(|object| &object.kind),
        ) {
            _ if self.area().is_none() => false,
            (Interaction::Fight(active), _) => active.fight.fits(&self.data().bestiary),
            (Interaction::Prize { encounter }, _) => !self.prizes_due(encounter).is_empty(),
            (Interaction::Talk { topic, .. }, Some(ObjectKind::Npc { .. })) => {
                let topics = self.partner().map(|(_, person)| &person.topics);
                topic
                    .as_ref()
                    .is_none_or(|topic| topics.is_some_and(|all| all.contains_key(topic)))
            }
            (Interaction::Trade { .. }, Some(ObjectKind::Npc { .. }))
            | (Interaction::Loot { .. }, Some(ObjectKind::Chest { .. }))
            | (Interaction::Pack, _) => true,
            _ => false,
        }
    }

    fn check_records(self) -> Result<(), ReadError> {
        let progress = &self.progress;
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
}

impl Context<'_> {
    /// Checks what was saved, fits it to the game's data, and loads the area that the player is in.
    pub(crate) fn resume(&mut self, misfits: &mut Misfits) -> Result<(), ReadError> {
        self.view().check_records()?;
        self.view().check_notes()?;
        self.check_quick_slots(misfits)?;
        self.refit_belongings(misfits)?;
        self.resume_walking()?;
        self.resume_cistern();
        let is_stale = |panel| match panel {
            _ if self.area.is_none() => true,
            Panel::Page(number) => !self.progress.pages(self.view().rules()).contains(&number),
            _ => false,
        };
        if self.view().panel().is_some_and(is_stale) {
            *self.screen = None;
        }
        self.resume_rpg(misfits)
            .map_err(under("underworks.dwellers"))?;
        // The log is not saved, and a returning player may have forgotten the keys.
        if self.area.is_some() && self.view().interaction().is_none() {
            self.note(Tone::Plain, Phrase::new("log.controls"));
        }
        Ok(())
    }

    fn refit_belongings(&mut self, misfits: &mut Misfits) -> Result<(), ReadError> {
        let (progress, rules) = (&mut self.progress, &self.content.underworks.rules);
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
                self.view().full_charge(tool)
            } else {
                MOST_HELD
            };
            if let Some(stock) = self.progress.tools.get_mut(&tool) {
                misfits.cap(format!("underworks.tools.{}", tool.id()), stock, 0..=most);
            }
        }
        let progress = &self.progress;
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

    fn resume_walking(&mut self) -> Result<(), ReadError> {
        let Place::Underworks(id) = &*self.place else {
            return Ok(());
        };
        let area = match (self.view().load_area(id), id) {
            (Ok(area), _) => area,
            (Err(cause), AreaId::Maze(_)) => return Err(ReadError::new("place", cause)),
            (Err(_), AreaId::Authored(_)) => {
                self.leave_removed_area();
                return Ok(());
            }
        };
        let progress = &self.progress;
        if let AreaId::Maze(number) = *id
            && (number != progress.maze || !progress.mazes.contains_key(&number))
        {
            return Err(ReadError::new("place", "is not the maze last entered"));
        }
        let player = progress.walker;
        if let Some(motion) = player.motion {
            within(
                "underworks.walker.motion.duration",
                motion.duration,
                1..=3600,
            )?;
        }
        let tiles = [player.pose.tile, player.destination().tile];
        let is_on_a_grid =
            |tile: &Tile| [tile.x, tile.y].iter().all(|at| (0..MAX_SIDE).contains(at));
        if !tiles.iter().all(is_on_a_grid) {
            return Err(ReadError::new("underworks.walker", "is outside the maze"));
        }
        let spawn = area.spawn;
        let is_buried = tiles
            .iter()
            .any(|&tile| area.behavior(tile) != Behavior::Floor);
        *self.area = Some(area);
        // A designer may have reshaped the area since, with rock where the player stood.
        if is_buried {
            self.drop_interaction();
            self.place_player(spawn);
        }
        Ok(())
    }

    /// Goes to the entry of the maze last entered, or failing that to the surface.
    fn leave_removed_area(&mut self) {
        self.drop_interaction();
        let maze = AreaId::Maze(self.progress.maze);
        if self.go_to(maze, |area| area.spawn).is_err() {
            self.journey = Some(Journey::UpToSurface);
        }
    }

    /// Names the first saved value that no game could have produced, and drops an interaction that no
    /// longer fits. Traces of fixtures that a designer has since removed are harmless, and stay.
    fn resume_rpg(&mut self, misfits: &mut Misfits) -> Result<(), ReadError> {
        let (rpg, data) = (
            &mut self.progress.dwellers,
            &self.content.underworks.almanac,
        );
        rpg.hero.check().map_err(under("hero"))?;
        rpg.hero.refit(&data.hero, misfits);
        for id in rpg.quests.keys() {
            misfits.known("underworks.dwellers.quests", id, data.cast.quests.get(id));
        }
        within("visit.truce", rpg.visit.truce, 0..=TRUCE_STEPS)?;
        for hunter in rpg.visit.hunters.values() {
            for tile in [hunter.pose.tile, hunter.previous] {
                within("visit.hunters", tile.x, 0..=MAX_SIDE)?;
                within("visit.hunters", tile.y, 0..=MAX_SIDE)?;
            }
        }
        if let Some(active) = self.view().fight() {
            within("scene.fight.pause", active.pause, 0..=LONGEST_PAUSE)?;
            active.fight.check().map_err(under("scene.fight.fight"))?;
        }
        match &self.view().rpg().scene {
            Some(interaction) if !self.view().fits(interaction) => self.drop_interaction(),
            Some(_) if self.view().rpg().cursor >= self.view().choices().len() => {
                self.rpg_mut().cursor = 0;
            }
            _ => {}
        }
        Ok(())
    }
}
