//! The plugin for the surface and the caves: sliders, handles, warnings and new caves.

mod carrying;
mod cave_dialog;
mod handles;
mod shade;
mod warnings;

use bailiwick_core::content::SURFACE_SCENE;
use bailiwick_core::geometry::Point;
use godot::classes::editor_plugin::CustomControlContainer;
use godot::classes::notify::NodeNotification;
use godot::classes::{
    Control, EditorInterface, EditorPlugin, IEditorPlugin, InputEvent, InputEventMouse, Label,
    Range,
};
use godot::prelude::*;

pub use warnings::warnings_of;

use super::preview::{Preview, PreviewState, preview};
use super::{descendants, edited_scene, on_return, wire, with_flags};
use crate::data;
use crate::drawing::point;
use crate::surface::Terrain;
use crate::world::{GENERATED, Piece};
use carrying::Carried;
use handles::Handles;
use warnings::Checker;

const BAR: &str = "res://editor/level_bar.tscn";
const BAR_PLACE: CustomControlContainer = CustomControlContainer::CANVAS_EDITOR_BOTTOM;

/// The root of the scene being edited, if it is a side-view level.
fn edited_level() -> Option<Gd<Node>> {
    edited_scene().filter(|root| root.is_class("Level"))
}

/// From the level to the pixels of the 2D view.
fn to_view() -> Transform2D {
    let view = EditorInterface::singleton().get_editor_viewport_2d();
    view.map_or(Transform2D::IDENTITY, |view| {
        view.get_global_canvas_transform()
    })
}

/// Where in the level the mouse is.
fn pointed_at(event: &InputEventMouse) -> Point {
    point(to_view().affine_inverse() * event.get_position())
}

fn pieces(level: &Node) -> Vec<DynGd<Node2D, dyn Piece>> {
    let nodes = descendants::<Node2D>(level).into_iter();
    nodes.filter_map(|node| node.try_dynify().ok()).collect()
}

/// Makes the 2D editor show a level as it will be played.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
pub struct LevelEditor {
    bar: Option<Gd<Control>>,
    /// The control that the 2D view takes its input through.
    view: Option<Gd<Control>>,
    handles: Option<Handles>,
    carried: Option<Carried>,
    checker: Checker,
    /// Scenes that were open when the library was reloaded, and have yet to grow their children again.
    bare: Vec<InstanceId>,
    stale: bool,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for LevelEditor {
    fn enter_tree(&mut self) {
        let (editor, plugin) = (EditorInterface::singleton(), self.to_gd());
        let bar = load::<PackedScene>(BAR).instantiate_as::<Control>();
        self.base_mut().add_control_to_container(BAR_PLACE, &bar);
        self.base_mut().set_force_draw_over_forwarding_enabled();
        for slider in ["%Drained", "%Hour", "%Lantern"] {
            let slider = bar.get_node_as::<Range>(slider);
            wire(
                slider,
                "value_changed",
                &plugin.callable("show_sliders").unbind(1),
            );
        }
        let dialog = bar.get_node_as::<Node>("%CaveDialog");
        wire(
            bar.get_node_as::<Node>("%NewCave"),
            "pressed",
            &plugin.callable("ask_for_cave"),
        );
        wire(dialog, "confirmed", &plugin.callable("make_cave"));
        self.bar = Some(bar);

        on_return(&plugin.callable("reload_assets"));
        let changed = plugin.callable("notice_change");
        wire(plugin.clone(), "scene_changed", &changed.unbind(1));
        // The saved scene may be what the assets were waiting for.
        let reload = plugin.callable("reload_assets");
        wire(plugin, "scene_saved", &reload.unbind(1));
        if let Some((history, inspector)) =
            editor.get_editor_undo_redo().zip(editor.get_inspector())
        {
            wire(history.clone(), "history_changed", &changed);
            wire(history, "version_changed", &changed);
            wire(inspector, "property_edited", &changed.unbind(1));
        }
        self.bare = Vec::from_iter(open_scenes().iter().map(Gd::instance_id));
        self.stale = true;
    }

    /// Generated nodes hold Rust values that no reload could restore, so they go before it.
    fn exit_tree(&mut self) {
        self.checker.finish();
        for scene in open_scenes() {
            let holders = scene.find_children_ex(GENERATED).owned(false).done();
            let holders: Vec<Gd<Node>> = holders.iter_shared().collect();
            holders.into_iter().rev().for_each(Gd::free);
        }
        if let Some(bar) = self.bar.take() {
            self.base_mut()
                .remove_control_from_container(BAR_PLACE, &bar);
            bar.free();
        }
    }

    fn process(&mut self, _delta: f64) {
        if std::mem::take(&mut self.stale) {
            self.refresh();
        }
        self.handles.iter_mut().for_each(Handles::show_when_still);
        if let Some((summary, details)) = self.checker.poll() {
            let mut status = self.part::<Label>("%Status");
            status.set_text(&summary);
            status.set_tooltip_text(&details);
            self.base().update_overlays();
        }
    }

    fn handles(&self, object: Gd<Object>) -> bool {
        object.is_class("Node2D") && edited_level().is_some()
    }

    fn edit(&mut self, object: Option<Gd<Object>>) {
        self.handles = object.and_then(|object| Handles::of(object.try_cast().ok()?));
        self.base().update_overlays();
    }

    /// The 2D view passes on input only while something is selected, so the first pick is made here.
    fn input(&mut self, event: Gd<InputEvent>) {
        let hovered =
            (self.base().get_viewport()).and_then(|window| window.gui_get_hovered_control());
        if let Some(view) = hovered.filter(|hovered| Some(hovered) == self.view.as_ref())
            && carrying::selected().is_empty()
            && let Some(carried) = Carried::pick_up(view.make_input_local(&event))
        {
            let _reentrant = self.base_mut();
            carried.select();
        }
    }

    fn forward_canvas_gui_input(&mut self, event: Option<Gd<InputEvent>>) -> bool {
        let Some(event) = event else { return false };
        let handled = self
            .handles
            .as_mut()
            .is_some_and(|handles| handles.take(&event))
            || self.carry(event);
        if handled || self.handles.is_some() {
            self.base().update_overlays();
        }
        handled
    }

    fn forward_canvas_force_draw_over_viewport(&mut self, view: Option<Gd<Control>>) {
        self.view = view;
        if let Some((handles, view)) = self.handles.as_ref().zip(self.view.as_mut()) {
            handles.draw(view);
        }
        if let Some((level, view)) = edited_level().zip(self.view.as_mut()) {
            warnings::mark(&level, view);
        }
    }

    /// The surface starts at the pool in the middle of the view, as the sliders show it.
    fn run_scene(&self, scene: GString, args: PackedStringArray) -> PackedStringArray {
        let view = self.view.as_ref().filter(|_| scene == SURFACE_SCENE);
        let (Some(view), Ok(content)) = (view, data::load()) else {
            return args;
        };
        let middle = point(to_view().affine_inverse() * (view.get_size() / 2.0));
        let pools = content.pools.iter().zip(&content.surface.basins);
        let nearest = pools.min_by_key(|(_, basin)| (basin.deepest().x - middle.x).abs());
        let place = nearest.map_or("surface".to_owned(), |(pool, _)| {
            format!("pool:{}", pool.id)
        });
        let time = preview().time_of_day.to_string();
        let drained = preview().drained.to_string();
        with_flags(
            args,
            &[
                "--start",
                &place,
                "--time-of-day",
                &time,
                "--drained",
                &drained,
            ],
        )
    }
}

#[godot_api]
impl LevelEditor {
    #[func]
    fn notice_change(&mut self) {
        self.stale = true;
    }

    #[func]
    fn reload_assets(&mut self) {
        // A failure shows as a warning, and previews carry on from what last loaded.
        drop(data::load());
        carrying::selected()
            .iter_mut()
            .for_each(|node| node.notify_property_list_changed());
        self.stale = true;
    }

    #[func]
    fn show_sliders(&mut self) {
        let value = |slider| self.part::<Range>(slider).get_value() as f32;
        PreviewState::singleton().bind_mut().sliders = Preview {
            drained: value("%Drained") as u32,
            time_of_day: value("%Hour") / 24.0,
            lantern: value("%Lantern"),
        };
        let Some(level) = edited_level() else { return };
        pieces(&level)
            .iter_mut()
            .for_each(|piece| piece.queue_redraw());
        shade::cast(level);
    }

    #[func]
    fn ask_for_cave(&self) {
        cave_dialog::open(self.part("%CaveDialog"));
    }

    #[func]
    fn make_cave(&mut self) {
        let dialog = self.part("%CaveDialog");
        let _reentrant = self.base_mut();
        cave_dialog::confirm(dialog);
    }
}

impl LevelEditor {
    fn part<T: Inherits<Node>>(&self, name: &str) -> Gd<T> {
        let bar = self.bar.as_ref().expect("the plugin is in the tree");
        bar.get_node_as(name)
    }

    fn refresh(&mut self) {
        let level = edited_level();
        self.bar
            .iter_mut()
            .for_each(|bar| bar.set_visible(level.is_some()));
        let Some(level) = level else { return };
        if self.bare.contains(&level.instance_id()) {
            self.bare.retain(|scene| *scene != level.instance_id());
            let growers = ["Terrain", "CaveTerrain", "SkyBackdrop"];
            for mut node in descendants::<Node>(&level) {
                if node.is_instance_valid() && growers.iter().any(|class| node.is_class(*class)) {
                    node.notify(NodeNotification::READY);
                }
            }
        }
        let terrain = descendants::<Terrain>(&level).pop();
        let ground = terrain.and_then(|mut terrain| terrain.bind_mut().catch_up());
        PreviewState::singleton().bind_mut().ground = ground;
        self.show_sliders();
        self.checker.check(level);
        self.base().update_overlays();
    }

    fn carry(&mut self, event: Gd<InputEvent>) -> bool {
        if let Some(carried) = self.carried.take() {
            self.carried = carried.follow(&event);
            return true;
        }
        let Some(carried) = Carried::pick_up(event) else {
            return false;
        };
        let reentrant = self.base_mut();
        carried.select();
        drop(reentrant);
        self.carried = Some(carried);
        true
    }
}

/// The editor lists an empty tab as a null, which a typed array cannot hand over.
fn open_scenes() -> Vec<Gd<Node>> {
    let roots = EditorInterface::singleton().get_open_scene_roots();
    let roots = roots.upcast_any_array();
    roots
        .iter_shared()
        .filter_map(|root| root.try_to().ok())
        .collect()
}
