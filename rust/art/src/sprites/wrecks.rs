//! The larger things that the falling water uncovers.

use super::{BRASS, Book, IRON, overgrow};
use crate::dice::swell;
use crate::palette::*;
use crate::picture::Picture;

pub(super) fn draw(book: &mut Book) {
    let wrecks = [
        ("bicycle", bicycle()),
        ("trolley", trolley()),
        ("rowboat", rowboat()),
        ("car", car()),
        ("statue", statue()),
        ("satellite", satellite()),
    ];
    for (seed, (name, mut wreck)) in (1..).zip(wrecks) {
        overgrow(&mut wreck, seed);
        book.add(&format!("find/{name}"), [wreck.outlined()]);
    }
}

fn bicycle() -> Picture {
    let mut bicycle = Picture::new(32, 20);
    for x in [1, 18] {
        bicycle.ring((x, 7, 13, 13), 1, ASH);
    }
    bicycle.line(&[(7, 13), (12, 6), (22, 6), (15, 14), (7, 13)], RUST);
    bicycle.line(&[(15, 14), (11, 4)], RUST);
    bicycle.line(&[(24, 13), (21, 2), (18, 1)], SILVER);
    bicycle.rect((9, 3, 5, 1), TAN);
    bicycle.rect((14, 14, 3, 2), SILVER);
    bicycle
}

fn trolley() -> Picture {
    let mut trolley = Picture::new(26, 22);
    for x in (7..24).step_by(4) {
        trolley.line(&[(x, 5), (x + (14 - x) / 5, 13)], ASH);
    }
    trolley.line(&[(7, 9), (23, 9)], ASH);
    trolley.line(
        &[(3, 2), (5, 2), (8, 13), (22, 13), (24, 5), (6, 5)],
        SILVER,
    );
    trolley.line(&[(8, 13), (6, 17), (22, 17)], SILVER);
    trolley.rect((1, 1, 4, 2), RUST);
    for x in [6, 19] {
        trolley.ball((x, 18, 4, 4), IRON);
    }
    trolley
}

fn rowboat() -> Picture {
    let mut boat = Picture::new(48, 20);
    boat.polygon(
        &[(1, 7), (26, 8), (47, 3), (44, 12), (37, 20), (5, 20)],
        TEAL,
    );
    boat.repaint(|x, y, _| match y + (x - 22).max(0).pow(2) / 130 {
        ..10 => SAND,
        10 | 14 => LAGOON,
        11 | 15 => WATER,
        18.. => BARK,
        _ => TEAL,
    });
    boat.polygon(
        &[(15, 13), (19, 11), (21, 14), (25, 13), (23, 18), (16, 18)],
        PEAT,
    );
    boat.rect((19, 12, 1, 6), MUD);
    boat.line(&[(17, 7), (9, 3)], TAN);
    boat.stroke(&[(9, 3), (5, 2)], 3, TAN);
    boat
}

fn car() -> Picture {
    let mut car = Picture::new(58, 26);
    car.oval((10, 1, 32, 24), SKY);
    car.oval((1, 10, 20, 16), SKY);
    car.oval((30, 10, 26, 14), SKY);
    car.rect((3, 13, 48, 9), SKY);
    let mut car = car.bevelled();
    car.repaint(
        |x, y, paint| match swell(x, y, (5, 3), 600, 2) + y as f32 / 60.0 {
            _ if y > 20 => DUSK,
            1.0.. => BRICK,
            0.92.. => RUST,
            _ if y > 17 => NAVY,
            _ => paint,
        },
    );
    car.round((13, 4, 26, 17), |u, v| {
        (v < -0.1 && u.abs() > 0.07).then_some(if (u + v * 0.5 + 0.7).abs() < 0.1 {
            TEAL
        } else {
            ABYSS
        })
    });
    car.rect((25, 12, 1, 8), NAVY);
    car.rect((27, 14, 3, 1), MIST);
    for x in [7, 38] {
        car.oval((x - 1, 15, 13, 12), NIGHT);
        car.oval((x, 16, 11, 10), SLATE);
        car.ball((x + 3, 19, 5, 5), IRON);
    }
    car.ball((52, 13, 4, 4), &[SAND, CREAM]);
    car.block((51, 20, 6, 2), SILVER);
    car.block((1, 20, 5, 2), SILVER);
    car
}

/// A founder, pointing the way to dry land.
pub(super) fn statue() -> Picture {
    let mut statue = Picture::new(28, 46);
    statue.polygon(&[(8, 15), (17, 15), (18, 30), (5, 31)], LICHEN);
    statue.stroke(&[(16, 17), (21, 15), (25, 11)], 3, LICHEN);
    for x in [8, 13] {
        statue.rect((x, 29, 4, 7), LICHEN);
    }
    let mut statue = statue.bevelled();
    statue.draw(7, 1, "..MLLLLK. ..MLLLLK. ..MLLLKK. ..MLLLKK. ..KKKKJJ. MMLLLLLKKK ..JKKKKJ. ..LLJLJL. ..LLLLLLL ..KLMMMK. ...MMLMK. ...MLLK.. ...KMLK.. ..LLKKLK");
    statue.line(&[(13, 16), (13, 24), (11, 29)], SHALE);
    statue.line(&[(9, 17), (8, 22), (11, 23)], SAGE);
    statue.block((4, 36, 18, 7), LICHEN);
    statue.block((3, 35, 20, 2), SAGE);
    statue.block((2, 43, 22, 3), LICHEN);
    statue.draw(9, 38, "ffffffff fdededde eeeeeeee");
    statue
}

fn satellite() -> Picture {
    let mut satellite = Picture::new(52, 34);
    satellite.line(&[(8, 30), (44, 14)], SILVER);
    for (x, y) in [(1, 25), (34, 10)] {
        satellite.fill((x, y - 7, 16, 17), |x, y| {
            let row = y + x / 2 - 7;
            (0..10)
                .contains(&row)
                .then_some(if x % 5 == 0 || row % 3 == 0 {
                    NAVY
                } else {
                    SKY
                })
        });
    }
    satellite.cylinder((19, 15, 13, 18), BRASS);
    for y in [15, 28] {
        satellite.cylinder((18, y, 15, 2), IRON);
    }
    satellite.draw(22, 20, ".111. 1sH11 1HH11 11111 .111.");
    satellite.rect((24, 12, 2, 3), ASH);
    satellite.round((15, 0, 20, 13), |u, v| {
        (v > u * -0.25).then_some(shade(&[ASH, SILVER, MIST], 0.9 - u * 0.4 - v * 0.5))
    });
    satellite.line(&[(24, 6), (23, 2)], SILVER);
    satellite.rect((22, 1, 2, 2), RUST);
    satellite
}
