//! What can be seen from a tile, and the memory of what has been.

use serde::{Deserialize, Serialize};

use crate::content::underworks::area::Area;
use crate::content::underworks::tileset::Look;
use crate::geometry::grid::{MAX_SIDE, Tile};

/// The tiles in sight within `radius` of `from`. Walls hide what is behind them, and so does any
/// tile for which `is_shut` holds.
pub fn visible(area: &Area, from: Tile, radius: u32, is_shut: impl Fn(Tile) -> bool) -> Vec<Tile> {
    let radius = radius as i32;
    let is_opaque = |tile: Tile| area.square(tile).terrain.look == Look::Wall || is_shut(tile);
    let in_range =
        |tile: &Tile| (tile.x - from.x).pow(2) + (tile.y - from.y).pow(2) <= radius * (radius + 1);
    let nearby = || {
        square_around(from, radius)
            .filter(in_range)
            .filter(|&tile| area.squares.get(tile).is_some())
    };
    let mut seen: Vec<Tile> = nearby()
        .filter(|&tile| !is_opaque(tile) && line_is_clear(from, tile, is_opaque))
        .collect();
    // A wall shows when the floor beside it does, or a corridor's sides would have gaps.
    let touches_seen = |wall: Tile| {
        seen.iter()
            .any(|open| open.x.abs_diff(wall.x) <= 1 && open.y.abs_diff(wall.y) <= 1)
    };
    let walls: Vec<Tile> = nearby()
        .filter(|&tile| is_opaque(tile) && touches_seen(tile))
        .collect();
    seen.extend(walls);
    seen
}

fn square_around(centre: Tile, radius: i32) -> impl Iterator<Item = Tile> {
    (-radius..=radius).flat_map(move |dy| {
        (-radius..=radius).map(move |dx| Tile::new(centre.x + dx, centre.y + dy))
    })
}

/// Follows every tile that the line between two centres passes through.
fn line_is_clear(from: Tile, to: Tile, is_opaque: impl Fn(Tile) -> bool) -> bool {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let mut at = from;
    while at != to {
        let across = Tile::new(at.x + dx.signum(), at.y);
        let down = Tile::new(at.x, at.y + dy.signum());
        let to_side = (2 * (at.x - from.x).abs() + 1) * dy.abs();
        let to_end = (2 * (at.y - from.y).abs() + 1) * dx.abs();
        at = match to_side.cmp(&to_end) {
            std::cmp::Ordering::Less => across,
            std::cmp::Ordering::Greater => down,
            std::cmp::Ordering::Equal if is_opaque(across) && is_opaque(down) => return false,
            std::cmp::Ordering::Equal => Tile::new(across.x, down.y),
        };
        if is_opaque(at) {
            return false;
        }
    }
    true
}

/// The tiles of one area that are on the player's map. Saved as one hexadecimal digit to four tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Explored(Vec<u8>);

impl Explored {
    /// Whether `tile` of `area` is on the map.
    pub fn contains(&self, area: &Area, tile: Tile) -> bool {
        let is_set = |index: usize| {
            self.0
                .get(index / 4)
                .is_some_and(|digit| digit >> (index % 4) & 1 == 1)
        };
        area.squares.index_of(tile).is_some_and(is_set)
    }

    /// Puts `tile` of `area` on the map.
    pub fn insert(&mut self, area: &Area, tile: Tile) {
        if let Some(index) = area.squares.index_of(tile) {
            self.0.resize(self.0.len().max(index / 4 + 1), 0);
            self.0[index / 4] |= 1 << (index % 4);
        }
    }

    /// How many tiles are on the map.
    #[cfg(test)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|digit| digit.count_ones()).sum()
    }
}

impl From<Explored> for String {
    fn from(explored: Explored) -> Self {
        explored
            .0
            .iter()
            .filter_map(|&digit| char::from_digit(digit.into(), 16))
            .collect()
    }
}

impl TryFrom<String> for Explored {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.len() > (MAX_SIDE * MAX_SIDE / 4) as usize {
            return Err("the map is larger than any area");
        }
        let digits: Option<_> = text
            .chars()
            .map(|digit| Some(digit.to_digit(16)? as u8))
            .collect();
        digits
            .map(Self)
            .ok_or("a map is written in hexadecimal digits")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::underworks::area::test_maps::test_map;

    #[test]
    fn sight_ends_at_its_radius_and_at_walls() {
        let area = test_map("@..... ###### ......");
        let seen = visible(&area, area.spawn.tile, 3, |_| false);
        let row = |y| Vec::from_iter(seen.iter().filter(|tile| tile.y == y).map(|tile| tile.x));
        assert_eq!(
            [row(0), row(1), row(2)],
            [vec![0, 1, 2, 3], vec![0, 1, 2, 3], vec![]]
        );
    }

    #[test]
    fn a_shut_door_shows_but_hides_what_is_behind_it() {
        let area = test_map("@D.");
        let door = Tile::new(1, 0);
        assert_eq!(
            visible(&area, area.spawn.tile, 3, |tile| tile == door),
            [area.spawn.tile, door]
        );
    }

    #[test]
    fn sight_does_not_slip_between_two_corners() {
        let area = test_map("@# #.");
        assert!(!visible(&area, area.spawn.tile, 3, |_| false).contains(&Tile::new(1, 1)));
    }

    #[test]
    fn a_map_survives_being_written_down() {
        let area = test_map("@.. ...");
        let mut explored = Explored::default();
        explored.insert(&area, Tile::new(2, 1));
        assert_eq!(String::from(explored.clone()), "02");
        assert_eq!(Explored::try_from("02".to_owned()), Ok(explored));
        assert!(Explored::try_from("0g".to_owned()).is_err());
    }
}
