//! The small cheerful things that several builds share.

use super::GROUND;
use crate::dice::{Dice, pick};
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::{Point, Rect};
use crate::sprites::TIMBER;
use crate::trees::{Grower, WILLOW};

pub const WHITEWASH: &[Rgb] = &[ASH, SILVER, MIST, WHITE];
pub const STRAW: &[Rgb] = &[CLAY, TAN, SAND, GOLD];

/// A row of blooms whose stems end on row `y`.
pub fn flowers(site: &mut Picture, (left, y): Point, width: i32) {
    for x in (left..left + width).step_by(3) {
        let tall = 2 + pick(x, y, 1, 3);
        site.rect((x, y - tall, 1, tall), LEAF);
        site.rect((x - 1, y - 1, 3, 1), MOSS);
        let petal = [BLUSH, GOLD, WHITE, PINK][pick(x, y, 2, 4) as usize];
        site.rect((x, y - tall - 1, 2, 2), petal);
    }
}

pub fn shrub(site: &mut Picture, centre: Point, width: i32) {
    let mut grower = Grower {
        picture: site,
        dice: Dice::new(centre.0 as u32),
        coat: WILLOW,
    };
    grower.foliage(centre, width, width * 2 / 3);
}

/// A pennant at the top of a pole.
pub fn flag(site: &mut Picture, (x, y): Point, pole: i32, colour: Rgb) {
    site.rect((x, y, 1, pole), MIST);
    site.polygon(&[(x + 1, y), (x + 10, y + 3), (x + 1, y + 5)], colour);
    site.shadow((x + 1, y + 3, 9, 2));
}

/// Three puffs that drift up and to the right of a point.
pub fn smoke(site: &mut Picture, (x, y): Point) {
    for (dx, dy, size) in [(-1, -4, 4), (3, -8, 6), (10, -11, 7)] {
        site.ball((x + dx, y + dy, size + 1, size), &WHITEWASH[1..]);
    }
}

/// A hooped tub or tank.
pub fn tub(site: &mut Picture, bounds: Rect) {
    let (x, y, width, height) = bounds;
    site.cylinder(bounds, TIMBER);
    for dx in (3..width).step_by(4) {
        site.shadow((x + dx, y, 1, height));
    }
    for y in [y + height / 5, y + height * 4 / 5] {
        site.cylinder((x, y, width, 1), &[SLATE, ASH, SILVER]);
    }
}

/// Still water with glints on it.
pub fn water(site: &mut Picture, bounds: Rect) {
    site.fill(bounds, |x, y| {
        Some(match (y, pick(x / 3, y, 9, 5)) {
            (0, 0..=1) => FOAM,
            (0, _) | (_, 0) => AQUA,
            _ => WATER,
        })
    });
}

/// A white picket fence.
pub fn pickets(site: &mut Picture, x: i32, width: i32) {
    site.fill((x, GROUND - 8, width, 8), |x, y| match (x % 4, y) {
        (0, _) => Some(WHITE),
        (1, 1..) => Some(SILVER),
        (_, 3) => Some(MIST),
        _ => None,
    });
}
