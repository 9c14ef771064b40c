//! What water moves and the player can stand on: floats and hoists.

use super::visit::{Visit, VisitContext, VisitView};
use crate::content::level::cavern::{Cavern, DRAUGHT, VesselKind};
use crate::content::level::{Holder, Ledge, Switches};
use crate::event::CaveEvent;
use crate::geometry::{Point, Rect};
use crate::movement::Surroundings;

/// The most pixels that a float moves in a tick.
const FLOAT_SPEED: i32 = 2;
/// How far a push from aboard sends a float.
const POLE: i32 = 110;

/// Each float's, each vessel's and each creature's, in that order.
pub(super) fn all(cavern: &Cavern, visit: &Visit, switches: Switches) -> Vec<Ledge> {
    let plain = |area| Ledge { area, bounce: 0 };
    let floats = (cavern.floats.iter().zip(&visit.floats))
        .map(|(float, state)| plain(Rect::standing_on(state.at, float.size.x, float.size.y)));
    let hoists = cavern
        .vessels
        .iter()
        .zip(&visit.vessels)
        .map(|(vessel, state)| match vessel.kind {
            VesselKind::Hoist { width, .. } => plain(Rect::at(
                vessel.place(state.gone).offset(-width / 2, 0),
                width,
                1,
            )),
            _ => plain(Rect::default()),
        });
    let creatures = (cavern.creatures.iter().zip(&visit.creatures)).map(|(creature, state)| {
        state
            .springboard(creature, switches)
            .unwrap_or(plain(Rect::default()))
    });
    floats.chain(hoists).chain(creatures).collect()
}

/// The row that the underside of something that floats settles at, and whether it is then aground.
pub(super) fn berth(world: &Surroundings, at: Point) -> (i32, bool) {
    let floor = world.layout.solids.floor_below(at.offset(0, -DRAUGHT - 6));
    let floods = (world.layout.floods.iter()).filter(|it| it.is_present(world.switches));
    let under = (world.pools.iter().chain(floods.map(|it| &it.area))).filter(|water| {
        (water.left..water.right).contains(&at.x)
            && water.top < floor
            && water.bottom >= at.y - DRAUGHT
    });
    let afloat = under.map(|water| water.top + DRAUGHT).min();
    afloat
        .filter(|&row| row < floor)
        .map_or((floor, true), |row| (row, false))
}

impl VisitView<'_> {
    /// The float that the player is on.
    pub fn float_aboard(self) -> Option<usize> {
        let footing = self.world.footing(self.body.feet)?;
        self.world.decks[..self.visit.floats.len()]
            .iter()
            .position(|deck| *deck == footing)
    }

    /// The float that the hook would drag or pole, and the column that it would make for.
    pub fn float_to_drag(self) -> Option<(usize, i32)> {
        let (feet, side) = (self.body.feet, if self.body.faces_left { -1 } else { 1 });
        let is_afloat = |&index: &usize| !berth(&self.world, self.visit.floats[index].at).1;
        if let Some(aboard) = self.float_aboard() {
            return is_afloat(&aboard)
                .then(|| (aboard, self.visit.floats[aboard].at.x + side * POLE));
        }
        let away = |index: usize| (self.visit.floats[index].at.x - feet.x) * side;
        let is_in_reach = |&index: &usize| {
            let (float, at) = (&self.cavern().floats[index], self.visit.floats[index].at);
            let top = at.offset(0, -float.size.y.min(16));
            let is_hidden = (1..16).any(|nth| {
                let eye = self.body.hands();
                let on_the_way = eye.offset((top.x - eye.x) * nth / 16, (top.y - eye.y) * nth / 16);
                self.world.layout.solids.block(Rect::at(on_the_way, 1, 1))
            });
            (float.size.x / 2 + 12..=self.caving.drag_reach as i32).contains(&away(index))
                && (at.y - feet.y).abs() < 130
                && !is_hidden
        };
        let floats = (0..self.visit.floats.len())
            .filter(is_in_reach)
            .filter(is_afloat);
        floats
            .min_by_key(|&index| away(index))
            .map(|index| (index, feet.x))
    }
}

impl VisitContext<'_> {
    /// Says whether there was a float to drag.
    pub fn drag(&mut self) -> bool {
        let found = self.view().float_to_drag();
        if let Some((float, x)) = found {
            self.visit.floats[float].bound_for = x;
            self.tell(CaveEvent::Dragged(float));
        }
        found.is_some()
    }

    pub fn run_decks(&mut self) {
        let (cavern, world) = (self.cavern(), self.world);
        for (float, state) in cavern.floats.iter().zip(&mut self.visit.floats) {
            let (row, is_aground) = berth(&world, state.at);
            let step = (state.bound_for - state.at.x).clamp(-FLOAT_SPEED, FLOAT_SPEED);
            let is_blocked = |at: Point| {
                let hull = Rect::standing_on(at.offset(0, -2), float.size.x, float.size.y - 2);
                let mut gates = world.layout.gates.iter();
                world.layout.solids.block(hull)
                    || (world.layout.banks.iter()).any(|it| world.stands(it) && it.buries(hull))
                    || gates.any(|it| it.is_present(world.switches) && it.area.overlaps(hull))
            };
            match step == 0 || is_aground || is_blocked(state.at.offset(step, 0)) {
                true => state.bound_for = state.at.x,
                false => state.at.x += step,
            }
            let fall = (row - state.at.y).clamp(-FLOAT_SPEED, FLOAT_SPEED);
            // A roof holds it under.
            if fall > 0
                || !world.layout.solids.block(Rect::at(
                    state.at.offset(0, fall - float.size.y),
                    1,
                    1,
                ))
            {
                state.at.y += fall;
            }
        }
        for (index, vessel) in cavern.vessels.iter().enumerate() {
            let view = self.view();
            let share = view.visit.vessels[index].amount().0 * vessel.length() as u64
                / view.capacity(vessel).0;
            let wanted = if view.is_full(Holder::Vessel(index)) {
                vessel.length()
            } else {
                share as i32
            };
            let gone = &mut self.visit.vessels[index].gone;
            *gone += (wanted - *gone).signum();
        }
    }
}
