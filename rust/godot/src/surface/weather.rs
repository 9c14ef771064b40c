//! Rain, and the birds that sit on the ridges until the player comes by.

use std::rc::Rc;

use bailiwick_art::palette::MIST;
use bailiwick_core::game::Game;
use bailiwick_core::layout::{Point, Rect};
use godot::prelude::*;

use super::terrain::Land;
use crate::drawing::{Figure, Sketch, colour, scatter};
use crate::settings;
use crate::world::{Now, Pace, Piece, piece_node};

const MOST_DROPS: f32 = 110.0;
/// Pixels a second.
const RAIN_SPEED: f32 = 330.0;
/// How far a drop would have fallen past the ground while its splash is shown.
const SPLASH: i32 = 36;
const BIRDS_ON_A_RIDGE: i32 = 3;
/// A startled bird is gone for this long, and spends the last of it flying back.
const AWAY_SECONDS: f32 = 24.0;

struct Bird {
    perch: Point,
    /// Seconds since it took off, and which way.
    flight: Option<(f32, f32)>,
}

#[derive(GodotClass)]
#[class(no_init, tool, internal, base = Node2D)]
pub struct Weather {
    land: Rc<Land>,
    birds: Vec<Bird>,
    base: Base<Node2D>,
}

piece_node!(Weather);

impl Weather {
    pub fn new(land: Rc<Land>) -> Gd<Self> {
        let perches = land.basins.iter().flat_map(|basin| {
            let ridge = basin.columns().end + 30;
            (0..BIRDS_ON_A_RIDGE)
                .map(move |bird| ridge + bird * 22 + (scatter(ridge, bird) * 16.0) as i32)
        });
        let birds = perches
            .map(|x| Bird {
                perch: Point::new(x, land.ground.y(x) - 1),
                flight: None,
            })
            .collect();
        let mut weather = Gd::from_init_fn(|base| Self { land, birds, base });
        weather.set_z_index(5);
        weather
    }

    fn sketch_rain(&self, now: &Now<'_>, game: &Game, sketch: &mut Sketch) {
        let (width, height) = (
            now.view.right - now.view.left,
            now.view.bottom - now.view.top,
        );
        let pool = game.nearest_pool();
        let (water, waterline) = (
            self.land.basins[pool].columns(),
            game.water_level(pool) as i32,
        );
        let drops = settings::current().particles((game.rain() * MOST_DROPS) as usize);
        for drop in 0..drops as i32 {
            let fallen =
                (now.clock * RAIN_SPEED * (0.8 + scatter(drop, 0) * 0.4)) as i32 + drop * 97;
            let column = (scatter(drop, fallen / height) * width as f32) as i32;
            let (x, y) = (
                now.view.left + (column - now.view.left).rem_euclid(width),
                now.view.top + fallen % height,
            );
            let lands_at = self.land.ground.y(x).min(if water.contains(&x) {
                waterline
            } else {
                i32::MAX
            });
            match y - lands_at {
                ..0 => sketch.fill(
                    Rect::at(Point::new(x, y - 6), 1, 6),
                    colour(MIST).with_alpha(0.45),
                ),
                past @ 0..SPLASH => {
                    for side in [-1, 1] {
                        sketch.dot(
                            Point::new(x + side * (1 + past / 14), lands_at - 2),
                            1,
                            colour(MIST),
                        );
                    }
                }
                _ => {}
            }
        }
    }
}

impl Bird {
    fn sketch(&mut self, now: &Now<'_>, sketch: &mut Sketch) {
        if let Some(feet) = now
            .player()
            .filter(|feet| self.flight.is_none() && feet.is_near(self.perch, 44, 40))
        {
            self.flight = Some((0.0, if feet.x < self.perch.x { 1.0 } else { -1.0 }));
        }
        self.flight = self
            .flight
            .map(|(time, way)| (time + now.delta, way))
            .filter(|(time, _)| *time < AWAY_SECONDS);
        let crow = Figure::new("animal/crow");
        let Some((time, way)) = self.flight else {
            return sketch.put(
                crow.flipped(scatter(self.perch.x, (now.clock * 0.4) as i32) < 0.5),
                self.perch,
            );
        };
        let out = time.min(AWAY_SECONDS - time);
        let at = self.perch.offset(
            (way * out * 90.0) as i32,
            -(out * 55.0 + out * out * 14.0) as i32,
        );
        sketch.put(
            crow.frame(1 + (now.clock * 11.0) as usize % 3)
                .flipped((way < 0.0) == (out == time)),
            at,
        );
    }
}

#[godot_dyn]
impl Piece for Weather {
    fn sketch(&mut self, now: &Now<'_>, sketch: &mut Sketch) {
        for bird in self
            .birds
            .iter_mut()
            .filter(|bird| bird.flight.is_some() || now.sees(bird.perch.x, 20))
        {
            bird.sketch(now, sketch);
        }
        if let Some(game) = now.game {
            self.sketch_rain(now, game, sketch);
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}
