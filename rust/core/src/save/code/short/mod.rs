//! The short code: a game's progress as named numbers, packed in a fixed order.
//!
//! Whatever is left out or rounded goes against the player.

mod ans_coder;
mod belongings;
mod fields;
mod line;
mod mazes;
pub(in crate::save) mod schema;
mod surface;

use std::sync::Arc;

use crate::content::Content;
use crate::event::Refusal;
use crate::game::Game;
use crate::parse::ReadError;
use crate::save::SaveError;
pub(in crate::save) use fields::Fields;

/// What a short code keeps of a game.
pub(in crate::save) fn gather(game: &Game) -> Fields {
    let mut fields = Fields::default();
    surface::note(game, &mut fields);
    belongings::note(game, &mut fields);
    mazes::note(game, &mut fields);
    fields
}

/// The game that `fields` describe, checked like any other save.
pub(super) fn restore(content: &Arc<Content>, mut fields: Fields) -> Result<Game, SaveError> {
    let mut state = Game::new(content.clone(), "").state().clone();
    surface::restore(content, &mut fields, &mut state)?;
    belongings::restore(&mut fields, &mut state.underworks)?;
    mazes::restore_records(&mut fields, &mut state.underworks)?;
    mazes::restore_flags(content, &mut fields, &mut state)?;
    let game = Game::resume(content.clone(), state)?;
    // Any other fields that are left name things that have been removed since.
    if !fields.take_flag("below/there")? {
        return Ok(game);
    }
    let why_not =
        |refusal: Refusal| ReadError::new("below/maze", content.say(&refusal.explain(content)));
    let state = game.at_maze_entry().map_err(why_not)?.state().clone();
    Ok(Game::resume(content.clone(), state)?)
}
