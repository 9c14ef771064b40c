//! Edits a line of terrain points so that it still runs from left to right, and each pool's bounds
//! still name the same places.

use super::PoolBounds;
use crate::geometry::Point;

/// The points of a ground, floor or ceiling, with the pools that they shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// From left to right.
    pub points: Vec<Point>,
    /// Empty in a cave.
    pub pools: Vec<PoolBounds>,
}

impl Outline {
    /// Moves a point as near to `to` as it can go without passing a neighbour.
    pub fn drag(&mut self, index: usize, to: Point) {
        let x = |index: usize| self.points.get(index).map(|point| point.x);
        let (least, most) = (x(index.wrapping_sub(1)), x(index + 1));
        let x =
            to.x.max(least.unwrap_or(to.x))
                .min(most.unwrap_or(i32::MAX));
        if let Some(point) = self.points.get_mut(index) {
            *point = Point::new(x, to.y);
        }
    }

    /// Adds a point before the one at `index`.
    pub fn insert(&mut self, index: usize, at: Point) {
        self.points.insert(index, at);
        self.drag(index, at);
        for pool in &mut self.pools {
            *pool = pool
                .indices()
                .map(|old| old + usize::from(old >= index))
                .into();
        }
    }

    /// Takes a point away. A pool's bound on it passes to the next point into the pool.
    pub fn remove(&mut self, index: usize) -> Result<(), &'static str> {
        if self.points.len() <= 2 || index >= self.points.len() {
            return Err("A line needs at least two points.");
        }
        let mut pools = self.pools.clone();
        for pool in &mut pools {
            let [entry, start, end, exit] = pool.indices();
            let rightward = |old: usize| old - usize::from(old > index);
            let leftward = |old: usize| old.saturating_sub(usize::from(old >= index));
            let (entry, exit) = (rightward(entry), leftward(exit));
            if exit < entry + 2 {
                return Err("A pool needs two banks and a bed.");
            }
            let on_bed = |foot: usize| foot.clamp(entry + 1, exit - 1);
            let start = on_bed(rightward(start));
            *pool = [entry, start, on_bed(leftward(end)).max(start), exit].into();
        }
        self.pools = pools;
        self.points.remove(index);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::content::Files;
    use crate::content::level::terrain;
    use crate::geometry::Profile;

    fn surface() -> Outline {
        let (points, pools) = terrain::generate(&Files::built_in(), 0).unwrap();
        Outline { points, pools }
    }

    fn corners(outline: &Outline) -> Vec<[Point; 4]> {
        let places = |pool: &PoolBounds| pool.indices().map(|index| outline.points[index]);
        outline.pools.iter().map(places).collect()
    }

    #[test]
    fn a_point_added_anywhere_moves_no_bound_and_can_be_removed_again() {
        let before = surface();
        for index in 0..=before.points.len() {
            let mut outline = before.clone();
            outline.insert(index, Point::new(900, 7));
            assert_eq!(corners(&outline), corners(&before));
            outline.remove(index).unwrap();
            assert_eq!(outline, before);
        }
    }

    proptest! {
        #[test]
        fn any_edits_leave_a_line_with_its_pools_in_order(
            edits in prop::collection::vec((0..6, 0..200_usize, -99..5000), 0..300),
        ) {
            let mut outline = surface();
            for (kind, index, x) in edits {
                let (index, at) = (index % outline.points.len(), Point::new(x, 50));
                match kind {
                    0 => outline.insert(index, at),
                    1 => outline.drag(index, at),
                    _ => drop(outline.remove(index)),
                }
            }
            let indices = Vec::from_iter(outline.pools.iter().flat_map(|pool| pool.indices()));
            prop_assert!(indices.is_sorted() && indices[19] < outline.points.len());
            prop_assert!(Profile::new(&outline.points).is_ok());
        }
    }
}
