//! Walls, floors and ceilings. Each repeats without a seam, and variants match at their edges.

use super::{Style, TILE};
use crate::dice::{pick, swell};
use crate::palette::*;
use crate::picture::Picture;

/// The joints, then the shaded, plain and lit tones of the stones between them.
type Tones = [Rgb; 4];

fn texture(colour_at: impl Fn(i32, i32) -> Rgb) -> Picture {
    Picture::sampled(TILE as u32, TILE as u32, |x, y| Some(colour_at(x, y)))
}

/// Courses of blocks; every other course is moved along by `stagger`.
fn masonry((width, height): (i32, i32), stagger: i32, tones: Tones, seed: u32) -> Picture {
    texture(|x, y| {
        let row = y / height;
        let along = (x + row % 2 * stagger) % TILE;
        let (across, down) = (along % width, y % height);
        let straddles_edge = along < width && row % 2 == 1 && stagger > 0;
        let is_dark = pick(along / width, row, if straddles_edge { 0 } else { seed }, 4) == 0;
        let is_worn = swell(x, y, (4, 2), TILE, seed) < 0.24;
        match (across, down) {
            _ if across == width - 1 || down == height - 1 => tones[0],
            (_, 0) if !is_worn => tones[3 - usize::from(is_dark)],
            _ if is_dark || is_worn || (height > 4 && down == height - 2) => tones[1],
            _ => tones[2],
        }
    })
}

/// Irregular stones about `size` texels across, lit from above.
fn rubble((width, height): (i32, i32), tones: Tones, seed: u32) -> Picture {
    let (columns, rows) = (TILE / width, TILE / height);
    let stone_at = |x: i32, y: i32| {
        let (column, row) = (x.div_euclid(width), y.div_euclid(height));
        let near = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (column + dx, row + dy)));
        let centres = near.map(|(column, row)| {
            let id = (column.rem_euclid(columns), row.rem_euclid(rows));
            let dx = column * width + pick(id.0, id.1, seed, width) - x;
            let dy = row * height + pick(id.0, id.1, seed + 1, height) - y;
            (dx * dx + 2 * dy * dy, id)
        });
        centres.min().unwrap_or_default().1
    };
    texture(|x, y| {
        let stone = stone_at(x, y);
        let is_dark = pick(stone.0, stone.1, seed + 2, 3) == 0;
        match () {
            _ if stone_at(x, y + 1) != stone || stone_at(x + 1, y) != stone => tones[0],
            _ if stone_at(x, y - 1) != stone => tones[3 - usize::from(is_dark)],
            _ if is_dark || stone_at(x + 1, y + 3) != stone => tones[1],
            _ => tones[2],
        }
    })
}

/// Soft blotches of three tones.
fn mottled(tones: [Rgb; 3], seed: u32) -> Picture {
    texture(|x, y| {
        let light = swell(x, y, (8, 8), TILE, 1) * 0.5 + swell(x, y, (2, 2), TILE, seed) * 0.5;
        tones[usize::from(light > 0.36) + usize::from(light > 0.68)]
    })
}

/// Lets something grow in from the top, or from the bottom if `reach` is negative.
fn overgrow(picture: &mut Picture, reach: i32, [deep, tip]: [Rgb; 2], seed: u32) {
    picture.repaint(|x, y, colour| {
        let length = (swell(x, 0, (2, 1), TILE, seed).powi(2) * reach.abs() as f32) as i32 + 1;
        match length - if reach > 0 { y } else { TILE - 1 - y } {
            1 => tip,
            2.. => deep,
            _ => colour,
        }
    });
}

/// A style's wall with nothing on it.
pub(super) fn bare_wall(style: Style, seed: u32) -> Picture {
    match style {
        Style::Cave => rubble((10, 8), [UMBER, BARK, MUD, CLAY], 3),
        Style::Sewer => masonry((8, 4), 4, [PEAT, BARK, BRICK, CLAY], seed),
        Style::Temple => masonry((16, 8), 8, [SHALE, LICHEN, SAGE, CHALK], seed),
        Style::Mine => masonry((8, 4), 4, [DUSK, SLATE, STEEL, ASH], seed),
        Style::Abyss => rubble((8, 16), [INK, PLUM, VIOLET, ORCHID], 11),
        Style::Palace => masonry((16, 16), 0, [ASH, SILVER, SILVER, MIST], 1),
    }
}

pub(super) fn wall(style: Style, variant: u32) -> Picture {
    let mut wall = bare_wall(style, variant + 1);
    match style {
        Style::Cave => {
            overgrow(&mut wall, 5 + 4 * variant as i32, [FERN, MOSS], variant);
            if variant == 2 {
                wall.line(&[(9, 0), (11, 7), (8, 13), (10, 20)], TAN);
                wall.line(&[(11, 7), (16, 11), (17, 16)], CLAY);
            }
        }
        Style::Sewer => {
            wall.fill((0, 20, TILE, 3), |_, y| {
                Some([SAGE, LICHEN, SHALE][y as usize])
            });
            overgrow(&mut wall, -9, [PINE, FERN], variant);
            if variant == 2 {
                wall.oval((11, 8, 10, 10), LICHEN);
                wall.oval((13, 10, 6, 6), INK);
                wall.fill((15, 15, 3, 17), |x, y| {
                    (pick(x, y, 1, 4) > 0).then_some([FERN, MOSS, FERN][x as usize])
                });
            }
        }
        Style::Temple => {
            let key =
                Picture::grid("MMMMMMMM JJJJJJJK JLLLLLJL JLJJJLJL JLJLLLJL JLJJJJJL KKKKKKKK");
            wall.fill((0, 8, TILE, 7), |x, y| key.get(x % 8, y));
            overgrow(
                &mut wall,
                if variant == 1 { 16 } else { -6 },
                [LAGOON, TEAL],
                variant,
            );
        }
        Style::Mine => {
            wall.fill((0, 24, TILE, 3), |x, y| {
                Some(if (x + y) % 8 < 4 { AMBER } else { NIGHT })
            });
            wall.line(&[(0, 5), (8, 7), (16, 8), (24, 7), (31, 5)], INK);
            if variant == 2 {
                wall.block((11, 11, 10, 9), LICHEN);
                wall.draw(13, 13, "0000.w 0770.. 0000.5 ...... 44444.");
            }
        }
        Style::Abyss => {
            let is_alive = |x, y| swell(x, y, (8, 8), TILE, variant) > 0.56;
            wall.repaint(|x, y, colour| match colour {
                INK if is_alive(x, y) => [WATER, AQUA, PINK][variant as usize],
                other => other,
            });
        }
        Style::Palace => {
            wall.rect((0, 0, TILE, 20), SILVER);
            wall.fill((0, 0, TILE, 3), |x, y| {
                Some([SAND, if x % 4 < 2 { AMBER } else { TAN }, SAND][y as usize])
            });
            wall.fill((0, 20, TILE, 12), |_, y| {
                Some([AMBER, TAN, ABYSS, LAGOON][y.min(3) as usize])
            });
            for x in [2, 18] {
                wall.block((x, 24, 12, 6), LAGOON);
                wall.rect((x, 5, 12, 13), ASH);
                wall.rect((x + 1, 6, 10, 11), MIST);
            }
            if variant == 2 {
                wall.block((10, 5, 12, 13), TAN);
                wall.draw(
                    12,
                    7,
                    "HHHHHHHH HHHGGHHH HH0000HH HHHGGHHH HH2772HH H222v22H H222v22H H222222H",
                );
            }
        }
    }
    wall
}

pub(super) fn floor(style: Style, variant: u32) -> Picture {
    let seed = variant + 20;
    match style {
        Style::Cave => mottled([BARK, MUD, CLAY], seed),
        Style::Sewer => rubble((8, 8), [THICKET, SHALE, LICHEN, LICHEN], 20),
        Style::Temple => masonry((16, 16), 0, [PINE, SHALE, LICHEN, SAGE], seed),
        Style::Mine => mottled([UMBER, SLATE, STEEL], seed),
        Style::Abyss => {
            let mut floor = mottled([NIGHT, PLUM, VIOLET], seed);
            floor.repaint(|x, y, colour| {
                if pick(x, y, seed, 160) == 0 {
                    AQUA
                } else {
                    colour
                }
            });
            floor
        }
        Style::Palace => texture(|x, y| {
            if (x / 8 + y / 8) % 2 == 0 {
                SILVER
            } else {
                SLATE
            }
        }),
    }
}

pub(super) fn ceiling(style: Style) -> Picture {
    match style {
        Style::Cave => rubble((16, 10), [PEAT, UMBER, BARK, MUD], 5),
        Style::Sewer => masonry((4, 8), 0, [PEAT, UMBER, WINE, BRICK], 5),
        Style::Temple => masonry((32, 16), 16, [THICKET, SHALE, LICHEN, LICHEN], 5),
        Style::Mine => mottled([NIGHT, DUSK, SLATE], 5),
        Style::Abyss => mottled([INK, NIGHT, PLUM], 5),
        Style::Palace => masonry((16, 16), 0, [STEEL, ASH, SILVER, MIST], 5),
    }
}

pub(super) fn stone(style: Style) -> Picture {
    let tones = match style {
        Style::Cave => [BARK, MUD, CLAY, TAN],
        Style::Sewer | Style::Temple => [SHALE, LICHEN, SAGE, CHALK],
        Style::Mine => [SLATE, STEEL, ASH, SILVER],
        Style::Abyss => [INK, DUSK, SLATE, VIOLET],
        Style::Palace => [ASH, SILVER, MIST, MIST],
    };
    masonry((32, 8), 0, tones, 9)
}

pub(super) fn wood() -> Picture {
    texture(|x, y| match (x % 4, swell(x, y, (1, 8), TILE, 4)) {
        (3, _) => BARK,
        (_, ..0.35) => MUD,
        (_, 0.8..) => TAN,
        _ => CLAY,
    })
}

pub(super) fn metal() -> Picture {
    let mut metal = mottled([SLATE, STEEL, STEEL], 6);
    metal.repaint(|x, y, colour| match (x % 4, y % 8) {
        (1, 3) => SILVER,
        _ if swell(x, y, (4, 8), TILE, 8) > 0.76 => MUD,
        _ => colour,
    });
    metal
}
