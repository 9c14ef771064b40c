//! What the crosshair is on, and using it.

use super::cisterns::Handle;
use crate::content::underworks::area::{Hazard, Pickup};
use crate::content::underworks::placements::{Object, ObjectKind};
use crate::event::{Obstacle, Refusal};
use crate::geometry::grid::Tile;
use crate::phrase::Phrase;
use crate::place::Panel;
use crate::underworks::{Context, Portal, Tone, View, VisibleEnemy};

/// The things that the use key works on.
pub(crate) enum Usable<'a> {
    Enemy(VisibleEnemy<'a>),
    Object(&'a Object),
    Sluice,
    Portal(Portal),
    Lock(u8),
    Pickup(Pickup),
    Handle(Handle<'a>),
}

impl<'a> View<'a> {
    /// An arm reaches one and a half tiles: to the next tile's middle, but not to the one beyond.
    fn object_in_reach(self) -> Option<&'a Object> {
        let pose = self.pose();
        self.present_object(pose.ahead())
            .filter(|_| self.is_level_with_ahead())
            .or_else(|| self.present_object(pose.tile))
    }

    pub(crate) fn usable(self) -> Option<Usable<'a>> {
        let (area, pose) = (self.area?, self.pose());
        if let Some(enemy) = self.enemy_at(pose.ahead()) {
            return Some(Usable::Enemy(enemy));
        }
        if let Some(object) = self.object_in_reach() {
            return Some(Usable::Object(object));
        }
        if let Some(handle) = self.handle() {
            return Some(Usable::Handle(handle));
        }
        if area.sluice == Some(pose) {
            return Some(Usable::Sluice);
        }
        if let Some(pickup) = self.pickups_left().find(|it| it.tile == pose.ahead()) {
            return Some(Usable::Pickup(pickup));
        }
        match area.square(pose.ahead()).hazard {
            Some(Hazard::LockedDoor { lock }) if !self.mechanisms().unlocked[usize::from(lock)] => {
                Some(Usable::Lock(lock))
            }
            // A portal stands against the back wall of its dead end.
            _ if area.facing_out(pose.tile).facing == pose.facing.opposite() => {
                self.portal_at(pose.tile).map(Usable::Portal)
            }
            _ => None,
        }
    }

    /// The tile of the enemy or object that the use button would act on, for the highlight.
    pub fn targeted_tile(self) -> Option<Tile> {
        match self.usable()? {
            Usable::Enemy(enemy) => Some(enemy.tile),
            Usable::Object(object) if !self.is_hidden(object) => Some(object.tile),
            _ => None,
        }
    }

    /// Whether a press now would go unheard, because it is part of a rhythm and would open a menu
    /// or lead elsewhere.
    pub(crate) fn waits_for_rest(self) -> bool {
        self.is_in_rhythm
            && match self.usable() {
                Some(Usable::Object(object)) => {
                    matches!(object.kind, ObjectKind::Npc { .. } | ObjectKind::Stairs(_))
                }
                Some(Usable::Sluice) => self.mechanisms().sluice_open,
                usable => matches!(usable, Some(Usable::Portal(_))),
            }
    }
}

impl Context<'_> {
    /// A press of the use key.
    pub(crate) fn use_ahead(&mut self) -> Result<(), Refusal> {
        match self.view().usable() {
            _ if self.view().waits_for_rest() => {
                self.note(Tone::Movement, Phrase::new("prompt.rest"))
            }
            Some(Usable::Enemy(enemy)) => _ = self.engage_at(enemy.tile),
            Some(Usable::Object(object)) => self.use_object(&object.clone())?,
            Some(Usable::Sluice) if self.view().mechanisms().sluice_open => {
                self.show_panel(Some(Panel::ShardShop))
            }
            Some(Usable::Sluice) => self.open_sluice(),
            Some(Usable::Portal(portal)) => self.enter_portal(portal)?,
            Some(Usable::Lock(lock)) => self.bump(Obstacle::Lock(lock)),
            Some(Usable::Pickup(pickup)) => self.pick_up_at(pickup.tile),
            Some(Usable::Handle(_)) => self.use_handle(),
            None if self.view().enemies().any(|it| it.zone.tiles().len() > 1) => {
                self.note(Tone::Movement, Phrase::new("log.waited"));
                self.step_hunters();
            }
            None => self.note(Tone::Movement, Phrase::new("log.nothing_to_use")),
        }
        Ok(())
    }
}
