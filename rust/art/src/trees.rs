//! Trees and bushes, grown from dice. The atlas and the backdrop share them, in different colours.

use crate::dice::Dice;
use crate::palette::*;
use crate::picture::Picture;
use crate::shapes::Point;

/// The tones of a tree, each set from dark to light.
#[derive(Clone, Copy)]
pub struct Coat {
    /// Trunk and limbs.
    pub bark: [Rgb; 4],
    /// Foliage.
    pub leaves: [Rgb; 4],
    /// Hanging moss.
    pub moss: [Rgb; 2],
}

/// Grows trees onto a picture.
pub struct Grower<'a> {
    /// Where they are drawn.
    pub picture: &'a mut Picture,
    /// What shapes them.
    pub dice: Dice,
    /// Their colours.
    pub coat: Coat,
}

impl Grower<'_> {
    /// A bald cypress: a flared trunk under flat tiers of foliage, hung with moss.
    pub fn cypress(&mut self, foot: Point, height: i32) {
        let lean = self.dice.roll(-height / 16, height / 16);
        let spine = |rise: i32| {
            (
                foot.0 + lean * rise * rise / (height * height),
                foot.1 - rise,
            )
        };
        let mut side = self.dice.roll(0, 1) * 2 - 1;
        let mut pads = Vec::new();
        let mut rise = height * self.dice.roll(40, 50) / 100;
        while rise < height * 84 / 100 {
            let (x, y) = spine(rise);
            let reach = side * height * self.dice.roll(13, 23) / 100;
            let tip = (x + reach, y - height * self.dice.roll(7, 11) / 100);
            self.limb(
                &[(x, y), (x + reach * 6 / 10, y - height / 28), tip],
                height / 45 + 1,
            );
            pads.push((tip, height * self.dice.roll(28, 40) / 100));
            side = -side;
            rise += height * self.dice.roll(8, 13) / 100;
        }
        self.trunk(height * 95 / 100, height as f32 / 25.0, spine);
        pads.push((spine(height * 91 / 100), height * 46 / 100));
        for &((x, y), width) in &pads {
            self.moss((x, y + 1), width * 3 / 4, height / 4);
            // A tier is three mounds: one at the back, and a lower one to each side.
            for (across, up, size) in [(0, 9, 62), (27, 0, 52), (-25, -2, 56)] {
                let middle = (
                    x + width * across / 100 + self.dice.roll(-2, 2),
                    y - width * up / 100 + self.dice.roll(-1, 1),
                );
                self.foliage(middle, width * size / 100, width * size / 230);
            }
        }
    }

    /// A willow: a stout, forked trunk under curtains of leaves.
    pub fn willow(&mut self, foot: Point, height: i32) {
        let bend = self.dice.roll(-9, 9);
        let fork = height * 45 / 100;
        let spine = |rise: i32| (foot.0 + bend * rise * rise / (fork * fork), foot.1 - rise);
        let crowns = [(-30, 66), (31, 63), (-16, 83), (18, 80), (0, 90)].map(|(across, up)| {
            (
                foot.0 + height * across / 100 + self.dice.roll(-3, 3),
                foot.1 - height * up / 100 + self.dice.roll(-2, 4),
            )
        });
        let [shadow, dark, mid, light] = self.coat.leaves;
        for crown in crowns {
            self.curtain(crown, height * 34 / 100, height * 52 / 100, [shadow, dark]);
        }
        let (x, y) = spine(fork - 4);
        for crown in crowns {
            self.limb(
                &[(x, y), ((x + crown.0 * 2) / 3, (y + crown.1) / 2), crown],
                5,
            );
        }
        self.trunk(fork, height as f32 / 15.0, spine);
        for crown in crowns.into_iter().rev() {
            self.curtain(crown, height * 36 / 100, height * 36 / 100, [dark, mid]);
            self.foliage(crown, height * 38 / 100, height * 16 / 100);
            self.curtain(
                (crown.0 - 3, crown.1 - 2),
                height * 28 / 100,
                height / 6,
                [mid, light],
            );
        }
    }

    /// A dead tree: bare, crooked limbs and rags of moss.
    pub fn snag(&mut self, foot: Point, height: i32) {
        let bend = self.dice.roll(-height / 9, height / 9);
        let spine = |rise: i32| {
            (
                foot.0 + bend * rise * (rise - height / 2) * 2 / (height * height),
                foot.1 - rise,
            )
        };
        let mut side = self.dice.roll(0, 1) * 2 - 1;
        for share in [36, 50, 62, 74, 80] {
            let reach = height * (125 - share) / 520;
            self.bough(
                spine(height * share / 100),
                (side * reach, -reach * (share - 15) / 60),
                height / 36 + 1,
            );
            side = -side;
        }
        self.trunk(height * 9 / 10, height as f32 / 22.0, spine);
        let (x, y) = spine(height * 9 / 10);
        for (dx, splinter) in [(-1, 5), (1, 9)] {
            self.limb(
                &[
                    (x + dx, y + 2),
                    (x + dx, y - splinter / 2),
                    (x + dx * 2, y - splinter),
                ],
                2,
            );
        }
        let (x, y) = spine(height / 4);
        self.picture
            .oval((x - 1, y, height / 30, height / 14), self.coat.bark[0]);
    }

    fn bough(&mut self, from: Point, (dx, dy): Point, width: i32) {
        let elbow = (
            from.0 + dx * 6 / 10,
            from.1 + dy / 3 + self.dice.roll(-1, 1),
        );
        let tip = (from.0 + dx, from.1 + dy);
        if width > 1 {
            self.moss(elbow, 6, dx.abs() * 3 / 2);
            let (spread, lift) = (self.dice.roll(-2, 4), self.dice.roll(5, 9));
            self.bough(tip, (dx / 2, dy / 3 - spread), width - 1);
            self.bough(elbow, (dx / 5, dy / 3 - lift), (width - 2).max(1));
        }
        self.limb(&[from, elbow, tip], width);
    }

    fn limb(&mut self, points: &[Point], width: i32) {
        for (thinning, pair) in (0..).zip(points.windows(2)) {
            let width = (width - thinning).max(1);
            self.picture.stroke(pair, width, self.coat.bark[1]);
            if width > 1 {
                let lit = [pair[0], pair[1]].map(|(x, y)| (x, y - width / 2));
                self.picture.line(&lit, self.coat.bark[2]);
            }
        }
    }

    /// A fluted trunk that flares at its foot; `spine` gives its middle at each height.
    fn trunk(&mut self, height: i32, girth: f32, spine: impl Fn(i32) -> Point) {
        let twist = self.dice.roll(0, 60) as f32;
        for rise in 0..height {
            let up = rise as f32 / height as f32;
            let flare = (1.0 - rise as f32 / (girth * 6.0)).max(0.0).powi(3);
            let half = girth * (1.0 - rise as f32 / (girth * 36.0) + 1.7 * flare);
            let ((x, y), width) = (spine(rise), ((half * 2.0) as i32).max(1));
            let bark = self.coat.bark;
            self.picture
                .fill((x - half as i32, y - 1, width, 1), |x, _| {
                    let across = (x as f32 + 0.5) / width as f32;
                    let flute = (across * 17.0 + twist + (rise as f32 * 0.13).sin()).sin();
                    Some(shade(
                        &bark,
                        0.86 - across * 0.66 - up * 0.15 + flute * 0.15,
                    ))
                });
        }
    }

    /// A mound of leaves: tufts in four coats, each smaller and nearer to the light.
    pub fn foliage(&mut self, (x, y): Point, width: i32, height: i32) {
        for (coat, colour) in (0..).zip(self.coat.leaves) {
            let (width, rows) = (
                width * (10 - coat * 3 / 2) / 10,
                (height * (9 - coat * 2) / 10).max(2),
            );
            let (left, top) = (x - width / 2 - coat, y - height / 2 - coat / 2);
            if coat < 3 {
                self.picture
                    .oval((left + 2, top + 1, width - 4, rows - 1), colour);
            }
            for _ in 0..width * (rows + 4) / (14 + coat * 4) {
                let across = self.dice.roll(-100, 100);
                let room = rows as f32 * (1.0 - (across as f32 / 100.0).powi(2)).sqrt();
                let down = self.dice.roll(
                    rows * 2 / 3 - room as i32 * 2 / 3,
                    rows * 2 / 3 + room as i32 / 3,
                );
                let (x, y) = (left + width * (across + 100) / 200, top + down);
                let size = self.dice.roll(2, 4);
                self.picture.rect((x - 1, y - 1, size, 1), colour);
                self.picture.rect((x - 2, y, size + 2, 1), colour);
                self.picture
                    .set(x - 2 + size % 2 * (size + 1), y + 1, colour);
            }
        }
    }

    /// Tapering beards of moss.
    fn moss(&mut self, (x, y): Point, width: i32, longest: i32) {
        for _ in 0..=width / 10 {
            let (x, length) = (
                x + self.dice.roll(-width / 2, width / 2),
                self.dice.roll(longest / 3, longest),
            );
            for (dx, share, tone) in [
                (2, 30, 0),
                (-2, 38, 0),
                (1, 76, 0),
                (-1, 58, 1),
                (0, 100, 1),
            ] {
                let (length, phase) = (length * share / 100, self.dice.roll(0, 7));
                for step in 0..length {
                    // Each strand kinks, and frays toward its end.
                    let (kink, frayed) = ((step + phase) / 4 % 2, step > length * 2 / 3);
                    if !frayed || (step + phase) % 4 != 0 {
                        self.picture.set(
                            x + dx + kink,
                            y + step,
                            self.coat.moss[if frayed { 0 } else { tone }],
                        );
                    }
                }
            }
        }
    }

    /// Strands of willow leaves.
    fn curtain(&mut self, (x, y): Point, width: i32, longest: i32, tones: [Rgb; 2]) {
        for dx in (-width / 2..=width / 2).step_by(2) {
            let (length, phase) = (self.dice.roll(longest / 3, longest), self.dice.roll(0, 5));
            let tone = tones[self.dice.roll(0, 1) as usize];
            self.picture
                .fill((x + dx, y + dx.abs() / 5, 2, length), |x, y| {
                    (x == 0 || ((y + phase) % 5 < 3 && y < length - 4)).then_some(tone)
                });
        }
    }
}

/// Dark green and grey moss on red-brown bark.
pub const CYPRESS: Coat = Coat {
    bark: [UMBER, BARK, MUD, CLAY],
    leaves: [PINE, FERN, MOSS, LEAF],
    moss: [LICHEN, SAGE],
};
/// Yellow green.
pub const WILLOW: Coat = Coat {
    leaves: [FERN, MOSS, LEAF, LIME],
    ..CYPRESS
};
/// Weathered grey.
pub const DEAD: Coat = Coat {
    bark: [UMBER, SHALE, LICHEN, SAGE],
    ..CYPRESS
};
