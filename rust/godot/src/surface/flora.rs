//! Trees and plants, scattered by the terrain's seed in the manner of the nearest pool.

use std::rc::Rc;

use bailiwick_core::geometry::Point;
use godot::prelude::*;

use super::terrain::Land;
use crate::drawing::{DrawList, Figure, scatter};
use crate::world::{Now, Pace, Piece, piece_node};

const TREE_SPACING: i32 = 78;
const PLANT_SPACING: i32 = 13;
/// Trees keep this far from a pool's left bank, where its buildings stand.
const CLEARING: i32 = 95;

struct Plant {
    figure: Figure,
    at: Point,
    sways: bool,
}

#[derive(GodotClass)]
#[class(no_init, tool, internal, base = Node2D)]
pub struct Flora {
    plants: Vec<Plant>,
    base: Base<Node2D>,
}

piece_node!(Flora);

impl Flora {
    pub fn new(land: Rc<Land>) -> Gd<Self> {
        let mut flora = Gd::from_init_fn(|base| Self {
            plants: sow(&land),
            base,
        });
        flora.set_z_index(-1);
        flora
    }
}

fn sow(land: &Land) -> Vec<Plant> {
    let roll = |x: i32, salt: i32| scatter(x, land.seed.wrapping_mul(8).wrapping_add(salt));
    let places = |spacing: i32| {
        land.ground
            .columns()
            .step_by(spacing as usize)
            .map(move |x| x + (roll(x, 0) * spacing as f32 * 0.7) as i32)
    };
    let nearest = |x: i32| {
        let distance = |pool: &usize| {
            (land.basins[*pool].columns().start - x).max(x - land.basins[*pool].columns().end)
        };
        (0..land.basins.len())
            .min_by_key(distance)
            .map(|pool| (pool, distance(&pool)))
    };
    let slope = |x: i32| (land.ground.y(x + 4) - land.ground.y(x - 4)).abs();
    let plant = |name: &str, x: i32, sways| Plant {
        figure: Figure::new(name)
            .frame((roll(x, 1) * 12.0) as usize)
            .flipped(roll(x, 2) > 0.5),
        at: Point::new(x, land.ground.y(x) + slope(x) / 3),
        sways,
    };
    let in_clearing = |x: i32| {
        land.basins
            .iter()
            .any(|basin| (0..CLEARING).contains(&(basin.columns().start - x)))
    };
    let trees = places(TREE_SPACING).filter_map(|x| {
        let (pool, distance) = nearest(x)?;
        (distance > 12 && slope(x) < 9 && !in_clearing(x) && roll(x, 3) < 0.8)
            .then(|| plant(&land.content.pools[pool].look.tree, x, false))
    });
    let undergrowth = places(PLANT_SPACING).filter_map(|x| {
        let (pool, distance) = nearest(x)?;
        let kinds = &land.content.pools[pool].look.plants;
        let kind = kinds
            .get((roll(x, 4) * kinds.len() as f32 * 1.4) as usize)
            .map_or("plant/grass", String::as_str);
        let on_bed = land.ground.y(x) > land.basins[pool].brim() + 6 && distance < 0;
        (slope(x) < 12 && roll(x, 5) < if on_bed { 0.22 } else { 0.75 })
            .then(|| plant(if on_bed { "plant/weed" } else { kind }, x, true))
    });
    trees.chain(undergrowth).collect()
}

#[godot_dyn]
impl Piece for Flora {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        for plant in self
            .plants
            .iter()
            .filter(|plant| now.sees(plant.at.x, if plant.sways { 60 } else { 130 }))
        {
            // Gusts travel along the ground, and whoever walks through a plant pushes it aside.
            let gust = (now.clock * 1.7 - plant.at.x as f32 * 0.02).sin()
                + (now.clock * 0.6 + plant.at.x as f32 * 0.11).sin();
            let brushed = now
                .player()
                .filter(|feet| feet.is_near(plant.at, 9, 14))
                .map(|feet| (plant.at.x - feet.x).signum());
            let lean = brushed.unwrap_or(i32::from(gust > 0.8));
            list.put(
                plant.figure.leaning(if plant.sways { lean } else { 0 }),
                plant.at,
            );
        }
    }

    fn pace(&self) -> Pace {
        Pace::Calm(Pace::EVERYWHERE)
    }
}
