//! The journal's pictures of the caves. They borrow the caves' own sprites, so they are drawn last.

mod dug;
mod natural;

use super::Book;
use crate::dice::{swell, wave};
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::Rect;

/// The size of a scene, inside its border.
const WIDTH: i32 = 66;
const HEIGHT: i32 = 38;
const BORDER: i32 = 3;

pub(super) fn draw(book: &mut Book) {
    for (name, scene) in [
        ("muddy_hollow", natural::muddy_hollow(book)),
        ("gator_den", natural::gator_den(book)),
        ("the_sinkhole", natural::sinkhole()),
        ("collapsed_mine", dug::collapsed_mine(book)),
        ("the_abyss", natural::abyss()),
        ("the_base", dug::base()),
        ("unknown", unknown()),
    ] {
        book.add(&format!("postcard/{name}"), [framed(&scene)])
            .anchor((0, 0));
    }
}

fn framed(scene: &Picture) -> Picture {
    let mut card = Picture::new((WIDTH + 2 * BORDER) as u32, (HEIGHT + 2 * BORDER) as u32);
    let (width, height) = card.size();
    card.rect((0, 0, width, height), TAN);
    card.rect((0, 0, width - 1, height - 1), CREAM);
    card.stamp(BORDER, BORDER, scene);
    card
}

fn unknown() -> Picture {
    let mut scene = Picture::sampled(WIDTH as u32, HEIGHT as u32, |_, _| Some(SAND));
    let mark =
        Picture::grid(".eeee. ee..ee ee..ee ....ee ...ee. ..ee.. ..ee.. ...... ..ee.. ..ee..");
    scene.stamp(WIDTH / 2 - 6, HEIGHT / 2 - 10, &mark.scaled(2));
    scene
}

/// The first frame of a sprite that is already drawn.
fn borrowed<'a>(book: &'a Book, name: &str) -> &'a Picture {
    let drawing = book.0.iter().find(|drawing| drawing.name == name);
    &drawing
        .unwrap_or_else(|| panic!("{name} is not drawn yet"))
        .frames[0]
}

/// A far wall, lit in the middle; `ramp` runs from dark to light.
fn back_wall(ramp: &[Rgb]) -> Picture {
    Picture::sampled(WIDTH as u32, HEIGHT as u32, |x, y| {
        let away = ((x - WIDTH / 2) as f32 / 40.0).hypot((y - HEIGHT / 2) as f32 / 26.0);
        Some(shade(ramp, 0.95 - away + swell(x, y, (5, 3), 240, 1) * 0.3))
    })
}

/// Ragged, mottled rock with a lit top; `tones` run from dark to light.
fn rock(scene: &mut Picture, bounds: Rect, [dark, mid, lit]: [Rgb; 3]) {
    let (left, top, width, height) = bounds;
    scene.fill(bounds, |x, y| {
        let ragged = |along, seed| (wave(along, 4, seed) * 2.6) as i32;
        let depth = y - ragged(left + x, 2) / 2;
        let edge =
            (height - 1 - y - ragged(left + x, 3)).min(x.min(width - 1 - x) - ragged(top + y, 4));
        let mottled = swell(left + x, top + y, (3, 2), 240, 5) < 0.3;
        (depth >= 0 && edge >= 0).then_some(match depth {
            0..=1 => lit,
            _ if edge == 0 || mottled => dark,
            _ => mid,
        })
    });
}
