//! What people have built in the swamp.

use super::{BRASS, Book, IRON, RED_PAINT, TEAL_PAINT, TIMBER, overgrow, planks};
use crate::dice::pick;
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::Rect;

const LAMP: &str =
    "...3... ..443.. .54433. 5444333 .yzhzy. .yh8hy. .yh8hy. .xzhzx. .44333. ..433..";
const DOLLAR: &str = "..z.. .zzzz z.z.. .zzz. ..z.z zzzz. ..z..";

pub(super) fn draw(book: &mut Book) {
    book.add("shop", [shop()]).glow(AMBER, 84.0, (-8, -28));
    book.add("tank", [tank()]);
    book.add("depot", [depot()]).glow(AMBER, 60.0, (-6, -30));
    book.add("pump", (0..4).map(pump)).fps(8.0);
    book.add("lamp_post", [lamp_post()])
        .anchor((5, 43))
        .glow(AMBER, 64.0, (8, -31));
    book.add("cave_mouth", (0..8).map(cave_mouth));
    book.add("pack", (0..5).map(pack)).centred();
}

/// Corrugated tin, rusting, with slanted ends.
fn tin_roof(picture: &mut Picture, bounds: Rect, slant: i32) {
    let (_, _, width, height) = bounds;
    picture.fill(bounds, |x, y| {
        let sheet_row = (y + pick(x / 12, 0, 1, 3)) / 9;
        let tones = if pick(x / 12, sheet_row, 4, 5) == 0 {
            [SLATE, STEEL, ASH]
        } else {
            [WINE, BRICK, RUST]
        };
        let overlap = (y + pick(x / 12, 0, 1, 3)) % 9 == 8;
        let inside = x.min(width - 1 - x) >= slant * (height - 1 - y) / height;
        (inside && y < height - pick(x / 12, 1, 1, 2)).then_some(if overlap {
            tones[0]
        } else {
            tones[[2, 1, 1, 0][x as usize % 4]]
        })
    });
}

fn shop() -> Picture {
    let mut roof = Picture::new(96, 80);
    tin_roof(&mut roof, (4, 10, 80, 19), 13);
    overgrow(&mut roof, 11);

    let mut shop = Picture::new(96, 80);
    for x in [10, 32, 54] {
        shop.line(&[(x + 2, 68), (x + 21, 77)], BARK);
        shop.line(&[(x + 2, 77), (x + 21, 68)], MUD);
    }
    for x in [8, 30, 52, 74] {
        shop.cylinder((x, 66, 4, 14), &TIMBER[..3]);
    }
    shop.cylinder((64, 3, 4, 10), IRON);
    shop.block((62, 1, 8, 3), STEEL);
    planks(&mut shop, (11, 32, 66, 32), 6, MUD);
    planks(&mut shop, (11, 27, 66, 6), 6, UMBER);
    shop.stamp(0, 0, &roof);

    // The hatch, with stock on its shelves and the keeper behind the counter.
    shop.block((17, 34, 38, 22), CLAY);
    shop.fill((19, 36, 34, 19), |x, y| {
        Some(shade(
            &[GOLD, AMBER, AMBER, ORANGE],
            ((x - 19).pow(2) + (y - 8).pow(2) * 2) as f32 / 420.0,
        ))
    });
    for y in [45, 51] {
        shop.rect((19, y, 12, 1), BRICK);
    }
    shop.draw(20, 41, ".q...... .q..vv..l qrq.wv.lml qqq.wv.lll");
    shop.draw(20, 48, "5555..HH.v .44...IH.vv .44...HH.vv");
    shop.draw(34, 41, "....667.... ...67776... ..6777776.. ..7GGGGG7.. .6G11G11G6. ..G1tG1tG.. ..FGGFGGF.. ...FGvvF... ..qqFFFqq.. .qrhqqqhrq. qrrhhhhhrrq qrqhhhhhqrq qGGhgggGGqq .GFgggfFG..");
    shop.draw(48, 42, "..3 ..3 .565 .676 .565 ..5 .5.5");
    shop.block((15, 55, 42, 3), TAN);
    shop.fill((14, 31, 44, 7), |x, y| {
        let tones = if x / 4 % 2 == 0 {
            [TEAL, WATER]
        } else {
            [SAND, CREAM]
        };
        let scallop = y == 6 && matches!(x % 4, 0 | 3);
        (!scallop && x.min(43 - x) >= 2 - y).then_some(tones[usize::from((1..5).contains(&y))])
    });

    shop.block((60, 38, 14, 26), BARK);
    planks(&mut shop, (62, 40, 10, 24), 4, TEAL);
    shop.draw(64, 43, ".cccc. czzyyc czyyyc cyyyxc .cccc.");
    shop.set(70, 54, GOLD);

    // The sign: a bucket and a drop.
    shop.block((27, 12, 28, 13), SAND);
    shop.draw(30, 14, "..3333.........q.... .3....3........q.... 3rrrrrr3...v..qrq... 45554443....v.qrq... .555443.vvvvvqrsrq.. .wwwvvu.....vqrrrq.. .555443....v.qrrrq.. ..5443........qqq...");
    shop.block((4, 64, 78, 4), CLAY);
    for x in (9..80).step_by(8) {
        shop.rect((x, 65, 1, 2), BARK);
    }
    for step in 0..3 {
        shop.block((80 + step * 4, 68 + step * 4, 7, 2), CLAY);
    }
    shop.line(&[(78, 68), (89, 79)], BARK);
    shop.cylinder((3, 53, 9, 11), TIMBER);
    for y in [55, 61] {
        shop.cylinder((3, y, 9, 1), IRON);
    }
    shop.line(&[(77, 32), (88, 32), (88, 35)], CLAY);
    shop.line(&[(77, 38), (83, 33)], MUD);
    shop.draw(85, 35, LAMP);
    shop.draw(5, 29, "LK.L LK.K L..K LK K K");
    shop.outlined()
}

/// An open funnel, `width` wide at its mouth.
fn funnel(picture: &mut Picture, x: i32, y: i32, width: i32) {
    for row in 0..width / 2 - 2 {
        picture.cylinder((x + row, y + row, width - 2 * row, 1), BRASS);
    }
    picture.rect((x - 1, y, width + 2, 1), GOLD);
    picture.rect((x + 1, y - 1, width - 2, 1), CLAY);
}

/// A hooped drum that fills `bounds`, under a dome and a funnel `mouth` pixels wide.
fn cistern(picture: &mut Picture, bounds: Rect, mouth: i32) {
    let (x, y, width, height) = bounds;
    picture.ball((x, y - 5, width, 10), TEAL_PAINT);
    picture.cylinder(bounds, TEAL_PAINT);
    for hoop in [y, y + height - 3] {
        picture.cylinder((x - 1, hoop, width + 2, 2), IRON);
    }
    picture.cylinder((x + width / 2 - 2, y - 7, 4, 4), BRASS);
    funnel(picture, x + (width - mouth) / 2, y - 4 - mouth / 2, mouth);
}

fn tank() -> Picture {
    let mut tank = Picture::new(32, 44);
    tank.line(&[(6, 36), (25, 42)], BARK);
    tank.line(&[(6, 42), (25, 36)], MUD);
    for x in [4, 25] {
        tank.cylinder((x, 35, 3, 9), TIMBER);
    }
    cistern(&mut tank, (3, 15, 26, 20), 18);
    tank.oval((9, 18, 13, 13), CREAM);
    tank.draw(13, 21, &DOLLAR.replace('z', "k"));
    tank.draw(24, 18, "33 ts sr sr sr rr rq rq rq rq 33");
    tank.draw(5, 27, "v vv wv wv.v wvvv");
    tank.block((2, 34, 28, 3), CLAY);
    tank.outlined()
}

fn depot() -> Picture {
    let mut depot = Picture::new(48, 52);
    planks(&mut depot, (4, 14, 25, 35), 5, MUD);
    planks(&mut depot, (4, 13, 25, 4), 5, UMBER);
    for x in [3, 27] {
        depot.cylinder((x, 13, 3, 36), TIMBER);
    }
    tin_roof(&mut depot, (1, 4, 32, 10), 6);
    depot.draw(13, 14, "...3... .54433. 5444333 .zh8hz. ..zhz..");
    depot.draw(9, 24, "....zy.zy... ...xwwwwwv.. 44.xw777wv.. 53.xw717wv.. .3.xw777wv.. .3.xwwwwwv.. .3.xwyyywv.. 53.xwwwwwv.. 44.vvvvvvu.. .2...2...... ..222.......");
    depot.block((6, 38, 21, 2), TAN);
    cistern(&mut depot, (30, 29, 16, 20), 12);
    depot.draw(35, 34, DOLLAR);
    depot.block((1, 48, 46, 4), CLAY);
    depot.outlined()
}

fn pump(frame: i32) -> Picture {
    let mut pump = Picture::new(28, 28);
    let (dx, dy) = [(0, -3), (3, 0), (0, 3), (-3, 0)][frame as usize];
    pump.cylinder((12, 7, 3, 18), IRON);
    pump.rect((21, 6 - dy, 1, 12), MIST);
    pump.cylinder((18, 14, 8, 11), RED_PAINT);
    for y in [13, 22] {
        pump.cylinder((17, y, 10, 2), BRASS);
    }
    pump.draw(20, 16, ".hh. hh1h hhhh .hh.");
    pump.ball((1, 12, 13, 13), &IRON[2..]);
    pump.oval((3, 14, 9, 9), NIGHT);
    let (across, down) = [(4, 0), (3, 3)][frame as usize % 2];
    pump.line(&[(7 - across, 18 - down), (7 + across, 18 + down)], ASH);
    pump.line(&[(7 + down, 18 - across), (7 - down, 18 + across)], ASH);
    pump.line(&[(6, 6 + dy), (7 + dx, 18 + dy)], AMBER);
    pump.stroke(&[(6, 6 + dy), (22, 6 - dy)], 2, RUST);
    pump.ball((12, 4, 4, 4), BRASS);
    pump.rect((6 + dx, 17 + dy, 2, 2), GOLD);
    pump.block((1, 25, 26, 3), CLAY);
    pump.outlined()
}

fn lamp_post() -> Picture {
    let mut post = Picture::new(18, 44);
    post.line(&[(6, 10), (11, 5)], MUD);
    post.cylinder((4, 1, 3, 43), TIMBER);
    post.block((2, 3, 14, 2), CLAY);
    post.rect((13, 5, 1, 2), ASH);
    post.draw(10, 7, LAMP);
    post.draw(
        2,
        30,
        "....m ...ml .mlk. ml... .lk.. ..ml. ...lk m.ml. lmlkm lklkl kkkkkl",
    );
    post.draw(2, 5, "LK LK L. K. K.");
    post.outlined()
}

/// A hairline that opens into a rocky gap.
fn cave_mouth(frame: i32) -> Picture {
    let width = [1, 3, 4, 6, 9, 11, 14, 16][frame as usize];
    let top = [10, 7, 6, 5, 5, 4, 4, 4][frame as usize];
    let span = |y: i32| {
        let zigzag =
            [0, 1, 1, 2, 1, 0, -1, -1, -2, -1, 0, 0, 1, 0][y as usize % 14] * (8 - frame) / 7;
        let arch = ((y - top + 1) as f32 / 13.0).min(1.0).sqrt();
        let width = ((width as f32 * arch) as i32 - pick(y / 3, 0, 2, 2) * frame.min(1)).max(1);
        (12 + zigzag - width / 2, width)
    };
    let mut mouth = Picture::new(24, 32);
    if frame >= 2 {
        for y in (top..31).step_by(4) {
            let (left, width) = span(y);
            for x in [left - 4, left + width - 2] {
                let size = 3 + frame / 2 + pick(x, y, 1, 2);
                mouth.oval((x, y - 3, size, size), UMBER);
                mouth.ball((x, y - 3, size, size - 1), &[SHALE, LICHEN, LICHEN, SAGE]);
            }
        }
    }
    for y in top..32 {
        let (left, width) = span(y);
        mouth.fill((left, y, width, 1), |x, _| {
            Some(if width > 7 && x >= width - 2 {
                NIGHT
            } else {
                INK
            })
        });
    }
    if frame == 1 {
        mouth.line(&[(13, 15), (16, 13), (17, 10)], INK);
        mouth.line(&[(10, 22), (7, 20)], INK);
    }
    if frame < 2 {
        // A pale lip keeps the crack visible on dark mud.
        let crack = mouth.clone();
        mouth.fill((0, 0, 24, 32), |x, y| {
            (crack.has(x - 1, y) && !crack.has(x, y) && (frame == 1 || y % 5 < 2)).then_some(CLAY)
        });
    }
    if frame >= 6 {
        mouth.draw(
            7,
            1,
            "..mmnm.m.. .mllmmmllm mlk.lkl.kl l...k.l..k k.....k ......k",
        );
    }
    mouth
}

fn pack(level: i32) -> Picture {
    let mut pack = Picture::new(8, 12);
    pack.cylinder((1, 2, 6, 8), &[SLATE, STEEL]);
    pack.cylinder((1, 10 - level * 2, 6, level * 2), &[TEAL, WATER, AQUA]);
    pack.rect((1, 10 - level * 2, 6, 1), FOAM);
    pack.rect((2, 3, 1, 3), MIST);
    for y in [1, 10] {
        pack.cylinder((1, y, 6, 1), BRASS);
    }
    pack.outlined()
}
