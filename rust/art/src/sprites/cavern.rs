//! The larger things in natural caves and the mine.

use super::{BRASS, Book, IRON, TIMBER};
use crate::dice::{Dice, pick, wave};
use crate::palette::*;
use crate::picture::Picture;

pub(super) fn draw(book: &mut Book) {
    book.add("decor/stalactite", (0..4).map(|seed| dripstone(seed, true)))
        .hanging();
    book.add(
        "decor/stalagmite",
        (4..8).map(|seed| dripstone(seed, false)),
    );
    book.add(
        "decor/roots",
        (0..3).map(|seed| strands(seed, [MUD, CLAY], "")),
    )
    .hanging();
    book.add(
        "decor/tendril",
        (3..6).map(|seed| strands(seed, [VIOLET, ORCHID], ".D. DED E8E .D.")),
    )
    .hanging()
    .glow(PINK, 44.0, (0, 22));
    book.add("decor/ribcage", [ribcage()]);
    book.add("decor/mushroom", (0..3).map(mushrooms))
        .glow(AQUA, 52.0, (0, -14));
    book.add("decor/crystal", (0..3).map(crystals))
        .glow(PINK, 48.0, (0, -9));
    book.add("decor/beam", [beam()]);
    book.add("puffball", [(20, 12), (22, 6), (16, 13)].map(puffball))
        .glow(PINK, 40.0, (0, -6));
    book.add("stair", [stair()]).glow(AQUA, 52.0, (0, -10));
    book.add("exit", [exit()]).glow(CREAM, 80.0, (0, -20));
    book.add("big_plug", [false, true].map(big_plug));
}

fn dripstone(seed: u32, hanging: bool) -> Picture {
    let (mut stone, mut dice) = (Picture::new(20, 30), Dice::new(seed));
    for (x, length) in [
        (5, dice.roll(7, 14)),
        (14, dice.roll(8, 17)),
        (10, dice.roll(17, 28)),
    ] {
        for step in 0..length {
            let left = 1.0 - step as f32 / length as f32;
            let width =
                1 + (left.powf(1.3) * (4.0 + length as f32 / 6.0) + wave(step, 3, seed)) as i32;
            let ramp: &[Rgb] = if (step + x) % 6 == 0 {
                &[DUSK, SHALE, LICHEN]
            } else {
                &[DUSK, SHALE, LICHEN, SAGE]
            };
            stone.cylinder(
                (
                    x - width / 2,
                    if hanging { step } else { 29 - step },
                    width,
                    1,
                ),
                ramp,
            );
        }
    }
    stone.outlined()
}

/// Wavering strands from a ceiling, each ending in the grid `tip`.
fn strands(seed: u32, [dark, light]: [Rgb; 2], tip: &str) -> Picture {
    let (mut strands, mut dice) = (Picture::new(22, 40), Dice::new(seed));
    for (start, longest) in [(5, 20), (16, 26), (10, 35)] {
        let (length, phase) = (dice.roll(longest / 2, longest), dice.roll(0, 6) as f32);
        let x_at = |y: i32| start + ((y as f32 * 0.24 + phase).sin() * 2.0).round() as i32;
        for y in 0..length {
            strands.rect((x_at(y), y, 1 + (length - y) / 11, 1), dark);
            strands.set(x_at(y), y, light);
            if pick(start, y, seed, 7) == 0 {
                strands.line(&[(x_at(y) - 1, y), (x_at(y) - 3, y + 3)], dark);
            }
        }
        strands.draw(x_at(length) - 1, length, tip);
    }
    strands
}

fn ribcage() -> Picture {
    let mut bones = Picture::new(44, 24);
    let spine = [
        (2, 21),
        (7, 10),
        (14, 5),
        (22, 4),
        (29, 6),
        (35, 11),
        (41, 21),
    ];
    for &(x, y) in &spine[1..6] {
        bones.line(&[(x, y), (x + 3, y + 5), (x + 3, 21)], MUD);
        bones.stroke(&[(x, y), (x - 3, y + 5), (x - 3, y + 9)], 2, SAND);
        bones.line(&[(x - 3, y + 9), (x - 1, 22)], TAN);
    }
    bones.stroke(&spine, 2, SAND);
    for (x, y) in spine {
        bones.ball((x - 2, y - 3, 4, 4), &[TAN, SAND, CREAM]);
    }
    bones.outlined()
}

fn mushrooms(seed: u32) -> Picture {
    let (mut clump, mut dice) = (Picture::new(30, 28), Dice::new(seed));
    let side = seed as i32 % 2 * 2 - 1;
    for (x, height, width) in [
        (15, dice.roll(16, 20), 18),
        (15 + side * 8, dice.roll(8, 11), 11),
        (15 - side * 7, 5, 7),
    ] {
        let top = 27 - height;
        clump.stroke(
            &[((x + 15) / 2, 27), (x + 1, top + height / 2), (x, top)],
            1 + width / 8,
            SAGE,
        );
        clump.oval((x - width / 2 + 1, top - 2, width - 2, 4), TEAL);
        clump.round(
            (x - width / 2, top - width / 3, width, width * 2 / 3 + 1),
            |u, v| (v < 0.1).then_some(shade(&[WATER, AQUA, FOAM], 0.2 - v * 0.5 - u * 0.3)),
        );
        for (dx, dy) in [(-width / 4, 2), (width / 5, width / 5), (0, 1)] {
            clump.rect((x + dx, top - dy, 1 + width / 14, 1), WHITE);
        }
    }
    clump.outlined()
}

fn crystals(seed: u32) -> Picture {
    let (mut cluster, mut dice) = (Picture::new(26, 24), Dice::new(seed));
    for (x, lean, height) in [
        (9, -5, dice.roll(10, 15)),
        (17, 5, dice.roll(9, 16)),
        (13, dice.roll(-1, 1), dice.roll(17, 22)),
        (16, 2, 7),
    ] {
        let (tip, shoulder) = ((x + lean, 23 - height), 27 - height);
        cluster.polygon(&[(x - 3, 24), (tip.0 - 3, shoulder), tip, (x, 24)], PINK);
        cluster.polygon(&[(x, 24), tip, (tip.0 + 3, shoulder), (x + 3, 24)], ORCHID);
        cluster.line(
            &[(tip.0 - 1, tip.1 + 1), (x - 1 + lean / 3, 23 - height / 3)],
            BLUSH,
        );
        cluster.set(tip.0 - 1, tip.1 + 2, WHITE);
    }
    cluster.outlined()
}

fn beam() -> Picture {
    let mut beam = Picture::new(48, 56);
    for (post, inward) in [(3, 14), (40, -9)] {
        beam.stroke(&[(post + 2, 17), (post + inward, 5)], 3, MUD);
        beam.cylinder((post, 5, 5, 51), TIMBER);
        for y in [16, 44] {
            beam.cylinder((post, y, 5, 2), IRON);
            beam.rect((post + 2, y + 4 + post % 7, 1, 6), BARK);
        }
    }
    beam.block((1, 1, 46, 6), CLAY);
    for (x, y, length) in [(10, 3, 9), (24, 4, 12)] {
        beam.rect((x, y, length, 1), MUD);
    }
    for x in [4, 41] {
        beam.block((x, 2, 3, 3), ASH);
    }
    beam.outlined()
}

fn puffball((width, height): (i32, i32)) -> Picture {
    let mut ball = Picture::new(24, 14);
    ball.cylinder((8, 10, 8, 4), &[VIOLET, SAGE, CHALK]);
    ball.ball(
        (12 - width / 2, 14 - height, width, height - 1),
        &VIOLETS[1..],
    );
    for (across, down) in [(25, 35), (50, 18), (68, 45), (42, 58)] {
        ball.rect(
            (
                12 - width / 2 + width * across / 100,
                14 - height + height * down / 100,
                2,
                1 + height / 10,
            ),
            CREAM,
        );
    }
    ball.outlined()
}

/// How far a pixel lies outside a round-headed opening 18 wide in a picture 28 wide.
fn outside_arch(x: i32, y: i32) -> f32 {
    (x as f32 - 13.5).hypot((14 - y).max(0) as f32) - 9.0
}

fn stair() -> Picture {
    let mut stair = Picture::sampled(28, 36, |x, y| {
        let joint = if y > 12 {
            y % 6 == 1
        } else {
            ((x as f32 - 13.5).atan2((14 - y) as f32) * 2.2 + 4.5).fract() < 0.2
        };
        let tread = 22 + (x - 5) / 4 * 3;
        match outside_arch(x, y) {
            4.0.. => None,
            0.0.. if joint => Some(SHALE),
            3.0.. => Some(SAGE),
            1.0.. => Some(LICHEN),
            0.0.. => Some(SHALE),
            _ if y == tread => Some(AQUA),
            _ if y > tread => Some(if y == tread + 1 { STEEL } else { SLATE }),
            _ => Some(shade(
                &[WATER, TEAL, LAGOON, ABYSS, INK],
                ((x - 23) as f32).hypot((y - 34) as f32) / 27.0,
            )),
        }
    });
    stair.draw(11, 1, "MMLLLK MLsLLK LsssLK .LsLK. .KKKJ.");
    stair.outlined()
}

fn exit() -> Picture {
    let mut exit = Picture::sampled(28, 40, |x, y| {
        match outside_arch(x, y) + wave(y + x, 3, 1) * 2.0 - 1.0 {
            4.0.. => None,
            2.5.. => Some(BARK),
            1.0.. => Some(MUD),
            0.0.. => Some(TAN),
            _ if y > 33 + pick(x, 0, 1, 3) => Some(LIME),
            _ if y as f32 > 27.0 + wave(x, 3, 2) * 5.0 => Some(SAGE),
            _ if y as f32 > 21.0 + wave(x, 6, 3) * 7.0 => Some(CHALK),
            _ => Some(shade(
                &[WHITE, CREAM, CREAM, GOLD],
                ((x - 15) as f32).hypot((y - 19) as f32) / 14.0,
            )),
        }
    });
    for y in (12..40).step_by(5) {
        for x in [0, 22] {
            exit.ball(
                (x + pick(x, y, 1, 2), y, 5 + pick(x, y, 2, 2), 6),
                &[BARK, MUD, CLAY],
            );
        }
    }
    exit.draw(6, 2, "....mlmmlml.... ..mllklkllklm.. .mlk.l..k..klm. mlk..l..k...kl. lk...k......kl. l....m.......k. k............l. m");
    exit
}

fn big_plug(pulled: bool) -> Picture {
    let mut plug = Picture::new(32, 32);
    plug.oval((1, 24, 30, 8), ASH);
    plug.oval((3, 25, 26, 5), INK);
    let top = if pulled { 9 } else { 20 };
    for row in 0..7 {
        plug.cylinder(
            (4 + row / 2, top + 2 + row, 24 - row / 2 * 2, 1),
            &[UMBER, WINE, BRICK, RUST],
        );
    }
    plug.ball((3, top - 1, 26, 6), &[BRICK, RUST, ORANGE]);
    plug.cylinder((13, top - 1, 6, 2), BRASS);
    plug.ring((13, top - 6, 7, 6), 1, AMBER);
    for y in (-2..top - 6).rev().step_by(3) {
        plug.draw(15, y - 1, ".5. 764 .4.");
    }
    if pulled {
        plug.draw(8, 19, "s.......s.....s ....s.......... s.......t...... ....t.........t ............... ............... .rrssstsssrr... ...qqrrrssstsr. ..rrsssrrqq....");
    }
    plug.outlined()
}
