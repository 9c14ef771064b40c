//! Walls: rooms, a tree of corridors that joins everything, and extra openings that make loops.
//!
//! Cells are the tiles whose coordinates are both odd. Between two cells lies a gap, which is
//! either opened or left as wall.

use super::plan::Plan;
use crate::content::underworks::tileset::Terrain;
use crate::geometry::grid::{Direction, Grid, Tile};
use crate::random::Stream;

/// How often digging goes on from the newest cell. Less makes more and shorter branches.
const WINDING_PERCENT: u32 = 80;
const PILLAR_PERCENT: u32 = 50;
/// Mazes with at least this many cells to a side also have long rooms.
const LONG_ROOM_CELLS: i32 = 8;

/// A rectangle of open floor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    north_west: Tile,
    south_east: Tile,
}

impl Room {
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let (first, last) = (self.north_west, self.south_east);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Tile::new(x, y)))
    }
}

/// The bare walls of a maze.
pub(super) struct Carving {
    pub terrain: Grid<Terrain>,
    pub rooms: Vec<Room>,
    /// The index of the room that each tile is part of.
    pub room_at: Grid<Option<usize>>,
    /// Opened gaps that the maze does not need in order to be connected.
    pub loops: Vec<Tile>,
}

/// Carves a layout, unless the dead ends that were set aside cut it in two.
pub(super) fn carve(plan: &Plan, stream: &mut Stream) -> Option<Carving> {
    let side = plan.cells * 2 + 1;
    let mut carving = Carving {
        terrain: Grid::from_fn(side, side, |_| Terrain::WALL),
        rooms: Vec::new(),
        room_at: Grid::from_fn(side, side, |_| None),
        loops: Vec::new(),
    };
    (0..plan.rooms()).for_each(|_| carving.try_room(plan.cells, stream));

    let mut cells: Vec<Tile> = carving
        .terrain
        .tiles()
        .filter(|&tile| is_cell(tile) && carving.room_at[tile].is_none())
        .collect();
    stream.shuffle(&mut cells);
    let (dead_ends, corridors) = cells.split_at_checked(plan.dead_ends())?;
    let depths = carving.dig(dead_ends, stream);
    if corridors.iter().any(|&cell| depths[cell].is_none()) {
        return None;
    }
    for &dead_end in dead_ends {
        let ways: Vec<_> = links(dead_end)
            .filter(|&(_, cell)| matches!(depths.get(cell), Some(Some(_))))
            .collect();
        let &(gap, _) = stream.pick(&ways)?;
        carving.open([dead_end, gap]);
    }
    carving.open_loops(&depths, plan.loops(), stream);
    Some(carving)
}

fn is_cell(tile: Tile) -> bool {
    tile.x % 2 == 1 && tile.y % 2 == 1
}

/// The gap and the cell beyond it, in each direction.
fn links(cell: Tile) -> impl Iterator<Item = (Tile, Tile)> {
    Direction::ALL
        .into_iter()
        .map(move |way| (cell.step(way), cell.step(way).step(way)))
}

impl Carving {
    fn open(&mut self, tiles: [Tile; 2]) {
        tiles
            .into_iter()
            .for_each(|tile| self.terrain[tile] = Terrain::FLOOR);
    }

    /// Adds a room at a random place, unless it would overlap another.
    fn try_room(&mut self, cells: i32, stream: &mut Stream) {
        let shapes = if cells < LONG_ROOM_CELLS { 1 } else { 3 };
        let (width, height) = [(2, 2), (3, 2), (2, 3)][stream.below(shapes) as usize];
        let [x, y] =
            [width, height].map(|span| 1 + 2 * stream.below((cells - span + 1) as u32) as i32);
        let room = Room {
            north_west: Tile::new(x, y),
            south_east: Tile::new(x + 2 * width - 2, y + 2 * height - 2),
        };
        if room.tiles().any(|tile| self.room_at[tile].is_some()) {
            return;
        }
        let has_pillars = stream.chance(PILLAR_PERCENT);
        for tile in room.tiles() {
            let is_pillar = has_pillars && tile.x % 2 == 0 && tile.y % 2 == 0;
            self.terrain[tile] = if is_pillar {
                Terrain::PILLAR
            } else {
                Terrain::FLOOR
            };
            self.room_at[tile] = Some(self.rooms.len());
        }
        self.rooms.push(room);
    }

    /// Grows a tree from the first room through every cell but `spared`, and gives each one's depth.
    fn dig(&mut self, spared: &[Tile], stream: &mut Stream) -> Grid<Option<u32>> {
        let side = self.terrain.width();
        let mut depths = Grid::from_fn(side, side, |_| None);
        let mut growing = Vec::new();
        self.reach(self.rooms[0].north_west, 0, &mut depths, &mut growing);
        let mut ways = Vec::new();
        while let Some(newest) = growing.len().checked_sub(1) {
            let index = if stream.chance(WINDING_PERCENT) {
                newest
            } else {
                stream.below(growing.len() as u32) as usize
            };
            let (cell, depth) = growing[index];
            ways.clear();
            ways.extend(
                links(cell)
                    .filter(|(_, next)| depths.get(*next) == Some(&None) && !spared.contains(next)),
            );
            if let Some(&(gap, next)) = stream.pick(&ways) {
                self.open([gap, next]);
                self.reach(next, depth + 1, &mut depths, &mut growing);
            } else {
                growing.remove(index);
            }
        }
        depths
    }

    /// Adds a cell to the tree; a room joins as a whole.
    fn reach(
        &self,
        cell: Tile,
        depth: u32,
        depths: &mut Grid<Option<u32>>,
        growing: &mut Vec<(Tile, u32)>,
    ) {
        let alone = Room {
            north_west: cell,
            south_east: cell,
        };
        let joined = self.room_at[cell].map_or(alone, |room| self.rooms[room]);
        for cell in joined.tiles().filter(|&tile| is_cell(tile)) {
            depths[cell] = Some(depth);
            growing.push((cell, depth));
        }
    }

    fn open_loops(&mut self, depths: &Grid<Option<u32>>, count: usize, stream: &mut Stream) {
        let mut gaps = Vec::new();
        for (cell, depth) in depths
            .iter()
            .filter_map(|(cell, depth)| Some((cell, (*depth)?)))
        {
            for (gap, next) in links(cell).filter(|&(_, next)| next > cell) {
                if let Some(&Some(other)) = depths.get(next)
                    && self.terrain[gap] == Terrain::WALL
                {
                    gaps.push((gap, depth.abs_diff(other)));
                }
            }
        }
        stream.shuffle(&mut gaps);
        // A loop round a single block of wall is no choice at all, so those come last.
        gaps.sort_by_key(|&(_, detour)| detour <= 3);
        self.loops = gaps.iter().take(count).map(|&(gap, _)| gap).collect();
        for &gap in &self.loops {
            self.terrain[gap] = Terrain::FLOOR;
        }
    }
}
