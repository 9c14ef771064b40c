//! What the Department has mislaid.

use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::{BRASS, Book, IRON};

pub(super) fn draw(book: &mut Book) {
    let secrets = [
        ("sedan", sedan()),
        ("airboat", airboat()),
        ("balloon", balloon()),
        ("van", van()),
        ("drums", drums()),
        ("jaw", monster()),
        ("relay", relay()),
        ("employee", employee()),
    ];
    for (name, secret) in secrets {
        book.add(&format!("find/{name}"), [secret.outlined()]);
    }
}

fn wheels(vehicle: &mut Picture, lefts: [i32; 2]) {
    let top = vehicle.size().1 - 9;
    for x in lefts {
        vehicle.oval((x - 1, top - 1, 10, 9), NIGHT);
        vehicle.oval((x, top, 8, 8), SLATE);
        vehicle.ball((x + 2, top + 2, 4, 4), &NIGHTS[5..8]);
    }
}

fn sedan() -> Picture {
    let mut sedan = Picture::new(48, 21);
    sedan.polygon(&[(10, 9), (15, 2), (30, 2), (36, 9)], STEEL);
    sedan.polygon(&[(13, 8), (16, 3), (29, 3), (33, 8)], NAVY);
    sedan.line(&[(17, 7), (19, 4)], SKY);
    sedan.line(&[(26, 7), (28, 4)], SKY);
    sedan.rect((22, 3, 2, 5), STEEL);
    sedan.block((2, 8, 44, 9), SLATE);
    sedan.rect((3, 8, 41, 1), ASH);
    sedan.line(&[(5, 7), (3, 1)], SILVER);
    sedan.draw(17, 11, "77777777777777 71171711717117 77777777777777");
    sedan.draw(44, 9, "hz zy");
    sedan.draw(2, 9, "w v");
    for x in [1, 42] {
        sedan.rect((x, 14, 5, 2), SILVER);
    }
    wheels(&mut sedan, [7, 33]);
    sedan
}

fn airboat() -> Picture {
    let mut boat = Picture::new(46, 29);
    boat.line(&[(6, 22), (11, 11), (16, 22)], STEEL);
    boat.ring((2, 1, 19, 19), 1, SILVER);
    boat.line(&[(3, 10), (19, 10)], STEEL);
    boat.line(&[(11, 2), (11, 18)], STEEL);
    boat.stroke(&[(7, 6), (15, 14)], 3, TAN);
    boat.ball((9, 8, 5, 5), IRON);
    boat.line(&[(24, 21), (25, 15), (29, 15), (30, 21)], ASH);
    boat.draw(23, 8, "xw xw xw xw xw xwxxxxw wvvvvvv");
    boat.line(&[(34, 21), (33, 14)], SILVER);
    let mut hull = Picture::new(46, 29);
    hull.polygon(
        &[(1, 21), (35, 21), (45, 17), (42, 24), (35, 28), (2, 28)],
        MOSS,
    );
    boat.stamp(0, 0, &hull.bevelled());
    boat.line(&[(2, 23), (35, 23), (42, 20)], CREAM);
    boat.draw(26, 22, "..z.. zzzyy .zyy. .y.y.");
    boat
}

/// A weather balloon, officially.
fn balloon() -> Picture {
    let mut saucer = Picture::new(42, 26);
    saucer.line(&[(12, 18), (8, 24), (6, 24)], ASH);
    saucer.line(&[(29, 18), (33, 24), (35, 24)], ASH);
    saucer.ball((12, 1, 18, 18), &WATERS[2..]);
    saucer.draw(18, 4, "wv... wv... wv... wwwwv vvvvu ..3..");
    saucer.oval((11, 15, 20, 6), SLATE);
    saucer.ball((1, 10, 40, 9), &NIGHTS[4..8]);
    for x in (5..38).step_by(5) {
        saucer.rect((x, 14, 2, 1), if x % 2 == 0 { PINK } else { GOLD });
    }
    saucer.line(&[(21, 21), (20, 22), (22, 23), (24, 24)], CREAM);
    saucer
}

fn van() -> Picture {
    let mut van = Picture::new(48, 34);
    van.polygon(
        &[(2, 10), (35, 10), (41, 19), (46, 21), (46, 30), (2, 30)],
        MIST,
    );
    let mut van = van.bevelled();
    for (x, length) in (3..).step_by(3).zip([5, 8, 3, 6, 9, 4, 7, 3, 8, 5, 3]) {
        van.rect((x, 10 - length, 1, length), ASH);
        van.set(x, 10 - length, if length > 6 { RUST } else { SILVER });
    }
    van.polygon(&[(29, 12), (34, 12), (39, 19), (29, 19)], NAVY);
    van.line(&[(31, 17), (33, 14)], SKY);
    van.rect((27, 11, 1, 17), SILVER);
    van.rect((2, 25, 44, 2), PINK);
    van.draw(
        6,
        12,
        "..DDD.. .DDEDD. DDEzEDD .DDEDD. ..DDD.. m..l... mm.l.mm .mmlmm. ...l...",
    );
    van.draw(15, 15, "CC.CCC.CCC .......... lll.llll..");
    van.draw(44, 22, "zz yy");
    van.rect((42, 28, 5, 2), ASH);
    wheels(&mut van, [7, 32]);
    van
}

fn drums() -> Picture {
    let mut drums = Picture::new(28, 33);
    for (x, y) in [(1, 19), (14, 19), (7, 6)] {
        drums.cylinder((x, y, 12, 13), &BRASS[1..]);
        for hoop in [0, 3, 9, 12] {
            drums.cylinder((x, y + hoop, 12, 1), &BRASS[..3]);
        }
        drums.draw(x + 3, y + 4, ".111. 1z1y1 11111 .1y1.");
    }
    drums.draw(
        9,
        1,
        ".m....m m....m .m....m ....... .nnnnnnnmm ......nm.m .......m",
    );
    drums.draw(22, 29, ".n .m nnmm");
    drums
}

/// A lake monster, with the plaster showing through its paint.
fn monster() -> Picture {
    let mut monster = Picture::new(46, 33);
    for (x, top, width) in [(1, 24, 11), (12, 19, 16)] {
        monster.ring((x, top, width, (32 - top) * 2), 4, MOSS);
    }
    monster.stroke(&[(32, 31), (33, 22), (30, 14), (30, 8), (33, 5)], 6, MOSS);
    monster.polygon(&[(32, 2), (37, 2), (45, 4), (45, 8), (32, 8)], MOSS);
    monster.polygon(&[(32, 8), (43, 12), (42, 15), (31, 12)], MOSS);
    let mut monster = monster.bevelled();
    monster.draw(35, 8, "v8v8.8.8.8 vvv....... .v8ww8.... .......8..");
    monster.draw(33, 3, "888 881 881");
    for (x, y) in [(5, 22), (15, 18), (19, 17), (23, 18), (25, 7), (27, 2)] {
        monster.draw(x, y, ".x. xww");
    }
    monster.draw(30, 18, ".88. 8877 .776 ..6.");
    monster.draw(13, 25, "87 76");
    // The bottom row is left for the outline.
    Picture::sampled(46, 33, |x, y| monster.get(x, y).filter(|_| y < 32))
}

fn relay() -> Picture {
    let mut relay = Picture::new(30, 32);
    relay.line(&[(6, 30), (12, 20), (18, 30)], ASH);
    relay.block((8, 22, 9, 7), ORCHID);
    relay.draw(10, 24, "s.t.s ..... EEE.z");
    relay.rect((11, 18, 3, 4), STEEL);
    relay.round((2, 2, 21, 19), |u, v| {
        let depth = v - u;
        (depth > 0.0).then_some(shade(&NIGHTS[4..8], 1.1 - depth * 0.7))
    });
    relay.line(&[(12, 11), (17, 7)], SILVER);
    relay.ball((16, 5, 4, 4), &VIOLETS[2..]);
    relay.line(&[(19, 3), (21, 3), (22, 4), (22, 6)], AQUA);
    relay.line(&[(22, 1), (24, 1), (26, 3), (26, 7)], AQUA);
    relay
}

/// A gilt bust of somebody with a large head, in a tie.
fn employee() -> Picture {
    let mut bust = Picture::new(22, 39);
    bust.ball((3, 17, 16, 12), BRASS);
    bust.cylinder((9, 13, 4, 5), BRASS);
    bust.ball((7, 8, 8, 8), &BRASS[1..]);
    bust.ball((3, 1, 16, 12), &BRASS[1..]);
    bust.draw(5, 7, "11........11 1811....1811 .1111..1111. ..111..111..");
    bust.draw(8, 17, "hhwwhg .hwvg. ..wv.. ..wv.. ..wv..");
    bust.cylinder((5, 24, 12, 12), &NIGHTS[4..8]);
    bust.block((2, 23, 18, 3), SILVER);
    bust.block((2, 35, 18, 3), SILVER);
    bust.block((7, 28, 8, 5), AMBER);
    bust
}
