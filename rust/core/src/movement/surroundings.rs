//! What a moving body can feel around it.

use crate::content::level::{Bank, Layout, Ledge, LiftPhases, Openings, Switches};
use crate::geometry::{BODY_HEIGHT, body_at};
use crate::geometry::{Point, Rect};

/// A level as it is at this moment.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings<'a> {
    /// The level.
    pub layout: &'a Layout,
    /// Its thrown switches.
    pub switches: Switches,
    /// Where its lifts are.
    pub lifts: LiftPhases,
    /// The water of the pools' pockets, if this is the surface.
    pub pools: &'a [Rect],
    /// Which of its banks have been cut.
    pub open: Openings,
}

impl Surroundings<'_> {
    /// Whether a body with its feet at a point is clear of rock, banks and gates.
    pub fn fits(&self, feet: Point) -> bool {
        let body = body_at(feet);
        let buries = |bank: &Bank| bank.opening & self.open == 0 && bank.buries(body);
        !self.layout.solids.block(body)
            && !self.layout.banks.iter().any(buries)
            && !self
                .layout
                .gates
                .iter()
                .any(|gate| gate.is_present(self.switches) && gate.area.overlaps(body))
    }

    /// The ledge directly under a pair of feet.
    pub fn ledge_under(&self, feet: Point) -> Option<&Ledge> {
        let soles = body_at(feet.offset(0, 1));
        self.layout
            .ledges
            .iter()
            .find(|ledge| ledge.area.top == feet.y && ledge.area.overlaps(soles))
    }

    /// The ledge or the lift directly under a pair of feet.
    pub fn footing(&self, feet: Point) -> Option<Ledge> {
        let soles = body_at(feet.offset(0, 1));
        self.ledge_under(feet).copied().or_else(|| {
            let mut decks = self
                .layout
                .lifts
                .iter()
                .zip(self.lifts)
                .map(|(lift, phase)| lift.ledge(phase));
            decks.find(|deck| deck.area.top == feet.y && deck.area.overlaps(soles))
        })
    }

    /// The ladder that a pair of feet is on or on top of.
    pub fn ladder_at(&self, feet: Point) -> Option<Rect> {
        let holds = |ladder: &Rect| {
            (ladder.left - 2..ladder.right + 2).contains(&feet.x)
                && (ladder.top..=ladder.bottom).contains(&feet.y)
        };
        self.layout.ladders.iter().copied().find(holds)
    }

    /// How far a pair of feet is under water.
    pub fn depth(&self, feet: Point) -> i32 {
        let floods = self
            .layout
            .floods
            .iter()
            .filter(|flood| flood.is_present(self.switches))
            .map(|flood| &flood.area);
        let wet = self
            .pools
            .iter()
            .chain(floods)
            .filter(|water| water.contains(feet.offset(0, -1)));
        wet.map(|water| feet.y - water.top).max().unwrap_or(0)
    }

    /// The push of the currents on a body, in pixels a second.
    pub fn push(&self, feet: Point) -> Point {
        let middle = feet.offset(0, -BODY_HEIGHT / 2);
        (self.layout.currents.iter())
            .filter(|(current, _)| {
                current.is_present(self.switches) && current.area.contains(middle)
            })
            .fold(Point::default(), |total, (_, push)| {
                total.offset(push.x, push.y)
            })
    }
}
