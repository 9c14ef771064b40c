//! The player's body in the Underworks, and how buttons become moves.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use crate::geometry::grid::Pose;
use crate::input::Input;

/// Where the player stands and what they are in the middle of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// During a step or turn, where it began.
    pub pose: Pose,
    pub motion: Option<Motion>,
    /// A press made during the motion, carried out when that ends.
    pub queued: Option<Button>,
    /// The ticks since a turning key was last pressed.
    pub turn_held: u32,
}

/// A step or turn under way. Nothing interrupts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motion {
    pub to: Pose,
    pub elapsed: u32,
    pub duration: u32,
}

/// What one button asks for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumCount, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Use,
    TurnLeft,
    TurnRight,
    StrafeLeft,
    StrafeRight,
    Forward,
    Back,
}

impl Button {
    /// Every move. Of several pressed together, the earliest here wins.
    const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    fn button(self, input: &mut Input) -> &mut bool {
        match self {
            Self::Use => &mut input.act,
            Self::TurnLeft => &mut input.left,
            Self::TurnRight => &mut input.right,
            Self::StrafeLeft => &mut input.strafe_left,
            Self::StrafeRight => &mut input.strafe_right,
            Self::Forward => &mut input.up,
            Self::Back => &mut input.down,
        }
    }

    /// Just this move's button, held.
    pub fn input(self) -> Input {
        let mut input = Input::default();
        *self.button(&mut input) = true;
        input
    }

    fn is_held(self, mut input: Input) -> bool {
        *self.button(&mut input)
    }

    fn is_turn(self) -> bool {
        matches!(self, Self::TurnLeft | Self::TurnRight)
    }
}

impl Player {
    /// Where the step or turn under way will end.
    pub fn destination(&self) -> Pose {
        self.motion.map_or(self.pose, |motion| motion.to)
    }

    /// At rest.
    pub fn at(pose: Pose) -> Self {
        Self {
            pose,
            ..Self::default()
        }
    }

    /// Queues a fresh press, unless one is waiting already.
    pub(crate) fn listen(&mut self, input: Input, before: Input) {
        let fresh = Button::ALL
            .into_iter()
            .find(|action| action.is_held(input) && !action.is_held(before));
        self.turn_held = if fresh.is_some_and(Button::is_turn) {
            0
        } else {
            self.turn_held.saturating_add(1)
        };
        self.queued = self.queued.or(fresh);
    }

    /// The move that a held key repeats.
    pub(crate) fn repeated(&self, input: Input, turn_delay: u32) -> Option<Button> {
        let repeats = |action: &Button| {
            *action != Button::Use && (!action.is_turn() || self.turn_held >= turn_delay)
        };
        Button::ALL
            .into_iter()
            .filter(repeats)
            .find(|action| action.is_held(input))
    }

    /// Moves the motion on by a tick. When it ends, gives the pose that it began from.
    pub(crate) fn advance(&mut self) -> Option<Pose> {
        let motion = self.motion.as_mut()?;
        motion.elapsed = motion.elapsed.saturating_add(1);
        let ended = self
            .motion
            .take_if(|motion| motion.elapsed >= motion.duration)?;
        Some(std::mem::replace(&mut self.pose, ended.to))
    }

    pub(crate) fn begin(&mut self, to: Pose, duration: u32) {
        self.motion = Some(Motion {
            to,
            elapsed: 0,
            duration,
        });
    }
}
