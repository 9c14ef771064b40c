//! Starting and continuing the games in the save slots.

use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::save::{SaveError, Session, SlotId, SlotStatus};

use super::summary;
use crate::data;
use crate::game_manager::manager;

/// What a slot holds now.
pub fn look(id: SlotId) -> SlotStatus {
    data::content().map_or(SlotStatus::Empty, |content| {
        manager().bind().store().look(id, &content)
    })
}

/// A slot's contents in a line.
pub fn describe(status: &SlotStatus) -> Phrase {
    match status {
        SlotStatus::Empty => Phrase::new("menu.slot.empty"),
        SlotStatus::Ready { game, .. } => summary(game),
        SlotStatus::Unreadable(_) => Phrase::new("menu.slot.damaged"),
        SlotStatus::Newer(_) => Phrase::new("menu.slot.newer"),
        SlotStatus::InUse => Phrase::new("menu.slot.in_use"),
    }
}

/// Plays on from a slot. If it does not load, nothing in it is touched.
pub fn resume(id: SlotId) -> Result<(), SaveError> {
    let content = data::content().ok_or(SaveError::Missing)?;
    let slot = manager().bind().store().open(id, &content)?;
    match slot.load() {
        SlotStatus::Ready { game, recovery } => {
            let mut manager = manager();
            manager.bind_mut().play(Session::new(*game, Some(slot)));
            recovery
                .iter()
                .flat_map(|recovery| recovery.phrases())
                .for_each(|phrase| manager.bind_mut().tell(phrase));
            Ok(())
        }
        SlotStatus::Unreadable(error) | SlotStatus::Newer(error) => Err(error),
        SlotStatus::Empty => Err(SaveError::Missing),
        SlotStatus::InUse => Err(SaveError::InUse),
    }
}

/// Starts a game in a slot. Whatever was there is kept as a backup.
pub fn start(id: SlotId, game: Game) -> Result<(), SaveError> {
    let slot = manager().bind().store().open(id, game.content())?;
    manager()
        .bind_mut()
        .play(Session::replacing(game, Some(slot)));
    Ok(())
}
