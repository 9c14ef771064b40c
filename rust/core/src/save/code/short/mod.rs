//! The short code: a game's progress as named numbers, packed in a fixed order.
//!
//! Whatever is left out or rounded goes against the player.

mod belongings;
mod facts;
mod mazes;
mod numeral;
mod roll;
mod surface;

use std::sync::Arc;

use crate::content::Content;
use crate::game::Game;
use crate::save::SaveError;
pub(in crate::save) use facts::Facts;
#[cfg(test)]
pub(in crate::save) use roll::is_listed;
pub(in crate::save) use roll::{pack, unpack};

/// What a short code keeps of a game.
pub(in crate::save) fn gather(game: &Game) -> Facts {
    let mut facts = Facts::default();
    // A fight is left out, so the event that began it must run again.
    let mut game = game.clone();
    game.drop_scene();
    let game = &game;
    surface::note(game, &mut facts);
    belongings::note(game, &mut facts);
    mazes::note(game, &mut facts);
    facts
}

/// The game that `facts` describe, checked like any other save.
pub(super) fn restore(content: &Arc<Content>, mut facts: Facts) -> Result<Game, SaveError> {
    let mut state = Game::new(content.clone(), "").state().clone();
    surface::restore(content, &mut facts, &mut state)?;
    belongings::restore(&mut facts, &mut state.underworks)?;
    mazes::restore_records(&mut facts, &mut state.underworks)?;
    let mut game = Game::resume(content.clone(), state)?;
    mazes::restore_places(&mut facts, &mut game)?;
    // What is left names things that have been removed since.
    Ok(Game::resume(content.clone(), game.state().clone())?)
}
