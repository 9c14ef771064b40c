//! The two large mistakes.

use crate::joinery::{UNLIT, orbit};
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::facility::hazard_stripes;
use crate::sprites::{BRASS, IRON, RED_PAINT};

pub(super) fn steamboat() -> Picture {
    let mut boat = Picture::new(190, 86);
    boat.line(&[(156, 56), (156, 16)], TAN);
    boat.line(&[(119, 12), (138, 19), (156, 18), (182, 52)], LICHEN);
    for (x, top) in [(88, 15), (110, 7)] {
        boat.cylinder((x, top, 10, 36 - top), RED_PAINT);
        boat.cylinder((x, top + 7, 10, 2), BRASS);
        boat.cylinder((x - 1, top, 12, 4), &IRON[..4]);
    }
    boat.draw(87, 13, "5.......4.3. 54..4..443.3");
    boat.clapboard((124, 23, 19, 12), CHALK);
    boat.window((127, 25, 13, 6), UNLIT, MUD);
    boat.block((121, 21, 25, 3), TEAL);
    boat.clapboard((36, 33, 110, 13), CHALK);
    boat.clapboard((24, 46, 128, 14), CHALK);
    for x in (41..142).step_by(10) {
        boat.arch((x, 36, 5, 7), DUSK);
        boat.window((x - 3, 49, 5, 7), UNLIT, CLAY);
    }
    boat.block((32, 31, 118, 3), TEAL);
    boat.railing((21, 40, 133, 5), 4, CREAM);
    boat.block((19, 44, 137, 3), TEAL);
    boat.railing((10, 54, 170, 5), 5, CREAM);
    let mut hull = Picture::new(190, 86);
    let sheer = [(7, 58), (150, 58), (186, 52), (170, 86), (20, 86), (9, 70)];
    hull.polygon(&sheer, NAVY);
    hull.repaint(|x, y, _| match y + (x - 150).max(0) / 6 {
        ..=59 => SAND,
        70 => CHALK,
        71.. if x % 14 == 0 => WINE,
        71.. => BRICK,
        60 => DUSK,
        _ => NAVY,
    });
    boat.stamp(0, 0, &hull);
    boat.line(&[(11, 58), (6, 40)], TAN);
    boat.draw(7, 41, "wwHww. .wwwv. .wv.v. .v....");
    boat.ring((160, 45, 9, 9), 2, RUST);
    boat.draw(163, 45, "888 777");
    boat.draw(168, 59, "..6.. .666. ..6.. 6.6.5 .655.");
    boat.arch((43, 36, 47, 24), CREAM);
    boat.arch((45, 38, 43, 22), TEAL);
    boat.oval((47, 41, 39, 39), NIGHT);
    for blade in 0..12 {
        let tips = [15, 19].map(|reach| orbit((66, 60), reach, blade as f32 / 12.0));
        boat.stroke(&tips, 3, BRICK);
    }
    boat.wheel((66, 60), 15, 12, RUST);
    boat.ball((63, 57, 7, 7), BRASS);
    for x in [96, 107, 118, 155] {
        boat.ball((x, 62, 6, 6), BRASS);
        boat.oval((x + 1, 63, 4, 4), ABYSS);
    }
    let breach = [
        (128, 66),
        (133, 61),
        (137, 64),
        (144, 61),
        (149, 69),
        (143, 78),
        (131, 76),
    ];
    boat.polygon(&breach, INK);
    boat.line(&breach[..5], SKY);
    boat.draw(134, 67, "zz..zz z0..z0");
    boat.tilted(-22)
}

pub(super) fn facility() -> Picture {
    let mut base = Picture::new(220, 86);
    base.lattice((160, 26, 16, 24), 5, ASH);
    base.dish((148, 3, 40, 34));
    base.lattice((32, 14, 15, 36), 6, RUST);
    base.draw(
        35,
        7,
        "....6.... ..66666.. ....6.... 666666666 ....6.... ....6.... ....6....",
    );
    for x in [20, 192] {
        base.cylinder((x, 40, 6, 12), IRON);
        base.ball((x - 2, 37, 10, 5), IRON);
    }
    let mut walls = Picture::new(220, 86);
    walls.polygon(&[(14, 49), (204, 49), (214, 86), (5, 86)], SAGE);
    walls.polygon(&[(60, 26), (136, 26), (146, 86), (50, 86)], CHALK);
    walls.repaint(|x, y, colour| {
        let streak = y % 18 < crate::dice::pick(x, y / 18, 3, 40) - 30;
        let seam = x % 22 == 0 || y % 18 == 0 || (x % 22 == 4 && y % 6 == 3);
        let side = x > 130 + (y - 26) / 6 && x < 141 + (y - 26) / 6 || x > 198 + (y - 49) / 4;
        (0..u8::from(seam || streak) + u8::from(side)).fold(colour, |tone, _| tone.darker())
    });
    base.stamp(0, 0, &walls);
    for (x, y, width) in [(11, 46, 47), (139, 46, 68), (56, 22, 84)] {
        base.block((x, y, width, 5), SAGE);
        base.shadow((x, y + 5, width, 2));
    }
    hazard_stripes(&mut base, (14, 53, 40, 3));
    hazard_stripes(&mut base, (143, 53, 60, 3));
    for x in [18, 36] {
        base.block((x, 60, 14, 5), LICHEN);
        base.rect((x + 1, 61, 12, 2), INK);
    }
    hazard_stripes(&mut base, (72, 40, 50, 46));
    base.block((76, 44, 42, 42), STEEL);
    base.shadow((76, 44, 42, 3));
    base.rect((96, 44, 2, 42), NIGHT);
    for y in [51, 69] {
        base.fill((79, y, 37, 1), |x, _| (x % 4 == 0).then_some(SILVER));
    }
    base.wheel((97, 60), 7, 4, RUST);
    base.polygon(&[(129, 43), (136, 56), (123, 56)], AMBER);
    base.draw(129, 48, "0 0 0 0 . 0");
    base.line(&[(66, 29), (68, 35), (64, 41), (66, 47)], LICHEN);
    let mut base = base.tilted(48);
    // Officially, there are no saucers.
    base.block((181, 46, 23, 23), MIST);
    base.line(&[(186, 63), (198, 51)], RUST);
    base.draw(
        185,
        54,
        "......rrr...... .....rtsrr..... ..33333333333.. 333z33z3z33z333 ...333333333...",
    );
    base.ring((182, 47, 21, 21), 2, RUST);
    base.draw(
        93,
        26,
        "...333... .5544433. 554444333 .yzh8hzy. .yz888zy. .xzh8hzx. ..xyzyx.. ...333...",
    );
    base
}
