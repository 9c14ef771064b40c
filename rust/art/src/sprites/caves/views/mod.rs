//! Each cave's one great view. They keep to dim, cold colours, so that none looks solid.

mod abyss;
mod base;
mod den;
mod hollow;
mod mine;
mod sinkhole;

use super::modelling::FORM;
use crate::dice::Dice;
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::Book;

const ROCK: &[Rgb] = &[NIGHT, DUSK, DUSK, SLATE];
const METAL: &[Rgb] = &[DUSK, SLATE, STEEL, ASH];

pub(super) fn draw(book: &mut Book) {
    for (name, view, light, height) in [
        ("hollow", hollow::paint(), AQUA, 90),
        ("den", den::paint(), FOAM, 60),
        ("sinkhole", sinkhole::paint(), MIST, 110),
        ("mine", mine::paint(), SAND, 80),
        ("abyss", abyss::paint(), PINK, 95),
        ("base", base::paint(), SKY, 85),
    ] {
        book.add(&format!("decor/view_{name}"), [view])
            .glow(light, 170.0, (0, -height));
    }
}

/// Fallen stones along the foot, which hide where a view meets the floor.
fn scree(view: &mut Picture, seed: u32) {
    let ((width, height), mut dice) = (view.size(), Dice::new(seed));
    for tallest in [13, 7] {
        view.mass(ROCK, |form| {
            for x in (4..width - 30).step_by(21) {
                let rise = dice.roll(3, tallest);
                form.oval(
                    (
                        x + dice.roll(0, 8),
                        height - rise,
                        dice.roll(10, 22),
                        rise * 2,
                    ),
                    FORM,
                );
            }
        });
    }
}
