//! Working the tool in hand against a pool.

use super::technique::{JET_LENGTH, Moment, Outcome};
use super::{Context, Hands, View};
use crate::content::Tool;
use crate::event::{Event, Refusal};
use crate::input::Input;
use crate::movement::{FLOAT_DEPTH, Gait, Stance};
use crate::units::Water;

/// A sponge soaks fastest at this depth, or on the bottom of a shallower pool.
const FULL_SOAK_DEPTH: i32 = 30;
const BLOWOUT_HEIGHT: i32 = 44;
/// How far past its funnel's distance a jet goes on kicking, as a share of the tool's range.
const RECOIL_RUN: f32 = 0.35;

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
        self.stroke.active && self.pool_at_hand().is_some()
    }

    /// For a tool that keeps a beat: whether a press just made that missed it came too soon.
    pub fn was_early(self) -> bool {
        let tool = self.tool();
        self.stroke.spent && self.stroke.needle < tool.sweet_from.midpoint(tool.sweet_to)
    }

    /// How fast the player is being pushed to the right, in pixels a second.
    pub(crate) fn shove(self) -> f32 {
        let back = -self.throw_side();
        // A jet never kicks the player out of range or out of the water, so that holding it goes on working.
        let kicks = self.tool().technique.traits().recoils
            && self.is_bailing()
            && self.target().is_some()
            && self.aim_target() < JET_LENGTH + RECOIL_RUN
            && self.pools.depth_at(self.body.feet.x + 8 * back) > 0;
        self.whirl_pull() + f32::from(kicks) * back as f32 * self.handling().recoil
    }

    fn moment(
        self,
        input: Input,
        pressed: bool,
        source: Option<(usize, usize)>,
        depth: i32,
    ) -> Moment {
        let body = self.body;
        let feel = &self.content.tuning.feel;
        let pool_depth = source.map_or(1, |(pool, pocket)| {
            let water = self.pools.areas(pool)[pocket];
            (water.bottom - water.top).max(1)
        });
        // In the last dregs there is no room to dive or to take a run.
        let dregs = pool_depth <= FLOAT_DEPTH;
        Moment {
            held: input.act,
            pressed,
            direction: input.direction(),
            wet: source.is_some(),
            depth: if dregs {
                1.0
            } else {
                (depth as f32 / pool_depth.min(FULL_SOAK_DEPTH) as f32).min(1.0)
            },
            surfaced: depth <= FLOAT_DEPTH + 4,
            pace: body.velocity[0] * input.direction() as f32 / (feel.run_speed * feel.swim_share),
            target: self.aim_target(),
            has_target: self.target().is_some(),
            clock: self.ticks,
        }
    }

    /// The water in some seconds of the tool's flow.
    fn yield_of(self, pool: usize, seconds: f32) -> Water {
        let bubbles = if self.is_in_bubbles(pool) {
            self.bubble_bonus()
        } else {
            1.0
        };
        Water::from_gallons(
            self.stats.flow.gallons() * f64::from(seconds * self.streak_bonus()) * bubbles,
        )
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
        let is_trying = (input.act || self.stroke.active) && view.hands() == Hands::Free;
        let at_hand = is_trying
            .then(|| view.pools.pocket_in_reach(view.body.feet))
            .flatten();
        let source = at_hand.filter(|&(pool, _)| view.can_work(pool));
        if !is_trying {
            return view.steering(input, Moment::default());
        }
        let now = view.moment(input, pressed, source, depth);
        if let (Some((too_hard, _)), None, true) = (at_hand, source, pressed) {
            let needed = self.content.tool_for(too_hard);
            self.events.push(Event::Refused(Refusal::NeedsWare(needed)));
        }
        // A throw goes where the needle was before this tick.
        let mut stroke = *self.stroke;
        match (stroke.advance(self.view().tool(), now), source) {
            (Some(Outcome::Scoop { seconds, clean }), Some(source)) if seconds > 0.0 => {
                self.score(clean);
                let amount = self.dispatch(source, self.view().yield_of(source.0, seconds));
                let pool = source.0;
                self.events
                    .extend((amount > Water::ZERO).then_some(Event::Scooped {
                        pool,
                        amount,
                        clean,
                    }));
            }
            (Some(Outcome::Miss { seconds }), Some(source)) => {
                self.score(false);
                let amount = self.draw(source, self.view().yield_of(source.0, seconds));
                self.throw(source.0, amount, self.view().aim_astray());
            }
            (Some(Outcome::Blowout), _) => {
                self.body.launch(BLOWOUT_HEIGHT, &self.content.tuning.feel);
                self.state.streak = 0;
                self.events.push(Event::Overheated);
            }
            _ => {}
        }
        *self.stroke = stroke;
        self.view().steering(input, now)
    }
}
