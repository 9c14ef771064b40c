//! Day, night and rain, from the game clock.

use super::{Game, Place};
use crate::random::Stream;
use crate::units::ticks;

/// How far from midnight, as a share of the day, darkness starts and finishes lifting.
const DAWN: (f32, f32) = (0.14, 0.27);
/// Half of a shower's length, and how long it takes to set in, as shares of a day.
const SHOWER_HALF_LENGTH: f32 = 0.11;
const SHOWER_EDGE: f32 = 0.03;

/// How dark the surface is at a time of day: 0 in daylight and 1 at night.
pub fn darkness_at(time_of_day: f32) -> f32 {
    let from_midnight = time_of_day.min(1.0 - time_of_day);
    let light = ((from_midnight - DAWN.0) / (DAWN.1 - DAWN.0)).clamp(0.0, 1.0);
    1.0 - light * light * (3.0 - 2.0 * light)
}

impl Game {
    fn day_ticks(&self) -> u64 {
        ticks(self.content.tuning.day_seconds).into()
    }

    fn ticks_since_first_midnight(&self) -> u64 {
        self.state
            .ticks
            .saturating_add((self.content.tuning.first_hour * self.day_ticks() as f32) as u64)
    }

    /// The time of day: 0 is midnight and 0.5 noon.
    pub fn time_of_day(&self) -> f32 {
        (self.ticks_since_first_midnight() % self.day_ticks()) as f32 / self.day_ticks() as f32
    }

    /// Whether it is more dark than light on the surface.
    pub fn is_night(&self) -> bool {
        darkness_at(self.time_of_day()) > 0.5
    }

    /// The day, counted from 1.
    pub fn day(&self) -> u64 {
        self.ticks_since_first_midnight() / self.day_ticks() + 1
    }

    /// How dark it is where the player stands, from 0 to 1. Underground it is always 1.
    pub fn darkness(&self) -> f32 {
        if self.state.place == Place::Surface {
            darkness_at(self.time_of_day())
        } else {
            1.0
        }
    }

    /// How hard it is raining, from 0 to 1. Rain is for looks and sound only: it refills nothing.
    pub fn rain(&self) -> f32 {
        let mut weather = Stream::new(self.state.seed, self.day(), "rain");
        if self.day() == 1 || !weather.chance(self.content.tuning.shower_percent) {
            return 0.0;
        }
        let middle = weather.within(20..=80) as f32 / 100.0;
        ((SHOWER_HALF_LENGTH - (self.time_of_day() - middle).abs()) / SHOWER_EDGE).clamp(0.0, 1.0)
    }

    /// Winds the clock on to a time of day, with nothing happening on the way.
    pub fn skip_to_time_of_day(&mut self, time_of_day: f32) {
        let ahead = (time_of_day - self.time_of_day()).rem_euclid(1.0);
        self.state.ticks = self
            .state
            .ticks
            .saturating_add((ahead * self.day_ticks() as f32).ceil() as u64);
    }
}
