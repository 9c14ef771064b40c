//! A vast closed eye in a ring of crystal.

use super::super::modelling::along;
use super::*;
use crate::joinery::orbit;

const CENTRE: (i32, i32) = (130, 100);

pub(super) fn paint() -> Picture {
    let (mut view, mut dice) = (Picture::recess(260, 200, &[NIGHT, PLUM]), Dice::new(8));
    for (count, reach, faces) in [(30, 98, [DUSK, NAVY]), (22, 92, [VIOLET, ORCHID])] {
        for n in 0..count {
            let turn = (n as f32 + 0.3) / count as f32;
            let tip = orbit(CENTRE, reach - dice.roll(0, 12), turn);
            let wider = (tip.0 + (tip.0 - CENTRE.0) / 4, tip.1);
            view.shard(orbit(CENTRE, 60, turn), wider, dice.roll(11, 17), faces);
        }
    }
    view.oval((56, 26, 149, 149), NIGHT);
    view.ball((66, 36, 129, 129), &[NIGHT, PLUM, PLUM, VIOLET]);
    view.mass(&[DUSK, SLATE, NAVY, STEEL], |form| {
        form.ring((56, 26, 149, 149), 12, FORM)
    });
    let runes = [
        "D.D .D. D.D .D.",
        "DDD D.. D.D DDD",
        ".D. D.D .D. .D.",
        "D.. DDD ..D DD.",
    ];
    for n in 0..16 {
        let turn = n as f32 / 16.0;
        view.line(&[orbit(CENTRE, 62, turn), orbit(CENTRE, 74, turn)], NIGHT);
        let (x, y) = orbit(CENTRE, 68, turn + 1.0 / 32.0);
        view.draw(x - 1, y - 2, runes[dice.roll(0, 3) as usize]);
    }
    let lid = |sag: i32| [(74, 98), (130, 98 + sag), (186, 98)];
    view.mass(&[PLUM, VIOLET, VIOLET, ORCHID], |form| {
        let edge = |sag| (0..=20).map(move |n| along(lid(sag), n as f32 / 20.0));
        form.polygon(&Vec::from_iter(edge(-62).chain(edge(40).rev())), FORM);
    });
    view.limb([(82, 80), (130, 30), (178, 80)], (2, 2), PLUM);
    view.limb([(92, 92), (130, 70), (168, 92)], (1, 1), PLUM);
    for n in 1..10 {
        let (x, y) = along(lid(44), n as f32 / 10.0);
        view.shard(
            (x, y),
            (x + (n - 5) * 3, y + 26 - (n - 5).abs() * 3),
            6,
            [NAVY, SKY],
        );
    }
    view.limb(lid(42), (5, 5), ORCHID);
    view.limb(lid(42), (3, 3), PINK);
    view.limb([(96, 111), (130, 127), (164, 111)], (1, 1), BLUSH);
    for x in (18..250).step_by(14) {
        let tip = (
            x + (x - 130) / 9,
            200 - dice.roll(14, 22 + (x - 130_i32).abs() / 4),
        );
        view.shard(
            (x, 202),
            tip,
            11,
            if x % 3 == 0 {
                [VIOLET, ORCHID]
            } else {
                [DUSK, NAVY]
            },
        );
    }
    scree(&mut view, 5);
    view
}
