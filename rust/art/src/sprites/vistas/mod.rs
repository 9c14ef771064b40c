//! The middle distance behind each pool: silhouettes in three tones, on a bank that dies away at both ends.

mod allotments;
mod fen;
mod jungle;
mod moor;
mod parkland;

use super::Book;
use crate::dice::{Dice, wave};
use crate::palette::*;
use crate::picture::{Area, Picture};
use crate::shapes::{Point, Rect};
use crate::trees::{Coat, Grower};

const WIDTH: i32 = 400;
const HEIGHT: i32 = 150;
/// The row that things stand on. The bank covers it, so that none of them floats.
const GROUND: i32 = 132;

// The palette's nearest tones to the haze of the shared layers.
const NEAR: Rgb = LICHEN;
const FAR: Rgb = SAGE;
const PALE: Rgb = CHALK;

pub(super) fn draw(book: &mut Book) {
    for (name, vista) in [
        ("allotments", allotments::paint()),
        ("parkland", parkland::paint()),
        ("fen", fen::paint()),
        ("moor", moor::paint()),
        ("jungle", jungle::paint()),
    ] {
        book.add(&format!("vista/{name}"), [without_sky(&vista)]);
    }
}

fn blank() -> Picture {
    Picture::new(WIDTH as u32, HEIGHT as u32)
}

/// Empty rows cost as much to draw as full ones.
fn without_sky(vista: &Picture) -> Picture {
    let first = vista.positions().find(|&(x, y)| vista.has(x, y));
    let y = first.map_or(0, |(_, y)| y);
    vista.cropped(Area {
        x: 0,
        y,
        width: vista.width,
        height: (HEIGHT - y) as u32,
    })
}

/// 1 in the middle of a vista, easing to 0 over the last `reach` pixels of each end.
fn taper(x: i32, reach: i32) -> f32 {
    let along = (x.min(WIDTH - 1 - x) as f32 / reach as f32).min(1.0);
    along * along * (3.0 - 2.0 * along)
}

/// The height at `x`, from 0 to 1, of a smooth hill.
fn hill(x: i32, middle: i32, spread: f32) -> f32 {
    (-((x - middle) as f32 / spread).powi(2)).exp()
}

/// Fills each column from the bottom up to the height that `rise` gives it.
fn land(vista: &mut Picture, tone: Rgb, rise: impl Fn(i32) -> f32) {
    for x in 0..WIDTH {
        let rise = (rise(x) as i32).max(1);
        vista.rect((x, HEIGHT - rise, 1, rise), tone);
    }
}

/// The solid foot, with mist lying in streaks along it.
fn bank(vista: &mut Picture, roughness: f32) {
    land(vista, NEAR, |x| {
        ((HEIGHT - GROUND + 1) as f32 + wave(x, 14, 1) * roughness) * taper(x, 44)
    });
    vista.repaint(|x, y, tone| {
        let depth = (y - GROUND - 2) as f32 / 12.0;
        let misty = depth > 0.0 && wave(x + y / 2 * 977, 36, 2) < depth;
        if misty { FAR } else { tone }
    });
}

/// Grows trees of one tone, with `lit` where the light falls.
fn grower(vista: &mut Picture, [tone, lit]: [Rgb; 2], seed: i32) -> Grower<'_> {
    Grower {
        picture: vista,
        dice: Dice::new(seed as u32),
        coat: Coat {
            bark: [tone; 4],
            leaves: [tone, tone, tone, lit],
            moss: [tone; 2],
        },
    }
}

/// A tapering tower of thin, crossed girders, in `bays` storeys.
fn girders(vista: &mut Picture, (x, y, width, height): Rect, inset: i32, bays: i32, tone: Rgb) {
    let ends = |bay: i32| {
        let (inset, y) = (inset * (bays - bay) / bays, y + height * bay / bays);
        [(x + inset, y), (x + width - inset, y)]
    };
    for ([a, b], [c, d]) in (0..bays).map(|bay| (ends(bay), ends(bay + 1))) {
        vista.line(&[a, d, b, c, a, b], tone);
    }
}

/// A gable end that stands on the ground, lit along its left slope.
fn hut(vista: &mut Picture, x: i32, (width, height): Point, tone: Rgb) {
    let eaves = GROUND - height;
    let peak = (x + width / 2, eaves - width * 2 / 5);
    vista.rect((x, eaves, width, height), tone);
    vista.polygon(
        &[(x - 3, eaves + 1), peak, (x + width + 3, eaves + 1)],
        tone,
    );
    vista.line(&[(x - 1, eaves), (peak.0 - 1, peak.1 + 2)], FAR);
}
