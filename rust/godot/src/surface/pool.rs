//! One pool: its water, the marks that it leaves as it falls, and what floats on it.

use std::rc::Rc;

use bailiwick_art::Rgb;
use bailiwick_art::palette::{AMBER, CREAM, FOAM, INK};
use bailiwick_core::content::level::{Basin, ChannelKind};
use bailiwick_core::geometry::{Point, Rect};
use godot::prelude::*;

use super::currents::Currents;
use super::terrain::Land;
use super::wildlife::Wildlife;
use crate::drawing::{DrawList, Figure, colour, scatter, vector};
use crate::editor::preview;
use crate::world::{Now, Pace, Piece, Water, piece_node};

/// How far above the water the far bank is still wet.
const DAMP: i32 = 7;
const LILY_SPACING: usize = 47;

#[derive(GodotClass)]
#[class(no_init, tool, internal, base = Node2D)]
pub struct PoolView {
    land: Rc<Land>,
    pool: usize,
    /// One for each pocket.
    waters: Vec<Gd<Water>>,
    wildlife: Wildlife,
    base: Base<Node2D>,
}

piece_node!(PoolView);

impl PoolView {
    pub fn new(land: Rc<Land>, pool: usize) -> Gd<Self> {
        let look = &land.content.pools[pool].look;
        let tint = |[red, green, blue]: [u8; 3]| colour(Rgb(red, green, blue));
        let basin = &land.basins[pool];
        let pockets = basin.network().pockets().iter();
        let waters =
            Vec::from_iter(pockets.map(|_| Water::new(tint(look.shallow), tint(look.deep))));
        let currents = Currents::new(pool, basin.columns().len() as i32 / 2 + 400);
        let middle = Point::new(
            basin.columns().start.midpoint(basin.columns().end),
            basin.brim(),
        );
        let wildlife = Wildlife::new(look, pool);
        let mut view = Gd::from_init_fn(|base| Self {
            land,
            pool,
            waters: waters.clone(),
            wildlife,
            base,
        });
        waters.iter().for_each(|water| view.add_child(water));
        view.add_child(&currents);
        view.set_position(vector(middle));
        view
    }

    fn basin(&self) -> &Basin {
        &self.land.basins[self.pool]
    }

    /// A stain at each quarter, and a post that names them.
    fn draw_marks(&self, list: &mut DrawList) {
        let (basin, columns) = (self.basin(), self.basin().columns());
        let (post, foot) = (Figure::new("gauge_post"), basin.deepest().offset(-14, 0));
        for y in (basin.brim() + 4..foot.y + post.size().y).step_by(post.size().y.max(1) as usize) {
            list.put(post, Point::new(foot.x, y));
        }
        for percent in [25, 50, 75] {
            let y = basin.level(f64::from(percent) / 100.0) as i32;
            let stain = Rect::at(Point::new(columns.start, y), columns.len() as i32, 1);
            list.fill(stain, colour(CREAM).with_alpha(0.12));
            list.fill(Rect::at(Point::new(foot.x - 4, y), 9, 1), colour(CREAM));
        }
    }

    /// The damp band above a pocket's water, and the lilies on it.
    fn draw_edge(&self, now: &Now<'_>, water: Rect, list: &mut DrawList) {
        let top = (water.top - DAMP).max(self.basin().brim());
        let damp = Rect {
            top,
            bottom: water.top,
            ..water
        };
        list.fill(
            damp,
            colour(INK).with_alpha(0.28 * f32::from(water.top < water.bottom)),
        );
        let lilies = self.basin().columns().step_by(LILY_SPACING);
        for x in lilies.map(|x| x + (scatter(x, 0) * 40.0) as i32) {
            let is_afloat =
                (water.left..water.right).contains(&x) && self.land.ground.y(x) > water.top + 5;
            if is_afloat && scatter(x, 1) < 0.55 && now.sees(x, 20) {
                list.put(
                    Figure::new("plant/lily").frame(x as usize),
                    Point::new(x, water.top),
                );
            }
        }
    }

    /// For the designer: each pocket's number, and the level at which each lip parts two.
    fn draw_pockets(&self, list: &mut DrawList) {
        let network = self.basin().network();
        for (index, pocket) in network.pockets().iter().enumerate() {
            // In the sky, since water and banks are drawn over this.
            let middle = pocket.columns().start.midpoint(pocket.columns().end);
            let at = Point::new(middle, self.basin().brim() - 34);
            list.label(&(index + 1).to_string(), at, colour(AMBER));
        }
        for lip in network
            .channels()
            .iter()
            .filter(|it| it.kind == ChannelKind::Lip)
        {
            let at = lip.ends[0];
            let [left, right] = lip.pockets.map(|it| network.pockets()[it].wetted(at.y));
            for x in (left.start..right.end).step_by(6) {
                list.fill(Rect::at(Point::new(x, at.y), 3, 1), colour(AMBER));
            }
            list.fill(Rect::at(at.offset(0, -10), 1, 10), colour(AMBER));
        }
    }
}

fn draw_bubbles(now: &Now<'_>, at: Point, bed: i32, list: &mut DrawList) {
    for bubble in 0..16 {
        let life = now.clock * 0.9 + scatter(bubble, 0);
        let x = at.x + (scatter(life as i32, bubble) * 36.0) as i32 - 18;
        let y = at.y - 5 + ((1.0 - life.fract()) * (bed - at.y + 5).min(44) as f32) as i32;
        list.dot(Point::new(x, y), 1 + bubble % 2, colour(FOAM));
    }
    list.foam(at, 44, now.clock);
    for (nth, across) in [-20, -10, 0, 10, 20].into_iter().enumerate() {
        list.put(
            Figure::new("splash").frame((now.clock * 9.0) as usize + nth * 2),
            at.offset(across, 0),
        );
    }
    list.glow(at, 34.0, Color::from_rgba(0.7, 1.0, 0.95, 0.6));
}

#[godot_dyn]
impl Piece for PoolView {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let (land, pool) = (self.land.clone(), self.pool);
        let previewed = || land.basins[pool].level(f64::from(preview().drained) / 100.0) as i32;
        self.draw_marks(list);
        let mut deepest = Rect::default();
        for (index, pocket) in land.basins[pool].network().pockets().iter().enumerate() {
            let (columns, bed) = (pocket.columns(), pocket.deepest());
            let water = Rect {
                left: columns.start,
                right: columns.end,
                top: now
                    .game
                    .map_or_else(previewed, |game| game.pools().top_at(bed.x)),
                bottom: bed.y,
            };
            self.waters[index].bind_mut().fill(water, now);
            self.draw_edge(now, water, list);
            if index == 0 || water.bottom > deepest.bottom {
                deepest = water;
            }
        }
        let home = &land.basins[pool].network().pockets()
            [land.basins[pool].network().pocket_at(deepest.left)];
        self.wildlife
            .draw_into(now, home, &land.ground, deepest.top, list);
        match now.game {
            None => self.draw_pockets(list),
            Some(game) if !game.pools().is_dry(pool) && game.surface().can_work(pool) => {
                let at = game.surface().bubbles(pool);
                draw_bubbles(now, at, land.ground.y(at.x), list);
            }
            Some(_) => {}
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.basin().columns().len() as i32 / 2 + 60)
    }
}
