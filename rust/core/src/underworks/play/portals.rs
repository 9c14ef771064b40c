//! The ways from one maze to another.

use crate::content::underworks::area::{Area, AreaId, Find};
use crate::content::underworks::placements::{Destination, Object, ObjectKind};
use crate::content::underworks::rules::LAST_MAZE;
use crate::event::{Event, Milestone, Refusal, UnderworksEvent};
use crate::geometry::grid::Tile;
use crate::phrase::Phrase;
use crate::place::Panel;
use crate::underworks::maze::Plan;
use crate::underworks::state::area_key;
use crate::underworks::{Context, Tone, View};
use crate::units::TICKS_PER_SECOND;

/// What stands at a maze's entry or exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Portal {
    /// To the next maze.
    #[strum(serialize = "forward_portal")]
    Forward,
    /// To the next maze, once the cave above that has opened.
    #[strum(serialize = "flooded_portal")]
    Flooded,
    /// To the maze before.
    #[strum(serialize = "back_portal")]
    Back,
    /// To any maze visited.
    #[strum(serialize = "hub_portal")]
    Hub,
    /// Up to the cave.
    Ladder,
}

impl Portal {
    /// The id that text keys use.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// One line of the hub's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HubEntry {
    pub number: u32,
    pub done: bool,
    /// How long it first took, if it is finished and that is known.
    pub ticks_taken: Option<u64>,
    pub sluice_open: bool,
    pub left_to_find: Vec<Find>,
}

/// A duration as minutes and seconds, with hours if there are any.
pub fn clock(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

impl View<'_> {
    /// The portal on a tile of this maze.
    pub fn portal_at(self, tile: Tile) -> Option<Portal> {
        let (area, number) = (self.area()?, self.current_maze()?);
        let progress = &self.progress;
        if area.exit.is_some_and(|exit| exit.tile == tile) {
            return Some(
                match self.caves[&self.rules().stratum(number + 1).cave].unlocked {
                    _ if number == LAST_MAZE => Portal::Ladder,
                    true => Portal::Forward,
                    false => Portal::Flooded,
                },
            );
        }
        (area.spawn.tile == tile).then(|| {
            match (progress.hub_unlocked, progress.can_backtrack(number)) {
                (true, _) => Portal::Hub,
                (false, true) => Portal::Back,
                (false, false) => Portal::Ladder,
            }
        })
    }

    /// Every maze that the hub leads to.
    pub fn hub_entries(self) -> Vec<HubEntry> {
        let mazes = self.progress.mazes.iter();
        mazes
            .map(|(&number, record)| {
                let finds = Plan::new(self.rules(), self.seed, number)
                    .finds
                    .into_iter()
                    .enumerate();
                HubEntry {
                    number,
                    done: record.done,
                    ticks_taken: Some(record.ticks_taken).filter(|&ticks| record.done && ticks > 0),
                    sluice_open: record.mechanisms.sluice_open,
                    left_to_find: finds
                        .filter(|(index, _)| !record.has_taken(*index))
                        .map(|(_, find)| find)
                        .collect(),
                }
            })
            .collect()
    }

    /// What must be drained before this maze's flooded portal can be used.
    pub fn flooded_portal_advice(self) -> Phrase {
        let cave = self.cave_above(self.progress.maze + 1);
        let pool = self.content.pool_of(cave);
        Phrase::new("flooded.text")
            .with_phrase("pool", self.content.pools[pool].name())
            .with("percent", self.content.caves[cave].opens_at.percent)
    }

    /// What a maze still holds once its finds are taken: stairs not yet gone down, a chest, or nothing.
    pub fn what_else_is_in(self, maze: u32) -> Phrase {
        let id = AreaId::Maze(maze);
        let here = self.area.filter(|area| area.id == id);
        let elsewhere = here.is_none().then(|| self.load_area(&id).ok()).flatten();
        let area = here.or(elsewhere.as_deref());
        let state = self.rpg().areas.get(&area_key(&id));
        let lead = |object: &Object| match &object.kind {
            ObjectKind::Stairs(Destination {
                area: AreaId::Authored(below),
                ..
            }) if !self.progress.area_maps.contains_key(below) || self.has_shut_drain(below) => {
                let name = self.map_words(&self.data().areas.get(below)?.name);
                Some(Phrase::new("maze.stairs_left").with_phrase("area", name))
            }
            ObjectKind::Chest { .. }
                if !state.is_some_and(|it| it.states.contains_key(&object.id)) =>
            {
                Some(Phrase::new("maze.chest_left"))
            }
            _ => None,
        };
        area.and_then(|area| area.fixtures.objects.iter().find_map(lead))
            .unwrap_or_else(|| Phrase::new("maze.all_found"))
    }
}

impl Context<'_> {
    /// A portal takes whoever steps in. One who arrives on it has not stepped, so it stays quiet.
    pub(crate) fn enter_portal_at(&mut self, area: &Area, tile: Tile) {
        if area.exit.is_some_and(|exit| exit.tile == tile) {
            self.finish_maze();
        }
        if let Some(portal) = self
            .view()
            .portal_at(tile)
            .filter(|&portal| portal != Portal::Ladder)
        {
            let outcome = self.enter_portal(portal);
            self.tell_if_refused(outcome);
        }
    }

    pub(crate) fn enter_portal(&mut self, portal: Portal) -> Result<(), Refusal> {
        let number = self.progress.maze;
        match portal {
            Portal::Forward => self.pass_through(number + 1, false)?,
            Portal::Back => self.pass_through(number - 1, true)?,
            Portal::Flooded => self.show_panel(Some(Panel::Flooded)),
            Portal::Hub => self.show_panel(Some(Panel::Hub)),
            Portal::Ladder => self.climb_out(),
        }
        Ok(())
    }

    fn pass_through(&mut self, number: u32, to_exit: bool) -> Result<(), Refusal> {
        self.go_to(AreaId::Maze(number), |area| {
            area.exit.filter(|_| to_exit).unwrap_or(area.spawn)
        })?;
        self.recharge_tools();
        self.look_around();
        self.emit(UnderworksEvent::Whisked);
        Ok(())
    }

    fn finish_maze(&mut self) {
        let number = self.progress.maze;
        if let Some(record) = self.record_mut().filter(|record| !record.done) {
            record.done = true;
            let time = clock(record.ticks_taken);
            self.note(
                Tone::Success,
                Phrase::new("log.finished")
                    .with("number", number)
                    .with("time", time),
            );
            self.events
                .push(Event::Reached(Milestone::MazeDone(number)));
        }
    }

    pub(crate) fn warp(&mut self, number: u32) -> Result<(), Refusal> {
        let record = self
            .progress
            .mazes
            .get(&number)
            .filter(|_| self.view().panel() == Some(Panel::Hub));
        self.pass_through(number, record.ok_or(Refusal::NotHere)?.done)
    }

    /// Turns every back portal into the hub.
    pub(crate) fn unlock_hub(&mut self) {
        if !std::mem::replace(&mut self.progress.hub_unlocked, true) {
            self.note(Tone::Discovery, Phrase::new("log.hub"));
            self.emit(UnderworksEvent::HubUnlocked);
        }
    }
}
