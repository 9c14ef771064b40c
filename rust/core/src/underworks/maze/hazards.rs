//! Doors and plates. One-way doors go on loops; gates and locks close off dead ends worth reaching.

use super::plan::Plan;
use super::site::Site;
use crate::content::underworks::area::{Find, Hazard};
use crate::content::underworks::tileset::{Behavior, Terrain};
use crate::geometry::grid::{Direction, Tile};
use crate::random::Stream;

/// The farthest that a plate lies from its gate, in steps.
const PLATE_REACH: u32 = 5;

/// Places every hazard in the plan, or fails.
pub(super) fn place(site: &mut Site, plan: &Plan, stream: &mut Stream) -> Option<()> {
    one_way_doors(site, plan.one_way_doors, stream)?;
    locked_doors(site, plan.locked_doors)?;
    gates(site, plan.plates, stream)
}

fn hang_door(site: &mut Site, tile: Tile, door: Hazard) {
    site.area.squares[tile].terrain = Terrain::DOOR;
    site.area.squares[tile].hazard = Some(door);
}

fn one_way_doors(site: &mut Site, count: usize, stream: &mut Stream) -> Option<()> {
    let to_exit = site.carving.terrain.distances(site.exit.tile, |_, ground| {
        ground.behavior != Behavior::Wall
    });
    let is_on_a_shortest_way = |gap: Tile| {
        Some(site.depths[gap]? + to_exit[gap]?)
            .filter(|&steps| Some(steps) == site.depths[site.exit.tile])
    };
    let mut gaps = site.carving.loops.clone();
    gaps.retain(|&gap| {
        is_on_a_shortest_way(gap).is_none() && site.ways_from(gap).all(|side| !site.in_room(side))
    });
    for &gap in gaps.get(..count)? {
        let ways = if gap.x % 2 == 0 {
            [Direction::East, Direction::West]
        } else {
            [Direction::North, Direction::South]
        };
        hang_door(site, gap, Hazard::OneWayDoor(*stream.pick(&ways)?));
    }
    Some(())
}

fn locked_doors(site: &mut Site, count: usize) -> Option<()> {
    let shards = site
        .area
        .pickups
        .iter()
        .filter(|pickup| pickup.find == Find::MazeShard);
    // Right in front of the treasure, so that it can be seen through the bars.
    let doors: Vec<Tile> = shards
        .filter_map(|shard| site.clear_approach(shard.tile)?.first().copied())
        .collect();
    for (lock, &door) in (0..).zip(doors.get(..count)?) {
        hang_door(site, door, Hazard::LockedDoor { lock });
    }
    Some(())
}

fn gates(site: &mut Site, count: usize, stream: &mut Stream) -> Option<()> {
    let mut finds: Vec<Tile> = site.area.pickups.iter().map(|pickup| pickup.tile).collect();
    stream.shuffle(&mut finds);
    let nooks: Vec<Tile> = site.area.nooks.iter().map(|nook| nook.tile).collect();
    let mut prizes = [site.exit.tile].into_iter().chain(finds).chain(nooks);
    for gate in 0..count as u8 {
        let (door, plate) = prizes.find_map(|prize| {
            let door = *site.clear_approach(prize)?.last()?;
            Some((door, *stream.pick(&plate_places(site, door))?))
        })?;
        let outward = site.homeward(door)?;
        hang_door(site, door, Hazard::Gate { gate, outward });
        site.area.squares[plate].hazard = Some(Hazard::Plate { gate });
    }
    Some(())
}

/// Floor on the near side of `door`, in a room or beside a dead end, and off the direct way to it.
fn plate_places(site: &Site, door: Tile) -> Vec<Tile> {
    let direct = site.path_home(door);
    let is_dead_end = |tile: Tile| site.ways_from(tile).count() == 1;
    let mut reached = vec![(door, 0)];
    reached.extend(direct.get(1).map(|&near_side| (near_side, 1)));
    let mut next = 1;
    while let Some(&(tile, steps)) = reached.get(next).filter(|(_, steps)| *steps < PLATE_REACH) {
        for way in site.ways_from(tile).filter(|&way| site.is_plain(way)) {
            if reached.iter().all(|&(known, _)| known != way) {
                reached.push((way, steps + 1));
            }
        }
        next += 1;
    }
    let tiles = reached.into_iter().map(|(tile, _)| tile);
    tiles
        .filter(|tile| {
            !direct.contains(tile) && *tile != site.sluice.tile && *tile != site.exit.ahead()
        })
        .filter(|&tile| site.in_room(tile) || site.ways_from(tile).any(is_dead_end))
        .collect()
}
