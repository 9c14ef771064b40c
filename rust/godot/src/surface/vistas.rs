//! The view behind each pool, which tells it from the others.

use std::rc::Rc;

use bailiwick_core::geometry::Point;
use godot::prelude::*;

use super::sky::haze;
use super::terrain::Land;
use crate::drawing::{DrawList, Figure, cutout_material};
use crate::world::{Now, Pace, Piece, piece_node};

/// In front of the sky's layers and behind the far banks.
const Z_INDEX: i32 = -3;
/// The share of the camera's movement that a vista goes along with.
const DRIFT: f32 = 0.3;
/// How far below a pool's brim it stands, hidden by the far bank.
const FOOT: i32 = 8;

#[derive(GodotClass)]
#[class(no_init, tool, internal, base = Node2D)]
pub struct Vistas {
    land: Rc<Land>,
    base: Base<Node2D>,
}

piece_node!(Vistas);

impl Vistas {
    pub fn new(land: Rc<Land>) -> Gd<Self> {
        let mut vistas = Gd::from_init_fn(|base| Self { land, base });
        vistas.set_z_index(Z_INDEX);
        vistas.set_material(&cutout_material());
        vistas
    }
}

#[godot_dyn]
impl Piece for Vistas {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        for (pool, basin) in self.land.content.pools.iter().zip(&self.land.basins) {
            let middle = basin.columns().start.midpoint(basin.columns().end);
            let camera = now
                .game
                .map_or(middle, |_| now.view.left.midpoint(now.view.right));
            let x = middle + ((camera - middle) as f32 * DRIFT) as i32;
            let vista = Figure::new(pool.look.vista.as_deref().unwrap_or_default());
            if now.sees(x, vista.size().x / 2) {
                let at = Point::new(x, basin.brim() + FOOT);
                list.put(vista.tinted(haze(now.time_of_day(), now.ambient)), at);
            }
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}
