//! A sponge that swells as it drinks.

use super::Book;
use crate::dice::Dice;
use crate::palette::*;
use crate::picture::Picture;

const CANVAS: (i32, i32) = (48, 48);

pub(super) fn draw(book: &mut Book) {
    let frames = [10, 16, 22, 29, 36, 44].map(swollen);
    book.add("sponge/swollen", frames).centred();
}

fn swollen(width: i32) -> Picture {
    let height = width * 3 / 4;
    let (left, top) = ((CANVAS.0 - width) / 2, (CANVAS.1 - height) / 2);
    let fullness = width as f32 / 44.0;
    let mut picture = Picture::new(CANVAS.0 as u32, CANVAS.1 as u32);
    picture.fill((left, top, width, height), |x, y| {
        let u = (2 * x + 1) as f32 / width as f32 - 1.0;
        let v = (2 * y + 1) as f32 / height as f32 - 1.0;
        // A brick at first, it rounds out as it fills.
        let squareness = 6.0 - 3.0 * fullness;
        let inside = u.abs().powf(squareness) + v.abs().powf(squareness) <= 1.0;
        let light = 1.15 - 0.55 * (u + 0.4).hypot(v + 0.6);
        let soaked = v + 0.08 * (u * 9.0).sin() > 0.75 - 0.35 * fullness;
        let ramp = match soaked {
            true => [TEAL, WATER, AQUA, AQUA],
            false => [ORANGE, AMBER, AMBER, GOLD],
        };
        inside.then(|| shade(&ramp, light))
    });
    pit(&mut picture, (left, top), (width, height));
    drip(&mut picture, left, width);
    picture.outlined()
}

/// The same pores in every frame, so that they stretch with it.
fn pit(picture: &mut Picture, (left, top): (i32, i32), (width, height): (i32, i32)) {
    let mut dice = Dice::new(5);
    let mut pores = Picture::new(picture.width, picture.height);
    for pore in 0..20 {
        let (row, column) = (pore / 5, pore % 5);
        let x = left + width * (6 + column * 17 + row % 2 * 7 + dice.roll(0, 7)) / 100;
        let y = top + height * (8 + row * 21 + dice.roll(0, 9)) / 100;
        let size = 1 + width * dice.roll(3, 7) / 100;
        if width > 20 || pore % 3 == 0 {
            pores.oval((x, y, size, size), INK);
        }
    }
    picture.repaint(
        |x, y, colour| match (pores.has(x, y), pores.has(x, y - 1)) {
            (true, _) => colour.darker(),
            (false, true) => colour.lighter(),
            _ => colour,
        },
    );
}

fn drip(picture: &mut Picture, left: i32, width: i32) {
    let count = 1 + width / 12;
    for index in 0..count {
        let x = left + width * (2 * index + 1) / (2 * count);
        let underside = (0..CANVAS.1).rfind(|&y| picture.has(x, y));
        let drop = ["s . . t s", "s s t"][(index + width) as usize % 2];
        picture.draw(x, underside.unwrap_or(0) + 1, drop);
    }
}
