//! The bubbles: a part of the water that fills a tool faster, and moves on.

use super::View;
use crate::content::UpgradeEffect;
use crate::geometry::Point;
use crate::random::Stream;
use crate::units::ticks;

/// How long they take to drift to and fro, and how far they go.
const SWAY: (u64, f32) = (420, 8.0);

impl View<'_> {
    /// Where a pool's bubbles break the surface. Working there fills a tool faster.
    pub fn bubbles(self, pool: usize) -> Point {
        let tuning = &self.content.tuning;
        // They rise in the lowest water, which is where a pool is worked.
        let pocket = self.pools.lowest_pocket(pool);
        let water = self.pools.wetted(pool, pocket);
        let mooring = Point::new(
            water.start.midpoint(water.end),
            self.pools.areas(pool)[pocket].top,
        );
        let range = tuning.bubble_range.min(water.len() as f32 * 0.35);
        let spell = self.ticks / u64::from(ticks(tuning.bubble_seconds));
        // They change sides each time, so that no one place is good for long.
        let side = if spell.is_multiple_of(2) { -1.0 } else { 1.0 };
        let out = Stream::new(self.seed, spell, "bubbles").within(55..=100) as f32 / 100.0;
        let phase = (self.ticks % SWAY.0) as f32 / SWAY.0 as f32;
        let sway = ((phase - 0.5).abs() * 4.0 - 1.0) * SWAY.1.min(range / 3.0);
        mooring.offset((side * out * range + sway) as i32, 0)
    }

    /// Whether the player is working in a pool's bubbles.
    pub fn is_in_bubbles(self, pool: usize) -> bool {
        let apart = (self.body.feet.x - self.bubbles(pool).x).abs();
        apart as f32 <= self.content.tuning.bubble_radius
    }

    /// What they multiply a stroke by.
    pub fn bubble_bonus(self) -> f64 {
        let at_night =
            self.handling().night_bubbles * f64::from(self.stats.factor(UpgradeEffect::Night));
        1.0 + (self.content.tuning.bubble_bonus - 1.0)
            * if self.clock().is_night() {
                at_night
            } else {
                1.0
            }
    }
}
