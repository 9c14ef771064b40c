//! The parts of a level that move or react by themselves. The game and the bots both step them here.

use super::{Body, STEP_HEIGHT, Stance, Surroundings};
use crate::geometry::{BODY_WIDTH, Point, Rect, body_at};

/// How far a body is moved to clear a gate, a hatch or a vent's steam.
const MOST_SHOVE: i32 = 24;

impl Surroundings<'_> {
    /// Moves each lift on by a tick, with the body if it stands there or is scooped up.
    pub(crate) fn run_lifts(&mut self, body: &mut Body) {
        for (index, lift) in self.layout.lifts.iter().enumerate() {
            let phase = self.lifts[index];
            self.lifts[index] = lift.next_phase(phase, self.switches);
            self.carry(
                body,
                lift.ledge(phase).area,
                lift.ledge(self.lifts[index]).area,
            );
        }
    }

    /// Takes a body along with a deck that has moved, if it stands there or is scooped up.
    pub(crate) fn carry(&self, body: &mut Body, was: Rect, is: Rect) {
        let feet = body.feet;
        // A deck that is only just off the floor is walked onto, as a slope is.
        let step = if body.stance == Stance::Standing {
            STEP_HEIGHT
        } else {
            0
        };
        let rides = (was.top.min(is.top)..=was.top + step).contains(&feet.y)
            && was.overlaps(body_at(Point::new(feet.x, was.top + 1)))
            && body.velocity[1] >= 0.0
            && body.stance != Stance::Climbing;
        if rides {
            // Rock scrapes a rider off, and never crushes.
            let across = feet.x + is.left - was.left;
            let mut places = [(across, is.top), (feet.x, is.top), (across, feet.y)]
                .map(|(x, y)| Point::new(x, y))
                .into_iter();
            body.feet = places.find(|&feet| self.fits(feet)).unwrap_or(feet);
        }
    }

    /// Moves a body that a gate has shut on to the nearer side of it.
    pub(crate) fn step_clear(&self, body: &mut Body) {
        let sides = (0..=MOST_SHOVE + BODY_WIDTH).flat_map(|aside| [-aside, aside]);
        let mut places =
            sides.flat_map(|aside| [0, -aside.abs()].map(|rise| body.feet.offset(aside, rise)));
        body.feet = places.find(|&feet| self.fits(feet)).unwrap_or(body.feet);
    }

    /// Works the triggers that a move enters or leaves, and tells `crossed` the index of each and
    /// whether it was entered.
    pub(crate) fn run_triggers(
        &mut self,
        from: Option<Point>,
        to: Point,
        mut crossed: impl FnMut(usize, bool),
    ) {
        // Leaving comes first, so that a step from one zone to the next keeps their switch on.
        for entered in [false, true] {
            for (index, trigger) in self.layout.triggers.iter().enumerate() {
                if trigger.crossing(from, to) == Some(entered) {
                    self.switches = trigger.work(entered, self.switches);
                    crossed(index, entered);
                }
            }
        }
    }
}
