//! The rules move sixty times a second, and a display may show more frames than that.

use godot::classes::Engine;
use godot::prelude::*;

/// A value at the last two ticks, so that a frame can show it part of the way from one to the other.
#[derive(Clone, Copy)]
pub struct Between<T>(Option<(T, T)>);

impl<T> Default for Between<T> {
    fn default() -> Self {
        Self(None)
    }
}

/// Something that moves smoothly, or else jumps.
pub trait Glide: Copy {
    fn glide(self, to: Self, share: f32) -> Self;

    /// Whether this is too far to have been walked in a tick.
    fn is_jump(self, to: Self) -> bool;
}

impl<T: Glide> Between<T> {
    /// Call it after every tick, whether or not the value has changed.
    pub fn record(&mut self, now: T) {
        let before = self.0.map(|(_, last)| last).filter(|it| !it.is_jump(now));
        self.0 = Some((before.unwrap_or(now), now));
    }

    /// The value for this frame, once there has been a tick.
    pub fn shown(&self) -> Option<T> {
        let share = Engine::singleton().get_physics_interpolation_fraction() as f32;
        (self.0).map(|(before, now)| before.glide(now, share.clamp(0.0, 1.0)))
    }
}

/// A place in the side view, in pixels.
impl Glide for Vector2 {
    fn glide(self, to: Self, share: f32) -> Self {
        self.lerp(to, share)
    }

    fn is_jump(self, to: Self) -> bool {
        self.distance_to(to) > 24.0
    }
}

/// A place in the Underworks, in tiles.
impl Glide for Vector3 {
    fn glide(self, to: Self, share: f32) -> Self {
        self.lerp(to, share)
    }

    fn is_jump(self, to: Self) -> bool {
        self.distance_to(to) > 0.6
    }
}

/// A place and a heading in the Underworks.
impl Glide for Transform3D {
    fn glide(self, to: Self, share: f32) -> Self {
        self.interpolate_with(&to, share)
    }

    fn is_jump(self, to: Self) -> bool {
        self.origin.is_jump(to.origin) || self.basis.col_c().dot(to.basis.col_c()) < 0.5
    }
}
