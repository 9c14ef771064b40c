//! Draws the player. The body that it shows is moved by the core.

use bailiwick_core::content::Technique;
use bailiwick_core::event::Event;
use bailiwick_core::game::Game;
use bailiwick_core::movement::{BODY_HEIGHT, BODY_WIDTH, FLOAT_DEPTH, Impact, STEP_HEIGHT, Stance};
use bailiwick_core::surface::{Burden, Hands, Task};
use godot::classes::{CharacterBody2D, CollisionShape2D, RectangleShape2D};
use godot::prelude::*;

use super::gear::{Gear, opacity};
use super::{Now, Pace, Piece, piece_node};
use crate::drawing::{DrawList, Figure, vector};
use crate::events::Listener;
use crate::settings;
use crate::surface::CARRY_HEIGHT;

const LANTERN_LIGHT: Color = Color::from_rgb(1.0, 0.9, 0.72);
/// With no lantern, eyes adjust to a cold gloom.
const BARE_LIGHT: Color = Color::from_rgb(0.6, 0.66, 0.88);
/// Underground, rock beyond the light still shows as blue shapes.
const GLOOM: Color = Color::from_rgba(0.42, 0.5, 0.9, 0.5);
const GLOOM_REACH: f32 = 3.4;
/// The collision box rests on its corner on a slope; the picture sinks to meet the ground, by this
/// much on the steepest that can be walked.
const MOST_SINK: i32 = STEP_HEIGHT * BODY_WIDTH / 2;
/// Behind the water, and in front of it.
const Z_INDEX: i32 = 2;
const DIVER_Z: i32 = 4;
const DIVER: Color = Color::from_rgb(0.7, 0.95, 1.0);
/// A swimmer is drawn higher than they float, so that the tool in hand shows.
const SWIM_LIFT: i32 = 4;

/// The player. Its position in a scene is where the player arrives.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Player {
    /// Where the picture's feet are in the level. On a slope that is a little below the position.
    #[var(no_set)]
    feet: Vector2,
    /// Seconds left of the crouch after a landing.
    landing: f32,
    /// Seconds left of the toss after a scoop.
    tossing: f32,
    gear: Gear,
    base: Base<Node2D>,
}

piece_node!(Player);

/// Gives the player a body of Godot's own, for an `Area2D` to notice. It moves with the picture.
pub(super) fn give_body(player: &mut Node) {
    let size = Vector2::new(BODY_WIDTH as f32, BODY_HEIGHT as f32);
    let mut shape = RectangleShape2D::new_gd();
    shape.set_size(size);
    let mut collision = CollisionShape2D::new_alloc();
    collision.set_shape(&shape);
    collision.set_position(Vector2::UP * size.y / 2.0);
    let mut body = CharacterBody2D::new_alloc();
    body.set_name("Player");
    body.add_to_group("player");
    body.add_child(&collision);
    player.add_child(&body);
}

/// How far below the body its picture is.
fn sag(game: &Game) -> i32 {
    let body = game.state().body;
    let sink = game.layout().solids.floor_below(body.feet) - body.feet.y;
    let is_on_a_slope = body.stance == Stance::Standing
        && sink <= MOST_SINK
        && game.surroundings().footing(body.feet).is_none();
    let sink = if is_on_a_slope { sink } else { 0 };
    // By depth and not by stance, so that the picture does not hop as a swimmer touches ground.
    match game.surroundings().depth(body.feet) {
        0 => sink,
        depth => sink.min((FLOAT_DEPTH - SWIM_LIFT - depth).max(-SWIM_LIFT)),
    }
}

/// Where the feet of the player's picture are at this tick.
pub fn pictured_feet(game: &Game) -> Vector2 {
    vector(game.state().body.feet.offset(0, sag(game)))
}

#[godot_dyn]
impl Listener for Player {
    fn hear(&mut self, event: &Event) {
        self.gear.hear(event);
        match event {
            Event::Moved(Impact::Landed) => self.landing = 0.1,
            Event::Scooped { .. } => self.tossing = 0.14,
            _ => {}
        }
    }
}

#[godot_dyn]
impl Piece for Player {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let Some(game) = now.game else {
            let (feet, lantern) = (now.grounded(), crate::editor::preview().lantern);
            list.glow(feet, lantern * GLOOM_REACH, GLOOM);
            list.glow(feet.offset(0, -12), lantern, LANTERN_LIGHT);
            return list.put(Figure::new("wren/idle"), feet);
        };
        self.landing -= now.delta;
        self.tossing -= now.delta;
        let body = game.state().body;
        let feet = now.feet;
        self.feet = vector(feet);
        self.base_mut().set_global_position(vector(now.body));
        let left = self.faces_left(game);
        let facing = if left { -1 } else { 1 };

        let fullness = game.pools().carried().gallons() / game.stats().capacity.gallons();
        let pack = Figure::new("pack").frame((fullness * 4.0).ceil().min(4.0) as usize);
        let is_in_a_cave = game.caves().current().is_some();
        if !is_in_a_cave {
            list.put(pack.flipped(left), feet.offset(-6 * facing, -11));
        }
        self.gear.draw_behind(now, game, left, list);
        let (pose, tool) = self.poses(game, now.clock);
        // The water would all but hide anyone lower than they float, who is therefore drawn over it,
        // in its colour.
        let is_under = game.surroundings().depth(body.feet) > FLOAT_DEPTH + 1;
        self.base_mut()
            .set_z_index(if is_under { DIVER_Z } else { Z_INDEX });
        list.put(
            pose.flipped(left)
                .tinted(if is_under { DIVER } else { Color::WHITE }),
            feet,
        );
        if let Some(tool) = tool {
            list.put(tool.flipped(left), feet);
        }
        self.gear.draw_in_front(now, game, left, list);
        list.fade(opacity(game));
        if let Hands::Holding(Burden::Fish(pool, find)) = game.surface().hands() {
            let fish = Figure::new(&game.content().surface.finds[pool][find].sprite);
            list.put(
                fish.flipped(left).playing(now.clock),
                feet.offset(0, -CARRY_HEIGHT),
            );
        }
        if game.darkness() > 0.0 {
            let has_lantern = game.stats().has_lantern;
            let radius = game.stats().light_radius * self.gear.light(now, game);
            if has_lantern && game.darkness() > 0.3 {
                list.put(
                    Figure::new("lantern").glowing(false).playing(now.clock),
                    feet.offset(
                        if tool.is_some() || is_in_a_cave {
                            -4
                        } else {
                            6
                        } * facing,
                        -10,
                    ),
                );
            }
            if is_in_a_cave {
                list.glow(feet, radius * GLOOM_REACH, GLOOM);
            }
            // Outdoors the light also falls on the sky, where it should be no more than a halo.
            let strength = if is_in_a_cave { 1.0 } else { 0.7 };
            let flicker = if has_lantern && !settings::current().reduced_flashing {
                ((now.clock * 7.0).sin() + (now.clock * 11.3).sin()).round()
            } else {
                0.0
            };
            list.glow(
                feet.offset(0, -12),
                radius + flicker,
                if has_lantern {
                    LANTERN_LIGHT
                } else {
                    BARE_LIGHT
                }
                .with_alpha(strength),
            );
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

impl Player {
    /// Someone at work looks at the job or the funnel, unless they are pushing their tool along.
    fn faces_left(&self, game: &Game) -> bool {
        let (surface, body) = (game.surface(), game.state().body);
        let is_throwing = game.state().stroke.active || self.tossing > 0.0;
        match surface.job() {
            Some((job, _)) => job.at.x < body.feet.x,
            None if is_throwing && !surface.tool().technique.traits().runs => {
                surface.throw_side() < 0
            }
            None => body.faces_left,
        }
    }

    /// The body's figure, and the tool's if it is at work.
    fn poses(&self, game: &Game, clock: f32) -> (Figure, Option<Figure>) {
        let (body, stroke) = (game.state().body, game.state().stroke);
        let pose = |name: &str| Figure::new(&format!("{}/{name}", game.state().character.id()));
        let moving = body.velocity[0].abs() > 10.0;
        let travelling = match body.stance {
            Stance::Swimming => pose("swim").playing(clock * if moving { 1.0 } else { 0.5 }),
            Stance::Climbing => {
                pose("climb").frame(body.feet.y.div_euclid(7).unsigned_abs() as usize)
            }
            Stance::Airborne if body.velocity[1] < 0.0 => pose("jump"),
            Stance::Airborne => pose("fall"),
            Stance::Standing if self.landing > 0.0 => pose("land"),
            Stance::Standing if moving => pose("run").playing(clock),
            Stance::Standing => pose("idle").playing(clock),
        };
        if let Some((name, frame)) = self.gear.pose(game) {
            return (pose(name).frame(frame), None);
        }
        match game.surface().hands() {
            Hands::Working(Task::Dig(_), done) => {
                let frame = done as usize / 10;
                return (
                    pose("scoop").frame(frame),
                    Some(Figure::new("tool/spade").frame(frame)),
                );
            }
            Hands::Working(_, done) => return (pose("brace").frame(done as usize / 16), None),
            _ => {}
        }
        if !stroke.active && self.tossing <= 0.0 {
            return (travelling, None);
        }
        let tool = Figure::new(&format!("tool/{}", game.state().tool));
        let scooping = |frame: usize| (pose("scoop").frame(frame), Some(tool.frame(frame)));
        match game.surface().tool().technique {
            Technique::Steady => scooping((stroke.needle * 4.0).min(3.0) as usize),
            // The sponge and the beam are drawn large, over the player's head.
            Technique::Dive | Technique::Balance => (pose("scoop").frame(3), None),
            Technique::Heave if !stroke.active => scooping(3),
            Technique::Heave => scooping((stroke.needle * 3.0).min(2.0) as usize),
            Technique::Rhythm => (
                pose("brace").frame((self.tossing > 0.0).into()),
                Some(tool.through(stroke.needle)),
            ),
            Technique::Trawl | Technique::Aim | Technique::Boil => (
                if moving {
                    travelling
                } else {
                    pose("brace").playing(clock)
                },
                Some(tool.frame((clock * 8.0) as usize)),
            ),
        }
    }
}
