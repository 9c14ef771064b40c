//! Hard-edged shapes drawn onto a [`Picture`]. Light comes from the top left.

use crate::palette::{Rgb, shade};
use crate::picture::Picture;

/// A position: x, y.
pub type Point = (i32, i32);
/// A rectangle: left, top, width, height.
pub type Rect = (i32, i32, i32, i32);

impl Picture {
    /// Fills a rectangle.
    pub fn rect(&mut self, bounds: Rect, colour: Rgb) {
        self.fill(bounds, |_, _| Some(colour));
    }

    /// Draws the pixels of a rectangle that `colour_at` gives a colour, counted from its corner.
    pub fn fill(&mut self, bounds: Rect, colour_at: impl Fn(i32, i32) -> Option<Rgb>) {
        let (left, top, width, height) = bounds;
        for y in 0..height {
            for x in 0..width {
                if let Some(colour) = colour_at(x, y) {
                    self.set(left + x, top + y, colour);
                }
            }
        }
    }

    /// Fills a rectangle with a lit top and left edge and a shaded bottom and right.
    pub fn block(&mut self, (x, y, width, height): Rect, colour: Rgb) {
        self.rect((x, y, width, height), colour.darker());
        self.rect((x, y, width - 1, height - 1), colour.lighter());
        self.rect((x + 1, y + 1, width - 2, height - 2), colour);
    }

    /// Fills a rectangle shaded as an upright cylinder; `ramp` runs from dark to light.
    pub fn cylinder(&mut self, bounds: Rect, ramp: &[Rgb]) {
        self.fill(bounds, |x, _| {
            let across = (x as f32 + 0.5) / bounds.2 as f32;
            Some(shade(ramp, 0.98 - (across - 0.28).abs() * 1.3))
        });
    }

    /// Fills the ellipse inside a rectangle.
    pub fn oval(&mut self, bounds: Rect, colour: Rgb) {
        self.round(bounds, |_, _| Some(colour));
    }

    /// Fills the ellipse inside a rectangle, shaded as a ball; `ramp` runs from dark to light.
    pub fn ball(&mut self, bounds: Rect, ramp: &[Rgb]) {
        self.round(bounds, |u, v| {
            let from_light = ((u + 0.35).powi(2) + (v + 0.5).powi(2)).sqrt();
            Some(shade(ramp, 1.08 - from_light * 0.66))
        });
    }

    /// Draws the outer `thickness` pixels of the ellipse inside a rectangle.
    pub fn ring(&mut self, bounds: Rect, thickness: i32, colour: Rgb) {
        let inner = |side: i32| 1.0 - 2.0 * thickness as f32 / side as f32;
        self.round(bounds, |u, v| {
            ((u / inner(bounds.2)).powi(2) + (v / inner(bounds.3)).powi(2) > 1.0).then_some(colour)
        });
    }

    /// Draws an ellipse whose colours `colour_at` picks from coordinates between -1 and 1.
    pub fn round(&mut self, bounds: Rect, colour_at: impl Fn(f32, f32) -> Option<Rgb>) {
        self.fill(bounds, |x, y| {
            let u = (2 * x + 1) as f32 / bounds.2 as f32 - 1.0;
            let v = (2 * y + 1) as f32 / bounds.3 as f32 - 1.0;
            if u * u + v * v <= 1.0 {
                colour_at(u, v)
            } else {
                None
            }
        });
    }

    /// Draws a line one pixel wide through the points.
    pub fn line(&mut self, points: &[Point], colour: Rgb) {
        self.stroke(points, 1, colour);
    }

    /// Draws a line through the points with a round pen.
    pub fn stroke(&mut self, points: &[Point], width: i32, colour: Rgb) {
        for pair in points.windows(2) {
            let ((x, y), (dx, dy)) = (pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            let steps = dx.abs().max(dy.abs()).max(1);
            for step in 0..=steps {
                let along = |span: i32| (2 * span * step + steps).div_euclid(2 * steps) - width / 2;
                self.oval((x + along(dx), y + along(dy), width, width), colour);
            }
        }
    }

    /// Fills a polygon whose corners lie on the corners of pixels.
    pub fn polygon(&mut self, corners: &[Point], colour: Rgb) {
        let rows = || corners.iter().map(|corner| corner.1);
        for y in rows().min().unwrap_or(0)..rows().max().unwrap_or(0) {
            let mut crossings: Vec<i32> = (corners.iter().zip(corners.iter().cycle().skip(1)))
                .filter(|(a, b)| (a.1 <= y) != (b.1 <= y))
                .map(|(a, b)| {
                    let share = ((y - a.1) as f32 + 0.5) / (b.1 - a.1) as f32;
                    (a.0 as f32 + share * (b.0 - a.0) as f32).round() as i32
                })
                .collect();
            crossings.sort_unstable();
            for span in crossings.chunks_exact(2) {
                self.rect((span[0], y, span[1] - span[0], 1), colour);
            }
        }
    }
}
