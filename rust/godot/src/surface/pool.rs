//! One pool: its water, the marks that it leaves as it falls, and what floats on it.

use std::rc::Rc;

use bailiwick_art::Rgb;
use bailiwick_art::palette::{CREAM, FOAM, INK};
use bailiwick_core::content::level::Basin;
use bailiwick_core::geometry::{Point, Rect};
use godot::prelude::*;

use super::sluices::Eddies;
use super::stations::draw_pipe;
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
    water: Gd<Water>,
    wildlife: Wildlife,
    base: Base<Node2D>,
}

piece_node!(PoolView);

impl PoolView {
    pub fn new(land: Rc<Land>, pool: usize) -> Gd<Self> {
        let look = &land.content.pools[pool].look;
        let tint = |[red, green, blue]: [u8; 3]| colour(Rgb(red, green, blue));
        let water = Water::new(tint(look.shallow), tint(look.deep));
        let basin = &land.basins[pool];
        let middle = Point::new(
            basin.columns().start.midpoint(basin.columns().end),
            basin.brim(),
        );
        let wildlife = Wildlife::new(look, pool);
        let mut view = Gd::from_init_fn(|base| Self {
            land,
            pool,
            water: water.clone(),
            wildlife,
            base,
        });
        view.add_child(&water);
        let mut eddies = Eddies::new(pool);
        eddies.set_z_index(water.get_z_index());
        view.add_child(&eddies);
        view.set_position(vector(middle));
        view
    }

    fn basin(&self) -> &Basin {
        &self.land.basins[self.pool]
    }

    /// The damp band above the water, a stain at each quarter, and a post that names them.
    fn draw_marks(&self, water: Rect, list: &mut DrawList) {
        let basin = self.basin();
        list.fill(
            Rect {
                top: (water.top - DAMP).max(basin.brim()),
                bottom: water.top,
                ..water
            },
            colour(INK).with_alpha(0.28),
        );
        let (post, foot) = (Figure::new("gauge_post"), basin.deepest().offset(-14, 0));
        for y in (basin.brim() + 4..foot.y + post.size().y).step_by(post.size().y.max(1) as usize) {
            list.put(post, Point::new(foot.x, y));
        }
        for percent in [25, 50, 75] {
            let y = basin.level(f64::from(percent) / 100.0) as i32;
            list.fill(
                Rect {
                    top: y,
                    bottom: y + 1,
                    ..water
                },
                colour(CREAM).with_alpha(if y < water.top { 0.16 } else { 0.07 }),
            );
            list.fill(Rect::at(Point::new(foot.x - 4, y), 9, 1), colour(CREAM));
        }
    }

    fn draw_afloat(&self, now: &Now<'_>, water: Rect, list: &mut DrawList) {
        for x in self
            .basin()
            .columns()
            .step_by(LILY_SPACING)
            .map(|x| x + (scatter(x, 0) * 40.0) as i32)
        {
            if scatter(x, 1) < 0.55
                && now.sees(x, 20)
                && self.land.ground.y(x) > water.top + 5
                && x < water.right
            {
                list.put(
                    Figure::new("plant/lily").frame(x as usize),
                    Point::new(x, water.top),
                );
            }
        }
        let Some(game) = now.game else { return };
        let (works, mooring) = (
            game.stats().pools[self.pool],
            game.pools().mooring(self.pool),
        );
        let bank = Point::new(water.left - 8, self.basin().brim() - 8);
        if works.pipeline {
            let main = Rect {
                left: bank.x,
                right: water.right - 130,
                top: bank.y + 11,
                bottom: bank.y + 14,
            };
            draw_pipe(main, game.surface().is_bailing().then_some(now.clock), list);
        }
        if works.float {
            for link in 0..=60 {
                let along = link as f32 / 60.0;
                let sag = along * (1.0 - along) * 50.0;
                let at =
                    vector(bank).lerp(vector(mooring.offset(0, -6)), along) + Vector2::DOWN * sag;
                list.dot(crate::drawing::point(at), 1, colour(CREAM).with_alpha(0.7));
            }
            list.put(
                Figure::new("float"),
                mooring.offset(0, i32::from((now.clock * 2.0).sin() > 0.3)),
            );
        }
        if water.top < water.bottom && game.surface().can_work(self.pool) {
            draw_bubbles(now, game.surface().bubbles(self.pool), water.bottom, list);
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
    for (nth, across) in [-12, 0, 12].into_iter().enumerate() {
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
        let (columns, bed) = (self.basin().columns(), self.basin().deepest().y);
        let previewed = || self.basin().level(f64::from(preview().drained) / 100.0);
        let top =
            (now.game).map_or_else(previewed, |game| game.pools().water_level(self.pool)) as i32;
        let water = Rect {
            left: columns.start,
            right: columns.end,
            top,
            bottom: bed,
        };
        self.water.bind_mut().fill(water, now);
        self.draw_marks(water, list);
        self.draw_afloat(now, water, list);
        self.wildlife.draw_into(
            now,
            &self.land.basins[self.pool],
            &self.land.ground,
            top,
            list,
        );
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.basin().columns().len() as i32 / 2 + 60)
    }
}
