//! The sky and the scenery behind the surface. Every picture wraps from its right edge to its left.

use crate::dice::{Dice, swell};
use crate::palette::Rgb;
use crate::picture::Picture;
use crate::trees::{Coat, Grower};

const WIDTH: i32 = 640;
const HEIGHT: i32 = 200;

/// The time of day, and the sky's zenith, middle and horizon then.
const SKIES: [(f32, [u32; 3]); 10] = [
    (0.0, [0x090b1e, 0x131c3a, 0x27405a]),
    (0.19, [0x0d1028, 0x1c2548, 0x3a4666]),
    (0.25, [0x35406e, 0xa8708a, 0xf7a868]),
    (0.32, [0x4f86a4, 0x9fbdb0, 0xfbdda0]),
    (0.5, [0x4a8fb0, 0x8fc4c0, 0xeee8b8]),
    (0.67, [0x4c80a2, 0xa5bba8, 0xfbd690]),
    (0.75, [0x3c3868, 0xbc6470, 0xfa9c4a]),
    (0.8, [0x191a40, 0x46325e, 0x94506a]),
    (0.86, [0x0b0d24, 0x161f40, 0x2c425e]),
    (1.0, [0x090b1e, 0x131c3a, 0x27405a]),
];

/// The sky's zenith, middle and horizon. The time runs from 0 at midnight through 0.5 at noon.
pub fn sky_colours(time_of_day: f32) -> [Rgb; 3] {
    let time = if time_of_day.is_finite() {
        time_of_day.rem_euclid(1.0)
    } else {
        0.0
    };
    let next = SKIES
        .partition_point(|sky| sky.0 <= time)
        .min(SKIES.len() - 1);
    let ((start, from), (end, to)) = (SKIES[next - 1], SKIES[next]);
    std::array::from_fn(|band| {
        Rgb::hex(from[band]).mix(Rgb::hex(to[band]), (time - start) / (end - start))
    })
}

/// Four 640×200 layers from far to near, each opaque along its bottom row.
pub fn layers(seed: u32) -> Vec<Picture> {
    vec![hills(seed), far_wood(seed), near_wood(seed), reeds(seed)]
}

/// A 640×100 band of clouds.
pub fn clouds(seed: u32) -> Picture {
    let mut sky = Picture::new(WIDTH as u32, 100);
    let tones = [0xa9c2be, 0xcdd6c4, 0xe9e6ca, 0xfbf2d4].map(Rgb::hex);
    scatter(&mut sky, &mut Dice::new(seed), 4, |sky, x, mut dice| {
        let (base, half) = (dice.roll(40, 90), dice.roll(30, 72));
        // Three banks of puffs, each lower and in front of the last.
        for (lift, reach) in [(half / 5, half / 2), (half / 11, half * 4 / 5), (0, half)] {
            let middle = x + dice.roll(-10, 10);
            let puffs: Vec<_> = (-reach..reach)
                .step_by(6)
                .map(|dx| {
                    (
                        middle + dx,
                        4 + (reach - dx.abs()).min(26) * dice.roll(5, 36) / 100,
                    )
                })
                .collect();
            for (inset, &tone) in (0..).zip(&tones[usize::from(lift > 0)..][..3]) {
                for &(x, size) in &puffs {
                    let (top, shrunk) = (base - lift - size, size - inset * size / 4);
                    let height = shrunk * 3 / 2;
                    let above_base =
                        |v: f32| top as f32 + (v + 1.0) * height as f32 / 2.0 < base as f32;
                    sky.round((x - size, top, shrunk * 2 + 2, height), |_, v| {
                        above_base(v).then_some(tone)
                    });
                }
            }
        }
        sky.oval(
            (x - half - 14, base - 3, half * 2 + dice.roll(20, 44), 4),
            tones[1],
        );
    });
    sky
}

/// Draws `count` things at uneven spacing, repeating those near an edge beyond the other.
fn scatter(
    picture: &mut Picture,
    dice: &mut Dice,
    count: i32,
    draw: impl Fn(&mut Picture, i32, Dice),
) {
    const WIDEST: i32 = 110;
    for index in 0..count {
        let (x, dice) = (
            index * WIDTH / count + dice.roll(0, WIDTH / count * 3 / 4),
            dice.fork(),
        );
        for x in [x - WIDTH, x, x + WIDTH]
            .into_iter()
            .filter(|x| (-WIDEST..WIDTH + WIDEST).contains(x))
        {
            draw(picture, x, dice.clone());
        }
    }
}

/// A tree's colours in haze: one tone, and a paler one where the light falls.
fn hazy(tone: u32, lit: u32) -> Coat {
    let (tone, lit) = (Rgb::hex(tone), Rgb::hex(lit));
    let half = tone.mix(lit, 0.5);
    Coat {
        bark: [tone, tone, tone, half],
        leaves: [tone, tone, half, lit],
        moss: [tone, half],
    }
}

/// Fills from a wandering skyline down to the bottom, and returns the skyline.
fn ridge(
    layer: &mut Picture,
    (low, rise): (i32, f32),
    cell: i32,
    colour: Rgb,
    seed: u32,
) -> Vec<i32> {
    let skyline: Vec<i32> = (0..WIDTH)
        .map(|x| {
            let noise = |cell| swell(x, 0, (cell, 1), WIDTH, seed);
            HEIGHT
                - low
                - (noise(cell) * rise + noise(cell / 4) * rise / 5.0 + noise(4) * 2.0) as i32
        })
        .collect();
    for (x, &top) in (0..).zip(&skyline) {
        layer.rect((x, top, 1, HEIGHT - top), colour);
    }
    skyline
}

/// Pales a layer toward its foot, in drifting bands.
fn mist(layer: &mut Picture, (top, bottom): (i32, i32), colour: u32, seed: u32) {
    const BANDS: f32 = 6.0;
    for y in top..HEIGHT {
        // The drift dies away at the foot, so that the bottom row is one colour.
        let down = ((y - top) as f32 / (bottom - top) as f32).min(1.0);
        for x in 0..WIDTH {
            let Some(under) = layer.get(x, y) else {
                continue;
            };
            let drift = (swell(x, y, (80, 4), WIDTH, seed) - 0.5) * down * (1.0 - down) * 0.9;
            layer.set(
                x,
                y,
                under.mix(Rgb::hex(colour), ((down + drift) * BANDS).floor() / BANDS),
            );
        }
    }
}

fn blank() -> Picture {
    Picture::new(WIDTH as u32, HEIGHT as u32)
}

fn hills(seed: u32) -> Picture {
    let mut layer = blank();
    let skyline = ridge(&mut layer, (84, 46.0), 160, Rgb::hex(0x9fbdb2), seed);
    let summit = (40..WIDTH - 40)
        .min_by_key(|&x| skyline[x as usize])
        .unwrap_or(0);
    radio_mast(&mut layer, summit, skyline[summit as usize] + 2);
    ridge(&mut layer, (66, 32.0), 128, Rgb::hex(0x93b5a8), !seed);
    mist(&mut layer, (104, 176), 0xc6d5b0, seed);
    layer
}

fn radio_mast(layer: &mut Picture, x: i32, foot: i32) {
    let (steel, top) = (Rgb::hex(0x668b92), foot - 54);
    for side in [-1, 1] {
        layer.line(
            &[(x + side * 5, foot), (x + side, top + 12), (x, top)],
            steel,
        );
        for step in 0..6 {
            let half = 5 - step * 2 / 3;
            layer.line(
                &[
                    (x + side * half, foot - step * 7),
                    (x - side * (half - 1), foot - step * 7 - 7),
                ],
                steel,
            );
        }
    }
    layer.oval((x + 2, top + 14, 4, 7), steel);
    layer.rect((x + 8, foot - 3, 16, 6), steel);
    layer.rect((x + 16, foot - 8, 2, 5), steel);
    layer.round((x + 11, foot - 17, 11, 11), |u, v| {
        (v > u * 0.8).then_some(steel)
    });
    layer.line(&[(x + 16, foot - 11), (x + 19, foot - 15)], steel);
    layer.rect((x - 1, top - 1, 2, 2), crate::palette::RUST);
}

fn far_wood(seed: u32) -> Picture {
    let (mut layer, mut dice) = (blank(), Dice::new(seed ^ 1));
    for (count, tallest, coat) in [
        (22, 84, hazy(0x86aa9c, 0x8fb2a0)),
        (13, 108, hazy(0x6c978e, 0x7ea695)),
    ] {
        scatter(&mut layer, &mut dice, count, |picture, x, mut dice| {
            let height = dice.roll(tallest * 6 / 10, tallest);
            Grower {
                picture,
                dice,
                coat,
            }
            .cypress((x, HEIGHT - 14), height);
        });
    }
    ridge(&mut layer, (24, 14.0), 32, Rgb::hex(0x6c978e), seed ^ 1);
    mist(&mut layer, (128, 188), 0xadc6a8, seed ^ 1);
    layer
}

fn near_wood(seed: u32) -> Picture {
    let (mut layer, mut dice) = (blank(), Dice::new(seed ^ 2));
    let coat = hazy(0x416f6d, 0x5c8a7a);
    scatter(&mut layer, &mut dice, 6, |picture, x, mut dice| {
        let (height, dead) = (dice.roll(104, 172), dice.roll(0, 4) == 0);
        let mut grower = Grower {
            picture,
            dice,
            coat,
        };
        if dead {
            grower.snag((x, HEIGHT - 8), height * 2 / 3)
        } else {
            grower.cypress((x, HEIGHT - 8), height)
        }
    });
    scatter(&mut layer, &mut dice, 12, bush(coat, 44));
    ridge(&mut layer, (10, 8.0), 64, coat.bark[0], seed ^ 2);
    mist(&mut layer, (140, 196), 0x7ba38f, seed ^ 2);
    layer
}

fn bush(coat: Coat, widest: i32) -> impl Fn(&mut Picture, i32, Dice) {
    move |picture, x, mut dice| {
        let width = dice.roll(widest / 2, widest);
        Grower {
            picture,
            dice,
            coat,
        }
        .foliage((x, HEIGHT - 6 - width / 4), width, width / 2);
    }
}

fn reeds(seed: u32) -> Picture {
    let (mut layer, mut dice) = (blank(), Dice::new(seed ^ 3));
    let coat = hazy(0x284a47, 0x3d6553);
    scatter(&mut layer, &mut dice, 9, bush(coat, 36));
    for (count, tone) in [(20, coat.leaves[3]), (26, coat.leaves[0])] {
        scatter(&mut layer, &mut dice, count, |layer, x, mut dice| {
            let tallest = dice.roll(14, 36);
            for dx in -5..=5 {
                let (x, top, lean) = (
                    x + dx * 2,
                    HEIGHT - dice.roll(tallest / 2, tallest),
                    dx + dice.roll(-2, 3),
                );
                layer.line(
                    &[(x, HEIGHT), (x + lean / 3, top + 8), (x + lean, top)],
                    tone,
                );
                if lean.abs() < 2 && top < HEIGHT - 22 {
                    layer.rect((x + lean, top + 1, 2, 5), tone);
                }
            }
        });
    }
    ridge(&mut layer, (5, 5.0), 32, coat.bark[0], seed ^ 3);
    layer
}
