//! What can be built in the Puddle.

use super::trimmings::*;
use super::{Build, GROUND, plot};
use crate::joinery::LIT;
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::{BRASS, IRON, RED_PAINT, TIMBER, planks};

pub fn skittle_alley() -> Build {
    let mut alley = plot(104);
    planks(&mut alley, (10, 50, 84, 24), 5, MUD);
    alley.shadow((10, 50, 84, 6));
    alley.block((5, 74, 94, 5), SAND);
    for x in [8, 92] {
        alley.cylinder((x, 50, 4, 25), TIMBER);
    }
    alley.tiles((3, 38, 98, 14), 8, WATER);
    alley.gable((34, 35, 36, 15), CREAM, RUST);
    let shell = alley.clone();
    for (x, lean) in [(41, -4), (55, 5)] {
        let mut giant = Picture::new(26, 27);
        giant.ball((8, 9, 11, 20), WHITEWASH);
        giant.ball((10, 1, 7, 8), WHITEWASH);
        giant.cylinder((11, 8, 5, 3), RED_PAINT);
        alley.stamp(x - 9, 13, &giant.tilted(lean));
    }
    alley.ball((46, 29, 13, 13), &[DUSK, NAVY, SKY]);
    alley.draw(50, 32, "7.. ... 1.1 ... .1.");
    for x in [66, 72, 78, 84] {
        alley.draw(
            x,
            62,
            ".887. .887. .876. ..w.. .wwv. .887. 88877 88876 88876 88776 .776. .766.",
        );
    }
    alley.ball((44, 66, 8, 8), RED_PAINT);
    alley.draw(34, 68, "..hhhhhh ........ hhhhh.h. ........ ...hhhh.");
    alley.sign(
        (15, 58),
        "7.7.7.7..7 7777777..7 7.7.7.7..7 .......... 7.7.7.....",
        PINE,
    );
    alley.bunting((11, 52), (52, 52), 3);
    alley.bunting((52, 52), (93, 52), 3);
    flowers(&mut alley, (3, GROUND), 12);
    [shell, alley]
}

pub fn allotments() -> Build {
    let mut garden = plot(118);
    garden.clapboard((6, 53, 26, 26), SKY);
    garden.gable((5, 41, 28, 12), SKY, RUST);
    garden.door((10, 60, 9, 19), AMBER);
    garden.window((22, 59, 5, 8), LIT, MIST);
    for x in [38, 51] {
        garden.line(&[(x - 4, GROUND), (x + 3, 44)], SAND);
        garden.line(&[(x + 7, GROUND), (x, 44)], SAND);
    }
    for x in [34, 65] {
        garden.clapboard((x, 73, 28, 6), CLAY);
    }
    let shell = garden.clone();
    for (x, y, width) in [
        (39, 66, 12),
        (40, 59, 10),
        (40, 53, 7),
        (52, 66, 12),
        (53, 59, 9),
        (53, 54, 7),
    ] {
        shrub(&mut garden, (x, y), width);
        garden.draw(x - 2, y - 2, "w... .... ...x");
    }
    // The scarecrow.
    garden.rect((72, 52, 2, 21), MUD);
    garden.draw(64, 41, "......eeed....... ......eedd....... ....ffeeeeddd.... ......hhhgg...... ......h1h1g...... ......hhhgg..221. .......gcg..22715 ..wwwwwwwwwww21.. zzwwvwwvwwvwwvvzz z.vvvwwwwwvvvvv.z .....wvwwvv...... .....wwwwwv...... .....wvwwvv...... .....z.zz.z......");
    for x in [65, 74, 83] {
        garden.ball((x, 67, 8, 7), &[FERN, MOSS, LEAF, LIME]);
        garden.draw(x + 2, 69, "l..l .ll.");
    }
    for (x, y) in [(87, 46), (97, 40), (107, 49)] {
        garden.rect((x + 3, y + 6, 1, 67 - y), MOSS);
        garden.draw(x, y, "..zzy.. .zzyyy. zzcdcyy zydcbyx yycbbyx .yyyxx. ..yxx.. ....... ....... mm..... .mm..mm ....ml.");
    }
    for (x, width) in [(92, 24), (96, 16), (101, 6)] {
        garden.ball((x, 62, width, 18), &[BRICK, RUST, ORANGE, AMBER]);
    }
    garden.draw(102, 59, "..ml .ml. .lk. llkk");
    garden.draw(107, 66, ".III. IIzII .III. .H.H. .H.H.");
    flowers(&mut garden, (22, GROUND), 10);
    [shell, garden]
}

pub fn engine_shed() -> Build {
    let mut shed = plot(112);
    shed.masonry((8, 20, 10, 59), (5, 3), BRICK);
    shed.block((6, 18, 14, 4), SAGE);
    shed.masonry((14, 48, 40, 31), (5, 3), BRICK);
    shed.tiles((12, 36, 56, 14), 6, STEEL);
    shed.masonry((48, 44, 50, 35), (5, 3), RUST);
    shed.gable((47, 28, 52, 16), CREAM, STEEL);
    for x in [20, 34] {
        shed.arch((x - 1, 54, 11, 16), SAND);
        shed.window((x, 58, 9, 11), LIT, BARK);
    }
    shed.arch((53, 46, 38, 33), SAND);
    shed.arch((55, 48, 34, 31), NIGHT);
    let shell = shed.clone();
    shed.ball((69, 34, 8, 8), BRASS);
    shed.draw(71, 36, ".88. 88w8 8w88 .88.");
    shed.cylinder((96, 48, 5, 13), IRON);
    shed.cylinder((94, 46, 9, 3), BRASS);
    shed.ball((83, 54, 7, 9), BRASS);
    shed.fill((68, 59, 36, 13), |x, y| {
        let ramp = if x % 9 == 7 { BRASS } else { &GREENS[1..] };
        Some(shade(ramp, 0.95 - (y - 3).abs() as f32 / 11.0))
    });
    shed.ball((102, 59, 5, 13), IRON);
    shed.wheel((69, 67), 11, 10, RUST);
    shed.wheel((97, 73), 5, 6, RUST);
    shed.stroke(&[(71, 70), (88, 67)], 2, SILVER);
    shed.block((85, 64, 7, 6), AMBER);
    smoke(&mut shed, (13, 17));
    shed.ball((99, 38, 8, 6), &WHITEWASH[1..]);
    shed.ball((2, 73, 18, 12), &IRON[..3]);
    shed.bunting((15, 50), (47, 50), 2);
    flowers(&mut shed, (24, GROUND), 24);
    [shell, shed]
}
