//! A tool, an enemy and a pool, added as the manual says, and what `check` says of each step left out.

use std::sync::Arc;

use bailiwick_core::balance::play_tick;
use bailiwick_core::bot::{Bot, Strategy};
use bailiwick_core::content::level::{file_of, terrain};
use bailiwick_core::content::{Content, Files, POOLS, SURFACE_SCENE};
use bailiwick_core::event::Milestone;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::lint::{self, Sprites};
use bailiwick_core::save::{self, code};
use serde_json::{Value, json};

const COMBAT: &str = "assets/underworks/combat.json";
const PICTURE: &str = "godot-project/art/fixture.png";

fn editing(files: Files, path: &str, edit: impl FnOnce(&mut Value)) -> Files {
    let mut value: Value = files.json(path).unwrap();
    edit(&mut value);
    files.with(path, value.to_string())
}

fn with_words(files: Files, words: Value) -> Files {
    files.with("assets/text/en/fixture.json", words.to_string())
}

/// The faults that mention the fixture. The core knows no pictures, so only these sprites exist.
fn faults(files: &Files, sprites: &[&str]) -> Vec<String> {
    let sprites = Sprites::from_iter(sprites.iter().map(|name| (name.to_string(), false)));
    let content = Content::load(files).unwrap();
    let all = lint::entries(files, &sprites, &content).into_iter();
    (all.map(|fault| fault.error.to_string())
        .filter(|fault| fault.contains("fixture")))
    .collect()
}

#[track_caller]
fn assert_found(found: &[String], expected: &[&str]) {
    let matches = |(found, expected): (&String, &&str)| found.contains(expected);
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(matches),
        "{found:#?}"
    );
}

/// Lets a bot play until something is so.
#[track_caller]
fn play_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) {
    let mut bot = Bot::new(Strategy::Sensible);
    for _ in 0..60 * 60 * 20 {
        if is_done(game) {
            return;
        }
        play_tick(&mut bot, game);
        game.drain_events();
    }
    panic!("stuck at {:?}", game.goal());
}

#[test]
fn a_tool_is_asked_for_its_pictures_and_its_blow() {
    let files = editing(Files::built_in(), "assets/tools.json", |tools| {
        let mut tool = tools[1].clone();
        tool["id"] = json!("fixture");
        tools.as_array_mut().unwrap().push(tool);
    });
    let files = with_words(
        files,
        json!({"ware.fixture": "A", "ware.fixture.about": "B", "ware.fixture.prompt": "C"}),
    );
    assert_found(
        &faults(&files, &[]),
        &[
            "icon/fixture",
            "tool/fixture",
            "prompt.toggle",
            "adds to a blow",
        ],
    );
    let files = editing(files, "assets/underworks/hero.json", |hero| {
        hero["tools"]["fixture"] = json!(1)
    });
    let files = editing(files, "assets/text/en/fixture.json", |words| {
        words["ware.fixture.prompt.toggle"] = json!("D")
    });
    assert_found(&faults(&files, &["icon/fixture", "tool/fixture"]), &[]);
}

fn with_enemy(sprite: Value) -> Files {
    let files = editing(Files::built_in(), COMBAT, |combat| {
        combat["kinds"]["fixture"] = json!({
            "hp": 4, "speed": 2, "range": 1, "reward": 6, "sprite": sprite,
            "attacks": [{ "shape": "jab", "damage": 1 }]
        });
        // Alone, since a second would raid the cash box.
        combat["encounters"]["fixtures"] = json!({ "foes": ["fixture"] });
    });
    with_words(
        files,
        json!({"foe.fixture": "Newt", "foe.fixture.hint": "It nips."}),
    )
}

#[test]
fn an_enemy_is_asked_for_its_picture_and_its_words() {
    let bare = with_words(with_enemy(Value::Null), json!({}));
    assert_found(
        &faults(&bare, &[]),
        &[
            "no sprite \"foe/fixture\"",
            "\"foe.fixture\"",
            "\"foe.fixture.hint\"",
        ],
    );
    assert_found(&faults(&with_enemy(json!("foe/toad")), &["foe/toad"]), &[]);
    let own = with_enemy(json!("res://art/fixture.png"));
    assert_found(&faults(&own, &[]), &["sprite: \"res://art/fixture.png\""]);
    assert_found(
        &faults(&own.clone().with(PICTURE, "GIF89a"), &[]),
        &["is not a PNG"],
    );
    assert_found(&faults(&own.with(PICTURE, *b"\x89PNG"), &[]), &[]);
}

#[test]
fn a_new_enemy_is_fought_saved_and_beaten() {
    let content = Arc::new(Content::load(&with_enemy(json!("foe/toad"))).unwrap());
    assert_eq!(
        content.underworks.almanac.bestiary.sprite("fixture"),
        "foe/toad"
    );
    let game = Game::new(content.clone(), "tests")
        .started_at("fight:fixtures")
        .unwrap();
    let mut loaded = code::decode(&content, &code::encode_full(game.state())).unwrap();
    assert_eq!(loaded.state(), game.state());
    let gold = |game: &Game| game.underworks().rpg().hero.gold();
    play_until(&mut loaded, |now| gold(now) > gold(&game));
    assert_eq!(gold(&loaded), gold(&game) + 6);
}

#[test]
fn a_missing_texture_is_named_with_its_node_even_in_a_prefab() {
    let prefab = r#"[gd_scene format=3]
[ext_resource type="Texture2D" path="res://art/fixture.png" id="1"]
[node name="Prefab" type="Node2D"]
[node name="Statue" type="Decoration" parent="."]
texture = ExtResource("1")"#;
    let level = r#"[gd_scene format=3]
[ext_resource type="PackedScene" path="res://levels/cave_template.tscn" id="1"]
[ext_resource type="PackedScene" path="res://levels/prefab.tscn" id="2"]
[node name="Cave" instance=ExtResource("1")]
[node name="Prefab" parent="." instance=ExtResource("2")]"#;
    let files = (Files::built_in().with("godot-project/levels/prefab.tscn", prefab))
        .with("godot-project/levels/trial.tscn", level);
    let faults = |files: &Files| {
        let all = lint::level(files, "res://levels/trial.tscn", &Sprites::new());
        Vec::from_iter(
            all.iter()
                .map(ToString::to_string)
                .filter(|it| it.contains("fixture")),
        )
    };
    assert_found(
        &faults(&files),
        &["prefab.tscn: Statue.texture: \"res://art/fixture.png\""],
    );
    assert_found(&faults(&files.with(PICTURE, *b"\x89PNG")), &[]);
}

/// As the terrain's **Add pool** button leaves the scene, with the pool's entry and its name.
fn with_another_pool() -> Files {
    let files = Files::built_in();
    let scene = files.text(&file_of(SURFACE_SCENE)).unwrap();
    let (before, rest) = scene
        .split_once("terrain_points = PackedVector2Array(")
        .unwrap();
    let (numbers, after) = rest.split_once(')').unwrap();
    let numbers = Vec::from_iter(numbers.split(", ").map(|it| it.parse::<f32>().unwrap()));
    let mut points = Vec::from_iter(numbers.chunks(2).map(|it| Point::nearest(it[0], it[1])));
    let [entry_start, basin_start, basin_end, exit_end] = terrain::add_pool(&mut points).indices();
    let numbers = Vec::from_iter(points.iter().map(|it| format!("{}, {}", it.x, it.y))).join(", ");
    let bounds = json!({"entry_start": entry_start, "basin_start": basin_start, "basin_end": basin_end, "exit_end": exit_end});
    let after = after.replacen("}])", &format!("}}, {bounds}])"), 1);
    let scene = format!("{before}terrain_points = PackedVector2Array({numbers}){after}");
    let files = editing(files.with(&file_of(SURFACE_SCENE), scene), POOLS, |pools| {
        let pools = pools.as_array_mut().unwrap();
        let like = pools.last().unwrap();
        pools.push(json!({
            "id": "fixture", "gallons": 20_000, "pay": 3, "quarter_bonus": 100, "finds": [],
            "needs_tool": like["needs_tool"], "look": like["look"],
            "pump": { "gallons_per_second": 10, "growth": 1.1, "offer": { "price": 1_000_000 } }
        }));
    });
    with_words(files, json!({"pool.fixture": "Lagoon"}))
}

#[test]
fn another_pool_is_reached_drained_and_kept_in_saves_and_codes() {
    let files = with_another_pool();
    let mut faults = lint::level(&files, SURFACE_SCENE, &Sprites::new());
    faults.retain(|fault| !fault.error.field.contains(".sprite"));
    assert_eq!(faults, []);
    let content = Arc::new(Content::load(&files).unwrap());
    let pool = content.pool("fixture").unwrap();

    let older = files.bytes("tests/saves/v1/pool-bog.json").unwrap();
    assert_eq!(
        save::from_bytes(&content, &older)
            .unwrap()
            .pools()
            .drained_percent(pool),
        0
    );

    let mut game = Game::new(content.clone(), "tests")
        .started_at("pool:fixture")
        .unwrap();
    assert_eq!(game.pools().current(), pool);
    assert_eq!(game.surface().nearest_pool(), pool);
    play_until(&mut game, |game| game.pools().is_dry(pool));
    assert!(Milestone::PoolDrained(pool + 1).is_reached(&game));
    for code in [code::encode_full(game.state()), code::encode_short(&game)] {
        assert!(code::decode(&content, &code).unwrap().pools().is_dry(pool));
    }
}
