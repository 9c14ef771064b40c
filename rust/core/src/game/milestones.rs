//! How far a game has got.

use super::Game;
use crate::event::{Event, Milestone};
use crate::place::{Place, Screen};

impl Milestone {
    /// Whether a game has got this far.
    pub fn is_reached(&self, game: &Game) -> bool {
        let cave = |id: &str| game.content().cave(id);
        match self {
            Self::FirstPurchase => game.state().purchases > 0,
            Self::CaveOpen(id) => cave(id).is_some_and(|cave| game.caves().state(cave).unlocked),
            Self::CaveLooted(id) => cave(id).is_some_and(|cave| game.caves().is_looted(cave)),
            Self::CaveComplete(id) => cave(id).is_some_and(|cave| game.caves().is_complete(cave)),
            Self::CaveLeft(id) => {
                game.state().place == Place::Surface
                    && cave(id).is_some_and(|cave| game.caves().is_looted(cave))
            }
            Self::PoolDrained(number) => {
                (1..=game.content().pools.len()).contains(number) && game.pools().is_dry(number - 1)
            }
            Self::Ending => game.state().ended,
            Self::MazeDone(number) => game.state().underworks.is_done(*number),
            Self::CisternDone(number) => (number.checked_sub(1))
                .is_some_and(|stratum| game.underworks().is_cistern_done(stratum)),
            Self::FullerEnding => game.state().underworks.fuller_ending_seen,
        }
    }
}

impl Game {
    /// The fuller ending follows the ending, or the climb out with the last piece, whichever is later.
    pub(super) fn offer_fuller_ending(&mut self) {
        let is_due = self.state.ended
            && !self.state.underworks.fuller_ending_seen
            && self.state.screen.is_none();
        if is_due && self.underworks().has_artifact() {
            self.state.underworks.fuller_ending_seen = true;
            self.show(Some(Screen::FullerEnding));
            self.events.push(Event::Reached(Milestone::FullerEnding));
        }
    }
}
