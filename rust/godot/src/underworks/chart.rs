//! The full map's screen: a cursor to point with, the legend, and the player's notes.

use bailiwick_core::game::{Command, Game};
use bailiwick_core::geometry::grid::{Direction, Tile};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::place::Panel;
use bailiwick_core::underworks::{MapNote, NoteMark, UnderworksCommand};
use godot::classes::{
    Button, Control, IControl, Input, InputEvent, InputEventMouseButton, Label, LineEdit,
    TextureRect,
};
use godot::global::MouseButton;
use godot::prelude::*;

use super::map::{AreaMap, swatch};
use super::map_symbols::{self, Symbol};
use crate::drawing::texture;
use crate::game_manager::{manager, with_game};
use crate::ui::{clear, on_press};
use crate::words::{say, text};
use crate::{controls, settings, spares};

/// How long a direction is held before the cursor runs, and how long each tile then takes.
const DELAY_SECONDS: f32 = 0.3;
const REPEAT_SECONDS: f32 = 0.06;
const WAYS: [(&str, Direction); 4] = [
    ("ui_up", Direction::North),
    ("ui_right", Direction::East),
    ("ui_down", Direction::South),
    ("ui_left", Direction::West),
];

/// The `Chart` of `underworks.tscn`.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct MapScreen {
    #[init(load = "res://underworks/legend_row.tscn")]
    row_scene: OnReady<Gd<PackedScene>>,
    #[init(node = "%FullMap")]
    map: OnReady<Gd<AreaMap>>,
    #[init(node = "%NoteWords")]
    words: OnReady<Gd<LineEdit>>,
    #[init(node = "%NoteEditor")]
    editor: OnReady<Gd<Control>>,
    cursor: Tile,
    /// Until a held direction moves the cursor again.
    wait: f32,
    /// The cursor and the map's size when it was last painted, unless something has happened since.
    painted: Option<(Tile, Vector2)>,
    /// The text keys of the legend's rows.
    listed: Vec<&'static str>,
    base: Base<Control>,
}

fn button_of(mark: NoteMark) -> String {
    format!("%Marks/{mark:?}")
}

#[godot_api]
impl IControl for MapScreen {
    fn ready(&mut self) {
        self.words.set_max_length(MapNote::LONGEST as i32);
        for &mark in NoteMark::ALL {
            let mut button = self.base().get_node_as::<Button>(&button_of(mark));
            button.set_button_icon(&texture(&swatch(map_symbols::note(mark))));
            on_press(self, &button_of(mark), move |this| this.write_note(mark));
        }
        on_press(self, "%EraseNote", |this| {
            (manager().bind_mut()).choose(UnderworksCommand::EraseNote(this.cursor).into());
            this.close_editor();
        });
        (self.words.signals().text_submitted()).connect_other(&*self, |this, _| {
            this.write_note(this.note().map(|note| note.mark).unwrap_or_default())
        });
        let map = self.map.clone().upcast::<Control>();
        (map.signals().gui_input()).connect_other(&*self, |this, event| this.point(event));
        settings::watch(self, |this| {
            (this.painted, this.listed) = Default::default()
        });
    }

    fn process(&mut self, delta: f32) {
        if !self.base().is_visible() {
            return;
        }
        if !self.editor.is_visible() && !self.base().get_tree().is_paused() {
            self.steer(delta);
        }
        let now = Some((self.cursor, self.map.get_size()));
        if std::mem::replace(&mut self.painted, now) != now {
            with_game(|game| self.paint(game));
        }
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if self.editor.is_visible_in_tree() && controls::pressed(&event, "ui_cancel") {
            self.base().clone().accept_event();
            self.close_editor();
        }
    }
}

impl MapScreen {
    /// Shows what has changed if the map is open, and hides it if not.
    pub fn show(&mut self, game: &Game) {
        let is_open = game.underworks().panel() == Some(Panel::Map);
        self.painted = None;
        if is_open != self.base().is_visible() {
            self.cursor = game.underworks().pose().tile;
            // The key that opened it is not a direction held.
            self.wait = f32::INFINITY;
            self.base().clone().set_visible(is_open);
            self.close_editor();
        }
        if !is_open {
            self.list(Vec::new());
        }
    }

    fn control(&self, path: &str) -> Gd<Control> {
        self.base().get_node_as(path)
    }

    fn note(&self) -> Option<MapNote> {
        with_game(|game| {
            let mut notes = game.underworks().notes().iter();
            notes.find(|note| note.tile == self.cursor).cloned()
        })?
    }

    fn steer(&mut self, delta: f32) {
        let input = Input::singleton();
        self.wait -= delta;
        let is_due = self.wait <= 0.0;
        for (action, way) in WAYS {
            let is_fresh = input.is_action_just_pressed(action);
            if is_fresh || (is_due && input.is_action_pressed(action)) {
                self.wait = if is_fresh {
                    DELAY_SECONDS
                } else {
                    REPEAT_SECONDS
                };
                self.move_to(self.cursor.step(way));
            }
        }
    }

    fn move_to(&mut self, tile: Tile) {
        let is_inside = |game: &Game| Some(game.underworks().area()?.squares.get(tile).is_some());
        if with_game(is_inside).flatten() == Some(true) {
            self.cursor = tile;
            self.close_editor();
        }
    }

    /// A click moves the cursor, and a second on the same tile writes there.
    fn point(&mut self, event: Gd<InputEvent>) {
        let click = (event.clone().try_cast::<InputEventMouseButton>().ok())
            .filter(|it| it.is_pressed() && it.get_button_index() == MouseButton::LEFT);
        match click.map(|click| self.map.bind().tile_at(click.get_position())) {
            Some(tile) if tile != self.cursor => self.move_to(tile),
            None if !controls::pressed(&event, "ui_accept") => return,
            _ => self.open_editor(),
        }
        self.base().clone().accept_event();
    }

    fn open_editor(&mut self) {
        if with_game(|game| game.underworks().has_room_for_note(self.cursor)) != Some(true) {
            return;
        }
        let note = self.note();
        let words = note.as_ref().map_or("", |note| &note.words);
        self.words.set_text(words);
        self.words.set_caret_column(words.chars().count() as i32);
        self.control("%EraseNote").set_visible(note.is_some());
        self.editor.show();
        self.control("%Pointing").hide();
        match controls::is_typing_easy() {
            true => self.words.grab_focus(),
            false => {
                let mark = note.map(|note| note.mark).unwrap_or_default();
                self.control(&button_of(mark)).grab_focus()
            }
        }
    }

    fn close_editor(&mut self) {
        self.editor.hide();
        self.control("%Pointing").show();
        if self.map.is_visible_in_tree() {
            self.map.clone().upcast::<Control>().grab_focus();
        }
    }

    fn write_note(&mut self, mark: NoteMark) {
        let typed = self.words.get_text().to_string();
        let words = typed.replace(char::is_control, " ").trim().to_owned();
        let tile = self.cursor;
        (manager().bind_mut()).choose(Command::WriteNote(MapNote { tile, mark, words }));
        self.close_editor();
    }

    fn paint(&mut self, game: &Game) {
        let Some(area) = game.underworks().area() else {
            return;
        };
        let mut drawn = self.map.bind_mut().show(game, area, Some(self.cursor));
        let note = (game.underworks().notes().iter()).find(|note| note.tile == self.cursor);
        let here = drawn.iter().rev().filter(|(tile, _)| *tile == self.cursor);
        let mut names = Vec::from_iter(here.take(2).map(|(_, symbol)| text(symbol.name)));
        names.dedup();
        let about = match note.filter(|note| !note.words.is_empty()) {
            Some(note) => note.words.clone(),
            None => names.join(", "),
        };
        let advice = match (note, game.underworks().has_room_for_note(self.cursor)) {
            (Some(_), _) => super::prompt(Phrase::new("map.note.change")),
            (None, true) => super::prompt(Phrase::new("map.note.write")),
            (None, false) => Phrase::new("map.note.too_many").with("most", MapNote::MOST),
        };
        for (path, words) in [("%Here", about), ("%NoteAdvice", say(&advice))] {
            self.base().get_node_as::<Label>(path).set_text(&words);
        }
        drawn.sort_by_key(|(_, symbol)| (symbol.name != map_symbols::YOU.name, symbol.name));
        drawn.dedup_by_key(|(_, symbol)| symbol.name);
        self.list(drawn.into_iter().map(|(_, symbol)| symbol).collect());
    }

    /// The legend is made from what was drawn, so it leaves nothing out and gives nothing away.
    fn list(&mut self, symbols: Vec<Symbol>) {
        let names = Vec::from_iter(symbols.iter().map(|symbol| symbol.name));
        if names == self.listed && !names.is_empty() {
            return;
        }
        self.listed = names;
        let mut legend = self.control("%Legend");
        clear(&mut legend);
        for symbol in symbols {
            let row = spares::take::<Control>(&self.row_scene);
            (row.get_node_as::<TextureRect>("Symbol")).set_texture(&texture(&swatch(symbol)));
            row.get_node_as::<Label>("Name")
                .set_text(&text(symbol.name));
            legend.add_child(&row);
        }
    }
}
