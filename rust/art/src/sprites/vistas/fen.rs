//! Behind the Marsh: flat land, and a great deal of sky.

use super::{FAR, GROUND, HEIGHT, NEAR, PALE, WIDTH, bank, blank, land, taper};
use crate::dice::{pick, wave};
use crate::joinery::orbit;
use crate::palette::Rgb;
use crate::picture::Picture;

pub(super) fn paint() -> Picture {
    let mut vista = blank();
    land(&mut vista, FAR, |x| {
        (28 + pick(x, 0, 1, 4)) as f32 * taper(x, 56)
    });
    for (x, height, lean, turn, tone) in [
        (204, 40, 6, 0.16, FAR),
        (338, 32, -5, 0.08, FAR),
        (108, 64, 8, 0.14, NEAR),
        (280, 50, -7, 0.09, NEAR),
    ] {
        wind_pump(&mut vista, x, height, lean, turn, tone);
    }
    for (x, y, width) in [(140, 125, 60), (168, 127, 76), (60, 127, 26)] {
        vista.rect((x, y, width, 1), PALE);
    }
    reeds(&mut vista);
    geese(&mut vista);
    bank(&mut vista, 0.0);
    vista
}

/// Its cap stands `lean` pixels to the right of its foot.
fn wind_pump(vista: &mut Picture, x: i32, height: i32, lean: i32, turn: f32, tone: Rgb) {
    let hub = (x + lean, GROUND - height);
    let (foot, neck, radius) = (height / 5, height / 10, height * 3 / 5);
    let tower = [
        (x - foot, GROUND),
        (hub.0 - neck, hub.1),
        (hub.0 + neck, hub.1),
        (x + foot, GROUND),
    ];
    vista.polygon(&tower, tone);
    vista.oval(
        (hub.0 - neck - 1, hub.1 - neck, neck * 2 + 3, neck * 2),
        tone,
    );
    vista.rect(
        (x + lean / 2 - 1, GROUND - height / 2, 3, 4),
        tone.lighter(),
    );
    for sail in 0..4 {
        let turn = turn + sail as f32 / 4.0;
        let spar = |reach| orbit(hub, reach, turn);
        let hem = |reach| orbit(spar(reach), radius / 5, turn + 0.25);
        for reach in (radius / 3..=radius).rev().step_by(4) {
            vista.line(&[spar(reach), hem(reach)], tone);
        }
        vista.line(&[hem(radius / 3), hem(radius)], tone);
        vista.stroke(&[hub, spar(radius)], 2, tone);
    }
}

fn reeds(vista: &mut Picture) {
    for x in (10..WIDTH - 10).step_by(2) {
        let clump = wave(x, 22, 6).powi(2) * 20.0;
        let top = HEIGHT - ((clump + (19 + pick(x, 0, 7, 7)) as f32) * taper(x, 44)) as i32;
        let tip = x + pick(x, 1, 7, 3);
        vista.line(&[(x, HEIGHT), (x, top + 6), (tip, top)], NEAR);
        if clump > 5.0 && pick(x, 2, 7, 3) == 0 {
            vista.rect((tip, top - 3, 2, 5), NEAR);
        }
    }
}

fn geese(vista: &mut Picture) {
    let wingbeats = [
        "..K....... ..KK...... ...KK..... KKKKKKKKKK .KKKK...K.",
        ".......... .......... .......... KKKKKKKKKK .KKKK...K. ...KK..... ..KK......",
    ];
    for place in -3..=4_i32 {
        let (x, y) = (246 - place.abs() * 14, 42 + place * 5);
        vista.draw(x, y, wingbeats[place.rem_euclid(2) as usize]);
    }
}
