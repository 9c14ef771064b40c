//! Runs the core's checks on the scene as it stands, unsaved, and hangs each fault on its node.

use std::collections::HashMap;
use std::thread::{self, JoinHandle};

use bailiwick_core::content::ContentError;
use bailiwick_core::content::level::file_of;
use bailiwick_core::lint;
use godot::classes::{Control, DirAccess, FileAccess, ResourceSaver};
use godot::prelude::*;

use super::{pieces, to_view};
use crate::data;
use crate::drawing::ATLAS;
use crate::editor::descendants;
use crate::editor::preview::PreviewState;
use crate::world::Piece;

/// How wide a warning is written in the view.
const WRAP: f32 = 320.0;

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

/// Marks each of Godot's own nodes that has a fault, because only its class could show it in the dock.
pub fn mark(level: &Gd<Node>, view: &mut Control) {
    let Some((font, icon)) = view.get_theme_default_font().zip(
        view.get_theme_icon_ex("NodeWarning")
            .theme_type("EditorIcons")
            .done(),
    ) else {
        return;
    };
    for node in descendants::<Node2D>(level) {
        let warnings = warnings_of(node.instance_id());
        if let Some(first) = warnings.get(0).filter(|_| {
            node.clone().try_dynify::<dyn Piece>().is_err() && !node.is_class("Terrain")
        }) {
            let at = to_view() * node.get_global_position();
            view.draw_texture(&icon, at);
            let start = at + Vector2::new(20.0, 14.0);
            let outline = view.draw_multiline_string_outline_ex(&font, start, &first);
            outline.width(WRAP).size(6).modulate(Color::BLACK).done();
            view.draw_multiline_string_ex(&font, start, &first)
                .width(WRAP)
                .done();
        }
    }
}

/// A fault of no piece, or of another file, goes to the terrain too, which every level has.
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
        let on_terrain = terrain
            .clone()
            .filter(|_| !blamed.as_ref().is_some_and(|it| pieces.contains(it)));
        for node in blamed.iter().chain(&on_terrain) {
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

/// The scene as Godot would save it now.
fn as_text(level: &Gd<Node>) -> String {
    let (mut scene, path) = (
        PackedScene::new_gd(),
        format!("user://unsaved_{}.tscn", std::process::id()),
    );
    scene.pack(level);
    ResourceSaver::singleton()
        .save_ex(&scene)
        .path(&path)
        .done();
    let text = FileAccess::get_file_as_string(&path).to_string();
    DirAccess::remove_absolute(&path);
    text
}
