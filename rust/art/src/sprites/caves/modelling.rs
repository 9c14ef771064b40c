//! Ways to draw the large, rough shapes of cave scenery.

use crate::dice::{pick, swell};
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::Point;

/// The colour of a shape that is yet to be shaded.
pub const FORM: Rgb = WHITE;

/// Whether a pixel belongs to an ordered dither that covers `share` of an area.
pub fn dither(x: i32, y: i32, share: f32) -> bool {
    const ORDER: [u8; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    share * 16.0 > f32::from(ORDER[((y & 3) * 4 + (x & 3)) as usize]) + 0.5
}

/// The point `share` of the way along a curve from `a` to `c` that is pulled toward `b`.
pub fn along([a, b, c]: [Point; 3], share: f32) -> Point {
    let rest = 1.0 - share;
    let mix = |a: i32, b: i32, c: i32| {
        (a as f32 * rest * rest + b as f32 * 2.0 * rest * share + c as f32 * share * share).round()
    };
    (mix(a.0, b.0, c.0) as i32, mix(a.1, b.1, c.1) as i32)
}

impl Picture {
    /// A curve whose width runs from `from` to `to`: a root, a rib or a hose.
    pub(super) fn limb(&mut self, curve: [Point; 3], (from, to): (i32, i32), colour: Rgb) {
        let mut last = curve[0];
        for step in 1..=24 {
            let next = along(curve, step as f32 / 24.0);
            self.stroke(
                &[last, next],
                from + ((to - from) * step + 12).div_euclid(24),
                colour,
            );
            last = next;
        }
    }

    /// A pointed crystal from `foot` to `tip`, with a lit and a shaded face.
    pub(super) fn shard(&mut self, foot: Point, tip: Point, width: i32, [dark, light]: [Rgb; 2]) {
        let (dx, dy) = (tip.0 - foot.0, tip.1 - foot.1);
        let length = (dx * dx + dy * dy).isqrt().max(1);
        let shoulder = (foot.0 + dx * 3 / 4, foot.1 + dy * 3 / 4);
        for side in [-1, 1] {
            let (x, y) = (
                -dy * side * width / 2 / length,
                dx * side * width / 2 / length,
            );
            let face = [
                foot,
                (foot.0 + x / 2, foot.1 + y / 2),
                (shoulder.0 + x, shoulder.1 + y),
                tip,
            ];
            self.polygon(&face, if x + y < 0 { light } else { dark });
        }
    }

    /// Adds whatever `shape` draws as one rounded, outlined mass; `ramp` runs from dark to light.
    pub(super) fn mass(&mut self, ramp: &[Rgb], shape: impl FnOnce(&mut Self)) {
        let mut form = Self::new(self.width, self.height);
        shape(&mut form);
        for (x, y) in form.positions().filter(|&(x, y)| form.has(x, y)) {
            let depth = |way: i32| {
                (1..10)
                    .take_while(|n| form.has(x + way * n, y + way * n))
                    .count()
            };
            let (lit, shaded) = (depth(-1) as f32 + 0.5, depth(1) as f32 + 0.5);
            let grain = pick(x / 2, y / 3, 5, 9) as f32 * 0.02 - 0.08;
            self.set(x, y, shade(ramp, shaded / (lit + shaded) + grain));
            for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                if !form.has(x, y) {
                    self.set(x, y, NIGHT);
                }
            }
        }
    }

    /// A copy in which each pixel survives by the share that `keep` gives it.
    pub(super) fn faded(&self, keep: impl Fn(i32, i32) -> f32) -> Self {
        Self::sampled(self.width, self.height, |x, y| {
            self.get(x, y).filter(|_| dither(x, y, keep(x, y)))
        })
    }

    /// A ragged hollow in the wall, open at the floor, that a view stands out against.
    pub(super) fn recess(width: i32, height: i32, ramp: &[Rgb]) -> Self {
        Self::sampled(width as u32, height as u32, |x, y| {
            let u = (2 * x - width) as f32 / width as f32;
            let v = (y as f32 / height as f32 - 0.6) / 0.6;
            let depth = 1.0 - (u.powi(4) + v.min(0.0).powi(4)).sqrt().sqrt();
            let depth = depth - swell(x, y, (16, 16), 512, 9) * 0.1;
            let level = (1.0 - u.hypot(v * 0.8)).max(0.0) * ramp.len() as f32;
            let tone = level as usize + usize::from(dither(x, y, level.fract() * 2.0 - 1.0));
            dither(x, y, depth * 8.0).then(|| ramp[tone.min(ramp.len() - 1)])
        })
    }
}
