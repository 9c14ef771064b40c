//! A bus that hangs nose down in a shaft of daylight.

use super::super::modelling::dither;
use super::*;
use crate::dice::wave;

pub(super) fn paint() -> Picture {
    let (mut view, mut dice) = (Picture::recess(220, 200, &[NIGHT, DUSK]), Dice::new(6));
    view.fill((0, 8, 220, 192), |x, y| {
        let across = (x - 104 - y / 9) as f32 / (44.0 + y as f32 * 0.24);
        let ray = wave((across * 40.0) as i32 + 99, 5, 3) * 0.9;
        let level = ((1.0 - across.abs()) * 3.5).min(1.0) * (3.6 + ray - y as f32 / 75.0);
        let tone = level as i32 + i32::from(dither(x, y, level.fract() * 2.0 - 0.5));
        (tone > 0).then(|| [SLATE, STEEL, ASH, SILVER][(tone as usize - 1).min(3)])
    });
    view.oval((64, 5, 82, 13), CREAM);
    let (bus, (sin, cos)) = (bus(), 1.25_f32.sin_cos());
    view.fill((0, 0, 220, 200), |x, y| {
        let (x, y) = ((x - 110) as f32, (y - 98) as f32);
        bus.get(
            (x * cos + y * sin + 68.0) as i32,
            (y * cos - x * sin + 28.0) as i32,
        )
    });
    view.mass(&[NIGHT, DUSK, SHALE, LICHEN], |form| {
        for n in 0..4 {
            form.oval((52 - n * 13, 3 + n * 8, 28, 20 + n * 3), FORM);
            form.oval((134 + n * 13, 2 + n * 9, 30, 20 + n * 3), FORM);
        }
    });
    view.mass(&[PINE, FERN, LICHEN], |form| {
        form.limb([(56, 22), (84, 84), (150, 18)], (4, 3), FORM);
        form.limb([(34, 44), (100, 122), (176, 40)], (3, 4), FORM);
    });
    for x in [22, 33, 46, 58, 69, 146, 157, 170, 181, 194] {
        let top = 14 + (x - 106_i32).abs() / 3;
        for y in (top..top + dice.roll(24, 76)).step_by(5) {
            view.draw(
                x - 1,
                y,
                if y % 2 == 0 {
                    ".k. Kk. kk. .j. .j."
                } else {
                    ".k. .kK .kk .j. .j."
                },
            );
        }
    }
    for (x, y) in [(150, 92), (162, 104), (66, 120)] {
        view.draw(x, y, "66...66 ..6.6.. ...6...");
    }
    // It hangs in the shaft, with no floor to end on.
    Picture::sampled(220, 200, |x, y| {
        (view.get(x, y)).filter(|_| dither(x, y, (200 - y) as f32 / 44.0))
    })
}

/// Level, and facing right.
fn bus() -> Picture {
    let mut bus = Picture::new(136, 58);
    bus.oval((2, 2, 18, 18), TEAL);
    bus.oval((112, 2, 20, 18), TEAL);
    bus.rect((10, 2, 112, 3), WATER);
    bus.rect((2, 10, 130, 18), TEAL);
    bus.rect((8, 5, 118, 6), TEAL);
    bus.rect((2, 26, 131, 19), NAVY);
    bus.rect((2, 26, 131, 2), SKY);
    bus.rect((2, 41, 131, 4), DUSK);
    bus.rect((42, 31, 44, 7), STEEL);
    for x in (45..82).step_by(6) {
        bus.rect((x, 33, 4, 3), SILVER);
    }
    for x in (8..100).step_by(16) {
        bus.rect((x, 10, 13, 13), NIGHT);
        bus.rect((x + 2, 18, 4, 5), SLATE);
        bus.line(&[(x + 7, 15), (x + 11, 11)], STEEL);
    }
    bus.rect((121, 10, 11, 16), ABYSS);
    for x in [105, 112] {
        bus.rect((x, 10, 5, 22), NIGHT);
    }
    for x in [16, 90] {
        bus.oval((x - 2, 33, 24, 22), NIGHT);
        bus.oval((x, 36, 20, 20), DUSK);
        bus.ball((x + 5, 41, 10, 10), METAL);
    }
    bus.rect((124, 41, 11, 4), SILVER);
    bus.rect((1, 41, 8, 4), SILVER);
    bus.oval((128, 31, 6, 7), CREAM);
    bus.rect((2, 31, 3, 6), BRICK);
    bus.outlined()
}
