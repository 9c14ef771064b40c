//! Coming to an area and leaving it, and the record of the one that the player is in.

use std::sync::Arc;

use super::area::{Area, AreaId, Pickup};
use super::grid::{Pose, Tile};
use super::maze::{self, Plan};
use super::messages::{Order, Panel, Tone};
use super::passage::Mechanisms;
use super::progress::MazeRecord;
use super::rules::{MAZES_A_STRATUM, Rules, STORY_MAZES, stratum_of};
use super::sight::Explored;
use super::walker::Walker;
use crate::game::{Game, Place, Refusal, Screen};
use crate::layout::SpotKind;
use crate::phrase::Phrase;

impl Game {
    /// The numbers of the Underworks.
    pub fn rules(&self) -> &Rules {
        &self.content.underworks.rules
    }

    /// The area that the player is in, if they are in the Underworks.
    pub fn area(&self) -> Option<&Area> {
        self.area.as_deref()
    }

    /// The number of the maze that the player is in.
    pub fn current_maze(&self) -> Option<u32> {
        match self.state.place {
            Place::Underworks(AreaId::Maze(number)) => Some(number),
            _ => None,
        }
    }

    /// What has happened in the maze that the player is in.
    pub fn record(&self) -> Option<&MazeRecord> {
        self.state.underworks.mazes.get(&self.current_maze()?)
    }

    pub(super) fn record_mut(&mut self) -> Option<&mut MazeRecord> {
        let number = self.current_maze()?;
        self.state.underworks.mazes.get_mut(&number)
    }

    /// The gates, locks and sluice of this area.
    pub fn mechanisms(&self) -> Mechanisms {
        self.record()
            .map(|record| record.mechanisms)
            .unwrap_or_default()
    }

    pub(super) fn change_mechanisms(&mut self, change: impl FnOnce(&mut Mechanisms)) {
        if let Some(record) = self.record_mut() {
            change(&mut record.mechanisms);
        }
    }

    /// What still lies in this area.
    pub fn pickups_left(&self) -> impl Iterator<Item = Pickup> {
        let pickups = self
            .area()
            .into_iter()
            .flat_map(|area| area.pickups.iter().enumerate());
        pickups
            .filter(|(index, _)| !self.record().is_some_and(|record| record.has_taken(*index)))
            .map(|(_, pickup)| *pickup)
    }

    /// The player's map of this area.
    pub fn explored(&self) -> Option<&Explored> {
        match &self.area()?.id {
            AreaId::Maze(_) => self.record().map(|record| &record.explored),
            AreaId::Authored(id) => self.state.underworks.area_maps.get(id),
        }
    }

    /// Whether a tile of this area is on the player's map.
    pub fn is_explored(&self, tile: Tile) -> bool {
        self.area()
            .zip(self.explored())
            .is_some_and(|(area, explored)| explored.contains(area, tile))
    }

    pub(super) fn add_to_map(&mut self, tiles: Vec<Tile>) {
        let Some(area) = self.area.clone() else {
            return;
        };
        let progress = &mut self.state.underworks;
        let explored = match &area.id {
            AreaId::Maze(number) => &mut progress.mazes.entry(*number).or_default().explored,
            AreaId::Authored(id) => progress.area_maps.entry(id.clone()).or_default(),
        };
        tiles
            .into_iter()
            .for_each(|tile| explored.insert(&area, tile));
    }

    /// Makes or looks up an area, or says why there is none.
    pub(crate) fn load_area(&self, id: &AreaId) -> Result<Arc<Area>, String> {
        match id {
            AreaId::Maze(number) => {
                let mut maze = maze::generate(self.rules(), self.state.seed, *number)
                    .map_err(|error| error.to_string())?;
                let spent = self.state.underworks.is_spent(*number);
                self.almanac()
                    .haunts
                    .furnish(&mut maze.area, self.state.seed, *number, spent);
                Ok(Arc::new(maze.area))
            }
            AreaId::Authored(id) => self.almanac().areas.find(id).cloned().map(Arc::new),
        }
    }

    /// Takes the player to an area, at the pose that `pose_in` chooses there.
    pub(crate) fn go_to(
        &mut self,
        id: AreaId,
        pose_in: impl FnOnce(&Area) -> Pose,
    ) -> Result<(), Refusal> {
        let area = self.load_area(&id).map_err(Refusal::Broken)?;
        let is_new_place = self.area().is_none_or(|here| here.id != id);
        if let AreaId::Maze(number) = id {
            self.welcome(number);
            self.state.underworks.maze = number;
            self.state.underworks.remember(number, self.state.ticks);
        }
        self.arrive(Place::Underworks(id), self.state.body.feet);
        let pose = pose_in(&area);
        if is_new_place && !area.description.is_empty() {
            self.note(Tone::Discovery, self.map_words(&area.description));
        }
        self.area = Some(area);
        self.change_mechanisms(|mechanisms| mechanisms.gates = Default::default());
        self.begin_visit();
        self.place_walker(pose);
        Ok(())
    }

    fn welcome(&mut self, number: u32) {
        self.note(
            Tone::Plain,
            Phrase::new("log.entered").with("number", number),
        );
        if self.state.underworks.mazes.is_empty() {
            self.note(Tone::Plain, Phrase::new("log.controls"));
        }
        let is_new = !self.state.underworks.mazes.contains_key(&number);
        if is_new && (number % MAZES_A_STRATUM == 1 || number > STORY_MAZES) {
            let twist = Plan::new(self.rules(), self.state.seed, number).twist;
            self.note(
                Tone::Discovery,
                Phrase::new(format!("log.twist.{}", twist.id())),
            );
        }
    }

    /// Puts the player down at rest in this area.
    pub(crate) fn place_walker(&mut self, pose: Pose) {
        self.state.underworks.walker = Walker::at(pose);
        self.look_around();
    }

    /// The index of the cave whose stair leads to a maze's stratum.
    pub fn cave_above(&self, number: u32) -> usize {
        self.content
            .cave(&self.rules().stratum(number).cave)
            .unwrap_or_default()
    }

    /// The maze that a cave's stair leads to, if it has a stratum.
    pub fn maze_below(&self, cave: usize) -> Option<u32> {
        let stratum = self
            .rules()
            .strata
            .iter()
            .position(|stratum| stratum.cave == self.content.caves[cave].id)?;
        Some(self.state.underworks.deepest_in(stratum))
    }

    /// Whether a cave's stair leads to story mazes that are not all finished.
    pub fn has_story_below(&self, cave: usize) -> bool {
        let last = self
            .maze_below(cave)
            .map(|number| number.next_multiple_of(MAZES_A_STRATUM));
        last.is_some_and(|last| last <= STORY_MAZES && !self.state.underworks.is_done(last))
    }

    /// Takes a cave's stair.
    pub(crate) fn descend(&mut self, cave: usize) -> Result<(), Refusal> {
        let number = self.maze_below(cave).ok_or(Refusal::NotHere)?;
        self.recharge_tools();
        self.go_to(AreaId::Maze(number), |area| area.spawn)
    }

    /// Comes up at the mouth of the cave above, to spare the walk back from its stair.
    pub(super) fn climb_out(&mut self) {
        let cave = self.cave_above(self.state.underworks.maze);
        if let Some(mouth) = self.content.surface.layout.find(SpotKind::Mouth(cave)) {
            self.state.return_position = mouth;
        }
        self.state.underworks.walker = Walker::default();
        self.enter_cave(cave);
    }

    /// Goes back to this area's spawn.
    pub(crate) fn return_to_entry(&mut self) -> Result<(), Refusal> {
        let id = self.area().ok_or(Refusal::NotHere)?.id.clone();
        self.go_to(id, |area| area.spawn)
    }

    /// The screen of the Underworks that is open.
    pub fn panel(&self) -> Option<Panel> {
        match self.state.screen {
            Some(Screen::Underworks(panel)) => Some(panel),
            _ => None,
        }
    }

    pub(super) fn open_panel(&mut self, panel: Panel) {
        self.state.underworks.walker.queued = None;
        self.show(Some(Screen::Underworks(panel)));
    }

    /// Carries out a choice, or changes nothing and says why not.
    pub(crate) fn obey(&mut self, order: Order) -> Result<(), Refusal> {
        self.area().ok_or(Refusal::NotHere)?;
        if matches!(order, Order::ClimbOut | Order::ReturnToEntry) {
            self.leave_scene();
        }
        match order {
            Order::Pick(index) => self.pick(index)?,
            Order::Point(index) => self.point(index)?,
            Order::TogglePack => self.toggle_pack()?,
            Order::ClimbOut => self.climb_out(),
            Order::ReturnToEntry => self.return_to_entry()?,
            Order::Warp(number) => self.warp(number)?,
            Order::Buy(ware) => self.buy_with_shards(ware)?,
            Order::UseTool(tool) => self.use_maze_tool(tool)?,
            Order::OpenInventory if self.state.screen.is_none() => {
                self.open_panel(Panel::Inventory)
            }
            Order::ReadPage(number)
                if self.state.underworks.pages(self.rules()).contains(&number) =>
            {
                self.open_panel(Panel::Page(number));
            }
            Order::OpenInventory | Order::ReadPage(_) => return Err(Refusal::NotHere),
        }
        Ok(())
    }

    /// The name of this place for the top of the screen.
    pub fn area_title(&self) -> Option<Phrase> {
        let area = self.area()?;
        Some(match area.id {
            AreaId::Maze(number) => Phrase::new("maze.title")
                .with("number", number)
                .with_phrase(
                    "stratum",
                    Phrase::new(format!("stratum.{}", stratum_of(number) + 1)),
                ),
            AreaId::Authored(_) => self.map_words(&area.name),
        })
    }
}
