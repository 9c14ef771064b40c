//! Working the tool in hand against a pool.

use super::technique::{HOSE_REACH, Moment, Outcome};
use super::{Event, Game, Place, Refusal};
use crate::content::{Technique, Tool};
use crate::input::Input;
use crate::layout::Point;
use crate::movement::{FLOAT_DEPTH, Gait, Stance};
use crate::units::Water;

/// How far a tool reaches for water, sideways and downward.
const REACH: (i32, i32) = (20, 16);
/// A sponge soaks fastest at this depth, or on the bottom of a shallower pool.
const FULL_SOAK_DEPTH: i32 = 30;

const BLOWOUT_HEIGHT: i32 = 44;

impl Game {
    /// The tool in hand.
    pub fn tool(&self) -> &Tool {
        &self.content.tools[self.stats.tool]
    }

    /// The pool whose water a tool would reach from a point on the surface.
    pub fn pool_in_reach(&self, feet: Point) -> Option<usize> {
        (0..self.waters.len()).find(|&pool| {
            let water = self.waters[pool];
            let mut columns =
                (feet.x - REACH.0).max(water.left)..(feet.x + REACH.0).min(water.right);
            feet.y >= water.top - REACH.1
                && columns.any(|x| self.content.surface.ground.y(x) > water.top)
        })
    }

    /// The pool whose water the player's tool reaches.
    pub fn pool_at_hand(&self) -> Option<usize> {
        self.pool_in_reach(self.state.body.feet)
            .filter(|_| self.state.place == Place::Surface)
    }

    /// Whether the tool in hand is late enough for a pool.
    pub fn can_work(&self, pool: usize) -> bool {
        self.stats.tool >= self.content.tool_for(pool)
    }

    /// Whether no more can be carried.
    pub fn is_full(&self) -> bool {
        self.load() >= self.stats.capacity
    }

    /// Whether the player is taking water by hand at this moment.
    pub fn is_bailing(&self) -> bool {
        self.state.stroke.active && !self.is_full() && self.pool_at_hand().is_some()
    }

    /// Where the bubbles are on the hose's gauge, which runs from 0 to 1.
    pub fn aim_target(&self) -> f32 {
        0.5 + (self.bubbles(self.nearest_pool()).x - self.state.body.feet.x) as f32
            / (2.0 * HOSE_REACH)
    }

    /// How far to the right of the player the tool takes its water. Only a hose reaches out.
    pub fn nozzle(&self) -> f32 {
        match self.tool().technique {
            Technique::Aim => (self.state.stroke.needle - 0.5) * 2.0 * HOSE_REACH,
            _ => 0.0,
        }
    }

    /// Whether the player is working in a pool's bubbles.
    pub fn is_in_bubbles(&self, pool: usize) -> bool {
        ((self.state.body.feet.x - self.bubbles(pool).x) as f32 + self.nozzle()).abs()
            <= self.content.tuning.bubble_radius
    }

    /// Works the tool for a tick, and says what is left of the input to move the player with.
    pub(super) fn work_tool(&mut self, input: Input, pressed: bool) -> (Input, Gait) {
        let at_hand = (input.act || self.state.stroke.active)
            .then(|| self.pool_at_hand())
            .flatten();
        let pool = at_hand.filter(|&pool| self.can_work(pool));
        if let (Some(too_hard), None, true) = (at_hand, pool, pressed) {
            self.events.push(Event::Refused(Refusal::NeedsWare(
                self.content.tool_for(too_hard),
            )));
        }
        let now = self.moment(input, pressed, pool.filter(|_| !self.is_full()));
        let mut stroke = self.state.stroke;
        let outcome = stroke.advance(self.tool(), now);
        match (outcome, pool) {
            (Some(Outcome::Scoop { seconds, clean }), Some(pool)) if seconds > 0.0 => {
                self.scoop(pool, seconds, clean)
            }
            (Some(Outcome::Blowout), _) => {
                self.state
                    .body
                    .launch(BLOWOUT_HEIGHT, &self.content.tuning.feel);
                self.events.push(Event::Overheated);
            }
            _ => {}
        }
        self.state.stroke = stroke;
        self.steering(input, now)
    }

    fn moment(&self, input: Input, pressed: bool, pool: Option<usize>) -> Moment {
        let body = &self.state.body;
        let feel = &self.content.tuning.feel;
        let depth = self.surroundings().depth(body.feet);
        let pool_depth = pool.map_or(1, |pool| {
            (self.waters[pool].bottom - self.waters[pool].top).max(1)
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
            target: if self.tool().technique == Technique::Aim && pool.is_some() {
                self.aim_target()
            } else {
                0.5
            },
            clock: self.state.ticks,
        }
    }

    fn steering(&self, mut input: Input, now: Moment) -> (Input, Gait) {
        let mut gait = Gait {
            speed: self.stats.speed,
            grip: 1.0,
        };
        let stroke = &self.state.stroke;
        match self.tool().technique {
            _ if !stroke.active => {}
            Technique::Dive if self.state.body.stance == Stance::Swimming => {
                input.down = now.held && now.wet && stroke.needle < 1.0;
                input.up = !input.down && !now.surfaced;
            }
            Technique::Trawl => {
                gait.speed *= 1.0 + (self.content.tuning.barrow_speed as f32 - 1.0) * stroke.needle;
                gait.grip = 1.0 + (self.content.tuning.barrow_grip - 1.0) * stroke.needle;
            }
            Technique::Balance | Technique::Aim if now.wet => {
                (input.left, input.right) = (false, false)
            }
            _ => {}
        }
        (input, gait)
    }

    fn scoop(&mut self, pool: usize, seconds: f32, clean: bool) {
        let bonus = if self.is_in_bubbles(pool) {
            self.content.tuning.bubble_bonus
        } else {
            1.0
        };
        let wanted = Water::from_gallons(self.stats.flow.gallons() * f64::from(seconds) * bonus);
        let amount = self.drain_into_load(pool, wanted.min(self.stats.capacity - self.load()));
        if amount > Water::ZERO {
            self.events.push(Event::Scooped {
                pool,
                amount,
                clean,
            });
            if self.is_full() {
                self.events.push(Event::LoadFull);
            }
        }
    }

    pub(super) fn take_next_tool(&mut self) -> Result<(), Refusal> {
        let count = self.content.tools.len();
        let pool = self.nearest_pool();
        // Tools that are of no use here are passed over.
        let least = if self.has_tool_for(pool) {
            self.content.tool_for(pool)
        } else {
            0
        };
        let mut others = (1..count).map(|ahead| (self.stats.tool + ahead) % count);
        let next = others
            .find(|&tool| tool >= least && self.stats.levels[tool] > 0)
            .ok_or(Refusal::NotHere)?;
        self.take_up(next);
        Ok(())
    }

    pub(super) fn take_up(&mut self, tool: usize) {
        self.state.tool = self.content.tools[tool].id.clone();
        self.state.stroke = Default::default();
        self.refresh_stats();
        self.events.push(Event::ToolChanged(tool));
    }
}
