//! The caves that somebody made.

use super::{Book, WIDTH, back_wall, borrowed, rock};
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::facility::hazard_stripes;
use crate::sprites::{IRON, TIMBER};

pub(super) fn collapsed_mine(book: &Book) -> Picture {
    let mut scene = back_wall(&[NIGHT, UMBER, BARK]);
    for bounds in [(-3, -3, 72, 8), (-3, 35, 72, 7)] {
        rock(&mut scene, bounds, [DUSK, SLATE, STEEL]);
    }
    for x in [3, 36] {
        scene.cylinder((x, 7, 4, 28), TIMBER);
    }
    scene.stroke(&[(7, 13), (12, 8)], 2, MUD);
    scene.stroke(&[(36, 13), (31, 8)], 2, MUD);
    scene.block((1, 4, 41, 4), CLAY);
    scene.draw(18, 8, "...4... ..rqq.. .rqqqp. ..z8z..");
    scene.fill((0, 33, WIDTH, 3), |x, y| match y {
        0 => Some(SILVER),
        _ => (x % 6 < 3).then_some(CLAY),
    });
    let cart = borrowed(book, "decor/minecart");
    scene.stamp(8, 34 - cart.size().1, cart);
    // The next prop along has given way.
    scene.stroke(&[(43, 6), (58, 17)], 3, CLAY);
    scene.line(&[(43, 5), (58, 16)], TAN);
    for (x, y, size) in [
        (59, 10, 11),
        (53, 18, 11),
        (60, 21, 10),
        (47, 26, 10),
        (55, 28, 11),
        (42, 31, 6),
    ] {
        scene.ball((x, y, size, size - 1), &IRON[..4]);
    }
    scene.draw(55, 22, "y.. ..x");
    scene
}

pub(super) fn base() -> Picture {
    let mut scene = back_wall(&[NIGHT, DUSK, SLATE]);
    scene.repaint(|x, y, tone| {
        if x % 11 == 0 || y % 12 == 6 {
            tone.darker()
        } else {
            tone
        }
    });
    for x in [4, 21] {
        specimen_tube(&mut scene, x);
    }
    for bounds in [
        (-1, -1, 68, 4),
        (-1, 33, 68, 6),
        (38, 2, 3, 18),
        (40, 17, 27, 3),
    ] {
        scene.block(bounds, STEEL);
    }
    hazard_stripes(&mut scene, (0, 35, WIDTH, 3));
    for (x, trace) in [
        (44, "....... .s...s. s.s.s.s ...s..."),
        (55, ".....y. .y...y. .y.y.y. .y.y.y."),
    ] {
        scene.block((x - 1, 7, 10, 8), ASH);
        scene.rect((x, 8, 8, 6), ABYSS);
        scene.draw(x, 9, trace);
        scene.rect((x + 3, 15, 2, 2), STEEL);
    }
    scene.block((49, 22, 12, 11), ASH);
    scene.rect((54, 23, 1, 10), DUSK);
    scene.draw(44, 23, "xw wv");
    scene
}

fn specimen_tube(scene: &mut Picture, x: i32) {
    scene.cylinder((x + 5, 2, 3, 5), IRON);
    scene.cylinder((x + 1, 9, 11, 21), &[FERN, MOSS, LEAF, LIME]);
    scene.draw(
        x + 4,
        12 + x % 3,
        ".jjj. jjjjj jnjnj .jjj. ..j.. .jjj. j.j.j ..j.. .j.j. .j.j.",
    );
    scene.rect((x + 2, 11, 1, 7), FOAM);
    for y in [6, 29] {
        scene.cylinder((x, y, 13, 4), IRON);
    }
}
