//! What can be built in the Marsh.

use super::trimmings::*;
use super::{Build, GROUND, plot};
use crate::joinery::{LIT, swag};
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::{RED_PAINT, TIMBER, planks};

const DUCK: &str =
    ".....887.. .....818xx .....887.. 8....87... 88888887.. 78778887.. .777776... ...x.x....";
const DUCKLING: &str = "..zz. ..z1x zzzy. .yy..";

pub fn duck_farm() -> Build {
    let mut farm = plot(116);
    planks(&mut farm, (7, 52, 42, 27), 4, RUST);
    farm.shadow((45, 52, 4, 27));
    farm.gable((5, 34, 46, 18), RUST, MIST);
    farm.block((16, 58, 24, 21), MIST);
    farm.rect((18, 60, 20, 19), UMBER);
    for x in [87, 107] {
        farm.cylinder((x, 62, 2, 17), TIMBER);
    }
    farm.clapboard((85, 49, 26, 15), SKY);
    farm.thatch((82, 39, 32, 12), STRAW);
    farm.arch((90, 54, 8, 9), NIGHT);
    let shell = farm.clone();
    farm.ball((18, 72, 20, 14), STRAW);
    for x in [20, 25, 30] {
        farm.ball((x, 68 + x % 2, 5, 6), WHITEWASH);
    }
    farm.ball((24, 43, 8, 9), &[ORANGE, AMBER, GOLD]);
    // The mascot.
    farm.polygon(&[(13, 19), (22, 25), (17, 30)], MIST);
    farm.ball((15, 22, 24, 13), WHITEWASH);
    farm.ball((30, 12, 10, 12), WHITEWASH);
    farm.draw(36, 16, "1....... 1..yyy.. ..yxxxxx ..xwww..");
    farm.draw(20, 27, "6........6 .66.....6. ...66666..");
    pickets(&mut farm, 49, 64);
    farm.stroke(&[(91, 64), (79, 78)], 2, TAN);
    tub(&mut farm, (52, 70, 25, 9));
    water(&mut farm, (53, 69, 23, 2));
    for (x, y) in [(53, 63), (65, 63), (94, 31), (97, 71)] {
        farm.draw(x, y, DUCK);
    }
    for (x, y) in [(80, 69), (85, 63), (91, 59), (42, 75), (88, 35)] {
        farm.draw(x, y, DUCKLING);
    }
    farm.bunting((50, 52), (84, 50), 4);
    [shell, farm]
}

pub fn windmill() -> Build {
    let mut mill = plot(96);
    mill.masonry((58, 63, 28, 16), (5, 3), RUST);
    mill.thatch((54, 53, 36, 12), STRAW);
    mill.window((71, 67, 9, 7), LIT, CREAM);
    for y in 32..GROUND {
        let half = 9 + (y - 32) / 5;
        let ramp = match y {
            66.. => RED_PAINT,
            _ if y % 4 == 0 => &[CLAY, TAN, SAND],
            _ => &[TAN, SAND, CREAM, CREAM],
        };
        mill.cylinder((44 - half, y, half * 2, 1), ramp);
    }
    mill.tiles((32, 22, 24, 12), 8, TEAL);
    mill.door((39, 66, 10, 13), TEAL);
    mill.window((42, 47, 5, 7), LIT, MUD);
    let shell = mill.clone();
    mill.railing((23, 58, 43, 5), 3, TAN);
    mill.block((22, 62, 45, 3), CLAY);
    mill.sails((44, 31), 33, 0.11, 4);
    for x in (4..26).step_by(4) {
        let tulip = ["w.w www .v.", "z.z zzy .y.", "E.E EDD .D."][x as usize / 4 % 3];
        mill.draw(x, 70 + x % 3, &format!("{tulip} .m. .mm mm. .l. .l. .l."));
    }
    shrub(&mut mill, (87, 75), 12);
    [shell, mill]
}

pub fn lantern_fair() -> Build {
    let mut fair = plot(116);
    for (x, top) in [(4, 28), (57, 18), (109, 28)] {
        fair.cylinder((x, top, 3, GROUND - top), RED_PAINT);
    }
    for (x, colour) in [(12, RUST), (70, ORCHID)] {
        fair.rect((x + 2, 56, 30, 14), WINE);
        for x in [x + 1, x + 31] {
            fair.cylinder((x, 56, 2, 23), TIMBER);
        }
        planks(&mut fair, (x, 70, 34, 9), 4, CLAY);
        fair.block((x - 1, 69, 36, 3), TAN);
        fair.awning((x - 3, 48, 40, 10), 7, colour);
    }
    let shell = fair.clone();
    let papers: [&[Rgb]; 4] = [
        &[RUST, ORANGE, AMBER, GOLD],
        &[ORCHID, PINK, BLUSH, CREAM],
        &[ORANGE, AMBER, GOLD, WHITE],
        &[WATER, AQUA, FOAM, WHITE],
    ];
    let lantern = |fair: &mut Picture, (x, y): (i32, i32), size: i32, paper: usize| {
        fair.round((x - size / 2, y + 1, size, size + 1), |u, v| {
            Some(shade(papers[paper % 4], 0.95 - (u * u + v * v * 0.6) * 0.9))
        });
        fair.rect((x - 1, y + 1, 3, 1), WINE);
        fair.rect((x, y + size + 2, 1, 2), RUST);
    };
    for (from, to) in [((5, 29), (58, 19)), ((58, 19), (110, 29))] {
        for (step, point) in swag(from, to, 8).enumerate() {
            fair.set(point.0, point.1, SAND);
            if step % 11 == 9 {
                lantern(&mut fair, point, 7, step / 11);
            }
        }
    }
    lantern(&mut fair, (58, 5), 13, 0);
    for (paper, x) in [19, 29, 39, 77, 87, 97].into_iter().enumerate() {
        lantern(&mut fair, (x, 60), 7, paper + 2);
    }
    for (x, y) in [(20, 12), (35, 6), (84, 8), (99, 14)] {
        fair.draw(x, y, ".yyx. yzzyx yzhyx .zhy. .x8x.");
    }
    for x in [51, 65] {
        lantern(&mut fair, (x, 70), 7, 2);
    }
    [shell, fair]
}
