//! Behind the Bog: bare hills, and what was left on them.

use super::{FAR, GROUND, NEAR, PALE, bank, blank, girders, hill, hut, land, taper};
use crate::dice::wave;
use crate::joinery::orbit;
use crate::picture::Picture;

pub(super) fn paint() -> Picture {
    let mut vista = blank();
    land(&mut vista, FAR, |x| {
        (22.0 + hill(x, 108, 62.0) * 50.0 + hill(x, 350, 34.0) * 18.0 + wave(x, 9, 3) * 3.0)
            * taper(x, 64)
    });
    tor(&mut vista);
    land(&mut vista, NEAR, |x| {
        hill(x, 196, 76.0) * 34.0 * taper(x, 64)
    });
    standing_stones(&mut vista);
    mine(&mut vista, 286);
    bank(&mut vista, 5.0);
    vista
}

/// Two stacks of weathered slabs.
fn tor(vista: &mut Picture) {
    for (x, y, width, height) in [
        (66, 84, 18, 16),
        (80, 69, 42, 24),
        (84, 60, 34, 10),
        (81, 51, 33, 10),
        (89, 44, 21, 8),
        (121, 74, 23, 18),
        (123, 64, 18, 11),
    ] {
        let (right, foot) = (x + width, y + height);
        let slab = [
            (x, y + 3),
            (x + 4, y),
            (right - 6, y + 1),
            (right, y + 4),
            (right - 1, foot + 1),
            (x + 1, foot + 1),
        ];
        vista.polygon(&slab, FAR);
        vista.line(
            &[(x + 2, y + 3), (x + 4, y + 1), (x + width / 3, y + 1)],
            PALE,
        );
        let joint = y + height.min(11) - 1;
        vista.line(
            &[
                (x + width / 3, joint),
                (right - 4, joint),
                (right - 2, y + 5),
            ],
            NEAR,
        );
    }
}

fn standing_stones(vista: &mut Picture) {
    for (x, top, lean) in [
        (152, 106, -3),
        (168, 96, -1),
        (186, 92, 0),
        (203, 92, 0),
        (222, 98, 2),
        (238, 110, 4),
    ] {
        let tip = x + lean;
        vista.polygon(
            &[
                (x - 1, GROUND),
                (tip, top + 2),
                (tip + 3, top),
                (tip + 7, top + 2),
                (x + 9, GROUND),
            ],
            NEAR,
        );
        vista.line(&[(tip + 1, top + 4), (x + 1 + lean / 2, top + 13)], FAR);
    }
    vista.polygon(&[(183, 94), (184, 88), (211, 87), (213, 93)], NEAR);
}

/// A headframe, and the engine house that wound it.
fn mine(vista: &mut Picture, x: i32) {
    let hub = (x, 56);
    girders(vista, (x - 12, 66, 24, GROUND - 66), 4, 4, NEAR);
    for (top, foot) in [(-8, -12), (8, 12), (7, 40)] {
        vista.stroke(&[(x + top, 66), (x + foot, GROUND)], 2, NEAR);
    }
    vista.rect((x - 14, 66, 29, 3), NEAR);
    vista.ring((x - 12, hub.1 - 12, 25, 25), 2, NEAR);
    for spoke in 0..8 {
        vista.line(&[hub, orbit(hub, 11, spoke as f32 / 8.0)], NEAR);
    }
    vista.line(&[(x + 9, 49), (x + 48, 104)], NEAR);
    hut(vista, x + 36, (24, 24), NEAR);
    vista.arch((x + 45, 110, 5, 9), FAR);
    vista.polygon(
        &[
            (x + 60, GROUND + 4),
            (x + 62, 80),
            (x + 67, 80),
            (x + 69, GROUND + 4),
        ],
        NEAR,
    );
    vista.rect((x + 61, 82, 7, 2), NEAR);
}
