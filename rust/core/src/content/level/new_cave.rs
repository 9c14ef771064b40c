//! Writes the three files of a cave that can be played at once: a scene, its entry and its words.

use serde_json::json;

use super::{CAVE_FOLDER, file_of};
use crate::content::{CAVES, Content, ContentError, Files, Threshold};

/// The ids of the one treasure and the one piece of lore that a new cave has.
const LOOT: &str = "chest";
const LORE: &str = "note";

const SCENE: &str = r#"[gd_scene format=3]

[ext_resource type="PackedScene" path="res://levels/cave_template.tscn" id="1"]

[node name="{root}" instance=ExtResource("1")]

[node name="Note" type="LoreWall" parent="Lore"]
position = Vector2(240, 303)
lore_id = "{lore}"

[node name="Chest" type="LootNode" parent="Loot"]
position = Vector2(560, 301)
loot_id = "{loot}"
"#;

/// A cave that has yet to be written.
#[derive(Debug)]
pub struct NewCave {
    /// Its scene, as a `res://` path.
    pub scene: String,
    /// Each file's path and text. The list of caves comes last, so the game loads after each.
    pub files: [(String, String); 3],
}

impl NewCave {
    /// Refuses a cave that would overwrite a file, or with which the game would not load.
    pub fn plan(files: &Files, name: &str, opens_at: &Threshold) -> Result<Self, ContentError> {
        let plain = name.replace(['\'', '’'], "").to_ascii_lowercase();
        let words: Vec<&str> = (plain.split(|letter: char| !letter.is_ascii_alphanumeric()))
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() {
            let cause = "the name needs a letter from a to z, to make an id of";
            return Err(ContentError::new(CAVES, "", cause));
        }
        let (id, Threshold { pool, percent }) = (words.join("_"), opens_at);
        let capital = |word: &&str| word[..1].to_ascii_uppercase() + &word[1..];
        let root: String = words.iter().map(capital).collect();
        let scene = format!("{CAVE_FOLDER}/{id}.tscn");
        let english = json!({
            format!("cave.{id}"): name.trim(),
            format!("loot.{id}.{LOOT}"): "A chest",
            format!("loot.{id}.{LOOT}.text"): "Finders keepers.",
            format!("lore.{id}.{LORE}"): "A note",
            format!("lore.{id}.{LORE}.text"): "Somebody was here first.",
        });
        let entry = format!(
            r#"{{
    "id": "{id}",
    "scene": "{scene}",
    "opens_at": {{ "pool": "{pool}", "percent": {percent} }},
    "loot": [{{ "id": "{LOOT}", "gives": {{ "dollars": 100 }} }}],
    "lore": ["{LORE}"]
  }}"#
        );
        // Added as text, so that the rest of the file stays as its author laid it out.
        let list = files.text(CAVES)?;
        let open_list = list.trim_end().trim_end_matches(']').trim_end();
        let pieces = SCENE.replace("{loot}", LOOT).replace("{lore}", LORE);
        let planned = [
            (file_of(&scene), pieces.replace("{root}", &root)),
            (
                format!("assets/text/en/{id}.json"),
                format!("{english:#}\n"),
            ),
            (CAVES.to_owned(), format!("{open_list},\n  {entry}\n]\n")),
        ];
        if let Some((path, _)) = (planned[..2].iter()).find(|(path, _)| files.bytes(path).is_ok()) {
            return Err(ContentError::new(
                path,
                "",
                "exists already; choose another name",
            ));
        }
        let with = |files: Files, (path, text): &(String, String)| files.with(path, text.as_str());
        Content::load(&planned.iter().fold(files.clone(), with))?;
        Ok(Self {
            scene,
            files: planned,
        })
    }
}

/// The id of a cave that is being tried out before it is listed.
const DRAFT: &str = "unlisted_draft";

/// The game's data and the index of the cave with this scene, which is added if none has it.
pub fn with_scene(files: &Files, scene: &str) -> Result<(Content, usize), ContentError> {
    let content = Content::load(files)?;
    if let Some(cave) = content.caves.iter().position(|cave| cave.scene == scene) {
        return Ok((content, cave));
    }
    let mut caves: Vec<serde_json::Value> = files.json(CAVES)?;
    let opens_at = json!({ "pool": content.pools[0].id, "percent": 100 });
    caves
        .push(json!({ "id": DRAFT, "scene": scene, "opens_at": opens_at, "loot": [], "lore": [] }));
    let name = json!({ format!("cave.{DRAFT}"): scene.rsplit('/').next() });
    let files = (files.clone().with(CAVES, json!(caves).to_string()))
        .with(&format!("assets/text/en/{DRAFT}.json"), name.to_string());
    Ok((Content::load(&files)?, content.caves.len()))
}
