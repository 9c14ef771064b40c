//! Wading, pushing, hauling and turning wheels in a cistern, and opening its main drain.

use crate::content::underworks::area::{Area, AreaId};
use crate::content::underworks::cistern::{Bed, Part, PartKind};
use crate::content::underworks::placements::ObjectState;
use crate::content::underworks::rules::{STRATA, stratum_of};
use crate::event::{CisternEvent, Event, Milestone, Obstacle, UnderworksEvent};
use crate::geometry::grid::{Direction, Pose, Tile};
use crate::phrase::Phrase;
use crate::underworks::cistern::{DRAIN_TICKS, FILL_TICKS, SHIFT_TICKS, Snag, Tank};
use crate::underworks::state::{AreaState, Progress, area_key};
use crate::underworks::{Context, Tone, View};

/// What the use key would work in a cistern.
#[derive(Clone, Copy)]
pub(crate) enum Handle<'a> {
    Crate,
    /// A wheel, or the main drain.
    Control(&'a Part),
}

impl<'a> View<'a> {
    /// The cistern that the player is in.
    pub fn tank(self) -> Option<Tank<'a>> {
        let found = Tank::of(self.area?)?;
        Some(self.rpg().visit.works.map_or(found, |it| found.with(it)))
    }

    /// Whether the player must wait for the water.
    pub fn is_water_moving(self) -> bool {
        self.rpg().visit.flow_ticks > 0
    }

    /// Whether the main drain of the area that the player is in has been opened.
    pub fn is_drain_open(self) -> bool {
        (self.tank().and_then(|it| it.cistern.drain()))
            .is_some_and(|drain| has_opened(self.area_state(), drain))
    }

    /// Whether an authored area has a main drain that is still shut.
    pub(crate) fn has_shut_drain(self, id: &str) -> bool {
        let cistern = self.data().areas.get(id).and_then(|it| it.cistern.as_ref());
        let key = area_key(&AreaId::Authored(id.to_owned()));
        (cistern.and_then(|it| it.drain()))
            .is_some_and(|drain| !has_opened(self.rpg().areas.get(&key), drain))
    }

    /// Whether the main drain of a stratum's cistern has been opened. Strata count from 0.
    pub fn is_cistern_done(self, stratum: usize) -> bool {
        (self.data().haunts.cistern_of(stratum)).is_some_and(|(id, _)| !self.has_shut_drain(id))
    }

    /// The maze above a stratum's cistern, if that maze is finished and the cistern is not.
    pub fn cistern_left_in(self, stratum: usize) -> Option<u32> {
        let (id, maze) = self.data().haunts.cistern_of(stratum)?;
        (self.progress.is_done(maze) && self.has_shut_drain(id)).then_some(maze)
    }

    /// The same for the stratum below a cave.
    pub fn cistern_left_below(self, cave: usize) -> Option<u32> {
        self.cistern_left_in(stratum_of(self.maze_below(cave)?))
    }

    pub(crate) fn handle(self) -> Option<Handle<'a>> {
        let (tank, pose) = (self.tank()?, self.pose());
        if tank.faces_a_crate(pose) {
            return Some(Handle::Crate);
        }
        tank.cistern.control_at(pose.tile).map(Handle::Control)
    }

    /// Whether what stands on the tile ahead is at the player's height, and out of the water.
    pub(crate) fn is_level_with_ahead(self) -> bool {
        let Pose { tile, facing } = self.pose();
        (self.tank()).is_none_or(|tank| tank.cross(tile, facing).is_ok())
    }

    /// The id of the words for a handle, and whether it can be used.
    pub(crate) fn words_for(self, handle: Handle) -> (&'static str, bool) {
        let floods = |it: &Part| self.tank().is_some_and(|tank| !is_high_at(tank, it.pose));
        match handle {
            Handle::Crate => ("crate", true),
            Handle::Control(it) if it.kind == PartKind::Drain && self.is_drain_open() => {
                ("open_drain", false)
            }
            Handle::Control(it) if it.kind == PartKind::Drain => ("drain", true),
            Handle::Control(it) if floods(it) => ("wheel_fills", true),
            Handle::Control(_) => ("wheel_empties", true),
        }
    }

    /// The id of the words for what lies ahead in a cistern.
    pub(crate) fn cistern_scenery(self) -> Option<&'static str> {
        let (tank, pose) = (self.tank()?, self.pose());
        let ahead = pose.ahead();
        let is_plate =
            |it: &Part| it.pose.tile == ahead && matches!(it.kind, PartKind::Plate { .. });
        Some(match (tank.step(pose.tile, pose.facing), tank.bed(ahead)) {
            (Err(Snag::Gate), _) => "cistern_gate",
            (Err(Snag::Deep), Some(Bed::Steps(_))) => "drowned_steps",
            (Err(Snag::Deep | Snag::Drop) | Ok(_), Some(Bed::Current(_)))
                if !tank.has_crate(ahead) && !tank.cistern.parts.iter().any(is_plate) =>
            {
                "cistern_current"
            }
            (Err(Snag::Deep), _) => "high_water",
            (Err(Snag::Drop), _) if tank.has_crate(ahead) => "grounded_crate",
            (Err(Snag::Drop), Some(Bed::Floor)) => "drop",
            (Err(Snag::Weir), _) => "weir",
            (Ok(_), _) if tank.has_crate(ahead) => "floating_crate",
            (Ok(_), _) if tank.cistern.parts.iter().any(is_plate) => "cistern_plate",
            (Ok(_), Some(Bed::Culvert)) => "culvert",
            _ => return None,
        })
    }
}

fn has_opened(state: Option<&AreaState>, drain: &Part) -> bool {
    state.is_some_and(|it| it.states.get(&drain.id) == Some(&ObjectState::Open))
}

/// Whether the water that a wheel looks over, or else the nearest, is high.
fn is_high_at(tank: Tank, wheel: Pose) -> bool {
    let tiles = tank.cistern.hollows().map(|(tile, _)| tile);
    (tiles.min_by_key(|it| it.distance(wheel.ahead()))).is_some_and(|it| tank.is_flooded(it))
}

impl Progress {
    /// Records that an area's main drain is open.
    pub(crate) fn open_drain(&mut self, area: &AreaId, drain: &Part) {
        let state = self.dwellers.areas.entry(area_key(area)).or_default();
        state.states.insert(drain.id.clone(), ObjectState::Open);
    }
}

impl Context<'_> {
    fn tell(&mut self, event: CisternEvent) {
        self.emit(UnderworksEvent::InCistern(event));
    }

    /// On coming to an area: a cistern's plan goes on the map, and one passed by is mentioned.
    pub(crate) fn note_cisterns(&mut self) {
        let view = self.view();
        let passed = view
            .current_maze()
            .and_then(|here| (view.cistern_left_in(stratum_of(here))).filter(|&maze| maze < here));
        if let Some(tank) = view.tank() {
            let plan = Vec::from_iter(tank.area.squares.tiles());
            self.add_to_map(plan);
        } else if let Some(maze) = passed {
            let reminder = Phrase::new("cistern.passed").with("number", maze);
            self.note(Tone::Discovery, reminder);
        }
    }

    /// A tick of the water: when it has risen, the currents carry crates until all are at rest.
    pub(crate) fn run_cistern(&mut self) {
        let Some(left) = self.view().rpg().visit.flow_ticks.checked_sub(1) else {
            return;
        };
        self.rpg_mut().visit.flow_ticks = left;
        let area = self.area.clone();
        let tank = area.as_deref().and_then(|area| self.tank_in(area));
        if let Some(tank) = tank.filter(|_| left == 0) {
            match tank.drifted() {
                Some(after) => {
                    self.change_works(tank, after);
                    self.rpg_mut().visit.flow_ticks = SHIFT_TICKS;
                    self.note_once(Tone::Plain, Phrase::new("cistern.drifted"));
                    self.tell(CisternEvent::CrateDrifted);
                }
                None => self.tell(CisternEvent::Settled),
            }
        }
    }

    /// The same as [`View::tank`], but borrowing only the area.
    fn tank_in<'a>(&self, area: &'a Area) -> Option<Tank<'a>> {
        Some(Tank::of(area)?.with(self.view().tank()?.works))
    }

    fn change_works(&mut self, before: Tank, after: Tank) {
        self.rpg_mut().visit.works = Some(after.works);
        for gate in after.cistern.gates() {
            let (key, event) = match (before.is_open(gate), after.is_open(gate)) {
                (false, true) => ("cistern.gate_opened", UnderworksEvent::PlatePressed),
                (true, false) => ("log.gate_shut", UnderworksEvent::GateShut),
                _ => continue,
            };
            self.note(Tone::Discovery, Phrase::new(key));
            self.emit(event);
        }
    }

    /// Stops a step that a cistern forbids, or makes it a push, and returns whether it did either.
    /// Only a `fresh` step is worth a line in the log.
    pub(crate) fn stop_in_cistern(&mut self, area: &Area, way: Direction, fresh: bool) -> bool {
        let (Some(tank), pose) = (self.tank_in(area), self.view().pose()) else {
            return false;
        };
        let outcome = match tank.step(pose.tile, way) {
            _ if self.view().is_water_moving() => return true,
            Ok(_) | Err(Snag::Wall) => return false,
            Err(Snag::Crate) if way == pose.facing => tank.pushed(pose),
            Err(snag) => Err(snag),
        };
        match outcome {
            Ok(after) => self.move_crate(tank, after, pose.ahead()),
            Err(snag) if fresh => self.snag(snag),
            Err(_) => {}
        }
        true
    }

    fn move_crate(&mut self, before: Tank, after: Tank, player_to: Tile) {
        let to = Pose::new(player_to, self.view().pose().facing);
        self.progress.walker.begin(to, SHIFT_TICKS);
        self.note(Tone::Movement, Phrase::new("cistern.crate_moved"));
        self.tell(CisternEvent::CrateMoved);
        self.change_works(before, after);
    }

    fn snag(&mut self, snag: Snag) {
        let key = format!("cistern.blocked.{}", <&str>::from(snag));
        self.note_once(Tone::Danger, Phrase::new(key));
        self.emit(UnderworksEvent::Bumped(match snag {
            Snag::Deep => Obstacle::Flood,
            Snag::Gate => Obstacle::Gate,
            _ => Obstacle::Wall,
        }));
    }

    /// A press of the use key at a [`Handle`].
    pub(crate) fn use_handle(&mut self) {
        let (area, pose) = (self.area.clone(), self.view().pose());
        let tank = area.as_deref().and_then(|area| self.tank_in(area));
        let Some(tank) = tank.filter(|_| !self.view().is_water_moving()) else {
            return;
        };
        if tank.faces_a_crate(pose) {
            return match tank.hauled(pose) {
                Ok(after) => self.move_crate(tank, after, pose.tile.step(pose.facing.opposite())),
                Err(snag) => self.snag(snag),
            };
        }
        let Some(control) = tank.cistern.control_at(pose.tile) else {
            return;
        };
        match control.kind {
            PartKind::Wheel => self.turn_wheel(tank, control),
            _ if self.view().is_drain_open() => return,
            _ => self.open_main_drain(&tank.area.id, control),
        }
        if control.pose != pose {
            let ticks = 2 * self.view().rules().walking.turn_ticks;
            self.progress.walker.begin(control.pose, ticks);
        }
    }

    fn turn_wheel(&mut self, tank: Tank, wheel: &Part) {
        let rising = !is_high_at(tank, wheel.pose);
        let mut flooded = tank.cistern.hollows().map(|(it, _)| tank.is_flooded(it));
        let key = match rising {
            _ if flooded.any(|it| it == rising) => "cistern.swapped",
            true => "cistern.rose",
            false => "cistern.fell",
        };
        self.note(Tone::Plain, Phrase::new(key));
        self.tell(CisternEvent::WheelTurned { rising });
        self.change_works(tank, tank.turned());
        self.rpg_mut().visit.flow_ticks = FILL_TICKS;
    }

    fn open_main_drain(&mut self, area: &AreaId, drain: &Part) {
        self.progress.open_drain(area, drain);
        let pool = self.pools.first_wet();
        let news = match pool {
            Some(pool) => {
                self.rpg_mut().visit.flow_ticks = DRAIN_TICKS;
                Phrase::new("cistern.drained").with_phrase("pool", self.content.pools[pool].name())
            }
            None => Phrase::new("cistern.drained_nothing"),
        };
        self.note(Tone::Success, news);
        self.tell(CisternEvent::DrainOpened { pool });
        self.pool_to_drain = pool;
        let haunts = &self.content.underworks.almanac.haunts;
        let is_its = |&stratum: &usize| {
            (haunts.cistern_of(stratum)).is_some_and(|(id, _)| *area == AreaId::Authored(id.into()))
        };
        let done = (0..STRATA).filter(is_its);
        (self.events).extend(done.map(|it| Event::Reached(Milestone::CisternDone(it + 1))));
    }

    /// Begins a cistern afresh if what was saved no longer fits its map.
    pub(crate) fn resume_cistern(&mut self) {
        let view = self.view();
        let found = view.area().and_then(Tank::of);
        let fits = view.tank().zip(found).is_some_and(|(tank, found)| {
            let crates = Vec::from_iter(tank.crates());
            let is_sound = |(index, &tile): (usize, &Tile)| {
                tank.fits_a_crate(tile) && !crates[..index].contains(&tile)
            };
            crates.len() == found.crates().count()
                && crates.iter().enumerate().all(is_sound)
                && tank.has_footing(view.progress.walker.destination().tile)
                && view.rpg().visit.flow_ticks <= DRAIN_TICKS
        });
        if !fits {
            let spawn = found.map(|it| it.area.spawn);
            let visit = &mut self.rpg_mut().visit;
            (visit.works, visit.flow_ticks) = (None, 0);
            spawn.into_iter().for_each(|it| self.place_player(it));
        }
    }
}
