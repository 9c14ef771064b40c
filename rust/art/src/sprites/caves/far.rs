//! Silhouettes to scatter on a cave's far wall. They dissolve at the top and foot, so they can go anywhere.

use super::modelling::FORM;
use crate::dice::Dice;
use crate::palette::*;
use crate::picture::Picture;
use crate::sprites::Book;

pub(super) fn draw(book: &mut Book) {
    type Shape = fn(&mut Picture, &mut Dice);
    let shapes: [(&str, Shape, [Rgb; 2]); 6] = [
        ("hollow", toadstools, [DUSK, SLATE]),
        ("den", stumps, [ABYSS, SHALE]),
        ("sinkhole", columns, [ABYSS, LAGOON]),
        ("mine", trestle, [NIGHT, SLATE]),
        ("abyss", spires, [PLUM, VIOLET]),
        ("base", tanks, [NIGHT, SLATE]),
    ];
    for (name, shape, [body, rim]) in shapes {
        let mut form = Picture::new(120, 110);
        shape(&mut form, &mut Dice::new(3));
        let lit = Picture::sampled(120, 110, |x, y| {
            form.get(x, y)?;
            Some(if form.has(x - 1, y - 1) { body } else { rim })
        });
        let far = lit.faded(|_, y| (y as f32 / 10.0).min((110 - y) as f32 / 22.0));
        book.add(&format!("decor/far_{name}"), [far]);
    }
}

fn toadstools(form: &mut Picture, _: &mut Dice) {
    for (x, y, width) in [(52, 12, 64), (94, 50, 44), (20, 62, 34)] {
        form.round((x - width / 2, y, width, width * 2 / 3), |_, v| {
            (v < 0.1).then_some(FORM)
        });
        form.limb(
            [(x, y + 8), (x - 9, y + 40), (x + 2, 110)],
            (width / 8, width / 4),
            FORM,
        );
    }
}

fn stumps(form: &mut Picture, dice: &mut Dice) {
    for (x, top) in [(38, 0), (88, 34)] {
        form.limb([(x + 4, top), (x - 3, 50), (x, 76)], (9, 18), FORM);
        for n in -2..=2 {
            form.limb([(x, 68), (x + n * 13, 72), (x + n * 14, 110)], (7, 3), FORM);
        }
        form.limb(
            [(x, top + 28), (x + 16, top + 14), (x + 28, top + 16)],
            (6, 2),
            FORM,
        );
        for n in 3..9 {
            form.rect((x + n * 3, top + 18, 1, dice.roll(6, 22)), FORM);
        }
    }
}

fn columns(form: &mut Picture, dice: &mut Dice) {
    for (x, waist, flare) in [(20, 3, 11), (58, 7, 15), (98, -6, 20)] {
        for y in (0..110).step_by(5) {
            let half = waist + (y - 50) * (y - 50) * flare / 2500 + dice.roll(0, 1);
            form.rect((x - half, y, half * 2, 5), FORM);
        }
    }
}

fn trestle(form: &mut Picture, _: &mut Dice) {
    for x in [8, 42, 76] {
        form.stroke(
            &[(x, 110), (x + 4, 46), (x + 30, 46), (x + 34, 110)],
            4,
            FORM,
        );
        for y in [46, 76] {
            form.stroke(
                &[(x + 3, y), (x + 31, y + 30), (x + 3, y + 30), (x + 31, y)],
                2,
                FORM,
            );
        }
    }
    form.stroke(&[(3, 44), (104, 44), (116, 54)], 4, FORM);
    for x in [20, 56] {
        form.polygon(&[(x, 22), (x + 30, 22), (x + 26, 37), (x + 4, 37)], FORM);
        form.oval((x + 5, 17, 20, 10), FORM);
        form.oval((x + 5, 35, 7, 7), FORM);
        form.oval((x + 18, 35, 7, 7), FORM);
    }
}

fn spires(form: &mut Picture, _: &mut Dice) {
    for (foot, tip, width) in [
        ((58, 110), (64, 8), 24),
        ((46, 110), (24, 38), 18),
        ((74, 110), (100, 46), 18),
        ((32, 110), (5, 76), 12),
        ((90, 110), (116, 82), 12),
        ((34, 30), (30, 10), 8),
        ((96, 36), (102, 14), 9),
    ] {
        form.shard(foot, tip, width, [FORM; 2]);
    }
}

fn tanks(form: &mut Picture, _: &mut Dice) {
    form.oval((6, 26, 44, 24), FORM);
    form.rect((6, 38, 44, 44), FORM);
    form.lattice((9, 82, 38, 28), 2, FORM);
    form.oval((68, 46, 44, 44), FORM);
    form.lattice((72, 82, 36, 28), 4, FORM);
    form.stroke(&[(28, 28), (28, 16), (90, 16), (90, 48)], 5, FORM);
    form.stroke(&[(59, 0), (59, 110)], 6, FORM);
    form.railing((48, 58, 24, 7), 4, FORM);
    form.rect((48, 65, 24, 2), FORM);
    form.wheel((98, 32), 6, 4, FORM);
}
