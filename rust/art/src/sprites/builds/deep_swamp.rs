//! What can be built in the Deep Swamp.

use super::trimmings::*;
use super::{Build, GROUND, plot};
use crate::joinery::{LIT, orbit};
use crate::palette::*;
use crate::sprites::{BRASS, IRON, planks};

pub fn funfair() -> Build {
    let mut fair = plot(120);
    let hub = (37, 36);
    fair.wheel(hub, 29, 16, MIST);
    fair.ring((20, 19, 35, 35), 1, PINK);
    fair.stroke(&[(22, GROUND), hub, (52, GROUND)], 3, NAVY);
    fair.line(&[(21, GROUND), (36, 36)], SKY);
    fair.block((14, 75, 47, 4), RUST);
    for y in 28..GROUND {
        let half = 7 + (y - 28) / 8;
        fair.fill((94 - half, y, half * 2, 1), |x, _| {
            let paint = if x * 7 / (half * 2) % 2 == 0 {
                RUST
            } else {
                CREAM
            };
            Some(if x > half * 4 / 3 {
                paint.darker()
            } else {
                paint
            })
        });
    }
    let shell = fair.clone();
    for bulb in 0..24 {
        let (x, y) = orbit(hub, 28, bulb as f32 / 24.0);
        fair.rect((x, y, 2, 2), GOLD);
    }
    // The cars are buckets.
    for car in 0..8 {
        let (x, y) = orbit(hub, 28, (car as f32 + 0.5) / 8.0);
        let paint = [RUST, AMBER, WATER, PINK][car % 4];
        fair.line(&[(x - 4, y + 4), (x, y), (x + 4, y + 4)], SILVER);
        fair.draw(
            x - 1,
            y + 1,
            ["dd. GGG GGF", "zzy GGG GGF", "221 eee eed"][car % 3],
        );
        fair.block((x - 4, y + 5, 9, 5), paint);
        fair.rect((x - 5, y + 4, 11, 2), paint.lighter());
    }
    fair.ball((33, 32, 9, 9), BRASS);
    fair.block((86, 21, 16, 8), NAVY);
    fair.draw(88, 23, "zz.zz..zz.zz zz.zz..zz.zz yy.yy..yy.yy");
    fair.awning((82, 11, 24, 11), 11, SKY);
    flag(&mut fair, (94, 2), 10, AMBER);
    for (y, half) in [(31, 10), (46, 12), (61, 14)] {
        let chute = [(94 + half, y), (98, y + 6), (94 - half, y + 10)];
        fair.stroke(&chute.map(|(x, y)| (x, y + 1)), 4, ORANGE);
        fair.stroke(&chute.map(|(x, y)| (x, y - 1)), 2, GOLD);
    }
    fair.stroke(&[(80, 72), (74, 76), (66, 77)], 3, AMBER);
    fair.door((93, 71, 7, 8), NAVY);
    fair.bunting((66, 33), (86, 27), 3);
    for (x, y, paint) in [(112, 50, VIOLETS), (108, 56, WATERS), (113, 60, FIRES)] {
        fair.line(&[(x + 2, y + 5), (113, GROUND)], SILVER);
        fair.ball((x, y, 5, 6), &paint[2..]);
    }
    [shell, fair]
}

pub fn observatory() -> Build {
    let mut tower = plot(104);
    tower.masonry((62, 62, 30, 17), (7, 4), SAND);
    tower.tiles((58, 53, 38, 10), 5, NAVY);
    tower.window((74, 66, 13, 8), LIT, MUD);
    tower.ball((15, 24, 52, 54), WHITEWASH);
    for inset in [7, 17] {
        tower.round((15 + inset, 24, 52 - inset * 2, 54), |u, v| {
            (u < 0.0 && u * u + v * v > 0.86).then_some(SILVER)
        });
    }
    tower.masonry((16, 52, 50, 27), (7, 4), SAND);
    tower.shadow((58, 52, 8, 27));
    tower.cylinder((13, 49, 56, 4), &[DUSK, NAVY, SKY]);
    tower.door((35, 61, 12, 18), NAVY);
    for x in [22, 52] {
        tower.arch((x - 1, 59, 7, 11), MUD);
        tower.arch((x, 60, 5, 9), GOLD);
    }
    let shell = tower.clone();
    tower.polygon(
        &[(43, 24), (53, 27), (61, 36), (64, 49), (53, 49), (51, 36)],
        NIGHT,
    );
    for (from, to, width) in [((54, 40), (66, 28), 6), ((65, 29), (76, 18), 9)] {
        for (lift, thinning, tone) in [(0, 0, CLAY), (1, 3, AMBER), (2, width - 2, GOLD)] {
            let barrel = [from, to].map(|(x, y)| (x - lift, y - lift));
            tower.stroke(&barrel, width - thinning, tone);
        }
    }
    tower.stroke(&[(74, 12), (82, 20)], 4, NAVY);
    tower.stroke(&[(77, 12), (82, 17)], 2, FOAM);
    for (x, y) in [(90, 5), (95, 24), (62, 8)] {
        tower.draw(x, y, "..z.. ..z.. zz8zz ..z.. ..z..");
    }
    tower.draw(38, 54, ".zzz. zz... zz... zz..z .zzz.");
    tower.fill((16, 50, 50, 1), |x, _| (x % 5 == 2).then_some(GOLD));
    shrub(&mut tower, (10, 74), 15);
    shrub(&mut tower, (95, 75), 11);
    flowers(&mut tower, (52, GROUND), 20);
    [shell, tower]
}

pub fn visitor_centre() -> Build {
    let mut centre = plot(120);
    planks(&mut centre, (8, 49, 76, 30), 3, TAN);
    centre.block((30, 53, 51, 26), BARK);
    centre.fill((31, 54, 49, 25), |x, y| {
        let glint = (x + y) % 25 < 3;
        (x % 10 != 9).then_some(if glint {
            FOAM
        } else {
            shade(&[AQUA, WATER, TEAL], y as f32 / 25.0)
        })
    });
    centre.shadow((8, 49, 76, 5));
    centre.block((3, 46, 87, 5), MIST);
    let shell = centre.clone();
    // The world's largest bucket.
    centre.ring((42, 7, 31, 32), 2, ASH);
    for y in 22..46 {
        let half = 16 - (y - 22) / 5;
        let ramp = if y == 27 || y == 41 {
            &IRON[..4]
        } else {
            WHITEWASH
        };
        centre.cylinder((57 - half, y, half * 2 + 1, 1), ramp);
    }
    centre.cylinder((40, 21, 35, 2), WHITEWASH);
    water(&mut centre, (43, 20, 29, 1));
    centre.draw(52, 30, ".ww.ww. wxwwwwv wwwwwwv .wwwwv. ..wwv.. ...v...");
    for x in [12, 24, 34, 80] {
        shrub(&mut centre, (x, 43), 11);
    }
    flowers(&mut centre, (7, 46), 30);
    centre.ball((11, 56, 15, 15), &[NAVY, NAVY, SKY]);
    centre.draw(16, 58, ".88. .88. .... 888. .88. .88. .88. .88. 8888");
    centre.rect((51, 62, 19, 17), AMBER);
    centre.window((51, 61, 9, 18), LIT, BARK);
    centre.window((61, 61, 9, 18), LIT, BARK);
    centre.awning((47, 56, 28, 7), 3, MOSS);
    centre.rect((103, 58, 1, 21), MIST);
    centre.awning((90, 52, 28, 9), 12, RUST);
    centre.block((95, 70, 17, 3), TAN);
    centre.draw(92, 67, ".....88.......88....... .....877......877...... .....76.......76....... ....................... ....................... ....................... ......e.........e...... ffff.e...........e.ffff .e...e...........e...e. .e..e.............e..e. .e..e.............e..e. .e..e.............e..e.");
    flag(&mut centre, (87, 28), 18, LIME);
    flowers(&mut centre, (6, GROUND), 22);
    [shell, centre]
}
