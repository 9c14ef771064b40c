//! What the falling water leaves on a pool's bed.

use super::Context;
use crate::content::level::SpotKind;

impl Context<'_> {
    pub(super) fn pick_up_finds(&mut self) {
        for spot in &self.content.surface.layout.spots {
            if let SpotKind::Find(pool, find) = spot.kind
                && spot.is_in_reach(self.body.feet)
                && self.pools.view().is_uncovered(pool, find, spot.at)
            {
                let find = &self.content.pools[pool].finds[find];
                self.pools.state_mut(pool).finds.insert(find.id.clone());
                (self.account).give(format!("find.{}", find.id), &find.gives, self.events);
            }
        }
    }
}
