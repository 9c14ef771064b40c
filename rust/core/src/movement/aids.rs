//! The hook, the helmet, the jet and the umbrella.

use serde::{Deserialize, Serialize};

use super::{BODY_HEIGHT, Body, FLOAT_DEPTH, Feel, Impact, Stance, Surroundings};
use crate::content::Move;
use crate::geometry::Point;
use crate::input::Input;
use crate::units::{TICK, ticks};

/// A ring is caught only once a jump has slowed to this, so that no height is lost.
const CATCH_SPEED: f32 = -130.0;
/// For so many ticks after a catch, a press is taken to have been meant for the catch.
const STEADY_TICKS: u32 = 8;
/// How fast the hook's length is taken up, as a share of the slack each second.
const REEL: f32 = 7.0;
const SWING_KEPT: f32 = 0.992;
const MOST_SWING: f32 = 240.0;
/// So near the ground, a press is for the next jump and not for the jet.
const NEARLY_DOWN: i32 = 10;

/// The move that is at work on a body.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aid {
    #[default]
    None,
    /// Hanging from the ring that is here.
    Swinging(Point),
    /// In the air from the ring that is here, faster than a run.
    Flung(Point),
    /// Walking the bottom.
    Plodding,
    /// Under the umbrella, in the air or on the ground.
    Gliding,
}

impl Body {
    /// Where the hook is held.
    pub fn hands(&self) -> Point {
        self.feet.offset(0, -BODY_HEIGHT)
    }

    /// Whether it is deeper than it can stay without the helmet.
    pub(super) fn bobs_up(&self, depth: i32, feel: &Feel, world: &Surroundings<'_>) -> bool {
        depth as f32 > feel.moves.duck_depth
            && !world.moves.has(Move::Helmet)
            && world.is_in_a_basin(self.feet)
    }

    fn has_just_pressed(&self, feel: &Feel) -> bool {
        self.buffer > ticks(feel.jump_buffer)
    }

    /// Takes up or puts away whichever move suits what the body is doing.
    pub(super) fn choose_aid(
        &mut self,
        input: Input,
        depth: i32,
        feel: &Feel,
        world: &Surroundings<'_>,
    ) -> Option<Impact> {
        let is_in_the_air = self.stance == Stance::Airborne;
        let goes_on = match self.aid {
            Aid::None | Aid::Swinging(_) => true,
            Aid::Flung(_) => is_in_the_air,
            Aid::Plodding => depth >= FLOAT_DEPTH && !input.up,
            Aid::Gliding => input.up && matches!(self.stance, Stance::Airborne | Stance::Standing),
        };
        if !goes_on {
            self.aid = Aid::None;
        }
        let has = |wanted| world.moves.has(wanted);
        if self.stance == Stance::Swimming {
            let is_down = input.down && !input.up && !world.fits(self.feet.offset(0, 1));
            return (has(Move::Helmet) && is_down && world.is_in_a_basin(self.feet)).then(|| {
                (self.aid, self.stance) = (Aid::Plodding, Stance::Standing);
                Impact::TouchedBottom
            });
        }
        if !is_in_the_air || self.aid == Aid::Plodding {
            return None;
        }
        if let Some(ring) = self.ring_to_catch(input, feel, world) {
            (self.aid, self.grace, self.buffer, self.rising) =
                (Aid::Swinging(ring), STEADY_TICKS, 0, false);
            return Some(Impact::Hooked);
        }
        let wants_jet = self.has_just_pressed(feel) && self.grace == 0;
        if wants_jet && has(Move::Jet) && world.has_water && !self.is_nearly_down(world) {
            self.take_off(feel.moves.jet_speed);
            self.rising = false;
            return Some(Impact::Jetted);
        }
        let is_falling =
            self.velocity[1] > feel.moves.glide_speed || world.draught(self.feet).y < 0;
        // A leap is not slowed until it has come down past its ring.
        let is_leaping = matches!(self.aid, Aid::Flung(ring) if self.hands().y < ring.y + feel.moves.hook_length as i32);
        (has(Move::Umbrella) && input.up && is_falling && !is_leaping && self.aid != Aid::Gliding)
            .then(|| {
                self.aid = Aid::Gliding;
                Impact::Unfurled
            })
    }

    fn is_nearly_down(&self, world: &Surroundings<'_>) -> bool {
        let mut below = (0..NEARLY_DOWN).map(|drop| self.feet.offset(0, drop));
        self.velocity[1] > 0.0
            && below.any(|feet| !world.fits(feet) || world.footing(feet).is_some())
    }

    fn ring_to_catch(&self, input: Input, feel: &Feel, world: &Surroundings<'_>) -> Option<Point> {
        if !world.moves.has(Move::Hook) || input.down || self.velocity[1] < CATCH_SPEED {
            return None;
        }
        let (hands, reach) = (self.hands(), feel.moves.hook_reach as i32);
        let is_in_reach = |ring: &Point| {
            ring.is_near(hands, reach, reach)
                && ring.y < hands.y + 12
                && (ring.x - hands.x).pow(2) + (ring.y - hands.y).pow(2) <= reach * reach
        };
        // The ring just left is caught again only on purpose.
        let is_wanted = |ring: &Point| self.aid != Aid::Flung(*ring) || self.has_just_pressed(feel);
        world
            .layout
            .cavern
            .rings
            .iter()
            .copied()
            .filter(is_in_reach)
            .find(is_wanted)
    }

    /// A tick on the hook, in place of an ordinary one.
    pub(super) fn swing(
        &mut self,
        ring: Point,
        input: Input,
        feel: &Feel,
        world: &Surroundings<'_>,
    ) -> Option<Impact> {
        let direction = input.direction() as f32;
        if input.direction() != 0 {
            self.faces_left = input.left;
        }
        if self.grace > 0 {
            self.buffer = 0;
        }
        if self.buffer > 0 {
            let across = (self.velocity[0] * direction).max(feel.moves.leap_across);
            self.velocity[0] = if direction == 0.0 {
                self.velocity[0]
            } else {
                across * direction
            };
            self.take_off(feel.moves.leap_up - self.velocity[1].min(0.0) / 4.0);
            (self.aid, self.rising) = (Aid::Flung(ring), false);
            return Some(Impact::Unhooked);
        }
        let out = [self.hands().x - ring.x, self.hands().y - ring.y].map(|it| it as f32);
        let length = (out[0] * out[0] + out[1] * out[1]).sqrt().max(1.0);
        if input.down || length > 2.0 * feel.moves.hook_reach {
            self.aid = Aid::Flung(ring);
            return None;
        }
        let out = out.map(|it| it / length);
        let pulled = [
            self.velocity[0] + direction * feel.moves.swing_push * TICK,
            self.velocity[1] + feel.gravity * TICK,
        ];
        let along =
            ((pulled[0] * out[1] - pulled[1] * out[0]) * SWING_KEPT).clamp(-MOST_SWING, MOST_SWING);
        let slack = (feel.moves.hook_length - length) * REEL;
        self.velocity = [
            along * out[1] + slack * out[0],
            slack * out[1] - along * out[0],
        ];
        self.move_across(self.velocity[0] * TICK, world);
        let landing = self.move_up_or_down(input, feel, world);
        if self.stance != Stance::Airborne || landing.is_some() {
            self.aid = Aid::None;
        }
        landing
    }
}
