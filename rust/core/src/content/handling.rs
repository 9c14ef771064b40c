//! The numbers of throwing, placing, digging and salvage: `handling` in `tuning.json`.

use serde::Deserialize;

use super::range;

/// Any that the file leaves out are as shipped.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Handling {
    /// What each step of a streak adds to a throw.
    #[serde(deserialize_with = "range::share")]
    pub streak_bonus: f32,
    /// The share of a stroke that is lobbed when the load is full and no funnel is in range.
    #[serde(deserialize_with = "range::share")]
    pub lob_share: f32,
    /// How far a float drifts to either side of where it was set down.
    #[serde(deserialize_with = "range::pixels_or_none")]
    pub float_drift: f32,
    /// What night multiplies the gain of the bubbles by.
    #[serde(deserialize_with = "range::growth")]
    pub night_bubbles: f64,
    /// How fast a jet pushes the player back, in pixels a second.
    #[serde(deserialize_with = "range::pixels_or_none")]
    pub recoil: f32,
    /// How long wrenching or digging takes with no help from left and right.
    #[serde(deserialize_with = "range::seconds")]
    pub job_seconds: f32,
    /// How much higher the water must stand on one side of a bank for a cut to be made.
    #[serde(deserialize_with = "range::pixels")]
    pub least_head: f32,
    /// How much higher it must stand for a rotten bank to burst.
    #[serde(deserialize_with = "range::pixels")]
    pub burst_head: f32,
    /// The share of the rush through a cut that a funnel below it catches.
    #[serde(deserialize_with = "range::share")]
    pub catch_share: f32,
    #[serde(deserialize_with = "range::seconds")]
    pub mend_seconds: f32,
    /// How long a pump runs in weed before it clogs, and the share of its flow that is then left.
    #[serde(deserialize_with = "range::seconds")]
    pub clog_seconds: f32,
    #[serde(deserialize_with = "range::share")]
    pub clogged_share: f32,
    /// The share of its flow that a pump keeps up while the player is underground.
    #[serde(deserialize_with = "range::share")]
    pub unattended_share: f32,
    /// The most water that a plug can be pulled under.
    #[serde(deserialize_with = "range::pixels")]
    pub plug_depth: f32,
    /// How long its whirlpool lasts at that depth, and the share of the pool that it then swallows.
    #[serde(deserialize_with = "range::seconds")]
    pub whirl_seconds: f32,
    #[serde(deserialize_with = "range::share")]
    pub whirl_share: f32,
    /// The most water that gas comes up through.
    #[serde(deserialize_with = "range::pixels")]
    pub gas_depth: f32,
    /// How long a geyser lasts at that depth, and the share of the pool that it then blows out.
    #[serde(deserialize_with = "range::seconds")]
    pub geyser_seconds: f32,
    #[serde(deserialize_with = "range::share")]
    pub geyser_share: f32,
    /// What gas multiplies a pump's flow by.
    #[serde(deserialize_with = "range::growth")]
    pub gas_flow: f64,
    /// How much deeper a find can be taken while rain softens the mud.
    #[serde(deserialize_with = "range::pixels_or_none")]
    pub rain_depth: f32,
    /// How often a soakaway or a barge turns up, and the share of that time for which it stays.
    #[serde(deserialize_with = "range::seconds")]
    pub chance_seconds: f32,
    #[serde(deserialize_with = "range::share")]
    pub chance_share: f32,
    /// The share of the pool that a soakaway swallows if it is opened at once.
    #[serde(deserialize_with = "range::share")]
    pub soakaway_share: f32,
    /// What the barge multiplies the price of water by.
    #[serde(deserialize_with = "range::growth")]
    pub barge_pay: f64,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            streak_bonus: 0.12,
            lob_share: 0.25,
            float_drift: 20.0,
            night_bubbles: 1.5,
            recoil: 46.0,
            job_seconds: 3.0,
            least_head: 10.0,
            burst_head: 34.0,
            catch_share: 0.75,
            mend_seconds: 45.0,
            clog_seconds: 40.0,
            clogged_share: 0.25,
            unattended_share: 0.02,
            plug_depth: 56.0,
            whirl_seconds: 16.0,
            whirl_share: 0.12,
            gas_depth: 68.0,
            geyser_seconds: 7.0,
            geyser_share: 0.11,
            gas_flow: 3.0,
            rain_depth: 3.0,
            chance_seconds: 45.0,
            chance_share: 0.4,
            soakaway_share: 0.04,
            barge_pay: 3.0,
        }
    }
}
