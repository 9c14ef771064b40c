//! The caves that nobody dug.

use super::{Book, HEIGHT, back_wall, borrowed, rock};
use crate::dice::pick;
use crate::palette::*;
use crate::picture::Picture;

pub(super) fn muddy_hollow(book: &Book) -> Picture {
    let mut scene = back_wall(&[PEAT, PEAT, UMBER]);
    for (x, y) in [(3, -13), (22, -5), (45, -17)] {
        let mut roots = borrowed(book, "decor/roots").clone();
        roots.repaint(|_, _, tone| if tone == PEAT { tone } else { tone.lighter() });
        scene.stamp(x, y, &roots);
    }
    for bounds in [
        (-3, -3, 72, 7),
        (-3, 33, 72, 8),
        (-3, 23, 22, 7),
        (44, 18, 26, 7),
        (38, 28, 32, 8),
    ] {
        rock(&mut scene, bounds, [MUD, CLAY, TAN]);
    }
    for (x, y) in [(3, 23), (46, 18), (39, 28)] {
        scene.draw(x, y, "mmlmmmlml l.kl.l..k");
    }
    for (x, y) in [(7, 18), (57, 13)] {
        scene.draw(x, y, ".tss. tssrr ..M.. ..M.. ..L..");
    }
    scene.draw(21, 33, "gffggfffffgf .effffefffe.");
    scene
}

pub(super) fn gator_den(book: &Book) -> Picture {
    let mut scene = back_wall(&[PEAT, UMBER, WINE]);
    for bounds in [(-3, -3, 72, 6), (-3, 16, 50, 6), (-3, 34, 72, 8)] {
        rock(&mut scene, bounds, [UMBER, BARK, MUD]);
    }
    let gator = borrowed(book, "gator");
    for (x, floor) in [(-3, 18), (15, 36)] {
        scene.stamp(x, floor - gator.size().1, gator);
    }
    scene.draw(45, 7, "hhh ..h .h. h.. hhh");
    scene.draw(51, 4, "hhhhh ...h. ..h.. .h... hhhhh");
    scene.draw(58, 19, "hhhh ..h. .h.. hhhh");
    scene.draw(3, 31, "hh....hg .hhhggg. hg....gf");
    scene
}

pub(super) fn sinkhole() -> Picture {
    let mut scene = back_wall(&[NIGHT, DUSK, SHALE]);
    for (left, level) in [(8, 10), (38, 20)] {
        scene.fill((left, level, 21, HEIGHT), |x, y| {
            Some(match y {
                0 => FOAM,
                _ if pick(x / 3, y, 2, 11) == 0 => WATER,
                _ => shade(&[WATER, TEAL, TEAL, LAGOON], y as f32 / 26.0),
            })
        });
    }
    for x in [16, 47] {
        scene.draw(x, 26, "..t. .... t... .... .... .s..");
    }
    // The full shaft spills into the other.
    scene.stroke(&[(27, 11), (39, 11), (42, 14), (42, 20)], 2, AQUA);
    scene.draw(39, 18, "8.....8 .8t88t. t88t88t");
    for bounds in [
        (-3, 6, 14, 36),
        (26, 12, 15, 30),
        (56, 9, 14, 34),
        (-3, -4, 22, 7),
        (44, -4, 26, 8),
    ] {
        rock(&mut scene, bounds, [LICHEN, SAGE, CHALK]);
    }
    scene.draw(50, 2, "LLLK LLK. .LK. .L.. .L.. .... .s..");
    scene
}

pub(super) fn abyss() -> Picture {
    let mut scene = back_wall(&[INK, NIGHT, PLUM]);
    for spore in 0..20 {
        let tone = if spore % 4 == 0 { AQUA } else { VIOLET };
        scene.set(pick(spore, 0, 3, 66), pick(spore, 1, 3, HEIGHT), tone);
    }
    for (x, y, width) in [(3, 24, 24), (38, 15, 25), (29, 31, 13), (15, 8, 13)] {
        for dx in 0..width {
            let depth = 2 + dx.min(width - 1 - dx) * 2 / 3 + pick(x + dx, y, 1, 3);
            scene.fill((x + dx, y, 1, depth), |_, down| {
                Some(match down {
                    0 => PINK,
                    _ if down == 1 || dx + down < width / 2 => ORCHID,
                    _ => VIOLET,
                })
            });
        }
    }
    for (x, y) in [(9, 16), (46, 7)] {
        scene.draw(x, y, "...EEED... .EEhEDDDD. EEEEDDhDDC EhDDDDDDCC DDDhDDDCCC .CDDDCCCB. ...MLLK... ...MLLK...");
    }
    for (x, y) in [(19, 4), (33, 27), (40, 11)] {
        scene.draw(x, y, ".EED. EhDDC .DCC. ..L..");
    }
    scene
}
