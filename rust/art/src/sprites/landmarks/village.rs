//! The drowned parish.

use crate::joinery::UNLIT;
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::{TIMBER, planks};

const OLD_STRAW: &[Rgb] = &[BARK, MUD, CLAY, TAN];

pub(super) fn duck_house() -> Picture {
    let mut house = Picture::new(30, 23);
    house.clapboard((5, 12, 19, 11), CREAM);
    house.tiles((2, 8, 25, 6), 5, WATER);
    house.arch((11, 15, 7, 8), NIGHT);
    house.stroke(&[(16, 20), (27, 21)], 2, TAN);
    let mut house = house.tilted(14);
    house.draw(
        10,
        1,
        ".....zzy... ....zzz0y.. z...zzzyxxx zy...zyy... zzzzzzyyy.. .zyxxyyyx.. ..yyyyxx...",
    );
    house
}

pub(super) fn bus_shelter() -> Picture {
    let mut shelter = Picture::new(82, 46);
    planks(&mut shelter, (24, 12, 50, 33), 5, TEAL);
    shelter.shadow((24, 12, 50, 33));
    shelter.shadow((24, 12, 50, 5));
    for x in [22, 72] {
        shelter.cylinder((x, 12, 4, 34), &[LICHEN, SAGE, CHALK]);
    }
    shelter.tiles((18, 5, 61, 9), 5, BRICK);
    for y in [28, 32] {
        shelter.block((28, y, 41, 3), TAN);
    }
    for x in [30, 65] {
        shelter.rect((x, 35, 2, 9), CLAY);
    }
    // He has been told that it is due.
    shelter.draw(33, 15, "...5544... ...4443... .55444433. ..h8hhhh.. ..hh00h0.. ..hh00h0.. ..ghhhgh.. ...hghgh.. ...wwwv... .hhhwhhh.. h.11w11.h. h.hhhhh.h. h.11h11.h. .h.hhh..hh ..h1h11... ...hhhhhhh ...ggggg.h .......g.h .......g.h .......g.h .......g.hh");
    shelter.cylinder((9, 12, 2, 34), &[ASH, MIST]);
    shelter.oval((2, 3, 15, 15), RUST);
    shelter.oval((4, 5, 11, 11), MIST);
    shelter.draw(5, 8, "HHHHHHHH. H7H7H7H7H HHHHHHHHH HHHHHHHHH .11...11.");
    shelter.block((6, 22, 8, 9), SAND);
    shelter.draw(8, 24, "cc.c .... c.cc .... ccc.");
    // Leaning would break the figures.
    let mut shelter = shelter.tilted(21);
    shelter.sign(
        (50, 18),
        "yyy.yyy...yyy.yyy y.y.y.y.y.y.y.y.y yyy.yyy...yyy.yyy ..y...y.y...y...y yyy.yyy...yyy.yyy",
        NIGHT,
    );
    shelter
}

pub(super) fn cottage() -> Picture {
    let mut home = Picture::new(76, 48);
    home.masonry((7, 22, 44, 26), (7, 4), CHALK);
    home.chimney((35, 5), 8);
    home.thatch((3, 9, 52, 16), OLD_STRAW);
    home.door((25, 28, 8, 18), NAVY);
    home.window((11, 27, 9, 9), UNLIT, MUD);
    home.block((37, 27, 11, 9), MUD);
    home.rect((38, 28, 9, 7), NIGHT);
    home.draw(38, 29, "....xx... x..xxxxx. wxxxxx8xx w..wxxxw. ....ww...");
    home.cylinder((62, 30, 2, 18), TIMBER);
    let mut home = home.tilted(-26);
    // Still on the market.
    home.sign((55, 19), "...v.......l. ..vvv.....lll .vvvvv...l.l. vvvvvvv...ll. .eeeee.....ll .eecee...lll. .eecee.....l.", CREAM);
    home
}

pub(super) fn street() -> Picture {
    let mut street = Picture::new(230, 72);
    street.stamp(2, 0, &thatched().tilted(-17));
    street.stamp(166, 0, &terrace().tilted(15));
    street.stamp(44, 0, &post_office().tilted(19));
    street.stamp(78, 0, &pub_house());
    let mut kiosk = Picture::new(20, 30);
    kiosk.arch((2, 1, 13, 29), RUST);
    kiosk.rect((4, 5, 9, 2), CREAM);
    kiosk.window((4, 8, 9, 16), UNLIT, RUST);
    kiosk.shadow((13, 2, 2, 28));
    street.stamp(156, 39, &kiosk.tilted(9));
    street
}

fn thatched() -> Picture {
    let mut home = Picture::new(56, 72);
    home.masonry((9, 43, 42, 29), (7, 4), SAND);
    home.chimney((18, 22), 9);
    home.thatch((5, 27, 49, 19), OLD_STRAW);
    home.window((14, 49, 9, 9), UNLIT, MUD);
    home.door((30, 50, 8, 20), TEAL);
    home
}

fn post_office() -> Picture {
    let mut shop = Picture::new(44, 72);
    shop.chimney((24, 12), 16);
    shop.masonry((5, 29, 30, 43), (5, 3), BRICK);
    shop.gable((4, 15, 32, 15), CHALK, STEEL);
    shop.window((15, 31, 9, 9), UNLIT, SAGE);
    shop.block((7, 43, 26, 8), TEAL);
    shop.draw(15, 44, "ehhhhhhhe heehhheeh hhhewehhh hhhhhhhhh ggggggggg");
    shop.window((11, 53, 17, 11), UNLIT, SAGE);
    shop
}

fn pub_house() -> Picture {
    let mut inn = Picture::new(96, 72);
    inn.masonry((6, 44, 69, 28), (7, 4), SAGE);
    inn.half_timber((4, 24, 73, 18), CHALK);
    inn.chimney((12, 4), 10);
    inn.chimney((58, 5), 10);
    inn.tiles((1, 10, 79, 16), 8, BRICK);
    inn.polygon(&[(46, 15), (55, 14), (57, 21), (49, 22), (44, 19)], PEAT);
    inn.draw(
        47,
        15,
        "e...e... e...e... e...e... dddddddd .e...e.. ..e..e..",
    );
    inn.gable((22, 14, 18, 11), CHALK, MUD);
    for x in [13, 36, 58] {
        inn.window((x, 29, 9, 8), UNLIT, BARK);
    }
    for x in [12, 55] {
        inn.window((x, 52, 13, 9), UNLIT, MUD);
    }
    inn.door((35, 52, 10, 20), BRICK);
    inn.block((8, 42, 65, 8), PINE);
    for x in (13..68).step_by(10) {
        inn.draw(x, 43, "8hh.. zyx66 zyx.6 zyx66 yxx..");
    }
    inn.line(&[(77, 28), (80, 23), (91, 23)], ASH);
    inn.draw(81, 24, "5.......5");
    inn.block((80, 25, 12, 12), NAVY);
    inn.draw(
        82,
        27,
        ".888h... h8hhhh.. zyyyx66. zyyyx..6 zyyyx..6 zyyyx66. yxxxx...",
    );
    inn
}

/// Someone once moored to the chimney.
fn terrace() -> Picture {
    let mut row = Picture::new(64, 72);
    row.masonry((7, 42, 50, 30), (5, 3), CLAY);
    row.chimney((10, 20), 12);
    row.tiles((4, 28, 55, 16), 5, STEEL);
    row.line(&[(14, 17), (14, 9)], SILVER);
    row.draw(10, 8, "6.6.6.6.6 666666666 6.6.6.6.6");
    row.polygon(&[(25, 20), (56, 18), (50, 29), (28, 29)], SKY);
    row.line(&[(27, 25), (52, 24)], NAVY);
    row.line(&[(28, 28), (49, 28)], NAVY);
    row.stroke(&[(25, 21), (55, 19)], 2, MIST);
    row.line(&[(18, 24), (21, 25), (25, 22)], SAND);
    row.stroke(&[(38, 20), (33, 13)], 2, TAN);
    for x in [14, 42] {
        row.window((x, 47, 9, 10), UNLIT, SAGE);
    }
    row.door((28, 49, 8, 22), MOSS);
    row
}

pub(super) fn church() -> Picture {
    let mut church = Picture::new(120, 136);
    church.masonry((42, 104, 66, 32), (7, 4), SAGE);
    church.tiles((36, 87, 75, 19), 5, BRICK);
    church.polygon(&[(88, 91), (99, 90), (101, 100), (92, 102), (86, 97)], PEAT);
    for x in [90, 94, 98] {
        church.line(&[(x, 91), (x, 100)], CLAY);
    }
    church.draw(102, 80, "..M.. ..M.. MMMLL ..L.. ..L.. ..L.. .MLK.");
    for x in [53, 72, 91] {
        church.arch((x - 1, 108, 11, 17), CHALK);
        church.arch((x, 109, 9, 15), NIGHT);
        church.fill((x + 1, 112, 7, 11), |dx, y| {
            let glass = [SKY, RUST, AMBER, NAVY, ORCHID, NIGHT];
            (dx != 3 && y % 4 != 3).then(|| glass[(x + dx / 4 * 2 + y / 4 * 3) as usize % 5])
        });
        church.block((x + 12, 112, 4, 24), SAGE);
    }
    church.masonry((13, 80, 31, 56), (7, 4), SAGE);
    church.shadow((38, 80, 3, 56));
    for x in [10, 42] {
        church.block((x, 108, 5, 28), SAGE);
    }
    church.tiles((15, 14, 27, 66), 13, ASH);
    for (y, width) in [(42, 3), (60, 7)] {
        church.arch((27 - width / 2, y - 1, width + 2, width + 6), CHALK);
        church.arch((28 - width / 2, y, width, width + 4), NIGHT);
    }
    church.draw(26, 63, "..y.. .zyx. .zyx. .yxx. yyxxe");
    for x in [11, 40] {
        church.tiles((x, 68, 6, 11), 3, CHALK);
    }
    for y in [78, 103] {
        church.block((11, y, 35, 3), SAGE);
    }
    church.oval((20, 85, 15, 15), AMBER);
    church.oval((21, 86, 13, 13), NAVY);
    church.line(&[(23, 89), (27, 92), (30, 92)], GOLD);
    church.door((22, 111, 12, 24), MUD);
    church.rect((28, 9, 1, 7), AMBER);
    let mut church = church.tilted(18);
    church.draw(29, 1, ".z......ww.. zyz.....zzx. zyyz...zyw.. y.yyzzzyy... x.xyyyyyx... ...xyyyx.... .....xx..... .z....y...z. zzyyyyyyyyyz .z....y...z.");
    church
}
