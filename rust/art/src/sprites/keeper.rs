//! The county's storeswoman, behind her counter.

use super::{BRASS, Book};
use crate::palette::*;
use crate::picture::Picture;

const HAIR: &[Rgb] = &[STEEL, ASH, SILVER, MIST];
const CARDIGAN: &[Rgb] = &[PLUM, VIOLET, ORCHID];

/// The grids of one expression. The brow and the eye are her right, and are mirrored.
struct Look {
    brow: &'static str,
    eye: &'static str,
    mouth: &'static str,
}

const WAITING: Look = Look {
    brow: "...... ...... 444444",
    eye: "FFFFF ccccc 78118",
    mouth: "........ ........ .vvvvvv. F..EE..F",
};
const PLEASED: Look = Look {
    brow: ".4444. 4....4 ......",
    eye: ".ccc. cGGGc GGGGG",
    mouth: ".......v v.....v. .vvvvv.. ..EEE...",
};
const SORRY: Look = Look {
    brow: "....44 ..44.. 44....",
    eye: "Gcccc c8118 78118",
    mouth: "........ ..vvvv.. .v.EE.v. .F....F.",
};

pub(super) fn draw(book: &mut Book) {
    let frames = [
        (WAITING, folded_arms as fn(&mut Picture)),
        (PLEASED, coin_held_up),
        (SORRY, shrug),
    ];
    let frames = frames.map(|(look, arms)| {
        let mut picture = Picture::new(56, 56);
        body(&mut picture);
        head(&mut picture);
        face(&mut picture, &look);
        counter(&mut picture);
        arms(&mut picture);
        picture.outlined()
    });
    book.add("keeper", frames);
}

fn body(picture: &mut Picture) {
    picture.ball((11, 32, 34, 23), CARDIGAN);
    picture.polygon(&[(22, 32), (34, 32), (28, 44)], CREAM);
    picture.rect((25, 29, 6, 5), ROSE);
    picture.draw(23, 33, "88g....g88 .888gg888. ..8gyygg.. ....yx....");
    picture.draw(35, 38, "hhhh hwwh");
}

fn head(picture: &mut Picture) {
    picture.line(&[(20, 2), (36, 6)], AMBER);
    picture.set(19, 2, BLUSH);
    picture.ball((23, 1, 10, 8), HAIR);
    picture.ball((15, 6, 26, 20), HAIR);
    picture.rect((16, 20, 24, 4), ROSE);
    picture.round((18, 10, 20, 22), |u, v| {
        Some(if (u + 0.2).hypot(v + 0.12) > 1.0 {
            ROSE
        } else {
            PEACH
        })
    });
    picture.polygon(&[(17, 18), (19, 10), (28, 8), (27, 11), (21, 13)], SILVER);
    picture.polygon(&[(39, 18), (37, 10), (28, 8), (29, 11), (35, 13)], ASH);
    picture.line(&[(19, 12), (22, 10), (25, 9)], MIST);
    // The chain of her spectacles.
    picture.line(&[(17, 22), (17, 28), (20, 33)], AMBER);
    picture.line(&[(38, 22), (38, 28), (35, 33)], ORANGE);
}

fn face(picture: &mut Picture, look: &Look) {
    let mut half = Picture::new(10, 10);
    half.draw(2, 0, look.brow);
    half.draw(3, 4, look.eye);
    half.draw(0, 6, "vv.......v .vvvvvvvv. ..vt8ttv.. ...vvvv...");
    picture.stamp(18, 14, &half);
    picture.fill((28, 14, 10, 10), |x, y| half.get(9 - x, y));
    picture.draw(26, 22, "..F. ..F. .FF.");
    picture.draw(24, 25, look.mouth);
}

fn counter(picture: &mut Picture) {
    picture.rect((2, 51, 52, 4), MUD);
    picture.rect((2, 51, 52, 1), BARK);
    picture.block((1, 48, 54, 3), TAN);
    picture.draw(2, 42, "...6... ..zyx.. .z8yyx. .zyyyx. zyyyxxe 3333333");
}

fn sleeve(picture: &mut Picture, path: &[(i32, i32)]) {
    picture.stroke(path, 7, PLUM);
    picture.stroke(path, 5, VIOLET);
    let lit: Vec<_> = path.iter().map(|&(x, y)| (x - 1, y - 1)).collect();
    picture.stroke(&lit, 2, ORCHID);
}

fn folded_arms(picture: &mut Picture) {
    sleeve(picture, &[(41, 40), (42, 45), (30, 45)]);
    sleeve(picture, &[(15, 40), (14, 45), (30, 45)]);
    picture.draw(32, 43, "hGGGG.. hGGGGGG hGGFFF. gFGGGGF gFFFFF.");
}

fn coin_held_up(picture: &mut Picture) {
    sleeve(picture, &[(15, 40), (14, 45), (24, 45)]);
    picture.draw(26, 43, "hGGGG.. hGGGGGG hGGFFF. gFGGGGF gFFFFF.");
    sleeve(picture, &[(41, 40), (45, 45), (48, 38)]);
    picture.ball((45, 24, 7, 7), &BRASS[2..]);
    picture.draw(46, 30, "G..GG GGGGF GGFFF GGGGF .GGF. hhhgg");
    picture.draw(51, 20, ".8. 8z8 .8.");
}

fn shrug(picture: &mut Picture) {
    sleeve(picture, &[(16, 38), (14, 44), (10, 39)]);
    sleeve(picture, &[(40, 38), (42, 44), (46, 39)]);
    picture.draw(2, 33, "......G.. GGG..GG.. .GGGGGGh. ..FFFFhh.");
    picture.draw(45, 33, "..G...... ..GG..GGG .hGGGGGF. .hgFFFF..");
}
