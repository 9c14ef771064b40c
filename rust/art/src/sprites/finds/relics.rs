//! What the village, its church and its mine left in the mud.

use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::{BRASS, Book, IRON, TIMBER, overgrow, wrecks};

pub(super) fn draw(book: &mut Book) {
    let relics = [
        ("piano", piano()),
        ("bell", bell()),
        ("organ_pipe", organ_pipe()),
        ("font", font()),
        ("mayor", mayor()),
        ("lunch_cart", lunch_cart()),
    ];
    for (name, relic) in relics {
        book.add(&format!("find/{name}"), [relic.outlined()]);
    }
}

/// A grand, with its lid propped open.
fn piano() -> Picture {
    let mut piano = Picture::new(38, 32);
    piano.polygon(&[(2, 14), (29, 1), (33, 3), (10, 14)], MUD);
    piano.line(&[(2, 13), (29, 1)], TAN);
    piano.line(&[(27, 6), (30, 14)], SAND);
    piano.rect((6, 13, 22, 1), AMBER);
    piano.block((1, 14, 35, 9), MUD);
    piano.fill((9, 17, 27, 5), |x, y| {
        let black = y < 3 && x % 2 == 1 && !matches!(x / 2 % 7, 2 | 6);
        Some(if black { INK } else { WHITE })
    });
    piano.rect((8, 22, 29, 1), CLAY);
    for x in [3, 12, 32] {
        piano.cylinder((x, 23, 3, 6), TIMBER);
        piano.rect((x + 1, 29, 2, 2), AMBER);
    }
    piano.draw(21, 23, ".d.d .d.d .d.d .d.d .ddd yy.yy");
    piano
}

fn bell() -> Picture {
    let mut bell = Picture::new(28, 29);
    bell.ring((10, 1, 8, 8), 2, STEEL);
    bell.ball((12, 22, 6, 6), IRON);
    let half_widths = [4, 6, 7, 7, 8, 8, 8, 8, 8, 8, 9, 9, 9, 10, 11, 12, 13, 13];
    for (y, half) in (6..).zip(half_widths) {
        let band = matches!(y, 10 | 19 | 23);
        let ramp = if band { &BRASS[..3] } else { BRASS };
        bell.cylinder((14 - half, y, half * 2, 1), ramp);
    }
    bell.line(&[(18, 23), (17, 20), (18, 18), (16, 15)], BARK);
    bell.draw(17, 7, "rr. rsr .rrq ..rq ...q");
    bell
}

fn organ_pipe() -> Picture {
    let mut rank = Picture::new(22, 40);
    for (x, top) in [(2, 1), (8, 9), (14, 16)] {
        rank.cylinder((x, top, 5, 31 - top), &NIGHTS[4..8]);
        rank.rect((x + 1, top, 3, 1), DUSK);
        rank.draw(x, 24, "..z.. .zyx. .111. .111. .yxx.");
        rank.draw(x, 31, ".764. .764. ..5.. ..5..");
    }
    rank.block((1, 35, 20, 4), CLAY);
    rank
}

fn font() -> Picture {
    let mut font = Picture::new(26, 26);
    font.cylinder((9, 12, 8, 9), STONES);
    for (y, inset) in (5..).zip([0, 0, 0, 0, 0, 1, 2, 4, 6]) {
        font.cylinder((2 + inset, y, 22 - 2 * inset, 1), &STONES[1..]);
    }
    font.oval((1, 1, 24, 6), CHALK);
    font.oval((3, 2, 20, 4), WATER);
    font.rect((7, 3, 5, 1), FOAM);
    font.draw(11, 7, "..z.. zzzyy ..y.. ..y.. ..x..");
    for x in [5, 18] {
        font.draw(x, 7, ".J. J.J J.J");
    }
    font.block((7, 19, 12, 3), SAGE);
    font.block((4, 22, 18, 3), SAGE);
    font
}

/// The founder's statue, with a chain of office.
fn mayor() -> Picture {
    let mut mayor = wrecks::statue();
    mayor.draw(
        8,
        15,
        "z......y .z....y. ..y..y.. ...zy... ..zzyx.. ...yx...",
    );
    overgrow(&mut mayor, 5);
    mayor
}

fn lunch_cart() -> Picture {
    let mut cart = Picture::new(30, 30);
    cart.line(&[(1, 10), (4, 10), (5, 12), (5, 24)], SILVER);
    cart.rect((27, 13, 1, 12), ASH);
    for y in [14, 22] {
        cart.block((5, y, 24, 3), CLAY);
    }
    cart.ball((8, 2, 9, 6), &NIGHTS[4..8]);
    cart.cylinder((8, 5, 9, 9), &NIGHTS[4..8]);
    cart.rect((12, 1, 2, 1), RUST);
    cart.draw(17, 8, ".w yyx ..x");
    cart.draw(21, 10, "8887.. 88777. 887.7. .776..");
    cart.draw(9, 18, "...w...... .EEEEE.... .gggff..887 .DDDDv..876");
    for x in [4, 24] {
        cart.ball((x, 25, 4, 4), IRON);
    }
    cart
}
