//! How each tool is played: a small machine that turns buttons into seconds of flow.

use serde::{Deserialize, Serialize};

use crate::content::{Technique, Tool};
use crate::units::TICK;

#[doc(hidden)]
pub use crate::compat::technique::*;

/// How far a jet goes on average, as a share of its tool's range.
pub const JET_LENGTH: f32 = 0.5;
/// How long its pressure takes to rise and fall, and what that adds to its length or takes off.
const SURGE: (u64, f32) = (420, 0.25);
/// How many beats in a row bring the stirrup pump to full flow.
pub const FULL_STREAK: u32 = 4;
/// How often a tool that flows without a break hands over what it has gathered.
pub const GULP_TICKS: u32 = 10;
/// How long the shadoof's load leans one way before it leans the other.
const LEAN_TICKS: u64 = 110;
const FIRST_TILT: f32 = 0.18;
/// How long a rhythm outlasts a long press.
const STILL_TICKS: u32 = 40;

/// The stroke under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    /// Whether there is one.
    pub active: bool,
    /// The gauge's needle, from 0 to 1.
    pub needle: f32,
    /// Seconds of flow gathered and not yet handed over.
    pub gathered: f32,
    /// Ticks since water was last handed over.
    pub ticks: u32,
    /// Beats hit in a row.
    pub streak: u32,
    /// Whether this sweep of the needle has had its press.
    pub spent: bool,
    /// Ticks since the last beat of a rhythm on the use button, from 1; 0 once it has died away.
    pub idle: u32,
}

/// What a technique needs to know about this tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Whether the button is held.
    pub held: bool,
    /// Whether it went down in this tick.
    pub pressed: bool,
    /// -1, 0 or 1 for the direction held.
    pub direction: i32,
    /// Whether the tool can reach water and there is room for it.
    pub wet: bool,
    /// How deep the player is, from 0 to 1.
    pub depth: f32,
    /// Whether the player's head is above water.
    pub surfaced: bool,
    /// Speed in the direction held, as a share of the ordinary top speed here.
    pub pace: f32,
    /// How far off the funnel is, as a share of the tool's range.
    pub target: f32,
    /// Whether there is one in range.
    pub has_target: bool,
    /// The game clock.
    pub clock: u64,
}

/// What came of a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// Water, as seconds of the tool's full flow.
    Scoop {
        /// How much.
        seconds: f32,
        /// Whether it was played well.
        clean: bool,
    },
    /// The valve blew.
    Blowout,
    /// This many seconds of flow were thrown wide of the funnel.
    Miss { seconds: f32 },
}

/// The good zone of a tool's gauge. That of an aimed tool is around its target.
pub fn sweet_zone(tool: &Tool, target: f32) -> std::ops::RangeInclusive<f32> {
    let shift = if tool.technique.traits().aims {
        target - tool.sweet_from.midpoint(tool.sweet_to)
    } else {
        0.0
    };
    tool.sweet_from + shift..=tool.sweet_to + shift
}

/// Which way the shadoof's load pulls, and how hard.
fn lean(clock: u64) -> f32 {
    if (clock / LEAN_TICKS).is_multiple_of(2) {
        0.35
    } else {
        -0.35
    }
}

/// It surges, or a player who is wedged at the right distance would never have to aim.
fn jet_length(clock: u64) -> f32 {
    let phase = (clock % SURGE.0) as f32 / SURGE.0 as f32;
    JET_LENGTH + ((phase - 0.5).abs() * 4.0 - 1.0) * SURGE.1
}

impl Stroke {
    /// Moves on by one tick.
    pub fn advance(&mut self, tool: &Tool, now: Moment) -> Option<Outcome> {
        if !self.active {
            if !(now.held && now.wet) {
                return None;
            }
            let traits = tool.technique.traits();
            *self = Self {
                active: true,
                needle: match (traits.steers_needle, traits.recoils) {
                    // It starts tipped, or letting go and pressing again would level it.
                    (true, _) => 0.5 + lean(now.clock).signum() * FIRST_TILT,
                    (_, true) => jet_length(now.clock),
                    _ => 0.0,
                },
                ..Self::default()
            };
            return None;
        }
        self.ticks = self.ticks.saturating_add(1);
        let pace = TICK / tool.stroke_seconds;
        let sweet = sweet_zone(tool, now.target).contains(&self.needle)
            && (now.has_target || !tool.technique.traits().aims);
        let outcome = match tool.technique {
            Technique::Steady => self.steady(tool, now, pace),
            Technique::Heave => self.heave(tool, now, pace, sweet),
            Technique::Dive => self.dive(tool, now, pace),
            Technique::Rhythm => self.rhythm(tool, now, pace, sweet),
            Technique::Boil => self.boil(tool, now, pace, sweet),
            Technique::Trawl => {
                self.needle += if now.pace > 0.4 { pace } else { -pace };
                self.flow(
                    now,
                    (self.needle / tool.sweet_from.max(f32::EPSILON)).clamp(tool.weak, 1.0),
                    sweet,
                )
            }
            Technique::Balance => {
                self.needle +=
                    ((self.needle - 0.5) + lean(now.clock) + now.direction as f32 * 1.4) * pace;
                self.flow(now, if sweet { 1.0 } else { tool.weak }, sweet)
            }
            Technique::Aim => {
                self.needle = jet_length(now.clock);
                self.flow(now, if sweet { 1.0 } else { tool.weak }, sweet)
            }
        };
        self.needle = self.needle.clamp(0.0, 1.0);
        outcome
    }

    pub(super) fn end(&mut self) {
        *self = Self {
            idle: self.idle,
            ..Self::default()
        };
    }

    fn finish(&mut self, seconds: f32, clean: bool) -> Option<Outcome> {
        self.end();
        (seconds > 0.0).then_some(Outcome::Scoop { seconds, clean })
    }

    fn steady(&mut self, tool: &Tool, now: Moment, pace: f32) -> Option<Outcome> {
        // A tap finishes its scoop, so the first press of the game is never wasted.
        self.needle += pace;
        match (now.wet, self.needle >= 1.0) {
            (false, _) => self.finish(0.0, false),
            (true, true) => self.finish(tool.stroke_seconds, true),
            (true, false) => None,
        }
    }

    fn heave(&mut self, tool: &Tool, now: Moment, pace: f32, sweet: bool) -> Option<Outcome> {
        if now.held && self.needle < 1.0 {
            self.needle += pace;
            return None;
        }
        // The longer the wind-up, the fuller the bucket. One that is never let go slops into the funnel.
        let seconds = self.needle * tool.stroke_seconds;
        if now.held || !now.has_target {
            return self.finish(seconds * tool.weak, false);
        }
        self.end();
        Some(match sweet {
            true => Outcome::Scoop {
                seconds,
                clean: true,
            },
            false => Outcome::Miss { seconds },
        })
    }

    fn dive(&mut self, tool: &Tool, now: Moment, pace: f32) -> Option<Outcome> {
        if now.held && now.wet && self.needle < 1.0 {
            self.needle += pace * now.depth.max(tool.weak);
            return None;
        }
        if !now.surfaced {
            return None;
        }
        // Wringing it at the right moment gets the last drop out.
        let clean = !now.held && self.needle >= tool.sweet_from;
        let share = if clean { 1.5 } else { self.needle };
        self.finish(share * tool.stroke_seconds, clean)
    }

    fn rhythm(&mut self, tool: &Tool, now: Moment, pace: f32, sweet: bool) -> Option<Outcome> {
        if !now.wet {
            return self.finish(0.0, false);
        }
        self.needle += pace;
        let sweep_over = self.needle >= 1.0;
        let strikes = !self.spent && (now.pressed || (sweep_over && now.held));
        if sweep_over && !self.spent && !strikes {
            return self.finish(0.0, false);
        }
        self.spent = !sweep_over && (self.spent || strikes);
        if sweep_over {
            self.needle = 0.0;
        }
        strikes.then(|| {
            let clean = now.pressed && sweet;
            self.streak = if clean {
                (self.streak + 1).min(FULL_STREAK)
            } else {
                0
            };
            let share = tool.weak + (1.0 - tool.weak) * self.streak as f32 / FULL_STREAK as f32;
            Outcome::Scoop {
                seconds: share * tool.stroke_seconds,
                clean,
            }
        })
    }

    fn boil(&mut self, tool: &Tool, now: Moment, pace: f32, sweet: bool) -> Option<Outcome> {
        self.needle += if now.held { pace } else { -pace * 0.6 };
        if self.needle >= 1.0 {
            self.end();
            return Some(Outcome::Blowout);
        }
        // The boiler runs for as long as it has pressure, and holds it through a hop out of the water.
        let running = Moment {
            held: self.needle > 0.0,
            wet: true,
            ..now
        };
        self.flow(
            running,
            if !now.wet {
                0.0
            } else if sweet {
                1.0
            } else {
                tool.weak
            },
            sweet,
        )
    }

    /// Gathers a share of the full flow, and hands it over in gulps.
    fn flow(&mut self, now: Moment, share: f32, clean: bool) -> Option<Outcome> {
        if !now.held {
            return self.finish(self.gathered, clean);
        }
        if now.wet {
            self.gathered += share * TICK;
        }
        (self.ticks >= GULP_TICKS).then(|| {
            self.ticks = 0;
            Outcome::Scoop {
                seconds: std::mem::take(&mut self.gathered),
                clean,
            }
        })
    }

    /// Whether the use button has been still for long enough that a press means something new.
    pub fn has_rested(&self) -> bool {
        !self.active && self.idle == 0
    }

    /// Follows the rhythm for a tick. It lasts until `rest_ticks` after its last beat, and for a
    /// while after the button and the tool have gone still, however long they were at work.
    pub(crate) fn keep_time(&mut self, is_beat: bool, held: bool, rest_ticks: u32) {
        let next = self.idle.saturating_add(1);
        self.idle = match self.idle {
            _ if is_beat => 1,
            0 if !self.active => 0,
            _ if held || self.active => next.min(rest_ticks.saturating_sub(STILL_TICKS).max(1)),
            idle if idle >= rest_ticks => 0,
            _ => next,
        };
    }
}
