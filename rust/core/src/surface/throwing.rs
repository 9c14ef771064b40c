//! Where the water of a stroke goes: to a funnel, the gutter or the player's back, or astray.

use super::{Context, Funnel, View};
use crate::content::UpgradeEffect;
use crate::event::{Event, SurfaceEvent};
use crate::geometry::Point;
use crate::units::Water;
use crate::water::Parcel;

/// How many jets a full load is good for, and how far over a pool the jet needs none.
const JETS_IN_A_LOAD: u64 = 5;
const JET_SUCTION: i32 = 40;
/// The highest step of a streak.
pub const MOST_STREAK: u32 = 5;
/// The ticks of a good stream that make a step, and how long a streak outlasts its last throw.
const STREAK_STEP: u32 = 48;
pub(crate) const STREAK_TICKS: u32 = 300;
/// How far above the feet water leaves the hands.
const HAND_HEIGHT: i32 = 16;
/// How far ahead of the player it lands in a gutter.
const GUTTER_LEAD: i32 = 36;

/// The path of a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    pub from: Point,
    pub to: Point,
}

impl Aim {
    pub fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    /// The parcel that takes it.
    pub fn parcel(self, amount: Water) -> Parcel {
        let rise = 18 + (self.to.x - self.from.x).abs() / 4;
        Parcel::thrown(
            amount,
            self.from,
            self.to,
            self.from.y.min(self.to.y) - rise,
        )
    }
}

impl View<'_> {
    /// How many pixels the tool in hand throws.
    pub fn throw_range(self) -> i32 {
        (self.tool().throw * self.stats.factor(UpgradeEffect::Throw)).max(1.0) as i32
    }

    /// The nearest funnel that a throw from a point would reach.
    pub fn funnel_from(self, feet: Point) -> Option<Funnel> {
        let range = self.throw_range();
        (self
            .funnels()
            .filter(|it| it.foot.is_near(feet, range, range)))
        .min_by_key(|it| (it.foot.x - feet.x).abs())
    }

    /// The funnel that the player is throwing at.
    pub fn target(self) -> Option<Funnel> {
        (self.funnel_from(self.body.feet)).filter(|_| self.has_player())
    }

    /// Whether water carried to a point would be thrown into a funnel or a gutter from there.
    pub fn sells_at(self, feet: Point) -> bool {
        self.outlet_from(feet).is_some()
    }

    fn outlet_from(self, feet: Point) -> Option<Point> {
        self.funnel_from(feet).map(|it| it.mouth).or_else(|| {
            let (pool, _) = self.pools.pocket_at(feet.x)?;
            let columns = self.content.surface.basins[pool].columns();
            let ahead = feet.x + self.facing() * GUTTER_LEAD;
            let x = ahead.clamp(columns.start, columns.end);
            Some(Point::new(x, self.gutter(pool)?))
        })
    }

    /// Whether the jet has anything to work with.
    pub(crate) fn can_jet(self) -> bool {
        let feet = self.body.feet;
        let is_over_water =
            || self.pools.depth_at(feet.x) > 0 && self.pools.top_at(feet.x) - feet.y < JET_SUCTION;
        self.stats.moves().has(crate::content::Move::Jet)
            && (self.pools.carried() > Water::ZERO || is_over_water())
    }

    fn facing(self) -> i32 {
        if self.body.faces_left { -1 } else { 1 }
    }

    /// Which way the funnel lies, or else the player looks: -1 or 1.
    pub fn throw_side(self) -> i32 {
        let side = self
            .target()
            .map(|it| (it.foot.x - self.body.feet.x).signum());
        side.filter(|&side| side != 0).unwrap_or(self.facing())
    }

    /// How far off the funnel is, as a share of the tool's range.
    pub fn aim_target(self) -> f32 {
        let distance = |it: Funnel| (it.foot.x - self.body.feet.x).abs() as f32;
        (self.target()).map_or(0.5, |it| distance(it) / self.throw_range() as f32)
    }

    /// How far to the right of the player an aimed tool would send its water now.
    pub fn nozzle(self) -> f32 {
        match self.tool().technique.traits().aims {
            true => self.stroke.needle * (self.throw_range() * self.throw_side()) as f32,
            false => 0.0,
        }
    }

    /// A throw from the player's hands to a point.
    pub fn aim_at(self, to: Point) -> Aim {
        Aim::new(self.body.feet.offset(0, -HAND_HEIGHT), to)
    }

    /// The throw of an aimed tool that is not on its funnel.
    pub fn aim_astray(self) -> Aim {
        let x = self.body.feet.x + self.nozzle() as i32;
        self.aim_at(Point::new(x, self.pools.top_at(x)))
    }

    /// The step that the streak has reached.
    pub fn streak(self) -> u32 {
        (self.state.streak / STREAK_STEP).min(MOST_STREAK)
    }

    /// What that multiplies a stroke by.
    pub fn streak_bonus(self) -> f32 {
        let step = self.handling().streak_bonus * self.stats.factor(UpgradeEffect::Streak);
        1.0 + step * self.streak() as f32
    }
}

impl Context<'_> {
    /// Takes a stroke's water from a pocket and sends it on its way. Says how much there was.
    pub(super) fn dispatch(&mut self, source: (usize, usize), wanted: Water) -> Water {
        let view = self.view();
        let room = view.stats.capacity - view.pools.carried();
        let (wanted, to) = match view.outlet_from(view.body.feet) {
            Some(outlet) => (wanted, Some(outlet)),
            None if room > Water::ZERO => (wanted.min(room), None),
            // A wild lob, so that holding the button is never in vain.
            None => {
                let lob = wanted.gallons() * f64::from(view.handling().lob_share);
                let nearest =
                    (view.funnels()).min_by_key(|it| (it.foot.x - view.body.feet.x).abs());
                (Water::from_gallons(lob), nearest.map(|it| it.mouth))
            }
        };
        let amount = self.draw(source, wanted);
        match to {
            Some(to) => self.throw(source.0, amount, self.view().aim_at(to)),
            None => {
                self.pools.state_mut(source.0).carried += amount;
                self.events
                    .extend(self.view().is_full().then_some(Event::LoadFull));
            }
        }
        amount
    }

    pub(super) fn throw(&mut self, pool: usize, amount: Water, aim: Aim) {
        if amount > Water::ZERO {
            self.pools.state_mut(pool).parcels.push(aim.parcel(amount));
            self.tell(SurfaceEvent::Thrown(amount));
        }
    }

    /// Throws what the player is carrying as soon as it would be caught.
    pub(super) fn throw_load(&mut self) {
        let view = self.view();
        if view.pools.carried() > Water::ZERO
            && let Some(aim) = view.outlet_from(view.body.feet).map(|to| view.aim_at(to))
        {
            for pool in 0..self.content.pools.len() {
                let carried = std::mem::take(&mut self.pools.state_mut(pool).carried);
                self.throw(pool, carried, aim);
            }
        }
    }

    /// The jet spills some of the load, which runs back. Just over a pool it sucks up its own.
    pub fn jet(&mut self) {
        let (feet, mut wanted) = (
            self.body.feet,
            Water(self.account.stats.capacity.0 / JETS_IN_A_LOAD).max(Water(1)),
        );
        for pool in 0..self.content.pools.len() {
            let carried = &mut self.pools.state_mut(pool).carried;
            let spent = wanted.min(*carried);
            (*carried, wanted) = (*carried - spent, wanted - spent);
            let below = Point::new(feet.x, self.content.surface.ground.y(feet.x));
            self.throw(pool, spent, Aim::new(feet, below));
        }
    }

    /// A good throw at a funnel raises the streak. A poor one ends it, or wears it down in a stream.
    pub(super) fn score(&mut self, is_good: bool) {
        let (view, credit) = (self.view(), self.state.streak);
        let (before, traits) = (view.streak(), view.tool().technique.traits());
        let gulp = super::technique::GULP_TICKS;
        self.state.streak = match (is_good && view.target().is_some(), traits.streams) {
            _ if traits.cannot_miss => 0,
            (true, true) => credit.saturating_add(gulp),
            (true, false) => credit.saturating_add(STREAK_STEP),
            (false, true) => credit.saturating_sub(2 * gulp),
            (false, false) => 0,
        }
        .min((MOST_STREAK + 1) * STREAK_STEP - 1);
        self.state.streak_left = STREAK_TICKS;
        let now = self.view().streak();
        if now > before || (now == 0 && before > 0) {
            self.tell(SurfaceEvent::Streak(now));
        }
    }

    pub(super) fn cool_streak(&mut self) {
        self.state.streak_left = self.state.streak_left.saturating_sub(1);
        if self.state.streak_left == 0 {
            self.state.streak = 0;
        }
    }
}
