//! Draws every sprite: small ones from the grids in `sheets/`, large and posed ones from shapes.

mod builds;
mod cavern;
mod caves;
mod facility;
mod finds;
mod flora;
mod keeper;
mod landmarks;
mod people;
mod postcards;
mod residents;
mod sheet;
mod sky;
mod sponge;
mod spray;
mod surface;
mod tools;
mod vistas;
mod wrecks;

use crate::atlas::Glow;
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::{Point, Rect};

const IRON: &[Rgb] = &[DUSK, SLATE, STEEL, ASH, SILVER];
const BRASS: &[Rgb] = &[MUD, CLAY, ORANGE, AMBER, GOLD];
const RED_PAINT: &[Rgb] = &[WINE, BRICK, RUST, ORANGE];
const TEAL_PAINT: &[Rgb] = &[ABYSS, LAGOON, TEAL, WATER];
const TIMBER: &[Rgb] = &[BARK, MUD, CLAY, TAN];

/// A sprite before it is packed.
pub struct Drawing {
    /// Its name in the atlas.
    pub name: String,
    /// At least one picture, all of one size.
    pub frames: Vec<Picture>,
    /// The pixel that is placed at the node's position.
    pub anchor: Point,
    /// Frames a second.
    pub fps: f32,
    /// Its light.
    pub glow: Option<Glow>,
}

impl Drawing {
    fn anchor(&mut self, anchor: Point) -> &mut Self {
        self.anchor = anchor;
        self
    }

    fn centred(&mut self) -> &mut Self {
        self.anchor((self.anchor.0, self.frames[0].size().1 / 2))
    }

    fn hanging(&mut self) -> &mut Self {
        self.anchor((self.anchor.0, 0))
    }

    fn fps(&mut self, fps: f32) -> &mut Self {
        self.fps = fps;
        self
    }

    fn glow(&mut self, colour: Rgb, radius: f32, offset: Point) -> &mut Self {
        self.glow = Some(Glow {
            colour,
            radius,
            offset,
        });
        self
    }
}

/// The drawings made so far.
#[derive(Default)]
struct Book(Vec<Drawing>);

impl Book {
    /// Adds a still sprite, anchored at its bottom centre.
    fn add(&mut self, name: &str, frames: impl IntoIterator<Item = Picture>) -> &mut Drawing {
        let frames: Vec<Picture> = frames.into_iter().collect();
        let (width, height) = frames[0].size();
        let index = self.0.len();
        self.0.push(Drawing {
            name: name.to_owned(),
            frames,
            anchor: (width / 2, height - 1),
            fps: 0.0,
            glow: None,
        });
        &mut self.0[index]
    }
}

/// Every sprite of the game.
pub fn draw_all() -> Vec<Drawing> {
    let mut book = Book::default();
    for draw in [
        sheet::draw,
        people::draw,
        keeper::draw,
        tools::draw,
        sponge::draw,
        spray::draw,
        surface::draw,
        sky::draw,
        flora::draw,
        wrecks::draw,
        finds::draw,
        cavern::draw,
        caves::draw,
        facility::draw,
        landmarks::draw,
        builds::draw,
        residents::draw,
        vistas::draw,
        postcards::draw,
    ] {
        draw(&mut book);
    }
    book.0
}

/// Upright weathered boards, `board` pixels wide.
fn planks(picture: &mut Picture, bounds: Rect, board: i32, colour: Rgb) {
    let (dark, light) = (colour.darker(), colour.lighter());
    picture.fill(bounds, |x, y| {
        let grain = crate::dice::pick(x, (y + x * 5) / 7, 3, 11);
        Some(match (x % board, grain) {
            (0, _) | (_, 0) => dark,
            (1, 1..=6) => light,
            _ => colour,
        })
    });
}

/// Lets moss creep over the upper edges of a picture, in patches.
fn overgrow(picture: &mut Picture, seed: u32) {
    let (width, height) = picture.size();
    for x in 0..width {
        let depth = ((crate::dice::wave(x, 6, seed) - 0.5) * 9.0) as i32;
        let Some(top) = (0..height).find(|&y| picture.has(x, y)) else {
            continue;
        };
        for step in 0..depth + i32::from(depth > 1) * crate::dice::pick(x, 0, seed, 3) {
            if picture.has(x, top + step) {
                picture.set(
                    x,
                    top + step,
                    [LEAF, MOSS, MOSS, FERN][step.min(3) as usize],
                );
            }
        }
    }
}
