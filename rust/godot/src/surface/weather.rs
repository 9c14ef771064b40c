//! Rain.

use std::rc::Rc;

use bailiwick_art::palette::MIST;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use godot::prelude::*;

use super::terrain::Land;
use crate::drawing::{DrawList, colour, scatter};
use crate::settings;
use crate::world::{Now, Pace, Piece, piece_node};

const MOST_DROPS: f32 = 110.0;
/// Pixels a second.
const RAIN_SPEED: f32 = 330.0;
/// How far a drop would have fallen past the ground while its splash is shown.
const SPLASH: i32 = 36;

#[derive(GodotClass)]
#[class(no_init, tool, internal, base = Node2D)]
pub struct Weather {
    land: Rc<Land>,
    base: Base<Node2D>,
}

piece_node!(Weather);

impl Weather {
    pub fn new(land: Rc<Land>) -> Gd<Self> {
        let mut weather = Gd::from_init_fn(|base| Self { land, base });
        weather.set_z_index(5);
        weather
    }

    fn draw_rain(&self, now: &Now<'_>, game: &Game, list: &mut DrawList) {
        let (width, height) = (
            now.view.right - now.view.left,
            now.view.bottom - now.view.top,
        );
        let pool = game.surface().nearest_pool();
        let (water, waterline) = (
            self.land.basins[pool].columns(),
            game.pools().water_level(pool) as i32,
        );
        let drops = settings::current().particles((game.clock().rain() * MOST_DROPS) as usize);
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
                ..0 => list.fill(
                    Rect::at(Point::new(x, y - 6), 1, 6),
                    colour(MIST).with_alpha(0.45),
                ),
                past @ 0..SPLASH => {
                    for side in [-1, 1] {
                        list.dot(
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

#[godot_dyn]
impl Piece for Weather {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        if let Some(game) = now.game {
            self.draw_rain(now, game, list);
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}
