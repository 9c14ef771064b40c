//! Mistakes in the shape of ground, rock and water.

use crate::content::level::PieceKind;
use crate::content::level::reader::{Level, profile};
use crate::content::level::{SpotKind, Surface};
use crate::content::{Cave, ContentError, Pool};
use crate::geometry::Point;

/// Anything nearer than this to a cave's mouth overlaps it.
const MOUTH_SPACING: i32 = 20;
/// How many pairs of edges may be compared in one level: about a second's work.
const MOST_COMPARISONS: usize = 50_000_000;

pub fn pools(level: &Level, surface: &Surface) {
    let pairs = surface.basins.windows(2).enumerate();
    for (index, _) in pairs.filter(|(_, pair)| pair[1].columns().start < pair[0].columns().end) {
        for terrain in level.all("Terrain") {
            let cause = "this pool starts before the one on its left has ended";
            level.blame(terrain.error(&format!("pool_bounds[{}]", index + 1), cause));
        }
    }
}

pub fn mouths(level: &Level, surface: &Surface, pools: &[Pool], caves: &[Cave]) {
    let ids: Vec<&str> = caves.iter().map(|cave| cave.id.as_str()).collect();
    let entrances = level.named(PieceKind::CaveEntrance, "cave", &ids);
    let mouth = |cave| {
        surface
            .layout
            .find(SpotKind::Mouth(cave))
            .unwrap_or_default()
    };
    for (index, cave) in caves.iter().enumerate() {
        let blame = |cause: String| match (entrances[index], level.one("Terrain")) {
            (Some(entrance), _) => level.blame(entrance.error("position", cause)),
            (None, Ok(terrain)) => level.blame(terrain.error("terrain_points", cause)),
            (None, Err(_)) => {}
        };
        let (id, percent, x) = (&cave.id, cave.opens_at.percent, mouth(index).x);
        // Pools may be drained in any order, so any but the cave's own may still be full.
        let drained = |pool| {
            if pool == cave.pool_in(pools) {
                percent
            } else {
                0
            }
        };
        let mut basins = surface.basins.iter().enumerate();
        if basins.any(|(pool, basin)| basin.floods_mouth(&surface.ground, x, drained(pool))) {
            blame(format!(
                "the crack of {id} is under water when it opens at {percent}%; move it up the bank"
            ));
        }
        let overlaps =
            |&other: &usize| mouth(other).is_near(mouth(index), MOUTH_SPACING, MOUTH_SPACING);
        if let Some(other) = (0..index).find(overlaps) {
            let other = ids[other];
            blame(format!(
                "the crack of {id} overlaps that of {other}; move one with a CaveEntrance"
            ));
        }
        for find in level.all(PieceKind::BedFind) {
            let at = Point::new(find.at.x, surface.ground.y(find.at.x));
            if at.is_near(mouth(index), MOUTH_SPACING, MOUTH_SPACING) {
                level.blame(find.error(
                    "position",
                    format!("hides the crack of {id}; move it, or the crack with a CaveEntrance"),
                ));
            }
        }
    }
}

/// A ceiling meets the floor to close each end of a cave, and nowhere between.
pub fn ceiling(level: &Level) -> Result<(), ContentError> {
    let Ok(terrain) = level.one("CaveTerrain") else {
        return Ok(());
    };
    let floor = profile(terrain, "cave_terrain_points")?;
    let ceiling = profile(terrain, "cave_ceiling_points")?;
    let is_roomy = |x: &i32| floor.y(*x) - ceiling.y(*x) >= crate::movement::BODY_HEIGHT;
    let first = floor.columns().find(is_roomy).unwrap_or_default();
    let last = floor.columns().rfind(is_roomy).unwrap_or_default();
    (first..last)
        .find(|&x| ceiling.y(x) >= floor.y(x))
        .map_or(Ok(()), |x| {
            let cause = format!("the ceiling crosses the floor at x {x}");
            Err(terrain.error("cave_ceiling_points", cause))
        })
}

pub fn rocks(level: &Level) {
    let mut comparisons_left = MOST_COMPARISONS;
    let is_outdoors = level.one("Terrain").is_ok();
    for rock in level.all(PieceKind::Rock) {
        let corners = level.note(rock.points("polygon")).unwrap_or_default();
        if let Err(cause) = check_outline(&corners, &mut comparisons_left) {
            level.blame(rock.error("polygon", cause));
        }
        if is_outdoors {
            let cause = "only a cave paints its rocks; use a StaticBody2D with a picture here";
            level.blame(rock.error("type", cause));
        }
    }
}

/// Sweeps from left to right, so that only edges which share a column are compared.
fn check_outline(corners: &[Point], comparisons_left: &mut usize) -> Result<(), String> {
    if corners.len() < 3 {
        return Err("needs at least three corners".to_owned());
    }
    let ends = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut edges: Vec<([Point; 2], usize)> = (ends.zip(0..))
        .filter(|((from, to), _)| from != to)
        .map(|((&from, &to), index)| ([from.min(to), from.max(to)], index))
        .collect();
    edges.sort_unstable();
    let side = |[from, to]: [Point; 2], point: Point| {
        let across = i64::from(to.x - from.x) * i64::from(point.y - from.y);
        (across - i64::from(to.y - from.y) * i64::from(point.x - from.x)).signum()
    };
    let splits = |line, [start, end]: [Point; 2]| side(line, start) * side(line, end) < 0;
    for (place, &(edge, one)) in edges.iter().enumerate() {
        let later = edges[place + 1..].iter();
        for &(rival, other) in later.take_while(|([left, _], _)| left.x < edge[1].x) {
            *comparisons_left = comparisons_left
                .checked_sub(1)
                .ok_or("has too many corners to prove that no edges cross; use fewer")?;
            if splits(edge, rival) && splits(rival, edge) {
                let (one, other) = (one.min(other), one.max(other));
                return Err(format!("the edges from corners {one} and {other} cross"));
            }
        }
    }
    Ok(())
}
