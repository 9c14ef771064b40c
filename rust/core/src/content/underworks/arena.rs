//! The ground that a fight is fought on.

use serde::{Deserialize, Serialize};

use crate::geometry::grid::Tile;

/// The most enemies on the grid at once.
pub const MAX_FOES: usize = 5;
/// Cells across.
pub const WIDTH: i32 = 7;
/// Cells down.
pub const HEIGHT: i32 = 5;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Can be stood on.
    Floor,
    /// Stops bodies and shots. So does the edge of the grid.
    Pillar,
    /// Shots pass over it, and an enemy pushed into it is gone.
    Drain,
}

/// A set of the grid's cells, a bit to each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cells(u64);

impl Cells {
    fn bit(cell: Tile) -> u64 {
        let is_on_grid = (0..WIDTH).contains(&cell.x) && (0..HEIGHT).contains(&cell.y);
        if is_on_grid {
            1 << (cell.y * WIDTH + cell.x)
        } else {
            0
        }
    }

    /// Whether a cell is one of them.
    pub fn contains(self, cell: Tile) -> bool {
        self.0 & Self::bit(cell) != 0
    }

    pub(crate) fn insert(&mut self, cell: Tile) {
        self.0 |= Self::bit(cell);
    }

    pub(crate) fn remove(&mut self, cell: Tile) {
        self.0 &= !Self::bit(cell);
    }
}

impl FromIterator<Tile> for Cells {
    fn from_iter<I: IntoIterator<Item = Tile>>(cells: I) -> Self {
        Self(cells.into_iter().map(Self::bit).fold(0, |all, it| all | it))
    }
}

/// Rows of `.` floor, `~` wet floor, `#` pillar, `O` drain, `@` for the hero, `1` to `5` for
/// enemies, and `a` to `e` for the places that a guardian's aim needs.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Arena {
    cells: Vec<Ground>,
    pub(crate) hero: Tile,
    pub(crate) foes: Vec<Tile>,
    pub(crate) wet: Cells,
    pub(crate) marks: Vec<Tile>,
}

impl Arena {
    /// Every cell, row by row.
    pub fn cells() -> impl Iterator<Item = Tile> {
        (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Tile::new(x, y)))
    }

    /// The cells of one kind of ground.
    pub(crate) fn all(&self, ground: Ground) -> impl Iterator<Item = Tile> {
        Self::cells().filter(move |&cell| self.at(cell) == ground)
    }

    /// The ground at a cell.
    pub fn at(&self, cell: Tile) -> Ground {
        if (0..WIDTH).contains(&cell.x) && (0..HEIGHT).contains(&cell.y) {
            self.cells[(cell.y * WIDTH + cell.x) as usize]
        } else {
            Ground::Pillar
        }
    }
}

impl TryFrom<Vec<String>> for Arena {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        if rows.len() != HEIGHT as usize || rows.iter().any(|row| row.len() != WIDTH as usize) {
            return Err(format!("an arena is {HEIGHT} rows of {WIDTH} cells"));
        }
        let marks = rows.concat();
        let cells = marks.chars().map(|mark| match mark {
            '#' => Ok(Ground::Pillar),
            'O' => Ok(Ground::Drain),
            '.' | '~' | '@' | '1'..='5' | 'a'..='e' => Ok(Ground::Floor),
            _ => Err(format!("`{mark}` is not an arena cell")),
        });
        let find = |wanted: char| {
            let found = Self::cells()
                .zip(marks.chars())
                .find(|(_, mark)| *mark == wanted);
            found
                .map(|(cell, _)| cell)
                .ok_or_else(|| format!("the arena has no `{wanted}`"))
        };
        Ok(Self {
            cells: cells.collect::<Result<_, _>>()?,
            hero: find('@')?,
            foes: ('1'..).take(MAX_FOES).map(find).collect::<Result<_, _>>()?,
            wet: (Self::cells().zip(marks.chars()))
                .filter_map(|(cell, mark)| (mark == '~').then_some(cell))
                .collect(),
            marks: ('a'..='e').filter_map(|mark| find(mark).ok()).collect(),
        })
    }
}
