//! Roaming enemies. They step when the player steps, see only ahead, and give chase.
//!
//! They go by the player's own rule for a step, so gates and one-way doors stop them, and currents
//! carry them off. They never bar a way for good: a fight with one can always be had, or fled.

use std::collections::{BTreeSet, VecDeque};

use crate::content::underworks::area::{Area, MazeTool};
use crate::content::underworks::hero::StatusEffect;
use crate::content::underworks::placements::{Trigger, Zone};
use crate::event::UnderworksEvent;
use crate::geometry::grid::{Direction, Pose, Tile};
use crate::phrase::Phrase;
use crate::underworks::area::{sight, step_rules};
use crate::underworks::state::{Hunter, Mood};
use crate::underworks::{Context, Tone, View, VisibleEnemy};

/// For how many steps hunters ignore a player who has just left a fight.
pub(crate) const TRUCE_STEPS: u32 = 6;

impl<'a> View<'a> {
    /// The zones of the hunters who have not been beaten.
    pub(super) fn hunter_zones(self) -> impl Iterator<Item = &'a Zone> {
        (self.live_zones()).filter(|zone| matches!(zone.trigger, Trigger::Roaming { .. }))
    }

    /// How a zone's enemy stands now. Until it has moved, that is at home.
    pub(super) fn hunter(self, zone: &Zone) -> Hunter {
        let at_home = || {
            let onwards = zone.tiles().get(1).and_then(|&it| way_to(zone.tile, it));
            let facing = onwards.or(self.area.map(|area| area.facing_out(zone.tile).facing));
            Hunter {
                pose: Pose::new(zone.tile, facing.unwrap_or_default()),
                previous: zone.tile,
                homeward: false,
                mood: Mood::Patrolling,
            }
        };
        let moved = self.rpg().visit.hunters.get(&zone.id);
        moved.copied().unwrap_or_else(at_home)
    }

    /// Whether a hunter would be taken by surprise from where the player stands.
    pub fn is_unaware(self, enemy: VisibleEnemy) -> bool {
        let is_ahead = is_in_front(Pose::new(enemy.tile, enemy.facing), self.pose().tile);
        enemy.zone.trigger != Trigger::Enter && !enemy.is_chasing && (enemy.is_dazed || !is_ahead)
    }

    /// The tiles on which a hunter would notice the player: more of them while the torch is lit.
    pub fn watched_by(self, enemy: VisibleEnemy) -> Vec<Tile> {
        if enemy.zone.trigger == Trigger::Enter || enemy.is_dazed {
            return Vec::new();
        }
        self.watched_from(Pose::new(enemy.tile, enemy.facing))
    }

    fn watched_from(self, eye: Pose) -> Vec<Tile> {
        let rules = &self.data().haunts.hunters;
        let range = match self.progress.equipped {
            Some(MazeTool::BasicTorch) => rules.torch_sight_tiles,
            _ => rules.sight_tiles,
        };
        let is_shut = |tile| self.has_shut_door(tile);
        let seen = self
            .area
            .map(|area| sight::visible(area, eye.tile, range, is_shut));
        let mut seen = seen.unwrap_or_default();
        seen.retain(|&tile| is_in_front(eye, tile));
        seen
    }

    /// Where a hunter's step would end, if it can take it.
    fn hunter_step(self, area: &Area, from: Tile, way: Direction) -> Option<Tile> {
        let stride = step_rules::step(area, &self.mechanisms(), from, way, self.tide()).ok()?;
        let is_clear = stride.tiles().all(|tile| !self.is_obstructed(tile));
        is_clear.then_some(stride.to)
    }

    /// The first step of the shortest way to a goal. A hunter in a chase takes no heed of water.
    fn hunter_way(self, area: &Area, from: Tile, goal: Tile, is_rash: bool) -> Option<Pose> {
        let mut seen = BTreeSet::from([from]);
        let mut queue = VecDeque::from([(from, None)]);
        while let Some((tile, first)) = queue.pop_front() {
            for way in Direction::ALL {
                let Some(to) = self.hunter_step(area, tile, way) else {
                    continue;
                };
                let first = first.or(Some(Pose::new(to, way)));
                if to == goal {
                    return first;
                }
                if (is_rash || self.washed_to(area, to) == to) && seen.insert(to) {
                    queue.push_back((to, first));
                }
            }
        }
        None
    }

    /// Where the water on a tile leaves whoever steps in it.
    fn washed_to(self, area: &Area, tile: Tile) -> Tile {
        let downstream =
            |&it: &Tile| self.hunter_step(area, it, step_rules::sweep(area, it, self.tide())?);
        let carried = std::iter::successors(Some(tile), downstream);
        // A designer's current may run in a ring.
        let end = carried.take(area.squares.tiles().count()).last();
        step_rules::landing(area, end.unwrap_or(tile))
    }

    /// A hunter one step later, before it looks about.
    fn after_step(self, area: &Area, zone: &Zone, mut hunter: Hunter) -> Hunter {
        let (rules, here) = (&self.data().haunts.hunters, hunter.pose.tile);
        let route = zone.tiles();
        let end = route[if hunter.homeward { 0 } else { route.len() - 1 }];
        hunter.previous = here;
        let step = match hunter.mood {
            Mood::Idling(0) => {
                hunter.pose.facing = hunter.pose.facing.opposite();
                (hunter.mood, hunter.homeward) = (Mood::Patrolling, !hunter.homeward);
                None
            }
            Mood::Chasing(0) | Mood::Dazed(0) => {
                hunter.mood = Mood::Patrolling;
                None
            }
            Mood::Idling(ref mut left) | Mood::Dazed(ref mut left) => {
                *left -= 1;
                None
            }
            Mood::Chasing(ref mut left) => {
                *left -= 1;
                self.hunter_way(area, here, self.pose().tile, true)
            }
            Mood::Patrolling => {
                let step = self
                    .hunter_way(area, here, end, false)
                    .filter(|_| here != end);
                if step.is_none_or(|it| it.tile == end) {
                    hunter.mood = Mood::Idling(rules.idle_steps);
                }
                step
            }
        };
        if let Some(step) = step {
            let is_caught = step.tile == self.pose().tile;
            let tile = if is_caught {
                step.tile
            } else {
                self.washed_to(area, step.tile)
            };
            if tile != step.tile {
                hunter.mood = Mood::Dazed(rules.dazed_steps);
            }
            hunter.pose.facing = step.facing;
            if self.enemies().all(|other| other.tile != tile) {
                hunter.pose.tile = tile;
            }
        }
        hunter
    }
}

impl Context<'_> {
    pub(crate) fn tick_hunters(&mut self) {
        let pace = self.view().data().haunts.patrol_step_ticks;
        let visit = &mut self.rpg_mut().visit;
        visit.ticks = visit.ticks.saturating_add(1).min(pace);
    }

    /// Every hunter gives chase, from wherever it is.
    pub(crate) fn rouse_hunters(&mut self) {
        let view = self.view();
        let mood = Mood::Chasing(view.data().haunts.hunters.roused_steps);
        let rouse = |zone: &Zone| {
            (
                zone.id.clone(),
                Hunter {
                    mood,
                    ..view.hunter(zone)
                },
            )
        };
        let roused = Vec::from_iter(view.hunter_zones().map(rouse));
        if !roused.is_empty() {
            let visit = &mut self.rpg_mut().visit;
            visit.truce = 0;
            visit.hunters.extend(roused);
            self.note(Tone::Danger, Phrase::new("hunter.roused"));
            self.emit(UnderworksEvent::Spotted);
        }
    }

    /// The player has stepped or waited, and so every hunter takes a step.
    pub(crate) fn step_hunters(&mut self) {
        let Some(area) = self.area.clone() else {
            return;
        };
        let visit = &mut self.rpg_mut().visit;
        visit.ticks = 0;
        if visit.truce > 0 {
            visit.truce -= 1;
            for hunter in visit.hunters.values_mut() {
                (hunter.previous, hunter.mood) = (hunter.pose.tile, Mood::Patrolling);
            }
            return;
        }
        for zone in Vec::from_iter(self.view().hunter_zones().cloned()) {
            if self.view().interaction().is_none() {
                self.step_hunter(&area, &zone);
            }
        }
    }

    fn step_hunter(&mut self, area: &Area, zone: &Zone) {
        let view = self.view();
        let (before, player) = (view.hunter(zone), view.pose());
        let mut hunter = view.after_step(area, zone, before);
        let is_caught = hunter.pose.tile == player.tile;
        let is_dazed = matches!(hunter.mood, Mood::Dazed(_));
        if is_caught {
            hunter.pose.tile = before.pose.tile;
        } else if !is_dazed && view.watched_from(hunter.pose).contains(&player.tile) {
            let fresh = view.data().haunts.hunters.chase_steps;
            hunter.mood = match hunter.mood {
                Mood::Chasing(left) => Mood::Chasing(left.max(fresh)),
                _ => Mood::Chasing(fresh),
            };
        }
        let name =
            super::fight_log::foe_name(&view.data().bestiary.encounters[&zone.encounter].foes[0]);
        let news = |key| Phrase::new(key).with_phrase("foe", name.clone());
        self.rpg_mut().visit.hunters.insert(zone.id.clone(), hunter);
        match (before.mood, hunter.mood) {
            _ if is_caught => self.be_caught(zone, hunter.pose.facing == player.facing),
            (Mood::Chasing(_), Mood::Dazed(_)) => self.note(Tone::Success, news("hunter.swept")),
            (Mood::Chasing(_), Mood::Chasing(_)) => {}
            (Mood::Chasing(_), _) => self.note(Tone::Plain, news("hunter.lost")),
            (_, Mood::Chasing(_)) => {
                self.note(Tone::Danger, news("hunter.spotted"));
                self.emit(UnderworksEvent::Spotted);
            }
            _ => {}
        }
    }

    fn be_caught(&mut self, zone: &Zone, from_behind: bool) {
        self.begin_fight(&zone.encounter, Some(zone.id.clone()), None);
        if let Some(active) = self.fight_mut().filter(|it| it.fight.cash_box.is_some()) {
            active.fight.skim();
            self.note(Tone::Danger, Phrase::new("hunter.skimmed"));
        }
        if from_behind {
            let rules = &self.content.underworks.almanac.hero;
            self.note(Tone::Danger, Phrase::new("hunter.caught"));
            self.rpg_mut().hero.catch(StatusEffect::Mired, rules);
        }
    }
}

fn way_to(from: Tile, to: Tile) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| from.step(way) == to)
}

/// Whether a tile lies in the quarter that someone faces.
fn is_in_front(eye: Pose, tile: Tile) -> bool {
    let (right, ahead) = eye.bearing_of(tile);
    ahead > 0 && right.abs() <= ahead
}
