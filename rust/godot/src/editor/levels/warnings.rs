//! Runs the core's checks on the scene as it stands, unsaved, and hangs each fault on its node.

use std::collections::HashMap;
use std::thread::{self, JoinHandle};

use bailiwick_core::content::ContentError;
use bailiwick_core::content::level::file_of;
use bailiwick_core::lint;
use godot::classes::ClassDb;
use godot::global::var_to_str;
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;

use super::pieces;
use crate::data;
use crate::drawing::ATLAS;
use crate::editor::descendants;
use crate::editor::preview::PreviewState;

/// Call it from `get_configuration_warnings`.
pub fn warnings_of(node: InstanceId) -> PackedStringArray {
    let state = PreviewState::singleton();
    let all = &state.bind().warnings;
    all.get(&node)
        .into_iter()
        .flatten()
        .map(GString::from)
        .collect()
}

/// Checks on another thread, because surveying a level plays thousands of moves.
#[derive(Default)]
pub struct Checker {
    waiting: Option<Gd<Node>>,
    running: Option<(Gd<Node>, JoinHandle<Vec<ContentError>>)>,
}

impl Checker {
    pub fn check(&mut self, level: Gd<Node>) {
        self.waiting = Some(level);
    }

    /// Waits for the thread, whose code is about to be unloaded.
    pub fn finish(&mut self) {
        drop(self.running.take().map(|(_, thread)| thread.join()));
    }

    /// Moves the work on. Gives a line and its details whenever there is news.
    pub fn poll(&mut self) -> Option<(String, String)> {
        if let Some((level, thread)) = self.running.take_if(|(_, thread)| thread.is_finished())
            && level.is_instance_valid()
        {
            let failed = |_| vec![ContentError::new("", "", "the checks failed; see Output")];
            let report = publish(&level, &thread.join().unwrap_or_else(failed));
            return self.waiting.is_none().then_some(report);
        }
        let level = self.waiting.take_if(|_| self.running.is_none());
        let level = level.filter(Gd::is_instance_valid)?;
        let scene = level.get_scene_file_path().to_string();
        let files = data::files().with(&file_of(&scene), as_text(&level));
        let check = move || lint::level(&files, &scene, &ATLAS.lights());
        self.running = Some((level, thread::spawn(check)));
        Some(("Checking…".to_owned(), String::new()))
    }
}

/// A fault of no piece, or of another file, goes to the terrain, which every level has.
fn publish(level: &Gd<Node>, faults: &[ContentError]) -> (String, String) {
    let file = file_of(&level.get_scene_file_path().to_string());
    let mut pieces: Vec<Gd<Node>> = pieces(level)
        .into_iter()
        .map(|piece| piece.into_gd().upcast())
        .collect();
    let terrain =
        (level.get_node_or_null("Terrain")).or_else(|| level.get_node_or_null("CaveTerrain"));
    pieces.extend(terrain.clone());
    let mut warnings: HashMap<InstanceId, Vec<String>> = HashMap::new();
    let mut lines = Vec::new();
    for fault in faults {
        let is_here = fault.file == file;
        let line = if is_here {
            fault.error.to_string()
        } else {
            fault.to_string()
        };
        let blamed = lint::node_of(fault)
            .filter(|_| is_here)
            .and_then(|path| level.get_node_or_null(path));
        if let Some(node) = blamed
            .filter(|node| pieces.contains(node))
            .or(terrain.clone())
        {
            warnings
                .entry(node.instance_id())
                .or_default()
                .push(line.clone());
        }
        lines.push(line);
    }
    let old = std::mem::replace(
        &mut PreviewState::singleton().bind_mut().warnings,
        warnings.clone(),
    );
    pieces.retain(|node| old.get(&node.instance_id()) != warnings.get(&node.instance_id()));
    pieces
        .iter_mut()
        .for_each(|node| node.update_configuration_warnings());
    let summary = match &lines[..] {
        [] => "No mistakes".to_owned(),
        [line] => format!("1 mistake: {line}"),
        [line, ..] => format!("{} mistakes: {line}", lines.len()),
    };
    (summary, lines.join("\n"))
}

/// The scene as a `.tscn` would hold it, with inheritance and instances flattened.
fn as_text(level: &Gd<Node>) -> String {
    let mut text = "[node name=\"Level\" type=\"Level\"]\n".to_owned();
    let mut defaults = HashMap::new();
    for node in descendants::<Node>(level) {
        let Some(parent) = node.get_owner().and(node.get_parent()) else {
            continue;
        };
        let quoted = |text: String| var_to_str(&text.to_variant());
        let (name, class) = (
            quoted(node.get_name().to_string()),
            node.get_class().to_string(),
        );
        let parent = quoted(level.get_path_to(&parent).to_string());
        text += &format!("[node name={name} type=\"{class}\" parent={parent}]\n");
        for (property, default) in defaults
            .entry(class)
            .or_insert_with_key(|class| stored_properties(class))
            .iter()
        {
            let value = node.get(property);
            if value != *default {
                text += &format!("{property} = {}\n", var_to_str(&value));
            }
        }
    }
    text
}

/// The plain values that a scene stores for a class, with their defaults.
fn stored_properties(class: &str) -> Vec<(StringName, Variant)> {
    let classes = ClassDb::singleton();
    let stored = |info: VarDictionary| {
        let usage: PropertyUsageFlags = info.get("usage")?.try_to().ok()?;
        let name = StringName::from(&info.get("name")?.try_to::<GString>().ok()?);
        let is_plain = info.get("type")? != VariantType::OBJECT.ord().to_variant();
        (usage.is_set(PropertyUsageFlags::STORAGE) && is_plain).then(|| {
            (
                name.clone(),
                classes.class_get_property_default_value(class, &name),
            )
        })
    };
    classes
        .class_get_property_list(class)
        .iter_shared()
        .filter_map(stored)
        .collect()
}
