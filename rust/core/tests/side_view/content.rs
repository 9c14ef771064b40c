//! The shipped data loads, and a wrong value is refused with its file and field.

use bailiwick_core::content::level::terrain;
use bailiwick_core::content::{Content, Files};

fn refusal(path: &str, from: &str, to: &str) -> String {
    let files = Files::built_in();
    let text = files.text(path).unwrap();
    assert!(text.contains(from), "{path} has no {from}");
    let edited = files.with(path, text.replacen(from, to, 1));
    Content::load(&edited).unwrap_err().to_string()
}

#[test]
fn the_shipped_game_has_five_pools_and_the_six_caves_of_the_story() {
    let content = Content::load(&Files::built_in()).unwrap();
    let pools: Vec<&str> = content.pools.iter().map(|pool| pool.id.as_str()).collect();
    assert_eq!(pools, ["puddle", "pond", "marsh", "bog", "deep_swamp"]);
    let caves: Vec<(&str, u32)> = content
        .caves
        .iter()
        .map(|cave| (cave.id.as_str(), cave.opens_at.percent))
        .collect();
    let expected = [
        ("muddy_hollow", 50),
        ("gator_den", 50),
        ("the_sinkhole", 50),
        ("collapsed_mine", 50),
        ("the_abyss", 50),
        ("the_base", 90),
    ];
    assert_eq!(caves[..expected.len()], expected);
}

#[test]
fn every_seed_gives_each_pool_its_own_number_of_points() {
    for seed in 0..20 {
        let (_, pools) = terrain::generate(&Files::built_in(), seed).unwrap();
        let counts: Vec<usize> = pools
            .iter()
            .map(|pool| pool.exit_end - pool.entry_start + 1)
            .collect();
        assert_eq!(counts, [7, 17, 21, 21, 19]);
    }
    let points = |seed| terrain::generate(&Files::built_in(), seed).unwrap().0;
    assert_eq!(points(1), points(1));
    assert_ne!(points(1), points(2));
}

#[test]
fn a_wrong_value_in_assets_names_its_file_and_field() {
    let cases = [
        (
            "assets/pools.json",
            "\"pay\": 1,",
            "\"pay\": -1,",
            "[0].pay: must be from",
        ),
        (
            "assets/pools.json",
            "\"pay\": 1,",
            "\"pay\": \"1\",",
            "[0].pay",
        ),
        ("assets/pools.json", "\"pay\": 1,", "\"wage\": 1,", "wage"),
        (
            "assets/pools.json",
            "\"needs_tool\": \"bucket\"",
            "\"needs_tool\": \"spoon\"",
            "[1].needs_tool: there is no tool",
        ),
        (
            "assets/pools.json",
            "\"needs_tool\": \"bucket\"",
            "\"needs_tool\": \"hose\"",
            "[1].needs_tool: \"hose\" goes on sale too late",
        ),
        (
            "assets/pools.json",
            "\"id\": \"pond\"",
            "\"id\": \"puddle\"",
            "[1].id: \"puddle\" is used twice",
        ),
        (
            "assets/tools.json",
            "\"heave\"",
            "\"hurl\"",
            "[1].technique",
        ),
        (
            "assets/tools.json",
            "\"id\": \"bucket\"",
            "\"id\": \"pail\"",
            "[1].id: assets/text/en has no key \"ware.pail\"",
        ),
        (
            "assets/caves.json",
            "\"percent\": 50",
            "\"percent\": 150",
            "[0].opens_at.percent: must be from 1 to 100",
        ),
        (
            "assets/caves.json",
            "\"ware\": \"load\"",
            "\"ware\": \"lode\"",
            "[0].loot[2].gives: there is no ware",
        ),
        (
            "assets/tuning.json",
            "\"gravity\": 900",
            "\"gravity\": 0",
            "feel.gravity: must be from",
        ),
        (
            "assets/underworks/hero.json",
            "\"bucket\"",
            "\"bukket\"",
            "tools",
        ),
        (
            "assets/underworks/combat.json",
            "\"level\": 4",
            "\"level\": 40",
            "abilities.rinse.level",
        ),
    ];
    for (path, from, to, expected) in cases {
        let message = refusal(path, from, to);
        assert!(
            message.starts_with(path) && message.contains(expected),
            "{message}"
        );
    }
}

#[test]
fn a_mistake_in_a_scene_names_its_node() {
    let hollow = "godot-project/levels/caves/muddy_hollow.tscn";
    let cases = [
        (
            hollow,
            "loot_id = \"scrap\"",
            "loot_id = \"scrap\"\nrotation = 1.0",
            "Loot/Scrap.rotation",
        ),
        (
            hollow,
            "loot_id = \"scrap\"",
            "loot_id = \"toolbox\"",
            "Loot/Toolbox.loot_id: \"toolbox\" is placed twice",
        ),
        (
            hollow,
            "lore_id = \"symbol\"",
            "lore_id = \"sigil\"",
            "Lore/Symbol.lore_id: \"sigil\" is not in assets/",
        ),
        (
            hollow,
            "Vector2(960, 301)",
            "Vector2(960, 400)",
            "Loot/Scrap.position: is inside rock",
        ),
        (
            hollow,
            "0, 300, 14, 300, 40",
            "0, 300, 950, 300, 40",
            "CaveTerrain.cave_terrain_points: point 2 is left of point 1",
        ),
        (
            hollow,
            "width = 64",
            "width = 64\nscale = Vector2(2, 1)",
            "Pieces/Ledge3.scale: this piece cannot be turned",
        ),
        (
            hollow,
            "uid=\"uid://b8yvdiulgqdkb\" path=\"res://levels/cave_template.tscn",
            "path=\"res://levels/caves/muddy_hollow.tscn",
            "does this one include itself?",
        ),
        (
            "godot-project/levels/surface.tscn",
            "\"exit_end\": 10",
            "\"exit_end\": 1000",
            "Terrain.pool_bounds[0]: the indices",
        ),
    ];
    for (path, from, to, expected) in cases {
        let message = refusal(path, from, to);
        assert!(
            message.starts_with(path) && message.contains(expected),
            "{message}"
        );
    }
}
