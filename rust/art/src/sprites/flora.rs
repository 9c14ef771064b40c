//! Trees, and the plants that are grown from dice.

use super::Book;
use crate::dice::Dice;
use crate::palette::*;
use crate::picture::Picture;
use crate::trees::{CYPRESS, DEAD, Grower, WILLOW};

pub(super) fn draw(book: &mut Book) {
    let tree = |size: (u32, u32), coat, seed, grow: &dyn Fn(&mut Grower, (i32, i32))| {
        let mut picture = Picture::new(size.0, size.1);
        let foot = (size.0 as i32 / 2, size.1 as i32);
        grow(
            &mut Grower {
                picture: &mut picture,
                dice: Dice::new(seed),
                coat,
            },
            foot,
        );
        picture
    };
    // The foot of a trunk is sunk a little, so that it meets sloping ground.
    book.add(
        "tree/cypress",
        [(1, 134), (2, 118), (6, 104)].map(|(seed, height)| {
            tree((132, 142), CYPRESS, seed, &|tree, foot| {
                tree.cypress(foot, height)
            })
        }),
    )
    .anchor((66, 138));
    book.add(
        "tree/willow",
        [(1, 104), (2, 96), (3, 90)].map(|(seed, height)| {
            tree((120, 110), WILLOW, seed, &|tree, foot| {
                tree.willow(foot, height)
            })
        }),
    )
    .anchor((60, 106));
    book.add(
        "tree/dead",
        [(1, 112), (2, 100), (3, 90)].map(|(seed, height)| {
            tree((88, 118), DEAD, seed, &|tree, foot| tree.snag(foot, height))
        }),
    )
    .anchor((44, 114));

    type Plant = fn(&mut Picture, &mut Dice);
    let plants: [(&str, (u32, u32), Plant); 6] = [
        ("grass", (16, 11), |plant, dice| {
            blades(plant, dice, 3, [MOSS, LEAF, LIME])
        }),
        ("sedge", (22, 17), |plant, dice| {
            blades(plant, dice, 4, [MUD, TAN, SAND])
        }),
        ("cattail", (18, 30), cattail),
        ("reed", (18, 36), reed),
        ("fern", (28, 17), fern),
        ("weed", (12, 26), weed),
    ];
    for (name, (width, height), grow) in plants {
        let variants = (0..4).map(|seed| {
            let mut plant = Picture::new(width, height);
            grow(&mut plant, &mut Dice::new(seed + width));
            plant
        });
        book.add(&format!("plant/{name}"), variants);
    }
}

/// A fan of curved blades, `each_side` to the left and right of the middle one.
fn blades(plant: &mut Picture, dice: &mut Dice, each_side: i32, [dark, mid, light]: [Rgb; 3]) {
    let (width, ground) = plant.size();
    let tallest = ground.min(width) - 1;
    for blade in -each_side..=each_side {
        let (x, height) = (
            width / 2 + blade,
            dice.roll(tallest / 2, tallest) - blade.abs() / 2,
        );
        let lean = blade + dice.roll(-1, 1);
        let (body, tip) = if blade % 2 == 0 {
            (mid, light)
        } else {
            (dark, mid)
        };
        let bend = (x + lean / 3, ground - height * 2 / 3);
        plant.line(&[bend, (x + lean, ground - height)], tip);
        plant.line(&[(x, ground), bend], body);
    }
}

/// Three stalks among blades, each with a grid for its head.
fn stalks(plant: &mut Picture, dice: &mut Dice, stalk: Rgb, head: &str) {
    let (width, ground) = plant.size();
    for side in [-1, 1, 0_i32] {
        let (x, top) = (
            width / 2 + side * dice.roll(3, 5),
            dice.roll(0, 4) + side.abs() * dice.roll(3, 9),
        );
        plant.line(
            &[(width / 2 + side * 2, ground), (x, top + 10), (x, top + 4)],
            stalk,
        );
        plant.draw(x - 1, top, head);
    }
    blades(plant, dice, 2, [FERN, MOSS, LEAF]);
}

fn cattail(plant: &mut Picture, dice: &mut Dice) {
    stalks(plant, dice, MOSS, ".g .g .ec edc edc edc ddc .c");
}

fn reed(plant: &mut Picture, dice: &mut Dice) {
    stalks(plant, dice, LEAF, "...hg ..hg. .hggf .ggf. .gf.f .f");
}

fn fern(plant: &mut Picture, dice: &mut Dice) {
    let (width, ground) = plant.size();
    for (reach, rise, colour) in [
        (-6, 14, FERN),
        (7, 14, FERN),
        (-11, 9, MOSS),
        (11, 8, MOSS),
        (1, 11, MOSS),
    ] {
        let rise = rise - dice.roll(0, 3);
        let along = |step: i32| {
            (
                width / 2 + reach * step / 6,
                ground - 1 - rise * step * (11 - step) / 30,
            )
        };
        for step in 1..=6 {
            let ((x, y), leaf) = (along(step), [2, 3, 3, 2, 2, 1][step as usize - 1]);
            plant.line(
                &[(x - leaf + 1, y + leaf), (x, y), (x + leaf - 1, y + leaf)],
                colour,
            );
            plant.line(&[along(step - 1), (x, y)], colour.lighter());
        }
    }
}

fn weed(plant: &mut Picture, dice: &mut Dice) {
    let (_, ground) = plant.size();
    for (x, colour) in [(3, FERN), (8, TEAL), (5, MOSS)] {
        let phase = dice.roll(0, 6) as f32;
        for rise in 0..dice.roll(12, ground - 1) {
            let (x, y) = (
                x + ((rise as f32 * 0.4 + phase).sin() * 1.4).round() as i32,
                ground - 1 - rise,
            );
            plant.set(x, y, colour);
            if rise % 3 == 2 {
                let side = rise % 2 * 2 - 1;
                plant.line(&[(x + side, y), (x + 2 * side, y - 1)], colour.lighter());
            }
        }
    }
}
