//! The parts that buildings share: walls, roofs, windows, wheels and bunting.

use std::f32::consts::TAU;

use crate::dice::pick;
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::{Point, Rect};

/// Glass with a lamp behind it: its brighter tone, then its darker.
pub const LIT: [Rgb; 2] = [GOLD, AMBER];
/// Glass with nobody home.
pub const UNLIT: [Rgb; 2] = [DUSK, NIGHT];

/// The points of a string that sags between two others.
pub fn swag(from: Point, to: Point, sag: i32) -> impl Iterator<Item = Point> {
    let span = to.0 - from.0;
    (0..=span).map(move |x| {
        let droop = 4 * sag * x * (span - x) + (to.1 - from.1) * x * span;
        (from.0 + x, from.1 + (droop + span * span / 2) / span.pow(2))
    })
}

/// The point `radius` from `centre`, `turn` (0 to 1) of the way round clockwise from the right.
pub fn orbit(centre: Point, radius: i32, turn: f32) -> Point {
    let (down, across) = (turn * TAU).sin_cos();
    let reach = |share: f32| (share * radius as f32).round() as i32;
    (centre.0 + reach(across), centre.1 + reach(down))
}

impl Picture {
    /// Darkens what is already drawn in a rectangle.
    pub(crate) fn shadow(&mut self, (left, top, width, height): Rect) {
        for (x, y) in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
            if let Some(colour) = self.get(x, y) {
                self.set(x, y, colour.darker());
            }
        }
    }

    /// Shades a wall under its eaves and down its right side.
    fn model(&mut self, (x, y, width, height): Rect) {
        self.shadow((x, y, width, 2));
        self.shadow((x + width - 3, y + 2, 3, height - 2));
    }

    /// A wall of bricks or stones, each `course` in size.
    pub(crate) fn masonry(&mut self, bounds: Rect, course: Point, colour: Rgb) {
        self.fill(bounds, |x, y| {
            let row = y / course.1;
            let x = x + row % 2 * course.0 / 2;
            let joint = x % course.0 == 0 || y % course.1 == course.1 - 1;
            Some(match (joint, pick(x / course.0, row, 5, 7)) {
                (true, 0..=3) => colour.darker(),
                (false, 0) => colour.lighter(),
                _ => colour,
            })
        });
        self.model(bounds);
    }

    /// A wall of level boards.
    pub(crate) fn clapboard(&mut self, bounds: Rect, colour: Rgb) {
        self.fill(bounds, |x, y| {
            let gap = y % 3 == 2 || pick(x, y / 3, 2, 29) == 0;
            Some(if gap { colour.darker() } else { colour })
        });
        self.model(bounds);
    }

    /// Plaster between dark beams.
    pub(crate) fn half_timber(&mut self, bounds: Rect, plaster: Rgb) {
        let (_, _, width, height) = bounds;
        self.fill(bounds, |x, y| {
            let edge = x.min(width - 1 - x);
            let beam = x % 9 == 0 || edge == 0 || y >= height - 2;
            let brace = edge < 9 && edge == 9 - y * 9 / height;
            Some(if beam || brace { BARK } else { plaster })
        });
        self.model(bounds);
    }

    /// A tiled roof whose ends lean in by `slant`; half its width makes a spire.
    pub(crate) fn tiles(&mut self, bounds: Rect, slant: i32, colour: Rgb) {
        let (_, _, width, height) = bounds;
        self.fill(bounds, |x, y| {
            let inset = slant * (height - 1 - y) / height;
            let along = x + y / 3 % 2 * 2;
            let tone = match (y % 3, along % 4, pick(along / 4, y / 3, 8, 6)) {
                _ if y == 0 || x == inset => colour.lighter(),
                _ if y == height - 1 => colour.darker(),
                (2, 1.., _) | (1, 0, _) => colour.darker(),
                (_, _, 0) => colour.lighter(),
                _ => colour,
            };
            let hip = x >= width - inset - (slant - inset) * 2 / 3 - 1;
            (x.min(width - 1 - x) >= inset).then(|| if hip { tone.darker() } else { tone })
        });
    }

    /// A plump thatched roof; `ramp` runs from dark to light.
    pub(crate) fn thatch(&mut self, bounds: Rect, ramp: &[Rgb]) {
        let (_, _, width, height) = bounds;
        self.fill(bounds, |x, y| {
            let inset = (height - y).pow(2) * 2 / (height * 3);
            let straw = pick(x, (y + x * 2) / 4, 6, 5) as f32 * 0.06;
            let ridge = y == 3 + (x % 6 - 3).abs() / 2 || y >= height - 2;
            let light = 0.85 + straw - (x * 4 / 10 + y) as f32 / (width + height) as f32;
            (x.min(width - 1 - x) >= inset && y < height - pick(x / 2, 0, 6, 2))
                .then(|| shade(ramp, light - if ridge { 0.4 } else { 0.0 }))
        });
    }

    /// The boarded end of a roof, under barge boards.
    pub(crate) fn gable(&mut self, (x, y, width, height): Rect, wall: Rgb, roof: Rgb) {
        self.fill((x, y, width, height), |x, y| {
            let inside = x.min(width - 1 - x) - width * (height - y) / (2 * height);
            let dim = y % 3 == 2 || inside < 4;
            (inside >= 0).then(|| if dim { wall.darker() } else { wall })
        });
        let peak = (x + width / 2, y);
        self.stroke(&[peak, (x + width, y + height)], 3, roof.darker());
        self.stroke(&[(x - 1, y + height), peak], 3, roof);
        self.line(&[(x - 2, y + height - 1), (peak.0, y - 1)], roof.lighter());
    }

    /// A window of small panes, over a sill.
    pub(crate) fn window(&mut self, (x, y, width, height): Rect, glass: [Rgb; 2], frame: Rgb) {
        self.rect((x, y, width, height), frame);
        self.fill((x + 1, y + 1, width - 2, height - 2), |x, y| {
            (x % 4 != 3 && y % 5 != 4).then_some(glass[usize::from(y >= height / 2)])
        });
        self.rect((x - 1, y + height, width + 2, 1), frame.lighter());
    }

    /// Fills a rectangle whose top is rounded.
    pub(crate) fn arch(&mut self, (x, y, width, height): Rect, colour: Rgb) {
        self.round((x, y, width, width), |_, v| (v <= 0.0).then_some(colour));
        self.rect((x, y + width / 2, width, height - width / 2), colour);
    }

    /// An arched plank door.
    pub(crate) fn door(&mut self, (x, y, width, height): Rect, colour: Rgb) {
        self.arch((x - 1, y - 1, width + 2, height + 1), UMBER);
        self.arch((x, y, width, height), colour);
        for dx in (2..width - 1).step_by(3) {
            self.shadow((x + dx, y + 1, 1, height - 1));
        }
        self.set(x + width - 2, y + height * 3 / 5, CREAM);
    }

    /// A brick stack with two pots; the point is the top left of the bricks.
    pub(crate) fn chimney(&mut self, (x, y): Point, height: i32) {
        self.masonry((x, y, 8, height), (4, 3), BRICK);
        self.block((x - 1, y, 10, 2), SAGE);
        self.draw(x + 1, y - 3, "gf..gf fe..fe fe..fe");
    }

    /// A board that bears a character grid. Signs are pictures, so that none needs translating.
    pub(crate) fn sign(&mut self, (x, y): Point, rows: &str, board: Rgb) {
        let emblem = Self::grid(rows);
        let (width, height) = emblem.size();
        self.block((x, y, width + 4, height + 4), board);
        self.stamp(x + 2, y + 2, &emblem);
    }

    /// Shirts and sheets pegged to a line between two posts `height` tall.
    pub(crate) fn washing(&mut self, from: Point, to: Point, height: i32) {
        for (x, y) in [from, to] {
            self.rect((x, y - 1, 1, height), MUD);
        }
        for (step, (x, y)) in swag(from, to, 3).enumerate() {
            self.set(x, y, SAND);
            if step % 9 == 2 && x + 7 < to.0 {
                let rows = [
                    "8888877 8888877 .88877. .88877. .88776. .87776.",
                    "wwwwwv wwwwwv ww..wv ww..wv ww..wv ww..wv wv..vv",
                    "8888877 8887877 8887877 8887877 8878776 8878776 .878776 ...7766",
                    "IIIIIIH IIIIIIH .IIIIH. .IIIIH. .IIIHH.",
                ];
                self.draw(x, y + 1, rows[step / 9 % 4]);
            }
        }
    }

    /// Four latticed sails, the first `turn` of the way round; `cloths` of them are covered.
    pub(crate) fn sails(&mut self, hub: Point, radius: i32, turn: f32, cloths: i32) {
        for sail in 0..4 {
            let turn = turn + sail as f32 / 4.0;
            let spar = |reach| orbit(hub, reach, turn);
            let hem = |reach| orbit(spar(reach), radius / 4, turn + 0.25);
            let root = radius / 4;
            let corners = [spar(root), hem(root), hem(radius), spar(radius)];
            if sail < cloths {
                self.polygon(&corners, CREAM);
            }
            for reach in (root..radius - 2).step_by(5) {
                self.line(&[spar(reach), hem(reach)], TAN);
            }
            self.line(&corners, if sail < cloths { SAND } else { CLAY });
            self.stroke(&[hub, spar(radius)], 2, MUD);
        }
        self.ball((hub.0 - 3, hub.1 - 3, 6, 6), &[WINE, BRICK, RUST]);
    }

    /// A radar dish: the back of the bowl, and its face turned up and to the left.
    pub(crate) fn dish(&mut self, bounds: Rect) {
        self.round(bounds, |u, v| {
            let (along, deep) = ((u - v) * 0.7, (u + v) * 0.7);
            let within = |depth: f32| along.powi(2) + (deep / depth).powi(2);
            match within(0.36) {
                ..0.72 => Some(shade(&[ASH, SILVER, MIST], 0.55 + deep * 1.5 + along * 0.2)),
                ..1.0 => Some(WHITE),
                _ => (deep > 0.0 && within(0.75) < 1.0).then_some(STEEL),
            }
        });
        let (x, y, width, height) = bounds;
        let at = |across: i32, down: i32| (x + width * across / 100, y + height * down / 100);
        let feed = at(23, 18);
        self.line(&[at(28, 68), feed, at(68, 27)], STEEL);
        self.ball((feed.0 - 2, feed.1 - 2, 5, 5), &[WINE, BRICK, RUST, ORANGE]);
    }

    /// A string of little flags.
    pub(crate) fn bunting(&mut self, from: Point, to: Point, sag: i32) {
        for (step, (x, y)) in swag(from, to, sag).enumerate() {
            self.set(x, y, SAND);
            let colour = [RUST, CREAM, SKY, LIME][step / 5 % 4];
            self.rect((x, y + 1, 1, [0, 0, 2, 4, 2][step % 5]), colour);
        }
    }

    /// A striped, scalloped awning whose ends lean in by `slant`.
    pub(crate) fn awning(&mut self, bounds: Rect, slant: i32, colour: Rgb) {
        let (_, _, width, height) = bounds;
        self.fill(bounds, |x, y| {
            let inset = slant * (height - 3 - y).max(0) / (height - 2);
            let across = (x - inset) * width / (width - 2 * inset).max(1);
            let tone = if across / 4 % 2 == 0 { colour } else { CREAM };
            let dim = y >= height - 2 || across > width * 4 / 5;
            let scallop = y == height - 1 && matches!(x % 4, 0 | 3);
            (x.min(width - 1 - x) >= inset && !scallop)
                .then(|| if dim { tone.darker() } else { tone })
        });
    }

    /// A spoked wheel.
    pub(crate) fn wheel(&mut self, (x, y): Point, radius: i32, spokes: i32, colour: Rgb) {
        for spoke in 0..spokes {
            let tip = orbit((x, y), radius - 1, spoke as f32 / spokes as f32);
            self.line(&[(x, y), tip], colour);
        }
        let rim = (x - radius, y - radius, radius * 2 + 1, radius * 2 + 1);
        self.ring(rim, 2, colour.darker());
        self.ring(rim, 1, colour);
        self.oval((x - 1, y - 1, 3, 3), colour.lighter());
    }

    /// Uprights every `gap` pixels, under a rail.
    pub(crate) fn railing(&mut self, bounds: Rect, gap: i32, colour: Rgb) {
        self.fill(bounds, |x, y| match y {
            0 => Some(colour),
            _ => (x % gap == 0).then(|| colour.darker()),
        });
    }

    /// A cross-braced tower whose top is narrower by `taper` on each side.
    pub(crate) fn lattice(&mut self, (x, y, width, height): Rect, taper: i32, colour: Rgb) {
        let bays = (height / (width - taper)).max(1);
        let ends = |bay: i32| {
            let (inset, y) = (taper * (bays - bay) / bays, y + height * bay / bays);
            [(x + inset, y), (x + width - inset, y)]
        };
        for ([a, b], [c, d]) in (0..bays).map(|bay| (ends(bay), ends(bay + 1))) {
            self.line(&[d, a, b, c], colour.darker());
        }
        for side in 0..2 {
            self.stroke(&[ends(0)[side], ends(bays)[side]], 2, colour);
        }
    }

    /// A copy turned about its foot by one pixel in `run`, clockwise if that is positive.
    pub(crate) fn tilted(&self, run: i32) -> Self {
        let (width, height) = self.size();
        Self::sampled(self.width, self.height, |x, y| {
            let x = x - (height - y) / run;
            self.get(x, y - (x - width / 2) / run)
        })
    }
}
