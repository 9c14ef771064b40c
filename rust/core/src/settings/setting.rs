//! Each preference as a number in a range, so that one kind of menu row can work any of them.

use std::ops::RangeInclusive;

use super::Settings;

/// How a setting is shown and changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// 0 for off and 1 for on.
    Switch,
    /// A percentage, changed ten at a time.
    Percent,
    /// A multiple of the side view's resolution.
    Scale,
}

/// One field of [`Settings`].
#[derive(Clone, Debug)]
pub struct Setting {
    /// The field's name.
    pub id: &'static str,
    /// How it is shown.
    pub kind: Kind,
    /// The values that it may have.
    pub range: RangeInclusive<u32>,
    read: fn(&Settings) -> u32,
    write: fn(&mut Settings, u32),
}

macro_rules! setting {
    ($field:ident) => {
        Setting {
            id: stringify!($field),
            kind: Kind::Switch,
            range: 0..=1,
            read: |settings| settings.$field.into(),
            write: |settings, value| settings.$field = value > 0,
        }
    };
    ($field:ident, $kind:ident, $range:expr) => {
        Setting {
            id: stringify!($field),
            kind: Kind::$kind,
            range: $range,
            read: |settings| settings.$field,
            write: |settings, value| settings.$field = value,
        }
    };
}

impl Setting {
    /// Every setting but the bindings.
    pub const ALL: [Self; 13] = [
        setting!(master_volume, Percent, 0..=100),
        setting!(music_volume, Percent, 0..=100),
        setting!(effects_volume, Percent, 0..=100),
        setting!(captions),
        setting!(fullscreen),
        setting!(window_scale, Scale, 2..=6),
        setting!(vsync),
        setting!(brightness, Percent, 50..=250),
        setting!(low_particles),
        setting!(large_text),
        setting!(reduced_motion),
        setting!(reduced_flashing),
        setting!(toggle_scoop),
    ];

    /// The setting with this id.
    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|setting| setting.id == id)
    }

    /// How far one press moves the value.
    pub fn step(&self) -> u32 {
        if self.kind == Kind::Percent { 10 } else { 1 }
    }

    /// Its value.
    pub fn get(&self, settings: &Settings) -> u32 {
        (self.read)(settings)
    }

    /// Gives it the nearest value in its range.
    pub fn set(&self, settings: &mut Settings, value: u32) {
        let (least, most) = (*self.range.start(), *self.range.end());
        (self.write)(settings, value.clamp(least, most));
    }
}
