//! What lasts for one visit to a cave: its water, where its creatures are, and the player's pail and hits.

use serde::{Deserialize, Serialize};

use super::creatures::CreatureState;
use crate::content::Caving;
use crate::content::level::cavern::{Cavern, Puzzle};
use crate::content::level::{Holder, Layout, Ledge};
use crate::event::{CaveEvent, Event};
use crate::geometry::{Point, Rect};
use crate::movement::{Body, Surroundings};
use crate::units::Water;
use crate::water::{Parcel, Volumes};

/// Far more than can be in the air, or in one vessel, at once.
const MOST_LOADS: usize = 500;

/// Empty outside the caves. Each list follows one of the cave's [`Cavern`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Visit {
    pub basins: Volumes,
    pub splashes: Vec<Splash>,
    pub vessels: Vec<VesselState>,
    pub floats: Vec<FloatState>,
    pub creatures: Vec<CreatureState>,
    pub pail: Option<Pail>,
    /// Ticks until a held button works the pail again, or zero if it has been let go.
    pub stroke: u32,
    pub hits: u32,
    /// Ticks until the player can be hit again.
    pub mercy: u32,
    /// The lamp that was lit last.
    pub lamp: Option<usize>,
    /// Every lamp that is lit, one bit each.
    pub lit: u64,
}

/// Water that is out of its basin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Load {
    pub amount: Water,
    /// The basin that it runs back to if it is spilt. With none it is groundwater.
    pub home: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pail {
    pub load: Load,
    /// Where it was filled, which is never aimed at.
    pub from: Holder,
}

/// Thrown water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Splash {
    pub parcel: Parcel,
    pub home: Option<usize>,
    /// The vessel that it must not fall straight back into, if it came from one.
    pub from: Holder,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct VesselState {
    pub loads: Vec<Load>,
    /// Ticks until it loses them.
    pub wet_for: u32,
    /// How many pixels a hoist has gone.
    pub gone: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FloatState {
    /// The middle of its underside.
    pub at: Point,
    /// The column that it is being dragged to.
    pub bound_for: i32,
}

impl VesselState {
    pub fn amount(&self) -> Water {
        self.loads.iter().map(|load| load.amount).sum()
    }
}

impl Visit {
    /// A cave as it is on going in.
    pub(crate) fn begin(cavern: &Cavern) -> Self {
        let rows = cavern.basins.iter().map(|basin| basin.first_level);
        let floats = cavern.floats.iter().map(|it| FloatState {
            at: it.at,
            bound_for: it.at.x,
        });
        Self {
            basins: Volumes::at_rows(&cavern.network, rows),
            vessels: vec![VesselState::default(); cavern.vessels.len()],
            floats: floats.collect(),
            creatures: cavern
                .creatures
                .iter()
                .map(CreatureState::at_home)
                .collect(),
            ..Self::default()
        }
    }

    /// Whether play in a level could have led to it. A save's may not, if the level has been edited.
    pub(crate) fn fits(&self, layout: &Layout, caving: &Caving) -> bool {
        let (cavern, bounds) = (&layout.cavern, layout.solids.bounds().grown(1_000));
        let is_a_load = |it: &Load| {
            it.amount <= caving.pail && it.home.is_none_or(|it| it < cavern.basins.len())
        };
        let counts = [
            self.basins.amounts().len(),
            self.vessels.len(),
            self.floats.len(),
            self.creatures.len(),
        ];
        let mut basins = cavern.network.pockets().iter().zip(self.basins.amounts());
        let mut vessels = cavern.vessels.iter().zip(&self.vessels);
        let is_inside = |at: Point| bounds.contains(at);
        counts
            == [
                cavern.basins.len(),
                cavern.vessels.len(),
                cavern.floats.len(),
                cavern.creatures.len(),
            ]
            && basins.all(|(pocket, &amount)| amount <= pocket.holds(i32::MIN / 2))
            && vessels.all(|(vessel, it)| {
                (0..=vessel.length()).contains(&it.gone)
                    && it.wet_for <= vessel.ticks
                    && it.loads.len() <= MOST_LOADS
                    && it.loads.iter().all(is_a_load)
            })
            && self.splashes.len() <= MOST_LOADS
            && (self.splashes.iter()).all(|it| it.parcel.is_possible() && is_a_load(&it.load()))
            && self.pail.is_none_or(|it| is_a_load(&it.load))
            && (self.floats.iter())
                .all(|it| is_inside(it.at) && is_inside(Point::new(it.bound_for, it.at.y)))
            && self.creatures.iter().all(|it| is_inside(it.at))
            && self.lamp.is_none_or(|it| it < cavern.lamps.len())
            && self.hits < caving.hits
    }

    /// Whether a puzzle's water, floats and gators are as they began.
    pub fn is_untouched(&self, cavern: &Cavern, puzzle: &Puzzle) -> bool {
        let mut put_back = self.clone();
        put_back.put_back(cavern, puzzle);
        put_back == *self
    }

    pub(super) fn put_back(&mut self, cavern: &Cavern, puzzle: &Puzzle) {
        let (first, is_here) = (Self::begin(cavern), |at: Point| puzzle.room.contains(at));
        let is_its =
            |home: Option<usize>| home.is_some_and(|it| is_here(cavern.basins[it].area.middle()));
        for basin in (0..cavern.basins.len()).filter(|&it| is_its(Some(it))) {
            self.basins.take(basin, Water(u64::MAX));
            self.basins.add(basin, first.basins.amounts()[basin]);
        }
        self.pail.take_if(|it| is_its(it.load.home));
        self.splashes.retain(|it| !is_its(it.home));
        for (vessel, state) in cavern.vessels.iter().zip(&mut self.vessels) {
            state
                .loads
                .retain(|it| !is_its(it.home) && !is_here(vessel.at));
        }
        for (float, state) in cavern.floats.iter().zip(&mut self.floats) {
            if is_here(float.at) && state.at.x != float.at.x {
                *state = FloatState {
                    at: float.at,
                    bound_for: float.at.x,
                };
            }
        }
        for (creature, state) in cavern.creatures.iter().zip(&mut self.creatures) {
            if is_here(creature.home) && state.has_changed_beds(creature) {
                *state = CreatureState::at_home(creature);
            }
        }
    }
}

impl Splash {
    pub(super) fn load(&self) -> Load {
        Load {
            amount: self.parcel.amount(),
            home: self.home,
        }
    }
}

/// What a body feels of a [`Visit`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waterlines {
    /// The water of each basin, and then of each wing.
    pub areas: Vec<Rect>,
    /// Which basins are live.
    pub live: u32,
    /// The top of each float, vessel and creature, with no width where there is nothing to stand on.
    pub decks: Vec<Ledge>,
}

impl Waterlines {
    pub(crate) fn around<'a>(&'a self, layout: &'a Layout) -> Surroundings<'a> {
        Surroundings {
            pools: &self.areas,
            live: self.live,
            decks: &self.decks,
            is_cave: true,
            ..Surroundings::of(layout)
        }
    }
}

/// A visit as it stands.
#[derive(Clone, Copy, Debug)]
pub struct VisitView<'a> {
    pub(crate) caving: &'a Caving,
    pub(crate) world: Surroundings<'a>,
    pub(crate) visit: &'a Visit,
    pub(crate) body: Body,
}

impl<'a> VisitView<'a> {
    pub fn state(self) -> &'a Visit {
        self.visit
    }

    pub fn cavern(self) -> &'a Cavern {
        &self.world.layout.cavern
    }

    /// The same for a player who is elsewhere.
    pub(crate) fn with_body(self, body: Body) -> Self {
        Self { body, ..self }
    }
}

/// A visit, lent out to be changed.
pub(crate) struct VisitContext<'a> {
    pub caving: &'a Caving,
    pub ticks: u64,
    /// As it was before any change.
    pub world: Surroundings<'a>,
    pub visit: &'a mut Visit,
    pub body: &'a mut Body,
    pub events: &'a mut Vec<Event>,
}

impl<'a> VisitContext<'a> {
    pub fn view(&self) -> VisitView<'_> {
        VisitView {
            caving: self.caving,
            world: self.world,
            visit: self.visit,
            body: *self.body,
        }
    }

    pub(super) fn cavern(&self) -> &'a Cavern {
        &self.world.layout.cavern
    }

    pub(super) fn tell(&mut self, event: CaveEvent) {
        self.events.push(Event::InCave(event));
    }

    pub fn put_back(&mut self, puzzle: usize) {
        self.visit
            .put_back(self.cavern(), &self.cavern().puzzles[puzzle]);
        self.tell(CaveEvent::PutBack(puzzle));
    }
}
