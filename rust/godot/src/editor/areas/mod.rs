//! The plugin behind the "Areas" tab: paints the maps in `assets/areas`.

mod canvas;
mod form;
mod panel;
mod preview_3d;
mod tools;

use godot::classes::{EditorInterface, EditorPlugin, IEditorPlugin, Texture2D};
use godot::prelude::*;

use super::{complain, with_flags};
use panel::AreaPanel;

/// Where unsaved maps wait, on a node that outlives the library, while it is reloaded.
const STASH: &str = "unsaved_area_maps";

/// Adds the area-map editor beside 2D and 3D.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
pub struct AreaEditor {
    /// Made when it is first shown.
    panel: Option<Gd<AreaPanel>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for AreaEditor {
    fn enter_tree(&mut self) {
        let Some(mut keeper) = EditorInterface::singleton().get_base_control() else {
            return;
        };
        if keeper.has_meta(STASH) {
            let texts: PackedStringArray = keeper.get_meta(STASH).to();
            let pairs = texts.as_slice().chunks_exact(2);
            let texts = pairs.map(|pair| (pair[0].to_string(), pair[1].to_string()));
            self.panel().bind_mut().workshop.restore(texts);
            keeper.remove_meta(STASH);
        }
    }

    fn exit_tree(&mut self) {
        let texts = self.unsaved().into_iter().flat_map(<[String; 2]>::from);
        let texts: PackedStringArray = texts.map(|text| GString::from(&text)).collect();
        let keeper = EditorInterface::singleton().get_base_control();
        if let Some(mut keeper) = keeper.filter(|_| !texts.is_empty()) {
            keeper.set_meta(STASH, &texts.to_variant());
        }
        self.panel.take().into_iter().for_each(Gd::free);
    }

    fn has_main_screen(&self) -> bool {
        true
    }

    fn get_plugin_name(&self) -> GString {
        "Areas".into()
    }

    fn get_plugin_icon(&self) -> Option<Gd<Texture2D>> {
        icon("GridMap")
    }

    fn make_visible(&mut self, visible: bool) {
        if visible {
            self.panel().call_deferred("catch_up", &[]);
        }
        self.panel
            .iter_mut()
            .for_each(|panel| panel.set_visible(visible));
    }

    fn get_unsaved_status(&self, scene: GString) -> GString {
        let paths: Vec<String> = self.unsaved().into_iter().map(|(path, _)| path).collect();
        if !scene.is_empty() || paths.is_empty() {
            return GString::new();
        }
        format!("Save the changes to {}?", paths.join(", "))
            .as_str()
            .into()
    }

    fn save_external_data(&mut self) {
        self.panel
            .iter_mut()
            .for_each(|panel| panel.bind_mut().save());
    }

    fn run_scene(&self, _scene: GString, args: PackedStringArray) -> PackedStringArray {
        match self
            .panel
            .as_ref()
            .and_then(|panel| panel.bind().launching.clone())
        {
            Some(place) => with_flags(args, &["--start", &place]),
            None => args,
        }
    }
}

impl AreaEditor {
    fn panel(&mut self) -> &mut Gd<AreaPanel> {
        self.panel.get_or_insert_with(|| {
            let mut panel = AreaPanel::new();
            panel.hide();
            match EditorInterface::singleton().get_editor_main_screen() {
                Some(mut screen) => screen.add_child(&panel),
                None => complain("the editor has no main screen"),
            }
            panel
        })
    }

    fn unsaved(&self) -> Vec<(String, String)> {
        (self.panel.as_ref()).map_or_else(Vec::new, |panel| panel.bind().workshop.unsaved())
    }
}

/// One of the editor's own icons.
fn icon(name: &str) -> Option<Gd<Texture2D>> {
    EditorInterface::singleton()
        .get_editor_theme()?
        .get_icon(name, "EditorIcons")
}
