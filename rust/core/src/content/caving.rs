//! The numbers of the pail, of danger and of creatures: `caving` in `tuning.json`.

use serde::Deserialize;

use super::level::Species;
use super::range::{self, pixels, seconds};
use crate::units::Water;

/// Any that the file leaves out are as shipped.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Caving {
    /// What the pail holds. A gallon fills 64 square pixels of a basin.
    #[serde(deserialize_with = "range::gallons")]
    pub pail: Water,
    /// How far across it can be thrown, and how far up.
    #[serde(deserialize_with = "pixels")]
    pub throw_across: f32,
    #[serde(deserialize_with = "pixels")]
    pub throw_up: f32,
    /// The time between a scoop and a throw while the button is held.
    #[serde(deserialize_with = "seconds")]
    pub stroke_seconds: f32,
    /// How long a spout takes to give a pail.
    #[serde(deserialize_with = "seconds")]
    pub spout_seconds: f32,
    /// How far away the hook can take hold of a float.
    #[serde(deserialize_with = "pixels")]
    pub drag_reach: f32,
    /// The hit that washes the player up.
    #[serde(deserialize_with = "range::levels")]
    pub hits: u32,
    /// How long after one there can be no other.
    #[serde(deserialize_with = "seconds")]
    pub mercy_seconds: f32,
    /// The share of the light that each takes.
    #[serde(deserialize_with = "range::share")]
    pub dimming: f32,
    pub bat: Temper,
    pub gator: Temper,
    pub eel: Temper,
    pub cart: Temper,
    pub prop: Temper,
    pub moth: Temper,
    pub staff: Temper,
    pub searchlight: Temper,
}

/// How one species behaves.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Temper {
    /// In pixels a second.
    #[serde(deserialize_with = "pixels")]
    pub speed: f32,
    /// How long it stays stunned, fallen or at the end of its beat; for a gator, how long it is angry.
    #[serde(deserialize_with = "seconds")]
    pub seconds: f32,
}

impl Caving {
    pub fn temper(&self, species: Species) -> Temper {
        match species {
            Species::Bat => self.bat,
            Species::Gator => self.gator,
            Species::Eel => self.eel,
            Species::Cart => self.cart,
            Species::Prop => self.prop,
            Species::Moth => self.moth,
            Species::Staff => self.staff,
            Species::Searchlight => self.searchlight,
        }
    }
}

impl Default for Caving {
    fn default() -> Self {
        let temper = |speed, seconds| Temper { speed, seconds };
        Self {
            pail: Water::from_gallons(10.0),
            throw_across: 120.0,
            throw_up: 64.0,
            stroke_seconds: 0.4,
            spout_seconds: 0.8,
            drag_reach: 220.0,
            hits: 3,
            mercy_seconds: 1.6,
            dimming: 0.22,
            bat: temper(62.0, 4.0),
            gator: temper(74.0, 1.5),
            eel: temper(44.0, 0.4),
            cart: temper(125.0, 1.2),
            prop: temper(300.0, 3.0),
            moth: temper(40.0, 7.0),
            staff: temper(44.0, 6.0),
            searchlight: temper(60.0, 1.6),
        }
    }
}
