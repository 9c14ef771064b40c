//! Words for what the crosshair is on.

use super::crosshair::Usable;
use crate::content::underworks::area::{Area, AreaId, Find, Hazard, Waterway};
use crate::content::underworks::placements::{Object, ObjectKind, ObjectState};
use crate::content::underworks::tileset::{Behavior, Look};
use crate::event::Obstacle;
use crate::phrase::Phrase;
use crate::underworks::area::step_rules;
use crate::underworks::{Portal, View, VisibleEnemy};

/// What is in reach straight ahead, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// The key of its name. `.text` after it says more.
    pub about: Phrase,
    /// What pressing the use key would do, if anything.
    pub action: Option<Phrase>,
    /// Said in place of the usual description: locked, trapped, empty.
    status: Option<Phrase>,
}

impl Target {
    fn new(id: &str, is_usable: bool) -> Self {
        let action = is_usable.then(|| Phrase::new(format!("target.{id}.use")));
        Self {
            about: Phrase::new(format!("target.{id}")),
            action,
            status: None,
        }
    }

    fn with_verb(about: Phrase, verb: &str, status: String) -> Self {
        Self {
            about,
            action: Some(Phrase::new(format!("verb.{verb}"))),
            status: Some(Phrase::new(status)),
        }
    }

    /// The longer description.
    pub fn detail(&self) -> Phrase {
        self.status.clone().unwrap_or_else(|| Phrase {
            key: format!("{}.text", self.about.key),
            ..self.about.clone()
        })
    }
}

impl View<'_> {
    /// What is in reach straight ahead, in words.
    pub fn target(self) -> Option<Target> {
        Some(match self.usable() {
            Some(Usable::Enemy(enemy @ VisibleEnemy { kind, .. })) => Target::with_verb(
                Phrase::new(format!("foe.{kind}")),
                if self.is_unaware(enemy) {
                    "surprise"
                } else {
                    "fight"
                },
                format!("foe.{kind}.hint"),
            ),
            Some(Usable::Object(object)) if self.is_cache(object) => self.cache_target(object),
            Some(Usable::Object(object)) if self.is_hidden(object) => return None,
            Some(Usable::Object(object)) => self.object_target(object),
            Some(Usable::Sluice) if self.mechanisms().sluice_open => {
                Target::new("open_sluice", true)
            }
            Some(Usable::Sluice) => Target {
                status: Some(self.hunter_zones().count())
                    .filter(|&count| count > 0)
                    .map(|count| Phrase::new("status.loud_sluice").with("count", count)),
                ..Target::new("sluice", true)
            },
            Some(Usable::Portal(portal)) => Target::new(portal.id(), true),
            Some(Usable::Lock(_)) => self.lock_target(),
            Some(Usable::Pickup(pickup)) => Target {
                about: pickup.find.name(),
                action: Some(Phrase::new("target.pick_up")),
                status: None,
            },
            Some(Usable::Handle(handle)) => {
                let (id, is_usable) = self.words_for(handle);
                Target::new(id, is_usable && !self.is_water_moving())
            }
            None if self.tank().is_some() => Target::new(self.cistern_scenery()?, false),
            None => Target::new(self.scenery(self.area?)?, false),
        })
    }

    fn cache_target(self, cache: &Object) -> Target {
        let (name, verb, status) = match (self.is_hidden(cache), self.has_loot(cache)) {
            (true, _) => ("brick", "pull", "loose"),
            (false, true) => ("cache", "search", "open"),
            (false, false) => ("cache", "search", "empty"),
        };
        let name = Phrase::new(format!("fixture.{name}"));
        Target::with_verb(name, verb, format!("status.{status}"))
    }

    fn object_target(self, object: &Object) -> Target {
        let named = |id, verb, status| {
            Target::with_verb(
                Phrase::new(format!("fixture.{id}")),
                verb,
                format!("status.{status}"),
            )
        };
        let locked = |id, own_key: &Option<String>| {
            let target = named(id, "unlock", "locked");
            let fits = |key| Phrase::new("status.key_fits").with_phrase("key", key);
            let status = self.key_for(own_key.as_deref()).map(fits).or(target.status);
            Target { status, ..target }
        };
        match (&object.kind, self.state_of(object)) {
            (ObjectKind::Door { .. }, _) if self.is_wired(object) => named("gate", "try", "wired"),
            (ObjectKind::Door { .. }, ObjectState::Open) => named("door", "shut", "open"),
            (ObjectKind::Door { key_required, .. }, ObjectState::Locked) => {
                locked("door", key_required)
            }
            (ObjectKind::Door { .. }, _) => named("door", "open", "shut"),
            (ObjectKind::Chest { key_required, .. }, ObjectState::Locked) => {
                locked("chest", key_required)
            }
            (ObjectKind::Chest { .. }, ObjectState::Open) if self.has_loot(object) => {
                named("chest", "search", "open")
            }
            (ObjectKind::Chest { .. }, ObjectState::Open) => named("chest", "search", "empty"),
            (ObjectKind::Chest { trapped: true, .. }, _) => named("chest", "open", "trapped"),
            (ObjectKind::Chest { .. }, _) => named("chest", "open", "shut"),
            (ObjectKind::Switch { .. }, ObjectState::Active) => named("switch", "pull", "down"),
            (ObjectKind::Switch { .. }, _) => named("switch", "pull", "up"),
            (ObjectKind::Npc { .. }, _) => {
                let name = self.name_of(object);
                Target::with_verb(name.clone(), "talk", format!("{}.text", name.key))
            }
            (ObjectKind::Item(stack), _) => {
                Target::with_verb(stack.name(), "take", format!("supply.{}.text", stack.item))
            }
            (ObjectKind::Stairs(to), _) => {
                let verb = if matches!(to.area, AreaId::Maze(_)) {
                    "ascend"
                } else {
                    "descend"
                };
                Target::with_verb(self.sign_to(&to.area), verb, format!("status.{verb}"))
            }
        }
    }

    fn sign_to(self, area: &AreaId) -> Phrase {
        match area {
            AreaId::Maze(number) => Phrase::new("fixture.stairs_up").with("number", number),
            AreaId::Authored(id) => {
                let name = self.data().areas.get(id).map_or(id, |area| &area.name);
                Phrase::new("fixture.stairs").with_phrase("area", self.map_words(name))
            }
        }
    }

    fn lock_target(self) -> Target {
        let key = self.key_for(None);
        let mut finds = self.pickups_left().map(|pickup| pickup.find);
        let status = match &key {
            Some(key) => Phrase::new("status.key_fits").with_phrase("key", key.clone()),
            None if finds.any(|find| find == Find::AncientKey) => Phrase::new("target.lock.text"),
            None => Phrase::new("target.lock.no_key_here"),
        };
        Target {
            status: Some(status),
            ..Target::new("lock", key.is_some())
        }
    }

    /// The id of something ahead that is worth explaining but is not used with a key.
    fn scenery(self, area: &Area) -> Option<&'static str> {
        let pose = self.pose();
        let ahead = area.square(pose.ahead());
        let obstacle = step_rules::step(
            area,
            &self.mechanisms(),
            pose.tile,
            pose.facing,
            self.tide(),
        )
        .err();
        if let Look::Furniture(piece) = ahead.terrain.look {
            return Some(piece.id());
        }
        match (obstacle, ahead.hazard, ahead.water) {
            _ if ahead.terrain.behavior == Behavior::Wall => None,
            (Some(obstacle @ (Obstacle::OneWayDoor | Obstacle::Gate | Obstacle::Flood)), ..) => {
                Some(obstacle.id())
            }
            (_, Some(Hazard::OneWayDoor(_)), _) => Some("one_way_door_out"),
            (_, Some(Hazard::Gate { gate, .. }), _)
                if self.mechanisms().gates[usize::from(gate)] == 0 =>
            {
                Some("gate_out")
            }
            (_, Some(Hazard::Plate { .. }), _) => Some("plate"),
            (.., Some(Waterway::Current(_))) => Some("current"),
            (.., Some(Waterway::Tide(_))) => Some("tide"),
            (.., Some(Waterway::Whirlpool(_))) => Some("whirlpool"),
            _ => self.portal_at(pose.ahead()).map(Portal::id),
        }
    }
}
