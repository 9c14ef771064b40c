//! The player's preferences. They are kept apart from saves, and no rule of the game reads them.

mod bindings;
mod fields;
mod file;
mod latch;
mod setting;

#[cfg(test)]
mod tests;

#[doc(hidden)]
pub use crate::compat::settings::*;
use serde::{Deserialize, Serialize};

pub use bindings::{Bindings, Device, InputAction, Rebound, SLOTS, Slot, Stranded};
pub use file::{Hardware, SettingsFile};
pub use latch::ScoopLatch;
pub use setting::{Kind, Setting};

/// Every preference. A file may leave out any of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The loudness of everything, in percent.
    pub master_volume: u32,
    /// The loudness of music, in percent.
    pub music_volume: u32,
    /// The loudness of effects and ambience, in percent.
    pub effects_volume: u32,
    /// Whether sound cues are also written out.
    pub captions: bool,
    /// Whether the game fills the screen.
    pub fullscreen: bool,
    /// The window's size, as a multiple of 640×360.
    pub window_scale: u32,
    /// Whether frames wait for the display.
    pub vsync: bool,
    /// The light in dark places, in percent.
    pub brightness: u32,
    /// Whether bursts throw out fewer particles.
    pub low_particles: bool,
    /// Whether text is set in the large font.
    pub large_text: bool,
    /// Whether the view keeps from shaking and bobbing.
    pub reduced_motion: bool,
    /// Whether lights keep from flickering and flashing.
    pub reduced_flashing: bool,
    /// Whether one press starts scooping and the next stops it.
    pub toggle_scoop: bool,
    /// The actions whose keys the player has changed.
    pub keys: Bindings,
    /// The actions whose gamepad buttons the player has changed.
    pub pad: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            master_volume: 100,
            music_volume: 100,
            effects_volume: 100,
            captions: false,
            fullscreen: false,
            window_scale: 2,
            vsync: true,
            brightness: 100,
            low_particles: false,
            large_text: false,
            reduced_motion: false,
            reduced_flashing: false,
            toggle_scoop: false,
            keys: Bindings::default(),
            pad: Bindings::default(),
        }
    }
}

impl Settings {
    /// What to multiply the light of a dark place by.
    pub fn light_gain(&self) -> f32 {
        self.brightness as f32 / 100.0
    }

    /// How many particles to show of those that an effect asks for.
    pub fn particles(&self, wanted: usize) -> usize {
        wanted.div_ceil(if self.low_particles { 4 } else { 1 })
    }

    /// The bindings that the player has changed on a device.
    pub fn rebound(&self, device: Device) -> &Bindings {
        match device {
            Device::Keys => &self.keys,
            Device::Pad => &self.pad,
        }
    }

    /// The same, to change.
    pub fn rebound_mut(&mut self, device: Device) -> &mut Bindings {
        match device {
            Device::Keys => &mut self.keys,
            Device::Pad => &mut self.pad,
        }
    }
}
