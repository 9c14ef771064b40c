//! Behind the Deep Swamp: very old trees, and someone listening among them.

use super::{FAR, GROUND, NEAR, PALE, bank, blank, girders, grower, land, taper};
use crate::dice::wave;
use crate::picture::Picture;

pub(super) fn paint() -> Picture {
    let mut vista = blank();
    land(&mut vista, FAR, |x| {
        (30.0 + wave(x, 16, 8) * 14.0 + wave(x, 3, 8) * 3.0) * taper(x, 70)
    });
    for (x, height) in [(46, 62), (134, 84), (280, 76), (356, 58)] {
        grower(&mut vista, [FAR, FAR], x).cypress((x, GROUND + 4), height);
    }
    for (x, top) in [(166, 8), (258, 30)] {
        radio_mast(&mut vista, x, top);
    }
    dish(&mut vista, 212);
    for (x, height) in [(92, 128), (320, 116)] {
        grower(&mut vista, [NEAR, FAR], x).cypress((x, GROUND + 2), height);
        buttress(&mut vista, x);
    }
    for x in [52, 126, 150, 184, 244, 282, 350] {
        grower(&mut vista, [NEAR, FAR], x).foliage((x, GROUND - 3), 28, 15);
    }
    bank(&mut vista, 5.0);
    vista
}

/// A foot broader than any in the shared woods, so that these trees look giant beside them.
fn buttress(vista: &mut Picture, x: i32) {
    for down in 0..56 {
        let half = 4 + down / 14 + down * down * down / 12_000;
        vista.rect((x - half, GROUND - 56 + down, half * 2 + 1, 1), NEAR);
    }
    for side in [-2, -1, 1] {
        vista.line(
            &[
                (x + side, GROUND - 34),
                (x + side * 3, GROUND - 16),
                (x + side * 6, GROUND - 5),
            ],
            FAR,
        );
    }
}

fn radio_mast(vista: &mut Picture, x: i32, top: i32) {
    let height = GROUND - top - 14;
    girders(vista, (x - 7, top + 14, 14, height), 5, height / 10, NEAR);
    vista.rect((x, top, 1, 14), NEAR);
    for (down, half) in [(4, 3), (9, 6)] {
        vista.rect((x - half, top + down, half * 2 + 1, 1), NEAR);
    }
    vista.oval((x + 3, top + 22, 5, 8), NEAR);
}

fn dish(vista: &mut Picture, x: i32) {
    vista.polygon(
        &[(x - 12, GROUND), (x - 1, 88), (x + 8, 88), (x + 18, GROUND)],
        NEAR,
    );
    vista.round((x - 30, 46, 60, 56), |u, v| {
        let (along, deep) = (u * 0.8 - v * 0.6, u * 0.6 + v * 0.8);
        match along.powi(2) + (deep / 0.3).powi(2) {
            ..0.75 => Some(if deep > 0.05 { PALE } else { FAR }),
            ..1.0 => Some(NEAR),
            _ => (deep > 0.0 && along.powi(2) + (deep / 0.7).powi(2) < 1.0).then_some(NEAR),
        }
    });
    let feed = (x - 16, 54);
    vista.line(&[(x - 17, 83), feed, (x + 13, 61)], NEAR);
    vista.line(&[feed, (x, 74)], NEAR);
    vista.oval((feed.0 - 2, feed.1 - 2, 5, 5), NEAR);
}
