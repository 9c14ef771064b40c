//! The screen that marks a dry pool, and the choice that is made on it.

use super::{Game, Refusal, Screen};

impl Game {
    pub(super) fn offer_finale(&mut self) {
        if let (None, Some(pool)) = (&self.state.screen, self.surface().finale_due()) {
            self.show_finale(pool);
        }
    }

    pub(super) fn show_finale(&mut self, pool: usize) {
        self.surface_context().pools.state_mut(pool).finale_seen = true;
        self.show(Some(Screen::Finale(self.content.pools[pool].id.clone())));
    }

    /// The pool whose finale is open.
    pub fn finale(&self) -> Option<usize> {
        match &self.state.screen {
            Some(Screen::Finale(id)) => self.content.pool(id),
            _ => None,
        }
    }

    pub(super) fn build(&mut self, ware: usize) -> Result<(), Refusal> {
        let pool = self.finale().ok_or(Refusal::NotHere)?;
        self.surface_context().build(pool, ware)?;
        self.show(None);
        self.ignore_held_use();
        Ok(())
    }
}
