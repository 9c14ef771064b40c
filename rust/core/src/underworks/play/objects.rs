//! Doors, chests, switches, stairs and items.

use crate::content::underworks::area::{Area, Find, MazeTool};
use crate::content::underworks::placements::{Destination, Object, ObjectKind, ObjectState, Stack};
use crate::event::{Obstacle, Refusal, UnderworksEvent};
use crate::geometry::grid::{Pose, Tile};
use crate::phrase::Phrase;
use crate::underworks::{Context, Tone, View};

impl<'a> View<'a> {
    /// An object's state now.
    pub fn state_of(self, object: &Object) -> ObjectState {
        let changed = self
            .area_state()
            .and_then(|state| state.states.get(&object.id));
        changed.copied().unwrap_or(object.state)
    }

    /// Whether an object is a secret door or a cache that has yet to be found.
    pub fn is_hidden(self, object: &Object) -> bool {
        (matches!(object.kind, ObjectKind::Door { secret: true, .. }) || self.is_cache(object))
            && object.state != ObjectState::Open
            && self
                .area_state()
                .is_none_or(|state| !state.states.contains_key(&object.id))
    }

    /// The object on a tile, unless it has been picked up.
    pub fn present_object(self, tile: Tile) -> Option<&'a Object> {
        self.placements().object_at(tile).filter(|object| {
            !matches!(object.kind, ObjectKind::Item(_))
                || self.state_of(object) == ObjectState::Active
        })
    }

    /// Whether an object keeps walkers off a tile.
    pub fn is_obstructed(self, tile: Tile) -> bool {
        self.present_object(tile)
            .is_some_and(|object| match object.kind {
                ObjectKind::Door { .. } => self.state_of(object) != ObjectState::Open,
                ObjectKind::Item(_) | ObjectKind::Stairs(_) => false,
                _ => true,
            })
    }

    /// Whether a shut door hides what is behind a tile.
    pub(crate) fn has_shut_door(self, tile: Tile) -> bool {
        let is_door = |object: &Object| matches!(object.kind, ObjectKind::Door { .. });
        self.placements().object_at(tile).is_some_and(is_door) && self.is_obstructed(tile)
    }

    /// Whether a switch works this door, in which case no hand or key does.
    pub fn is_wired(self, door: &Object) -> bool {
        self.placements().is_wired(door)
    }

    /// The name of what a lock would spend: its own key, or an Ancient Key if it has none. The
    /// skeleton key fits any lock.
    pub(crate) fn key_for(self, own_key: Option<&str>) -> Option<Phrase> {
        let progress = &self.progress;
        match own_key {
            Some(key) if self.hero().pack().count(key) > 0 => Some(Stack::one(key).name()),
            None if progress.keys > 0 => Some(Find::AncientKey.name()),
            _ => (progress.stock(MazeTool::SkeletonKey) > 0)
                .then(|| Find::Tool(MazeTool::SkeletonKey).name()),
        }
    }
}

impl Context<'_> {
    /// Says what is in the way on a tile.
    pub(crate) fn bump_object(&mut self, tile: Tile) {
        let (tone, key) = match self.view().present_object(tile) {
            Some(object) if self.view().is_hidden(object) => (Tone::Discovery, "door.hollow"),
            _ if self.view().has_shut_door(tile) => (Tone::Danger, "door.in_the_way"),
            _ => (Tone::Movement, "log.blocked.wall"),
        };
        self.note_once(tone, Phrase::new(key));
        self.emit(UnderworksEvent::Bumped(Obstacle::Wall));
    }

    pub(crate) fn use_object(&mut self, object: &Object) -> Result<(), Refusal> {
        let state = self.view().state_of(object);
        match &object.kind {
            ObjectKind::Door { .. } if self.view().is_wired(object) => {
                return Err(Refusal::Forbidden(Phrase::new("door.wired")));
            }
            ObjectKind::Door { key_required, .. } => {
                self.use_door(object, key_required.as_deref())?
            }
            ObjectKind::Chest {
                key_required,
                trapped,
                ..
            } => {
                if state == ObjectState::Locked {
                    self.unlock(key_required.as_deref(), "chest")?;
                }
                self.open_chest(object, *trapped);
            }
            ObjectKind::Npc { .. } => self.greet(object),
            ObjectKind::Item(stack) => {
                self.view().require_room_for(stack)?;
                self.stow(stack);
                (self.area_state_mut().states).insert(object.id.clone(), ObjectState::Inactive);
            }
            ObjectKind::Stairs(destination) => self.take_way_to(destination)?,
            ObjectKind::Switch {
                opens,
                variable_name,
            } => {
                let active = state != ObjectState::Active;
                let state = if active {
                    ObjectState::Active
                } else {
                    ObjectState::Inactive
                };
                self.set_state(object, state);
                self.note(Tone::Plain, Phrase::new("switch.pulled"));
                if let Some(name) = variable_name {
                    self.set_flag(name, active);
                }
                opens.iter().for_each(|door| self.throw_gate(door));
            }
        }
        Ok(())
    }

    pub(crate) fn set_state(&mut self, object: &Object, state: ObjectState) {
        self.area_state_mut()
            .states
            .insert(object.id.clone(), state);
        self.emit(UnderworksEvent::ObjectChanged(object.tile, state));
        self.look_around();
    }

    fn throw_gate(&mut self, id: &str) {
        let door = self.view().placements().object(id).cloned();
        if let Some(door) = door.filter(|door| matches!(door.kind, ObjectKind::Door { .. })) {
            let open = self.view().state_of(&door) == ObjectState::Open;
            self.set_state(
                &door,
                if open {
                    ObjectState::Locked
                } else {
                    ObjectState::Open
                },
            );
            self.note(
                Tone::Discovery,
                Phrase::new(if open {
                    "switch.barred"
                } else {
                    "switch.opened"
                }),
            );
        }
    }

    fn use_door(&mut self, door: &Object, key: Option<&str>) -> Result<(), Refusal> {
        let state = self.view().state_of(door);
        if self.view().is_hidden(door) {
            self.note(Tone::Discovery, Phrase::new("door.secret"));
            self.area_state_mut().states.insert(door.id.clone(), state);
        }
        if state == ObjectState::Locked {
            self.unlock(key, "door")?;
        }
        if state == ObjectState::Open && door.tile != self.view().pose().tile {
            self.set_state(door, ObjectState::Closed);
            self.note(Tone::Plain, Phrase::new("door.shut"));
        } else {
            self.set_state(door, ObjectState::Open);
            self.note(Tone::Plain, Phrase::new("door.opened"));
        }
        Ok(())
    }

    /// Spends what [`View::key_for`] names, or says what is needed.
    pub(crate) fn unlock(&mut self, own_key: Option<&str>, what: &str) -> Result<(), Refusal> {
        let Some(spent) = self.view().key_for(own_key) else {
            let needed = own_key.map_or(Find::AncientKey.name(), |key| Stack::one(key).name());
            let why = Phrase::new(format!("{what}.locked")).with_phrase("key", needed);
            return Err(Refusal::Forbidden(why));
        };
        match own_key {
            Some(key) if self.rpg_mut().hero.pack.remove(key) => {}
            Some(_) => _ = self.progress.spend(MazeTool::SkeletonKey),
            None => _ = self.progress.spend_key(),
        }
        let news = Phrase::new(format!("{what}.unlocked")).with_phrase("key", spent);
        self.note(Tone::Success, news);
        Ok(())
    }

    /// Takes stairs or a teleport.
    pub(crate) fn take_way_to(&mut self, destination: &Destination) -> Result<(), Refusal> {
        let from = self.view().area().map(|area| area.id.clone());
        let leads_back = |object: &Object| matches!(&object.kind, ObjectKind::Stairs(to) if Some(&to.area) == from.as_ref());
        let arrival = |area: &Area| {
            let mut nooks = area.nooks.iter().copied();
            let stairs =
                nooks.find(|nook| area.fixtures.object_at(nook.tile).is_some_and(leads_back));
            let usual = stairs.unwrap_or(area.spawn);
            Pose::new(
                destination.tile.unwrap_or(usual.tile),
                destination.facing.unwrap_or(usual.facing),
            )
        };
        self.go_to(destination.area.clone(), arrival)
    }
}
