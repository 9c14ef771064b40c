//! Asks for a cave's name and pool, writes its files and opens it.

use bailiwick_core::content::level::new_cave::NewCave;
use bailiwick_core::content::{ContentError, POOLS, Pool, Threshold};
use godot::classes::{ConfirmationDialog, EditorInterface, Label, LineEdit, OptionButton, Range};
use godot::prelude::*;

use crate::data;

pub fn open(mut dialog: Gd<ConfirmationDialog>) {
    let mut choice = dialog.get_node_as::<OptionButton>("%Pool");
    choice.clear();
    for pool in data::files().json::<Vec<Pool>>(POOLS).unwrap_or_default() {
        choice.add_item(&pool.id);
    }
    dialog.get_node_as::<Label>("%Refusal").set_text("");
    dialog.popup_centered();
    dialog.get_node_as::<LineEdit>("%Name").grab_focus();
}

/// A refusal leaves the dialog open, with its cause.
pub fn confirm(mut dialog: Gd<ConfirmationDialog>) {
    match write(&dialog) {
        Ok(scene) => {
            dialog.hide();
            if let Ok(content) = data::load() {
                let faults = bailiwick_core::lint::cracks(&data::files(), &content);
                faults.iter().for_each(crate::editor::complain);
            }
            let mut editor = EditorInterface::singleton();
            (editor.get_resource_filesystem().iter_mut())
                .for_each(|files| files.update_file(&scene));
            editor.open_scene_from_path(&scene);
        }
        Err(cause) => dialog
            .get_node_as::<Label>("%Refusal")
            .set_text(&cause.to_string()),
    }
}

fn write(dialog: &Node) -> Result<String, ContentError> {
    let name = dialog.get_node_as::<LineEdit>("%Name").get_text();
    let opens_at = Threshold {
        pool: dialog
            .get_node_as::<OptionButton>("%Pool")
            .get_text()
            .to_string(),
        percent: dialog.get_node_as::<Range>("%Percent").get_value() as u32,
    };
    let files = data::files();
    let cave = NewCave::plan(&files, &name.to_string(), &opens_at)?;
    cave.files
        .iter()
        .try_for_each(|(path, text)| files.write(path, text))?;
    Ok(cave.scene)
}
