//! The root ball of a huge tree, hung with glow-worms.

use super::super::modelling::along;
use super::*;

pub(super) fn paint() -> Picture {
    let (mut view, mut dice) = (
        Picture::recess(280, 190, &[NIGHT, ABYSS, LAGOON]),
        Dice::new(4),
    );
    view.mass(ROCK, |form| {
        for n in -5..=5 {
            let foot = (140 + n * 21 + dice.roll(-6, 6), dice.roll(130, 195));
            form.limb([(140 + n * 7, 60), (140 + n * 27, 90), foot], (8, 2), FORM);
        }
        form.oval((78, 38, 124, 62), FORM);
    });
    let roots = [
        [(120, 44), (40, 30), (10, 104)],
        [(160, 44), (246, 34), (270, 112)],
        [(132, 52), (104, 84), (118, 138)],
        [(150, 52), (178, 88), (160, 128)],
        [(122, 46), (40, 72), (42, 190)],
        [(158, 46), (238, 70), (234, 190)],
        [(130, 48), (74, 96), (84, 190)],
        [(152, 48), (212, 104), (194, 190)],
    ];
    for (rank, pair) in (0..).zip(roots.chunks(2)) {
        view.mass(
            &[DUSK, SLATE, SLATE, STEEL, ASH][..4 + usize::from(rank > 1)],
            |form| {
                for &root in pair {
                    form.limb(root, if rank > 1 { (21, 6) } else { (17, 2) }, FORM);
                    for share in [0.4, 0.6, 0.8] {
                        let ((x, y), reach) = (along(root, share), dice.roll(-20, 20));
                        let tip = (x + reach, y + dice.roll(20, 40));
                        form.limb([(x, y), (x + reach, y + 4), tip], (5, 1), FORM);
                    }
                }
            },
        );
    }
    view.mass(&[DUSK, SLATE, SLATE, STEEL, ASH], |form| {
        form.rect((114, 0, 52, 48), FORM);
        for n in -2..=2 {
            form.limb(
                [
                    (140 + n * 9, 0),
                    (140 + n * 8, 42),
                    (140 + n * 21, 66 - n * n * 3),
                ],
                (18, 9),
                FORM,
            );
        }
    });
    for n in -4..=4 {
        let furrow = [
            (140 + n * 5, dice.roll(0, 14)),
            (140 + n * 5, 40),
            (140 + n * 9, dice.roll(46, 58)),
        ];
        view.limb(furrow, (2, 1), DUSK);
    }
    for x in (22..260).step_by(7) {
        let (x, top) = (
            x + dice.roll(0, 3),
            72 + (x - 140_i32).abs() / 9 + dice.roll(-6, 10),
        );
        let length = dice.roll(12, 66 - (x - 140).abs() / 4);
        view.rect((x, top, 1, length), TEAL);
        for y in (top + 3..top + length).step_by(dice.roll(5, 9) as usize) {
            view.set(x, y, AQUA);
        }
        view.draw(x - 1, top + length, ".s. sts .s.");
    }
    scree(&mut view, 1);
    view.faded(|_, y| y as f32 / 14.0)
}
