//! A game being played, and the slot that it is kept in.

use super::{SaveError, Slot};
use crate::event::Event;
use crate::game::Game;
use crate::units::ticks;

const AUTOSAVE_SECONDS: f32 = 30.0;

/// Without a slot, saving is off.
pub struct Session {
    /// The game itself.
    pub game: Game,
    slot: Option<Slot>,
    saved_at: u64,
}

impl Session {
    /// Carries on with a game that is already in its slot, or has none.
    pub fn new(game: Game, slot: Option<Slot>) -> Self {
        Self {
            saved_at: game.state().ticks,
            game,
            slot,
        }
    }

    /// Puts a game in place of whatever its slot held, which is kept as a backup.
    pub fn replacing(game: Game, slot: Option<Slot>) -> Self {
        slot.iter().for_each(|slot| slot.replace(game.state()));
        Self::new(game, slot)
    }

    /// Whether saving is on.
    pub fn is_saved(&self) -> bool {
        self.slot.is_some()
    }

    /// Saves if one of these events calls for it, or it has been a while. Another thread does the writing.
    pub fn autosave(&mut self, events: &[Event]) {
        let is_progress = |event: &Event| {
            matches!(
                event,
                Event::Reached(_) | Event::Travelled | Event::Found { .. } | Event::ScreenChanged
            )
        };
        if events.iter().any(is_progress)
            || self.game.state().ticks - self.saved_at >= ticks(AUTOSAVE_SECONDS).into()
        {
            self.save();
        }
    }

    /// Saves in the background.
    pub fn save(&mut self) {
        self.saved_at = self.game.state().ticks;
        self.slot
            .iter()
            .for_each(|slot| slot.save(self.game.state()));
    }

    /// Saves, and waits until the file is on the disk.
    pub fn save_now(&mut self) -> Result<(), SaveError> {
        self.save();
        self.slot.as_ref().map_or(Ok(()), Slot::flush)
    }

    /// Why a save in the background failed, once.
    pub fn take_error(&self) -> Option<SaveError> {
        self.slot.as_ref()?.take_error()
    }

    /// Gives up the slot, so that another game can go into it.
    pub fn take_slot(&mut self) -> Option<Slot> {
        self.slot.take()
    }
}
