//! Each stratum's twist.

use std::cmp::Reverse;

use super::plan::{Plan, WATERWAYS};
use super::site::Site;
use crate::content::underworks::area::{Find, Waterway};
use crate::content::underworks::rules::Twist;
use crate::content::underworks::tileset::Behavior;
use crate::geometry::grid::{Direction, Tile};
use crate::random::Stream;

/// The most tiles in one flooded or tidal stretch.
const LONGEST_STRETCH: usize = 5;
/// The fewest tiles in a current or a tidal stretch.
const SHORTEST_STRETCH: usize = 3;
/// The most tidal stretches on the way to the exit.
const MOST_TIDES: usize = 3;

/// Floods the way to the exit and to one shard. It comes before the doors, which then keep clear.
pub(super) fn flood(site: &mut Site, plan: &Plan, stream: &mut Stream) -> Option<()> {
    if plan.twist == Twist::Flood {
        let shards = site
            .area
            .pickups
            .iter()
            .filter(|pickup| pickup.find == Find::MazeShard);
        let unlocked: Vec<Tile> = shards
            .skip(plan.locked_doors)
            .map(|shard| shard.tile)
            .collect();
        for &dead_end in [site.exit.tile].iter().chain(stream.pick(&unlocked)) {
            for &tile in site.clear_approach(dead_end)?.iter().take(SHORTEST_STRETCH) {
                site.area.squares[tile].water = Some(Waterway::Flood);
            }
        }
    }
    Some(())
}

/// Adds any other twist, around the doors.
pub(super) fn pour(site: &mut Site, plan: &Plan, stream: &mut Stream) -> Option<()> {
    match plan.twist {
        Twist::Rill => rill(site),
        Twist::Current => currents(site),
        Twist::Tide => tides(site, stream),
        Twist::Whirlpool => whirlpools(site),
        Twist::Flood => Some(()),
    }
}

/// Lays `water` along `course`, each tile flowing to the next. The last tile stays dry.
fn run(site: &mut Site, course: &[Tile], water: fn(Direction) -> Waterway) -> Option<()> {
    for pair in course.windows(2) {
        site.area.squares[pair[0]].water = Some(water(pair[0].direction_to(pair[1])?));
    }
    Some(())
}

fn rill(site: &mut Site) -> Option<()> {
    let mut course = site.path_home(site.sluice.tile);
    course.pop();
    course.reverse();
    course.push(site.sluice.ahead());
    run(site, &course, Waterway::Rill)
}

/// Turns the longest loop corridors into water slides that lead away from the entry.
fn currents(site: &mut Site) -> Option<()> {
    let mut courses: Vec<Vec<Tile>> = site
        .carving
        .loops
        .iter()
        .filter_map(|&gap| loop_corridor(site, gap))
        .collect();
    courses.sort_by_key(|course| Reverse(course.len()));
    courses.first()?;
    courses
        .iter()
        .take(WATERWAYS)
        .try_for_each(|course| run(site, course, Waterway::Current))
}

/// The whole corridor that `gap` is part of, from its end nearer the entry, and then the junction.
fn loop_corridor(site: &Site, gap: Tile) -> Option<Vec<Tile>> {
    let mut sides = site.ways_from(gap).map(|side| site.corridor(gap, side));
    let mut course: Vec<Tile> = sides
        .next()?
        .into_iter()
        .rev()
        .chain([gap])
        .chain(sides.next()?)
        .collect();
    if course.len() < SHORTEST_STRETCH || !course.iter().all(|&tile| site.is_plain(tile)) {
        return None;
    }
    if site.depths[*course.first()?] > site.depths[*course.last()?] {
        course.reverse();
    }
    let junction = site
        .ways_from(*course.last()?)
        .find(|way| !course.contains(way))?;
    course.push(junction);
    Some(course)
}

/// Makes stretches of the way to the exit tidal, ebbing towards the entry.
fn tides(site: &mut Site, stream: &mut Stream) -> Option<()> {
    let way_home = site.path_home(site.exit.tile);
    // High tide must wash the walker onto dry floor, never through a door or into the portal.
    let suits = |tile: Tile| {
        let is_bank =
            |way: Tile| site.area.behavior(way) == Behavior::Floor && way != site.area.spawn.tile;
        site.is_plain(tile) && site.is_corridor(tile) && site.ways_from(tile).all(is_bank)
    };
    let mut stretches: Vec<Vec<Tile>> = way_home
        .split(|&tile| !suits(tile))
        .filter(|stretch| stretch.len() >= SHORTEST_STRETCH)
        .map(|stretch| stretch.iter().copied().take(LONGEST_STRETCH).collect())
        .collect();
    stream.shuffle(&mut stretches);
    stretches.first()?;
    for &tile in stretches.iter().take(MOST_TIDES).flatten() {
        site.area.squares[tile].water = Some(Waterway::Tide(site.homeward(tile)?));
    }
    Some(())
}

/// Joins the spare dead ends nearest the entry to those farthest from it.
fn whirlpools(site: &mut Site) -> Option<()> {
    for _ in 0..WATERWAYS {
        let near = site.spare.pop()?.tile;
        let far = site.spare.first()?.tile;
        site.spare.remove(0);
        site.area.squares[near].water = Some(Waterway::Whirlpool(far));
        site.area.squares[far].water = Some(Waterway::Whirlpool(near));
    }
    Some(())
}
