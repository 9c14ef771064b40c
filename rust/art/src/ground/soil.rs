//! The earth under the surface: strata, roots and buried things, darker the deeper they lie.

use std::sync::LazyLock;

use super::depths::{Depths, MARGIN};
use super::stones::{Cut, Facet, Stones};
use crate::dice::{Dice, hash, pick, wave};
use crate::palette::*;
use crate::picture::Picture;

/// Bones and shells.
pub const FOSSILS: [&str; 5] = [
    "..fggf.. .gfccfg. gfcggcfg gcgcfgcg gcgfccgf fgcfggf. .fgcc... ..fgggf.",
    "gg.......gg fgggggggggf gfeeeeeeefg fe.......ef",
    "....g.g.g...gg. g..f.f.f.f.gggg .ggggggggggggcg f..f.f.f.f.ffff ....e.e.e...ee.",
    ".gggggg..... ggccgggggggg gfccfgggffcf fffffefefefe .ee.g.g.g.g. ..eeeeeeeee.",
    ".ggggggggg g.g.g.g.f. f.f.f.f.e. f.f.f.e... .e.e.e....",
];
const BOULDERS: [&str; 5] = [
    "...LLLL.... .LLKKKKLK.. LKKKKKKKKJ. KKKKKKKKJJJ KKKKKKJJJJJ bJJJJJJJJJb .bbbbbbbbb.",
    ".LLK.. LKKKJ. KKKJJb bJJJb. .bbb..",
    ".fe..... feed.LK. bddbKKJJ .bb.bJJb .....bb.",
    "....LLLLL...... ..LLKKKKKLLK... .LKKKKKKKJKKK.. LKKKKKKKJKKKKJ. KKKKKKKKJKKKJJJ KKKKKKJJKKJJJJJ JKKJJJJJJJJJJJb bJJJJJJJJJJJbb. .bbbbbbbbbbb...",
    ".ee. eddc bccb",
];

/// Each stratum's thickness and its tones: seam, shadow, face, light.
const STRATA: [(usize, [u32; 4]); 6] = [
    (30, [0x4d3231, 0x583a33, 0x634236, 0x75503b]),
    (11, [0x6a4636, 0x7a523b, 0x855b40, 0x976a47]),
    (24, [0x45282d, 0x55302f, 0x633832, 0x744438]),
    (7, [0x2e2028, 0x36252b, 0x3e2b2e, 0x4d3231]),
    (26, [0x50352f, 0x5e3f34, 0x6d4838, 0x80583f]),
    (14, [0x38302f, 0x494238, 0x575243, 0x6d6a52]),
];
const SHADES: usize = 8;
/// Pixels of depth for each step toward the dark.
const SHADE_DEPTH: i32 = 17;
const DEEP: Rgb = Rgb::hex(0x15101a);

static CLODS: LazyLock<Stones> = LazyLock::new(|| {
    Stones::lay(Cut::Rubble {
        across: 20,
        down: 40,
        rounding: 0.5,
    })
});

fn shade_at(depth: i32) -> usize {
    ((depth.max(0) / SHADE_DEPTH) as usize).min(SHADES - 1)
}

fn light_of(shade: usize) -> f32 {
    0.76_f32.powi(shade as i32)
}

/// Paints every solid pixel of the measured area.
pub fn paint(depths: &Depths, seed: u32) -> Picture {
    let area = depths.area;
    let clods = &*CLODS;
    let tones = STRATA.map(|(_, tones)| -> [[Rgb; 4]; SHADES] {
        std::array::from_fn(|shade| tones.map(|tone| DEEP.mix(Rgb::hex(tone), light_of(shade))))
    });
    let stratum_of_row: Vec<usize> = (0..STRATA.len())
        .flat_map(|index| std::iter::repeat_n(index, STRATA[index].0))
        .collect();
    let columns = || -MARGIN / 2..area.width as i32 + MARGIN / 2;
    let surfaces: Vec<i32> = columns().map(|x| smoothed_surface(depths, x)).collect();
    let folds: Vec<i32> = columns()
        .map(|x| (wave(area.x + x, 170, seed) * 34.0 + wave(area.x + x, 37, !seed) * 6.0) as i32)
        .collect();
    let column = |x: i32| (x + MARGIN / 2) as usize;

    let mut picture = Picture::sampled(area.width, area.height, |x, y| {
        if depths.at(x, y) == 0 {
            return None;
        }
        let grain = clods.at(area.x + x, area.y + y);
        let (heart_x, heart_y) = (
            x + i32::from(grain.to_heart.0),
            y + i32::from(grain.to_heart.1),
        );
        let row =
            (area.y + heart_y + folds[column(heart_x)]).rem_euclid(stratum_of_row.len() as i32);
        let depth = heart_y - surfaces[column(heart_x)] + i32::from(grain.lot % 8) - 8;
        // Most clods melt into their stratum, which leaves the eye some rest.
        let facet = if grain.lot < 100 {
            grain.facet
        } else {
            Facet::Face
        };
        Some(tones[stratum_of_row[row as usize]][shade_at(depth)][facet as usize])
    });
    let light = |x, y| light_of(shade_at(y - surfaces[column(x)]));
    bury(&mut picture, depths, (&BOULDERS, 37), seed, light);
    bury(&mut picture, depths, (&FOSSILS, 89), !seed, light);
    grow_roots(&mut picture, depths, seed);
    picture
}

/// The row of the surface, averaged so that a cliff casts no hard edge down through the soil.
fn smoothed_surface(depths: &Depths, x: i32) -> i32 {
    let tops = (-15..=15).filter_map(|step| depths.spans(x + 2 * step).next());
    let (sum, count) = tops.fold((0, 0), |(sum, count), (top, _)| (sum + top, count + 1));
    sum.div_euclid(count.max(1))
}

/// Scatters grids through the ground, about one to a square of side `spacing`, dimmed by `light`.
pub fn bury(
    picture: &mut Picture,
    depths: &Depths,
    (grids, spacing): (&[&str], i32),
    seed: u32,
    light: impl Fn(i32, i32) -> f32,
) {
    /// No grid is larger.
    const SIZE: i32 = 16;
    let things: Vec<Picture> = grids.iter().map(|rows| Picture::grid(rows)).collect();
    let (area, (width, height)) = (depths.area, picture.size());
    let cells = |start: i32, length: i32| {
        (start - SIZE).div_euclid(spacing)..=(start + length).div_euclid(spacing)
    };
    for (column, row) in
        cells(area.y, height).flat_map(|row| cells(area.x, width).map(move |column| (column, row)))
    {
        let mut dice = Dice::new(hash(column, row, seed));
        let x = column * spacing + dice.roll(0, spacing - SIZE) - area.x;
        let y = row * spacing + dice.roll(0, spacing - SIZE) - area.y;
        let Some(thing) = things.get(dice.roll(0, things.len() as i32 + 1) as usize) else {
            continue;
        };
        let (middle_x, middle_y) = (x + thing.size().0 / 2, y + thing.size().1 / 2);
        if x > -SIZE && y > -SIZE && x < width && y < height && depths.at(middle_x, middle_y) > 12 {
            let light = light(middle_x, middle_y);
            if light > 0.05 {
                picture.fill((x, y, SIZE, SIZE), |x, y| {
                    Some(DEEP.mix(thing.get(x, y)?, light))
                });
            }
        }
    }
}

fn grow_roots(picture: &mut Picture, depths: &Depths, seed: u32) {
    const LONGEST: i32 = 26;
    let (area, (width, height)) = (depths.area, picture.size());
    for start in (-LONGEST..width + LONGEST).filter(|x| pick(area.x + x, 1, seed, 19) == 0) {
        let Some((top, _)) = depths.spans(start).next() else {
            continue;
        };
        let mut dice = Dice::new(hash(area.x + start, 2, seed));
        let length = dice.roll(9, LONGEST);
        for lean in [-1, 1] {
            let mut x = start;
            for step in 2..length - dice.roll(0, 9) {
                x += lean * [0, 0, 0, 1, 1, -1][dice.roll(0, 5) as usize];
                let y = top + step;
                let colour = if step < length * 2 / 3 { CLAY } else { MUD };
                for (x, colour) in [(x, colour), (x + 1, UMBER)] {
                    if (0..width).contains(&x) && (0..height).contains(&y) && depths.at(x, y) > 1 {
                        picture.set(x, y, colour);
                    }
                }
            }
        }
    }
}
