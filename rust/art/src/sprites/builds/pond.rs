//! What can be built in the Pond.

use super::trimmings::*;
use super::{Build, GROUND, plot};
use crate::dice::Dice;
use crate::joinery::{LIT, orbit};
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::{IRON, TIMBER};

pub fn beaver_lodge() -> Build {
    let mut lodge = plot(110);
    lodge.ball((6, 39, 72, 80), &[UMBER, BARK, MUD]);
    let mut dice = Dice::new(5);
    for _ in 0..150 {
        let turn = dice.roll(51, 99) as f32 / 100.0;
        let (x, y) = orbit((42, 77), dice.roll(4, 36).max(dice.roll(4, 36)), turn);
        let (reach, tilt) = (dice.roll(3, 6), dice.roll(-2, 2) + (x - 42) / 12);
        let tone = shade(
            &EARTHS[3..7],
            (175 - x - y * 3 / 2 + dice.roll(0, 30)) as f32 / 110.0,
        );
        for (down, tone) in [(1, BARK), (0, tone)] {
            let y = y + down;
            lodge.line(&[(x - reach, y - tilt), (x + reach, y + tilt)], tone);
        }
    }
    lodge.arch((33, 60, 18, 19), UMBER);
    for (x, y) in [(74, 73), (77, 67), (80, 73)] {
        lodge.ball((x, y, 7, 7), TIMBER);
        lodge.draw(x + 1, y + 1, ".ggg. gffgg gfefg ggffg .ggg.");
    }
    let shell = lodge.clone();
    lodge.door((36, 63, 12, 16), WATER);
    lodge.awning((31, 57, 22, 6), 3, RUST);
    for (x, y) in [(17, 60), (56, 59), (37, 45)] {
        lodge.oval((x - 1, y - 1, 11, 11), UMBER);
        lodge.ball((x, y, 9, 9), &[ORANGE, AMBER, GOLD]);
        lodge.rect((x + 4, y, 1, 9), MUD);
        lodge.rect((x, y + 4, 9, 1), MUD);
    }
    lodge.cylinder((57, 35, 4, 12), IRON);
    lodge.block((55, 34, 8, 3), STEEL);
    smoke(&mut lodge, (59, 33));
    flag(&mut lodge, (27, 28), 15, AMBER);
    // The next job, gnawed nearly through.
    lodge.cylinder((92, 44, 7, 19), TIMBER);
    lodge.draw(92, 63, "hhhgggf .hhggf. ..hgf.. ...g... ..hgf.. .hhggf.");
    lodge.cylinder((92, 69, 7, 10), TIMBER);
    for (x, y) in [(95, 35), (90, 43), (99, 44)] {
        shrub(&mut lodge, (x, y), 17);
    }
    lodge.draw(100, 76, ".h... ...g. hg.hh");
    flowers(&mut lodge, (14, GROUND), 16);
    flowers(&mut lodge, (55, GROUND), 14);
    [shell, lodge]
}

pub fn water_mill() -> Build {
    let mut mill = plot(112);
    mill.masonry((14, 55, 52, 24), (7, 4), CHALK);
    mill.half_timber((12, 36, 55, 19), CREAM);
    mill.chimney((50, 14), 10);
    mill.tiles((7, 19, 65, 19), 9, RUST);
    mill.gable((22, 23, 20, 13), CREAM, MUD);
    mill.door((22, 61, 11, 18), TEAL);
    for (x, y) in [(18, 41), (45, 41), (40, 61)] {
        mill.window((x, y, 9, 9), LIT, BARK);
    }
    mill.cylinder((103, 36, 3, 43), TIMBER);
    let shell = mill.clone();
    mill.oval((59, 41, 37, 37), UMBER);
    for blade in 0..16 {
        let tips = [16, 20].map(|reach| orbit((77, 59), reach, blade as f32 / 16.0));
        mill.stroke(&tips, 2, CLAY);
    }
    mill.wheel((77, 59), 17, 8, TAN);
    mill.ring((68, 50, 19, 19), 1, CLAY);
    mill.ball((74, 56, 7, 7), IRON);
    water(&mut mill, (80, 31, 29, 2));
    mill.block((81, 33, 29, 4), CLAY);
    let spill = [
        (80, 32),
        (78, 35),
        (78, 39),
        (87, 41),
        (95, 49),
        (98, 59),
        (98, 75),
    ];
    mill.stroke(&spill, 3, AQUA);
    mill.line(&spill, FOAM);
    water(&mut mill, (57, 74, 50, 5));
    mill.draw(92, 70, "8...8....8. ..8.88.8... .t8888888.8 tt88t88t8t.");
    for (x, y) in [(3, 70), (10, 70), (7, 63)] {
        mill.draw(
            x,
            y,
            "..h.h.. ...e... .hhhgg. hhhhhgg hhIIhgg hhIIggf hhhgggf hhgggff .gggff.",
        );
    }
    for x in [18, 45] {
        flowers(&mut mill, (x, 54), 9);
    }
    mill.window((30, 29, 5, 6), LIT, BARK);
    smoke(&mut mill, (56, 12));
    flowers(&mut mill, (37, GROUND), 18);
    [shell, mill]
}

pub fn cricket_pitch() -> Build {
    let mut ground = plot(120);
    ground.clapboard((7, 54, 54, 25), MIST);
    ground.tiles((2, 41, 64, 14), 8, MOSS);
    ground.block((28, 28, 12, 14), MIST);
    ground.tiles((25, 21, 18, 8), 8, MOSS);
    ground.gable((20, 42, 28, 12), WHITE, RUST);
    ground.door((29, 61, 10, 18), FERN);
    for x in [12, 44] {
        ground.window((x, 60, 13, 9), LIT, FERN);
    }
    for x in [73, 97] {
        ground.cylinder((x, 52, 2, 27), TIMBER);
    }
    let shell = ground.clone();
    ground.oval((30, 31, 8, 8), NAVY);
    ground.draw(33, 32, "z.. z.. zzz");
    flag(&mut ground, (34, 11), 10, RUST);
    ground.bunting((6, 55), (61, 55), 2);
    for x in [5, 42] {
        pickets(&mut ground, x, 22);
    }
    // Nought for nine.
    ground.block((71, 37, 30, 18), FERN);
    ground.rect((73, 39, 26, 14), THICKET);
    let score = "888...8.888 8.8...8.8.8 8.8..8..888 8.8.8.....8 888.8...888";
    ground.stamp(75, 41, &Picture::grid(score).scaled(2));
    ground.rect((66, 77, 50, 2), SAND);
    ground.draw(107, 63, "zzz.zzz h..h..h h..h..h h..h..h h..h..h h..h..h h..h..h h..h..h h..h..h h..h..h g..g..g g..g..g g..g..g g..g..g");
    ground.stroke(&[(82, 60), (84, 66)], 2, RUST);
    ground.stroke(&[(84, 67), (87, 75)], 4, SAND);
    ground.line(&[(83, 67), (86, 75)], CREAM);
    ground.draw(91, 73, ".xw. xwhv whvv .vv.");
    [shell, ground]
}
