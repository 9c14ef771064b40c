//! Day, night and rain, from the game clock.

use super::Context;
use crate::content::Tuning;
use crate::event::SurfaceEvent;
use crate::random::Stream;
use crate::units::ticks;

/// How far from midnight, as a share of the day, darkness starts and finishes lifting.
const DAWN: (f32, f32) = (0.14, 0.27);
/// Half of a shower's length, and how long it takes to set in, as shares of a day.
const SHOWER_HALF_LENGTH: f32 = 0.11;
const SHOWER_EDGE: f32 = 0.03;
/// How often the sky is looked at for a change.
const WATCH_TICKS: u64 = 30;

/// How dark the surface is at a time of day: 0 in daylight and 1 at night.
pub fn darkness_at(time_of_day: f32) -> f32 {
    let from_midnight = time_of_day.min(1.0 - time_of_day);
    let light = ((from_midnight - DAWN.0) / (DAWN.1 - DAWN.0)).clamp(0.0, 1.0);
    1.0 - light * light * (3.0 - 2.0 * light)
}

/// The time of day and the weather.
#[derive(Clone, Copy, Debug)]
pub struct Clock<'a> {
    pub(crate) tuning: &'a Tuning,
    pub(crate) seed: u32,
    pub(crate) ticks: u64,
    pub(crate) rains_daily: bool,
}

impl Clock<'_> {
    fn day_ticks(self) -> u64 {
        ticks(self.tuning.day_seconds).into()
    }

    fn ticks_since_first_midnight(self) -> u64 {
        self.ticks
            .saturating_add((self.tuning.first_hour * self.day_ticks() as f32) as u64)
    }

    /// The time of day: 0 is midnight and 0.5 noon.
    pub fn time_of_day(self) -> f32 {
        (self.ticks_since_first_midnight() % self.day_ticks()) as f32 / self.day_ticks() as f32
    }

    /// Whether it is more dark than light on the surface.
    pub fn is_night(self) -> bool {
        darkness_at(self.time_of_day()) > 0.5
    }

    /// The day, counted from 1.
    pub fn day(self) -> u64 {
        self.ticks_since_first_midnight() / self.day_ticks() + 1
    }

    /// How hard it is raining, from 0 to 1. Rain softens mud, and refills nothing.
    pub fn rain(self) -> f32 {
        let mut weather = Stream::new(self.seed, self.day(), "rain");
        let is_due = weather.chance(self.tuning.shower_percent) && self.day() > 1;
        if !is_due && !self.rains_daily {
            return 0.0;
        }
        let middle = weather.within(20..=80) as f32 / 100.0;
        let half_length = SHOWER_HALF_LENGTH * if self.rains_daily { 2.5 } else { 1.0 };
        ((half_length - (self.time_of_day() - middle).abs()) / SHOWER_EDGE).clamp(0.0, 1.0)
    }

    /// Whether it is raining hard enough to soften mud.
    pub fn is_raining(self) -> bool {
        self.rain() > 0.5
    }

    /// How long it is until it is next a time of day.
    pub fn ticks_until(self, time_of_day: f32) -> u64 {
        let ahead = (time_of_day - self.time_of_day()).rem_euclid(1.0);
        (ahead * self.day_ticks() as f32).ceil() as u64
    }
}

impl Context<'_> {
    /// Tells a player on the surface of rain or night that has just begun.
    pub(super) fn watch_sky(&mut self) {
        if !self.ticks.is_multiple_of(WATCH_TICKS) || !self.view().has_player() {
            return;
        }
        let (now, ticks) = (self.view().clock(), self.ticks.saturating_sub(WATCH_TICKS));
        let before = Clock { ticks, ..now };
        let changes = [
            (now.is_raining() && !before.is_raining()).then_some(SurfaceEvent::RainBegan),
            (now.is_night() && !before.is_night()).then_some(SurfaceEvent::NightFell),
        ];
        changes.into_iter().flatten().for_each(|it| self.tell(it));
    }
}
