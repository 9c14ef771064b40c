//! The HUD and the menus. Each class is the root of a scene in `godot-project/ui`.

mod captions;
mod character_choice;
mod code_page;
mod command_button;
mod credits;
mod direction;
mod finale;
mod focus_keeper;
mod hud;
mod interface;
mod journal;
mod news;
mod pause_menu;
mod pictures;
mod reading;
mod settings;
mod shop;
mod slots;
mod title;
mod toasts;
mod touch;

use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use godot::classes::Button;
use godot::obj::WithBaseField;
use godot::prelude::*;

pub use command_button::CommandButton;
pub use news::{NewsQueue, Notice};

/// Calls a menu's handler when the button at a path inside it is pressed.
pub fn on_press<T>(menu: &T, path: &str, handler: impl FnMut(&mut T) + 'static)
where
    T: WithBaseField + Inherits<Node>,
{
    let button = menu.to_gd().upcast::<Node>().get_node_as::<Button>(path);
    button.signals().pressed().connect_other(menu, handler);
}

/// Takes every child out of a list at once, so that focus cannot land on one that is about to go.
pub fn clear(list: &mut Node) {
    (list.get_children().iter_shared()).for_each(crate::spares::put_away);
}

/// A game in one line: how far it has got, its money and its play time.
fn summary(game: &Game) -> Phrase {
    let pool = game.pools().current();
    let minutes = bailiwick_core::units::seconds(game.state().ticks) as u64 / 60;
    Phrase::new("menu.summary")
        .with_phrase("pool", game.content().pools[pool].name())
        .with("percent", game.pools().drained_percent(pool))
        .with("money", game.state().money)
        .with("minutes", minutes)
}
