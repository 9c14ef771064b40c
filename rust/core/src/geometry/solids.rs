//! Rock and soil as runs of solid pixels in each column. Collision and painting read the same runs.

use std::sync::OnceLock;

use super::plane::crossing;
use super::{BODY_HEIGHT, Point, Profile, Rect, WORLD_LIMIT, body_at};

/// Past any row that a level can use.
const ENDLESS: i32 = 2 * WORLD_LIMIT;
/// How much ground is shown beyond the lowest floor and the highest ceiling.
const MARGIN: i32 = 80;
/// How much sky is shown above the highest ground.
const SKY: i32 = 260;

/// The solid pixels of a level. Everything beyond its left and right edges is solid too.
#[derive(Clone, Debug, Eq)]
pub struct Solids {
    bounds: Rect,
    columns: Vec<Vec<(i32, i32)>>,
    /// For each column, the rows at which feet leave a body clear of rock. Made when first asked for.
    clear: OnceLock<Vec<Vec<(i32, i32)>>>,
}

impl PartialEq for Solids {
    fn eq(&self, other: &Self) -> bool {
        self.bounds == other.bounds && self.columns == other.columns
    }
}

impl Solids {
    /// Solid below the floor and above the ceiling, if there is one.
    pub fn new(floor: &Profile, ceiling: Option<&Profile>) -> Self {
        let (highest, lowest) = floor.extent();
        let top = ceiling.map_or(highest - SKY, |ceiling| {
            ceiling.extent().0.min(highest) - MARGIN
        });
        let span = floor.columns();
        let bounds = Rect {
            left: span.start,
            top,
            right: span.end,
            bottom: lowest + MARGIN,
        };
        let mut solids = Self {
            bounds,
            columns: span.clone().map(|x| vec![(floor.y(x), ENDLESS)]).collect(),
            clear: OnceLock::new(),
        };
        if let Some(ceiling) = ceiling {
            span.for_each(|x| solids.fill(x, [(-ENDLESS, ceiling.y(x))]));
        }
        solids
    }

    /// Makes the inside of a polygon solid.
    pub fn add_polygon(&mut self, corners: &[Point]) {
        let ends = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut ahead = Vec::from_iter(ends.map(|(&from, &to)| (from.min(to), from.max(to))));
        ahead.sort_unstable_by_key(|(left, _)| std::cmp::Reverse(left.x));
        let xs = || corners.iter().map(|corner| corner.x);
        let first = xs().min().unwrap_or(0).max(self.bounds.left);
        // The edges that span the column, each with its row there.
        let mut spanning = Vec::new();
        for x in first..xs().max().unwrap_or(0).min(self.bounds.right) {
            while let Some(edge) = ahead.pop_if(|(left, _)| left.x <= x) {
                spanning.push((0, edge));
            }
            spanning.retain_mut(|(row, (left, right))| {
                crossing(*left, *right, x).map(|y| *row = y).is_some()
            });
            // They are nearly in order from the last column, which this sort makes use of.
            spanning.sort_by_key(|&(row, _)| row);
            let pairs = spanning.chunks_exact(2);
            self.fill(x, pairs.map(|pair| (pair[0].0, pair[1].0)));
        }
    }

    fn fill(&mut self, x: i32, added: impl IntoIterator<Item = (i32, i32)>) {
        self.clear.take();
        let index = usize::try_from(x - self.bounds.left).ok();
        let Some(runs) = index.and_then(|index| self.columns.get_mut(index)) else {
            return;
        };
        runs.extend(added.into_iter().filter(|(top, bottom)| top < bottom));
        runs.sort();
        runs.dedup_by(|(top, bottom), (_, above_to)| {
            let touches = top <= above_to;
            if touches {
                *above_to = (*above_to).max(*bottom);
            }
            touches
        });
    }

    /// The part of the world that the camera may show.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The solid runs of a column as `top..bottom`, from the top down.
    #[inline]
    pub fn runs(&self, x: i32) -> &[(i32, i32)] {
        let column = usize::try_from(x - self.bounds.left)
            .ok()
            .and_then(|index| self.columns.get(index));
        column.map_or(&[(-ENDLESS, ENDLESS)], Vec::as_slice)
    }

    /// Whether any pixel of a box is solid.
    pub fn block(&self, area: Rect) -> bool {
        (area.left..area.right).any(|x| {
            self.runs(x)
                .iter()
                .any(|&(top, bottom)| top < area.bottom && area.top < bottom)
        })
    }

    /// Whether a body with its feet at a point is clear. It is asked more often than anything else.
    #[inline]
    pub(crate) fn has_room_for(&self, feet: Point) -> bool {
        let clear = self.clear.get_or_init(|| {
            Vec::from_iter((self.bounds.left..self.bounds.right).map(|x| self.clear_rows(x)))
        });
        let column = usize::try_from(feet.x - self.bounds.left)
            .ok()
            .and_then(|it| clear.get(it));
        column.is_some_and(|rows| {
            rows.iter()
                .any(|&(from, to)| from <= feet.y && feet.y <= to)
        })
    }

    fn clear_rows(&self, x: i32) -> Vec<(i32, i32)> {
        let body = body_at(Point::new(x, 0));
        let mut runs = Vec::from_iter((body.left..body.right).flat_map(|x| self.runs(x)));
        runs.sort_unstable();
        let (mut clear, mut from) = (Vec::new(), i32::MIN);
        for &(top, bottom) in runs {
            clear.extend((from <= top).then_some((from, top)));
            from = from.max(bottom + BODY_HEIGHT);
        }
        clear
    }

    /// The first solid row at or below a point.
    pub fn floor_below(&self, point: Point) -> i32 {
        let run = self
            .runs(point.x)
            .iter()
            .find(|&&(_, bottom)| bottom > point.y);
        run.map_or(point.y, |&(top, _)| top.max(point.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_has_room_exactly_where_its_box_is_clear() {
        let line =
            |points: [(i32, i32); 3]| Profile::new(&points.map(|(x, y)| Point::new(x, y))).unwrap();
        let mut solids = Solids::new(
            &line([(0, 90), (20, 110), (50, 80)]),
            Some(&line([(0, 10), (30, 30), (50, 0)])),
        );
        assert!(solids.has_room_for(Point::new(20, 70)));
        solids.add_polygon(&[Point::new(10, 55), Point::new(35, 50), Point::new(22, 66)]);
        for feet in (-5..55).flat_map(|x| (0..120).map(move |y| Point::new(x, y))) {
            assert_eq!(
                solids.has_room_for(feet),
                !solids.block(body_at(feet)),
                "{feet:?}"
            );
        }
    }

    #[test]
    fn touching_rock_merges_into_one_run() {
        let floor = Profile::new(&[Point::new(0, 100), Point::new(50, 100)]).unwrap();
        let mut solids = Solids::new(&floor, None);
        let square = |top, bottom| {
            [
                Point::new(10, top),
                Point::new(20, top),
                Point::new(20, bottom),
                Point::new(10, bottom),
            ]
        };
        solids.add_polygon(&square(80, 100));
        solids.add_polygon(&square(40, 50));
        assert_eq!(solids.runs(10), [(40, 50), (80, ENDLESS)]);
        assert_eq!(solids.runs(20), [(100, ENDLESS)]);
        assert!(solids.block(Rect::at(Point::new(-1, 0), 2, 2)));
        assert!(!solids.block(Rect::at(Point::new(10, 50), 10, 30)));
    }
}
