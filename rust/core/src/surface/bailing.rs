//! Working the tool in hand against a pool.

use super::technique::{HOSE_REACH, Moment, Outcome};
use super::{Context, View};
use crate::content::Tool;
use crate::event::{Event, Refusal};
use crate::geometry::Point;
use crate::input::Input;
use crate::movement::{FLOAT_DEPTH, Gait, Stance};
use crate::random::Stream;
use crate::units::{Water, ticks};

/// A sponge soaks fastest at this depth, or on the bottom of a shallower pool.
const FULL_SOAK_DEPTH: i32 = 30;
const BLOWOUT_HEIGHT: i32 = 44;
/// How long the bubbles take to drift to and fro, and how far they go.
const BUBBLE_SWAY: (u64, f32) = (420, 14.0);

impl<'a> View<'a> {
    /// The tool in hand.
    pub fn tool(self) -> &'a Tool {
        &self.content.tools[self.stats.tool]
    }

    /// The pool whose water the player's tool reaches.
    pub fn pool_at_hand(self) -> Option<usize> {
        self.pools
            .in_reach(self.body.feet)
            .filter(|_| self.has_player())
    }

    /// Whether the tool in hand is late enough for a pool.
    pub fn can_work(self, pool: usize) -> bool {
        self.stats.tool >= self.content.tool_for(pool)
    }

    /// Whether no more can be carried.
    pub fn is_full(self) -> bool {
        self.pools.carried() >= self.stats.capacity
    }

    /// Whether the player is taking water by hand at this moment.
    pub fn is_bailing(self) -> bool {
        self.stroke.active && !self.is_full() && self.pool_at_hand().is_some()
    }

    /// Where the bubbles are on the hose's gauge, which runs from 0 to 1.
    pub fn aim_target(self) -> f32 {
        0.5 + (self.bubbles(self.nearest_pool()).x - self.body.feet.x) as f32 / (2.0 * HOSE_REACH)
    }

    /// How far to the right of the player the tool takes its water. Only a hose reaches out.
    pub fn nozzle(self) -> f32 {
        if self.tool().technique.traits().aims {
            (self.stroke.needle - 0.5) * 2.0 * HOSE_REACH
        } else {
            0.0
        }
    }

    /// Where a pool's bubbles break the surface. Working there fills a tool faster.
    pub fn bubbles(self, pool: usize) -> Point {
        let tuning = &self.content.tuning;
        let mooring = self.pools.mooring(pool);
        let water = self.content.surface.basins[pool].open_water(mooring.y as f32);
        let range = tuning.bubble_range.min(water.len() as f32 * 0.35);
        let spell = self.ticks / u64::from(ticks(tuning.bubble_seconds));
        let place = Stream::new(self.seed, spell, "bubbles").below(201) as f32 / 100.0 - 1.0;
        let phase = (self.ticks % BUBBLE_SWAY.0) as f32 / BUBBLE_SWAY.0 as f32;
        let sway = ((phase - 0.5).abs() * 4.0 - 1.0) * BUBBLE_SWAY.1.min(range / 3.0);
        mooring.offset((place * range + sway) as i32, 0)
    }

    /// Whether the player is working in a pool's bubbles.
    pub fn is_in_bubbles(self, pool: usize) -> bool {
        ((self.body.feet.x - self.bubbles(pool).x) as f32 + self.nozzle()).abs()
            <= self.content.tuning.bubble_radius
    }

    fn moment(self, input: Input, pressed: bool, pool: Option<usize>, depth: i32) -> Moment {
        let body = self.body;
        let feel = &self.content.tuning.feel;
        let pool_depth = pool.map_or(1, |pool| {
            (self.pools.areas[pool].bottom - self.pools.areas[pool].top).max(1)
        });
        // In the last dregs there is no room to dive or to take a run.
        let dregs = pool_depth <= FLOAT_DEPTH;
        Moment {
            held: input.act,
            pressed,
            direction: input.direction(),
            wet: pool.is_some(),
            depth: if dregs {
                1.0
            } else {
                (depth as f32 / pool_depth.min(FULL_SOAK_DEPTH) as f32).min(1.0)
            },
            surfaced: depth <= FLOAT_DEPTH + 4,
            pace: body.velocity[0] * input.direction() as f32 / (feel.run_speed * feel.swim_share),
            target: if self.tool().technique.traits().aims && pool.is_some() {
                self.aim_target()
            } else {
                0.5
            },
            clock: self.ticks,
        }
    }

    fn steering(self, mut input: Input, now: Moment) -> (Input, Gait) {
        let mut gait = Gait {
            speed: self.stats.speed,
            grip: 1.0,
        };
        let (stroke, traits) = (self.stroke, self.tool().technique.traits());
        if !stroke.active {
            return (input, gait);
        }
        if traits.dives && self.body.stance == Stance::Swimming {
            input.down = now.held && now.wet && stroke.needle < 1.0;
            input.up = !input.down && !now.surfaced;
        }
        if traits.runs {
            gait.speed *= 1.0 + (self.content.tuning.barrow_speed as f32 - 1.0) * stroke.needle;
            gait.grip = 1.0 + (self.content.tuning.barrow_grip - 1.0) * stroke.needle;
        }
        if traits.steers_needle && now.wet {
            (input.left, input.right) = (false, false);
        }
        (input, gait)
    }

    /// The next tool owned. Those that are of no use at the nearest pool are passed over.
    pub(crate) fn next_tool(self) -> Option<usize> {
        let (count, needed) = (
            self.content.tools.len(),
            self.content.tool_for(self.nearest_pool()),
        );
        let is_owned = |tool: &usize| self.stats.levels[*tool] > 0;
        let least = if (needed..count).any(|tool| is_owned(&tool)) {
            needed
        } else {
            0
        };
        let others = (1..count).map(|ahead| (self.stats.tool + ahead) % count);
        others.filter(is_owned).find(|&tool| tool >= least)
    }
}

impl Context<'_> {
    /// Works the tool for a tick with the player's feet at a `depth` under water, and says what is
    /// left of the input to move the player with.
    pub fn work_tool(&mut self, input: Input, pressed: bool, depth: i32) -> (Input, Gait) {
        let view = self.view();
        let at_hand = (input.act || self.stroke.active)
            .then(|| view.pool_at_hand())
            .flatten();
        let pool = at_hand.filter(|&pool| view.can_work(pool));
        let now = view.moment(input, pressed, pool.filter(|_| !view.is_full()), depth);
        if let (Some(too_hard), None, true) = (at_hand, pool, pressed) {
            let needed = self.content.tool_for(too_hard);
            self.events.push(Event::Refused(Refusal::NeedsWare(needed)));
        }
        // A scoop lands where the nozzle was before this tick.
        let mut stroke = *self.stroke;
        match (stroke.advance(self.view().tool(), now), pool) {
            (Some(Outcome::Scoop { seconds, clean }), Some(pool)) if seconds > 0.0 => {
                self.scoop(pool, seconds, clean)
            }
            (Some(Outcome::Blowout), _) => {
                self.body.launch(BLOWOUT_HEIGHT, &self.content.tuning.feel);
                self.events.push(Event::Overheated);
            }
            _ => {}
        }
        *self.stroke = stroke;
        self.view().steering(input, now)
    }

    fn scoop(&mut self, pool: usize, seconds: f32, clean: bool) {
        let view = self.view();
        let bonus = if view.is_in_bubbles(pool) {
            self.content.tuning.bubble_bonus
        } else {
            1.0
        };
        let wanted = Water::from_gallons(view.stats.flow.gallons() * f64::from(seconds) * bonus);
        let room = view.stats.capacity - view.pools.carried();
        let amount = self.drain(pool, wanted.min(room));
        self.pools.state_mut(pool).carried += amount;
        if amount > Water::ZERO {
            self.events.push(Event::Scooped {
                pool,
                amount,
                clean,
            });
            if self.view().is_full() {
                self.events.push(Event::LoadFull);
            }
        }
    }
}
