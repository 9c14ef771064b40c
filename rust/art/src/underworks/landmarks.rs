//! Six decorations for walls. Each casts a light of its own colour, so it is known from afar.

use super::TILE;
use crate::palette::*;
use crate::picture::Picture;

/// The colour of the light that a decoration casts.
pub fn landmark_glow(design: u8) -> Rgb {
    [AMBER, AQUA, RUST, PINK, LEAF, SKY][usize::from(design) % 6]
}

pub(super) fn paint(design: u8) -> Picture {
    let mut picture = Picture::new(TILE as u32, TILE as u32);
    [lantern, toadstools, banner, crystals, gauge, mask][usize::from(design) % 6](&mut picture);
    picture.outlined()
}

fn lantern(picture: &mut Picture) {
    picture.block((13, 3, 6, 3), STEEL);
    picture.rect((15, 6, 2, 3), SLATE);
    picture.polygon(&[(14, 8), (18, 8), (22, 12), (10, 12)], STEEL);
    picture.rect((11, 12, 10, 9), SLATE);
    picture.rect((12, 12, 8, 8), ORANGE);
    picture.oval((13, 13, 6, 7), GOLD);
    picture.block((10, 20, 12, 3), STEEL);
}

fn toadstools(picture: &mut Picture) {
    for (x, top, width) in [(15, 10, 14), (7, 19, 9), (24, 21, 9), (19, 26, 5)] {
        picture.cylinder((x - 1, top + 3, 3, TILE - top - 3), &[LICHEN, SAGE, CHALK]);
        let cap = (x - width / 2, top, width, width * 3 / 4);
        picture.round(cap, |u, v| {
            (v < 0.3).then_some(if (u * 7.0).sin() * (v * 6.0).cos() > 0.55 {
                FOAM
            } else if v > 0.0 {
                WATER
            } else {
                AQUA
            })
        });
    }
}

fn banner(picture: &mut Picture) {
    picture.polygon(&[(8, 4), (24, 4), (24, 28), (16, 23), (8, 28)], BRICK);
    picture.fill((8, 4, 16, 22), |x, _| {
        [(1, AMBER), (14, AMBER), (3, WINE)]
            .iter()
            .find(|(at, _)| *at == x)
            .map(|line| line.1)
    });
    picture.block((6, 2, 20, 3), TAN);
    picture.line(&[(16, 8), (20, 17), (12, 17), (16, 8)], GOLD);
    picture.rect((15, 13, 3, 2), ORANGE);
}

fn crystals(picture: &mut Picture) {
    for (foot, tip, width) in [
        (9, (4, 15), 3),
        (23, (28, 13), 3),
        (16, (15, 5), 5),
        (20, (21, 20), 2),
        (11, (10, 23), 2),
    ] {
        let (shoulder, y) = ((tip.0 * 3 + foot) / 4, tip.1 + 5);
        picture.polygon(
            &[
                (foot - width, TILE),
                (shoulder - width, y),
                tip,
                (shoulder + width, y),
                (foot + width, TILE),
            ],
            ORCHID,
        );
        picture.polygon(
            &[
                (foot - width, TILE),
                (shoulder - width, y),
                tip,
                (foot, TILE),
            ],
            PINK,
        );
        picture.line(&[tip, (shoulder - 1, y + 3)], BLUSH);
    }
}

fn gauge(picture: &mut Picture) {
    picture.cylinder((14, 0, 5, TILE), &[BARK, MUD, CLAY, TAN]);
    picture.block((12, 25, 9, 3), CLAY);
    picture.ball((7, 5, 19, 19), &[MUD, CLAY, TAN, SAND]);
    picture.oval((9, 7, 15, 15), LIME);
    for (x, y) in [(11, 14), (12, 10), (16, 8), (20, 10), (21, 14)] {
        picture.set(x, y, FERN);
    }
    picture.line(&[(16, 16), (19, 11)], WINE);
    picture.rect((15, 15, 3, 3), INK);
}

fn mask(picture: &mut Picture) {
    picture.ball((7, 4, 18, 23), &[NAVY, SKY, SKY, SILVER]);
    for x in [10, 18] {
        picture.draw(x, 10, "HHHH 0000 0tt0 .00.");
    }
    picture.draw(14, 13, ".6H. .6H. 66HH");
    picture.oval((13, 19, 6, 5), INK);
    picture.fill((15, 22, 2, 10), |x, y| {
        Some(if (x + y) % 3 == 0 { FOAM } else { WATER })
    });
}
