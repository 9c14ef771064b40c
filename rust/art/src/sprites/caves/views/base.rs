//! A turbine hall under the crest of the Department.

use super::*;
use crate::joinery::orbit;

pub(super) fn paint() -> Picture {
    let mut view = Picture::new(300, 180);
    view.polygon(&[(4, 180), (4, 30), (150, 2), (296, 30), (296, 180)], NIGHT);
    for x in [20, 62, 210, 252] {
        view.arch((x - 2, 38, 32, 62), SLATE);
        view.arch((x, 40, 28, 58), LAGOON);
        view.fill((x, 40, 28, 58), |x, y| {
            (x % 9 == 0 || y % 12 == 11)
                .then_some(DUSK)
                .filter(|_| y > 9)
        });
    }
    for x in [2, 98, 192, 288] {
        view.cylinder((x, 30, 10, 150), &METAL[..3]);
    }
    view.stroke(&[(3, 30), (150, 3), (297, 30), (3, 30)], 4, SLATE);
    view.line(&[(3, 28), (150, 1), (297, 28)], STEEL);
    for x in (34..266).step_by(16) {
        let top = 4 + (x + 8 - 150_i32).abs() * 27 / 147;
        view.line(&[(x, 29), (x + 8, top), (x + 16, 29)], SLATE);
    }
    view.railing((8, 104, 284, 8), 6, STEEL);
    view.block((4, 112, 292, 4), SLATE);
    for x in [55, 150, 245] {
        turbine(&mut view, x);
    }
    crest(&mut view);
    view.fill((0, 174, 300, 6), |x, y| {
        Some(if (x + y) / 5 % 2 == 0 { LICHEN } else { DUSK })
    });
    view
}

fn turbine(view: &mut Picture, x: i32) {
    let hub = (x, 143);
    view.cylinder((x + 22, 116, 16, 58), &[NIGHT, DUSK, NAVY]);
    view.cylinder((x + 20, 122, 20, 3), METAL);
    view.block((x - 32, 164, 64, 12), SLATE);
    view.oval((x - 32, 111, 65, 65), NIGHT);
    view.ball((x - 31, 112, 63, 63), &[DUSK, NAVY, NAVY, SKY]);
    view.oval((x - 24, 119, 49, 49), STEEL);
    view.oval((x - 22, 121, 45, 45), ABYSS);
    for n in 0..9 {
        let at = |radius, ahead: f32| orbit(hub, radius, n as f32 / 9.0 + ahead);
        view.polygon(&[hub, at(22, 0.0), at(22, 0.065)], SLATE);
        view.line(&[hub, at(21, 0.0)], ASH);
        let (x, y) = at(28, 0.0);
        view.draw(x, y, "6. .2");
    }
    view.ball((x - 6, 137, 13, 13), METAL);
    view.draw(x + 27, 130, "rs sr .. vw wv");
}

/// A drop, struck out, on a shield between laurels.
fn crest(view: &mut Picture) {
    view.mass(&[SHALE, LICHEN, SAGE], |form| {
        for (side, n) in [-1, 1]
            .into_iter()
            .flat_map(|side| (0..7).map(move |n| (side, n)))
        {
            let (x, y) = orbit((0, 62), 31, 0.19 - n as f32 * 0.045);
            form.stroke(
                &[(150 + side * x, y), (150 + side * (x + 5), y - 4)],
                4,
                FORM,
            );
        }
    });
    let shield = |by: i32| {
        [
            (128 + by, 40 + by),
            (172 - by, 40 + by),
            (172 - by, 72),
            (164 - by / 2, 85 - by / 2),
            (150, 94 - by),
            (136 + by / 2, 85 - by / 2),
            (128 + by, 72),
        ]
    };
    view.mass(&[LICHEN, SAGE, CHALK], |form| {
        form.polygon(&shield(0), FORM);
        form.polygon(
            &[
                (138, 39),
                (135, 24),
                (144, 32),
                (150, 20),
                (156, 32),
                (165, 24),
                (162, 39),
            ],
            FORM,
        );
    });
    view.polygon(&shield(3), NAVY);
    view.polygon(&[(150, 47), (159, 68), (141, 68)], AQUA);
    view.ball((140, 61, 20, 20), &[TEAL, WATER, AQUA, AQUA]);
    view.stroke(&[(136, 77), (165, 48)], 3, BRICK);
    view.block((124, 94, 52, 9), SAGE);
    view.draw(140, 96, "22...222..22...222 2.2..2....2.2...2. 2.2..22...22....2. 2.2..2....2.....2. 22...222..2.....2..2");
}
