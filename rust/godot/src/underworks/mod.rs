//! The first-person layer. Each class belongs to a scene in `godot-project/underworks`.

mod chart;
mod compass;
mod fitter;
mod interaction;
mod inventory;
mod log;
mod map;
mod map_cistern;
mod map_symbols;
mod menu;
mod quick_bar;
mod screen;
mod status;
mod toast;
mod tool_slot;
mod world;

use bailiwick_core::game::Command;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::hero::SLOTS;
use godot::classes::texture_rect::StretchMode;
use godot::classes::{Control, InputEvent, Texture2D, TextureRect};
use godot::prelude::*;

pub use world::AreaView;

use crate::drawing::{self, texture};
use crate::ui::{CommandButton, clear};
use crate::{controls, spares};

/// The icon that stands for a sluice that is still shut.
const SLUICE_ICON: &str = "wide_sluices";

/// The icon of a find or of something that shards buy, or else the sprite of that name.
fn icon(id: &str) -> Option<Gd<Texture2D>> {
    let own = bailiwick_art::underworks::icon(id);
    own.as_ref().map(texture).or_else(|| drawing::icon(id))
}

/// What choosing something in a menu does, after the button that chooses.
fn prompt(action: Phrase) -> Phrase {
    let prompt = Phrase::new("inventory.action").with("button", controls::accept_button());
    prompt.with_phrase("action", action)
}

/// The place of the quick slot whose key an event presses.
fn pressed_slot(event: &Gd<InputEvent>) -> Option<usize> {
    (0..SLOTS).find(|slot| controls::pressed(event, &format!("slot_{}", slot + 1)))
}

/// The number that a quick slot shows, as on the keyboard's top row.
fn slot_key(slot: usize) -> String {
    ((slot + 1) % 10).to_string()
}

/// The height of a line of a Control's text, which large text changes.
fn line_height(control: &Control) -> i32 {
    control.get_theme_default_font_size().max(1)
}

/// Makes these icons the only children of a row.
fn show_icons(row: &mut Node, ids: &[&str]) {
    clear(row);
    for id in ids {
        let mut picture = spares::take_or("icon", TextureRect::new_alloc);
        picture.set_texture(icon(id).as_ref());
        picture.set_stretch_mode(StretchMode::KEEP_CENTERED);
        row.add_child(&picture);
    }
}

/// Tells a scene's button which command it gives.
fn assign(scene: &Node, path: &str, command: impl Into<Command>) {
    scene.get_node_as::<CommandButton>(path).bind_mut().command = command.into();
}
