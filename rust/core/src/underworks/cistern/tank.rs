//! The rules of a cistern: who and what can go where, with the water as it stands.

use serde::{Deserialize, Serialize};

use crate::content::underworks::area::Area;
use crate::content::underworks::cistern::{Bed, Cistern, MAX_CRATES, Part, PartKind, WaterLevel};
use crate::content::underworks::placements::ObjectKind;
use crate::geometry::grid::{Direction, Pose, Tile};
use crate::underworks::area::step_rules::{self, Mechanisms, Tide};

/// The positions of a cistern's moving parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Works {
    /// Whether wheels have been turned an odd number of times.
    pub(crate) swapped: bool,
    /// In the order of the map's file.
    pub(crate) crates: [Option<Tile>; MAX_CRATES],
}

/// Why a move in a cistern cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Snag {
    /// What would stop a walker in any area.
    Wall,
    /// A wheel or the drain stands on that edge.
    Pipe,
    Deep,
    Drop,
    Ledge,
    Weir,
    Gate,
    /// A crate on the floor, which might be pushed.
    Crate,
    /// There is no room for the crate.
    Jammed,
    /// There is no room to step back and haul.
    Cramped,
}

/// The height of the ground at an edge of a tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    Bed,
    /// The side of a flight of steps.
    Between,
    Walkway,
}

/// A cistern as it stands.
#[derive(Clone, Copy, Debug)]
pub struct Tank<'a> {
    pub(crate) area: &'a Area,
    pub cistern: &'a Cistern,
    pub(crate) works: Works,
}

impl<'a> Tank<'a> {
    /// An area's cistern as it is found on arrival.
    pub(crate) fn of(area: &'a Area) -> Option<Self> {
        let cistern = area.cistern.as_ref()?;
        let mut crates = cistern.parts.iter().filter(|it| it.kind == PartKind::Crate);
        let works = Works {
            swapped: false,
            crates: std::array::from_fn(|_| crates.next().map(|it| it.pose.tile)),
        };
        let tank = Self {
            area,
            cistern,
            works,
        };
        Some(tank.settled())
    }

    pub(crate) fn with(self, works: Works) -> Self {
        Self { works, ..self }
    }

    /// Where each crate is.
    pub fn crates(self) -> impl Iterator<Item = Tile> + use<> {
        self.works.crates.into_iter().flatten()
    }

    /// Whether every basin is at the other level than it began at.
    pub fn is_swapped(self) -> bool {
        self.works.swapped
    }

    pub(crate) fn has_crate(self, tile: Tile) -> bool {
        self.works.crates.contains(&Some(tile))
    }

    pub(crate) fn bed(self, tile: Tile) -> Option<Bed> {
        self.cistern.hollow(tile).map(|it| it.bed)
    }

    /// Whether a tile is under high water.
    pub fn is_flooded(self, tile: Tile) -> bool {
        (self.cistern.hollow(tile))
            .is_some_and(|it| (it.level == WaterLevel::High) != self.works.swapped)
    }

    /// Whether a crate's weight is on a tile.
    pub fn is_weighted(self, tile: Tile) -> bool {
        self.has_crate(tile) && !self.is_flooded(tile)
    }

    /// Whether some plate holds a gate open.
    pub fn is_open(self, gate: &Part) -> bool {
        (self.cistern.parts.iter()).any(|it| it.opens(gate) && self.is_weighted(it.pose.tile))
    }

    /// How far below the walkways someone on a tile stands, as a share of a basin's depth.
    pub fn depth(self, tile: Tile) -> f32 {
        match self.bed(tile) {
            Some(_) if self.is_flooded(tile) => 0.0,
            Some(Bed::Steps(_)) => 0.5,
            Some(_) => 1.0,
            None => 0.0,
        }
    }

    fn tier(self, tile: Tile, side: Direction) -> Result<Tier, Snag> {
        Ok(match self.bed(tile) {
            None => Tier::Walkway,
            Some(_) if self.is_flooded(tile) && self.has_crate(tile) => Tier::Walkway,
            Some(_) if self.is_flooded(tile) => return Err(Snag::Deep),
            Some(Bed::Weir) => return Err(Snag::Weir),
            Some(Bed::Steps(up)) if side == up => Tier::Walkway,
            Some(Bed::Steps(up)) if side != up.opposite() => Tier::Between,
            Some(_) => Tier::Bed,
        })
    }

    /// Whether someone could be standing on a tile.
    pub(crate) fn has_footing(self, tile: Tile) -> bool {
        self.tier(tile, Direction::North).is_ok() && !self.is_weighted(tile)
    }

    /// What stops a foot or a hand from crossing one edge of a tile.
    pub(crate) fn cross(self, from: Tile, way: Direction) -> Result<(), Snag> {
        let to = from.step(way);
        let edges = [Pose::new(from, way), Pose::new(to, way.opposite())];
        for part in &self.cistern.parts {
            match part.kind {
                PartKind::Wheel | PartKind::Drain if edges.contains(&part.pose) => {
                    return Err(Snag::Pipe);
                }
                PartKind::Gate { outward }
                    if part.pose.tile == to && outward != Some(way) && !self.is_open(part) =>
                {
                    return Err(Snag::Gate);
                }
                _ => {}
            }
        }
        match self.tier(from, way)?.cmp(&self.tier(to, way.opposite())?) {
            std::cmp::Ordering::Less => Err(Snag::Ledge),
            std::cmp::Ordering::Greater => Err(Snag::Drop),
            std::cmp::Ordering::Equal if self.is_weighted(to) => Err(Snag::Crate),
            std::cmp::Ordering::Equal => Ok(()),
        }
    }

    /// Where a step ends. A door is taken to be open.
    pub(crate) fn step(self, from: Tile, way: Direction) -> Result<Tile, Snag> {
        let stride = step_rules::step(self.area, &Mechanisms::default(), from, way, Tide::Low);
        let stride = stride.map_err(|_| Snag::Wall)?;
        for tile in stride.tiles() {
            self.cross(tile.step(way.opposite()), way)?;
        }
        match self.area.fixtures.object_at(stride.to).map(|it| &it.kind) {
            None | Some(ObjectKind::Door { .. } | ObjectKind::Item(_) | ObjectKind::Stairs(_)) => {
                Ok(stride.to)
            }
            Some(_) => Err(Snag::Wall),
        }
    }

    /// Whether a crate could lie on a tile, were no other there.
    pub(crate) fn fits_a_crate(self, tile: Tile) -> bool {
        matches!(self.bed(tile), Some(Bed::Floor | Bed::Current(_)))
            && self.area.fixtures.object_at(tile).is_none()
            && self.cistern.control_at(tile).is_none()
    }

    fn shifted(mut self, from: Tile, to: Tile) -> Result<Self, Snag> {
        if self.has_crate(to) || !self.fits_a_crate(to) {
            return Err(Snag::Jammed);
        }
        let moved = |it| if it == Some(from) { Some(to) } else { it };
        self.works.crates = self.works.crates.map(moved);
        Ok(self)
    }

    /// Whether a crate stands on the floor in front of someone.
    pub(crate) fn faces_a_crate(self, pose: Pose) -> bool {
        self.is_weighted(pose.ahead()) && self.cross(pose.tile, pose.facing) == Err(Snag::Crate)
    }

    /// After the crate ahead has been pushed. The player follows it.
    pub(crate) fn pushed(self, pose: Pose) -> Result<Self, Snag> {
        self.shifted(pose.ahead(), pose.ahead().step(pose.facing))
    }

    /// After the crate ahead has been hauled onto the player's tile. The player steps back.
    pub(crate) fn hauled(self, pose: Pose) -> Result<Self, Snag> {
        let after = self.shifted(pose.ahead(), pose.tile)?;
        let back = self.step(pose.tile, pose.facing.opposite());
        back.map(|_| after).map_err(|_| Snag::Cramped)
    }

    /// With the levels swapped, and nothing yet carried off.
    pub(crate) fn turned(mut self) -> Self {
        self.works.swapped = !self.works.swapped;
        self
    }

    /// After the currents have carried each floating crate one tile, if they carry any.
    pub(crate) fn drifted(self) -> Option<Self> {
        // Where two currents meet, the place decides which goes first, and not the crate's number.
        let mut afloat = self.works.crates;
        afloat.sort_unstable();
        let carry = |tank: Self, tile: Tile| {
            let to = self.cistern.downstream(tile);
            let to = to.filter(|_| self.is_flooded(tile));
            to.and_then(|to| tank.shifted(tile, to).ok())
                .unwrap_or(tank)
        };
        let after = afloat.into_iter().flatten().fold(self, carry);
        (after.works != self.works).then_some(after)
    }

    /// Once every crate has come to rest. A map whose current runs in a circle is refused.
    pub(crate) fn settled(self) -> Self {
        let drift = std::iter::successors(Some(self), |tank| tank.drifted());
        drift.last().unwrap_or(self)
    }
}
