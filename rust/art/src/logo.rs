//! The game's name and its icon: both hold a lantern over water.

use crate::palette::*;
use crate::picture::Picture;

const TOP: i32 = 15;
const BASE: i32 = 51;
/// Where the wick's lantern stands among the letters.
const LANTERN_X: i32 = 203;

/// The word BAILIWICK, half full of water.
pub fn logo() -> Picture {
    let letters = letters();
    let mut face = letters.clone();
    face.repaint(|x, y, _| {
        let surface = 38 + ((x as f32 / 5.5).sin() * 1.4).round() as i32;
        match y - surface {
            0 => FOAM,
            1..=2 => AQUA,
            3..=8 if (x * 7 + y * 31) % 67 == 0 => FOAM,
            3..=8 => WATER,
            9.. => TEAL,
            _ if y < 23 => CREAM,
            _ if y < 30 => GOLD,
            _ => AMBER,
        }
    });
    let face = face.bevelled();
    let mut logo = Picture::new(letters.width, letters.height);
    for (depth, colour) in [(3, ABYSS), (2, LAGOON), (1, LAGOON)] {
        let mut side = letters.clone();
        side.repaint(|_, y, _| if y + depth < 38 { BRICK } else { colour });
        logo.stamp(depth / 2, depth, &side);
    }
    logo.stamp(0, 0, &face);
    for (x, length) in [
        (10, 5),
        (24, 8),
        (44, 4),
        (66, 7),
        (85, 3),
        (103, 8),
        (118, 4),
        (139, 6),
        (166, 8),
        (184, 4),
        (244, 7),
        (267, 4),
        (288, 8),
    ] {
        logo.rect((x - 1, BASE - 1, 4, 2), WATER);
        logo.rect((x, BASE, 2, length), WATER);
        logo.draw(x - 1, BASE + length - 1, ".sr. stsr ssrq .rq.");
    }
    for (x, y) in [(5, 6), (96, TOP - 1), (150, TOP - 1), (261, TOP - 1)] {
        logo.draw(
            x,
            y,
            "..mnnm.nm.. .mnmmmnmmm. mmlmmlmllmm ml.lm.lk.lk l..kl..k..k l...l..k k...k ....k",
        );
    }
    logo.stamp(LANTERN_X - 2, 1, &lantern());
    logo.outlined()
}

/// The shapes of every letter but the wick's.
fn letters() -> Picture {
    let mut word = Picture::new(300, 64);
    let height = BASE - TOP;
    bowl(&mut word, (4, 7, 29, 23));
    bowl(&mut word, (3, 25, 34, 26));
    word.rect((8, 7, 12, 5), WHITE);
    word.rect((8, 25, 12, 5), WHITE);
    word.rect((8, BASE - 5, 12, 5), WHITE);
    stem(&mut word, 7, 7);

    word.polygon(&[(53, TOP), (58, TOP), (47, BASE), (42, BASE)], WHITE);
    word.polygon(&[(53, TOP), (61, TOP), (72, BASE), (63, BASE)], WHITE);
    word.rect((48, 37, 16, 4), WHITE);
    word.rect((39, BASE - 3, 12, 3), WHITE);
    word.rect((59, BASE - 3, 15, 3), WHITE);
    word.rect((49, TOP, 8, 3), WHITE);

    for x in [80, 99, 131, 264] {
        stem(&mut word, x, TOP);
    }
    word.polygon(
        &[
            (99, BASE - 5),
            (117, BASE - 5),
            (121, BASE - 13),
            (124, BASE - 13),
            (124, BASE),
            (99, BASE),
        ],
        WHITE,
    );

    for x in [149, 168] {
        word.polygon(
            &[(x, TOP), (x + 9, TOP), (x + 19, BASE), (x + 11, BASE)],
            WHITE,
        );
        word.polygon(
            &[(x + 22, TOP), (x + 27, TOP), (x + 19, BASE), (x + 14, BASE)],
            WHITE,
        );
        word.rect((x - 3, TOP, 15, 3), WHITE);
    }
    word.rect((186, TOP, 12, 3), WHITE);

    word.round((226, TOP - 1, 33, height + 2), |u, v| {
        let hollow = ((u - 0.18) / 0.64).powi(2) + (v / 0.76).powi(2) < 1.0;
        (!hollow && (u < 0.3 || v.abs() > 0.42)).then_some(WHITE)
    });
    word.rect((253, TOP, 4, 12), WHITE);

    word.polygon(&[(286, TOP), (292, TOP), (272, 39), (272, 32)], WHITE);
    word.polygon(&[(274, 32), (281, 28), (295, BASE), (285, BASE)], WHITE);
    word.rect((282, TOP, 13, 3), WHITE);
    word.rect((281, BASE - 3, 16, 3), WHITE);
    word
}

/// An upright with bracketed serifs.
fn stem(word: &mut Picture, x: i32, top: i32) {
    for (reach, inset) in [(3, 3), (1, 4), (0, BASE - top)] {
        word.rect((x - reach, top, 8 + 2 * reach, inset), WHITE);
        word.rect((x - reach, BASE - inset, 8 + 2 * reach, inset), WHITE);
    }
}

/// The right half of a ring, thick at its side.
fn bowl(word: &mut Picture, bounds: crate::shapes::Rect) {
    word.round(bounds, |u, v| {
        (u > 0.0 && (u / 0.46).powi(2) + (v / 0.62).powi(2) > 1.0).then_some(WHITE)
    });
}

/// A storm lantern, 25×53, whose tall wick is a letter I.
fn lantern() -> Picture {
    let brass = [BARK, BRICK, ORANGE, AMBER, GOLD];
    let mut lantern = Picture::new(25, 53);
    lantern.ring((8, 0, 9, 9), 2, TAN);
    lantern.ball((5, 6, 15, 10), &brass);
    lantern.round((2, 11, 21, 37), |u, v| {
        let from_flame = (u * u + (v + 0.25).powi(2)).sqrt();
        Some(shade(
            &[ORANGE, RUST, BRICK, WINE],
            from_flame * 0.95 - 0.12,
        ))
    });
    lantern.line(&[(5, 22), (4, 26), (4, 31)], PEACH);
    lantern.cylinder((9, 31, 7, 14), &[TAN, SAND, CREAM]);
    for y in [33, 37, 41] {
        lantern.line(&[(9, y + 2), (15, y)], TAN);
    }
    lantern.draw(8, 15, ".....y... ....yy... ....yz... ...yzzy.. ..yzzzy.. ..yzzzzy. .yzz8zzy. .yz888zzy yzz888zzy yz88888zy yz88888zy yzz888zzy .yz8c8zy. ..yzczy.. ...ccc... ...ccc...");
    lantern.cylinder((3, 11, 19, 3), &brass);
    lantern.cylinder((5, 44, 15, 3), &brass[..4]);
    lantern.cylinder((2, 47, 21, 4), &brass);
    lantern.rect((2, 51, 21, 1), BARK);
    lantern
}

/// The lantern over night water, 256×256.
pub fn icon() -> Picture {
    let mut icon = Picture::sampled(64, 64, |x, y| {
        let corner = |at: i32| (10 - at.min(63 - at)).max(0).pow(2);
        let from_flame = ((x - 32).pow(2) + (y - 28).pow(2)) as f32;
        let ripple = (x - 32).abs() < 6 + (y * 7) % 11 && y % 2 == 1;
        (corner(x) + corner(y) <= 100).then(|| match y {
            ..49 => shade(
                &[TEAL, LAGOON, ABYSS, NIGHT],
                from_flame.sqrt() / 32.0 - 0.3,
            ),
            49 => AQUA,
            56.. if ripple => AMBER,
            _ => shade(&[WATER, TEAL, LAGOON], (y - 49) as f32 / 13.0),
        })
    });
    for (x, top) in [(5, 27), (10, 20), (14, 33), (50, 31), (55, 22), (59, 34)] {
        icon.rect((x, top, 1, 50 - top), INK);
        icon.oval((x - 1, top + 2, 3, 8), INK);
    }
    let mut lit = Picture::new(27, 55);
    lit.stamp(1, 1, &lantern());
    icon.stamp(19, 2, &lit.outlined());
    icon.scaled(4)
}
