//! Coming to an area and leaving it, and the record of the one that the player is in.

use std::sync::Arc;

use crate::content::underworks::area::{Area, AreaId};
use crate::content::underworks::rules::{MAZES_A_STRATUM, STORY_MAZES};
use crate::event::{Event, Refusal};
use crate::geometry::grid::Pose;
use crate::phrase::Phrase;
use crate::place::Place;
use crate::underworks::area::load;
use crate::underworks::maze::Plan;
use crate::underworks::state::Visit;
use crate::underworks::{Context, Journey, Player, Tone, View};

impl View<'_> {
    /// The index of the cave whose stair leads to a maze's stratum.
    pub fn cave_above(self, number: u32) -> usize {
        self.content
            .cave(&self.rules().stratum(number).cave)
            .unwrap_or_default()
    }

    /// The maze that a cave's stair leads to, if it has a stratum.
    pub fn maze_below(self, cave: usize) -> Option<u32> {
        let stratum = self
            .rules()
            .strata
            .iter()
            .position(|stratum| stratum.cave == self.content.caves[cave].id)?;
        Some(self.progress.deepest_in(stratum))
    }

    /// Whether a cave's stair leads to story mazes that are not all finished.
    pub fn has_story_below(self, cave: usize) -> bool {
        let last = self
            .maze_below(cave)
            .map(|number| number.next_multiple_of(MAZES_A_STRATUM));
        last.is_some_and(|last| last <= STORY_MAZES && !self.progress.is_done(last))
    }

    /// Makes or looks up an area, or says why there is none.
    pub(crate) fn load_area(self, id: &AreaId) -> Result<Arc<Area>, String> {
        load(self.content, self.seed, self.progress, id).map(Arc::new)
    }
}

impl Context<'_> {
    /// Takes the player to an area, at the pose that `pose_in` chooses there.
    pub(crate) fn go_to(
        &mut self,
        id: AreaId,
        pose_in: impl FnOnce(&Area) -> Pose,
    ) -> Result<(), Refusal> {
        let area = self.view().load_area(&id).map_err(Refusal::Broken)?;
        let is_new_place = self.view().area().is_none_or(|here| here.id != id);
        if let AreaId::Maze(number) = id {
            self.welcome(number);
            self.progress.maze = number;
            self.progress.remember(number, self.ticks);
        }
        if self.screen.is_some() {
            self.show_panel(None);
        }
        *self.place = Place::Underworks(id);
        self.journey = Some(Journey::IntoArea);
        self.events.push(Event::Travelled);
        let pose = pose_in(&area);
        if is_new_place && !area.description.is_empty() {
            self.note(Tone::Discovery, self.view().map_words(&area.description));
        }
        *self.area = Some(area);
        self.change_mechanisms(|mechanisms| mechanisms.gates = Default::default());
        self.begin_visit();
        self.place_player(pose);
        self.note_cisterns();
        self.advertise_trader();
        Ok(())
    }

    fn welcome(&mut self, number: u32) {
        self.note(
            Tone::Plain,
            Phrase::new("log.entered").with("number", number),
        );
        if self.progress.mazes.is_empty() {
            self.note(Tone::Plain, Phrase::new("log.controls"));
        }
        let is_new = !self.progress.mazes.contains_key(&number);
        if is_new && number % MAZES_A_STRATUM == 2 {
            self.note(Tone::Discovery, Phrase::new("hunter.advice"));
        }
        if is_new && (number % MAZES_A_STRATUM == 1 || number > STORY_MAZES) {
            let twist = Plan::new(self.view().rules(), self.seed, number).twist;
            self.note(
                Tone::Discovery,
                Phrase::new(format!("log.twist.{}", twist.id())),
            );
        }
    }

    /// Counts a tick of the time spent in an area.
    pub(super) fn run_clock(&mut self, area: &AreaId) {
        let ticks = match area {
            AreaId::Authored(id) => Some(self.progress.area_times.entry(id.clone()).or_default()),
            AreaId::Maze(_) => (self.record_mut().filter(|record| !record.done))
                .map(|record| &mut record.ticks_taken),
        };
        if let Some(ticks) = ticks {
            *ticks = ticks.saturating_add(1);
        }
    }

    /// Puts the player down at rest in this area.
    pub(crate) fn place_player(&mut self, pose: Pose) {
        self.progress.walker = Player::at(pose);
        self.look_around();
    }

    /// Takes a cave's stair.
    pub(crate) fn descend(&mut self, cave: usize) -> Result<(), Refusal> {
        let number = self.view().maze_below(cave).ok_or(Refusal::NotHere)?;
        self.recharge_tools();
        self.go_to(AreaId::Maze(number), |area| area.spawn)
    }

    /// Goes back to this area's spawn.
    pub(crate) fn return_to_entry(&mut self) -> Result<(), Refusal> {
        let id = self.view().area().ok_or(Refusal::NotHere)?.id.clone();
        self.go_to(id, |area| area.spawn)
    }

    /// Starts a visit. The state of a maze go when its record does, so a save stays bounded.
    fn begin_visit(&mut self) {
        let progress = &mut self.progress;
        progress.dwellers.visit = Visit::default();
        progress.dwellers.areas.retain(|key, _| {
            let maze = key
                .strip_prefix("maze:")
                .and_then(|number| number.parse().ok());
            maze.is_none_or(|number| progress.mazes.contains_key(&number))
        });
        self.set_interaction(None);
    }

    pub(crate) fn climb_out(&mut self) {
        self.progress.walker = Player::default();
        self.journey = Some(Journey::UpToCave(
            self.view().cave_above(self.progress.maze),
        ));
    }
}
