//! Cutting mud banks before they burst, the beavers that mend them, and turning valves.

use super::{CATCH_REACH, Context, Hands, Task, View};
use crate::content::level::{Bank, Pipe};
use crate::content::{UpgradeEffect, Works};
use crate::event::SurfaceEvent;
use crate::geometry::{Point, body_at};
use crate::phrase::Phrase;
use crate::units::{Water, ticks};

/// How far beyond a bank's foot a player can dig it, or keeps its beaver off.
const BANK_REACH: i32 = 12;
/// A difference in level that makes a good rush.
const GOOD_HEAD: i32 = 20;
/// A smaller one is only the slope of a lake that is being drawn from.
const PARTED: i32 = 4;
/// The strain from which a rotten bank is said to be about to go.
const GROANING: f32 = 0.75;

impl View<'_> {
    /// Whether a player at a point is at a bank.
    pub fn is_at_bank(self, bank: &Bank, feet: Point) -> bool {
        (feet.x - bank.foot.x).abs() <= bank.half_width() + BANK_REACH && feet.y >= bank.top - 30
    }

    /// Whether a bank stands, with enough more water on one side to rush through a cut.
    pub fn is_ripe(self, bank: &Bank) -> bool {
        !self.pools.is_open(bank.opening)
            && self.pools.head_at(bank).abs() as f32 >= self.handling().least_head
    }

    /// How near a rotten bank that stands is to bursting, from 0 to 1.
    pub fn strain(self, bank: &Bank) -> Option<f32> {
        (bank.is_rotten && !self.pools.is_open(bank.opening))
            .then(|| (self.pools.head_at(bank).abs() as f32 / self.handling().burst_head).min(1.0))
    }

    /// Whether a bank is about to burst.
    pub fn is_groaning(self, bank: &Bank) -> bool {
        self.strain(bank).is_some_and(|it| it >= GROANING)
    }

    /// Whether there is little more to be had from a ripe bank by waiting.
    pub fn is_worth_cutting(self, bank: &Bank) -> bool {
        let good_head = GOOD_HEAD.min((bank.foot.y - bank.top) / 2);
        self.is_ripe(bank)
            && match bank.is_rotten {
                true => self.is_groaning(bank),
                false => self.pools.head_at(bank).abs() >= good_head,
            }
    }

    /// The ware that a bank's beavers will give, so long as it has never been cut.
    pub fn reward_for_sparing(self, bank: &Bank) -> Option<usize> {
        let id = self.content.pools[self.pools.nearest(bank.foot.x)]
            .spared
            .as_ref()?;
        let is_whole = !self.pools.is_open(bank.opening) && self.state.mended & bank.opening == 0;
        (self.content.ware(id))
            .filter(|&ware| bank.has_beaver && is_whole && self.stats.levels[ware] == 0)
    }

    /// Whether a float stands where it would catch from a cut in a bank.
    pub fn has_catcher(self, bank: &Bank) -> bool {
        let downhill = self.pools.head_at(bank).signum();
        (self.placed(Works::Float))
            .any(|it| (1..=CATCH_REACH).contains(&((it.at.x - bank.foot.x) * downhill)))
    }

    /// What a float below a bank would catch if it were cut now.
    pub(super) fn catch_at(self, bank: &Bank) -> Water {
        Water::from_gallons(self.pools.rush_through(bank).gallons() * self.catch_share())
    }

    /// The prompt for cutting a bank, which says what is to be had by it.
    pub(super) fn describe_cut(self, bank: &Bank) -> Phrase {
        match self.has_catcher(bank) {
            _ if self.reward_for_sparing(bank).is_some() => Phrase::new("task.dig.dam"),
            true => Phrase::new("task.dig.caught").with("gallons", self.catch_at(bank)),
            false if self.stats.pools[self.pools.nearest(bank.foot.x)].float => {
                Phrase::new(match self.pools.head_at(bank) > 0 {
                    true => "task.dig.float_right",
                    false => "task.dig.float_left",
                })
            }
            false => Phrase::new("task.dig"),
        }
    }

    /// Whether the player can dig: with the spade, or by hand while rain softens the mud.
    pub fn can_dig(self) -> bool {
        self.stats.has(UpgradeEffect::Spade) || self.clock().is_raining()
    }

    pub(super) fn hindrance_to_digging(self, bank: &Bank) -> Option<Phrase> {
        match (self.is_ripe(bank), self.can_dig()) {
            (false, _) => Some(Phrase::new("task.dig.level")),
            (true, false) => Some(Phrase::new("task.dig.no_spade")),
            (true, true) => None,
        }
    }

    /// Whether a pipe has a valve that is open, or that holds back water.
    pub(super) fn is_worth_turning(self, pipe: &Pipe) -> bool {
        let [near, far] = pipe.ends.map(|end| self.pools.top_at(end.x));
        let source = pipe.ends[usize::from(far < near)];
        let would_run = (near - far).abs() >= PARTED && self.pools.depth_at(source.x) > 0;
        let is_wet = pipe.ends.iter().all(|end| self.pools.depth_at(end.x) > 0);
        pipe.opening != 0 && (would_run || (self.pools.is_open(pipe.opening) && is_wet))
    }

    /// How far a beaver has got with mending a bank, from 0 to 1, if one is at work on it.
    pub fn mending(self, bank: &Bank) -> Option<f32> {
        let pool = self.pools.nearest(bank.foot.x);
        let is_at_work = bank.has_beaver
            && self.pools.is_open(bank.opening)
            && !self.pools.is_dry(pool)
            && !self.stats.has(UpgradeEffect::Beavers);
        let whole = ticks(self.handling().mend_seconds).max(1);
        is_at_work.then(|| (self.pools.state(pool).mending as f32 / whole as f32).min(1.0))
    }
}

impl Context<'_> {
    pub(super) fn cut(&mut self, bank: &Bank) {
        let pool = self.pools.view().nearest(bank.foot.x);
        let catch = (self.view().has_catcher(bank)).then(|| self.view().catch_at(bank));
        self.pools.set_open(pool, bank.opening, true);
        self.state.burst &= !bank.opening;
        self.tell(SurfaceEvent::BankCut(Point::new(bank.foot.x, bank.top)));
        if let Some(catch) = catch {
            self.tell(SurfaceEvent::Catching(catch));
        }
    }

    /// A bank holds while the player is away or digging, so that nobody loses a rush unwarned.
    pub(super) fn burst_banks(&mut self) {
        if !self.view().has_player() || matches!(self.state.hands, Hands::Working(Task::Dig(_), _))
        {
            return;
        }
        for bank in &self.content.surface.layout.banks {
            if self.view().strain(bank) == Some(1.0) {
                let pool = self.pools.view().nearest(bank.foot.x);
                self.pools.set_open(pool, bank.opening, true);
                self.state.burst |= bank.opening;
                self.tell(SurfaceEvent::BankBurst(Point::new(bank.foot.x, bank.top)));
            }
        }
    }

    /// The beavers of a pool that has been drained round their bank show their thanks.
    pub(super) fn thank_for_sparing(&mut self, pool: usize) {
        let view = self.view();
        let ware = (self.content.surface.layout.banks.iter())
            .filter(|it| it.has_beaver && view.pools.nearest(it.foot.x) == pool)
            .map(|it| view.reward_for_sparing(it))
            .reduce(Option::and);
        if let Some(ware) = ware.flatten() {
            self.account.raise(ware, 1, self.events);
            self.tell(SurfaceEvent::Spared(ware));
        }
    }

    pub(super) fn turn_valve(&mut self, pipe: &Pipe) {
        let pools = self.pools.view();
        let (pool, is_open) = (pools.nearest(pipe.ends[0].x), pools.is_open(pipe.opening));
        self.pools.set_open(pool, pipe.opening, !is_open);
        self.tell(SurfaceEvent::ValveTurned(pipe.ends[0]));
    }

    /// A beaver keeps away while the player stands in the cut, so nobody is ever walled in.
    pub(super) fn run_beavers(&mut self) {
        for bank in &self.content.surface.layout.banks {
            let view = self.view();
            let feet = view.body.feet;
            // On a slope a bank reaches further than on level ground.
            let is_watched =
                view.has_player() && (view.is_at_bank(bank, feet) || bank.buries(body_at(feet)));
            let Some(done) = view.mending(bank).filter(|_| !is_watched) else {
                continue;
            };
            let pool = view.pools.nearest(bank.foot.x);
            let mending = &mut self.pools.state_mut(pool).mending;
            *mending = if done < 1.0 { *mending + 1 } else { 0 };
            if done >= 1.0 {
                self.pools.set_open(pool, bank.opening, false);
                self.state.mended |= bank.opening;
                self.tell(SurfaceEvent::BankMended(Point::new(bank.foot.x, bank.top)));
            }
        }
    }
}
