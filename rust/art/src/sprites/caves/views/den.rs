//! The skeleton of a colossal alligator.

use super::super::modelling::along;
use super::*;

const BONE: &[Rgb] = &[SLATE, STEEL, ASH, ASH, SILVER];

pub(super) fn paint() -> Picture {
    let mut view = Picture::recess(300, 140, &[NIGHT, NIGHT, ABYSS, LAGOON]);
    let (tail, back) = (
        [(8, 104), (44, 140), (66, 74)],
        [(66, 74), (112, 4), (196, 62)],
    );
    for (ramp, shift) in [(&[DUSK, SLATE][..], 7), (BONE, 0)] {
        view.mass(ramp, |form| {
            for n in 0..8 {
                let (x, y) = along(back, 0.2 + n as f32 * 0.09);
                let tip = (x + 4 + shift, 126 - (n - 4) * (n - 4) * 3 / 2 - shift);
                form.limb([(x, y), (x - 20 + shift * 5, y + 44), tip], (6, 2), FORM);
            }
        });
    }
    view.mass(BONE, |form| {
        for (hip, knee, ankle) in [
            ((70, 76), (86, 104), (62, 128)),
            ((180, 60), (168, 100), (188, 128)),
        ] {
            form.stroke(&[hip, knee, ankle], 6, FORM);
            for (x, y) in [hip, knee, ankle] {
                form.oval((x - 5, y - 5, 11, 11), FORM);
            }
            for toe in 0..3 {
                let (x, y) = ankle;
                form.limb(
                    [
                        ankle,
                        (x + 8 + toe * 5, y - toe * 3),
                        (x + 8 + toe * 8, 136),
                    ],
                    (3, 2),
                    FORM,
                );
            }
        }
    });
    for turn in 0..2 {
        view.mass(BONE, |form| {
            for n in (turn..28).step_by(2) {
                let (x, y) = if n < 12 {
                    along(tail, n as f32 / 12.0)
                } else {
                    along(back, (n - 12) as f32 / 15.0)
                };
                let size = (4 + n * 2 / 3).min(12);
                form.oval((x - size / 2, y - size / 2, size, size), FORM);
                form.polygon(&[(x - 3, y), (x - 4, y - size - 3), (x + 4, y)], FORM);
            }
        });
    }
    skull(&mut view);
    scree(&mut view, 2);
    for x in [26, 104, 131, 152, 222, 270] {
        view.draw(x, 125 + x % 5, ".sst. rrsss ..q.. ..q.r ..qrs ..q.q");
    }
    view
}

fn skull(view: &mut Picture) {
    view.mass(&BONE[2..], |form| {
        for n in 0..8 {
            let (x, long) = (230 + n * 8, 8 + n % 3 * 3);
            let (upper, lower) = (73 - n * 5 / 2, 95 + n * 5 / 2);
            form.polygon(
                &[
                    (x - 3, upper),
                    (x + 1, upper + long + 2),
                    (x + 3, upper - 2),
                ],
                FORM,
            );
            form.polygon(
                &[(x - 5, lower), (x - 1, lower - long), (x + 1, lower + 2)],
                FORM,
            );
        }
    });
    view.mass(BONE, |form| {
        form.polygon(
            &[
                (192, 76),
                (208, 78),
                (226, 93),
                (288, 112),
                (290, 119),
                (280, 122),
                (214, 106),
                (194, 94),
            ],
            FORM,
        );
    });
    view.mass(BONE, |form| {
        form.polygon(
            &[
                (188, 58),
                (198, 46),
                (232, 48),
                (246, 52),
                (278, 43),
                (295, 45),
                (294, 55),
                (226, 77),
                (206, 86),
                (190, 78),
            ],
            FORM,
        );
        form.oval((208, 38, 26, 22), FORM);
        form.oval((277, 37, 17, 14), FORM);
    });
    for hole in [
        (213, 45, 16, 14),
        (195, 58, 10, 14),
        (283, 41, 7, 5),
        (208, 93, 14, 6),
    ] {
        view.oval(hole, NIGHT);
    }
    view.draw(219, 50, ".rr. rstr rssr .rr.");
    view.line(&[(236, 52), (240, 59), (236, 63), (239, 68)], SLATE);
    for n in 0..7 {
        view.rect((246 + n * 6, 63 - n * 2, 2, 1), SLATE);
    }
}
