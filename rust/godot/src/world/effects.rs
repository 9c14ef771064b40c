//! Splashes, dust, coins and sparks.

use bailiwick_art::Rgb;
use bailiwick_art::palette::{
    AMBER, AQUA, CLAY, FOAM, GOLD, LEAF, MIST, MOSS, MUD, PINK, SAND, TAN,
};
use bailiwick_core::content::level::SpotKind;
use bailiwick_core::event::{Event, SurfaceEvent};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::movement::{Impact, SPLASH_SPEED};
use bailiwick_core::place::Place;
use bailiwick_core::surface::Aim;
use bailiwick_core::units::{TICKS_PER_SECOND, Water};
use godot::prelude::*;

use super::{Now, Pace, Piece, piece_node};
use crate::drawing::{DrawList, Figure, colour, girth, point, scatter, splash, vector};
use crate::events::Listener;
use crate::game_manager::with_game;
use crate::settings;
use crate::surface::OPENING_SECONDS;

const MOST_PARTICLES: usize = 150;
const SPLASH_SECONDS: f32 = 0.4;
/// Farther from the player than this, nothing would be seen.
const IN_SIGHT: i32 = 700;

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
const CLODS: Spray = Spray {
    colours: &[MUD, CLAY, TAN],
    speed: Vector2::new(90.0, 170.0),
    gravity: 480.0,
    seconds: 0.7,
};
const FRONDS: Spray = Spray {
    colours: &[LEAF, MOSS],
    ..CLODS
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

/// A sprite that plays once, where it is or along a throw.
struct Flourish {
    figure: Figure,
    from: Point,
    to: Point,
    age: f32,
}

impl Flourish {
    /// Says whether there is more of it.
    fn draw_into(&self, list: &mut DrawList) -> bool {
        if self.from == self.to {
            list.put(self.figure.through(self.age / SPLASH_SECONDS), self.to);
            return self.age < SPLASH_SECONDS;
        }
        let (path, ticks) = (
            Aim::new(self.from, self.to).parcel(Water::ZERO),
            self.age * TICKS_PER_SECOND as f32,
        );
        list.put(self.figure.playing(self.age), path.after(ticks));
        ticks < path.aimed_for() as f32
    }
}

/// Answers the game's events with particles.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Effects {
    particles: Vec<Particle>,
    flourishes: Vec<Flourish>,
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
        self.flourishes.retain_mut(|flourish| {
            flourish.age += now.delta;
            flourish.draw_into(list)
        });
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
            Event::OnSurface(event) if game.state().place == Place::Surface => {
                self.answer_surface(game, *event)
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

    fn answer_surface(&mut self, game: &Game, event: SurfaceEvent) {
        let (feet, finds) = (game.state().body.feet, &game.content().surface.finds);
        match event {
            SurfaceEvent::Caught { at, amount, .. } if at.is_near(feet, IN_SIGHT, IN_SIGHT) => {
                self.play(splash(Water(amount.0 / 8)), at, at);
                let coins = if game.surface().tool().technique.traits().streams {
                    1
                } else {
                    2 + game.surface().streak() as i32
                };
                for _ in 0..settings::current().particles(coins as usize) {
                    self.spawned = self.spawned.wrapping_add(1);
                    let aside = ((scatter(self.spawned, 0) - 0.5) * 70.0) as i32;
                    self.play(
                        Figure::new("coin"),
                        at.offset(0, -(scatter(self.spawned, 1) * 14.0) as i32),
                        at.offset(aside, 10),
                    );
                }
            }
            SurfaceEvent::Missed { at, amount } => {
                self.play(splash(amount), at, at);
                self.burst(&DROPS, at, 2 * girth(amount) as usize, 0.0);
            }
            SurfaceEvent::SetDown(at) => self.play(Figure::new("splash/medium"), at, at),
            SurfaceEvent::Strained(at) => self.burst(&CLODS, at, 4, 0.0),
            SurfaceEvent::Wrenched(at)
            | SurfaceEvent::PlugPulled(at)
            | SurfaceEvent::GasLit(at) => {
                self.burst(&CLODS, at, 24, 0.05);
                let pool = game.pools().nearest(at.x);
                if let Some(find) = finds[pool].iter().find(|it| it.at == at) {
                    self.play(Figure::new(&find.sprite), at, feet.offset(0, -50));
                }
            }
            SurfaceEvent::FishThrown {
                pool,
                find,
                from,
                to,
            } => self.play(Figure::new(&finds[pool][find].sprite), from, to),
            SurfaceEvent::BankCut(at) | SurfaceEvent::BankBurst(at) => {
                self.burst(&CLODS, at.offset(0, 10), 60, 0.4);
                self.burst(&DROPS, at.offset(0, 10), 40, 0.8);
            }
            SurfaceEvent::Swallowed { pool, find, hole } => {
                let wreck = &finds[pool][find];
                self.play(Figure::new(&wreck.sprite), wreck.at, hole);
            }
            SurfaceEvent::Weeded(at) => self.burst(&FRONDS, at, 20, 0.1),
            SurfaceEvent::Surfaced { pool, find } => {
                let at = finds[pool][find].at;
                self.play(Figure::new("splash/medium"), at, at);
            }
            _ => {}
        }
    }

    fn play(&mut self, figure: Figure, from: Point, to: Point) {
        if self.flourishes.len() < MOST_PARTICLES {
            self.flourishes.push(Flourish {
                figure,
                from,
                to,
                age: 0.0,
            });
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
