//! The wooden parts of water puzzles. The smaller mechanisms are in `sheets/mechanisms.txt`.

use std::f32::consts::TAU;

use crate::joinery::orbit;
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::{Book, IRON, planks};

const BUCKETS: i32 = 8;
const STEPS: i32 = 6;

pub(super) fn draw(book: &mut Book) {
    book.add("wheel", (0..STEPS).map(wheel)).centred();
    book.add("tub", [tub()]);
    book.add("crate", [packing_crate()]).anchor((0, 0));
}

/// It turns clockwise, and the buckets on the falling side hold water.
fn wheel(step: i32) -> Picture {
    let (mut wheel, hub) = (Picture::new(32, 32), (16, 16));
    let turns = (0..BUCKETS).map(|n| (n * STEPS + step) as f32 / (BUCKETS * STEPS) as f32);
    wheel.round((2, 2, 29, 29), |u, v| {
        let turn = (v.atan2(u) / TAU).rem_euclid(1.0);
        let within = (turn * BUCKETS as f32 - step as f32 / STEPS as f32).rem_euclid(1.0);
        let full = !(0.12..0.76).contains(&turn) && within > 0.35;
        (0.62..0.9)
            .contains(&u.hypot(v))
            .then_some(if full { AQUA } else { BARK })
    });
    wheel.ring((3, 3, 27, 27), 1, CLAY);
    wheel.ring((7, 7, 19, 19), 2, CLAY);
    for turn in turns {
        wheel.line(&[hub, orbit(hub, 8, turn)], TAN);
        wheel.stroke(&[orbit(hub, 9, turn), orbit(hub, 14, turn)], 2, SAND);
    }
    wheel.ball((13, 13, 7, 7), IRON);
    wheel.set(16, 16, NIGHT);
    wheel.outlined()
}

fn tub() -> Picture {
    let mut tub = Picture::new(28, 14);
    for y in 3..13 {
        let inset = 1 + (y - 2) / 4;
        let row = (inset, y, 28 - 2 * inset, 1);
        match y {
            6 | 11 => tub.cylinder(row, &IRON[1..]),
            _ => tub.cylinder(row, &[MUD, CLAY, TAN]),
        }
    }
    tub.repaint(|x, y, colour| match x % 4 == 2 && y != 6 && y != 11 {
        true => colour.darker(),
        false => colour,
    });
    tub.oval((1, 0, 26, 5), SAND);
    tub.oval((3, 1, 22, 3), UMBER);
    tub.outlined()
}

/// It fills its tile, so that a raft of them has no gaps.
fn packing_crate() -> Picture {
    let mut wood = Picture::new(16, 16);
    wood.rect((0, 0, 16, 16), UMBER);
    wood.block((1, 1, 14, 14), TAN);
    planks(&mut wood, (3, 3, 10, 10), 3, MUD);
    wood.line(&[(4, 12), (12, 4)], BARK);
    wood.line(&[(3, 12), (12, 3)], TAN);
    wood.line(&[(3, 11), (11, 3)], SAND);
    for (x, y) in [(1, 1), (13, 1), (1, 13), (13, 13)] {
        wood.draw(x, y, "65 54");
    }
    wood
}
