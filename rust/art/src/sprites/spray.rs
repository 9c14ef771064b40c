//! Water in motion: splashes, foam, a whirlpool and steam. None of it is outlined.

use std::f32::consts::{PI, TAU};

use super::Book;
use crate::dice::Dice;
use crate::palette::*;
use crate::picture::Picture;

const FROTH: &[Rgb] = &[AQUA, FOAM, WHITE, WHITE];

pub(super) fn draw(book: &mut Book) {
    for (name, width, points) in [("small", 10, 3), ("medium", 22, 5), ("large", 44, 7)] {
        let frames = (0..5).map(|frame| splash(width, points, frame));
        book.add(&format!("splash/{name}"), frames);
    }
    book.add("foam", (0..4).map(foam)).fps(10.0);
    book.add("whirlpool", (0..4).map(whirlpool))
        .hanging()
        .fps(12.0);
    book.add("steam", (0..4).map(steam)).centred().fps(8.0);
}

/// A crown rises and flares, and its points break off as drops while it sinks.
fn splash(width: i32, points: i32, frame: usize) -> Picture {
    let height = width * 4 / 5 + 1;
    let mut picture = Picture::new(width as u32, height as u32);
    let (half, tall) = (width as f32 / 2.0, height as f32);
    let reach = half * [0.45, 0.68, 0.85, 0.95, 1.0][frame];
    let wall = tall * [0.35, 0.68, 0.55, 0.25, 0.09][frame];
    picture.fill((0, 0, width, height), |x, y| {
        let up = (height - 1 - y) as f32 / wall;
        let across = (x as f32 + 0.5 - half) / (reach * (0.65 + 0.35 * up * up));
        let between_points = (across * (points - 1) as f32 * PI / 2.0).sin().abs();
        let rim = 1.0 - 0.55 * between_points.sqrt();
        let light = 0.75 * up / rim + 0.35 * (1.0 - between_points);
        (across.abs() <= 1.08 && up <= rim).then(|| shade(FROTH, light))
    });
    let mut dice = Dice::new(width as u32);
    let drops = points * 2 - 1;
    for drop in 0..drops {
        let side = 2.0 * drop as f32 / (drops - 1) as f32 - 1.0;
        let (vigour, size) = (
            100 - drop % 2 * 25 - dice.roll(0, 20),
            1 + dice.roll(width / 2, width) / 17,
        );
        if frame == 0 || (drop % 2 == 1 && (frame == 1 || points == 3)) {
            continue;
        }
        let flight = [0.0, 0.9, 1.0, 0.85, 0.45][frame] * (1.0 - 0.2 * side * side);
        let x = half + side * (reach - 1.0) - size as f32 / 2.0;
        let y = tall * (1.0 - flight * vigour as f32 / 100.0);
        let size = (size - i32::from(frame == 4)).max(1);
        picture.ball((x.round() as i32, y as i32, size, size), FROTH);
    }
    let skirt = (reach * 0.9) as i32 + 1;
    picture.fill((width / 2 - skirt, height - 1, skirt * 2, 1), |x, _| {
        (frame < 3 || x % 4 != 3).then_some(WHITE)
    });
    picture
}

/// Each bubble swells and bursts in its turn.
fn foam(frame: usize) -> Picture {
    let mut picture = Picture::new(14, 6);
    picture.rect((1, 5, 12, 1), FOAM);
    for (x, turn) in [(2, 0), (7, 1), (12, 3), (4, 2), (9, 2), (7, 3)] {
        let age = (frame + turn) % 4;
        let size = [3, 4, 5, 2][age];
        picture.ball((x - size / 2, 6 - size, size, size), FROTH);
        if age == 3 {
            picture.set(x, turn as i32 % 2, WHITE);
        }
    }
    picture
}

/// A funnel wound with streaks, under a mouth with spiral arms.
fn whirlpool(frame: usize) -> Picture {
    let turn = frame as f32 / 4.0;
    let mut picture = Picture::sampled(48, 26, |x, y| {
        let depth = (y - 3) as f32 / 23.0;
        let radius = 1.0 + 21.0 * (1.0 - depth).powf(2.2);
        let sway = 2.0 * depth * (TAU * (depth - turn)).sin();
        let across = (x as f32 - 23.5 - sway) / radius;
        (y >= 3 && across.abs() <= 1.0).then(|| {
            let streak = (depth * 4.0 + across * 0.55 - turn).rem_euclid(1.0);
            shade(&[TEAL, WATER, WATER, AQUA, WHITE], streak)
        })
    });
    picture.round((0, 0, 48, 8), |u, v| {
        let out = u.hypot(v);
        let arm = (v.atan2(u) / PI + out * 1.5 + turn).rem_euclid(1.0);
        Some(shade(
            &[ABYSS, LAGOON, TEAL, WATER, AQUA, FOAM, WHITE],
            out * (0.55 + 0.6 * arm),
        ))
    });
    picture
}

/// A puff billows, then comes apart.
fn steam(frame: usize) -> Picture {
    let billows: [&[(i32, i32, i32)]; 4] = [
        &[(4, 7, 5), (7, 8, 4)],
        &[(4, 3, 7), (2, 6, 6), (6, 6, 6)],
        &[(3, 0, 8), (8, 3, 6), (0, 4, 7), (5, 6, 6)],
        &[(4, 0, 4), (10, 2, 4), (0, 4, 4), (7, 7, 3), (3, 10, 2)],
    ];
    let mut picture = Picture::new(14, 14);
    for &(x, y, size) in billows[frame] {
        picture.ball((x, y, size, size), &[SILVER, MIST, WHITE]);
    }
    picture
}
