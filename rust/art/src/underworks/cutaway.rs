//! A pool seen from the bank with the ground cut away, while a main drain takes its water.

use crate::dice::hash;
use crate::palette::*;
use crate::picture::Picture;

/// The size of the picture, and the rows of it between which the pool lies.
pub const WIDTH: i32 = 240;
pub const HEIGHT: i32 = 150;
pub const BRIM: i32 = 34;
pub const BED: i32 = 108;

/// One column of the picture, as rows. Water stands from its line down to the ground.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub ground: i32,
    pub line_before: i32,
    pub line_after: i32,
}

/// What is shown.
#[derive(Clone, Debug)]
pub struct Cutaway {
    /// One for each of [`WIDTH`].
    pub columns: Vec<Column>,
    pub shallow: Rgb,
    pub deep: Rgb,
}

impl Cutaway {
    /// The picture when `share` of the fall has happened, `seconds` after it began.
    pub fn paint(&self, share: f32, seconds: f32) -> Picture {
        let lowest = (self.columns.iter().zip(0..)).max_by_key(|(it, _)| it.ground);
        let drain = lowest.map_or(0, |(_, x)| x);
        let flow = (seconds * 50.0) as i32;
        let mut picture = Picture::sampled(WIDTH as u32, HEIGHT as u32, |x, y| {
            let column = *self.columns.get(x as usize)?;
            let fall = (column.line_after - column.line_before) as f32 * share;
            let (aside, line) = ((x - drain).abs(), column.line_before + fall.round() as i32);
            // The whirlpool opens as the fall begins and closes as it ends.
            let dip = (share * (1.0 - share) * 4.0).sqrt() * 260.0 / (aside as f32 + 5.0) - 6.0;
            let top = line + (dip as i32).max(0);
            let is_streak = hash(x / 2, (y - flow).div_euclid(5), 1).is_multiple_of(4);
            Some(match y - column.ground {
                0.. if aside < 5 && is_streak => FOAM,
                0.. if aside < 5 => self.shallow,
                0.. if aside < 7 || (aside < 9 && y % 14 < 2) => STEEL,
                0..2 if column.ground <= BRIM => LEAF,
                0..2 => CLAY,
                depth @ 0.. => soil(x, y, depth),
                _ if y == top => FOAM,
                _ if y > top && aside < 3 + (column.ground - y) / 6 && is_streak && dip > 0.0 => {
                    self.shallow.mix(FOAM, 0.6)
                }
                _ if y > top => {
                    let depth = ((y - line) / 6 * 6) as f32 / (BED - BRIM) as f32;
                    self.shallow.mix(self.deep, depth.min(1.0))
                }
                _ if y == column.line_before && x % 6 < 4 => GOLD,
                _ if y > column.line_before => UMBER,
                _ if y >= BRIM => far_bank(x, y),
                _ => sky(x, y),
            })
        });
        for x in (3..WIDTH).step_by(7) {
            let ground = self.columns.get(x as usize).map_or(BRIM, |it| it.ground);
            let height = 4 + (hash(x, 0, 2) % 5) as i32;
            if ground <= BRIM + 2 {
                picture.rect((x, ground - height, 1, height), MOSS);
                picture.rect((x, ground - height - 2, 1, 3), BARK);
            }
        }
        picture
    }
}

fn soil(x: i32, y: i32, depth: i32) -> Rgb {
    match depth + (hash(x / 3, y / 2, 3) % 5) as i32 {
        _ if hash(x / 3, y / 2, 4).is_multiple_of(70) => CLAY,
        ..12 => MUD,
        12..44 => BARK,
        _ => UMBER,
    }
}

fn far_bank(x: i32, y: i32) -> Rgb {
    match y - BRIM {
        ..2 => MOSS,
        _ if hash(x / 5, y / 2, 5).is_multiple_of(9) => MUD.mix(TAN, 0.3),
        _ => CLAY.mix(TAN, 0.5),
    }
}

fn sky(x: i32, y: i32) -> Rgb {
    let crown = |width: i32, kind| {
        let (tree, across) = (x / width, x % width - width / 2);
        (hash(tree, 0, kind) % 9) as i32 + 12 - across * across * 24 / (width * width)
    };
    match BRIM - y {
        height if height < crown(13, 6) - 6 => FERN,
        height if height < crown(19, 7) => MOSS.mix(SKY, 0.45),
        _ => SKY.mix(MIST, (y / 5) as f32 * 0.1),
    }
}
