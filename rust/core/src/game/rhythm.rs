//! Tells a press of the use button that means something new from one that is made by habit.

use super::{Game, Place};

/// How long the use button must be still before a press is no longer part of a rhythm.
const REST_TICKS: u32 = 36;
/// The same after bailing, whose beats come up to a second apart.
const BAILING_REST_TICKS: u32 = 72;

impl Game {
    /// Follows the rhythm of the use button, so that bailing or fighting on by habit opens nothing.
    pub(super) fn keep_time(&mut self, pressed: bool, held: bool) {
        let (could_begin, rest) = match self.state.place {
            Place::Surface => (
                pressed && self.surface().pool_at_hand().is_some(),
                BAILING_REST_TICKS,
            ),
            _ => (true, REST_TICKS),
        };
        let counts = self.is_in_rhythm() || (could_begin && self.state.screen.is_none());
        self.state.stroke.keep_time(pressed && counts, held, rest);
    }

    /// Whether the use button is being pressed in a rhythm, which never buys, enters or answers.
    pub fn is_in_rhythm(&self) -> bool {
        !self.state.stroke.has_rested()
    }

    /// Ignores the use button until it has been let go, so that the press that closed a menu does no more.
    pub(super) fn ignore_held_use(&mut self) {
        self.state.held.act = true;
    }
}
