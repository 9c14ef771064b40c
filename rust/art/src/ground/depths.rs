//! How far inside the ground each pixel lies.

use crate::picture::Area;

/// Pixels measured beyond the area on each side: the cap, plus the reach of one stone.
pub const MARGIN: i32 = 64;
/// Depths stop counting here.
pub const CAP: i32 = 42;
/// A straight step is 3 units and a diagonal one 4, which is close to the true distance.
const STRAIGHT: u8 = 3;
const DIAGONAL: u8 = 4;

/// The distance to the nearest air, in and around an area.
pub struct Depths {
    /// The area being painted.
    pub area: Area,
    columns: Vec<Vec<(i32, i32)>>,
    units: Vec<u8>,
}

impl Depths {
    /// Measures an area with a two-pass chamfer transform.
    pub fn measure(area: Area, solid: &dyn Fn(i32) -> Vec<(i32, i32)>) -> Self {
        let (width, height) = (
            area.width as i32 + 2 * MARGIN,
            area.height as i32 + 2 * MARGIN,
        );
        let columns: Vec<_> = (0..width).map(|x| solid(area.x - MARGIN + x)).collect();
        let width = width as usize;
        let mut units = vec![0; width * height as usize];
        let row = |y: i32| y.saturating_sub(area.y - MARGIN).clamp(0, height) as usize;
        for (x, spans) in columns.iter().enumerate() {
            for &(top, bottom) in spans {
                for y in row(top)..row(bottom) {
                    units[y * width + x] = CAP as u8 * STRAIGHT;
                }
            }
        }
        sweep(&mut units, width);
        units.reverse();
        sweep(&mut units, width);
        units.reverse();
        Self {
            area,
            columns,
            units,
        }
    }

    /// Pixels from a position in the picture to the air: 0 in the air, 1 on the rim.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> i32 {
        let index = (y + MARGIN) as usize * self.columns.len() + (x + MARGIN) as usize;
        i32::from(self.units[index] / STRAIGHT)
    }

    /// The solid spans of a column of the picture, in its rows.
    pub fn spans(&self, x: i32) -> impl Iterator<Item = (i32, i32)> {
        // Callers may use the extremes of i32 for "without end".
        let row = |y: i32| y.saturating_sub(self.area.y).clamp(-(1 << 20), 1 << 20);
        (self.columns[(x + MARGIN) as usize].iter())
            .map(move |&(top, bottom)| (row(top), row(bottom)))
            .filter(|(top, bottom)| top < bottom)
    }
}

/// Carries distances downward and to the right.
fn sweep(units: &mut [u8], width: usize) {
    let mut rows = units.chunks_exact_mut(width);
    let Some(mut above) = rows.next() else { return };
    for row in rows {
        let mut left = row[0];
        for x in 1..width - 1 {
            let (up, diagonal) = (above[x], above[x - 1].min(above[x + 1]));
            let through_above = up
                .wrapping_add(STRAIGHT)
                .min(diagonal.wrapping_add(DIAGONAL));
            left = row[x].min(through_above).min(left.wrapping_add(STRAIGHT));
            row[x] = left;
        }
        above = row;
    }
}
