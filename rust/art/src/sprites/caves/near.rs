//! Near-black fringes that hang from a cave's ceiling, in front of the player.

use super::modelling::FORM;
use crate::dice::{Dice, wave};
use crate::joinery::swag;
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::Book;

pub(super) fn draw(book: &mut Book) {
    type Shape = fn(&mut Picture, &mut Dice);
    let shapes: [(&str, Shape); 6] = [
        ("hollow", roots),
        ("den", moss),
        ("sinkhole", dripstones),
        ("mine", timbers),
        ("abyss", crystals),
        ("base", cables),
    ];
    for (name, shape) in shapes {
        let mut form = Picture::new(90, 40);
        shape(&mut form, &mut Dice::new(7));
        let near = Picture::sampled(90, 40, |x, y| {
            form.get(x, y)?;
            Some(if form.has(x - 1, y) { INK } else { NIGHT })
        });
        book.add(&format!("decor/near_{name}"), [near]).hanging();
    }
}

/// How far something may hang at `x`: `most` in the middle, and nothing at the ends.
fn reach(x: i32, most: i32) -> i32 {
    most * x * (90 - x) / (45 * 45)
}

fn ceiling(form: &mut Picture) {
    for x in 0..90 {
        form.rect(
            (x, 0, 1, 1 + reach(x, 5 + (wave(x, 7, 2) * 6.0) as i32)),
            FORM,
        );
    }
}

fn roots(form: &mut Picture, dice: &mut Dice) {
    ceiling(form);
    for x in (10..84).step_by(9) {
        let (long, bend) = (reach(x, dice.roll(24, 39)), dice.roll(-11, 11));
        form.limb(
            [(x, 0), (x + bend, long / 2), (x - bend / 2, long)],
            (6, 1),
            FORM,
        );
    }
}

fn moss(form: &mut Picture, dice: &mut Dice) {
    ceiling(form);
    for x in 0..90 {
        let long = (wave(x, 5, 6) * 28.0) as i32 + dice.roll(0, 12);
        form.rect((x, 0, 1, reach(x, long)), FORM);
    }
}

fn dripstones(form: &mut Picture, _: &mut Dice) {
    ceiling(form);
    for (x, long) in [
        (10, 13),
        (22, 26),
        (33, 17),
        (45, 40),
        (58, 22),
        (68, 30),
        (80, 14),
    ] {
        let half = 3 + long / 7;
        form.polygon(
            &[
                (x - half, 0),
                (x - half / 3, long * 2 / 3),
                (x, long),
                (x + half / 2, long / 2),
                (x + half, 0),
            ],
            FORM,
        );
    }
}

fn timbers(form: &mut Picture, _: &mut Dice) {
    form.rect((2, 0, 86, 6), FORM);
    form.polygon(
        &[
            (10, 4),
            (22, 4),
            (48, 24),
            (42, 24),
            (45, 29),
            (39, 27),
            (39, 31),
        ],
        FORM,
    );
    form.polygon(
        &[(74, 4), (82, 4), (82, 20), (79, 16), (77, 23), (74, 17)],
        FORM,
    );
    for y in (5..28).step_by(5) {
        form.ring((59, y, 5, 6), 1, FORM);
    }
    form.stroke(
        &[(61, 30), (61, 33), (65, 35), (63, 38), (58, 38), (56, 34)],
        2,
        FORM,
    );
}

fn crystals(form: &mut Picture, dice: &mut Dice) {
    ceiling(form);
    for x in (13..80).step_by(11) {
        let tip = (x + (x - 45) / 3, reach(x, dice.roll(26, 40)));
        form.shard((x, 0), tip, 10, [FORM; 2]);
    }
}

fn cables(form: &mut Picture, _: &mut Dice) {
    form.rect((0, 5, 90, 6), FORM);
    for x in [0, 28, 60, 86] {
        form.rect((x, 0, 4, 13), FORM);
    }
    for (from, to, sag) in [(4, 50, 15), (22, 70, 26), (52, 86, 12)] {
        form.stroke(&Vec::from_iter(swag((from, 10), (to, 10), sag)), 2, FORM);
    }
    form.rect((77, 10, 2, 20), FORM);
    form.block((75, 29, 6, 6), FORM);
}
