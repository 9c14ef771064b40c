//! Caches: chests set in a wall, behind a loose brick.

use crate::content::underworks::placements::{Object, ObjectKind};
use crate::content::underworks::tileset::Behavior;
use crate::geometry::grid::Tile;
use crate::phrase::Phrase;
use crate::underworks::{Context, Tone, View};

/// How near a cache, in steps, its draught is felt. In front of it is 1.
const DRAUGHT_STEPS: u32 = 2;

impl View<'_> {
    /// Whether an object is a cache, found or not.
    pub fn is_cache(self, object: &Object) -> bool {
        matches!(object.kind, ObjectKind::Chest { .. })
            && (self.area).is_some_and(|area| area.behavior(object.tile) == Behavior::Wall)
    }

    /// The cache, yet to be found, whose draught is felt on a tile.
    pub(crate) fn draught_at(self, tile: Tile) -> Option<Tile> {
        let area = self.area?;
        let mut hidden = (self.placements().objects.iter())
            .filter(|it| self.is_cache(it) && self.is_hidden(it))
            .map(|it| it.tile);
        hidden.find(|&cache| area.facing_out(cache).ahead().distance(tile) < DRAUGHT_STEPS)
    }
}

impl Context<'_> {
    /// Gives a hint to a player who has just come near a cache.
    pub(super) fn feel_for_draughts(&mut self, from: Tile) {
        let view = self.view();
        if view.draught_at(view.pose().tile).is_some() && view.draught_at(from).is_none() {
            self.note(Tone::Discovery, Phrase::new("cache.draught"));
        }
    }
}
