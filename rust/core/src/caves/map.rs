//! The map of a cave: the parts that have been seen, and what is still to be had in them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::View;
use crate::content::Needs;
use crate::content::level::{Layout, Spot, SpotKind};
use crate::geometry::{Point, Rect};

/// The side of a square of the map, unless a cave is too wide for 64 of them.
const SQUARE: i32 = 64;
/// How far across, and up or down, the player takes in.
const SIGHT: Point = Point::new(200, 110);

/// The squares that have been seen: for each row, a bit for each column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seen(BTreeMap<u16, u64>);

impl Seen {
    /// The column and the row of the square that holds a point.
    fn square(layout: &Layout, at: Point) -> (u32, u16) {
        let bounds = layout.solids.bounds();
        let side = SQUARE.max((bounds.right - bounds.left) / u64::BITS as i32 + 1);
        let column = ((at.x - bounds.left) / side).clamp(0, u64::BITS as i32 - 1);
        (
            column as u32,
            ((at.y - bounds.top) / side).clamp(0, u16::MAX.into()) as u16,
        )
    }

    pub fn holds(&self, layout: &Layout, at: Point) -> bool {
        let (column, row) = Self::square(layout, at);
        self.0
            .get(&row)
            .is_some_and(|columns| columns >> column & 1 == 1)
    }

    pub(crate) fn look_around(&mut self, layout: &Layout, feet: Point) {
        let sight = Rect::at(feet.offset(-SIGHT.x, -SIGHT.y), 2 * SIGHT.x, 2 * SIGHT.y);
        let (left, top) = Self::square(layout, Point::new(sight.left, sight.top));
        let (right, bottom) = Self::square(layout, Point::new(sight.right, sight.bottom));
        let columns = (u64::MAX << left) & (u64::MAX >> (u64::BITS - 1 - right));
        (top..=bottom).for_each(|row| *self.0.entry(row).or_default() |= columns);
    }
}

/// Something in a cave that has not been taken, read or solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToDo {
    pub spot: Spot,
    pub needs: Needs,
    /// Whether it is on the map. What a false wall hides never is.
    pub is_seen: bool,
}

impl View<'_> {
    /// All that is left in a cave.
    pub fn to_do(self, cave: usize) -> impl Iterator<Item = ToDo> {
        let layout = &self.content.cave_layouts[cave];
        layout.spots.iter().filter_map(move |&spot| {
            let needs = match spot.kind {
                SpotKind::Loot(_) | SpotKind::Lore(_) => Needs::default(),
                SpotKind::Prize(prize) => self.content.caves[cave].prizes[prize].needs,
                SpotKind::Plaque(puzzle) => layout.cavern.puzzles[puzzle].needs,
                _ => return None,
            };
            let is_seen =
                self.state(cave).seen.holds(layout, spot.at) && !layout.is_by_false_wall(spot.at);
            (!self.is_done(cave, spot.kind)).then_some(ToDo {
                spot,
                needs,
                is_seen,
            })
        })
    }

    /// What the player brings to a cave.
    pub fn means(self, cave: usize) -> Needs {
        Needs::new(
            self.moves,
            self.pools.drained_percent(self.content.pool_of(cave)),
        )
    }

    /// What is left in a cave, and could be done now.
    pub fn within_means(self, cave: usize) -> impl Iterator<Item = ToDo> {
        let means = self.means(cave);
        self.to_do(cave)
            .filter(move |it| it.needs.are_met_by(means))
    }
}
