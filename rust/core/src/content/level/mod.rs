//! The shape of each level, read from the same `.tscn` files that the engine draws.

mod basin;
mod bodies;
pub mod cavern;
pub(crate) mod document;
mod inspector;
mod kind;
mod lift;
pub mod new_cave;
mod node;
pub mod outline;
pub mod pieces;
mod pockets;
pub(crate) mod reader;
pub(crate) mod scene;
mod scene_reading;
pub(crate) mod scene_text;
pub mod terrain;
mod tile_maps;
mod trigger;
mod waterworks;

use crate::geometry::{Point, Profile, Rect, Solids};
pub use basin::{Basin, PoolBounds};
pub use cavern::{Cavern, Holder, Species};
pub use document::file_of;
pub use inspector::id_of;
pub use kind::{PieceKind, PieceTraits, Wiring};
pub use lift::{LIFT_PAUSE, LIFT_SPEED, LIFT_WIDTH, Lift, LiftPhases, MOST_LIFTS};
pub use pockets::{Bank, Channel, ChannelKind, FINE, LEAST_LIP, Network, Openings, Pipe, Pocket};
pub(crate) use reader::{read_cave, read_surface};
pub use scene_reading::{Placement, read_scene};
pub use trigger::Trigger;
pub use waterworks::{FindKind, Portable};
pub(crate) use waterworks::{PUMP_ROOM, TRAVELLING_PUMPS};

/// The folder of the caves' scenes.
pub const CAVE_FOLDER: &str = "res://levels/caves";

/// Which of a level's switches are thrown: one bit each, in the order of [`Layout::switches`].
pub type Switches = u32;

/// Everything in a level that a rule can touch.
#[derive(Clone, Debug)]
pub struct Layout {
    /// Rock and soil.
    pub solids: Solids,
    /// Where the player arrives.
    pub spawn: Point,
    /// Platforms that hold from above only.
    pub ledges: Vec<Ledge>,
    /// Ladders.
    pub ladders: Vec<Rect>,
    /// Bars that block while present.
    pub gates: Vec<Switched>,
    /// The box around each rock that can be walked through.
    pub false_walls: Vec<Rect>,
    /// Standing water in a cave.
    pub floods: Vec<Switched>,
    /// Areas that push, with their speed in pixels a second.
    pub currents: Vec<(Switched, Point)>,
    /// Platforms that move.
    pub lifts: Vec<Lift>,
    /// Zones that notice the player.
    pub triggers: Vec<Trigger>,
    /// Walls of mud, which are solid until they are cut.
    pub banks: Vec<Bank>,
    /// Pipes between pockets.
    pub pipes: Vec<Pipe>,
    /// Things to use.
    pub spots: Vec<Spot>,
    /// The names of the level's switches.
    pub switches: Vec<String>,
    /// The names of its pairs of tubes.
    pub channels: Vec<String>,
    /// Basins, mechanisms, creatures and puzzles. The surface has only rings and draughts.
    pub cavern: Cavern,
}

impl Layout {
    /// A level of bare rock.
    pub fn new(solids: Solids) -> Self {
        Self {
            solids,
            spawn: Point::default(),
            ledges: Vec::new(),
            ladders: Vec::new(),
            gates: Vec::new(),
            false_walls: Vec::new(),
            floods: Vec::new(),
            currents: Vec::new(),
            lifts: Vec::new(),
            triggers: Vec::new(),
            banks: Vec::new(),
            pipes: Vec::new(),
            spots: Vec::new(),
            switches: Vec::new(),
            channels: Vec::new(),
            cavern: Cavern::default(),
        }
    }

    /// Whether something that stands at a point is in or just behind a false wall.
    pub fn is_by_false_wall(&self, foot: Point) -> bool {
        let around = Rect::standing_on(foot, 48, 24);
        self.false_walls.iter().any(|wall| wall.overlaps(around))
    }

    /// Where the first spot of a kind is.
    pub fn find(&self, kind: SpotKind) -> Option<Point> {
        self.spots
            .iter()
            .find(|spot| spot.kind == kind)
            .map(|spot| spot.at)
    }
}

/// The surface: a layout, and the pools in its ground.
#[derive(Clone, Debug)]
pub struct Surface {
    /// What can be touched.
    pub layout: Layout,
    /// The height of the ground.
    pub ground: Profile,
    /// Each pool's hollow.
    pub basins: Vec<Basin>,
    /// The pumps and funnels that can be moved.
    pub portables: Vec<Portable>,
    /// For each pool, the columns of the pumps that move on to it.
    pub(crate) berths: Vec<[i32; TRAVELLING_PUMPS]>,
    /// The column of each bed of weed.
    pub weeds: Vec<i32>,
    /// Each pool's finds, in the order of its list.
    pub finds: Vec<Vec<BedFind>>,
}

/// Something on a pool's bed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BedFind {
    pub at: Point,
    pub kind: FindKind,
    /// The name of its sprite.
    pub sprite: String,
}

/// A platform that holds from above only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ledge {
    /// Its top row is the one stood on.
    pub area: Rect,
    /// How high it throws whoever lands on it; zero for a plain ledge.
    pub bounce: i32,
}

/// An area that a switch can remove or bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switched {
    /// Where it is.
    pub area: Rect,
    /// The bit of its switch, or zero if it has none.
    pub switch: Switches,
    /// Whether throwing the switch brings it, rather than removes it.
    pub inverted: bool,
}

impl Switched {
    /// Whether it is there now.
    #[inline]
    pub fn is_present(&self, thrown: Switches) -> bool {
        (thrown & self.switch != 0) == self.inverted
    }
}

/// Something to use, at the foot of its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Where it stands.
    pub at: Point,
    /// What it is.
    pub kind: SpotKind,
}

impl Spot {
    /// Whether a player whose feet are at a point can use it.
    pub fn is_in_reach(&self, feet: Point) -> bool {
        let (across, up_or_down) = match self.kind {
            SpotKind::Shop => (40, 30),
            SpotKind::Tank | SpotKind::Depot(_) => (24, 44),
            SpotKind::Mouth(_) => (14, 22),
            // From its foot to its top, but not from a passage under it.
            SpotKind::Bank(_) => return self.at.offset(0, -32).is_near(feet, 46, 38),
            _ => (16, 26),
        };
        self.at.is_near(feet, across, up_or_down)
    }
}

/// What a spot is. Indices are into the lists of [`crate::content::Content`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotKind {
    /// The shop at the camp.
    Shop,
    /// The tank at the camp.
    Tank,
    /// The site of a pool's depot.
    Depot(usize),
    /// Something on a bed: the pool, and the index among its finds.
    Find(usize, usize),
    /// The way into a cave.
    Mouth(usize),
    /// The way out of a cave.
    Exit,
    /// The way down from a cave.
    Stair,
    /// One of the cave's loot nodes.
    Loot(usize),
    /// One of the cave's lore walls.
    Lore(usize),
    /// Throws a switch.
    Lever(Switches),
    /// Carries the player to a point.
    Tube(Point),
    /// One of the cave's prizes.
    Prize(usize),
    /// Where something can be built on a pool's bed.
    Plot(usize),
    /// A bank in a cave. Cutting it throws this switch.
    Bank(Switches),
    /// The plaque of one of the cave's puzzles, which puts its water back.
    Plaque(usize),
}

impl SpotKind {
    /// The kind of piece that makes it.
    pub(crate) fn piece(self) -> PieceKind {
        match self {
            Self::Shop => PieceKind::Shop,
            Self::Tank => PieceKind::Tank,
            Self::Depot(_) => PieceKind::Depot,
            Self::Find(..) => PieceKind::BedFind,
            Self::Mouth(_) => PieceKind::CaveEntrance,
            Self::Exit => PieceKind::CaveExit,
            Self::Stair => PieceKind::Stair,
            Self::Loot(_) | Self::Prize(_) => PieceKind::LootNode,
            Self::Plot(_) => PieceKind::Plot,
            Self::Bank(_) => PieceKind::MudBank,
            Self::Plaque(_) => PieceKind::Puzzle,
            Self::Lore(_) => PieceKind::LoreWall,
            Self::Lever(_) => PieceKind::Lever,
            Self::Tube(_) => PieceKind::Tube,
        }
    }
}
