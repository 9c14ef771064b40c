//! The first-person layer. Each class belongs to a scene in `godot-project/underworks`.

mod compass;
mod fitter;
mod interaction;
mod inventory;
mod log;
mod map;
mod map_cistern;
mod map_symbols;
mod menu;
mod screen;
mod status;
mod toast;
mod tool_slot;
mod world;

use bailiwick_core::game::Command;
use godot::classes::texture_rect::StretchMode;
use godot::classes::{Texture2D, TextureRect};
use godot::prelude::*;

pub use world::AreaView;

use crate::drawing::texture;
use crate::spares;
use crate::ui::{CommandButton, clear};

/// The icon that stands for a sluice that is still shut.
const SLUICE_ICON: &str = "wide_sluices";

/// The icon of a find or of something that shards buy.
fn icon(id: &str) -> Option<Gd<Texture2D>> {
    bailiwick_art::underworks::icon(id).as_ref().map(texture)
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
