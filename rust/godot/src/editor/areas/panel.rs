//! Joins the controls of `area_editor.tscn` to the core's [`Workshop`].

use std::sync::Arc;

use bailiwick_core::content::Content;
use bailiwick_core::content::underworks::tileset::Behavior;
use bailiwick_core::geometry::grid::{Pose, Tile};
use bailiwick_core::random::seed_from_text;
use bailiwick_core::underworks::area::editing::{Edit, Workshop};
use godot::classes::control::SizeFlags;
use godot::classes::{
    Button, ConfirmationDialog, Control, EditorInterface, IMarginContainer, InputEvent,
    InputEventKey, InputEventMouse, InputEventMouseButton, ItemList, Label, LineEdit,
    MarginContainer, OptionButton, Range, TreeItem,
};
use godot::global::{Key, MouseButton, MouseButtonMask};
use godot::prelude::*;

use super::canvas::{self, Sheet};
use super::form::Form;
use super::preview_3d::Preview3d;
use super::tools::Tool;
use crate::data;
use crate::editor::{complain, on_return, wire};

const SCENE: &str = "res://editor/area_editor.tscn";

/// Each control, its signal, and the method that answers it.
const WIRING: [(&str, &str, &str); 17] = [
    ("%Maze", "value_changed", "preview_maze"),
    ("%MapDialog", "canceled", "show_all"),
    ("%Maps", "item_selected", "pick_map"),
    ("%New", "pressed", "ask_for_map"),
    ("%MapDialog", "confirmed", "make_map"),
    ("%Width", "value_changed", "resize_map"),
    ("%Height", "value_changed", "resize_map"),
    ("%Undo", "pressed", "undo"),
    ("%Redo", "pressed", "redo"),
    ("%Save", "pressed", "save"),
    ("%Play", "pressed", "play"),
    ("%Tools", "item_selected", "pick_tool"),
    ("%Canvas", "gui_input", "touch"),
    ("%Fields", "item_edited", "edit_field"),
    ("%Fields", "button_clicked", "remove_row"),
    ("%Tileset", "item_edited", "edit_tileset"),
    ("%Tileset", "button_clicked", "remove_row"),
];

/// The area-map editor.
#[derive(GodotClass)]
#[class(no_init, tool, internal, base = MarginContainer)]
pub struct AreaPanel {
    pub workshop: Workshop,
    /// Where the run that is being started should begin.
    pub launching: Option<String>,
    parts: Gd<Control>,
    fields: Form,
    tileset: Form,
    preview: Preview3d,
    /// The data with the unsaved maps in it, if it loads.
    content: Option<Arc<Content>>,
    tool: Tool,
    /// The tile that a held button was last on.
    stroke: Option<Tile>,
    /// Where the preview looks from, if not from the spawn.
    eye: Option<Pose>,
    base: Base<MarginContainer>,
}

#[godot_api]
impl IMarginContainer for AreaPanel {
    /// Here undo is the map's and not the scene's, unless a text field has the keyboard.
    fn input(&mut self, event: Gd<InputEvent>) {
        let Some(mut window) = self.base().get_viewport() else {
            return;
        };
        let is_typing = window
            .gui_get_focus_owner()
            .is_some_and(|focus| focus.is_class("LineEdit"));
        let is = |action| {
            event
                .is_action_pressed_ex(action)
                .allow_echo(true)
                .exact_match(true)
                .done()
        };
        match (is("ui_undo"), is("ui_redo")) {
            _ if is_typing || !self.base().is_visible_in_tree() => return,
            (true, _) => self.undo(),
            (_, true) => self.redo(),
            _ => return,
        }
        window.set_input_as_handled();
    }
}

#[godot_api]
impl AreaPanel {
    /// Takes in what other programs have saved, unless that would lose changes made here.
    #[func]
    fn catch_up(&mut self) {
        if self.workshop.is_outdated() && self.workshop.unsaved().is_empty() {
            let picked = self.workshop.picked().unwrap_or_default();
            self.workshop = Workshop::open(data::files());
            self.workshop.pick(picked);
        }
        self.commit(None);
    }

    #[func]
    fn pick_map(&mut self, index: u32) {
        self.workshop.pick(index as usize);
        self.eye = None;
        self.show_all();
    }

    #[func]
    fn pick_tool(&mut self, index: u32) {
        self.tool = Tool::all(&self.workshop)
            .get(index as usize)
            .copied()
            .unwrap_or_default();
    }

    #[func]
    fn ask_for_map(&self) {
        self.part::<Label>("%Refusal").set_text("");
        self.part::<ConfirmationDialog>("%MapDialog")
            .popup_centered();
        self.part::<Control>("%Id").grab_focus();
    }

    #[func]
    fn preview_maze(&mut self, number: f64) {
        let seed = self.part::<LineEdit>("%Seed").get_text().to_string();
        if let Some(content) = self.content.as_ref().filter(|_| number > 0.0) {
            (self.preview.look(content, &format!("maze:{number}"), &seed)).unwrap_or_else(complain);
        }
    }

    #[func]
    fn make_map(&mut self) {
        let text = |name| self.part::<LineEdit>(name).get_text().to_string();
        let (id, seed) = (
            text("%Id").trim().to_owned(),
            seed_from_text(&text("%Seed")),
        );
        let made = match self.number("%Maze") as u32 {
            0 => self.workshop.apply(Edit::NewRoom(id)),
            number => self.workshop.apply(Edit::NewFromMaze { id, seed, number }),
        };
        match made {
            Ok(()) => self.part::<ConfirmationDialog>("%MapDialog").hide(),
            Err(cause) => self.part::<Label>("%Refusal").set_text(&cause),
        }
        self.eye = None;
        self.commit(None);
    }

    #[func]
    fn resize_map(&mut self, _side: f64) {
        let (width, height) = (self.number("%Width"), self.number("%Height"));
        self.commit(Some(Edit::Resize { width, height }));
    }

    #[func]
    fn undo(&mut self) {
        self.workshop.undo();
        self.commit(None);
    }

    #[func]
    fn redo(&mut self) {
        self.workshop.redo();
        self.commit(None);
    }

    #[func]
    pub fn save(&mut self) {
        self.workshop.save().unwrap_or_else(complain);
        self.show_map();
    }

    #[func]
    fn play(&mut self) {
        self.save();
        self.launching = Some(self.place());
        let reentrant = self.base_mut();
        EditorInterface::singleton().play_main_scene();
        drop(reentrant);
        self.launching = None;
    }

    #[func]
    fn edit_field(&mut self) {
        self.commit(self.fields.edited());
    }

    #[func]
    fn edit_tileset(&mut self) {
        self.commit(self.tileset.edited());
    }

    #[func]
    fn remove_row(&mut self, item: Gd<TreeItem>, _column: i32, _id: i32, _button: i32) {
        self.commit(self.fields.removal(&item).or(self.tileset.removal(&item)));
    }

    #[func]
    fn show_all(&mut self) {
        let place = self.place();
        let seen = (self.content.as_ref())
            .is_some_and(|content| self.preview.look(content, &place, "").is_ok());
        self.part::<Button>("%Play").set_disabled(!seen);
        self.fields.show(self.workshop.form());
        self.tileset.show(self.workshop.tileset_form());
        self.show_map();

        let (mut maps, mut list) = (
            self.part::<OptionButton>("%Maps"),
            self.part::<ItemList>("%Tools"),
        );
        maps.clear();
        self.workshop.maps().iter().for_each(|id| maps.add_item(id));
        maps.select(self.workshop.picked().map_or(-1, |index| index as i32));
        let tools = Tool::all(&self.workshop);
        list.clear();
        for tool in &tools {
            list.add_item_ex(&tool.label())
                .icon(tool.icon().as_ref())
                .done();
        }
        let index = tools
            .iter()
            .position(|tool| *tool == self.tool)
            .unwrap_or(0);
        self.tool = tools[index];
        list.select(index as i32);
    }

    #[func]
    fn draw_map(&self) {
        canvas::draw(
            &mut self.part::<Control>("%Canvas"),
            &self.workshop,
            self.eye(),
        );
    }

    #[func]
    fn touch(&mut self, event: Gd<InputEvent>) {
        match event.try_cast::<InputEventMouse>() {
            Ok(mouse) => self.point(mouse),
            Err(event) => (event.try_cast::<InputEventKey>().into_iter())
                .filter(|key| key.is_pressed() && key.get_modifiers_mask().ord() == 0)
                .for_each(|key| self.press(key.get_physical_keycode())),
        }
    }
}

impl AreaPanel {
    pub fn new() -> Gd<Self> {
        let parts = load::<PackedScene>(SCENE).instantiate_as::<Control>();
        let mut panel = Gd::from_init_fn(|base| Self {
            workshop: Workshop::open(data::files()),
            launching: None,
            fields: Form::new(parts.get_node_as("%Fields")),
            tileset: Form::new(parts.get_node_as("%Tileset")),
            preview: Preview3d::new(parts.get_node_as("%Peephole")),
            parts: parts.clone(),
            content: None,
            tool: Tool::default(),
            stroke: None,
            eye: None,
            base,
        });
        panel.set_name("AreaPanel");
        panel.set_v_size_flags(SizeFlags::EXPAND_FILL);
        panel.add_child(&parts);
        on_return(&panel.callable("catch_up"));
        for (name, signal, method) in WIRING {
            wire(
                parts.get_node_as::<Node>(name),
                signal,
                &panel.callable(method),
            );
        }
        (parts.get_node_as::<Node>("%Canvas")).connect("draw", &panel.callable("draw_map"));
        panel
    }

    fn part<T: Inherits<Node>>(&self, name: &str) -> Gd<T> {
        self.parts.get_node_as(name)
    }

    fn number(&self, name: &str) -> usize {
        self.part::<Range>(name).get_value() as usize
    }

    fn is_floor(&self, tile: Tile) -> bool {
        let rows = self.workshop.rows();
        let symbol = rows
            .get(tile.y as usize)
            .and_then(|row| row.get(tile.x as usize));
        let terrain = symbol.and_then(|symbol| self.workshop.tileset()?.tiles.get(symbol));
        terrain.is_some_and(|terrain| terrain.behavior == Behavior::Floor)
    }

    fn eye(&self) -> Pose {
        (self.eye.filter(|eye| self.is_floor(eye.tile))).unwrap_or_else(|| self.workshop.spawn())
    }

    /// The eye's place, as `--start` names it.
    fn place(&self) -> String {
        let Pose { tile, facing } = self.eye();
        format!(
            "area:{}@{},{},{}",
            self.workshop.id(),
            tile.x,
            tile.y,
            facing.id()
        )
    }

    fn point(&mut self, mouse: Gd<InputEventMouse>) {
        let sheet = Sheet::new(&self.part::<Control>("%Canvas"), &self.workshop.rows());
        let tile = sheet.tile_at(mouse.get_position());
        let figures = tile.map_or(String::new(), |tile| format!("x {}, y {}", tile.x, tile.y));
        self.part::<Label>("%Pointer").set_text(&figures);
        let click = mouse.clone().try_cast::<InputEventMouseButton>().ok();
        let pressed = click
            .filter(|click| click.is_pressed())
            .map(|click| click.get_button_index());
        match (pressed, self.stroke, tile) {
            (Some(MouseButton::LEFT), _, Some(tile)) => self.use_tool(tile),
            (Some(MouseButton::RIGHT), _, Some(tile)) => {
                let eye = self.eye();
                let facing = if eye.tile == tile {
                    eye.facing.right()
                } else {
                    eye.facing
                };
                self.look_from(Pose::new(tile, facing));
            }
            (_, Some(_), _) if !mouse.get_button_mask().is_set(MouseButtonMask::LEFT) => {
                self.stroke = None;
                self.commit(None);
            }
            // A quick hand skips tiles, so the stroke is walked to the pointer a step at a time.
            (_, Some(_), Some(goal)) => {
                while let Some(from) = self.stroke.filter(|&from| from != goal) {
                    let off_course =
                        |next: &Tile| (next.x - goal.x).pow(2) + (next.y - goal.y).pow(2);
                    self.use_tool(
                        from.neighbours()
                            .into_iter()
                            .min_by_key(off_course)
                            .unwrap_or(goal),
                    );
                }
            }
            _ => {}
        }
    }

    fn use_tool(&mut self, tile: Tile) {
        let from = self.stroke.replace(tile);
        if let Some(edit) = self.tool.edit(&mut self.workshop, tile, from) {
            self.workshop.apply(edit).unwrap_or_else(complain);
        }
        self.part::<Control>("%Canvas").queue_redraw();
    }

    fn press(&mut self, key: Key) {
        let Pose { tile, facing } = self.eye();
        let stepped = |way| {
            let ahead = tile.step(way);
            Pose::new(
                if self.is_floor(ahead) {
                    ahead
                } else {
                    ahead.step(way)
                },
                facing,
            )
        };
        match key {
            Key::W => self.look_from(stepped(facing)),
            Key::S => self.look_from(stepped(facing.opposite())),
            Key::A => self.look_from(Pose::new(tile, facing.left())),
            Key::D => self.look_from(Pose::new(tile, facing.right())),
            Key::DELETE | Key::BACKSPACE => {
                self.commit(self.workshop.selection().map(|mark| mark.removal()))
            }
            _ => {}
        }
    }

    fn look_from(&mut self, eye: Pose) {
        if self.is_floor(eye.tile) {
            self.eye = Some(eye);
            self.show_all();
        }
    }

    /// Ends a stroke, with one more edit if there is one, and checks the result.
    fn commit(&mut self, edit: Option<Edit>) {
        if let Some(edit) = edit {
            self.workshop.apply(edit).unwrap_or_else(complain);
        }
        self.workshop.end_stroke();
        let review = self.workshop.review();
        let problems = match &review {
            Ok(content) => bailiwick_core::lint::areas(content),
            Err(error) => vec![error.clone()],
        };
        let lines: Vec<String> = problems.iter().map(ToString::to_string).collect();
        let mut label = self.part::<Label>("%Problems");
        label.set_text(&lines.join("\n"));
        label.set_visible(!lines.is_empty());
        self.content = review.ok();
        self.show_all();
    }

    fn show_map(&self) {
        let rows = self.workshop.rows();
        for (name, side) in [
            ("%Width", rows.first().map_or(0, Vec::len)),
            ("%Height", rows.len()),
        ] {
            self.part::<Range>(name).set_value_no_signal(side as f64);
        }
        self.part::<Button>("%Save")
            .set_disabled(self.workshop.unsaved().is_empty());
        self.part::<Control>("%Canvas").queue_redraw();
    }
}
