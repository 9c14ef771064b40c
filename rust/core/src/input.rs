//! The buttons that steer the player.

use serde::{Deserialize, Serialize};

/// The buttons held during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    /// Moves left.
    pub left: bool,
    /// Moves right.
    pub right: bool,
    /// Jumps, climbs or swims up.
    pub up: bool,
    /// Dives, climbs down or drops through a ledge.
    pub down: bool,
    /// Scoops, or uses what is in reach.
    pub act: bool,
    /// Sidesteps left in the Underworks.
    pub strafe_left: bool,
    /// Sidesteps right in the Underworks.
    pub strafe_right: bool,
}

impl Input {
    /// Left for a negative direction, right for a positive one.
    pub fn toward(direction: i32) -> Self {
        Self {
            left: direction < 0,
            right: direction > 0,
            ..Self::default()
        }
    }

    /// The same buttons, with the use button held or not.
    pub fn acting(self, act: bool) -> Self {
        Self { act, ..self }
    }

    /// The buttons that are held now and were not `before`.
    pub fn since(self, before: Self) -> Self {
        Self {
            left: self.left && !before.left,
            right: self.right && !before.right,
            up: self.up && !before.up,
            down: self.down && !before.down,
            act: self.act && !before.act,
            strafe_left: self.strafe_left && !before.strafe_left,
            strafe_right: self.strafe_right && !before.strafe_right,
        }
    }

    /// -1 for left, 1 for right, 0 for neither or both.
    pub fn direction(self) -> i32 {
        i32::from(self.right) - i32::from(self.left)
    }
}
