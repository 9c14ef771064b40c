//! The ground that a fight is fought on.

use serde::Deserialize;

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

/// Rows of `.` floor, `#` pillar, `O` drain, `@` for the hero and `1` to `5` for enemies.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Arena {
    cells: Vec<Ground>,
    pub(crate) hero: Tile,
    pub(crate) foes: Vec<Tile>,
}

impl Arena {
    /// Every cell, row by row.
    pub fn cells() -> impl Iterator<Item = Tile> {
        (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Tile::new(x, y)))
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
            '.' | '@' | '1'..='5' => Ok(Ground::Floor),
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
        })
    }
}
