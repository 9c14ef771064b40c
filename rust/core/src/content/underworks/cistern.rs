//! What is fixed about a cistern: its basins, and the wheels, crates, plates and gates around them.

use serde::Serialize;
use serde_json::json;

use crate::geometry::grid::{Direction, Grid, Pose, Tile};

/// The most crates in one area. Each multiplies the states that the proof must visit.
pub const MAX_CRATES: usize = 4;

/// The sunken part of an area, and what works it.
#[derive(Clone, Debug, PartialEq)]
pub struct Cistern {
    pub(crate) hollows: Grid<Option<Hollow>>,
    pub parts: Vec<Part>,
}

/// A tile below the walkways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hollow {
    pub bed: Bed,
    /// The water of its basin before any wheel is turned.
    pub level: WaterLevel,
}

/// What lies at the bottom of a [`Hollow`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bed {
    Floor,
    /// Steps that rise this way to a walkway.
    Steps(Direction),
    /// A low way, too narrow for a crate.
    Culvert,
    /// A low wall, which only a floating crate passes.
    Weir,
    /// Floor over which high water carries a crate this way.
    Current(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WaterLevel {
    Low,
    High,
}

/// One of a cistern's entries among `interactiveObjects`.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub id: String,
    /// A wheel or a drain is worked from its tile, and stands on the edge that it faces.
    pub pose: Pose,
    pub kind: PartKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PartKind {
    /// Swaps high and low water in every basin.
    Wheel,
    /// The main drain, which is the aim.
    Drain,
    Crate,
    /// Holds these gates open while a crate rests on it.
    Plate {
        opens: Vec<String>,
    },
    /// Shut, a gate can still be walked through in the direction `outward`.
    Gate {
        outward: Option<Direction>,
    },
    /// Sets the first level of the basin that it is in.
    Water(WaterLevel),
}

impl Cistern {
    /// What is sunk at a tile, if anything.
    pub fn hollow(&self, tile: Tile) -> Option<Hollow> {
        *self.hollows.get(tile)?
    }

    /// Every sunken tile, in reading order.
    pub fn hollows(&self) -> impl Iterator<Item = (Tile, Hollow)> {
        (self.hollows.iter()).filter_map(|(tile, hollow)| Some((tile, (*hollow)?)))
    }

    /// Where the current on a tile carries a crate: to the next tile, or over a weir to the one beyond.
    pub(crate) fn downstream(&self, tile: Tile) -> Option<Tile> {
        let Bed::Current(way) = self.hollow(tile)?.bed else {
            return None;
        };
        let is_weir = |it: &Tile| self.hollow(*it).is_some_and(|it| it.bed == Bed::Weir);
        std::iter::successors(Some(tile.step(way)), |it| Some(it.step(way))).find(|it| !is_weir(it))
    }

    /// The first way from a tile that leads to another sunken one: along a culvert, or over a weir.
    pub fn way_through(&self, tile: Tile) -> Direction {
        let bed = |tile| self.hollow(tile).map(|it| it.bed);
        let leads_on = |way: &Direction| bed(tile.step(*way)).is_some_and(|it| it != Bed::Weir);
        Direction::ALL
            .into_iter()
            .find(leads_on)
            .unwrap_or_default()
    }

    /// The wheel or drain that is worked from a tile.
    pub fn control_at(&self, tile: Tile) -> Option<&Part> {
        let is_control = |it: &Part| matches!(it.kind, PartKind::Wheel | PartKind::Drain);
        (self.parts.iter()).find(|it| it.pose.tile == tile && is_control(it))
    }

    /// The main drain.
    pub fn drain(&self) -> Option<&Part> {
        self.parts.iter().find(|it| it.kind == PartKind::Drain)
    }

    /// Every gate, in the order that gives each its colour.
    pub fn gates(&self) -> impl Iterator<Item = &Part> {
        self.parts
            .iter()
            .filter(|it| matches!(it.kind, PartKind::Gate { .. }))
    }

    /// The number that a gate shares with its plates.
    pub fn pair_of(&self, part: &Part) -> u8 {
        let is_its = |gate: &Part| gate.id == part.id || part.opens(gate);
        self.gates().position(is_its).unwrap_or(0) as u8
    }
}

impl Part {
    /// Whether this is a plate that works `gate`.
    pub fn opens(&self, gate: &Self) -> bool {
        matches!(&self.kind, PartKind::Plate { opens } if opens.contains(&gate.id))
    }

    /// Its entry in a map file.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        let facing = json!({"direction": self.pose.facing});
        let (kind, data) = match &self.kind {
            PartKind::Wheel => ("wheel", facing),
            PartKind::Drain => ("drain", facing),
            PartKind::Crate => ("crate", json!({})),
            PartKind::Plate { opens } => ("plate", json!({"opens": opens})),
            PartKind::Gate { outward } => ("gate", json!({"direction": outward})),
            PartKind::Water(level) => ("water", json!({"level": level})),
        };
        let Tile { x, y } = self.pose.tile;
        json!({"id": self.id, "type": kind, "x": x, "y": y, "data": data})
    }
}
