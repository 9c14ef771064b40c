//! What the crosshair is on, and using it.

use super::area::{Area, Find, Hazard, Waterway};
use super::fixtures::ObjectKind;
use super::grid::Tile;
use super::messages::{Happening, Panel, Tone};
use super::passage::{self, Obstacle};
use super::portals::Portal;
use super::tileset::Behavior;
use crate::game::Game;
use crate::phrase::Phrase;

/// What is in reach straight ahead, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// The key of its name. `.text` after it says more.
    pub about: Phrase,
    /// What pressing the use key would do, if anything.
    pub action: Option<Phrase>,
    /// Said in place of the usual description: locked, trapped, empty.
    pub(super) status: Option<Phrase>,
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

    /// The longer description.
    pub fn detail(&self) -> Phrase {
        self.status.clone().unwrap_or_else(|| Phrase {
            key: format!("{}.text", self.about.key),
            ..self.about.clone()
        })
    }
}

/// The things that the use key works on.
enum Usable {
    Sluice,
    Portal(Portal),
    Lock(u8),
    Pickup(Tile),
}

impl Game {
    fn usable(&self, area: &Area) -> Option<Usable> {
        let pose = self.pose();
        if area.sluice == Some(pose) {
            return Some(Usable::Sluice);
        }
        if self
            .pickups_left()
            .any(|pickup| pickup.tile == pose.ahead())
        {
            return Some(Usable::Pickup(pose.ahead()));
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

    /// What is in reach straight ahead.
    pub fn target(&self) -> Option<Target> {
        let area = self.area()?;
        if let Some(target) = self.dweller_target() {
            return Some(target);
        }
        Some(match self.usable(area) {
            Some(Usable::Sluice) if self.mechanisms().sluice_open => {
                Target::new("open_sluice", true)
            }
            Some(Usable::Sluice) => Target::new("sluice", true),
            Some(Usable::Portal(portal)) => Target::new(portal.id(), true),
            Some(Usable::Lock(_)) => self.lock_target(),
            Some(Usable::Pickup(tile)) => {
                let pickup = self.pickups_left().find(|pickup| pickup.tile == tile)?;
                Target {
                    about: pickup.find.name(),
                    action: Some(Phrase::new("target.pick_up")),
                    status: None,
                }
            }
            None => Target::new(self.scenery(area)?, false),
        })
    }

    fn lock_target(&self) -> Target {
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
    fn scenery(&self, area: &Area) -> Option<&'static str> {
        let pose = self.pose();
        let ahead = area.square(pose.ahead());
        let obstacle = passage::step(
            area,
            &self.mechanisms(),
            pose.tile,
            pose.facing,
            self.tide(),
        )
        .err();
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

    /// Whether a press now would go unheard, because it is part of a rhythm and would open a menu
    /// or lead elsewhere.
    pub(crate) fn waits_for_rest(&self) -> bool {
        let opens_or_enters = || match (self.object_in_reach(), self.area()) {
            (Some(object), _) => {
                matches!(object.kind, ObjectKind::Npc { .. } | ObjectKind::Stairs(_))
            }
            (None, area) => match area.and_then(|area| self.usable(area)) {
                Some(Usable::Sluice) => self.mechanisms().sluice_open,
                usable => matches!(usable, Some(Usable::Portal(_))),
            },
        };
        self.is_in_rhythm() && opens_or_enters()
    }

    /// A press of the use key.
    pub(super) fn use_ahead(&mut self) {
        let Some(area) = self.area.clone() else {
            return;
        };
        if self.waits_for_rest() {
            return self.note(Tone::Movement, Phrase::new("prompt.rest"));
        }
        if self.use_dweller() {
            return;
        }
        match self.usable(&area) {
            Some(Usable::Sluice) if self.mechanisms().sluice_open => {
                self.open_panel(Panel::ShardShop)
            }
            Some(Usable::Sluice) => self.open_sluice(),
            Some(Usable::Portal(portal)) => self.enter_portal(portal),
            Some(Usable::Lock(lock)) => self.bump(Obstacle::Lock(lock)),
            Some(Usable::Pickup(tile)) => self.pick_up_at(&area, tile),
            None => self.note(Tone::Movement, Phrase::new("log.nothing_to_use")),
        }
    }

    fn open_sluice(&mut self) {
        self.change_mechanisms(|mechanisms| mechanisms.sluice_open = true);
        let news = match self.first_wet_pool() {
            Some(pool) => {
                Phrase::new("log.sluice").with_phrase("pool", self.content.pools[pool].name())
            }
            None => Phrase::new("log.sluice_dry"),
        };
        self.note(Tone::Success, news);
        if self.area().is_some_and(Area::has_flood) {
            self.note(Tone::Discovery, Phrase::new("log.flood_drained"));
        }
        self.report(Happening::SluiceOpened);
    }
}
