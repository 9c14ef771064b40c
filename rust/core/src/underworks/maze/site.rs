//! A maze being furnished: portals, sluice, finds and landmarks, and the questions about its shape
//! that hazards and water ask.

use std::cmp::Reverse;

use super::carve::Carving;
use super::plan::{NOOKS, Plan};
use crate::content::underworks::area::{Area, AreaId, Find, Landmark, Pickup, Square};
use crate::content::underworks::tileset::{Behavior, Terrain};
use crate::geometry::grid::{Direction, Grid, Pose, Tile};
use crate::random::Stream;

/// The fewest steps, as the crow flies, between two landmarks.
const LANDMARK_SPACING: u32 = 4;

/// An area under construction.
pub(super) struct Site {
    pub area: Area,
    pub carving: Carving,
    pub exit: Pose,
    pub sluice: Pose,
    /// Dead ends with nothing in them yet, farthest from the entry first.
    pub spare: Vec<Pose>,
    /// The steps from the entry to each tile, hazards aside.
    pub depths: Grid<Option<u32>>,
}

impl Site {
    /// Places the portals, the sluice, the finds and the nooks.
    pub fn lay_out(plan: &Plan, carving: Carving, stream: &mut Stream) -> Option<Self> {
        let terrain = &carving.terrain;
        let mut spare: Vec<Pose> = terrain
            .tiles()
            .filter_map(|tile| dead_end(terrain, tile))
            .collect();
        stream.shuffle(&mut spare);
        // Starting near the rim makes the way to the exit cross the maze.
        let middle = Tile::new(plan.cells, plan.cells);
        let outermost =
            (0..spare.len().min(4)).max_by_key(|&index| spare[index].tile.distance(middle))?;
        let entry = spare.remove(outermost);
        let depths = terrain.distances(entry.tile, |_, ground| ground.behavior != Behavior::Wall);
        spare.sort_by_key(|pose| Reverse(depths[pose.tile]));
        let exit = take(&mut spare, 0)?;

        let room = stream.pick(&carving.rooms)?;
        let walls: Vec<Pose> = room
            .tiles()
            .flat_map(|tile| facing_walls(terrain, tile))
            .collect();
        let sluice = *stream.pick(&walls)?;

        let mut area = Area::new(AreaId::Maze(plan.number), &plan.tileset, terrain, entry);
        area.exit = Some(exit);
        area.sluice = Some(sluice);
        for &find in &plan.finds {
            let is_common = matches!(find, Find::MazeShard | Find::AncientKey | Find::LorePage);
            let index = if is_common {
                stream.below(spare.len() as u32) as usize
            } else {
                0
            };
            area.pickups.push(Pickup {
                find,
                tile: take(&mut spare, index)?.tile,
            });
        }
        for _ in 0..NOOKS {
            let index = stream.below(spare.len() as u32) as usize;
            area.nooks.push(take(&mut spare, index)?);
        }
        Some(Self {
            area,
            carving,
            exit,
            sluice,
            spare,
            depths,
        })
    }

    /// Hangs landmarks in the rooms and at junctions, and hands over the finished area.
    pub fn decorate(mut self, stream: &mut Stream) -> Area {
        let terrain = &self.carving.terrain;
        let is_notable = |&tile: &Tile| self.in_room(tile) || self.ways_from(tile).count() >= 3;
        let mut walls: Vec<Pose> = terrain
            .tiles()
            .filter(is_notable)
            .flat_map(|tile| facing_walls(terrain, tile))
            .collect();
        stream.shuffle(&mut walls);
        let mut taken = vec![self.sluice.tile];
        for pose in walls {
            if taken
                .iter()
                .all(|tile| tile.distance(pose.tile) >= LANDMARK_SPACING)
            {
                let design = ((taken.len() + self.exit.tile.x as usize)
                    % usize::from(Landmark::DESIGNS)) as u8;
                self.area.landmarks.push(Landmark { pose, design });
                taken.push(pose.tile);
            }
        }
        self.area.nooks.append(&mut self.spare);
        self.area
    }

    pub fn in_room(&self, tile: Tile) -> bool {
        self.carving.room_at[tile].is_some()
    }

    /// Whether `tile` is floor with no hazard and no water.
    pub fn is_plain(&self, tile: Tile) -> bool {
        *self.area.square(tile) == Square::bare(Terrain::FLOOR)
    }

    /// Whether `tile` is outside the rooms and has just two ways off it.
    pub fn is_corridor(&self, tile: Tile) -> bool {
        !self.in_room(tile) && self.ways_from(tile).count() == 2
    }

    /// The neighbours of `tile` that are not wall.
    pub fn ways_from(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        tile.neighbours()
            .into_iter()
            .filter(|&next| self.area.behavior(next) != Behavior::Wall)
    }

    /// The corridor that starts at `first`, heading away from `behind`, up to a junction or room.
    pub fn corridor(&self, mut behind: Tile, first: Tile) -> Vec<Tile> {
        let mut tiles = Vec::new();
        let mut next = Some(first);
        while let Some(tile) = next.filter(|&tile| self.is_corridor(tile)) {
            tiles.push(tile);
            next = self.ways_from(tile).find(|&way| way != behind);
            behind = tile;
        }
        tiles
    }

    /// The only way to a dead end, from beside it out to its mouth, if nothing is there yet.
    pub fn clear_approach(&self, dead_end: Tile) -> Option<Vec<Tile>> {
        let tiles = self.corridor(dead_end, self.ways_from(dead_end).next()?);
        tiles
            .iter()
            .all(|&tile| self.is_plain(tile))
            .then_some(tiles)
    }

    /// The way from `tile` that leads one step nearer the entry.
    pub fn homeward(&self, tile: Tile) -> Option<Direction> {
        let nearer = self.depths[tile]?.checked_sub(1)?;
        Direction::ALL
            .into_iter()
            .find(|&way| self.depths[tile.step(way)] == Some(nearer))
    }

    /// A shortest way from `tile` back to the entry, both included.
    pub fn path_home(&self, tile: Tile) -> Vec<Tile> {
        std::iter::successors(Some(tile), |&tile| Some(tile.step(self.homeward(tile)?))).collect()
    }
}

fn take(poses: &mut Vec<Pose>, index: usize) -> Option<Pose> {
    (index < poses.len()).then(|| poses.remove(index))
}

/// If `tile` is a dead end, standing in it and facing out.
fn dead_end(terrain: &Grid<Terrain>, tile: Tile) -> Option<Pose> {
    if terrain[tile] != Terrain::FLOOR {
        return None;
    }
    let mut ways = Direction::ALL
        .into_iter()
        .filter(|&way| terrain[tile.step(way)] == Terrain::FLOOR);
    ways.next()
        .filter(|_| ways.next().is_none())
        .map(|way| Pose::new(tile, way))
}

/// Each way of standing on `tile` with a wall straight ahead.
fn facing_walls(terrain: &Grid<Terrain>, tile: Tile) -> impl Iterator<Item = Pose> {
    let poses = Direction::ALL
        .into_iter()
        .map(move |way| Pose::new(tile, way));
    poses.filter(move |pose| {
        terrain[tile] == Terrain::FLOOR && terrain[pose.ahead()] == Terrain::WALL
    })
}
