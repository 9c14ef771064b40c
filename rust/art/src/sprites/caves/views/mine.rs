//! A giant beam engine and its winding wheel.

use super::*;
use crate::joinery::{orbit, swag};

pub(super) fn paint() -> Picture {
    let mut view = Picture::recess(290, 180, &[NIGHT, NIGHT, PLUM]);
    view.lattice((226, 44, 48, 136), 15, SLATE);
    view.wheel((250, 40), 22, 10, STEEL);
    view.line(&[(272, 40), (272, 128)], STEEL);
    view.lattice((264, 128, 16, 24), 0, STEEL);
    view.line(&[(234, 24), (166, 88)], STEEL);
    let hub = (198, 122);
    view.mass(METAL, |form| {
        form.ring((144, 68, 109, 109), 9, FORM);
        for spoke in 0..8 {
            form.stroke(&[hub, orbit(hub, 48, spoke as f32 / 8.0 + 0.04)], 5, FORM);
        }
        for tooth in 0..40 {
            let (x, y) = orbit(hub, 55, tooth as f32 / 40.0);
            form.oval((x - 2, y - 2, 5, 5), FORM);
        }
    });
    for rivet in 0..20 {
        let (x, y) = orbit(hub, 50, rivet as f32 / 20.0);
        view.draw(x, y, "6. .2");
    }
    view.masonry((102, 62, 32, 118), (11, 6), SLATE);
    view.block((97, 57, 42, 7), STEEL);
    view.arch((110, 128, 16, 52), NIGHT);
    view.masonry((18, 154, 68, 26), (11, 6), SLATE);
    view.cylinder((44, 28, 5, 64), METAL);
    view.stroke(&[(66, 104), (88, 104), (92, 108), (92, 176)], 6, SLATE);
    view.line(&[(68, 102), (88, 102)], STEEL);
    view.cylinder((26, 92, 42, 62), &[NIGHT, DUSK, NAVY, STEEL]);
    for y in [88, 110, 130, 150] {
        view.cylinder((23, y, 48, 4), METAL);
    }
    view.oval((39, 96, 13, 13), CLAY);
    view.oval((41, 98, 9, 9), SILVER);
    view.line(&[(45, 102), (48, 99)], BRICK);
    view.arch((38, 161, 26, 19), WINE);
    view.fill((41, 166, 20, 14), |x, y| {
        (x % 4 < 3).then_some(if y > 4 { RUST } else { BRICK })
    });
    view.mass(METAL, |form| {
        form.polygon(
            &[
                (42, 20),
                (120, 26),
                (190, 52),
                (188, 62),
                (114, 54),
                (40, 30),
            ],
            FORM,
        );
        form.limb([(42, 8), (32, 24), (38, 44)], (7, 7), FORM);
        form.polygon(&[(106, 57), (118, 40), (130, 57)], FORM);
    });
    for (x, y, size) in [
        (66, 27, 6),
        (82, 29, 9),
        (98, 31, 11),
        (134, 40, 11),
        (152, 45, 8),
        (168, 50, 6),
    ] {
        view.oval((x, y, size, size), NIGHT);
    }
    view.mass(&[SLATE, STEEL, ASH, SILVER], |form| {
        form.stroke(&[(186, 57), (178, 106)], 5, FORM);
        form.stroke(&[(178, 106), hub], 8, FORM);
    });
    for ((x, y), radius) in [
        ((118, 41), 8),
        ((186, 57), 5),
        ((178, 106), 5),
        (hub, 10),
        ((46, 26), 4),
    ] {
        view.oval(
            (
                x - radius - 1,
                y - radius - 1,
                radius * 2 + 2,
                radius * 2 + 2,
            ),
            NIGHT,
        );
        view.ball((x - radius, y - radius, radius * 2, radius * 2), METAL);
        view.oval((x - 2, y - 2, 4, 4), DUSK);
    }
    for (index, (x, y)) in swag((50, 62), (102, 70), 9)
        .chain(swag((134, 70), (236, 60), 8))
        .enumerate()
    {
        view.set(x, y, SLATE);
        if index % 22 == 12 {
            view.draw(x - 1, y + 1, ".4. fzf gzg .f.");
        }
    }
    scree(&mut view, 4);
    view
}
