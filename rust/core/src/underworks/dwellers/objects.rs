//! Doors, chests, switches, stairs and items.

use super::{Scene, Stir};
use crate::game::Game;
use crate::phrase::Phrase;
use crate::underworks::area::{Area, Find, MazeTool};
use crate::underworks::fixtures::{Destination, Object, ObjectKind, ObjectState, Stack};
use crate::underworks::grid::{Pose, Tile};
use crate::underworks::hero::Effect;
use crate::underworks::messages::{Happening, Tone};
use crate::underworks::passage::Obstacle;

/// One entry of a chest's loot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Loot {
    Gold(u32),
    Supplies(Stack),
}

impl Game {
    /// An object's state now.
    pub fn state_of(&self, object: &Object) -> ObjectState {
        let changed = self
            .traces()
            .and_then(|traces| traces.states.get(&object.id));
        changed.copied().unwrap_or(object.state)
    }

    /// Whether an object is a secret door that has yet to be found.
    pub fn is_hidden(&self, object: &Object) -> bool {
        matches!(object.kind, ObjectKind::Door { secret: true, .. })
            && object.state != ObjectState::Open
            && self
                .traces()
                .is_none_or(|traces| !traces.states.contains_key(&object.id))
    }

    /// Whether a chest still holds anything.
    pub fn has_loot(&self, chest: &Object) -> bool {
        !self.loot_in(chest).is_empty()
    }

    /// The object on a tile, unless it has been picked up.
    pub fn present_object(&self, tile: Tile) -> Option<&Object> {
        self.fixtures().object_at(tile).filter(|object| {
            !matches!(object.kind, ObjectKind::Item(_))
                || self.state_of(object) == ObjectState::Active
        })
    }

    /// Whether an object keeps walkers off a tile.
    pub fn is_obstructed(&self, tile: Tile) -> bool {
        self.present_object(tile)
            .is_some_and(|object| match object.kind {
                ObjectKind::Door { .. } => self.state_of(object) != ObjectState::Open,
                ObjectKind::Item(_) | ObjectKind::Stairs(_) => false,
                _ => true,
            })
    }

    /// Whether a shut door hides what is behind a tile.
    pub(crate) fn has_shut_door(&self, tile: Tile) -> bool {
        let is_door = |object: &Object| matches!(object.kind, ObjectKind::Door { .. });
        self.fixtures().object_at(tile).is_some_and(is_door) && self.is_obstructed(tile)
    }

    /// Uses what the crosshair is on. Returns whether there was anything.
    pub(crate) fn use_dweller(&mut self) -> bool {
        if self.engage_at(self.pose().ahead()) {
            return true;
        }
        let object = self.object_in_reach().cloned();
        object.inspect(|object| self.use_object(object)).is_some()
    }

    /// Says what is in the way on a tile.
    pub(super) fn bump_object(&mut self, tile: Tile) {
        let (tone, key) = match self.present_object(tile) {
            Some(object) if self.is_hidden(object) => (Tone::Discovery, "door.hollow"),
            _ if self.has_shut_door(tile) => (Tone::Danger, "door.in_the_way"),
            _ => (Tone::Movement, "log.blocked.wall"),
        };
        self.note_once(tone, Phrase::new(key));
        self.report(Happening::Bumped(Obstacle::Wall));
    }

    pub(super) fn use_object(&mut self, object: &Object) {
        let state = self.state_of(object);
        match &object.kind {
            ObjectKind::Door { .. } if self.is_wired(object) => {
                self.refuse(Phrase::new("door.wired"))
            }
            ObjectKind::Door { key_required, .. } => self.use_door(object, key_required.as_deref()),
            ObjectKind::Chest {
                key_required,
                trapped,
                ..
            } => {
                if state != ObjectState::Locked || self.unlock(key_required.as_deref(), "chest") {
                    self.open_chest(object, *trapped);
                }
            }
            ObjectKind::Npc { .. } => self.greet(object),
            ObjectKind::Item(stack) => {
                if self.stow_if_room(stack) {
                    self.traces_mut()
                        .states
                        .insert(object.id.clone(), ObjectState::Inactive);
                }
            }
            ObjectKind::Stairs(destination) => self.take_way_to(destination),
            ObjectKind::Switch {
                opens,
                variable_name,
            } => {
                let active = state != ObjectState::Active;
                self.set_state(
                    object,
                    if active {
                        ObjectState::Active
                    } else {
                        ObjectState::Inactive
                    },
                );
                self.note(Tone::Plain, Phrase::new("switch.pulled"));
                if let Some(name) = variable_name {
                    self.set_flag(name, active);
                }
                opens.iter().for_each(|door| self.throw_gate(door));
            }
        }
    }

    fn set_state(&mut self, object: &Object, state: ObjectState) {
        self.traces_mut().states.insert(object.id.clone(), state);
        self.stir(Stir::Moved(object.tile, state));
        self.look_around();
    }

    /// Whether a switch works this door, in which case no hand or key does.
    pub fn is_wired(&self, door: &Object) -> bool {
        self.fixtures().is_wired(door)
    }

    fn throw_gate(&mut self, id: &str) {
        let door = self.fixtures().object(id).cloned();
        if let Some(door) = door.filter(|door| matches!(door.kind, ObjectKind::Door { .. })) {
            let open = self.state_of(&door) == ObjectState::Open;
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

    fn use_door(&mut self, door: &Object, key: Option<&str>) {
        let state = self.state_of(door);
        if self.is_hidden(door) {
            self.note(Tone::Discovery, Phrase::new("door.secret"));
            self.traces_mut().states.insert(door.id.clone(), state);
        }
        if state == ObjectState::Open && door.tile != self.pose().tile {
            self.set_state(door, ObjectState::Closed);
            self.note(Tone::Plain, Phrase::new("door.shut"));
        } else if state != ObjectState::Locked || self.unlock(key, "door") {
            self.set_state(door, ObjectState::Open);
            self.note(Tone::Plain, Phrase::new("door.opened"));
        }
    }

    /// The name of what a lock would spend: its own key, or an Ancient Key if it has none. The
    /// skeleton key fits any lock.
    pub(crate) fn key_for(&self, own_key: Option<&str>) -> Option<Phrase> {
        let progress = &self.state.underworks;
        match own_key {
            Some(key) if self.hero().pack().count(key) > 0 => Some(Stack::one(key).name()),
            None if progress.keys > 0 => Some(Find::AncientKey.name()),
            _ => (progress.stock(MazeTool::SkeletonKey) > 0)
                .then(|| Find::Tool(MazeTool::SkeletonKey).name()),
        }
    }

    /// Spends what [`Game::key_for`] names, or says what is needed.
    fn unlock(&mut self, own_key: Option<&str>, what: &str) -> bool {
        let Some(spent) = self.key_for(own_key) else {
            let needed = own_key.map_or(Find::AncientKey.name(), |key| Stack::one(key).name());
            self.refuse(Phrase::new(format!("{what}.locked")).with_phrase("key", needed));
            return false;
        };
        match own_key {
            Some(key) if self.dwellers_mut().hero.pack.remove(key) => {}
            Some(_) => _ = self.state.underworks.spend(MazeTool::SkeletonKey),
            None => _ = self.state.underworks.spend_key(),
        }
        let news = Phrase::new(format!("{what}.unlocked")).with_phrase("key", spent);
        self.note(Tone::Success, news);
        true
    }

    fn open_chest(&mut self, chest: &Object, trapped: bool) {
        if self.state_of(chest) != ObjectState::Open {
            self.set_state(chest, ObjectState::Open);
            self.note(Tone::Plain, Phrase::new("chest.opened"));
            if trapped {
                self.spring_trap();
            }
        }
        if self.has_loot(chest) {
            self.open_scene(Some(Scene::Loot {
                object: chest.id.clone(),
            }));
            self.stir(Stir::Picked);
        } else {
            self.note_once(Tone::Plain, Phrase::new("chest.empty"));
        }
    }

    fn spring_trap(&mut self) {
        let content = self.content.clone();
        let almanac = &content.underworks.almanac;
        let damage = almanac
            .bestiary
            .damage(almanac.haunts.trap_damage, self.rank());
        let hero = &mut self.dwellers_mut().hero;
        let damage = hero.graze(damage, &almanac.hero);
        hero.catch(Effect::Queasy, &almanac.hero);
        self.note(
            Tone::Danger,
            Phrase::new("chest.trap").with("damage", damage),
        );
        self.stir(Stir::Trapped);
    }

    /// What is left in a chest, each entry with its place in the full list.
    pub(super) fn loot_in(&self, chest: &Object) -> Vec<(usize, Loot)> {
        let ObjectKind::Chest { gold, items, .. } = &chest.kind else {
            return Vec::new();
        };
        let all =
            std::iter::once(Loot::Gold(*gold)).chain(items.iter().cloned().map(Loot::Supplies));
        let is_taken = |place| {
            self.traces()
                .is_some_and(|t| t.taken.contains(&(chest.id.clone(), place)))
        };
        all.enumerate()
            .filter(|(place, loot)| *loot != Loot::Gold(0) && !is_taken(*place))
            .collect()
    }

    /// Takes one entry of the open chest, or all. What does not fit stays in the chest.
    pub(super) fn take_from_chest(&mut self, only: Option<usize>) {
        let Some(chest) = self.scene_object().cloned() else {
            return;
        };
        for (place, loot) in self.loot_in(&chest) {
            let taken = only.is_none_or(|only| only == place)
                && match loot {
                    Loot::Supplies(stack) => self.stow_if_room(&stack),
                    Loot::Gold(gold) => {
                        self.receive_gold(gold);
                        true
                    }
                };
            if taken {
                self.traces_mut().taken.insert((chest.id.clone(), place));
            }
        }
        if !self.has_loot(&chest) {
            self.open_scene(None);
        }
    }

    /// Takes stairs or a teleport.
    pub(super) fn take_way_to(&mut self, destination: &Destination) {
        let from = self.area().map(|area| area.id.clone());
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
        if let Err(refusal) = self.go_to(destination.area.clone(), arrival) {
            self.refuse(self.explain(&refusal));
        }
    }
}
