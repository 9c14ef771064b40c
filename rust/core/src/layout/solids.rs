//! Rock and soil as runs of solid pixels in each column. Collision and painting read the same runs.

use super::geometry::{Point, Profile, Rect, WORLD_LIMIT, crossing};

/// Past any row that a level can use.
const ENDLESS: i32 = 2 * WORLD_LIMIT;
/// How much ground is shown beyond the lowest floor and the highest ceiling.
const MARGIN: i32 = 80;
/// How much sky is shown above the highest ground.
const SKY: i32 = 260;

/// The solid pixels of a level. Everything beyond its left and right edges is solid too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solids {
    bounds: Rect,
    columns: Vec<Vec<(i32, i32)>>,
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
        };
        if let Some(ceiling) = ceiling {
            span.for_each(|x| solids.fill(x, -ENDLESS, ceiling.y(x)));
        }
        solids
    }

    /// Makes the inside of a polygon solid.
    pub fn add_polygon(&mut self, corners: &[Point]) {
        let xs = || corners.iter().map(|corner| corner.x);
        for x in xs().min().unwrap_or(0)..xs().max().unwrap_or(0) {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut rows: Vec<i32> = edges
                .filter_map(|(&from, &to)| crossing(from, to, x))
                .collect();
            rows.sort_unstable();
            for pair in rows.chunks_exact(2) {
                self.fill(x, pair[0], pair[1]);
            }
        }
    }

    fn fill(&mut self, x: i32, mut top: i32, mut bottom: i32) {
        let index = usize::try_from(x - self.bounds.left)
            .ok()
            .filter(|_| top < bottom);
        let Some(runs) = index.and_then(|index| self.columns.get_mut(index)) else {
            return;
        };
        runs.retain(|&(from, to)| {
            let apart = to < top || from > bottom;
            if !apart {
                (top, bottom) = (top.min(from), bottom.max(to));
            }
            apart
        });
        runs.push((top, bottom));
        runs.sort_unstable();
    }

    /// The part of the world that the camera may show.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The solid runs of a column as `top..bottom`, from the top down.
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
