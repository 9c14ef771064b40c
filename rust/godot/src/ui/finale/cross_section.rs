//! A small picture of a whole pool, full or dry.

use bailiwick_art::palette::*;
use bailiwick_art::{Picture, Rgb};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use godot::prelude::*;

use crate::drawing::{ATLAS, point};
use crate::ui::pictures::{frame, shrunk};

const WIDTH: u32 = 176;
const HEIGHT: u32 = 64;
/// The least that is shown beside the pool, above its brim and below its bed, in the level's pixels.
const BESIDE: i32 = 14;
const ABOVE: i32 = 26;
const BELOW: i32 = 10;
/// How much of what lies under the water is hidden by it.
const MURK: f32 = 0.86;

pub struct CrossSection<'a> {
    game: &'a Game,
    pool: usize,
    /// Each with its top left corner in the level.
    landmarks: Vec<(Point, Picture)>,
    /// The level's point at the top left, and its pixels to one of the picture's.
    corner: Point,
    factor: f32,
}

impl<'a> CrossSection<'a> {
    pub fn new(game: &'a Game, pool: usize, level: Option<Gd<Node>>) -> Self {
        let basin = &game.content().surface.basins[pool];
        let columns = basin.columns();
        let mut landmarks = level.map(landmarks_in).unwrap_or_default();
        landmarks.retain(|(at, picture)| columns.contains(&(at.x + picture.size().0 / 2)));
        let top = (landmarks.iter().map(|(at, _)| at.y)).fold(basin.brim() - ABOVE, i32::min);
        let bottom = basin.deepest().y + BELOW;
        let across = (columns.len() as i32 + 2 * BESIDE) as f32 / WIDTH as f32;
        let factor = across.max((bottom - top) as f32 / HEIGHT as f32).max(1.0);
        let corner = Point::new(
            columns.start.midpoint(columns.end) - (WIDTH as f32 * factor / 2.0) as i32,
            bottom - (HEIGHT as f32 * factor) as i32,
        );
        Self {
            game,
            pool,
            landmarks,
            corner,
            factor,
        }
    }

    pub fn paint(&self, is_full: bool) -> Picture {
        let sky = |_, y: i32| Some(SKY.mix(MIST, (y / 6) as f32 * 0.09));
        let mut picture = Picture::sampled(WIDTH, HEIGHT, sky);
        for (at, landmark) in &self.landmarks {
            let [x, y] = [at.x - self.corner.x, at.y - self.corner.y]
                .map(|it| (it as f32 / self.factor).round() as i32);
            picture.stamp(x, y, &shrunk(landmark, self.factor));
        }
        picture.repaint(|x, y, behind| {
            if x == 0 || y == 0 || x == WIDTH as i32 - 1 || y == HEIGHT as i32 - 1 {
                return INK;
            }
            let [x, y] = [x, y].map(|it| ((it as f32 + 0.5) * self.factor) as i32);
            let at = self.corner.offset(x, y);
            (self.soil(at, is_full))
                .or_else(|| self.water(at, behind).filter(|_| is_full))
                .unwrap_or(behind)
        });
        picture
    }

    fn soil(&self, at: Point, is_full: bool) -> Option<Rgb> {
        let surface = &self.game.content().surface;
        let is_bank = surface.layout.banks.iter().any(|bank| {
            at.y >= bank.surface(at.x) && (is_full || !self.game.pools().is_open(bank.opening))
        });
        let is_bed = surface.basins[self.pool].columns().contains(&at.x);
        match (at.y - surface.ground.y(at.x)) as f32 / self.factor {
            ..0.0 => is_bank.then_some(MUD),
            ..2.0 => Some(if is_bed { CLAY } else { LEAF }),
            ..6.0 => Some(MUD),
            ..18.0 => Some(BARK),
            _ => Some(UMBER),
        }
    }

    fn water(&self, at: Point, behind: Rgb) -> Option<Rgb> {
        let content = self.game.content();
        let (basin, look) = (
            &content.surface.basins[self.pool],
            &content.pools[self.pool].look,
        );
        let depth = (at.y - basin.brim()) as f32;
        let [shallow, deep] = [look.shallow, look.deep].map(|[r, g, b]| Rgb(r, g, b));
        let tint = shallow.mix(
            deep,
            depth.max(0.0) / (basin.deepest().y - basin.brim()).max(1) as f32,
        );
        let colour = if depth < self.factor {
            FOAM
        } else {
            behind.mix(tint, MURK)
        };
        (depth >= 0.0 && basin.columns().contains(&at.x)).then_some(colour)
    }
}

/// No rule reads a landmark, so only the level knows of them.
fn landmarks_in(level: Gd<Node>) -> Vec<(Point, Picture)> {
    let decorations = level.find_children_ex("*").type_("Decoration").done();
    let landmarks = decorations.iter_shared().filter_map(|node| {
        let name = Some(node.get("sprite").to_string()).filter(|it| it.starts_with("landmark/"))?;
        let (x, y) = ATLAS.sprite(&name)?.anchor;
        let foot = point(node.try_cast::<Node2D>().ok()?.get_global_position());
        Some((foot.offset(-x, -y), frame(&name, 0)?))
    });
    landmarks.collect()
}
