//! What is worn or held in the caves. Like a tool, each is anchored at the player's feet.

use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::Point;
use crate::sprites::{BRASS, Book};

const FEET: Point = (14, 41);

pub(super) const JET: &str = "..665.. .xwwv.5 xxwwvu5 xtswvu5 xsrwvu. 766554. xwwvvu. ..54... .7665.. 766554. .tss... .s.t...";

pub(super) fn draw(book: &mut Book) {
    let pails = ["....... .66665. 6222224", "..t.... .tsstt. tssssss"].map(|mouth| {
        let mut pail = Picture::grid("..666.. .6...5. 6.....4 . 7766554 .76554. .yyxxe. .76554.");
        pail.draw(0, 1, mouth);
        worn(&pail, (3, -10))
    });
    book.add("gear/pail", pails).anchor(FEET);
    book.add("gear/helmet", [helmet_with_a_face()]).anchor(FEET);
    book.add("gear/umbrella", [worn(&umbrella(24), (-8, -37))])
        .anchor(FEET);
    book.add("gear/jet", [worn(&Picture::grid(JET), (-10, -13))])
        .anchor(FEET);
    let mut hook = Picture::new(7, 7);
    hook.draw(1, 1, ".776. 7...6 6..65 65... yx...");
    book.add("gear/hook", [hook.outlined()]).centred();
}

/// Places a thing with its corner at a point counted from the feet.
fn worn(thing: &Picture, (x, y): Point) -> Picture {
    let mut frame = Picture::new(32, 42);
    frame.stamp(FEET.0 + x, FEET.1 + y, thing);
    frame.outlined()
}

/// Wide enough to hide any of the hats.
pub(super) fn helmet() -> Picture {
    let mut helmet = Picture::new(16, 16);
    helmet.cylinder((6, 0, 4, 2), BRASS);
    helmet.ball((0, 1, 16, 14), BRASS);
    helmet.cylinder((1, 13, 13, 3), &BRASS[..4]);
    helmet.draw(2, 14, "z..z..z..y");
    helmet.draw(1, 7, ".e. eqe ere .e.");
    helmet.oval((5, 5, 10, 9), MUD);
    helmet.oval((6, 5, 10, 9), GOLD);
    helmet.oval((7, 6, 8, 7), TEAL);
    helmet.draw(8, 7, ".ts t s");
    helmet
}

/// The glass is left clear, so that whoever is inside looks out.
fn helmet_with_a_face() -> Picture {
    let helmet = worn(&helmet(), (-8, -26));
    Picture::sampled(helmet.width, helmet.height, |x, y| {
        let behind_glass = (-1..5).contains(&(x - FEET.0)) && y - FEET.1 > -18;
        helmet
            .get(x, y)
            .filter(|&colour| !(behind_glass && colour == TEAL))
    })
}

/// Open, and `height` pixels from its tip to its handle.
pub(super) fn umbrella(height: i32) -> Picture {
    let mut umbrella = Picture::new(24, height as u32 + 1);
    umbrella.line(&[(12, 0), (12, 8), (12 + height / 8, height - 2)], SILVER);
    umbrella.draw(10 + height / 8, height - 2, "..f f.f .e.");
    umbrella.round((0, 2, 24, 17), |u, v| {
        let gore = (u / (1.0 - v * v).sqrt() + 1.0) * 2.5;
        let hem = -0.3 * (gore.fract() * std::f32::consts::PI).sin().powi(2) * 0.6;
        let cloth = if gore as i32 % 2 == 0 { RUST } else { CREAM };
        (v < hem).then(|| if u + v > 0.2 { cloth.darker() } else { cloth })
    });
    umbrella
}
