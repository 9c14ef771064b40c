//! Behind the Pond: a municipal park, under a viaduct.

use super::{FAR, GROUND, NEAR, PALE, bank, blank, grower, hill, land, taper};
use crate::dice::{pick, wave};
use crate::picture::Picture;

const DECK: i32 = 72;

pub(super) fn paint() -> Picture {
    let mut vista = blank();
    viaduct(&mut vista, 140, 7);
    // The viaduct runs from one wooded hill to another.
    land(&mut vista, FAR, |x| {
        let hills = hill(x, 134, 42.0).max(hill(x, 326, 36.0));
        (24.0 + hills * 58.0 + wave(x, 5, 4) * 4.0) * taper(x, 60)
    });
    bus(&mut vista, 226);
    for (x, height) in [
        (42, 58),
        (59, 82),
        (77, 70),
        (318, 84),
        (337, 100),
        (356, 66),
    ] {
        poplar(&mut vista, x, height);
    }
    bandstand(&mut vista, 132);
    for x in [94, 174, 296] {
        grower(&mut vista, [NEAR, FAR], x).foliage((x, GROUND - 4), 24, 14);
    }
    vista.fill((186, GROUND - 9, 100, 9), |x, y| {
        (x % 3 == 0 || y == 2).then_some(NEAR)
    });
    bank(&mut vista, 2.0);
    vista
}

fn viaduct(vista: &mut Picture, left: i32, arches: i32) {
    const SPAN: i32 = 26;
    vista.fill((left, DECK, arches * SPAN, GROUND - DECK), |x, y| {
        let (across, above_spring) = (x % SPAN - SPAN / 2, (18 - y).max(0));
        let open = across.pow(2) + above_spring.pow(2) < 96;
        (!open).then_some(if y == 3 && x % 4 != 0 { PALE } else { FAR })
    });
}

fn bus(vista: &mut Picture, x: i32) {
    vista.rect((x + 1, DECK - 21, 33, 1), NEAR);
    vista.rect((x, DECK - 20, 35, 18), NEAR);
    for y in [DECK - 18, DECK - 11] {
        vista.fill((x + 2, y, 31, 4), |x, _| (x % 5 != 4).then_some(PALE));
    }
    for wheel in [x + 4, x + 25] {
        vista.oval((wheel, DECK - 6, 6, 6), NEAR);
    }
}

fn poplar(vista: &mut Picture, x: i32, height: i32) {
    vista.rect((x - 1, GROUND - 10, 3, 14), NEAR);
    let crown = height - 7;
    for down in 0..crown {
        let girth = (down as f32 / crown as f32).powf(1.4) * std::f32::consts::PI;
        let half = (girth.sin().sqrt() * (4 + height / 22) as f32) as i32;
        let [left, right] = [0, 1].map(|side| half + pick(x + side, down / 2, 3, 2));
        vista.fill(
            (x - left, GROUND - height + down, left + right + 1, 1),
            |dx, _| {
                let lit = (1..half).contains(&dx) && pick(dx, (down + dx) / 3, 5, 4) == 0;
                Some(if lit { FAR } else { NEAR })
            },
        );
    }
}

fn bandstand(vista: &mut Picture, x: i32) {
    let eaves = GROUND - 34;
    for down in 0..16 {
        let half = 3 + down * down / 14 + down * 2 / 3;
        vista.rect((x - half, eaves - 16 + down, half * 2 + 1, 1), NEAR);
    }
    vista.oval((x - 5, eaves - 22, 11, 10), NEAR);
    vista.rect((x, eaves - 30, 1, 8), NEAR);
    vista.rect((x, eaves - 30, 6, 3), NEAR);
    vista.fill((x - 28, eaves, 57, 3), |x, y| {
        (y < 2 || x % 3 != 2).then_some(NEAR)
    });
    vista.fill((x - 23, eaves, 46, 28), |x, y| {
        let from_post = (x % 11 - 1).min(11 - x % 11);
        let railing = y == 20 || (y > 20 && x % 2 == 0);
        (from_post < 1 || from_post + y < 7 || railing).then_some(NEAR)
    });
    vista.rect((x - 26, GROUND - 7, 53, 7), NEAR);
}
