//! The camera, and the light that the player carries.

use bailiwick_art::underworks::cistern::DEPTH;
use bailiwick_core::content::underworks::area::MazeTool;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::Pose;
use godot::classes::light_3d::Param;
use godot::classes::{Camera3D, CpuParticles3D, OmniLight3D};
use godot::global::lerp_angle;
use godot::prelude::*;

use super::meshes::{TEXEL, floor_of, yaw};
use crate::drawing::Between;
use crate::settings;

/// How fast a jolt dies away, and the light follows the torch, each second.
const SETTLING: f32 = 7.0;
/// How far the eye tips to look into a basin, in radians.
const DOWNWARD_GLANCE: f32 = 0.26;

/// Follows the player through the Underworks.
#[derive(GodotClass)]
#[class(init, tool, base = Camera3D)]
pub struct Eye {
    /// How far behind the middle of a tile the eye sits, so that the wall ahead fits the view.
    #[export(range = (0.0, 0.4))]
    #[init(val = 0.3)]
    setback: f32,
    /// How far the eye dips in each step.
    #[export(range = (0.0, 0.05))]
    #[init(val = 0.012)]
    bob: f32,
    /// The share by which a torch's flame wavers.
    #[export(range = (0.0, 0.5))]
    #[init(val = 0.16)]
    flicker: f32,
    /// The energy of the light that falls everywhere, at ordinary brightness.
    #[export(range = (0.0, 1.0))]
    #[init(val = 0.42)]
    ambient: f32,
    #[init(node = "Lantern")]
    lantern: OnReady<Gd<OmniLight3D>>,
    #[init(node = "Sparkle")]
    sparkle: OnReady<Gd<CpuParticles3D>>,
    /// The lantern's energy in the scene.
    energy: Option<f32>,
    /// The light's reach as it eases towards the game's.
    reach: Option<f32>,
    jolt: f32,
    place: Between<Transform3D>,
    base: Base<Camera3D>,
}

/// In a cistern, how far below its usual height the eye is, and how far it looks down.
fn stance(game: &Game, pose: Pose) -> (f32, f32) {
    game.underworks().tank().map_or((0.0, 0.0), |tank| {
        let depth = tank.depth(pose.tile);
        let is_over_a_basin = depth < 1.0 && tank.cistern.hollow(pose.ahead()).is_some();
        let tilt = if is_over_a_basin {
            DOWNWARD_GLANCE
        } else {
            0.0
        };
        (depth * DEPTH * TEXEL, tilt)
    })
}

impl Eye {
    /// Forgets the last area.
    pub fn reset(&mut self) {
        (self.reach, self.jolt, self.place) = Default::default();
    }

    /// Notes where the player is after a tick.
    pub fn tick(&mut self, game: &Game) {
        let place = self.place_in(game);
        self.place.record(place);
    }

    /// Moves to where the player is in this frame.
    pub fn follow(&mut self, game: &Game, delta: f32) {
        let place = self.place.shown().unwrap_or_else(|| self.place_in(game));
        self.jolt *= (-SETTLING * 2.0 * delta).exp();
        let back = Vector3::BACK * (self.setback - self.jolt);
        self.base_mut().set_transform(place.translated_local(back));
        self.burn(game, delta);
    }

    fn place_in(&self, game: &Game) -> Transform3D {
        let walker = game.state().underworks.walker;
        let (from, to) = (walker.pose, walker.destination());
        let share = walker
            .motion
            .map_or(0.0, |motion| motion.elapsed as f32 / motion.duration as f32);
        // Steps keep an even pace, so that a held key does not stutter. Turns ease, or cut.
        let is_calm = settings::current().reduced_motion;
        let eased = if is_calm {
            share.ceil()
        } else {
            share * share * (3.0 - 2.0 * share)
        };
        let heading =
            lerp_angle(yaw(from.facing).into(), yaw(to.facing).into(), eased.into()) as f32;
        let [(low_before, tilt_before), (low, tilt)] = [from, to].map(|it| stance(game, it));
        let basis = Basis::from_axis_angle(Vector3::UP, heading)
            * Basis::from_axis_angle(Vector3::LEFT, tilt_before.lerp(tilt, eased));
        let mut position = floor_of(from.tile).lerp(floor_of(to.tile), share);
        position.y = if from.tile == to.tile || is_calm {
            0.0
        } else {
            -self.bob * (share * std::f32::consts::PI).sin()
        };
        position.y -= low_before.lerp(low, share);
        Transform3D::new(basis, position)
    }

    /// The light sits at the eye, so all that it shows is in plain sight and none is behind a wall.
    fn burn(&mut self, game: &Game, delta: f32) {
        let bare = game.underworks().rules().walking.light_tiles as f32;
        let wanted = bare + game.underworks().sight_bonus() as f32;
        let reach = self.reach.map_or(wanted, |reach| {
            reach + (wanted - reach) * (SETTLING * delta).min(1.0)
        });
        self.reach = Some(reach);
        let time = game.state().ticks as f32 % 36_000.0 / 60.0;
        let is_burning = game.state().underworks.equipped == Some(MazeTool::BasicTorch);
        let settings = settings::current();
        let waver = if is_burning && !settings.reduced_flashing {
            self.flicker * ((time * 7.0).sin() * 0.6 + (time * 17.3).sin() * 0.4)
        } else {
            0.0
        };
        let energy = *self
            .energy
            .get_or_insert_with(|| self.lantern.get_param(Param::ENERGY));
        self.lantern
            .set_param(Param::RANGE, reach * (1.0 + waver / 3.0));
        self.lantern.set_param(
            Param::ENERGY,
            energy * (reach / bare).powi(2) * (1.0 + waver) * settings.light_gain().sqrt(),
        );
        if let Some(mut environment) = self.base().get_environment() {
            environment.set_ambient_light_energy(self.ambient * settings.light_gain());
        }
    }

    /// Nods into a wall.
    pub fn bump(&mut self) {
        if !settings::current().reduced_motion {
            self.jolt = 0.07;
        }
    }

    /// Throws up sparks, for something picked up.
    pub fn sparkle(&mut self) {
        self.sparkle.restart();
    }
}
