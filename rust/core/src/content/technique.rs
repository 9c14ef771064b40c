//! The ways of playing a tool. Each is declared here and nowhere else.
//!
//! Add one, and the compiler names the rest: its traits, rule, pose and sound, and how a bot plays it.

use serde::Deserialize;

/// The way that a tool is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    /// Hold.
    Steady,
    /// Hold to wind up, and let go in the good zone.
    Heave,
    /// Hold to sink and soak, and let go to surface and wring.
    Dive,
    /// Hold and run through the water, building momentum.
    Trawl,
    /// Hold, and keep the needle centred.
    Balance,
    /// Press on the beat.
    Rhythm,
    /// Hold, and steer the nozzle onto the bubbles.
    Aim,
    /// Feather the button to keep the pressure high without blowing the valve.
    Boil,
}

/// What the rest of the game needs to know about a technique. It asks these, and never which one it is.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct TechniqueTraits {
    /// Every stroke is a good one, so it has no gauge and earns no chime.
    pub cannot_miss: bool,
    /// Left and right move the needle, which starts in the middle, and not the player.
    pub steers_needle: bool,
    /// The needle is a nozzle that reaches out, and the good zone follows the bubbles.
    pub aims: bool,
    /// A stroke takes a swimmer down and back up.
    pub dives: bool,
    /// The needle is momentum: it trades grip for speed, and carries on out of the water.
    pub runs: bool,
    /// It is tapped, never held, and shows its streak.
    pub keeps_a_beat: bool,
    /// It outlasts a hop out of the water, and blows at the top of its gauge.
    pub holds_pressure: bool,
}

impl Technique {
    pub fn traits(self) -> TechniqueTraits {
        let mut it = TechniqueTraits::default();
        match self {
            Self::Steady => it.cannot_miss = true,
            Self::Heave => {}
            Self::Dive => it.dives = true,
            Self::Trawl => it.runs = true,
            Self::Balance => it.steers_needle = true,
            Self::Rhythm => it.keeps_a_beat = true,
            Self::Aim => (it.steers_needle, it.aims) = (true, true),
            Self::Boil => it.holds_pressure = true,
        }
        it
    }
}
