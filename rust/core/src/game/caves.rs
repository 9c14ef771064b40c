//! Caves opening, and what can be used inside them.

use super::{CaveState, Event, Game, Place, Screen};
use crate::content::Content;
use crate::content::Reward;
use crate::layout::{Spot, SpotKind, Switches};
use crate::milestone::Milestone;
use crate::movement::{Body, Stance};

/// How near the player must be, across and up or down, for a mouth to be on the screen.
const IN_VIEW: (i32, i32) = (270, 130);

/// The state of a cave's mouth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crack {
    /// A hairline.
    Sealed,
    /// Widening and shedding dust.
    Cracking,
    /// Open for good.
    Open,
}

impl Crack {
    /// A cave's crack when this much of its pool has gone.
    pub fn at(content: &Content, cave: usize, percent: u32) -> Self {
        match content.caves[cave].opens_at.percent.saturating_sub(percent) {
            0 => Self::Open,
            left if left <= content.tuning.cracking_lead => Self::Cracking,
            _ => Self::Sealed,
        }
    }
}

impl Game {
    /// What has happened to a cave.
    pub fn cave(&self, cave: usize) -> &CaveState {
        &self.state.caves[&self.content.caves[cave].id]
    }

    pub(super) fn cave_mut(&mut self, cave: usize) -> &mut CaveState {
        let id = &self.content.caves[cave].id;
        self.state
            .caves
            .get_mut(id)
            .expect("every cave is given a state when the game is made")
    }

    /// The index of the cave that the player is in.
    pub fn current_cave(&self) -> Option<usize> {
        match &self.state.place {
            Place::Cave(id) => self.content.cave(id),
            _ => None,
        }
    }

    /// The index of each of a cave's loot nodes that has not been emptied.
    pub(super) fn loot_left(&self, cave: usize) -> impl Iterator<Item = usize> {
        let (taken, all) = (
            &self.cave(cave).loot_collected,
            &self.content.caves[cave].loot,
        );
        (0..all.len()).filter(|&loot| !taken.contains(&all[loot].id))
    }

    /// Whether all of a cave's loot has been taken.
    pub fn is_looted(&self, cave: usize) -> bool {
        self.loot_left(cave).next().is_none()
    }

    /// The state of a cave's mouth.
    pub fn crack(&self, cave: usize) -> Crack {
        if self.cave(cave).unlocked {
            return Crack::Open;
        }
        let drained = self.drained_percent(self.content.pool_of(cave));
        Crack::at(&self.content, cave, drained)
    }

    /// Tells of the cracks that a pool's fall from `was` percent has started.
    pub(super) fn announce_cracking(&mut self, pool: usize, was: u32) {
        for cave in (0..self.content.caves.len()).filter(|&cave| self.content.pool_of(cave) == pool)
        {
            let was_sealed = Crack::at(&self.content, cave, was) == Crack::Sealed;
            if was_sealed && self.crack(cave) == Crack::Cracking {
                self.events.push(Event::CaveCracking(cave));
            }
        }
    }

    pub(super) fn check_cave_unlocks(&mut self) {
        for cave in 0..self.content.caves.len() {
            let due = self.drained_percent(self.content.pool_of(cave))
                >= self.content.caves[cave].opens_at.percent;
            if due && !self.cave(cave).unlocked {
                self.cave_mut(cave).unlocked = true;
                self.events.push(Event::CaveUnlocked(cave));
                self.events.push(Event::Reached(Milestone::CaveOpen(
                    self.content.caves[cave].id.clone(),
                )));
            }
        }
    }

    pub(super) fn witness_openings(&mut self) {
        let content = self.content.clone();
        for spot in &content.surface.layout.spots {
            if let SpotKind::Mouth(cave) = spot.kind
                && spot.at.is_near(self.state.body.feet, IN_VIEW.0, IN_VIEW.1)
                && self.cave(cave).unlocked
                && !self.cave(cave).opening_seen
            {
                self.cave_mut(cave).opening_seen = true;
                self.events.push(Event::CaveOpening(cave));
            }
        }
    }

    /// Whether a loot node of this cave has been emptied, or a lore wall read.
    pub fn is_spent(&self, kind: SpotKind) -> bool {
        let Some(index) = self.current_cave() else {
            return false;
        };
        let (cave, state) = (&self.content.caves[index], self.cave(index));
        match kind {
            SpotKind::Loot(loot) => state.loot_collected.contains(&cave.loot[loot].id),
            SpotKind::Lore(lore) => state.lore_read.contains(&cave.lore[lore]),
            _ => false,
        }
    }

    /// What a fresh press would use.
    pub fn usable_spot(&self) -> Option<Spot> {
        let opens_or_enters = |spot: &Spot| {
            use SpotKind::{Depot, Exit, Mouth, Shop, Stair};
            matches!(spot.kind, Shop | Depot(_) | Mouth(_) | Exit | Stair)
        };
        self.spot_at_hand()
            .filter(|spot| !(opens_or_enters(spot) && self.is_in_rhythm()))
    }

    /// What a press would use if it were not part of a rhythm.
    pub(super) fn spot_at_hand(&self) -> Option<Spot> {
        let body = &self.state.body;
        let usable = |spot: &&Spot| match spot.kind {
            SpotKind::Shop
            | SpotKind::Exit
            | SpotKind::Lore(_)
            | SpotKind::Lever(_)
            | SpotKind::Tube(_) => true,
            // At the water's edge a press is for scooping.
            SpotKind::Depot(pool) => self.stats.pools[pool].depot && self.pool_at_hand().is_none(),
            SpotKind::Mouth(cave) => self.cave(cave).unlocked && body.stance == Stance::Standing,
            SpotKind::Loot(_) => !self.is_spent(spot.kind),
            SpotKind::Stair => self
                .current_cave()
                .and_then(|cave| self.maze_below(cave))
                .is_some(),
            SpotKind::Tank | SpotKind::Find(..) => false,
        };
        let in_reach = self
            .layout()
            .spots
            .iter()
            .filter(|spot| spot.is_in_reach(body.feet));
        in_reach
            .filter(usable)
            .min_by_key(|spot| (spot.at.x - body.feet.x).abs())
            .copied()
    }

    pub(super) fn use_spot(&mut self, spot: Spot) {
        match (spot.kind, self.current_cave()) {
            (SpotKind::Shop | SpotKind::Depot(_), _) => self.show(Some(Screen::Shop)),
            (SpotKind::Mouth(cave), _) => self.enter_cave(cave),
            (SpotKind::Exit, _) => self.return_to_surface(),
            (SpotKind::Stair, Some(cave)) => {
                let refusal = self.descend(cave).err();
                self.events.extend(refusal.map(Event::Refused));
            }
            (SpotKind::Lever(switch), _) => self.throw(switch),
            (SpotKind::Tube(to), _) => {
                self.state.body = Body::at(to);
                self.events.push(Event::Tubed);
            }
            (SpotKind::Loot(loot), Some(cave)) => self.take_loot(cave, loot),
            (SpotKind::Lore(lore), Some(cave)) => {
                let id = self.content.caves[cave].lore[lore].clone();
                self.cave_mut(cave).lore_read.insert(id.clone());
                self.show(Some(Screen::Lore(id)));
            }
            _ => {}
        }
    }

    fn throw(&mut self, switch: Switches) {
        let name = self.layout().switches[switch.trailing_zeros() as usize].clone();
        if !self.state.switches.remove(&name) {
            self.state.switches.insert(name);
        }
        self.events.push(Event::SwitchThrown(switch));
    }

    fn take_loot(&mut self, cave: usize, loot: usize) {
        let content = self.content.clone();
        let (cave_id, loot) = (&content.caves[cave].id, &content.caves[cave].loot[loot]);
        self.cave_mut(cave).loot_collected.insert(loot.id.clone());
        self.give(format!("loot.{cave_id}.{}", loot.id), &loot.gives);
        if self.is_looted(cave) {
            self.events
                .push(Event::Reached(Milestone::CaveLooted(cave_id.clone())));
        }
        if matches!(loot.gives, Reward::Ending(_)) {
            self.state.ended = true;
            self.show(Some(Screen::Ending));
            self.events.push(Event::Reached(Milestone::Ending));
        }
    }
}
