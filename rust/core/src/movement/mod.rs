//! Running, jumping, climbing and swimming, as one pure step a tick.
//!
//! The body moves a whole pixel at a time against the level's solid pixels, so there are no seams
//! between edges to catch on, and a step gives the same result in the engine and out of it.

mod aids;
mod machinery;
mod surroundings;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use crate::geometry::{BODY_HEIGHT, BODY_WIDTH, standing_room};
pub use aids::Aid;
pub use surroundings::Surroundings;

pub use crate::content::Feel;
use crate::content::Move;
use crate::geometry::Point;
use crate::input::Input;
use crate::units::{TICK, ticks};

/// How far under water the feet of a floating swimmer are.
pub const FLOAT_DEPTH: i32 = 13;
/// The most that the ground may rise in one pixel and still be walked up.
pub const STEP_HEIGHT: i32 = 3;
const WADE_DEPTH: i32 = 4;
/// What each pixel of climb costs, in pixels of distance.
const UPHILL_DRAG: f32 = 0.3;

/// What holds the body up.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    /// On rock or a ledge.
    #[default]
    Standing,
    /// In the air.
    Airborne,
    /// In water too deep to wade.
    Swimming,
    /// On a ladder.
    Climbing,
}

/// Something to see or hear that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    /// Left the ground or the water on purpose.
    Jumped,
    /// Came down on something firm.
    Landed,
    /// Was thrown by a springboard.
    Bounced,
    /// Entered the water.
    Splashed,
    /// Caught a ring.
    Hooked,
    /// Leapt from one.
    Unhooked,
    /// Began to walk the bottom.
    TouchedBottom,
    /// Spent water on a second jump.
    Jetted,
    /// Put up the umbrella.
    Unfurled,
}

/// How upgrades and the tool in use change the body's speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gait {
    /// Multiplies top speed.
    pub speed: f32,
    /// Multiplies acceleration.
    pub grip: f32,
}

/// The player's place and motion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    /// The middle of the soles.
    pub feet: Point,
    /// Pixels a second, as `[x, y]`.
    pub velocity: [f32; 2],
    /// Movement that has not yet added up to a pixel.
    pub remainder: [f32; 2],
    /// Whether the player looks to the left.
    pub faces_left: bool,
    /// What holds the body up.
    pub stance: Stance,
    /// Ticks for which a jump still works.
    pub grace: u32,
    /// Ticks for which a press of jump is still remembered.
    pub buffer: u32,
    /// Whether jump was held in the last tick.
    pub jump_held: bool,
    /// Whether letting go now would cut a jump short.
    pub rising: bool,
    /// The move that is at work.
    pub aid: Aid,
}

/// Water entered more slowly than this, in pixels a second, is waded into.
pub const SPLASH_SPEED: f32 = 60.0;
/// In pixels a second. Even this fast a body neither leaves the world nor makes a tick slow.
pub(crate) const MOST_SPEED: f32 = 5_000.0;

/// Moves a value towards a target by no more than `most`.
pub fn approach(value: f32, target: f32, most: f32) -> f32 {
    value + (target - value).clamp(-most, most)
}

impl Body {
    /// A body at rest.
    pub fn at(feet: Point) -> Self {
        Self {
            feet,
            ..Self::default()
        }
    }

    /// Throws the body upward, to rise about this many pixels.
    pub fn launch(&mut self, height: i32, feel: &Feel) {
        self.take_off((2.0 * feel.gravity * height as f32).sqrt());
        self.rising = false;
    }

    /// Moves on by one tick.
    pub fn step(
        &mut self,
        input: Input,
        gait: Gait,
        feel: &Feel,
        world: &Surroundings<'_>,
    ) -> Option<Impact> {
        let depth = world.depth(self.feet);
        self.remember_presses(input, feel);
        if let Aid::Swinging(ring) = self.aid {
            return self.swing(ring, input, feel, world);
        }
        self.choose_stance(input, depth, feel, world);
        let aided = self.choose_aid(input, depth, feel, world);
        let push = self.push_on(world);
        self.steer(input, gait, depth, feel);
        self.rise_or_fall(input, depth, push.y, feel, world);
        let jumped = self.try_jump(input, depth, feel);
        self.velocity = self
            .velocity
            .map(|speed| speed.clamp(-MOST_SPEED, MOST_SPEED));
        self.move_across((self.velocity[0] + push.x as f32) * TICK, world);
        let landing = self.move_up_or_down(input, feel, world);
        let splashed = depth == 0 && world.depth(self.feet) > 0;
        aided
            .or(jumped.then_some(Impact::Jumped))
            .or(splashed.then_some(Impact::Splashed))
            .or(landing)
    }

    /// Pushes the body sideways for a tick, at a speed in pixels a second.
    pub(crate) fn shove(&mut self, speed: f32, world: &Surroundings<'_>) {
        if speed != 0.0 {
            self.move_across(speed * TICK, world);
        }
    }

    fn push_on(&self, world: &Surroundings<'_>) -> Point {
        let push = world.push(self.feet);
        match self.aid {
            Aid::Plodding => Point::default(),
            Aid::Gliding => {
                let draught = world.draught(self.feet);
                push.offset(draught.x, draught.y)
            }
            _ => push,
        }
    }

    fn remember_presses(&mut self, input: Input, feel: &Feel) {
        let pressed = input.up && !self.jump_held;
        self.jump_held = input.up;
        self.buffer = if pressed {
            ticks(feel.jump_buffer) + 1
        } else {
            self.buffer.saturating_sub(1)
        };
        let supported = self.stance == Stance::Standing;
        self.grace = if supported {
            ticks(feel.ledge_grace) + 1
        } else {
            self.grace.saturating_sub(1)
        };
    }

    fn choose_stance(&mut self, input: Input, depth: i32, feel: &Feel, world: &Surroundings<'_>) {
        let on_ladder = world.ladder_at(self.feet).is_some_and(|ladder| {
            let grabs = (input.up && self.feet.y > ladder.top)
                || (input.down && self.feet.y < ladder.bottom);
            let holds_on = self.stance == Stance::Climbing && self.feet.y > ladder.top;
            holds_on || (grabs && input.direction() == 0)
        });
        let leaping_out = self.rising && self.velocity[1] < 0.0;
        if on_ladder && !self.bobs_up(depth, feel, world) {
            (self.stance, self.buffer, self.rising) = (Stance::Climbing, 0, false);
        } else if depth >= FLOAT_DEPTH && !leaping_out && (self.aid != Aid::Plodding || input.up) {
            (self.stance, self.rising) = (Stance::Swimming, false);
        } else if self.stance == Stance::Climbing && input.up && input.direction() != 0 {
            // Leaving a ladder with up held is a jump.
            (self.stance, self.buffer, self.grace) = (Stance::Airborne, 1, 1);
        } else if self.stance != Stance::Standing {
            self.stance = Stance::Airborne;
        }
    }

    fn steer(&mut self, input: Input, gait: Gait, depth: i32, feel: &Feel) {
        let (share, control) = match self.stance {
            Stance::Standing if depth >= WADE_DEPTH => (feel.wade_share, 1.0),
            // A leap from a ring keeps its speed for as long as it is not fought.
            Stance::Airborne
                if matches!(self.aid, Aid::Flung(_))
                    && self.velocity[0] * input.direction() as f32 > feel.run_speed =>
            {
                (1.0, 0.05)
            }
            Stance::Standing => (1.0, 1.0),
            Stance::Airborne => (1.0, feel.air_control),
            Stance::Swimming => (feel.swim_share, feel.air_control),
            Stance::Climbing => (feel.climb_speed / feel.run_speed, 1.0),
        };
        let target = input.direction() as f32 * feel.run_speed * share * gait.speed;
        self.velocity[0] = approach(
            self.velocity[0],
            target,
            feel.acceleration * control * gait.grip * TICK,
        );
        if input.direction() != 0 {
            self.faces_left = input.left;
        }
    }

    fn rise_or_fall(
        &mut self,
        input: Input,
        depth: i32,
        lift: i32,
        feel: &Feel,
        world: &Surroundings<'_>,
    ) {
        let downward = (i32::from(input.down) - i32::from(input.up)) as f32;
        let bobs_up = self.bobs_up(depth, feel, world);
        let speed = &mut self.velocity[1];
        if self.rising && !input.up {
            *speed = speed.max(*speed * feel.jump_cut);
            self.rising = false;
        }
        *speed = match self.stance {
            Stance::Climbing => downward * feel.climb_speed,
            Stance::Swimming => {
                // Rising slows towards the surface, so that a swimmer settles there without bobbing out.
                let to_surface = (FLOAT_DEPTH - depth) as f32 * 10.0;
                let has_helmet = world.moves.has(Move::Helmet);
                let wish = match downward {
                    _ if bobs_up => -feel.dive_speed,
                    0.0 => -feel.float_speed,
                    _ if has_helmet && world.is_in_a_basin(self.feet) => {
                        downward * feel.moves.sink_speed
                    }
                    _ => downward * feel.dive_speed,
                };
                let firmness = if bobs_up { 3.0 } else { 1.0 };
                approach(
                    *speed,
                    (wish + lift as f32).max(to_surface),
                    feel.gravity * firmness * TICK,
                )
            }
            _ if self.aid == Aid::Plodding => {
                approach(*speed, feel.moves.sink_speed, feel.gravity * TICK)
            }
            _ if self.aid == Aid::Gliding && lift == 0 => {
                let firmness = if *speed > 0.0 { 2.0 } else { 1.0 };
                approach(
                    *speed,
                    feel.moves.glide_speed,
                    feel.gravity * firmness * TICK,
                )
            }
            _ if lift != 0 && !input.down => approach(*speed, lift as f32, feel.gravity * TICK),
            _ => {
                let hangs = self.rising && speed.abs() < feel.apex_speed;
                let gravity = feel.gravity * if hangs { feel.apex_gravity } else { 1.0 };
                approach(*speed, feel.fall_speed, gravity * TICK)
            }
        };
    }

    fn try_jump(&mut self, input: Input, depth: i32, feel: &Feel) -> bool {
        let wanted = self.buffer > 0;
        let jumps = match self.stance {
            Stance::Swimming => (wanted || input.up) && depth <= FLOAT_DEPTH + 2,
            Stance::Climbing => false,
            Stance::Standing | Stance::Airborne => wanted && self.grace > 0,
        };
        if jumps {
            self.take_off(feel.jump_speed);
        }
        jumps
    }

    fn take_off(&mut self, speed: f32) {
        self.velocity[1] = -speed;
        self.remainder[1] = 0.0;
        (self.stance, self.buffer, self.grace, self.rising) = (Stance::Airborne, 0, 0, true);
    }

    fn move_across(&mut self, distance: f32, world: &Surroundings<'_>) {
        self.remainder[0] += distance;
        let direction = distance.signum();
        while self.remainder[0] * direction >= 1.0 {
            let ahead = |rise: i32| self.feet.offset(direction as i32, -rise);
            let Some(rise) = (0..=STEP_HEIGHT).find(|&rise| world.fits(ahead(rise))) else {
                self.velocity[0] = 0.0;
                self.remainder[0] = 0.0;
                return;
            };
            self.feet = ahead(rise);
            self.remainder[0] -= direction * (1.0 + rise as f32 * UPHILL_DRAG);
            if self.stance == Stance::Standing {
                self.hug_slope(world);
            }
        }
    }

    /// Keeps the feet on a downward slope, so that running down it is not a string of small falls.
    fn hug_slope(&mut self, world: &Surroundings<'_>) {
        let mut drops = (0..=STEP_HEIGHT).map(|drop| self.feet.offset(0, drop));
        if let Some(feet) =
            drops.find(|&feet| !world.fits(feet.offset(0, 1)) || world.footing(feet).is_some())
        {
            self.feet = feet;
        }
    }

    fn move_up_or_down(
        &mut self,
        input: Input,
        feel: &Feel,
        world: &Surroundings<'_>,
    ) -> Option<Impact> {
        self.remainder[1] += self.velocity[1] * TICK;
        while self.remainder[1] <= -1.0 {
            self.remainder[1] += 1.0;
            self.move_up(feel, world);
        }
        while self.velocity[1] >= 0.0 {
            let ledge = world.footing(self.feet).filter(|_| !input.down);
            if let Some(springboard) = ledge.filter(|ledge| ledge.bounce > 0) {
                self.launch(springboard.bounce, feel);
                return Some(Impact::Bounced);
            }
            if ledge.is_some() || !world.fits(self.feet.offset(0, 1)) {
                return self.land();
            }
            if self.remainder[1] < 1.0 {
                break;
            }
            self.remainder[1] -= 1.0;
            self.feet.y += 1;
        }
        if self.stance == Stance::Standing {
            self.stance = Stance::Airborne;
        }
        None
    }

    fn move_up(&mut self, feel: &Feel, world: &Surroundings<'_>) {
        let slides = (0..=feel.corner_correction as i32).flat_map(|aside| [aside, -aside]);
        let mut clear = slides
            .map(|aside| self.feet.offset(aside, 0))
            .filter(|&beside| world.fits(beside));
        match clear.find(|beside| world.fits(beside.offset(0, -1))) {
            Some(beside) => self.feet = beside.offset(0, -1),
            None => (self.velocity[1], self.remainder[1], self.rising) = (0.0, 0.0, false),
        }
    }

    fn land(&mut self) -> Option<Impact> {
        let fell = self.stance == Stance::Airborne && self.grace == 0;
        (self.velocity[1], self.remainder[1], self.rising) = (0.0, 0.0, false);
        if self.stance != Stance::Swimming {
            self.stance = Stance::Standing;
        }
        fell.then_some(Impact::Landed)
    }
}
