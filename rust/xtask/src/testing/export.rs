//! Edits a copy of the checkout as a designer would, exports it, and plays the pack.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::engine::{self, Engine, HEADLESS, isolate};
use crate::linux::{self, Exporter};
use crate::log::Log;
use crate::process::step;
use crate::{cargo, files, paths};

const TIMEOUT: Duration = Duration::from_secs(300);

const CAVE: &str = r#"[gd_scene format=3]
[ext_resource type="PackedScene" path="res://levels/cave_template.tscn" id="1"]
[ext_resource type="PackedScene" path="res://prefabs/wall.tscn" id="2"]
[node name="Probed" instance=ExtResource("1")]
[node name="Wall" parent="Pieces" instance=ExtResource("2")]
position = Vector2(200, 190)
"#;

const PREFAB: &str = r#"[gd_scene format=3]
[node name="Wall" type="Rock"]
polygon = PackedVector2Array(0, 0, 30, 0, 30, 120, 0, 120)
"#;

/// As Notepad saves it.
const FRENCH: &str = "\u{feff}{\r\n\"hud.day\": \"{day}\u{202f}{day:cœur|cœurs}\"\r\n}\r\n";

const EXPECTED: [(&str, &str); 4] = [
    ("number", "31000.0"),
    ("word", "Down tools"),
    ("stopped by the prefab", "true"),
    ("french", "Français, 1\u{202f}cœur, Down tools"),
];

/// Returns the outcome.
pub fn run(engine: &Engine) -> Result<String> {
    step("Exporting an edited checkout");
    let (scratch, shipped) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let (checkout, shipped) = (scratch.path(), shipped.path());
    let project = super::copy_checkout(checkout)?;
    let pack = shipped.join("game.pck");
    let export = || {
        let mut command = engine.command(&project);
        command.args(["--headless", "--export-pack", "Linux"]);
        record(command.arg(&pack))
    };
    let play_pack = || {
        let mut command = engine.command(shipped);
        command.arg("--main-pack").arg(&pack).args(HEADLESS);
        command
    };
    let library = Path::new("bin").join(cargo::library_name());
    files::copy(&project.join(&library), &shipped.join(&library))?;

    let before = probe(engine.command(&paths::project()).args(HEADLESS))?;
    edit(checkout)?;
    let log = export()?;
    log.require_clean()?;
    ensure!(!log.text.contains("WARNING"), "it warned:\n{}", log.text);
    let edited = probe(engine.command(&project).args(HEADLESS))?;
    let release = warn_of_debug_library(&project)?;

    // From here on, only the pack can be where the edits come from.
    files::write(&checkout.join("assets/pools.json"), "[")?;
    let exported = probe(&mut play_pack())?;
    for (name, value) in EXPECTED {
        let found = finding(&exported, name)?;
        ensure!(found == value, "the export's {name} is {found}");
        let found = finding(&edited, name)?;
        ensure!(found == value, "the checkout's {name} is {found}");
    }
    for name in ["shape", "map"] {
        let found = finding(&exported, name)?;
        ensure!(
            found == finding(&edited, name)? && found != finding(&before, name)?,
            "the export's {name} is {found}, which is not as edited"
        );
    }

    for log in [export()?, record(&mut play_pack())?] {
        log.require_none(&log.problems(1, Some("assets/pools.json")))
            .context("broken content must fail the export and the exported game")?;
    }
    Ok(format!("the pack plays what was made; {release}"))
}

fn record(command: &mut Command) -> Result<Log> {
    let user = tempfile::tempdir()?;
    isolate(command, user.path()).env("XDG_CONFIG_HOME", user.path());
    Log::record(command, TIMEOUT)
}

fn probe(game: &mut Command) -> Result<Log> {
    let log = record(game.arg("--script").arg(engine::script("export_probe.gd")))?;
    log.require_clean().map(|()| log)
}

fn finding<'a>(log: &'a Log, name: &str) -> Result<&'a str> {
    let found = log.after(&format!("probe {name}: "));
    found.with_context(|| format!("the probe did not report {name:?}:\n{}", log.text))
}

fn warn_of_debug_library(project: &Path) -> Result<String> {
    if let Err(reason) = linux::require_exporter() {
        return Ok(format!("--export-release skipped: {reason}"));
    }
    let (exporter, folder) = (Exporter::find()?, tempfile::tempdir()?);
    let log = exporter.export_project(project, folder.path())?;
    ensure!(
        log.text.contains("ships the debug library"),
        "a release took the debug library silently"
    );
    Ok("a release warns of the debug library".to_owned())
}

fn edit(checkout: &Path) -> Result<()> {
    let change = |path: &str, change: &dyn Fn(&str) -> Option<String>| {
        let changed = change(&files::read(&checkout.join(path))?);
        let changed = changed.with_context(|| format!("cannot edit {path}"))?;
        files::write(&checkout.join(path), changed)
    };
    let change_json = |path, edit: &dyn Fn(&mut Value)| {
        change(path, &|text| {
            let mut value = serde_json::from_str(text).ok()?;
            edit(&mut value);
            Some(value.to_string())
        })
    };
    files::remove_folder(&checkout.join("assets/text/fr"))?;
    change("godot-project/levels/surface.tscn", &raise_ground)?;
    change("assets/areas/tea_room.yaml", &|text| {
        let (before, spawn) = text.split_once("playerSpawn: { ")?;
        let rest = &spawn[spawn.find("direction")?..];
        Some(format!("{before}playerSpawn: {{ x: 6, y: 6, {rest}"))
    })?;
    change_json("assets/pools.json", &|it| it[1]["gallons"] = json!(31000))?;
    change_json("assets/text/en/menus.json", &|words| {
        words["menu.quit"] = json!("Down tools");
        words["cave.probed"] = json!("Probed");
    })?;
    change_json("assets/caves.json", &|caves| {
        let cave = json!({
            "id": "probed",
            "scene": "res://levels/caves/probed.tscn",
            "opens_at": { "pool": "pond", "percent": 50 },
            "loot": [],
            "lore": [],
        });
        if let Some(caves) = caves.as_array_mut() {
            caves.push(cave);
        }
    })?;
    [
        ("godot-project/levels/caves/probed.tscn", CAVE),
        ("godot-project/prefabs/wall.tscn", PREFAB),
        ("assets/text/fr/hud.json", FRENCH),
    ]
    .into_iter()
    .try_for_each(|(path, text)| files::write(&checkout.join(path), text))
}

/// The surface's scene, with the Pond's bed and banks, and all the rest, three pixels higher.
fn raise_ground(scene: &str) -> Option<String> {
    const POINTS: &str = "terrain_points = PackedVector2Array(";
    let (before, rest) = scene.split_once(POINTS)?;
    let (points, after) = rest.split_once(')')?;
    let raised = (points.split(", ").zip([0.0, 3.0].into_iter().cycle()))
        .map(|(number, rise)| Some((number.parse::<f32>().ok()? - rise).to_string()))
        .collect::<Option<Vec<_>>>()?;
    Some(format!("{before}{POINTS}{}){after}", raised.join(", ")))
}
