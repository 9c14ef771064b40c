use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::LazyLock;

use super::*;
use crate::content::underworks::area::{Find, Hazard, MazeTool};
use crate::content::underworks::tileset::Behavior;
use crate::geometry::grid::Tile;
use crate::random::seed_from_text;

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    crate::parse::json(include_bytes!(
        "../../../../../assets/underworks/rules.json"
    ))
    .unwrap()
});

/// Twenty seeds of each story maze, and of some endless ones.
static SAMPLE: LazyLock<Vec<(u32, Maze)>> = LazyLock::new(|| {
    let numbers = (1..=29).chain([50, 83]);
    let cases = numbers.flat_map(|number| (0..20).map(move |seed| (number, seed)));
    cases
        .map(|(number, seed)| (number, generate(&RULES, seed, number).unwrap()))
        .collect()
});

fn sample() -> impl Iterator<Item = (u32, &'static Area)> {
    SAMPLE.iter().map(|(number, maze)| (*number, &maze.area))
}

fn steps_from(
    area: &Area,
    start: Tile,
    avoiding: impl Fn(Tile) -> bool,
) -> crate::geometry::grid::Grid<Option<u32>> {
    area.squares.distances(start, |tile, square| {
        square.terrain.behavior != Behavior::Wall && !avoiding(tile)
    })
}

fn is_dead_end(area: &Area, tile: Tile) -> bool {
    let is_open = |tile: &&Tile| area.behavior(**tile) != Behavior::Wall;
    area.behavior(tile) == Behavior::Floor && tile.neighbours().iter().filter(is_open).count() == 1
}

#[test]
fn every_maze_is_free_of_traps_and_found_well_within_the_retry_limit() {
    for (number, maze) in SAMPLE.iter() {
        assert_eq!(prove(&maze.area, 10).map(|_| ()), Ok(()), "maze {number}");
        assert!(maze.attempts <= MAX_ATTEMPTS / 4, "maze {number}");
    }
}

#[test]
fn mazes_grow_from_9_tiles_to_25_and_stop_at_63() {
    let side = |number| generate(&RULES, 1, number).unwrap().area.squares.width();
    assert_eq!([1, 13, 25, 83, LAST_MAZE].map(side), [9, 17, 25, 63, 63]);
}

#[test]
fn a_number_out_of_range_is_named() {
    for number in [0, LAST_MAZE + 1, u32::MAX] {
        assert_eq!(
            generate(&RULES, 1, number),
            Err(MazeError::NoSuchNumber(number))
        );
    }
}

#[test]
fn an_impossible_plan_is_refused_rather_than_thinned_out() {
    let mut rules = RULES.clone();
    rules.strata[0].one_way_doors = crate::content::underworks::rules::Count(6, 6);
    assert_eq!(generate(&rules, 1, 1), Err(MazeError::Overfull(1)));
}

#[test]
fn the_same_seed_gives_the_same_maze_and_another_does_not() {
    assert_eq!(generate(&RULES, 5, 12), generate(&RULES, 5, 12));
    assert_ne!(generate(&RULES, 5, 12), generate(&RULES, 6, 12));
}

#[test]
fn hazards_follow_the_table() {
    for (number, area) in sample() {
        let count = |is_kind: fn(&Hazard) -> bool| {
            area.hazards().filter(|(_, hazard)| is_kind(hazard)).count()
        };
        let (one_way, plates, locks) = match number {
            1..=5 => (0..=0, 0..=0, 0..=0),
            6..=10 => (1..=1, 0..=0, 0..=0),
            11..=15 => (1..=2, 1..=1, 1..=1),
            16..=20 => (2..=3, 1..=2, 1..=1),
            _ => (3..=9, 2..=9, 1..=2),
        };
        assert!(one_way.contains(&count(|hazard| matches!(hazard, Hazard::OneWayDoor(_)))));
        assert!(plates.contains(&count(|hazard| matches!(hazard, Hazard::Plate { .. }))));
        assert!(locks.contains(&count(|hazard| matches!(hazard, Hazard::LockedDoor { .. }))));
    }
}

#[test]
fn the_shortest_way_needs_no_one_way_door_and_no_key() {
    for (_, area) in sample() {
        let exit = area.exit.unwrap().tile;
        let is_door = |tile| {
            matches!(
                area.square(tile).hazard,
                Some(Hazard::OneWayDoor(_) | Hazard::LockedDoor { .. })
            )
        };
        assert_eq!(
            steps_from(area, area.spawn.tile, is_door)[exit],
            steps_from(area, area.spawn.tile, |_| false)[exit]
        );
    }
}

#[test]
fn a_plate_is_within_five_steps_of_its_gate() {
    for (_, area) in sample() {
        for (tile, hazard) in area.hazards() {
            if let Hazard::Plate { gate } = hazard {
                assert!(
                    steps_from(area, tile, |_| false)[area.gate_tile(gate).unwrap()].unwrap() <= 5
                );
            }
        }
    }
}

#[test]
fn portals_items_and_nooks_each_have_a_dead_end_to_themselves() {
    for (_, area) in sample() {
        let poses = area.nooks.iter().chain(&area.exit).chain([&area.spawn]);
        let tiles: Vec<Tile> = area
            .pickups
            .iter()
            .map(|pickup| pickup.tile)
            .chain(poses.map(|pose| pose.tile))
            .collect();
        assert_eq!(BTreeSet::from_iter(&tiles).len(), tiles.len());
        for tile in tiles {
            assert!(is_dead_end(area, tile));
            assert_eq!(
                (area.square(tile).hazard, area.square(tile).water),
                (None, None)
            );
        }
        assert!(area.nooks.len() >= 2);
    }
}

#[test]
fn every_maze_has_shards_a_sluice_water_and_a_landmark() {
    for (number, area) in sample() {
        let shards = area
            .pickups
            .iter()
            .filter(|pickup| pickup.find == Find::MazeShard)
            .count();
        assert!((1..=3).contains(&shards));
        assert_eq!(area.behavior(area.sluice.unwrap().ahead()), Behavior::Wall);
        assert!(
            area.squares
                .iter()
                .any(|(_, square)| square.water.is_some())
        );
        assert!(number == 1 || !area.landmarks.is_empty(), "maze {number}");
    }
}

#[test]
fn tools_first_appear_in_their_unlock_mazes() {
    let first = |tool| {
        (1..).find(|&number| {
            Plan::new(&RULES, 1, number)
                .finds
                .contains(&Find::Tool(tool))
        })
    };
    assert_eq!(MazeTool::ALL.map(first), [1, 5, 10, 15, 20].map(Some));
}

#[test]
fn the_stone_lies_only_in_maze_7_in_the_farthest_dead_end_but_the_exit() {
    for (number, area) in sample() {
        let stone = area
            .pickups
            .iter()
            .find(|pickup| pickup.find == Find::WayfinderStone);
        assert_eq!(stone.is_some(), number == 7);
        if let Some(stone) = stone {
            let steps = steps_from(area, area.spawn.tile, |_| false);
            let rivals = area
                .squares
                .tiles()
                .filter(|&tile| is_dead_end(area, tile) && tile != area.exit.unwrap().tile);
            assert_eq!(
                rivals.map(|tile| steps[tile]).max(),
                Some(steps[stone.tile])
            );
        }
    }
}

/// A save names tiles and items by position, so a maze that moves corrupts it.
#[test]
fn the_seed_catalogue_is_unchanged() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/maze-catalogue.txt"
    );
    let mut catalogue = format!("{}\n", Listing::LEGEND);
    for number in (1..=29).chain([83]) {
        let seed = format!("catalogue {number}");
        let area = generate(&RULES, seed_from_text(&seed), number)
            .unwrap()
            .area;
        let order: Vec<_> = area
            .pickups
            .iter()
            .map(|pickup| format!("{},{}", pickup.tile.x, pickup.tile.y))
            .collect();
        let heading = format!(
            "seed \"{seed}\", maze {number}, items in order: {}",
            order.join(" ")
        );
        writeln!(catalogue, "\n{heading}\n{}", drawing(&area)).unwrap();
    }
    if std::env::var_os("REWRITE_MAZE_CATALOGUE").is_some() {
        std::fs::write(path, &catalogue).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap().replace('\r', "");
    for (made, kept) in catalogue.split("\n\n").zip(committed.split("\n\n")) {
        assert!(
            made == kept,
            "a maze has moved; see docs/underworks.md\n{kept}\nis now\n{made}"
        );
    }
    assert_eq!(catalogue.len(), committed.len());
}
