//! Crows and bats, which sit still until the player comes by.

use bailiwick_core::geometry::Point;
use godot::prelude::*;

use super::{Now, Pace, Piece, piece_node};
use crate::drawing::{DrawList, Figure, scatter};

/// A startled flier is gone for this long, and spends the last of it flying back.
const AWAY_SECONDS: f32 = 24.0;

/// A kind of flier. The first frame of its sprite is at rest, and the next three are in flight.
#[derive(Clone, Copy)]
pub struct Species {
    sprite: &'static str,
    /// How near the player may come, across and up or down.
    shyness: (i32, i32),
    /// How far below its perch it is after so many seconds.
    course: fn(f32) -> f32,
    z_index: i32,
}

pub const CROW: Species = Species {
    sprite: "animal/crow",
    shyness: (44, 40),
    course: |seconds| -seconds * (55.0 + 14.0 * seconds),
    z_index: 5,
};

/// It flies behind the rock, and so vanishes into it.
pub const BAT: Species = Species {
    sprite: "animal/bat",
    shyness: (36, 150),
    course: |seconds| (seconds * 60.0).min(26.0) + (seconds * 7.0).sin() * 5.0,
    z_index: 3,
};

struct Flier {
    perch: Point,
    /// Seconds since it took off, and which way.
    flight: Option<(f32, f32)>,
}

/// Fliers of one species.
#[derive(GodotClass)]
#[class(no_init, tool, internal, rename = Roost, base = Node2D)]
pub struct PerchingAnimals {
    species: Species,
    fliers: Vec<Flier>,
    base: Base<Node2D>,
}

piece_node!(PerchingAnimals);

impl PerchingAnimals {
    pub fn new(species: Species, perches: impl Iterator<Item = Point>) -> Gd<Self> {
        let flight = None;
        let fliers = perches.map(|perch| Flier { perch, flight }).collect();
        let mut animals = Gd::from_init_fn(|base| Self {
            species,
            fliers,
            base,
        });
        animals.set_z_index(species.z_index);
        animals
    }
}

#[godot_dyn]
impl Piece for PerchingAnimals {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        for flier in &mut self.fliers {
            if flier.flight.is_some() || now.sees(flier.perch.x, 20) {
                flier.draw_into(self.species, now, list);
            }
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

impl Flier {
    fn draw_into(&mut self, species: Species, now: &Now<'_>, list: &mut DrawList) {
        let (across, upright) = species.shyness;
        let startles =
            |feet: &Point| self.flight.is_none() && feet.is_near(self.perch, across, upright);
        if let Some(feet) = now.player().filter(startles) {
            self.flight = Some((0.0, if feet.x < self.perch.x { 1.0 } else { -1.0 }));
        }
        self.flight = (self.flight)
            .map(|(time, way)| (time + now.delta, way))
            .filter(|(time, _)| *time < AWAY_SECONDS);
        let figure = Figure::new(species.sprite);
        let Some((time, way)) = self.flight else {
            let looks_back = scatter(self.perch.x, (now.clock * 0.4) as i32) < 0.5;
            return list.put(figure.flipped(looks_back), self.perch);
        };
        let out = time.min(AWAY_SECONDS - time);
        let at = (self.perch).offset((way * out * 90.0) as i32, (species.course)(out) as i32);
        if now.sees(at.x, 20) {
            let flapping = figure.frame(1 + (now.clock * 11.0) as usize % 3);
            list.put(flapping.flipped((way < 0.0) == (out == time)), at);
        }
    }
}
