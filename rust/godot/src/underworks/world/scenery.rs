//! The parts of an area that never move, as a model for each chunk.

use std::collections::BTreeMap;

use bailiwick_art::underworks::{Model, Patch, Style, TILE, cistern, furniture, props, trim};
use bailiwick_core::content::underworks::area::{Area, Hazard};
use bailiwick_core::content::underworks::cistern::{Bed, Cistern};
use bailiwick_core::content::underworks::tileset::{Behavior, Furniture, Look};
use bailiwick_core::geometry::grid::{Direction, Pose, Tile};

use super::chunks::{Chunk, chunk_of};
use super::meshes::lay;

/// Lays out one area in one style.
pub struct Builder<'a> {
    area: &'a Area,
    walls: Vec<Model>,
    upper_wall: Model,
    floors: Vec<Model>,
    ceiling: Model,
    corridor: Model,
}

impl<'a> Builder<'a> {
    pub fn new(area: &'a Area, style: Style) -> Self {
        Self {
            area,
            walls: (0..trim::VARIANTS)
                .map(|variant| trim::wall(style, variant))
                .collect(),
            upper_wall: props::wall(Patch::UpperWall, 0.0),
            floors: (0..Patch::FLOORS)
                .map(|variant| props::floor(Patch::Floor(variant)))
                .collect(),
            ceiling: props::ceiling(),
            corridor: trim::corridor(style),
        }
    }

    /// The whole area, in pieces.
    pub fn chunks(&self) -> BTreeMap<Chunk, Model> {
        let mut chunks = BTreeMap::new();
        for tile in self.area.squares.tiles() {
            let chunk = chunks.entry(chunk_of(self.area, tile)).or_default();
            if self.is_open(tile) {
                self.shell(chunk, tile);
                self.furniture(chunk, tile);
            }
            if let Some(cistern) = &self.area.cistern {
                self.basin(chunk, cistern, tile);
            }
        }
        chunks
    }

    /// At the height of the walkways, where a culvert is wall.
    fn is_open(&self, tile: Tile) -> bool {
        !matches!(self.look(tile), Look::Wall | Look::Culvert)
    }

    fn look(&self, tile: Tile) -> Look {
        self.area.square(tile).terrain.look
    }

    /// All of a tile that is below the walkways.
    fn basin(&self, chunk: &mut Model, cistern: &Cistern, tile: Tile) {
        let Some(hollow) = cistern.hollow(tile) else {
            return;
        };
        let (bottom, along) = (
            -cistern::DEPTH as i32,
            Pose::new(tile, cistern.way_through(tile)),
        );
        lay(
            chunk,
            &self.floors[0],
            Pose::new(tile, Direction::North),
            bottom,
        );
        for pose in Direction::ALL.map(|way| Pose::new(tile, way)) {
            if cistern.hollow(pose.ahead()).is_none() {
                lay(chunk, &cistern::side(), pose, 0);
                let is_an_edge = self.area.behavior(pose.ahead()) != Behavior::Wall;
                if is_an_edge && hollow.bed != Bed::Steps(pose.facing) {
                    lay(chunk, &cistern::kerb(), pose, 0);
                }
            }
        }
        match hollow.bed {
            Bed::Floor => {}
            Bed::Steps(up) => lay(chunk, &cistern::steps(), Pose::new(tile, up), 0),
            Bed::Culvert => lay(chunk, &cistern::culvert(), along, 0),
            Bed::Weir => lay(chunk, &cistern::weir(), along, 0),
            Bed::Current(way) => lay(chunk, &props::floor_arrow(), Pose::new(tile, way), bottom),
        }
    }

    /// Whether anything stands on a tile that the trim of its walls or floor would poke through.
    fn is_furnished(&self, tile: Tile) -> bool {
        let (area, square) = (self.area, self.area.square(tile));
        square.hazard.is_some()
            || area.cistern.is_some()
            || matches!(
                square.terrain.look,
                Look::Stairs | Look::Doorway | Look::Furniture(_)
            )
            || area.fixtures.objects.iter().any(|it| it.tile == tile)
            || area.ends().chain(area.sluice).any(|it| it.tile == tile)
    }

    /// Rooms are two storeys high. A room is anywhere that is more than a tile wide both ways.
    fn is_lofty(&self, tile: Tile) -> bool {
        let is_corner = |way: Direction| {
            let beside = tile.step(way.right());
            [tile, tile.step(way), beside, beside.step(way)]
                .into_iter()
                .all(|tile| self.is_open(tile))
        };
        Direction::ALL.into_iter().any(is_corner)
    }

    /// Floor, ceiling and walls.
    fn shell(&self, chunk: &mut Model, tile: Tile) {
        let (upright, is_lofty) = (Pose::new(tile, Direction::North), self.is_lofty(tile));
        if !self.look(tile).is_sunken() {
            let variant = trim::variant(tile.x, tile.y, 4) as usize % self.floors.len();
            lay(chunk, &self.floors[variant], upright, 0);
        }
        lay(
            chunk,
            &self.ceiling,
            upright,
            if is_lofty { 2 * TILE } else { TILE },
        );
        for pose in Direction::ALL.map(|way| Pose::new(tile, way)) {
            if !self.is_open(pose.ahead()) {
                self.wall(chunk, pose);
            }
            if is_lofty && !self.is_lofty(pose.ahead()) {
                lay(chunk, &self.upper_wall, pose, TILE);
            }
        }
    }

    fn wall(&self, chunk: &mut Model, pose: Pose) {
        let area = self.area;
        let is_behind =
            |portal: Pose| portal.tile == pose.tile && portal.facing == pose.facing.opposite();
        let decoration = match area.landmarks.iter().find(|landmark| landmark.pose == pose) {
            Some(landmark) => props::wall(Patch::Landmark(landmark.design), 0.3),
            None if area.sluice == Some(pose) => props::sluice(),
            None if area.ends().any(is_behind) => Model::default(),
            None => {
                let variant = trim::variant(pose.tile.x, pose.tile.y, pose.facing as u32);
                // Nothing may hide a lever or a loose brick.
                let is_fitted = area.fixtures.object_at(pose.ahead()).is_some();
                let variant = if is_fitted || self.is_furnished(pose.tile) {
                    trim::bare(variant)
                } else {
                    variant
                };
                return lay(chunk, &self.walls[variant as usize], pose, 0);
            }
        };
        lay(chunk, &props::wall(Patch::Wall(0), 0.0), pose, 0);
        lay(chunk, &decoration, pose, 0);
    }

    fn furniture(&self, chunk: &mut Model, tile: Tile) {
        let (square, outward) = (self.area.square(tile), self.area.facing_out(tile));
        match square.terrain.look {
            Look::Pillar => {
                let storeys = if self.is_lofty(tile) { 0..2 } else { 0..1 };
                storeys.for_each(|storey| lay(chunk, &props::pillar(), outward, storey * TILE));
            }
            Look::Furniture(piece) => {
                let model = furniture::piece(piece.id(), trim::variant(tile.x, tile.y, 5));
                lay(
                    chunk,
                    &model.unwrap_or_default(),
                    self.arrange(tile, piece),
                    0,
                );
            }
            Look::Doorway => lay(chunk, &props::doorway(), outward, 0),
            Look::Stairs => lay(
                chunk,
                &props::stairs(),
                Pose::new(tile, outward.facing.opposite()),
                0,
            ),
            _ if self.is_straight(outward) && !self.is_furnished(tile) => {
                lay(chunk, &self.corridor, outward, 0)
            }
            _ => {}
        }
        if let Some(Hazard::OneWayDoor(way)) = square.hazard {
            for tile in [tile.step(way.opposite()), tile.step(way)] {
                lay(chunk, &props::floor_arrow(), Pose::new(tile, way), 1);
            }
        }
    }

    /// A table lines up with the next. All else faces open floor, its back to a wall if it can.
    fn arrange(&self, tile: Tile, piece: Furniture) -> Pose {
        let area = self.area;
        let joins = |way| {
            piece == Furniture::Table
                && area.square(tile.step(way)).terrain.look == Look::Furniture(piece)
        };
        let awkwardness = |&way: &Direction| {
            (
                !joins(way),
                area.behavior(tile.step(way)) == Behavior::Wall,
                self.is_open(tile.step(way.opposite())),
                way != area.spawn.facing.opposite(),
            )
        };
        let facing = Direction::ALL.into_iter().min_by_key(awkwardness);
        Pose::new(tile, facing.unwrap_or_default())
    }

    /// Whether a corridor runs straight through a tile, between two bare walls.
    fn is_straight(&self, Pose { tile, facing }: Pose) -> bool {
        let ways = [facing, facing.right(), facing.opposite(), facing.left()];
        ways.map(|way| self.is_open(tile.step(way))) == [true, false, true, false]
    }
}
