//! Each kind of mistake is found and blamed on its node, and a new cave is only data.

use std::sync::Arc;

use bailiwick_core::content::level::new_cave::NewCave;
use bailiwick_core::content::level::{SpotKind, file_of};
use bailiwick_core::content::{Content, Files, SURFACE_SCENE, Threshold};
use bailiwick_core::game::Game;
use bailiwick_core::lint::{self, MOST_LIGHTS, Sprites};
use bailiwick_core::save;

const CAVE: &str = "res://levels/caves/tests_pit.tscn";

fn pond(percent: u32) -> Threshold {
    let pool = "pond".to_owned();
    Threshold { pool, percent }
}

fn with_new_cave(percent: u32) -> Files {
    let cave = NewCave::plan(&Files::built_in(), "Test's  Pit", &pond(percent)).unwrap();
    assert_eq!(cave.scene, CAVE);
    let with = |files: Files, (path, text): (String, String)| files.with(&path, text);
    cave.files.into_iter().fold(Files::built_in(), with)
}

fn adding(files: Files, scene: &str, nodes: &str) -> Files {
    let text = files.text(&file_of(scene)).unwrap();
    files.with(&file_of(scene), text + nodes)
}

/// Each fault as `Node.property: cause`. The core knows no pictures, so the surface's are let pass.
fn faults(files: &Files, scene: &str) -> Vec<String> {
    let sprites = Sprites::from([("decor/mushroom".to_owned(), true)]);
    (lint::level(files, scene, &sprites).iter())
        .filter(|fault| scene == CAVE || !fault.error.field.ends_with(".sprite"))
        .map(|fault| fault.error.to_string())
        .collect()
}

fn node(name: &str, class: &str, parent: &str, properties: &str) -> String {
    // A node that the scene has already is changed by naming it with no type.
    let class = match name {
        "Terrain" | "CaveTerrain" | "Chest" | "Tyre" => String::new(),
        _ => format!("type=\"{class}\""),
    };
    format!("\n[node name=\"{name}\" {class} parent=\"{parent}\"]\n{properties}\n")
}

#[track_caller]
fn assert_found(found: &[String], expected: &[&str]) {
    let matches = |(found, expected): (&String, &&str)| found.starts_with(expected);
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(matches),
        "{found:#?} is not {expected:#?}"
    );
}

#[test]
fn a_new_cave_has_no_mistakes_and_older_saves_can_play_it() {
    let files = with_new_cave(60);
    assert_found(&faults(&files, CAVE), &[]);
    let content = Arc::new(Content::load(&files).unwrap());
    let older = files.bytes("tests/saves/v1/pool-bog.json").unwrap();
    let game = save::from_bytes(&content, &older).unwrap();
    assert!(
        game.caves()
            .state(content.cave("tests_pit").unwrap())
            .unlocked,
        "the Pond of that save is 69% drained"
    );
    Game::new(content, "").started_at("cave:tests_pit").unwrap();
}

#[test]
fn a_new_cave_overwrites_nothing() {
    for (name, cause) in [
        ("Gator Den", "exists"),
        ("story", "exists"),
        ("../…", "needs a letter"),
    ] {
        let refusal = NewCave::plan(&Files::built_in(), name, &pond(80)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn each_mistake_in_a_cave_is_blamed_on_its_node() {
    let terrain = |points: &str| node("CaveTerrain", "CaveTerrain", ".", points);
    let floor = |points| {
        terrain(&format!(
            "cave_terrain_points = PackedVector2Array({points})"
        ))
    };
    let chest = |name, at| {
        node(
            name,
            "LootNode",
            "Loot",
            &format!("loot_id = \"chest\"\nposition = Vector2({at})"),
        )
    };
    let bow_tie =
        "position = Vector2(300, 200)\npolygon = PackedVector2Array(0, 0, 20, 20, 20, 0, 0, 20)";
    let lights = |count| {
        String::from_iter((0..count).map(|nth| {
            node(
                &format!("L{nth}"),
                "Light",
                ".",
                "position = Vector2(99, 250)",
            )
        }))
    };
    let cases: [(String, &[&str]); 13] = [
        (
            node("R", "Rock", "CaveTerrain", bow_tie),
            &["CaveTerrain/R.polygon: the edges from corners 0 and 2 cross"],
        ),
        (node("R", "Rock", ".", ""), &["R.polygon: needs"]),
        (
            terrain(
                "cave_ceiling_points = PackedVector2Array(0, 200, 400, 200, 400, 350, 420, 350, 420, 200, 640, 200)",
            ),
            &[
                "CaveTerrain.cave_terrain_points: a slope",
                "CaveTerrain.cave_ceiling_points: the ceiling crosses the floor at x 400",
            ],
        ),
        (
            floor("0, 300, 300, 304, 300, 240, 500, 240, 540, 301, 640, 300"),
            &["CaveTerrain.cave_terrain_points: a slope or wall near (29"],
        ),
        (
            floor("0, 300, 400, 304, 400, 400, 430, 400, 430, 304, 640, 300"),
            &["CaveTerrain.cave_terrain_points: a slope or wall near (40"],
        ),
        (
            chest("Chest", "320, 215"),
            &["Loot/Chest.position: is out of the player's reach"],
        ),
        (
            chest("Twin", "320, 400"),
            &[
                "Loot/Twin.loot_id: \"chest\" is placed twice",
                "Loot/Twin.position: is inside rock",
            ],
        ),
        (
            node("S", "Stair", ".", "position = Vector2(320, 304)"),
            &["S.position: leads nowhere"],
        ),
        (
            node("G", "Gate", ".", "switch = \"a\""),
            &["G.switch: no Lever throws"],
        ),
        (
            node("D", "Decoration", ".", "sprite = \"sofa\""),
            &["D.sprite: there is no sprite"],
        ),
        (node("L", "PointLight2D", ".", ""), &["L.type: a Light2D"]),
        // The exit, the note and the chest give light too.
        (lights(MOST_LIGHTS - 3), &[]),
        (
            lights(MOST_LIGHTS - 3) + &node("D", "Decoration", ".", "position = Vector2(99, 250)"),
            &["D.position: too many lights"],
        ),
    ];
    let files = with_new_cave(80);
    for (nodes, expected) in cases {
        assert_found(
            &faults(&adding(files.clone(), CAVE, &nodes), CAVE),
            expected,
        );
    }
}

#[test]
fn a_cave_needs_an_exit_and_an_entry_in_assets() {
    let (files, template) = (with_new_cave(80), "godot-project/levels/cave_template.tscn");
    let scene = files.text(&file_of(CAVE)).unwrap();
    let unlisted = Files::built_in().with(&file_of(CAVE), scene);
    assert!(faults(&unlisted, CAVE)[0].starts_with("no cave in assets/caves.json"));
    let sealed = (files.text(template).unwrap()).replace("type=\"CaveExit\"", "type=\"Node2D\"");
    assert_eq!(
        faults(&files.with(template, sealed), CAVE)[0],
        "has no CaveExit node"
    );
}

#[test]
fn an_entrance_moves_a_crack_that_overlaps_but_not_under_water() {
    let files = with_new_cave(50);
    let overlap = "Terrain.terrain_points: the crack of tests_pit overlaps that of gator_den";
    assert_found(&faults(&files, SURFACE_SCENE), &[overlap]);
    let pond = Content::load(&files).unwrap().surface.basins[1].clone();
    let placed = |x: i32| {
        let properties = format!("cave = \"tests_pit\"\nposition = Vector2({x}, 0)");
        adding(
            files.clone(),
            SURFACE_SCENE,
            &node("E", "CaveEntrance", ".", &properties),
        )
    };
    let flooded = "E.position: the crack of tests_pit is under water";
    assert_found(
        &faults(&placed(pond.deepest().x), SURFACE_SCENE),
        &[flooded],
    );
    let bank = pond.columns().start - 16;
    assert_found(&faults(&placed(bank), SURFACE_SCENE), &[]);
    let content = Content::load(&placed(bank)).unwrap();
    let mouth = SpotKind::Mouth(content.cave("tests_pit").unwrap());
    assert_eq!(content.surface.layout.find(mouth).unwrap().x, bank);
}

#[test]
fn a_flat_basin_cannot_hold_water() {
    let flat = format!(
        "terrain_points = PackedVector2Array({})",
        String::from_iter((0..200).map(|nth| format!("{nth}0, 70,")))
    );
    let files = adding(
        Files::built_in(),
        SURFACE_SCENE,
        &node("Terrain", "Terrain", ".", &flat),
    );
    let expected = "Terrain.pool_bounds[0]: this basin cannot hold water";
    assert_found(&faults(&files, SURFACE_SCENE), &[expected]);
}

#[test]
fn a_find_may_not_hide_a_crack() {
    let content = Content::load(&Files::built_in()).unwrap();
    let mouth = SpotKind::Mouth(content.cave("gator_den").unwrap());
    let x = content.surface.layout.find(mouth).unwrap().x;
    let moved = node(
        "Tyre",
        "BedFind",
        "Pond",
        &format!("position = Vector2({x}, 0)"),
    );
    let found = faults(
        &adding(Files::built_in(), SURFACE_SCENE, &moved),
        SURFACE_SCENE,
    );
    assert_found(
        &found,
        &["Pond/Tyre.position: hides the crack of gator_den"],
    );
}

#[test]
fn a_scaled_group_is_blamed_once_for_the_pieces_in_it() {
    let group = node("Big", "Node2D", ".", "scale = Vector2(2, 2)");
    let ledges = ["A", "B"].map(|name| node(name, "Ledge", "Big", "position = Vector2(300, 270)"));
    let files = adding(with_new_cave(60), CAVE, &(group + &ledges.concat()));
    assert_found(
        &faults(&files, CAVE),
        &["Big.scale: this piece cannot be turned"],
    );
}

#[test]
fn a_pool_whose_animals_do_not_exist_is_reported() {
    // With no puzzles the caves take no time to find wanting.
    let without_puzzles = |files: Files, path: String| {
        let scene = files
            .text(&path)
            .unwrap()
            .replace("type=\"Puzzle\"", "type=\"Node2D\"");
        files.with(&path, scene)
    };
    let caves = Files::built_in().list(&file_of(lint::CAVE_FOLDER), ".tscn");
    let faults = lint::all(
        &caves.into_iter().fold(Files::built_in(), without_puzzles),
        &Sprites::new(),
    );
    let is_it = |fault: &String| fault.contains("[1].look: there is no sprite \"animal/duck\"");
    assert!(
        faults
            .iter()
            .map(ToString::to_string)
            .any(|fault| is_it(&fault))
    );
}

#[test]
fn a_designers_own_properties_are_left_alone() {
    let own = "sprite = NodePath(\"..\")\nswitch = true\npool = 3\nsprite_after_ending = \"mine\"";
    let nodes = node("Sway", "Node2D", ".", own)
        + &node("Ledge", "Ledge", ".", own)
        + &node("Model", "Node3D", ".", "position = Vector3(1, 2, 3)");
    assert_found(&faults(&adding(with_new_cave(60), CAVE, &nodes), CAVE), &[]);
}

#[test]
fn a_search_too_large_to_finish_says_what_it_could_not_prove() {
    let each = |name: &str, y| {
        String::from_iter((0..14).map(|nth| {
            let properties = format!(
                "switch = \"s{nth}\"\nposition = Vector2({}, {y})",
                130 + nth * 30
            );
            node(&format!("{name}{nth}"), name, ".", &properties)
        }))
    };
    let idle_levers = adding(with_new_cave(60), CAVE, &each("Lever", 300));
    assert_found(&faults(&idle_levers, CAVE), &[]);
    let wired_levers = adding(idle_levers, CAVE, &each("Gate", 100));
    let unproved = "CaveTerrain.cave_terrain_points: could not prove";
    assert_found(&faults(&wired_levers, CAVE), &[unproved]);
}

#[test]
fn a_rock_of_very_many_corners_gets_an_answer() {
    let check = |corner: fn(i32) -> (i32, i32), last: &str| {
        let corners = (0..100_000).map(corner).map(|(x, y)| format!("{x},{y},"));
        let polygon = format!(
            "polygon = PackedVector2Array({}{last})",
            String::from_iter(corners)
        );
        let rock = node("R", "Rock", "CaveTerrain", &polygon);
        faults(&adding(with_new_cave(60), CAVE, &rock), CAVE)
    };
    assert_found(&check(|nth| (nth / 10, nth % 10), "9999,-9,0,-9"), &[]);
    let comb = check(|nth| (nth % 2 * 9, -nth / 10), "-9,-9999,-9,0");
    assert_found(
        &comb,
        &["CaveTerrain/R.polygon: has too many corners to prove"],
    );
}

#[test]
fn ten_times_the_nodes_take_nowhere_near_a_hundred_times_as_long() {
    let [few, many] = [3_000, 30_000].map(|count| {
        let classes = ["Node2D", "Light", "Ledge", "Tube", "Rock"].iter().cycle();
        let nodes = (0..count).zip(classes);
        let nodes = nodes.map(|(nth, class)| node(&format!("N{nth}"), class, ".", ""));
        let files = adding(with_new_cave(60), CAVE, &String::from_iter(nodes));
        let time = |_| {
            let start = std::time::Instant::now();
            assert!(faults(&files, CAVE).len() > count / 2);
            start.elapsed()
        };
        (0..3).map(time).min().unwrap()
    });
    assert!(many < few * 30, "{few:?}, then {many:?}");
}
