//! The page of the pause menu that copies a save code, and the clipboard that it shares with the title.

use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::save::code::{self, Kind};
use godot::classes::display_server::Feature;
use godot::classes::{CenterContainer, DisplayServer, ICenterContainer, Label};
use godot::obj::WithBaseField;
use godot::prelude::*;

use super::{on_press, summary};
use crate::browser;
use crate::game_manager::{manager, with_game};
use crate::words::say;

fn clipboard() -> Result<Gd<DisplayServer>, Phrase> {
    Some(DisplayServer::singleton())
        .filter(|display| display.has_feature(Feature::CLIPBOARD))
        .ok_or_else(|| Phrase::new("menu.no_clipboard"))
}

/// The game in a pasted code, with words for what it holds; or why there is none.
pub type Pasted = Result<(Game, Phrase), Phrase>;

/// Gives a menu the code on the clipboard. In a browser that is later, once the player has pasted it.
pub fn paste<T>(menu: &mut T, take: fn(&mut T, Pasted))
where
    T: WithBaseField + Inherits<Node>,
{
    if browser::IS_HERE {
        let mut menu = menu.to_gd();
        browser::ask_for_code(menu.clone().upcast(), move |text| {
            take(&mut menu.bind_mut(), read(&text));
        });
    } else {
        let text = clipboard().map(|clipboard| clipboard.clipboard_get().to_string());
        take(menu, text.and_then(|text| read(&text)));
    }
}

/// Reads a code in any text.
pub fn read(pasted: &str) -> Pasted {
    let game = manager()
        .bind()
        .decode(pasted)
        .map_err(|error| error.phrase())?;
    let key = match code::kind_of(pasted) {
        Some(Kind::Short) => "menu.short_code_holds",
        _ => "menu.code_holds",
    };
    let mazes = game.state().underworks.mazes.keys().next_back();
    let holds = Phrase::new(key)
        .with_phrase("name", game.state().character.name())
        .with_phrase("game", summary(&game))
        .with_phrase(
            "mazes",
            mazes.map_or(Phrase::new("menu.no_mazes"), |number| {
                Phrase::new("menu.deepest_maze").with("number", number)
            }),
        );
    Ok((game, holds))
}

/// Offers both kinds of code, and says how they differ.
#[derive(GodotClass)]
#[class(init, base = CenterContainer)]
pub struct CodePage {
    #[init(node = "%Outcome")]
    outcome: OnReady<Gd<Label>>,
    base: Base<CenterContainer>,
}

#[godot_api]
impl ICenterContainer for CodePage {
    fn ready(&mut self) {
        on_press(self, "%CopyShort", |this| this.copy(code::encode_short));
        on_press(self, "%CopyFull", |this| {
            this.copy(|game| code::encode_full(game.state()))
        });
    }
}

impl CodePage {
    /// Shows what came of the last button pressed.
    pub fn report(&mut self, outcome: &str) {
        self.outcome.set_text(outcome);
    }

    fn copy(&mut self, encode: fn(&Game) -> String) {
        let code = with_game(encode).unwrap_or_default();
        let done = match code::kind_of(&code) {
            Some(Kind::Short) => Phrase::new("menu.copied_short").with("code", &code),
            _ => Phrase::new("menu.copied").with("length", code.len()),
        };
        if browser::IS_HERE {
            let mut outcome = self.outcome.clone();
            let page = self.to_gd().upcast();
            return browser::show_code(page, &code, move || outcome.set_text(&say(&done)));
        }
        let copied = clipboard().map(|mut clipboard| clipboard.clipboard_set(&code));
        self.report(&say(&copied.err().unwrap_or(done)));
    }
}
