//! What a moving body can feel around it.

use crate::content::Moves;
use crate::content::level::cavern::VesselKind;
use crate::content::level::{Bank, Layout, Ledge, LiftPhases, Openings, Switched, Switches};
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
    /// The water of the pools' pockets, or of a cave's basins and wings.
    pub pools: &'a [Rect],
    /// Which banks have been cut, if this is the surface. In a cave they are switches.
    pub open: Openings,
    /// Whether it is a cave.
    pub is_cave: bool,
    /// Which of `pools` an eel has made live, one bit each.
    pub live: u32,
    /// The tops of floats, hoists and sleeping gators.
    pub decks: &'a [Ledge],
    /// The moves that the player has.
    pub moves: Moves,
    /// Whether the player carries water.
    pub has_water: bool,
}

impl<'a> Surroundings<'a> {
    /// A level with no water in it, around a player with no moves.
    pub fn of(layout: &'a Layout) -> Self {
        Self {
            layout,
            switches: 0,
            lifts: LiftPhases::default(),
            pools: &[],
            open: 0,
            is_cave: false,
            live: 0,
            decks: &[],
            moves: Moves::NONE,
            has_water: false,
        }
    }

    /// Whether a bank has not been cut.
    #[inline]
    pub fn stands(&self, bank: &Bank) -> bool {
        bank.opening
            & if self.is_cave {
                self.switches
            } else {
                self.open
            }
            == 0
    }

    /// Whether a body with its feet at a point is clear of rock, banks and gates.
    pub fn fits(&self, feet: Point) -> bool {
        let body = body_at(feet);
        let buries = |bank: &Bank| self.stands(bank) && bank.buries(body);
        self.layout.solids.has_room_for(feet)
            && !self.layout.banks.iter().any(buries)
            && !self
                .layout
                .gates
                .iter()
                .any(|gate| gate.area.overlaps(body) && gate.is_present(self.switches))
    }

    /// The ledge directly under a pair of feet.
    pub fn ledge_under(&self, feet: Point) -> Option<&Ledge> {
        let soles = body_at(feet.offset(0, 1));
        self.layout
            .ledges
            .iter()
            .find(|ledge| ledge.area.top == feet.y && ledge.area.overlaps(soles))
    }

    /// The ledge, lift or deck directly under a pair of feet.
    pub fn footing(&self, feet: Point) -> Option<Ledge> {
        let soles = body_at(feet.offset(0, 1));
        self.ledge_under(feet).copied().or_else(|| {
            let mut decks = self
                .layout
                .lifts
                .iter()
                .zip(self.lifts)
                .map(|(lift, phase)| lift.ledge(phase));
            let holds = |deck: &Ledge| deck.area.top == feet.y && deck.area.overlaps(soles);
            decks
                .find(holds)
                .or_else(|| self.decks.iter().copied().find(holds))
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
        self.push_of(&self.layout.currents, feet)
    }

    /// The same of the gentle ones, which only an umbrella feels.
    pub fn draught(&self, feet: Point) -> Point {
        self.push_of(&self.layout.cavern.draughts, feet)
    }

    /// Whether a pair of feet is in a cave's basin or wing, where only the helmet goes deep.
    pub fn is_in_a_basin(&self, feet: Point) -> bool {
        self.is_cave && self.pools.iter().any(|it| it.contains(feet.offset(0, -1)))
    }

    /// The running spout that falls on a body.
    pub fn spout_over(&self, feet: Point) -> Option<usize> {
        let body = body_at(feet).grown(3);
        (self.layout.cavern.spouts.iter())
            .position(|it| it.fall.area.overlaps(body) && it.fall.is_present(self.switches))
    }

    /// The steam or the live water that a body is touching.
    pub fn scald(&self, feet: Point) -> Option<Rect> {
        let mut vents = self.layout.cavern.vessels.iter().filter_map(|it| {
            let is_hot =
                matches!(it.kind, VesselKind::Vent { .. }) && it.switch & self.switches == 0;
            is_hot.then(|| it.mouth(0).grown(-2))
        });
        (vents.find(|steam| steam.overlaps(body_at(feet))))
            .or_else(|| self.live_water().find(|it| it.contains(feet.offset(0, -3))))
    }

    /// The pools that an eel has made live.
    pub(crate) fn live_water(&self) -> impl Iterator<Item = Rect> {
        let reach = (u32::BITS - self.live.leading_zeros()) as usize;
        (self.pools.iter().take(reach).enumerate())
            .filter_map(|(index, it)| (self.live >> index & 1 == 1).then_some(*it))
    }

    fn push_of(&self, currents: &[(Switched, Point)], feet: Point) -> Point {
        let middle = feet.offset(0, -BODY_HEIGHT / 2);
        (currents.iter())
            .filter(|(current, _)| {
                current.is_present(self.switches) && current.area.contains(middle)
            })
            .fold(Point::default(), |total, (_, push)| {
                total.offset(push.x, push.y)
            })
    }
}
