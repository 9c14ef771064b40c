//! The one model of a place in the Underworks, whether generated or authored.
//!
//! An [`Area`] never changes during play. What the player has done to it is saved beside it.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use super::cistern::Cistern;
use super::placements::Placements;
use super::tileset::{Behavior, Terrain};
use crate::geometry::grid::{Direction, Grid, Pose, Tile};
use crate::phrase::Phrase;

/// The most gates that one area can have.
pub const MAX_GATES: usize = 4;
/// The most locked doors that one maze can have.
pub const MAX_LOCKS: usize = 2;

/// Names an area. Written as a number for a maze and as a string for an authored area.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a maze's number or an area's id")]
pub enum AreaId {
    Maze(u32),
    Authored(String),
}

/// A grid of squares and everything that stands on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub id: AreaId,
    /// A text key, or the words themselves in a designer's map.
    pub name: String,
    pub description: String,
    /// The id of the [`Tileset`](crate::content::underworks::tileset::Tileset).
    pub tileset: String,
    pub squares: Grid<Square>,
    /// Where the player arrives. In a maze, the back portal or the ladder stands here.
    pub spawn: Pose,
    /// The forward portal, facing the way out of its dead end.
    pub exit: Option<Pose>,
    /// The floor in front of the sluice, facing the wall that it is set in.
    pub sluice: Option<Pose>,
    /// What is picked up by walking over it. A save names each by its place in this list.
    pub pickups: Vec<Pickup>,
    pub landmarks: Vec<Landmark>,
    /// Empty dead ends that need no key, each facing its way out: room for chests and stairs.
    pub nooks: Vec<Pose>,
    /// Doors, chests, people, enemies and events.
    pub fixtures: Placements,
    /// Its basins, wheels and crates, if it has any.
    pub cistern: Option<Cistern>,
}

impl Area {
    /// Where portals may stand: the exit, if there is one, and the entry.
    pub fn ends(&self) -> impl Iterator<Item = Pose> + use<> {
        self.exit.into_iter().chain([self.spawn])
    }

    /// An area of bare terrain with no name.
    pub fn new(id: AreaId, tileset: &str, terrain: &Grid<Terrain>, spawn: Pose) -> Self {
        Self {
            id,
            name: String::new(),
            description: String::new(),
            tileset: tileset.to_owned(),
            squares: Grid::from_fn(terrain.width(), terrain.height(), |tile| {
                Square::bare(terrain[tile])
            }),
            spawn,
            exit: None,
            sluice: None,
            pickups: Vec::new(),
            landmarks: Vec::new(),
            nooks: Vec::new(),
            fixtures: Placements::default(),
            cistern: None,
        }
    }

    /// The square at `tile`. Beyond the edge all is wall.
    pub fn square(&self, tile: Tile) -> &Square {
        const OUTSIDE: &Square = &Square::bare(Terrain::WALL);
        self.squares.get(tile).unwrap_or(OUTSIDE)
    }

    /// How `tile` treats a walker.
    pub fn behavior(&self, tile: Tile) -> Behavior {
        self.square(tile).terrain.behavior
    }

    /// Standing on `tile` and facing the first way off it: out of a dead end.
    pub fn facing_out(&self, tile: Tile) -> Pose {
        let is_open = |way: &Direction| self.behavior(tile.step(*way)) != Behavior::Wall;
        Pose::new(
            tile,
            Direction::ALL.into_iter().find(is_open).unwrap_or_default(),
        )
    }

    /// Whether a passage here is under water until the sluice is opened.
    pub fn has_flood(&self) -> bool {
        self.squares
            .iter()
            .any(|(_, square)| square.water == Some(Waterway::Flood))
    }

    /// Where the gate with this number stands.
    pub fn gate_tile(&self, number: u8) -> Option<Tile> {
        let is_it = |hazard| matches!(hazard, Hazard::Gate { gate, .. } if gate == number);
        self.hazards()
            .find(|&(_, hazard)| is_it(hazard))
            .map(|(tile, _)| tile)
    }

    /// Which pair the whirlpool on a tile belongs to, from 0.
    pub fn whirlpool_pair(&self, tile: Tile) -> Option<usize> {
        let pairs = (self.squares.iter()).filter_map(|(here, square)| match square.water? {
            Waterway::Whirlpool(twin) if (here.y, here.x) < (twin.y, twin.x) => Some([here, twin]),
            _ => None,
        });
        pairs.into_iter().position(|pair| pair.contains(&tile))
    }

    /// Every hazard with its tile, in reading order.
    pub fn hazards(&self) -> impl Iterator<Item = (Tile, Hazard)> {
        self.squares
            .iter()
            .filter_map(|(tile, square)| Some((tile, square.hazard?)))
    }
}

/// All that is fixed about one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub terrain: Terrain,
    pub hazard: Option<Hazard>,
    pub water: Option<Waterway>,
}

impl Square {
    /// A dry square with no hazard.
    pub const fn bare(terrain: Terrain) -> Self {
        Self {
            terrain,
            hazard: None,
            water: None,
        }
    }
}

/// A mechanism in the way. Doors of every kind stand on door tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    /// Can be walked through in this direction only.
    OneWayDoor(Direction),
    /// Opens the gate with the same number.
    Plate { gate: u8 },
    /// Opened by its plate, or by walking through it in the direction `outward`.
    Gate { gate: u8, outward: Direction },
    /// Takes a key, and then stays open.
    LockedDoor { lock: u8 },
}

/// The water on a tile: each stratum's twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "to", rename_all = "snake_case")]
pub enum Waterway {
    /// A trickle that runs towards the sluice.
    Rill(Direction),
    /// Sweeps the walker along, and cannot be walked against.
    Current(Direction),
    /// Blocks the way until this maze's sluice is open.
    Flood,
    /// Dry at low tide; a current at high tide.
    Tide(Direction),
    /// Swallows the walker and spits them out of its twin.
    Whirlpool(Tile),
}

/// Something lying in a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    pub find: Find,
    pub tile: Tile,
}

/// What a [`Pickup`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Find {
    MazeShard,
    AncientKey,
    LorePage,
    ArtifactPiece,
    WayfinderStone,
    #[serde(untagged)]
    Tool(MazeTool),
}

impl Find {
    /// The id that files, text keys and sprites use.
    pub fn id(self) -> &'static str {
        match self {
            Self::MazeShard => "maze_shard",
            Self::AncientKey => "ancient_key",
            Self::LorePage => "lore_page",
            Self::ArtifactPiece => "artifact_piece",
            Self::WayfinderStone => "wayfinder_stone",
            Self::Tool(tool) => tool.id(),
        }
    }

    /// Its name.
    pub fn name(self) -> Phrase {
        Phrase::new(format!("maze_item.{}", self.id()))
    }
}

/// A tool that is found and used in the Underworks.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumCount,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MazeTool {
    BasicTorch,
    Compass,
    MapFragment,
    RunningBoots,
    SkeletonKey,
}

impl MazeTool {
    /// All five, in the order they are found.
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    /// The id that files, text keys and sprites use.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether it runs down while it is in the tool slot.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::BasicTorch | Self::RunningBoots)
    }
}

/// A decoration on a wall that helps a player tell places apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landmark {
    /// The floor in front of it, facing its wall.
    pub pose: Pose,
    /// Which of the tileset's [`Landmark::DESIGNS`] it shows.
    pub design: u8,
}

impl Landmark {
    /// How many different decorations each tileset has.
    pub const DESIGNS: u8 = 6;
}
