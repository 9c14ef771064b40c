//! What the rules of the Underworks work on. They can read the world above, but not change it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::area::step_rules::Mechanisms;
use super::state::{AreaState, MazeRecord, Progress, RpgState, area_key};
use super::{Log, Tone, View};
use crate::caves::CaveState;
use crate::content::Content;
use crate::content::underworks::area::{Area, AreaId};
use crate::event::{Event, Refusal, UnderworksEvent};
use crate::geometry::grid::Tile;
use crate::place::{Panel, Place, Screen};
use crate::water::Pools;

/// The parts of a game that are lent to the Underworks. See [`View`] for those that it shares.
pub(crate) struct Context<'a> {
    pub content: &'a Content,
    pub seed: u32,
    pub ticks: u64,
    pub tool: &'a str,
    pub is_in_rhythm: bool,
    pub pools: Pools<'a>,
    pub caves: &'a BTreeMap<String, CaveState>,
    pub progress: &'a mut Progress,
    pub area: &'a mut Option<Arc<Area>>,
    pub place: &'a mut Place,
    pub screen: &'a mut Option<Screen>,
    pub log: &'a mut Log,
    pub events: &'a mut Vec<Event>,
    /// Where the player has gone, for the lender to follow.
    pub journey: Option<Journey>,
    /// The pool under which a main drain has just been opened, for the lender to lower.
    pub pool_to_drain: Option<usize>,
}

/// A move that the side view must hear of.
#[derive(Clone, Copy)]
pub(crate) enum Journey {
    IntoArea,
    UpToCave(usize),
    UpToSurface,
}

impl Context<'_> {
    pub(crate) fn view(&self) -> View<'_> {
        View {
            content: self.content,
            seed: self.seed,
            ticks: self.ticks,
            tool: self.tool,
            is_in_rhythm: self.is_in_rhythm,
            pools: self.pools,
            caves: self.caves,
            progress: self.progress,
            area: self.area.as_deref(),
            screen: self.screen,
            log: self.log,
        }
    }

    pub(crate) fn record_mut(&mut self) -> Option<&mut MazeRecord> {
        let number = self.view().current_maze()?;
        self.progress.mazes.get_mut(&number)
    }

    pub(crate) fn change_mechanisms(&mut self, change: impl FnOnce(&mut Mechanisms)) {
        if let Some(record) = self.record_mut() {
            change(&mut record.mechanisms);
        }
    }

    pub(crate) fn add_to_map(&mut self, tiles: Vec<Tile>) {
        let Some(area) = self.area.clone() else {
            return;
        };
        let progress = &mut self.progress;
        let explored = match &area.id {
            AreaId::Maze(number) => &mut progress.mazes.entry(*number).or_default().explored,
            AreaId::Authored(id) => progress.area_maps.entry(id.clone()).or_default(),
        };
        tiles
            .into_iter()
            .for_each(|tile| explored.insert(&area, tile));
    }

    pub(crate) fn area_state_mut(&mut self) -> &mut AreaState {
        let key = self
            .view()
            .area()
            .map(|area| area_key(&area.id))
            .unwrap_or_default();
        self.rpg_mut().areas.entry(key).or_default()
    }

    pub(crate) fn rpg_mut(&mut self) -> &mut RpgState {
        &mut self.progress.dwellers
    }

    pub(crate) fn emit(&mut self, event: UnderworksEvent) {
        self.events.push(Event::InUnderworks(event));
    }

    /// Tells the player why not, in the log and by an event.
    pub(crate) fn refuse(&mut self, refusal: Refusal) {
        self.note_once(Tone::Danger, refusal.explain(self.content));
        self.events.push(Event::Refused(refusal));
    }

    /// A press has no caller to hand its refusal back to, so the player is told.
    pub(crate) fn tell_if_refused(&mut self, outcome: Result<(), Refusal>) {
        outcome
            .err()
            .into_iter()
            .for_each(|refusal| self.refuse(refusal));
    }

    pub(crate) fn show_panel(&mut self, panel: Option<Panel>) {
        self.progress.walker.queued = None;
        *self.screen = panel.map(Screen::Underworks);
        self.events.push(Event::ScreenChanged);
    }
}
