//! The camera of the side view.

use bailiwick_core::event::{CaveEvent, Event, SurfaceEvent};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::movement::{Aid, Stance};
use bailiwick_core::place::Place;
use godot::classes::camera_2d::AnchorMode;
use godot::classes::{Camera2D, ICamera2D};
use godot::prelude::*;

use crate::drawing::{point, rect2, scatter, vector};
use crate::events::Listener;
use crate::settings;

/// How far the player can move each way before the camera does.
const SLACK: Vector2 = Vector2::new(25.0, 17.0);
/// How far the view may trail the eased camera. It takes up small changes of pace, as on a slope.
const PLAY: Vector2 = Vector2::splat(6.0);
/// How much of the distance is closed in a second, as an exponent.
const STIFFNESS: f32 = 6.0;
/// How far above the feet the camera looks underground.
const LOOK_UP: f32 = 20.0;
/// How much lower it looks in a glide, or in a fall that is longer than a jump's.
const LOOK_DOWN: f32 = 76.0;
const LONG_FALL: i32 = 56;
/// The least and the most that is shown below the feet on the surface. Between the two the frame ends
/// just under the nearest pool's bed, and so is spent on water and sky rather than on soil.
const BELOW_FEET: (i32, i32) = (84, 150);
const BELOW_BED: i32 = 40;
/// How long the look across a dry bed takes.
const PAN_SECONDS: f32 = 3.0;

/// Follows the player smoothly, on whole pixels, and shakes when the ground does.
#[derive(GodotClass)]
#[class(init, base = Camera2D)]
pub struct FollowCamera {
    centre: Option<Vector2>,
    /// The view's corner and the player's feet in the last frame, in whole pixels.
    shown: Option<(Vector2, Vector2)>,
    /// Seconds of shaking left.
    shake: f32,
    /// Seconds into the look across a dry bed.
    panned: f32,
    /// The row from which the player is falling.
    fell_from: Option<i32>,
    /// How much lower than usual it is looking.
    lowered: f32,
    base: Base<Camera2D>,
}

#[godot_api]
impl ICamera2D for FollowCamera {
    fn ready(&mut self) {
        self.base_mut().set_anchor_mode(AnchorMode::FIXED_TOP_LEFT);
    }
}

#[godot_dyn]
impl Listener for FollowCamera {
    fn hear(&mut self, event: &Event) {
        if *event == Event::InCave(CaveEvent::WashedUp) {
            (self.centre, self.shown, self.lowered, self.shake) = (None, None, 0.0, 0.0);
        }
        if settings::current().reduced_motion {
            return;
        }
        self.shake = self.shake.max(match event {
            Event::CaveOpening(_) => crate::surface::OPENING_SECONDS,
            Event::QuarterDrained { percent: 100, .. } | Event::CaveCracking(_) => 0.6,
            Event::OnSurface(
                SurfaceEvent::BankCut(_) | SurfaceEvent::BankBurst(_) | SurfaceEvent::PlugPulled(_),
            ) => 0.5,
            Event::OnSurface(SurfaceEvent::GasLit(_)) => 0.9,
            Event::InCave(CaveEvent::Hit(_) | CaveEvent::BankCut(_)) => 0.45,
            Event::InCave(CaveEvent::Solved(_)) => 0.6,
            Event::Overheated | Event::SwitchThrown(_) => 0.3,
            _ => 0.0,
        });
    }
}

impl FollowCamera {
    /// Where the player's feet were drawn when it last moved.
    pub fn feet_shown(&self) -> Option<Point> {
        self.shown.map(|(_, feet)| point(feet))
    }

    /// Moves on by a frame, and returns what is in view.
    pub fn follow(&mut self, game: &Game, feet: Point, delta: f32) -> Rect {
        let size = self.base().get_viewport_rect().size;
        let outdoors = game.state().place == Place::Surface;
        self.panned = game.finale().map_or(0.0, |_| self.panned + delta);
        let focus = match outdoors {
            true => self.focus_outdoors(game, feet, size),
            false => self.focus_underground(game, feet, delta),
        };
        let feet = vector(feet);
        let centre = self.centre.unwrap_or(focus);
        let wanted = centre.clamp(focus - SLACK, focus + SLACK);
        let centre = *self
            .centre
            .insert(wanted.lerp(centre, (-STIFFNESS * delta).exp()));

        let bounds = rect2(game.layout().solids.bounds());
        let last = bounds.end() - size;
        // A level smaller than the screen sits in the middle of it. The sky has no top.
        let within = |at: f32, first: f32, last: f32| {
            if first <= last {
                at.clamp(first, last)
            } else {
                first.midpoint(last)
            }
        };
        let top = if outdoors {
            f32::MIN
        } else {
            bounds.position.y
        };
        let confined = |corner: Vector2| {
            let x = within(corner.x, bounds.position.x, last.x);
            Vector2::new(x, within(corner.y, top, last.y)).round()
        };
        let corner = confined(self.in_step(confined(centre - size / 2.0), feet));
        self.shown = Some((corner, feet));

        self.shake = (self.shake - delta).max(0.0);
        let beat = (self.shake * 30.0) as i32;
        let jolt = Vector2::new(scatter(beat, 1), scatter(beat, 2)) - Vector2::splat(0.5);
        let corner = (corner + jolt * 12.0 * self.shake.min(0.5)).round();
        self.base_mut().set_position(corner);
        self.base_mut().force_update_scroll();
        Rect::at(point(corner), size.x as i32, size.y as i32)
    }

    fn focus_underground(&mut self, game: &Game, feet: Point, delta: f32) -> Vector2 {
        let body = game.state().body;
        // After a cut, the picture of the player may be a tick behind.
        let feet = if self.centre.is_some() {
            feet
        } else {
            body.feet
        };
        let is_falling = body.stance == Stance::Airborne && body.velocity[1] > 0.0;
        self.fell_from = is_falling.then(|| self.fell_from.unwrap_or(feet.y));
        let looks_down = (self.fell_from).is_some_and(|row| match body.aid {
            Aid::Gliding => feet.y - row > LONG_FALL / 3,
            _ => feet.y - row > LONG_FALL,
        });
        let wanted = LOOK_DOWN * f32::from(looks_down);
        self.lowered = wanted + (self.lowered - wanted) * (-STIFFNESS * delta).exp();
        vector(feet) + Vector2::DOWN * (self.lowered - LOOK_UP)
    }

    fn focus_outdoors(&self, game: &Game, feet: Point, size: Vector2) -> Vector2 {
        let pool = game
            .finale()
            .unwrap_or_else(|| game.surface().nearest_pool());
        let basin = &game.content().surface.basins[pool];
        let under_bed = basin.deepest().y + BELOW_BED;
        let (x, bottom) = match game.finale() {
            None => (
                feet.x as f32,
                under_bed.clamp(feet.y + BELOW_FEET.0, feet.y + BELOW_FEET.1),
            ),
            Some(_) => {
                let along = match settings::current().reduced_motion {
                    true => 0.5,
                    false => 0.2 + 0.6 * (self.panned / PAN_SECONDS).min(1.0),
                };
                (
                    basin.columns().start as f32 + basin.columns().len() as f32 * along,
                    under_bed,
                )
            }
        };
        Vector2::new(x, bottom as f32 - size.y / 2.0)
    }

    /// The view nears `eased` by the same pixels, in the same frames, as the player moves. If each
    /// were rounded by itself, the player would shake on the screen.
    fn in_step(&self, eased: Vector2, feet: Vector2) -> Vector2 {
        let Some((corner, feet_before)) = self.shown else {
            return eased;
        };
        let step = feet - feet_before;
        let carried =
            (eased - corner).clamp(step.coord_min(Vector2::ZERO), step.coord_max(Vector2::ZERO));
        (corner + carried).clamp(eased - PLAY, eased + PLAY)
    }
}
