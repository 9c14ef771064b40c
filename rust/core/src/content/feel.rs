//! Every number that decides how moving feels.

use serde::Deserialize;

use super::range::{pixels, seconds, share};

/// The `feel` section of `assets/tuning.json`. Speeds are in pixels a second.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feel {
    /// Top speed on dry ground.
    #[serde(deserialize_with = "pixels")]
    pub run_speed: f32,
    /// How quickly speed is gained and lost on the ground.
    #[serde(deserialize_with = "pixels")]
    pub acceleration: f32,
    /// The share of that acceleration left in the air or in water.
    #[serde(deserialize_with = "share")]
    pub air_control: f32,
    /// The share of top speed left when wading.
    #[serde(deserialize_with = "share")]
    pub wade_share: f32,
    /// The share of top speed left when swimming.
    #[serde(deserialize_with = "share")]
    pub swim_share: f32,
    /// Downward acceleration.
    #[serde(deserialize_with = "pixels")]
    pub gravity: f32,
    /// The fastest fall.
    #[serde(deserialize_with = "pixels")]
    pub fall_speed: f32,
    /// Upward speed on leaving the ground.
    #[serde(deserialize_with = "pixels")]
    pub jump_speed: f32,
    /// The share of upward speed kept when the button is let go early.
    #[serde(deserialize_with = "share")]
    pub jump_cut: f32,
    /// Below this speed a held jump is near its apex.
    #[serde(deserialize_with = "pixels")]
    pub apex_speed: f32,
    /// The share of gravity near the apex.
    #[serde(deserialize_with = "share")]
    pub apex_gravity: f32,
    /// How long after leaving a ledge a jump still works.
    #[serde(deserialize_with = "seconds")]
    pub ledge_grace: f32,
    /// How long before landing a press is remembered.
    #[serde(deserialize_with = "seconds")]
    pub jump_buffer: f32,
    /// How far a rising head slides aside to clear a corner.
    #[serde(deserialize_with = "pixels")]
    pub corner_correction: f32,
    /// Speed on a ladder.
    #[serde(deserialize_with = "pixels")]
    pub climb_speed: f32,
    /// Speed of diving and of swimming up.
    #[serde(deserialize_with = "pixels")]
    pub dive_speed: f32,
    /// Speed of drifting up with no button held.
    #[serde(deserialize_with = "pixels")]
    pub float_speed: f32,
    /// The hook, the helmet, the jet and the umbrella.
    #[serde(default)]
    pub moves: super::MoveFeel,
}
