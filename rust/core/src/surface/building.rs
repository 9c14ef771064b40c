//! A dry bed: its finale, and what is built on it.

use super::{Context, Hands, View};
use crate::event::{Refusal, SurfaceEvent};
use crate::units::ticks;

/// How long a building takes to go up.
const BUILD_SECONDS: f32 = 24.0;
/// How far from a pool's banks its finale can be seen.
const IN_VIEW: i32 = 60;

impl View<'_> {
    /// The wares of which one can be built on a pool's bed.
    pub fn builds(self, pool: usize) -> impl Iterator<Item = usize> {
        (self.content.pools[pool].builds.iter()).filter_map(move |id| self.content.ware(id))
    }

    /// The one that has been.
    pub fn built(self, pool: usize) -> Option<usize> {
        self.builds(pool).find(|&ware| self.stats.levels[ware] > 0)
    }

    /// How much of it stands, from 0 to 1.
    pub fn growth(self, pool: usize) -> f32 {
        match self.pools.state(pool).built_at {
            0 => 1.0,
            begun => {
                (self.ticks.saturating_sub(begun) as f32 / ticks(BUILD_SECONDS) as f32).min(1.0)
            }
        }
    }

    /// Whether a pool is dry and waits for a choice.
    pub fn is_vacant(self, pool: usize) -> bool {
        self.pools.is_dry(pool) && self.builds(pool).next().is_some() && self.built(pool).is_none()
    }

    /// The dry pool that the player is at and has not been shown.
    pub(crate) fn finale_due(self) -> Option<usize> {
        let pool = self.nearest_pool();
        let (columns, x) = (
            self.content.surface.basins[pool].columns(),
            self.body.feet.x,
        );
        let is_due = self.pools.is_dry(pool)
            && !self.pools.state(pool).finale_seen
            && self.has_player()
            && !matches!(self.hands(), Hands::Working(..))
            && (columns.start - IN_VIEW..columns.end + IN_VIEW).contains(&x);
        is_due.then_some(pool)
    }
}

impl Context<'_> {
    pub fn build(&mut self, pool: usize, ware: usize) -> Result<(), Refusal> {
        if !self.view().is_vacant(pool) || !self.view().builds(pool).any(|it| it == ware) {
            return Err(Refusal::NotHere);
        }
        self.account.raise(ware, 1, self.events);
        self.pools.state_mut(pool).built_at = self.ticks;
        self.tell(SurfaceEvent::Built(ware));
        Ok(())
    }
}
