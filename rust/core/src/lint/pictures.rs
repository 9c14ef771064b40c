//! A designer's own pictures that are not there.

use std::collections::{HashMap, HashSet};

use super::Sprites;
use crate::content::level::file_of;
use crate::content::level::scene_text::{Section, sections};
use crate::content::{ContentError, Files};

const PNG_SIGNATURE: &[u8] = b"\x89PNG";

/// Why the name of a sprite, or the path of a PNG, would draw nothing.
pub fn fault_of(files: &Files, sprites: &Sprites, name: &str) -> Option<String> {
    if !name.starts_with("res://") {
        return (!sprites.contains_key(name)).then(|| {
            format!("there is no sprite \"{name}\"; name a built-in one, or a PNG like \"res://art/mine.png\"")
        });
    }
    if !is_png(name) || name.contains("/../") {
        return Some(format!(
            "\"{name}\" must be a .png file inside godot-project"
        ));
    }
    fault_of_file(files, name)
}

fn is_png(path: &str) -> bool {
    path.to_lowercase().ends_with(".png")
}

fn fault_of_file(files: &Files, path: &str) -> Option<String> {
    match files.bytes(&file_of(path)) {
        Err(fault) => Some(format!("\"{path}\": {}", fault.error)),
        Ok(bytes) => (is_png(path) && !bytes.starts_with(PNG_SIGNATURE))
            .then(|| format!("\"{path}\" is not a PNG, whatever its name says")),
    }
}

/// The textures that a level, or a scene that it is made from, names in vain.
pub fn in_scene(files: &Files, level: &str) -> Vec<ContentError> {
    let (mut waiting, mut seen) = (vec![level.to_owned()], HashSet::new());
    let mut faults = Vec::new();
    while let Some(scene) = waiting.pop() {
        let file = file_of(&scene);
        // Reading the level reports a scene that cannot be read.
        let Some(sections) = (files.text(&file).ok()).and_then(|text| sections(&text).ok()) else {
            continue;
        };
        let mut lost = HashMap::new();
        for resource in sections.iter().filter(|it| it.heading == "ext_resource") {
            let [id, class, path] =
                ["id", "type", "path"].map(|name| resource.attribute(name).unwrap_or_default());
            if class == "PackedScene" && seen.insert(path.to_owned()) {
                waiting.push(path.to_owned());
            } else if class.ends_with("Texture2D") {
                lost.extend(fault_of_file(files, path).map(|cause| (id, cause)));
            }
        }
        for section in &sections {
            for (property, value) in &section.properties {
                if let Some(cause) = value["ExtResource"][0].as_str().and_then(|id| lost.get(id)) {
                    let field = format!("{}.{property}", place_of(section));
                    faults.push(ContentError::new(&file, field, cause));
                }
            }
        }
    }
    faults
}

/// The path of a node, or the id of a resource that the scene holds.
fn place_of(section: &Section) -> String {
    match ["parent", "name"].map(|name| section.attribute(name).unwrap_or_default()) {
        [_, ""] => section.attribute("id").unwrap_or_default().to_owned(),
        ["" | ".", name] => name.to_owned(),
        [parent, name] => format!("{parent}/{name}"),
    }
}
