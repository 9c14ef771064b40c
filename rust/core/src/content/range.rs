//! Numbers that refuse to be read when out of range, so the error names their field.

use serde::{Deserialize, Deserializer, de::Error};

use crate::units::{Money, Water};

/// The most gallons in a pool.
pub(crate) const MOST_GALLONS: f64 = 1e12;
/// The most levels of a ware.
pub(crate) const MOST_LEVELS: u32 = 60;

fn within<'de, D: Deserializer<'de>>(input: D, least: f64, most: f64) -> Result<f64, D::Error> {
    let value = f64::deserialize(input)?;
    if (least..=most).contains(&value) {
        Ok(value)
    } else {
        Err(D::Error::custom(format!(
            "must be from {least} to {most}, not {value}"
        )))
    }
}

fn whole<'de, D: Deserializer<'de>>(input: D, least: f64, most: f64) -> Result<u32, D::Error> {
    let value = within(input, least, most)?;
    if value.fract() == 0.0 {
        Ok(value as u32)
    } else {
        Err(D::Error::custom(format!(
            "must be a whole number, not {value}"
        )))
    }
}

/// A sum in dollars, at least a cent.
pub fn dollars<'de, D: Deserializer<'de>>(input: D) -> Result<Money, D::Error> {
    within(input, 0.01, 1e12).map(Money::from_dollars)
}

/// A volume or a flow in gallons.
pub fn gallons<'de, D: Deserializer<'de>>(input: D) -> Result<Water, D::Error> {
    within(input, 0.1, MOST_GALLONS).map(Water::from_gallons)
}

/// A share from 0 to 1.
pub fn share<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
    within(input, 0.0, 1.0).map(|value| value as f32)
}

/// A factor that never shrinks what it multiplies.
pub fn growth<'de, D: Deserializer<'de>>(input: D) -> Result<f64, D::Error> {
    within(input, 1.0, 10.0)
}

/// A time of up to an hour.
pub fn seconds<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
    within(input, 0.02, 3600.0).map(|value| value as f32)
}

/// A distance, speed or acceleration in pixels.
pub fn pixels<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
    within(input, 1.0, 5000.0).map(|value| value as f32)
}

/// The same, or none at all.
pub fn pixels_or_none<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
    within(input, 0.0, 5000.0).map(|value| value as f32)
}

/// A whole percentage of a pool.
pub fn percent<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
    whole(input, 1.0, 100.0)
}

/// A count of levels.
pub fn levels<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
    whole(input, 1.0, MOST_LEVELS.into())
}

/// A gain in percent for each level.
pub fn gain<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
    whole(input, 1.0, 500.0)
}
