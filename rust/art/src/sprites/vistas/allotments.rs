//! Behind the Puddle: the backs of a town.

use super::{FAR, GROUND, NEAR, PALE, bank, blank, girders, grower, hut, land, taper};
use crate::joinery::swag;
use crate::picture::Picture;

pub(super) fn paint() -> Picture {
    let mut vista = blank();
    land(&mut vista, FAR, |x| 26.0 * taper(x, 60));
    terrace(&mut vista, 128);
    pylon(&mut vista, 300);
    water_tower(&mut vista, 104);
    for (x, width, height) in [(48, 24, 16), (128, 26, 20), (216, 30, 17), (328, 22, 15)] {
        hut(&mut vista, x, (width, height), NEAR);
        vista.rect((x + 4, GROUND - height + 4, 5, 5), PALE);
        vista.rect((x + width - 10, GROUND - height + 4, 6, height - 4), FAR);
    }
    vista.rect((238, GROUND - 32, 2, 12), NEAR);
    washing_line(&mut vista, 160, 211);
    washing_line(&mut vista, 252, 285);
    for x in [78, 86] {
        vista.line(&[(x - 4, GROUND), (x + 1, GROUND - 22)], NEAR);
        vista.line(&[(x + 4, GROUND), (x - 1, GROUND - 22)], NEAR);
    }
    for x in [40, 358] {
        grower(&mut vista, [NEAR, FAR], x).foliage((x, GROUND - 1), 18, 12);
    }
    bank(&mut vista, 3.0);
    vista
}

fn terrace(vista: &mut Picture, left: i32) {
    for x in (left..left + 140).step_by(28) {
        vista.rect((x, 94, 28, GROUND - 94), FAR);
        vista.polygon(&[(x - 1, 95), (x + 14, 83), (x + 29, 95)], FAR);
        vista.rect((x + 19, 81, 5, 10), FAR);
        for pot in [19, 22] {
            vista.rect((x + pot, 78, 2, 3), FAR);
        }
        vista.rect((x + 12, 92, 3, 4), PALE);
    }
}

fn water_tower(vista: &mut Picture, x: i32) {
    girders(vista, (x - 15, 76, 30, GROUND - 76), 5, 3, NEAR);
    for side in [-1, 1] {
        vista.stroke(&[(x + side * 10, 76), (x + side * 15, GROUND)], 2, NEAR);
    }
    vista.rect((x - 1, 76, 3, GROUND - 76), NEAR);
    vista.oval((x - 16, 66, 33, 15), NEAR);
    vista.rect((x - 16, 51, 33, 22), NEAR);
    vista.polygon(&[(x - 19, 52), (x, 40), (x + 20, 52)], NEAR);
    vista.rect((x, 36, 1, 5), NEAR);
    vista.rect((x - 13, 54, 3, 16), FAR);
    vista.rect((x - 20, 72, 41, 1), NEAR);
}

fn pylon(vista: &mut Picture, x: i32) {
    girders(vista, (x - 16, 78, 32, GROUND - 78), 11, 3, NEAR);
    girders(vista, (x - 5, 30, 10, 48), 2, 6, NEAR);
    vista.line(&[(x - 3, 30), (x, 16), (x + 3, 30)], NEAR);
    for (y, reach) in [(36, 16), (51, 23), (66, 18)] {
        vista.line(
            &[(x - reach, y), (x, y - 6), (x + reach, y), (x - reach, y)],
            NEAR,
        );
        for tip in [x - reach, x + reach - 1] {
            vista.rect((tip, y, 2, 6), NEAR);
        }
    }
    // The county could afford one pylon, so its wire comes down to a pole.
    vista.rect((366, 104, 1, 40), NEAR);
    vista.rect((362, 106, 9, 1), NEAR);
    let wire: Vec<_> = swag((x + 22, 57), (366, 105), 10).collect();
    vista.line(&wire, NEAR);
}

fn washing_line(vista: &mut Picture, left: i32, right: i32) {
    let top = GROUND - 23;
    for x in [left, right] {
        vista.rect((x, top - 2, 1, 25), NEAR);
    }
    let clothes = [
        "KKKKKKKK KKKKKKKK K.KKKK.K ..KKKK.. ..KKKK.. ..KKKK.. ..KKKK..",
        "MMMMMMM MMMMMMM MMMMMMM MMMMMMM MMMMMMM MMMMMMM .MMMMMMM .MMMMMMM",
        "KKKKKK KKKKKK KKKKKK KK..KK KK..KK KK..KK KK..KK KK..KK",
    ];
    for (step, (x, y)) in swag((left, top), (right, top), 3).enumerate() {
        vista.set(x, y, NEAR);
        if step % 11 == 3 && x + 7 < right {
            vista.draw(x, y + 1, clothes[step / 11 % 3]);
        }
    }
}
