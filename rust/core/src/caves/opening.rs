//! A cave's mouth cracks and opens as its pool falls.

use std::collections::BTreeMap;

use super::CaveState;
use crate::content::Content;
use crate::content::level::SpotKind;
use crate::event::{Event, Milestone};
use crate::geometry::Point;
use crate::water::Pools;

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

/// The caves, lent out to be changed.
pub(crate) struct CavesMut<'a> {
    pub content: &'a Content,
    pub states: &'a mut BTreeMap<String, CaveState>,
}

impl CavesMut<'_> {
    pub fn state_mut(&mut self, cave: usize) -> &mut CaveState {
        (self.states.get_mut(&self.content.caves[cave].id))
            .expect("every cave is given a state when the game is made")
    }

    /// Cracks and opens what a pool's fall from `was` percent has uncovered.
    pub fn follow_fall(&mut self, pool: usize, was: u32, pools: Pools, events: &mut Vec<Event>) {
        let (content, now) = (self.content, pools.drained_percent(pool));
        for cave in (0..content.caves.len()).filter(|&cave| content.pool_of(cave) == pool) {
            let change = [was, now].map(|percent| Crack::at(content, cave, percent));
            if change == [Crack::Sealed, Crack::Cracking] && !self.state_mut(cave).unlocked {
                events.push(Event::CaveCracking(cave));
            }
        }
        self.open_those_due(pools, events);
    }

    pub fn open_those_due(&mut self, pools: Pools, events: &mut Vec<Event>) {
        for (index, cave) in self.content.caves.iter().enumerate() {
            let drained = pools.drained_percent(self.content.pool_of(index));
            let due = Crack::at(self.content, index, drained) == Crack::Open;
            if due && !std::mem::replace(&mut self.state_mut(index).unlocked, true) {
                events.push(Event::CaveUnlocked(index));
                events.push(Event::Reached(Milestone::CaveOpen(cave.id.clone())));
            }
        }
    }

    /// Plays the opening of each mouth that a player on the surface can see for the first time.
    pub fn witness_openings(&mut self, feet: Point, events: &mut Vec<Event>) {
        for spot in &self.content.surface.layout.spots {
            if let SpotKind::Mouth(cave) = spot.kind
                && spot.at.is_near(feet, IN_VIEW.0, IN_VIEW.1)
                && self.state_mut(cave).unlocked
                && !std::mem::replace(&mut self.state_mut(cave).opening_seen, true)
            {
                events.push(Event::CaveOpening(cave));
            }
        }
    }
}
