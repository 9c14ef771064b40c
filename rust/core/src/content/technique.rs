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
    /// Hold to wind up, and let go when the arc is on the funnel.
    Heave,
    /// Hold to sink and soak, and let go to surface and wring.
    Dive,
    /// Hold and run through the water, building momentum.
    Trawl,
    /// Hold, and keep the needle centred.
    Balance,
    /// Press on the beat.
    Rhythm,
    /// Hold, and lean into the recoil to keep the jet on the funnel.
    Aim,
    /// Feather the button to keep the pressure high without blowing the valve.
    Boil,
}

/// What the rest of the game needs to know about a technique. It asks these, and never which one it is.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct TechniqueTraits {
    /// Every stroke is a good one, so it earns no streak and no chime.
    pub cannot_miss: bool,
    /// Left and right move the needle, and not the player.
    pub steers_needle: bool,
    /// The needle is how far the water goes, and a stroke is good if that is to the funnel.
    pub aims: bool,
    /// Its jet's length is not the player's to set, and it pushes the player away from the funnel.
    pub recoils: bool,
    /// It hands over its water in small gulps, with no break.
    pub streams: bool,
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
            Self::Heave => it.aims = true,
            Self::Dive => it.dives = true,
            Self::Trawl => (it.runs, it.streams) = (true, true),
            Self::Balance => (it.steers_needle, it.streams) = (true, true),
            Self::Rhythm => it.keeps_a_beat = true,
            Self::Aim => (it.aims, it.recoils, it.streams) = (true, true, true),
            Self::Boil => (it.holds_pressure, it.streams) = (true, true),
        }
        it
    }
}
