//! How much water a mechanism has had, and how long it will keep it.

use bailiwick_art::palette::{AQUA, CREAM, INK, MIST, RUST, SLATE, WATER};
use bailiwick_core::caves::VesselState;
use bailiwick_core::content::level::cavern::Vessel;
use bailiwick_core::content::level::{Holder, SpotKind, Switches};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use godot::prelude::*;

use super::badges::draw_own_badge;
use super::played::Entry;
use crate::drawing::{DrawList, colour};
use crate::world::Now;

const PIPS_A_ROW: i32 = 5;
const TIMER_WIDTH: i32 = 26;
/// With less than this share of its time left, a timer is red.
pub(super) const NEARLY_OUT: f32 = 0.3;

/// A hoist, a wheel or a vent as it stands. The default is a dry one.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    /// In pails.
    pub had: f32,
    /// Whether it has had enough, or a solved puzzle keeps it as if it had.
    pub is_on: bool,
    /// The share of its time that is left, while that is running.
    pub left: Option<f32>,
    /// Where the rules have it.
    pub at: Option<Point>,
    switch: Option<Switches>,
}

impl Reading {
    pub fn take(now: &Now<'_>, entry: &Entry, node: &Node) -> Self {
        let played = entry.find(now.game, node, |it| &it.vessels, |it| &it.node);
        played.map_or_else(Self::default, |(game, index, vessel)| {
            Self::of(game, index, vessel)
        })
    }

    fn of(game: &Game, index: usize, vessel: &Vessel) -> Self {
        let visit = game.visit();
        let state: &VesselState = &visit.state().vessels[index];
        // A hoist goes by its load, whatever is solved.
        let is_held = vessel.length() == 0
            && (visit.cavern().puzzles.iter().enumerate()).any(|(puzzle, it)| {
                it.holds & vessel.switch != 0 && game.caves().is_spent(SpotKind::Plaque(puzzle))
            });
        let is_on = is_held || visit.is_full(Holder::Vessel(index));
        let share = state.amount().0 as f32 / visit.capacity(vessel).0 as f32;
        Self {
            had: vessel.pails as f32 * if is_on { 1.0 } else { share },
            is_on,
            left: (state.wet_for > 0 && !is_held)
                .then(|| state.wet_for as f32 / vessel.ticks as f32),
            at: Some(vessel.place(state.gone)),
            switch: Some(vessel.switch),
        }
    }

    /// Another piece may have thrown its switch.
    pub fn is_switched_on(self, now: &Now<'_>) -> bool {
        (now.game.zip(self.switch)).is_some_and(|(game, it)| game.surroundings().switches & it != 0)
    }

    /// Stacks its pips, its timer and its badge upward from a point.
    pub fn draw(
        self,
        now: &Now<'_>,
        pails: i32,
        switch: &GString,
        foot: Point,
        list: &mut DrawList,
    ) {
        for pip in 0..pails {
            let in_row = (pails - pip / PIPS_A_ROW * PIPS_A_ROW).min(PIPS_A_ROW);
            let corner = foot.offset(
                pip % PIPS_A_ROW * 8 - in_row * 4,
                -8 * (pip / PIPS_A_ROW + 1),
            );
            draw_pip(corner, (self.had - pip as f32).clamp(0.0, 1.0), list);
        }
        let top = foot.offset(0, -8 * ((pails + PIPS_A_ROW - 1) / PIPS_A_ROW));
        if let Some(left) = self.left {
            let bar = Rect::at(top.offset(-TIMER_WIDTH / 2, -5), TIMER_WIDTH, 3);
            list.fill(bar.grown(1), colour(INK));
            let right = bar.left + (TIMER_WIDTH as f32 * left).ceil() as i32;
            list.fill(
                Rect { right, ..bar },
                colour(if left < NEARLY_OUT { RUST } else { CREAM }),
            );
        }
        list.glow(top, 34.0, Color::from_rgba(0.9, 0.95, 1.0, 0.8));
        draw_own_badge(now, self.switch, switch, top.offset(0, -13), list);
    }
}

/// A little pail, filled to a share.
fn draw_pip(corner: Point, share: f32, list: &mut DrawList) {
    let inside = Rect::at(corner.offset(2, 1), 4, 5);
    list.fill(Rect::at(corner, 8, 8), colour(INK).with_alpha(0.8));
    list.fill(Rect::at(corner.offset(1, 1), 6, 6), colour(MIST));
    list.fill(inside, colour(SLATE));
    let top = inside.bottom - (share * 5.0).round() as i32;
    list.fill(
        Rect { top, ..inside },
        colour(WATER).lerp(colour(AQUA), 0.5),
    );
}
