//! What `check` says of puzzles, prizes and traps.

use serde_json::json;

use super::puzzles::pouring;
use super::*;

fn prize(x: i32, y: i32) -> String {
    node("Prize", "LootNode", (x, y), "loot_id = \"prize\"")
}

#[test]
fn a_solution_is_played_and_must_solve_its_puzzle() {
    let warns = |solution, expected: &[&str]| Fixture::of(&pouring(solution)).warns(expected);
    warns("pour Full Empty 2", &[]);
    warns(
        "  pour Full   Empty 1\\r\\n\\r\\nfill Full\\nthrow Empty\\n",
        &[],
    );
    warns(
        "pour Full Empty 1",
        &["Pour.solution: when played with nothing, it does not turn the goal on"],
    );
    warns(
        "fill Empty",
        &["Pour.solution: when played with nothing, step 1 cannot be done"],
    );
    warns(
        "fill Fool",
        &["Pour.solution: in \"fill Fool\", there is no node called Fool"],
    );
    warns(
        "fill Gate",
        &["Pour.solution: in \"fill Gate\", Gate has nothing to do with water"],
    );
    warns(
        "slosh about",
        &["Pour.solution: in \"slosh about\", write fill A"],
    );
    warns(
        "pour Full Empty 200",
        &["Pour.solution: can have at most 200 steps"],
    );
}

#[test]
fn what_a_puzzle_opens_is_in_reach() {
    let nodes = [pouring("pour Full Empty 2"), vec![prize(500, 300)]].concat();
    let fixture = Fixture::of(&nodes).with_prize(json!({}));
    fixture.warns(&[]);
    assert_eq!(fixture.needs(), ["nothing"]);
}

#[test]
fn each_prize_is_told_its_move_or_its_water_level() {
    let shelf = node("Shelf", "Ledge", (400, 210), "");
    let ring = node("Ring", "Ring", (360, 200), "");
    let higher_ring = node("Higher", "Ring", (420, 140), "");
    let spout = node("Spout", "Spout", (340, 110), "");
    let draught = node(
        "Draught",
        "Current",
        (330, 110),
        "size = Vector2(60, 190)\ngentle = true",
    );
    let deep = [
        tank("Deep", 200, 120, 116, ""),
        node("Ladder", "Ladder", (186, 300), "height = 120"),
        node("Back", "Ladder", (280, 300), "height = 120"),
    ]
    .concat();
    let door = [
        node("Wing", "Wing", (200, 280), "switch = \"dry\""),
        node("Gate", "Gate", (400, 300), "height = 200\nswitch = \"dry\""),
    ]
    .concat();
    let cases = [
        (
            [shelf.clone(), ring + &higher_ring, prize(424, 210)],
            "the hook",
        ),
        ([shelf.clone(), spout, prize(424, 210)], "the jet"),
        ([shelf, draught, prize(424, 210)], "the umbrella"),
        ([deep, String::new(), prize(232, 300)], "the helmet"),
        (
            [door, String::new(), prize(500, 300)],
            "its pool 100% drained",
        ),
    ];
    for (nodes, needs) in cases {
        let fixture = Fixture::of(&nodes).with_prize(json!({}));
        assert_eq!(fixture.needs(), [needs]);
        fixture.warns(&[&format!(
            "Prize.loot_id: is said to need nothing, but takes {needs}"
        )]);
    }
}

#[test]
fn loot_may_not_need_a_move() {
    let loot = node(
        "Loot",
        "LootNode",
        (424, 210),
        "title = \"Loot\"\ndollars = 1",
    );
    let nodes = [
        node("Shelf", "Ledge", (400, 210), ""),
        node("Spout", "Spout", (340, 110), ""),
        loot,
    ];
    Fixture::of(&nodes).warns(&["Loot.position: is out of the player's reach without a move"]);
}

#[test]
fn a_trap_that_only_a_move_leads_into_is_found() {
    let draught = node(
        "Draught",
        "Current",
        (330, 110),
        "size = Vector2(50, 190)\ngentle = true",
    );
    Fixture::of(&[wall(400, 20, 120)]).warns(&[]);
    Fixture::of(&[wall(400, 20, 120), draught])
        .warns(&["CaveTerrain.cave_terrain_points: a slope or wall near (42"]);
}

#[test]
fn a_piece_that_makes_no_sense_names_its_cause() {
    let cases = [
        (
            node("It", "Basin", (100, 280), "water = 90"),
            "It.water: must be from 0 to its height, 64, not 90",
        ),
        (
            node("It", "Basin", (100, 320), ""),
            "It.position: its whole top edge is in rock",
        ),
        (
            node("It", "Pipe", (100, 300), ""),
            "It.position: must be in a basin",
        ),
        (
            node("It", "Spout", (100, 50), ""),
            "It.position: is inside rock",
        ),
        (
            node("It", "Hoist", (100, 250), "pails = 0"),
            "It.pails: must be from 1 to 20, not 0",
        ),
        (
            node("It", "Creature", (100, 250), "species = \"newt\""),
            "It.species: ",
        ),
        (
            node("It", "Puzzle", (100, 300), "title = \"T\"\ngoal = \"x\""),
            "It.goal: no piece has the switch \"x\"",
        ),
    ];
    for (nodes, expected) in cases {
        Fixture::of(&[nodes]).warns(&[expected]);
    }
}
