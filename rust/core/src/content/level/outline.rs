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

/// Points this near to an end of a cave are part of its end wall.
const END_WALL: i32 = 40;

/// Drags a point of one line. An end of a cave's floor or ceiling takes the whole end wall along.
pub fn drag_among(lines: &mut [Outline], line: usize, index: usize, to: Point) {
    let (from, last) = (lines[line].points[index], lines[line].points.len() - 1);
    if lines.len() == 1 || (index != 0 && index != last) {
        return lines[line].drag(index, to);
    }
    let is_in_wall = |point: &Point| (point.x - from.x).abs() <= END_WALL;
    let all = || lines.iter().flat_map(|line| &line.points);
    // The wall stops short of the rest of the cave, so that it takes no more points along.
    let rest = all().filter(|it| !is_in_wall(it)).map(|it| it.x);
    let x = match index {
        0 => to.x.min(rest.min().map_or(to.x, |x| x - END_WALL - 1)),
        _ => to.x.max(rest.max().map_or(to.x, |x| x + END_WALL + 1)),
    };
    let points = lines.iter_mut().flat_map(|line| &mut line.points);
    for point in points.filter(|it| is_in_wall(it)) {
        *point = point.offset(x - from.x, to.y - from.y);
    }
}

impl Outline {
    /// The same line with one pool shaped as it is in another, stretched to meet its own banks.
    pub fn with_pool_of(&self, other: &Self, pool: usize) -> Option<Self> {
        let ([start, .., end], new) = (
            self.pools.get(pool)?.indices(),
            other.pools.get(pool)?.indices(),
        );
        let (old, shape) = (
            self.points.get(start..=end)?,
            other.points.get(new[0]..=new[3])?,
        );
        let ([left, right], [first, last]) = (
            [*old.first()?, *old.last()?],
            [*shape.first()?, *shape.last()?],
        );
        let fit = |at: &Point| {
            let along = |length: i32| length * (at.x - first.x) / (last.x - first.x).max(1);
            let tilt = (right.y - left.y) - (last.y - first.y);
            left.offset(along(right.x - left.x), at.y - first.y + along(tilt))
        };
        let mut mixed = self.clone();
        mixed.points.splice(start..=end, shape.iter().map(fit));
        for later in &mut mixed.pools[pool + 1..] {
            *later = later
                .indices()
                .map(|index| (index.saturating_add(shape.len())).saturating_sub(old.len()))
                .into();
        }
        mixed.pools[pool] = new.map(|index| index - new[0] + start).into();
        Some(mixed)
    }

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

    #[test]
    fn making_one_pool_again_keeps_the_edits_to_the_others() {
        let (generated, mut expected) = (surface(), surface());
        expected.insert(generated.pools[1].basin_start, Point::new(0, 77));
        let mut edited = expected.clone();
        edited.insert(generated.pools[0].basin_start, Point::new(0, 99));
        assert_eq!(edited.with_pool_of(&generated, 0), Some(expected));
    }

    #[test]
    fn one_drag_moves_a_whole_end_of_a_cave() {
        let line = |xs: &[i32]| Outline {
            points: Vec::from_iter(xs.iter().map(|&x| Point::new(x, 9))),
            pools: Vec::new(),
        };
        let mut lines = [line(&[0, 300, 640]), line(&[0, 20, 300, 620, 640])];
        drag_among(&mut lines, 0, 2, Point::new(900, 9));
        assert_eq!(lines, [line(&[0, 300, 900]), line(&[0, 20, 300, 880, 900])]);
        drag_among(&mut lines, 1, 4, Point::new(0, 9));
        assert_eq!(lines, [line(&[0, 300, 341]), line(&[0, 20, 300, 321, 341])]);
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
