//! What the fuzz targets share.

use std::sync::{Arc, LazyLock};

use bailiwick_core::content::{Content, Files};
use bailiwick_core::game::Game;
use bailiwick_core::input::Input;
use bailiwick_core::save::{self, SaveError};

/// The game's data.
pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::load(&Files::built_in()).unwrap()));

/// A refusal must have words. A game must save and load unchanged, and then play.
pub fn check(outcome: Result<Game, SaveError>) {
    let mut game = match outcome {
        Ok(game) => game,
        Err(refusal) => return assert!(!refusal.to_string().is_empty()),
    };
    let reloaded = save::from_bytes(&CONTENT, save::to_json(game.state()).as_bytes());
    assert_eq!(reloaded.unwrap().state(), game.state());
    for tick in 0..8 {
        game.tick(Input::toward(tick % 3 - 1).acting(tick >= 4));
    }
}
