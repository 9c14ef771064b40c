//! A cave of the tests' own: a flat floor at y 300 from x 0 to 640, and the player at x 80.

use std::sync::Arc;

use bailiwick_core::content::{CAVES, Content, Files};
use bailiwick_core::game::Game;
use bailiwick_core::lint;
use serde_json::{Value, json};

const SCENE: &str = "res://levels/fixture.tscn";
const ROOM: &str = r#"
[node name="Cave" type="Level"]
[node name="CaveTerrain" type="CaveTerrain" parent="."]
cave_terrain_points = PackedVector2Array(0, 300, 640, 300)
cave_ceiling_points = PackedVector2Array(0, 100, 640, 100)
[node name="Player" type="Player" parent="."]
position = Vector2(80, 300)
[node name="CaveExit" type="CaveExit" parent="."]
position = Vector2(30, 300)
"#;

pub struct Fixture(Files);

impl Fixture {
    /// The room, with these resources before it and these nodes after.
    pub fn new(resources: &str, nodes: &str) -> Self {
        let files = Files::built_in();
        let mut caves: Vec<Value> = files.json(CAVES).unwrap();
        let opens_at = caves[0]["opens_at"].clone();
        caves.push(json!({ "id": "fixture", "scene": SCENE, "opens_at": opens_at, "loot": [], "lore": [] }));
        let files = (files.with(CAVES, json!(caves).to_string())).with(
            "assets/text/en/fixture.json",
            r#"{"cave.fixture": "A fixture"}"#,
        );
        Self(files).with("levels/fixture.tscn", &format!("{resources}{ROOM}{nodes}"))
    }

    pub fn of(nodes: &[String]) -> Self {
        Self::new("", &nodes.concat())
    }

    /// With one more file in the Godot project.
    pub fn with(self, path: &str, text: &str) -> Self {
        Self(self.0.with(&format!("godot-project/{path}"), text))
    }

    /// With one prize, whose node is to have the `loot_id` "prize".
    pub fn with_prize(self, needs: Value) -> Self {
        let mut caves: Vec<Value> = self.0.json(CAVES).unwrap();
        caves.last_mut().unwrap()["prizes"] =
            json!([{ "id": "prize", "gives": { "dollars": 1 }, "needs": needs }]);
        let words = r#"{"loot.fixture.prize": "A prize", "loot.fixture.prize.text": "It is."}"#;
        Self(
            (self.0.with(CAVES, json!(caves).to_string())).with("assets/text/en/prize.json", words),
        )
    }

    /// What `check` says that its prizes need.
    pub fn needs(&self) -> Vec<String> {
        let report = lint::level_report(&self.0, SCENE, &lint::Sprites::new());
        Vec::from_iter(report.prizes.iter().map(|(.., needs)| needs.to_string()))
    }

    pub fn play(&self) -> Game {
        let content = Arc::new(Content::load(&self.0).unwrap());
        Game::new(content, "").started_at("cave:fixture").unwrap()
    }

    /// Asserts how each of the level's warnings begins.
    #[track_caller]
    pub fn warns(&self, expected: &[&str]) {
        let faults = lint::level(&self.0, SCENE, &lint::Sprites::new());
        let found = Vec::from_iter(faults.iter().map(|fault| fault.error.to_string()));
        let begins = |(line, start): (&String, &&str)| line.starts_with(start);
        let are_right = found.len() == expected.len() && found.iter().zip(expected).all(begins);
        assert!(are_right, "{found:#?}");
    }
}

/// A node at a path, with its position and its other properties.
pub fn node(path: &str, class: &str, (x, y): (i32, i32), properties: &str) -> String {
    let (parent, name) = path.rsplit_once('/').unwrap_or((".", path));
    format!(
        "[node name=\"{name}\" type=\"{class}\" parent=\"{parent}\"]\n\
         position = Vector2({x}, {y})\n{properties}\n"
    )
}
