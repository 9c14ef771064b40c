//! Makes the surface's points from the personalities in `assets/terrain.json` and a seed.

use serde::Deserialize;

use super::basin::PoolBounds;
use crate::content::{ContentError, Files};
use crate::geometry::Point;
use crate::random::Stream;

const FILE: &str = "assets/terrain.json";

/// The character of one stretch of ground: a shore, a pool or a ridge.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Personality {
    id: String,
    /// From each point to the next, as `[right, down]`.
    steps: Vec<(u8, i16)>,
    /// How many pixels the seed may move an inner point up or down.
    #[serde(default)]
    roughness: u8,
    /// For a pool, the points at the foot of its two banks, counted from its first.
    basin: Option<(u8, u8)>,
}

/// The points of the whole surface, and which of them shape each pool.
pub fn generate(files: &Files, seed: u32) -> Result<(Vec<Point>, Vec<PoolBounds>), ContentError> {
    let mut cursor = Point::default();
    let mut points = vec![cursor];
    let mut pools = Vec::new();
    for (index, stretch) in files.json::<Vec<Personality>>(FILE)?.iter().enumerate() {
        let mut random = Stream::new(seed, 0, &stretch.id);
        let first = points.len() - 1;
        for (step, &(right, down)) in stretch.steps.iter().enumerate() {
            cursor = cursor.offset(right.into(), down.into());
            let roughness = if step + 1 == stretch.steps.len() {
                0
            } else {
                u32::from(stretch.roughness)
            };
            points
                .push(cursor.offset(0, random.below(2 * roughness + 1) as i32 - roughness as i32));
        }
        if let Some((start, end)) = stretch.basin {
            if start > end || usize::from(end) > stretch.steps.len() {
                return Err(ContentError::new(
                    FILE,
                    format!("[{index}].basin"),
                    "must be two of its points, in order",
                ));
            }
            pools.push(PoolBounds {
                entry_start: first,
                basin_start: first + usize::from(start),
                basin_end: first + usize::from(end),
                exit_end: points.len() - 1,
            });
        }
    }
    Ok((points, pools))
}

/// Makes room for one more pool at the right end of the surface, inside its wall if it has one, and
/// says which points shape the pool. The ground to its left stays as it was.
pub fn add_pool(points: &mut Vec<Point>) -> PoolBounds {
    const BANK: [(i32, i32); 2] = [(44, 22), (90, 2)];
    const BASIN: [(i32, i32); 5] = [(50, 36), (90, 40), (120, 4), (90, -42), (60, -40)];
    const SHORE: [(i32, i32); 2] = [(44, -22), (90, 0)];

    let is_wall = |pair: &[Point]| pair[0].x == pair[1].x && pair[1].y < pair[0].y;
    let near_the_end = |&foot: &usize| foot + 3 >= points.len();
    let foot = points.windows(2).rposition(is_wall).filter(near_the_end);
    let beyond = points.split_off(foot.map_or(points.len(), |foot| foot + 1));
    let start = points.last().copied().unwrap_or_default();
    let entry_start = points.len() + BANK.len() - 1;
    let mut cursor = start;
    for (right, down) in [&BANK[..], &BASIN, &SHORE].concat() {
        cursor = cursor.offset(right, down);
        points.push(cursor);
    }
    let moved = |point: Point| point.offset(cursor.x - start.x, cursor.y - start.y);
    points.extend(beyond.into_iter().map(moved));
    [0, 2, 3, BASIN.len()].map(|nth| entry_start + nth).into()
}
