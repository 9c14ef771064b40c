//! A maze written down: as data for programs and as a drawing for people.

use serde::Serialize;

use crate::content::underworks::area::{Area, Find, Hazard, Waterway};
use crate::content::underworks::tileset::{Behavior, Look};
use crate::geometry::grid::{Direction, Tile};

/// A maze as `bailiwick-cli maze --json` prints it. In `grid`, `#` blocks.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Listing {
    grid: Vec<String>,
    entry: Tile,
    exit: Option<Tile>,
    sluice: Option<Tile>,
    items: Vec<Placed<Item>>,
    hazards: Vec<Placed<ListedHazard>>,
    water: Vec<Placed<Waterway>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Placed<T> {
    #[serde(flatten)]
    what: T,
    x: i32,
    y: i32,
}

fn placed<T>(what: T, Tile { x, y }: Tile) -> Placed<T> {
    Placed { what, x, y }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Item {
    kind: Find,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum ListedHazard {
    OneWayDoor { direction: Direction },
    PressurePlate { door: Tile },
    LockedDoor,
}

impl Listing {
    /// Describes `area`.
    pub fn new(area: &Area) -> Self {
        let listed = |hazard| match hazard {
            Hazard::OneWayDoor(direction) => Some(ListedHazard::OneWayDoor { direction }),
            Hazard::Plate { gate } => Some(ListedHazard::PressurePlate {
                door: area.gate_tile(gate)?,
            }),
            Hazard::LockedDoor { .. } => Some(ListedHazard::LockedDoor),
            Hazard::Gate { .. } => None,
        };
        Self {
            grid: rows(area, |tile| {
                if area.behavior(tile) == Behavior::Wall {
                    '#'
                } else {
                    '.'
                }
            }),
            entry: area.spawn.tile,
            exit: area.exit.map(|exit| exit.tile),
            sluice: area.sluice.map(|sluice| sluice.tile),
            items: area
                .pickups
                .iter()
                .map(|pickup| placed(Item { kind: pickup.find }, pickup.tile))
                .collect(),
            hazards: area
                .hazards()
                .filter_map(|(tile, hazard)| Some(placed(listed(hazard)?, tile)))
                .collect(),
            water: area
                .squares
                .iter()
                .filter_map(|(tile, square)| Some(placed(square.water?, tile)))
                .collect(),
        }
    }

    /// What the symbols in a [`drawing`] mean.
    pub const LEGEND: &str = "\
@ entry  E exit  V sluice  # wall  X pillar  ^>v< one-way door  _ plate  G gate  L locked door
* shard  k key  p lore page  A artifact piece  W Wayfinder's Stone  t tool
, rill  = current  F flood  ~ tide  O whirlpool";
}

/// One line of symbols for each row of `area`. See [`Listing::LEGEND`].
pub fn drawing(area: &Area) -> String {
    rows(area, |tile| symbol(area, tile)).join("\n")
}

fn rows(area: &Area, symbol: impl Fn(Tile) -> char) -> Vec<String> {
    let row = |y| {
        (0..area.squares.width())
            .map(|x| symbol(Tile::new(x, y)))
            .collect()
    };
    (0..area.squares.height()).map(row).collect()
}

fn symbol(area: &Area, tile: Tile) -> char {
    let places = [
        (Some(area.spawn), '@'),
        (area.exit, 'E'),
        (area.sluice, 'V'),
    ];
    if let Some((_, symbol)) = places
        .iter()
        .find(|(pose, _)| pose.is_some_and(|pose| pose.tile == tile))
    {
        return *symbol;
    }
    if let Some(pickup) = area.pickups.iter().find(|pickup| pickup.tile == tile) {
        return match pickup.find {
            Find::MazeShard => '*',
            Find::AncientKey => 'k',
            Find::LorePage => 'p',
            Find::ArtifactPiece => 'A',
            Find::WayfinderStone => 'W',
            Find::Tool(_) => 't',
        };
    }
    let square = area.square(tile);
    match (square.hazard, square.water, square.terrain.look) {
        (Some(Hazard::OneWayDoor(way)), ..) => ['^', '>', 'v', '<'][way as usize],
        (Some(Hazard::Plate { .. }), ..) => '_',
        (Some(Hazard::Gate { .. }), ..) => 'G',
        (Some(Hazard::LockedDoor { .. }), ..) => 'L',
        (_, Some(Waterway::Rill(_)), _) => ',',
        (_, Some(Waterway::Current(_)), _) => '=',
        (_, Some(Waterway::Flood), _) => 'F',
        (_, Some(Waterway::Tide(_)), _) => '~',
        (_, Some(Waterway::Whirlpool(_)), _) => 'O',
        (.., Look::Wall) => '#',
        (.., Look::Pillar) => 'X',
        _ => ' ',
    }
}
