//! Tiles, compass directions and rectangular grids. `y` grows southward.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

/// The longest side that any area may have, in tiles.
pub const MAX_SIDE: i32 = 64;

/// A position on a grid, written as `[x, y]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Tile {
    pub x: i32,
    pub y: i32,
}

impl Tile {
    /// The tile in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next tile in `direction`.
    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    /// The four tiles that share an edge with this one, clockwise from the north.
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The number of steps to `other` if there were no walls.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The way to `other`, if it is a neighbour.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.step(direction) == other)
    }
}

impl From<[i32; 2]> for Tile {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Tile> for [i32; 2] {
    fn from(tile: Tile) -> Self {
        [tile.x, tile.y]
    }
}

/// A compass direction.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumCount,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "snake_case")]
pub enum Direction {
    #[default]
    North,
    East,
    South,
    West,
}

impl Direction {
    /// All four, clockwise from the north.
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    /// The change in `x` and `y` of one step this way.
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// A quarter turn clockwise.
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The lower-case name that files and text keys use.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// Where something stands and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pose {
    pub tile: Tile,
    pub facing: Direction,
}

impl Pose {
    /// Standing on `tile`, looking towards `facing`.
    pub const fn new(tile: Tile, facing: Direction) -> Self {
        Self { tile, facing }
    }

    /// How many tiles to the right and ahead a tile lies.
    pub fn bearing_of(self, tile: Tile) -> (i32, i32) {
        let along = |(dx, dy)| (tile.x - self.tile.x) * dx + (tile.y - self.tile.y) * dy;
        (
            along(self.facing.right().offset()),
            along(self.facing.offset()),
        )
    }

    /// The tile straight in front.
    pub fn ahead(self) -> Tile {
        self.tile.step(self.facing)
    }
}

/// One value for each tile of a rectangle. Indexing outside it panics; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid whose values come from `value`.
    pub fn from_fn(width: i32, height: i32, value: impl FnMut(Tile) -> T) -> Self {
        let cells = tiles(width, height).map(value).collect();
        Self {
            width,
            height,
            cells,
        }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The position of `tile` in reading order, if it is on the grid.
    pub fn index_of(&self, tile: Tile) -> Option<usize> {
        let inside = (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y);
        inside.then(|| (tile.y * self.width + tile.x) as usize)
    }

    /// The value at `tile`, if it is on the grid.
    pub fn get(&self, tile: Tile) -> Option<&T> {
        self.index_of(tile).map(|index| &self.cells[index])
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<T> {
        tiles(self.width, self.height)
    }

    /// Every tile with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, &T)> {
        self.tiles().zip(&self.cells)
    }

    /// The steps from `start` to each tile that can be reached through tiles that are `open`.
    pub fn distances(&self, start: Tile, open: impl Fn(Tile, &T) -> bool) -> Grid<Option<u32>> {
        let mut distances = Grid::from_fn(self.width, self.height, |_| None);
        let mut queue = VecDeque::new();
        if self.get(start).is_some() {
            distances[start] = Some(0);
            queue.push_back((start, 0));
        }
        while let Some((tile, distance)) = queue.pop_front() {
            for next in tile.neighbours() {
                if distances.get(next) == Some(&None) && open(next, &self[next]) {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// Every tile that a straight line from anywhere in `start` can reach through open tiles, and some more.
    /// A line never turns back, so it reaches none that a walk must go round to.
    pub fn maybe_in_sight(&self, start: Tile, open: impl Fn(Tile, &T) -> bool) -> Vec<Tile> {
        let walks = self.distances(start, open);
        let direct = (walks.iter()).filter(|(tile, walk)| **walk == Some(tile.distance(start)));
        direct.map(|(tile, _)| tile).collect()
    }
}

fn tiles(width: i32, height: i32) -> impl Iterator<Item = Tile> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
}

impl<T> Index<Tile> for Grid<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        self.get(tile).expect("the tile is on the grid")
    }
}

impl<T> IndexMut<Tile> for Grid<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        let index = self.index_of(tile).expect("the tile is on the grid");
        &mut self.cells[index]
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::*;
    use super::*;

    #[test]
    fn turns_go_round_the_compass() {
        assert_eq!(
            Direction::ALL.map(Direction::right),
            [East, South, West, North]
        );
        assert_eq!(
            Direction::ALL.map(Direction::left),
            [West, North, East, South]
        );
        assert_eq!(Tile::new(2, 2).step(North), Tile::new(2, 1));
    }

    #[test]
    fn distances_go_round_walls_and_stop_at_the_edge() {
        let grid = Grid::from_fn(3, 2, |tile| tile != Tile::new(1, 0));
        let distances = grid.distances(Tile::new(0, 0), |_, &open| open);
        assert_eq!(distances[Tile::new(2, 0)], Some(4));
        assert_eq!(distances[Tile::new(1, 0)], None);
        assert_eq!(grid.get(Tile::new(-1, 0)), None);
    }

    #[test]
    fn all_that_a_ray_passes_through_is_maybe_in_sight_and_not_what_is_behind_a_wall() {
        let grid = Grid::from_fn(9, 9, |Tile { x, y }| (x * 7 + y * y * 3) % 5 != 1);
        let seen = grid.maybe_in_sight(Tile::new(4, 4), |_, &open| open);
        for (ray, aside) in (0..720).zip([-0.45, 0.1, 0.45].into_iter().cycle()) {
            let (down, across) = (ray as f32 * 0.0091 + 0.001).sin_cos();
            let at =
                |step: i32, way: f32| (4.0 + aside + step as f32 * 0.0005 * way).round() as i32;
            let tiles = (0..).map(|step| Tile::new(at(step, across), at(step, down)));
            for tile in tiles.take_while(|&it| grid.get(it) == Some(&true)) {
                assert!(seen.contains(&tile), "{tile:?}");
            }
        }
        let pillar = Grid::from_fn(3, 2, |tile| tile != Tile::new(1, 0));
        let seen = pillar.maybe_in_sight(Tile::new(0, 0), |_, &open| open);
        assert!(!seen.contains(&Tile::new(2, 0)));
    }
}
