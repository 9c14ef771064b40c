//! Points, boxes and polygons in whole pixels. Y grows downward.

use serde::{Deserialize, Serialize};

/// The largest distance from the origin at which anything in a level may lie.
pub const WORLD_LIMIT: i32 = 20_000;

/// A pixel.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(deny_unknown_fields)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows downward.
    pub y: i32,
}

impl Point {
    /// A point.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The nearest pixel within the world's limits.
    pub fn nearest(x: f32, y: f32) -> Self {
        let whole = |value: f32| (value.round() as i32).clamp(-WORLD_LIMIT, WORLD_LIMIT);
        Self::new(whole(x), whole(y))
    }

    /// The point moved by an offset.
    #[inline]
    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    /// Whether another point is within a distance along each axis.
    #[inline]
    pub const fn is_near(self, other: Self, across: i32, up_or_down: i32) -> bool {
        (self.x - other.x).abs() <= across && (self.y - other.y).abs() <= up_or_down
    }
}

/// A box that includes its left and top edges but not the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The first column inside.
    pub left: i32,
    /// The first row inside.
    pub top: i32,
    /// The first column past it.
    pub right: i32,
    /// The first row below it.
    pub bottom: i32,
}

impl Rect {
    /// A box from its top left corner and size.
    #[inline]
    pub const fn at(corner: Point, width: i32, height: i32) -> Self {
        Self {
            left: corner.x,
            top: corner.y,
            right: corner.x + width,
            bottom: corner.y + height,
        }
    }

    /// A box that stands on a point.
    #[inline]
    pub const fn standing_on(foot: Point, width: i32, height: i32) -> Self {
        Self::at(foot.offset(-width / 2, -height), width, height)
    }

    /// The smallest box with all these points in it or on its edge.
    pub fn around(points: &[Point]) -> Self {
        let (xs, ys) = (points.iter().map(|it| it.x), points.iter().map(|it| it.y));
        Self {
            left: xs.clone().min().unwrap_or_default(),
            top: ys.clone().min().unwrap_or_default(),
            right: xs.max().unwrap_or_default(),
            bottom: ys.max().unwrap_or_default(),
        }
    }

    /// The box with a margin on every side.
    #[inline]
    pub const fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// The pixel at its middle.
    #[inline]
    pub const fn middle(self) -> Point {
        Point::new(
            self.left.midpoint(self.right),
            self.top.midpoint(self.bottom),
        )
    }

    /// Whether a pixel is inside.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.left && point.x < self.right && point.y >= self.top && point.y < self.bottom
    }

    /// Whether the boxes share a pixel.
    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

/// Where the middle of a column crosses the edge from `from` to `to`, if it does.
pub(crate) fn crossing(from: Point, to: Point, column: i32) -> Option<i32> {
    let (left, right) = if from.x < to.x {
        (from, to)
    } else {
        (to, from)
    };
    (left.x..right.x).contains(&column).then(|| {
        let along = (f64::from(column - left.x) + 0.5) / f64::from(right.x - left.x);
        left.y + (along * f64::from(right.y - left.y)).round() as i32
    })
}

/// The height of a line of points in every column, such as the ground or a cave's ceiling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    left: i32,
    heights: Vec<i32>,
}

impl Profile {
    /// Traces points that run from left to right.
    pub fn new(points: &[Point]) -> Result<Self, String> {
        if let Some(index) = points.windows(2).position(|pair| pair[1].x < pair[0].x) {
            return Err(format!(
                "point {} is left of point {index}; points must run from left to right",
                index + 1
            ));
        }
        let heights: Vec<i32> = points
            .windows(2)
            .flat_map(|pair| {
                (pair[0].x..pair[1].x).filter_map(|column| crossing(pair[0], pair[1], column))
            })
            .collect();
        match points.first() {
            Some(first) if !heights.is_empty() => Ok(Self {
                left: first.x,
                heights,
            }),
            _ => Err("needs at least two points, one to the right of the other".to_owned()),
        }
    }

    /// From the height of each column. There must be at least one.
    pub(crate) fn from_heights(left: i32, heights: Vec<i32>) -> Self {
        Self { left, heights }
    }

    /// The columns that it covers.
    pub fn columns(&self) -> std::ops::Range<i32> {
        self.left..self.left + self.heights.len() as i32
    }

    /// Its height in a column. Past either end it carries on level.
    pub fn y(&self, x: i32) -> i32 {
        self.heights[(x - self.left).clamp(0, self.heights.len() as i32 - 1) as usize]
    }

    /// The y of its highest and its lowest pixel.
    pub fn extent(&self) -> (i32, i32) {
        self.heights
            .iter()
            .fold((i32::MAX, i32::MIN), |(top, bottom), &y| {
                (top.min(y), bottom.max(y))
            })
    }
}
