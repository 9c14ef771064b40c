//! What can be built in the Bog.

use super::trimmings::*;
use super::{Build, GROUND, plot};
use crate::dice::pick;
use crate::joinery::LIT;
use crate::palette::*;
use crate::sprites::{BRASS, IRON, RED_PAINT, TIMBER};

const BUCKET: &str = ".555. 5...5 76654 66554 .654. .654.";

/// A very high board, over a rather small tub.
pub fn diving_club() -> Build {
    let mut club = plot(112);
    club.fill((6, 54, 36, 25), |x, y| {
        let stripe = if x / 4 % 2 == 0 { SKY } else { MIST };
        Some(if y < 2 || x > 32 {
            stripe.darker()
        } else {
            stripe
        })
    });
    club.gable((5, 42, 38, 12), MIST, NAVY);
    club.door((11, 61, 10, 18), AMBER);
    club.lattice((49, 20, 16, 59), 3, MIST);
    tub(&mut club, (78, 67, 30, 12));
    let shell = club.clone();
    club.ball((16, 25, 17, 17), BRASS);
    club.block((15, 39, 19, 4), ORANGE);
    club.oval((21, 29, 10, 10), MUD);
    club.ball((22, 30, 8, 8), &[TEAL, WATER, AQUA, FOAM]);
    club.block((14, 31, 3, 5), AMBER);
    club.ring((26, 60, 11, 11), 3, RUST);
    club.draw(26, 60, "....888.... ....777.... ....777.... ........... 888.....887 777.....776 ........... ........... ....888.... ....777....");
    for (y, width) in [(19, 38), (48, 28)] {
        club.block((48, y, width, 3), AQUA);
    }
    club.railing((49, 13, 16, 6), 5, WHITE);
    flag(&mut club, (49, 3), 10, RUST);
    club.draw(
        88,
        25,
        "GG.G. .G.G. .G.G. .GGF. .wwv. .887. .wwv. .887. GwwvF G.G.F GGGGF GzzyF G.y.F .G.F. .G.F.",
    );
    water(&mut club, (79, 65, 28, 3));
    club.draw(99, 61, "..zz. ..z1x zzzy. .yy..");
    flowers(&mut club, (40, GROUND), 9);
    [shell, club]
}

pub fn crew_hut() -> Build {
    let mut hut = plot(116);
    for x in [10, 38, 66] {
        hut.cylinder((x, 72, 4, 7), TIMBER);
    }
    hut.fill((8, 48, 64, 24), |_, y| {
        Some([TAN, CLAY, CLAY, BARK][y as usize % 4])
    });
    for (x, y) in (48..72).step_by(4).flat_map(|y| [(6, y), (70, y)]) {
        hut.draw(x, y, ".gg. ghgf ggff .ee.");
    }
    hut.shadow((6, 48, 68, 4));
    hut.tiles((2, 34, 76, 16), 7, MOSS);
    hut.block((4, 72, 72, 3), TAN);
    hut.door((35, 55, 11, 17), RUST);
    for x in [15, 53] {
        hut.window((x, 54, 13, 9), LIT, CREAM);
    }
    let shell = hut.clone();
    hut.cylinder((60, 25, 4, 13), IRON);
    hut.block((58, 24, 8, 3), STEEL);
    smoke(&mut hut, (62, 23));
    hut.sign(
        (34, 35),
        "..6..6... .6..6.... ......... 8888877.. 888887777 8888877.7 888877777 .88776...",
        NAVY,
    );
    flag(&mut hut, (14, 20), 15, AMBER);
    for x in [12, 19, 26, 50, 57] {
        hut.draw(x, 66, BUCKET);
    }
    hut.block((33, 75, 15, 4), CLAY);
    hut.washing((76, 50), (113, 49), 30);
    hut.draw(86, 68, ".....333.... ....7665..6. ...766655.6. ...6665546.. ...655544... ....x.yx.... ...xyxzyx... ..wxzzhzxw.. ..wxyzzyxw.. .deeedceeed. dc..cddc..cd");
    hut.ball((101, 73, 10, 9), RED_PAINT);
    [shell, hut]
}

/// It comes with its own cloud.
pub fn rain_tower() -> Build {
    let mut tower = plot(96);
    tower.lattice((27, 56, 36, 23), 5, TAN);
    tub(&mut tower, (29, 35, 32, 21));
    tower.block((25, 55, 40, 3), TAN);
    for x in [70, 82] {
        tub(&mut tower, (x, 68, 10, 11));
    }
    let shell = tower.clone();
    // An umbrella, the useful way up.
    tower.round((19, 13, 52, 23), |u, v| {
        let gore = (u / (1.0 - v * v).sqrt().max(0.1) * 3.0 + 3.0) as i32;
        let cloth = if gore % 2 == 0 { RUST } else { CREAM };
        (v > 0.0).then(|| {
            if v > 0.7 || u > 0.6 {
                cloth.darker()
            } else {
                cloth
            }
        })
    });
    water(&mut tower, (22, 24, 46, 1));
    tower.fill((26, 14, 40, 10), |x, y| {
        (x % 5 == 0 && (y + pick(x, 0, 2, 6)) % 6 < 3).then_some(AQUA)
    });
    for (x, y, width) in [
        (34, 1, 20),
        (48, 4, 18),
        (22, 6, 18),
        (55, 8, 16),
        (33, 7, 26),
    ] {
        tower.ball((x, y, width, (15 - y).min(11)), WHITEWASH);
    }
    tower.sign(
        (39, 40),
        "...t... ..tsr.. .tssrr. .tssrr. .ssrrq. ..rrq..",
        NAVY,
    );
    let pipe = [(61, 50), (72, 50), (75, 53), (75, 58)];
    tower.stroke(&pipe, 3, ORANGE);
    tower.line(&pipe.map(|(x, y)| (x - 1, y - 1)), GOLD);
    tower.draw(66, 45, "wwwww ..v.. ..v..");
    tower.draw(74, 60, "ts ts ss ts sr ts ts");
    for x in [71, 83] {
        water(&mut tower, (x, 67, 8, 1));
    }
    tower.draw(18, 73, BUCKET);
    shrub(&mut tower, (10, 74), 14);
    flowers(&mut tower, (33, GROUND), 26);
    [shell, tower]
}
