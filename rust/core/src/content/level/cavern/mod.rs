//! The pieces of a cave that hold water, ride on it, fear it or are solved by it.

mod basins;
mod puzzle;
mod read;

use serde::{Deserialize, Serialize};

pub use puzzle::{Puzzle, Step};

use super::{Network, Switched, Switches};
use crate::geometry::{Point, Rect};

/// The most basins in a cave, and the most of each other piece here.
pub const MOST_BASINS: usize = 32;
pub const MOST_OF_A_KIND: usize = 64;
/// The default size of a float, and how much of it is under water.
pub const FLOAT_SIZE: Point = Point::new(32, 16);
pub const DRAUGHT: i32 = 6;
/// The default width of a hoist's deck, and its way when its tub is full.
pub const HOIST_WIDTH: i32 = 56;
pub const HOIST_TRAVEL: Point = Point::new(0, 96);
/// The default pails in a full tub.
pub const HOIST_PAILS: i32 = 3;
/// The default height of a vent's steam, and the width of every vent's.
pub const VENT_HEIGHT: i32 = 64;
pub const VENT_WIDTH: i32 = 16;
/// The default seconds for which a wheel turns or a vent stays out.
pub const WET_SECONDS: f32 = 6.0;
/// The default depth of the water in a basin.
pub const BASIN_WATER: i32 = 24;
/// The default beat of a creature.
pub const CREATURE_BEAT: Point = Point::new(96, 0);
/// The default corner and size of a puzzle's room, from its plaque.
pub const PUZZLE_ROOM: [Point; 2] = [Point::new(-32, -160), Point::new(400, 240)];
const FALL_WIDTH: i32 = 12;

/// All of those pieces in one level. Each list is in the order of the scene.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Cavern {
    pub basins: Vec<CaveBasin>,
    /// A pocket for each basin, and the lips, cuts and pipes between them.
    pub network: Network,
    pub wings: Vec<Wing>,
    pub vessels: Vec<Vessel>,
    pub floats: Vec<Float>,
    pub spouts: Vec<Spout>,
    pub creatures: Vec<Creature>,
    pub puzzles: Vec<Puzzle>,
    pub rings: Vec<Point>,
    pub lamps: Vec<Point>,
    /// Currents too gentle to lift anything but an umbrella.
    pub draughts: Vec<(Switched, Point)>,
}

/// Something that water can be taken from or thrown at, by its index in a list of [`Cavern`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Holder {
    /// A spout, a flood or a wing, none of which runs out or fills up.
    #[default]
    Groundwater,
    Basin(usize),
    Vessel(usize),
    Creature(usize),
}

/// A hollow whose water can be bailed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CaveBasin {
    /// The path of its node.
    pub node: String,
    /// Its top is the brim.
    pub area: Rect,
    /// The row at which its water starts.
    pub first_level: i32,
    /// The row of its mark, and the switch that is on while the water is up to it.
    pub mark: i32,
    pub switch: Switches,
    /// Whether the switch is on while the water is down to the mark, instead.
    pub inverted: bool,
}

/// Water that falls with the pool above: from full when the cave opens to none when the pool is dry.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Wing {
    pub node: String,
    pub area: Rect,
    /// On once it is dry.
    pub switch: Switches,
}

/// A mechanism that takes water, and turns its switch on while it has enough.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Vessel {
    pub node: String,
    pub kind: VesselKind,
    pub at: Point,
    pub pails: u32,
    /// How long after its last water it loses all of it. With none it keeps it.
    pub ticks: u32,
    pub switch: Switches,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VesselKind {
    Wheel,
    /// A deck with a tub on it, which goes along `travel` as the tub fills.
    Hoist {
        width: i32,
        travel: Point,
    },
    /// Steam that bars the way until it is doused.
    Vent {
        height: i32,
    },
}

impl Vessel {
    /// How many pixels a hoist can go.
    pub fn length(&self) -> i32 {
        match self.kind {
            VesselKind::Hoist { travel, .. } => travel.x.abs().max(travel.y.abs()),
            _ => 0,
        }
    }

    /// Where it is when it has gone this many pixels.
    pub fn place(&self, gone: i32) -> Point {
        match (self.kind, self.length()) {
            (VesselKind::Hoist { travel, .. }, length @ 1..) => {
                (self.at).offset(travel.x * gone / length, travel.y * gone / length)
            }
            _ => self.at,
        }
    }

    /// What catches water then.
    pub fn mouth(&self, gone: i32) -> Rect {
        match self.kind {
            VesselKind::Wheel => Rect::at(self.at, 0, 0).grown(16),
            VesselKind::Hoist { .. } => Rect::standing_on(self.place(gone), 28, 18),
            VesselKind::Vent { height } => Rect::standing_on(self.at, VENT_WIDTH + 8, height),
        }
    }
}

/// A crate or a raft.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Float {
    pub node: String,
    /// The middle of its underside.
    pub at: Point,
    pub size: Point,
}

/// A fall of groundwater.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Spout {
    pub node: String,
    /// From its mouth down to the rock.
    pub fall: Switched,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Creature {
    pub node: String,
    pub species: Species,
    pub home: Point,
    /// The other end of its beat, or a gator's other bed.
    pub far: Point,
    /// How high a sleeping gator throws.
    pub bounce: i32,
    /// It is gone while this is on.
    pub switch: Switches,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Species {
    /// Flies at the player's back, and shies from their face.
    Bat,
    /// A springboard until it is splashed, when it snaps and then goes to its other bed.
    Gator,
    /// Makes its basin live, and every basin joined to it.
    Eel,
    Cart,
    /// Falls on whoever stays under it.
    Prop,
    /// Drifts to the lantern, but not to a lamp or an umbrella.
    Moth,
    /// Walks a beat, and slips when splashed.
    Staff,
    /// Sweeps the floor, goes dark at each end, and cannot see through an umbrella.
    Searchlight,
}

impl Cavern {
    /// The switches that follow the water, which no lever or trigger can hold against it.
    pub fn driven(&self) -> Switches {
        let marks = self.basins.iter().map(|it| it.switch);
        let others =
            (self.vessels.iter().map(|it| it.switch)).chain(self.wings.iter().map(|it| it.switch));
        let own = self.puzzles.iter().map(|it| it.switch);
        marks.chain(others).chain(own).fold(0, |all, it| all | it)
    }

    /// The puzzle whose room holds a point.
    pub fn puzzle_at(&self, point: Point) -> Option<usize> {
        self.puzzles.iter().position(|it| it.room.contains(point))
    }
}
