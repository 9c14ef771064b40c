//! Puts the levels and assets into an export's pack, and reports what would make it play wrongly.

use std::hint::black_box;

use bailiwick_core::content::Content;
use bailiwick_core::lint;
use godot::classes::editor_export_platform::ExportMessageType;
use godot::classes::{
    ConfigFile, EditorExportPlugin, EditorPlugin, IEditorExportPlugin, IEditorPlugin,
};
use godot::prelude::*;

use crate::data;

const EXTENSION: &str = "res://bailiwick.gdextension";

/// Takes part in every export, from the editor's dialog or from the command line.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
pub struct ExportEditor {
    packer: Option<Gd<DataPacker>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for ExportEditor {
    fn enter_tree(&mut self) {
        let packer = DataPacker::new_gd();
        self.base_mut().add_export_plugin(&packer);
        self.packer = Some(packer);
    }

    fn exit_tree(&mut self) {
        let Some(packer) = self.packer.take() else {
            return;
        };
        self.base_mut().remove_export_plugin(&packer);
        // A plugin cannot stop an export, and the engine has by now chosen to exit with 0.
        if packer.bind().failed && was_started_with("--export-") {
            self.base().get_tree().quit_ex().exit_code(1).done();
        }
    }
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorExportPlugin)]
struct DataPacker {
    failed: bool,
    base: Base<EditorExportPlugin>,
}

#[godot_api]
impl IEditorExportPlugin for DataPacker {
    fn get_name(&self) -> GString {
        "Bailiwick".into()
    }

    fn export_begin(&mut self, features: PackedStringArray, is_debug: bool, path: GString, _: u32) {
        let files = data::files();
        let packed = data::pack(&files);
        self.base_mut().add_file(data::PACKED, &packed, false);

        // The checkout's error names the cause best; the pack's shows what was left behind.
        let loaded = Content::load(&files).and_then(|_| Content::load(&data::unpack(&packed)));
        self.failed = loaded.is_err();
        if let Err(fault) = loaded {
            let message = format!("the exported game will not start: {fault}");
            self.report(ExportMessageType::ERROR, &message);
        }
        for fault in lint::languages(&files) {
            self.report(ExportMessageType::WARNING, &fault.to_string());
        }

        let is_pack_only = path.ends_with(".pck") || was_started_with("--export-pack");
        if !is_debug
            && !is_pack_only
            && let Some(library) = library_for(&features).filter(|it| is_debug_build(it))
        {
            let message = format!(
                "this release ships the debug library {library}, which is slow and large. \
                 Put a release build in its place (cargo xtask build --release) and export again."
            );
            self.report(ExportMessageType::WARNING, &message);
        }
    }

    // The engine calls these three only for a plugin that asks to customize.
    fn customize_resource(&mut self, _: Gd<Resource>, _: GString) -> Option<Gd<Resource>> {
        None
    }

    fn customize_scene(&mut self, _: Gd<Node>, _: GString) -> Option<Gd<Node>> {
        None
    }

    fn get_customization_configuration_hash(&self) -> u64 {
        0
    }
}

impl DataPacker {
    fn report(&self, kind: ExportMessageType, message: &str) {
        if let Some(mut platform) = self.base().get_export_platform() {
            platform.add_message(kind, "Bailiwick", message);
        }
        // Export PCK/ZIP shows no list of messages.
        super::complain(message);
    }
}

fn was_started_with(flag: &str) -> bool {
    std::env::args_os().any(|arg| arg.to_string_lossy().starts_with(flag))
}

/// The library that goes into an export, which may be for another system than the editor's.
fn library_for(features: &PackedStringArray) -> Option<String> {
    let mut extension = ConfigFile::new_gd();
    extension.load(EXTENSION);
    let keys = extension.get_section_keys("libraries");
    let applies = |key: &&GString| key.to_string().split('.').all(|tag| features.contains(tag));
    let key = keys.as_slice().iter().find(applies)?;
    Some(extension.get_value("libraries", key).to_string())
}

/// Only a debug library holds the mark in capitals.
fn is_debug_build(library: &str) -> bool {
    #[cfg(debug_assertions)]
    black_box("BAILIWICK DEBUG LIBRARY");
    let mark = black_box("bailiwick debug library").to_ascii_uppercase();
    let bytes = std::fs::read(data::real_path(library)).unwrap_or_default();
    (bytes.windows(mark.len())).any(|window| window == mark.as_bytes())
}
