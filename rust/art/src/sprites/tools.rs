//! Tools in use. They are anchored at the player's feet, and follow the hands of the poses.

use super::people::{BRACE_HAND, SCOOP_HANDS};
use super::{BRASS, Book, IRON, RED_PAINT};
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::Point;

const FEET: Point = (14, 39);
/// The hand that holds a tool out, in the tool's picture.
const GRIP: Point = (FEET.0 + BRACE_HAND.0, FEET.1 + BRACE_HAND.1);
const BUCKET: &str = "..555.. .5...5. 7sssss5 6766554 .76554. .wwvvu. .66554.";

pub(super) fn draw(book: &mut Book) {
    type Tool = fn(&mut Picture, usize);
    let tools: &[(&str, Tool)] = &[
        ("bucket", bucket),
        ("sponge", sponge),
        ("spade", spade),
        ("barrow", barrow),
        ("shadoof", shadoof),
        ("stirrup_pump", stirrup_pump),
        ("hose", hose),
        ("steam_siphon", steam_siphon),
    ];
    for (name, tool) in tools {
        let frames = (0..4).map(|frame| {
            let mut picture = Picture::new(48, 44);
            tool(&mut picture, frame);
            picture.outlined()
        });
        book.add(&format!("tool/{name}"), frames)
            .anchor(FEET)
            .fps(10.0);
    }
}

fn scooping_hand(frame: usize) -> Point {
    (FEET.0 + SCOOP_HANDS[frame].0, FEET.1 + SCOOP_HANDS[frame].1)
}

fn bucket(picture: &mut Picture, frame: usize) {
    let (x, y) = scooping_hand(frame);
    match frame {
        0 => picture.draw(x - 1, y - 1, &BUCKET.replace('s', "3")),
        1 => picture.draw(x, y - 2, "....7 6w773 6w663 5v55s 4u44s ....5"),
        2 => picture.draw(x - 1, y - 1, BUCKET),
        _ => picture.draw(
            x - 7,
            y - 9,
            "...sts ..ts.ss7 .ss...s77w6 .s....s66w6 s.....355v5 ......344u4 .......5",
        ),
    }
}

fn sponge(picture: &mut Picture, frame: usize) {
    let (x, y) = scooping_hand(frame);
    picture.draw(
        x,
        y - 3,
        [
            ".zzzy. zzxzyy zyyyxy yxyyyx .yyxx.",
            "....... ....... .zzzzy. zzxzyxy yyysyyr .rsrrr.",
            ".zzzzy. zzxzyyy zyyyxyy ysyyysr rrsrrrr .rrqrq. ..s.... ....s..",
            ".zzy. .zxy. ..yx. .yyx. .srr. ..s..",
        ][frame],
    );
}

/// Poised, driven in, levered up with a clod, and flung.
fn spade(picture: &mut Picture, frame: usize) {
    let (x, y) = scooping_hand(frame);
    let (butt, neck, (left, top), blade) = [
        (
            (-3, -4),
            (3, 2),
            (2, 1),
            "..76.. .7665. 766655 .66554 ..5544 ...44.",
        ),
        ((-3, -6), (1, 0), (0, 0), ".7765. 76655. .66554 .6554."),
        (
            (-5, -1),
            (4, 1),
            (4, -2),
            "..eed.. .eeddc. 7dddcc6 6666655 .55544.",
        ),
        (
            (-4, 4),
            (3, -3),
            (2, -13),
            "......ee.. .....eedc. ......dc.. .e.......d .......... ...776.... ..77665... .766655... 766554.... .6554..... ..54......",
        ),
    ][frame];
    let butt = (x + butt.0, y + butt.1);
    picture.line(&[butt, (x + neck.0, y + neck.1)], SAND);
    picture.rect((butt.0 - 1, butt.1 - 1, 2, 2), TAN);
    picture.draw(x + left, y + top, blade);
}

fn barrow(picture: &mut Picture, frame: usize) {
    let ((x, y), ground) = (GRIP, FEET.1);
    picture.line(&[(x, y), (x + 5, y + 3), (x + 18, y + 5)], TAN);
    picture.line(&[(x + 6, y + 4), (x + 5, ground - 2)], CLAY);
    picture.draw(x + 3, y - 4, "xxxxxxxxxxxxxxxxxxx vvvvvvvvvvvvvvvvvu. .xwwwwwwwwwwwwwwv.. .xwwwwwwwwwwwwwv... ..wwwwwwwwwwwvv.... ..vwwwwwwwvvvv..... ...vvvvvvvvvu......");
    picture.fill((x + 5, y - 5, 14, 1), |x, _| {
        Some(if (x as usize + frame * 2) % 8 < 3 {
            FOAM
        } else {
            WATER
        })
    });
    picture.oval((x + 14, ground - 7, 7, 7), STEEL);
    picture.oval((x + 15, ground - 6, 5, 5), DUSK);
    let (dx, dy) = [(2, 0), (2, 2), (0, 2), (-2, 2)][frame];
    picture.line(
        &[
            (x + 17 - dx, ground - 4 - dy),
            (x + 17 + dx, ground - 4 + dy),
        ],
        SAND,
    );
}

fn shadoof(picture: &mut Picture, frame: usize) {
    let (pivot, dip) = ((FEET.0 + 13, FEET.1 - 24), [1, 8, -2, -8][frame]);
    picture.stroke(&[(pivot.0 + 4, FEET.1 - 1), pivot], 2, MUD);
    picture.stroke(&[(pivot.0 - 3, FEET.1 - 1), pivot], 2, CLAY);
    picture.line(&[(pivot.0 - 2, FEET.1 - 8), (pivot.0 + 2, FEET.1 - 8)], TAN);
    let (tail, tip) = (
        (pivot.0 - 8, pivot.1 - dip / 2 - 2),
        (pivot.0 + 15, pivot.1 + dip),
    );
    picture.line(&[tail, scooping_hand(frame)], SAND);
    picture.stroke(&[tail, tip], 2, TAN);
    picture.ball((tail.0 - 4, tail.1 - 4, 7, 7), STONES);
    picture.rect((pivot.0 - 1, pivot.1 - 2, 2, 3), CREAM);
    picture.rect((tip.0, tip.1, 1, 11), SAND);
    picture.draw(tip.0 - 3, tip.1 + 11, BUCKET);
}

fn stirrup_pump(picture: &mut Picture, frame: usize) {
    let (x, ground) = (GRIP.0 + 3, FEET.1);
    let handle = ground - [13, 11, 9, 11][frame];
    picture.stroke(
        &[
            (x + 2, ground - 3),
            (x + 6, ground - 6),
            (x + 10, ground - 4),
            (x + 13, ground + 2),
        ],
        2,
        RUST,
    );
    picture.rect((x, handle, 1, 8), MIST);
    picture.cylinder((x - 2, ground - 8, 5, 7), BRASS);
    picture.rect((x - 5, ground - 1, 9, 1), ASH);
    picture.block((x - 3, handle - 1, 7, 2), CLAY);
}

/// A hose from the hip to the hand, with a gulp of water travelling along it.
fn hose(picture: &mut Picture, frame: usize) {
    let (x, y) = GRIP;
    let path = [
        (x, y + 1),
        (x - 3, y + 5),
        (x - 8, y + 6),
        (x - 12, y + 4),
        (x - 12, y),
    ];
    picture.stroke(&path, 2, TEAL);
    let (gulp_x, gulp_y) = path[frame];
    picture.ball((gulp_x - 2, gulp_y - 2, 4, 4), &[TEAL, WATER, AQUA]);
    picture.draw(
        x,
        y - 3,
        "........z. .v...zzzzs zzwzzyyyys yywyyxxxxr .....eexxr ........e.",
    );
}

fn steam_siphon(picture: &mut Picture, frame: usize) {
    let (x, y) = (GRIP.0, GRIP.1 + frame as i32 % 2);
    picture.stroke(
        &[
            (x + 10, y - 1),
            (x + 16, y - 1),
            (x + 19, y + 2),
            (x + 19, y + 6),
        ],
        3,
        STEEL,
    );
    picture.line(&[(x + 12, y - 2), (x + 16, y - 2), (x + 19, y + 1)], SILVER);
    picture.cylinder((x + 16, y + 6, 7, 2), BRASS);
    picture.cylinder((x + 6, y - 11, 3, 6), IRON);
    picture.rect((x + 5, y - 12, 5, 1), AMBER);
    picture.ball((x + 1, y - 7, 12, 12), RED_PAINT);
    picture.cylinder((x + 1, y - 1, 12, 1), BRASS);
    picture.draw(x + 5, y - 6, ".hh. h1hh hh1h .hh.");
    picture.rect((x + 5, y + 1, 4, 2), [GOLD, AMBER][frame % 2]);
    let (rise, size) = (frame as i32 * 3, [3, 4, 5, 3][frame]);
    picture.ball(
        (x + 6 - rise / 3, GRIP.1 - 16 - rise, size + 1, size),
        &[SILVER, MIST, WHITE],
    );
}
