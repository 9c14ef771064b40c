//! What the government left underground.

use super::{BRASS, Book, IRON};
use crate::dice::pick;
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::Rect;

pub(super) fn draw(book: &mut Book) {
    book.add("decor/cell", (0..2).map(cell))
        .fps(1.5)
        .glow(LIME, 52.0, (0, -24));
    book.add("decor/monitors", (0..4).map(monitors))
        .fps(4.0)
        .glow(AQUA, 52.0, (0, -20));
    book.add("decor/server", (0..4).map(server))
        .fps(3.0)
        .glow(SKY, 34.0, (0, -20));
    book.add(
        "decor/specimen",
        (0..4).map(|frame| specimen(frame, true, true)),
    )
    .fps(2.0)
    .glow(AQUA, 130.0, (0, -48));
    for (name, is_home) in [("decor/specimen_dry", true), ("decor/specimen_gone", false)] {
        book.add(name, (0..4).map(|frame| specimen(frame, false, is_home)))
            .fps(2.0)
            .glow(MIST, 110.0, (0, -48));
    }
    book.add("guest", (0..4).map(alien)).fps(2.0);
    book.add("saucer", (0..4).map(saucer)).fps(4.0);
    book.add("tube", (0..3).map(tube))
        .fps(8.0)
        .glow(AQUA, 40.0, (0, -14));
}

/// Lit liquid behind curved glass, with bubbles that rise a step each frame.
fn liquid(picture: &mut Picture, bounds: Rect, ramp: &[Rgb], frame: i32) {
    let (_, _, width, height) = bounds;
    picture.fill(bounds, |x, y| {
        let light = 1.0 - ((2 * x + 1 - width) as f32 / width as f32).powi(2);
        let bubble = pick(x, (y + frame * 4) % 16, 5, 150) == 0;
        Some(if bubble {
            FOAM
        } else {
            shade(ramp, light * (0.6 + 0.45 * y as f32 / height as f32))
        })
    });
}

pub(super) fn hazard_stripes(picture: &mut Picture, bounds: Rect) {
    picture.fill(bounds, |x, y| {
        Some(if (x + y) % 8 < 4 { AMBER } else { DUSK })
    });
}

fn cell(frame: i32) -> Picture {
    let mut cell = Picture::new(26, 48);
    liquid(
        &mut cell,
        (3, 8, 20, 31),
        &[PINE, FERN, MOSS, LEAF],
        frame * 2,
    );
    cell.draw(8, 15 + frame, "..jjjjj... .jjjjjjj.. jjjjjjjjj. jjjnjjjnj. .jjjjjjjj. ..jjjjjj.. ...jjj.... ..jjjjjj.. .jjjjj.jj. .jjjjj.... .jjjjjj... ..jjjjjj.. ..jj..jj.. .jj...j... .j........ ..jj......");
    cell.rect((5, 10, 1, 16), FOAM);
    cell.cylinder((8, 1, 10, 3), IRON);
    cell.cylinder((1, 4, 24, 5), IRON);
    cell.cylinder((1, 39, 24, 9), IRON);
    hazard_stripes(&mut cell, (1, 42, 24, 3));
    cell.outlined()
}

fn monitors(frame: i32) -> Picture {
    let mut bank = Picture::new(46, 36);
    bank.block((3, 27, 40, 9), SLATE);
    bank.fill((6, 30, 34, 3), |x, y| {
        (x % 3 < 2 && y != 1)
            .then_some([STEEL, STEEL, STEEL, RUST, AMBER][pick(x / 3, y, 1, 5) as usize])
    });
    for (screen, (x, y)) in [(1, 15), (16, 15), (31, 15), (8, 3), (23, 3)]
        .into_iter()
        .enumerate()
    {
        bank.block((x, y, 14, 12), STEEL);
        bank.fill((x + 2, y + 2, 10, 7), |x, y| {
            let (lit, colour) = match screen {
                0 => (
                    y % 2 == 1 && x > 0 && x < 3 + pick(0, (y / 2 + frame) % 4, 1, 7),
                    AQUA,
                ),
                1 => (
                    y == [3, 3, 3, 1, 5, 3, 3, 3][(x + frame * 2) as usize % 8],
                    LIME,
                ),
                2 => (x % 2 == 1 && y > pick(x, frame, 2, 6), AMBER),
                3 => (y > 1 + (x - 5).abs() / 3 + frame, WATER),
                _ => (pick(x / 2, y, frame as u32, 3) == 0, ASH),
            };
            Some(if lit { colour } else { ABYSS })
        });
    }
    bank.outlined()
}

fn server(frame: i32) -> Picture {
    let mut rack = Picture::new(22, 42);
    rack.block((1, 1, 20, 41), STEEL);
    rack.rect((3, 3, 16, 13), NIGHT);
    for x in [4, 11] {
        rack.ball((x, 5, 7, 7), &IRON[2..]);
        let (dx, dy) = [(2, 0), (1, 1), (0, 2), (-1, 1)][frame as usize];
        rack.line(&[(x + 3 - dx, 8 - dy), (x + 3 + dx, 8 + dy)], DUSK);
    }
    rack.rect((7, 13, 8, 1), CLAY);
    for y in (18..38).step_by(4) {
        rack.rect((3, y, 16, 3), DUSK);
        rack.rect((12, y + 1, 6, 1), SLATE);
        for x in [4, 6, 8] {
            rack.set(
                x,
                y + 1,
                [AQUA, SLATE, AMBER, SLATE, AQUA, RUST][pick(x, y, frame as u32, 6) as usize],
            );
        }
    }
    rack.outlined()
}

fn tube(frame: i32) -> Picture {
    let mut tube = Picture::new(20, 32);
    tube.cylinder((3, 3, 14, 26), &[ABYSS, LAGOON, TEAL]);
    for y in (0..3).map(|arrow| 25 - arrow * 9 - frame * 3) {
        tube.line(&[(6, y + 3), (9, y), (10, y), (13, y + 3)], AQUA);
    }
    tube.rect((4, 7, 1, 12), FOAM);
    tube.cylinder((3, 0, 14, 3), IRON);
    for y in [3, 28] {
        tube.cylinder((1, y, 18, 3), BRASS);
    }
    tube.outlined()
}

/// The tank, and who is in it: large, mild, and holding a glass with a straw.
fn specimen(frame: i32, is_full: bool, is_home: bool) -> Picture {
    let mut tank = Picture::new(96, 96);
    for x in [1, 90] {
        tank.cylinder((x, 8, 5, 80), IRON);
        for y in [26, 60] {
            tank.cylinder((x, y, 5, 3), BRASS);
        }
    }
    let depth = if is_full { 66 } else { 3 };
    tank.cylinder((9, 14, 78, 66), &[NIGHT, DUSK, SLATE]);
    liquid(
        &mut tank,
        (9, 80 - depth, 78, depth),
        &[ABYSS, LAGOON, TEAL, WATER],
        frame,
    );
    if is_home {
        let top = if is_full {
            16 + [0, 1, 2, 1][frame as usize]
        } else {
            21
        };
        tank.stamp(16, top, &alien(frame));
    }
    tank.rect((13, 18, 2, 34), AQUA);
    tank.rect((17, 18, 1, 16), AQUA);
    tank.rect((82, 52, 1, 22), WATER);
    tank.ball((18, 1, 60, 16), IRON);
    tank.cylinder((5, 8, 86, 7), IRON);
    tank.cylinder((5, 79, 86, 8), IRON);
    for x in (10..88).step_by(8) {
        tank.rect(
            (x, 11, 2, 1),
            if (x / 8 + frame) % 4 == 0 { GOLD } else { DUSK },
        );
        tank.rect((x, 82, 1, 1), MIST);
    }
    tank.block((1, 86, 94, 10), SLATE);
    hazard_stripes(&mut tank, (3, 89, 90, 4));
    tank.block((37, 83, 22, 9), SAND);
    tank.draw(40, 85, "cc.ccc.c.cc.cccc ................ ccc.cc.cccc.vv..");
    tank.outlined()
}

/// The Guest's ship, indicating left, with sixty years of swamp on it.
fn saucer(frame: i32) -> Picture {
    let mut ship = Picture::new(112, 46);
    ship.ball((36, 1, 40, 38), &[LAGOON, TEAL, WATER, AQUA]);
    ship.ball((46, 9, 20, 16), &[ORCHID, PINK, PINK, BLUSH]);
    ship.draw(
        50,
        14,
        "80......80 00......00 00......00 ...A..A... ....AA....",
    );
    ship.draw(
        48,
        5,
        "z..............z .D............D. ..D..........D.. ...D........D...",
    );
    ship.ball((34, 31, 44, 14), &[NIGHT, DUSK, SLATE]);
    ship.ball((1, 21, 110, 20), IRON);
    for lamp in 0..7 {
        let colour = match (lamp, frame % 2) {
            (0, 0) => GOLD,
            (0, _) => BRICK,
            _ if lamp % 4 == frame => FOAM,
            _ => TEAL,
        };
        ship.oval((11 + lamp * 14, 33 - (lamp - 3).pow(2) / 3, 6, 4), colour);
    }
    super::overgrow(&mut ship, 4);
    ship.outlined()
}

fn alien(frame: i32) -> Picture {
    let mut alien = Picture::new(64, 62);
    for (arm, spread) in [-20, 18, -11, 10, -2].into_iter().enumerate() {
        let colour = if arm < 2 { ORCHID } else { PINK };
        for step in 0..24 {
            let sway = (step as f32 * 0.3 + arm as f32 * 2.0
                - frame as f32 * std::f32::consts::FRAC_PI_2)
                .sin();
            let (x, size) = (
                30 + spread * (step + 14) / 34 + (sway * step as f32 / 8.0) as i32,
                7 - step / 5,
            );
            alien.oval((x - size / 2, 32 + step, size, size), colour);
        }
    }
    let mut alien = alien.bevelled();
    for (from, tip) in [((21, 12), (14, 3)), ((38, 12), (45, 3))] {
        alien.stroke(&[from, (tip.0, tip.1 + 4), tip], 2, PINK);
        alien.ball((tip.0 - 2, tip.1 - 2, 5, 5), &[AMBER, GOLD, WHITE]);
    }
    alien.ball((9, 7, 42, 31), &[ORCHID, PINK, PINK, BLUSH]);
    for x in [17, 35] {
        if frame == 3 {
            alien.line(&[(x, 24), (x + 2, 26), (x + 6, 26), (x + 8, 24)], PLUM);
        } else {
            alien.ball((x, 18, 9, 11), &[VIOLET, PLUM, INK, INK]);
            alien.draw(x + 2, 20, ".88 888 .8. ... ..... ....t");
        }
        alien.rect((x + (x - 26) / 4 + 2, 30, 4, 1), BLUSH);
    }
    alien.line(&[(27, 30), (29, 32), (32, 32), (34, 30)], PLUM);
    alien.line(&[(33, 32), (49, 32), (53, 35), (53, 40)], CREAM);
    alien.draw(
        49,
        38,
        "7.......6 7.......6 7...h...6 7...h...6 .7..h..6. .7..h..6. .7sssss6. .7776666.",
    );
    alien.stroke(&[(42, 38), (46, 46), (52, 48), (58, 45)], 3, PINK);
    alien.outlined()
}
