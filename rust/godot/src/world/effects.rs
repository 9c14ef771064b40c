//! Splashes, dust, coins and sparks.

use bailiwick_art::Rgb;
use bailiwick_art::palette::{AMBER, AQUA, CLAY, FOAM, GOLD, MIST, PINK, SAND, TAN};
use bailiwick_core::content::level::SpotKind;
use bailiwick_core::event::Event;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::movement::{Impact, SPLASH_SPEED};
use godot::prelude::*;

use super::{Now, Pace, Piece, piece_node};
use crate::drawing::{DrawList, colour, point, scatter, vector};
use crate::events::Listener;
use crate::game_manager::with_game;
use crate::settings;
use crate::surface::OPENING_SECONDS;

const MOST_PARTICLES: usize = 150;

/// A kind of burst.
struct Spray {
    colours: &'static [Rgb],
    /// The most sideways and upward speed.
    speed: Vector2,
    gravity: f32,
    seconds: f32,
}

const DROPS: Spray = Spray {
    colours: &[FOAM, AQUA, AQUA],
    speed: Vector2::new(50.0, 130.0),
    gravity: 460.0,
    seconds: 0.5,
};
const DUST: Spray = Spray {
    colours: &[SAND, TAN],
    speed: Vector2::new(40.0, 22.0),
    gravity: 10.0,
    seconds: 0.35,
};
const RUBBLE: Spray = Spray {
    colours: &[SAND, TAN, CLAY],
    speed: Vector2::new(80.0, 110.0),
    gravity: 170.0,
    seconds: 1.0,
};
const COINS: Spray = Spray {
    colours: &[GOLD, AMBER],
    speed: Vector2::new(45.0, 150.0),
    gravity: 380.0,
    seconds: 0.7,
};
const STEAM: Spray = Spray {
    colours: &[MIST],
    speed: Vector2::new(70.0, 70.0),
    gravity: -40.0,
    seconds: 0.7,
};
const CONFETTI: Spray = Spray {
    colours: &[GOLD, PINK, AQUA, MIST],
    speed: Vector2::new(130.0, 220.0),
    gravity: 150.0,
    seconds: 2.4,
};

struct Particle {
    at: Vector2,
    velocity: Vector2,
    gravity: f32,
    /// Seconds until it appears.
    delay: f32,
    life: f32,
    colour: Color,
    size: i32,
}

/// Answers the game's events with particles.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Effects {
    particles: Vec<Particle>,
    spawned: i32,
    base: Base<Node2D>,
}

piece_node!(Effects);

#[godot_dyn]
impl Listener for Effects {
    fn hear(&mut self, event: &Event) {
        with_game(|game| self.answer(game, event));
    }
}

#[godot_dyn]
impl Piece for Effects {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        for particle in &mut self.particles {
            particle.delay -= now.delta;
            if particle.delay <= 0.0 {
                particle.life -= now.delta;
                particle.velocity.y += particle.gravity * now.delta;
                particle.at += particle.velocity * now.delta;
                list.dot(
                    point(particle.at),
                    particle.size,
                    particle.colour.with_alpha((particle.life * 5.0).min(1.0)),
                );
            }
        }
        self.particles.retain(|particle| particle.life > 0.0);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

impl Effects {
    fn answer(&mut self, game: &Game, event: &Event) {
        let body = game.state().body;
        let waterline = body.feet.offset(0, -game.surroundings().depth(body.feet));
        let hands = waterline.offset(if body.faces_left { -7 } else { 7 }, -2);
        match event {
            Event::Moved(Impact::Splashed) if body.velocity[1] > SPLASH_SPEED => {
                self.burst(&DROPS, waterline, 16, 0.0)
            }
            Event::Moved(Impact::Jumped) if waterline != body.feet => {
                self.burst(&DROPS, waterline, 8, 0.0)
            }
            Event::Moved(Impact::Jumped | Impact::Landed | Impact::Bounced) => {
                self.burst(&DUST, body.feet, 6, 0.0)
            }
            Event::Scooped { clean, .. } => {
                self.burst(&DROPS, hands, if *clean { 9 } else { 3 }, 0.0)
            }
            Event::Sold { .. } if !game.state().stroke.active => {
                self.burst(&COINS, body.feet.offset(0, -22), 6, 0.1)
            }
            Event::Found { .. } => self.burst(&COINS, body.feet.offset(0, -10), 26, 0.2),
            Event::Overheated | Event::Tubed => {
                self.burst(&STEAM, body.feet.offset(0, -8), 30, 0.1)
            }
            Event::QuarterDrained { percent, .. } => self.burst(
                &CONFETTI,
                body.feet.offset(0, -20),
                if *percent == 100 { 130 } else { 30 },
                0.5,
            ),
            Event::CaveOpening(cave) => {
                if let Some(mouth) = game.layout().find(SpotKind::Mouth(*cave)) {
                    self.burst(&RUBBLE, mouth.offset(0, -14), 90, OPENING_SECONDS);
                }
            }
            _ => {}
        }
    }

    /// Throws out particles, spread over some seconds.
    fn burst(&mut self, spray: &Spray, at: Point, count: usize, seconds: f32) {
        let count = settings::current().particles(count);
        for _ in 0..count.min(MOST_PARTICLES - self.particles.len()) {
            self.spawned = self.spawned.wrapping_add(1);
            let roll = |salt| scatter(self.spawned, salt);
            self.particles.push(Particle {
                at: vector(at) + Vector2::new(roll(0) * 6.0 - 3.0, 0.0),
                velocity: Vector2::new(roll(1) * 2.0 - 1.0, -0.3 - roll(2) * 0.7) * spray.speed,
                gravity: spray.gravity,
                delay: roll(3) * seconds,
                life: spray.seconds * (0.6 + roll(4) * 0.4),
                colour: colour(spray.colours[(roll(5) * spray.colours.len() as f32) as usize]),
                size: 1 + i32::from(roll(6) > 0.5),
            });
        }
    }
}
