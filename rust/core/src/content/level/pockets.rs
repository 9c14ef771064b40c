//! Cuts a hollow into pockets, and measures how much each holds at any level.

use std::ops::Range;

use crate::geometry::{Point, Profile, Rect};
use crate::units::Water;

/// Water levels are in these parts of a pixel. Like rows, they grow downward.
pub const FINE: i32 = 256;
/// A crest must stand this far above the floor on both sides to part two pockets.
pub const LEAST_LIP: i32 = 8;

/// How many square pixels of a cave's basin a gallon fills.
const PIXELS_PER_GALLON: u64 = 64;

/// Which of a level's banks are cut and valves open, one bit each.
pub type Openings = u32;

/// A stretch of floor over which water lies level.
#[derive(Clone, Debug)]
pub struct Pocket {
    columns: Range<i32>,
    deepest: Point,
    brim: i32,
    /// The water under each row, from the brim down; the last is none.
    below: Vec<u64>,
    /// For each of those rows, the columns from the first that is under it to the last.
    wetted: Vec<Range<i32>>,
}

/// A way for water to pass from one pocket to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Channel {
    pub kind: ChannelKind,
    /// The two pockets.
    pub pockets: [usize; 2],
    /// Where it meets each of them. Water must stand above both to pass.
    pub ends: [Point; 2],
    /// The bit that opens it, or zero if it is always open.
    pub opening: Openings,
}

/// What a channel is, which decides how fast it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChannelKind {
    /// Over a crest of the floor or the top of a bank.
    Lip,
    /// Through a bank, at its foot.
    Cut,
    Pipe,
}

/// A wall of mud across the floor, which can be cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bank {
    /// The floor under its middle.
    pub foot: Point,
    /// The row of its top.
    pub top: i32,
    pub opening: Openings,
    /// Whether a beaver mends it.
    pub has_beaver: bool,
    /// Whether it bursts under too great a head of water.
    pub is_rotten: bool,
    /// The row where its mud ends, since a cave may have rooms below it.
    pub bottom: i32,
}

/// A pipe between two places on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pipe {
    /// Its valve, if it has one, is at the first.
    pub ends: [Point; 2],
    /// The bit of its valve, or zero.
    pub opening: Openings,
}

/// The pockets of one hollow, from left to right, and the channels between them.
#[derive(Clone, Debug, Default)]
pub struct Network {
    pockets: Vec<Pocket>,
    channels: Vec<Channel>,
    /// The pocket of each column, from the first.
    of_column: Vec<u32>,
    /// What one square pixel of its cross-section holds, times [`FINE`].
    density: u64,
}

impl Bank {
    /// Half the width of its top. Its sides fall two rows a column, which can be walked.
    pub const CROWN: i32 = 5;

    pub fn new(foot: Point, height: i32, opening: Openings) -> Self {
        Self {
            foot,
            top: foot.y - height,
            opening,
            has_beaver: false,
            is_rotten: false,
            bottom: i32::MAX,
        }
    }

    /// The row of its surface in a column.
    pub fn surface(&self, x: i32) -> i32 {
        self.top + 2 * ((x - self.foot.x).abs() - Self::CROWN).max(0)
    }

    /// Whether any of a box lies in it while it stands.
    #[inline]
    pub(crate) fn buries(&self, body: Rect) -> bool {
        self.surface(self.foot.x.clamp(body.left, body.right - 1)) < body.bottom
            && body.top < self.bottom
    }

    /// How far it reaches to either side, on level ground.
    pub fn half_width(&self) -> i32 {
        Self::CROWN + (self.foot.y - self.top) / 2
    }
}

impl Pipe {
    pub fn new(ends: [Point; 2], opening: Openings) -> Self {
        Self { ends, opening }
    }
}

impl Channel {
    /// The fine level that water must stand above to pass.
    pub fn sill(&self) -> i32 {
        self.ends[0].y.min(self.ends[1].y) * FINE
    }
}

impl Pocket {
    /// With its table in square pixels.
    fn measure(floor: &Profile, columns: Range<i32>, brim: i32) -> Self {
        let points = columns.clone().map(|x| Point::new(x, floor.y(x)));
        let deepest = points.clone().max_by_key(|at| at.y).unwrap_or_default();
        let rows = (deepest.y - brim).max(0) as usize + 1;
        let (mut widths, mut wetted) = (vec![0; rows], vec![deepest.x..deepest.x + 1; rows]);
        for at in points.filter(|at| at.y > brim) {
            let lowest = (at.y - brim - 1) as usize;
            widths[lowest] += 1;
            wetted[lowest] = wetted[lowest].start.min(at.x)..wetted[lowest].end.max(at.x + 1);
        }
        let (mut below, mut width) = (vec![0; rows], 0);
        for row in (0..rows - 1).rev() {
            width += widths[row];
            below[row] = below[row + 1] + width;
            let (here, under) = (&wetted[row], &wetted[row + 1]);
            wetted[row] = here.start.min(under.start)..here.end.max(under.end);
        }
        Self {
            columns,
            deepest,
            brim,
            below,
            wetted,
        }
    }

    pub fn columns(&self) -> Range<i32> {
        self.columns.clone()
    }

    /// The lowest point of its floor.
    pub fn deepest(&self) -> Point {
        self.deepest
    }

    /// The columns that are under water when it stands at a row.
    pub fn wetted(&self, row: i32) -> Range<i32> {
        self.wetted[(row - self.brim).clamp(0, self.wetted.len() as i32 - 1) as usize].clone()
    }

    /// What it holds up to a fine level. It is never asked to hold any above the brim.
    pub fn holds(&self, level: i32) -> Water {
        let depth = (level - self.brim * FINE).max(0);
        let (row, part) = ((depth / FINE) as usize, (depth % FINE) as u64);
        Water(match self.below.get(row..row + 2) {
            Some(&[upper, lower]) => lower + (upper - lower) * (FINE as u64 - part) / FINE as u64,
            _ => 0,
        })
    }

    /// The fine level of an amount of water. More than it holds stands at the brim.
    pub fn level(&self, Water(amount): Water) -> i32 {
        let rows_above = self.below.partition_point(|&below| below >= amount);
        let row = rows_above.saturating_sub(1);
        let part = match self.below.get(row..row + 2) {
            Some(&[upper, lower]) if rows_above > 0 => {
                (upper - amount) * FINE as u64 / (upper - lower)
            }
            _ => 0,
        };
        (self.brim + row as i32) * FINE + part as i32
    }
}

impl Network {
    /// The pockets of a floor between two columns, which together hold `full` up to the row `brim`.
    /// Banks, and pipes with an end, outside the columns are passed over.
    pub fn carve(
        floor: &Profile,
        (columns, brim): (Range<i32>, i32),
        full: Water,
        banks: &[Bank],
        pipes: &[Pipe],
    ) -> Self {
        let is_inside = |x: i32| (columns.start + 1..columns.end).contains(&x);
        let mut banks = Vec::from_iter(banks.iter().filter(|bank| is_inside(bank.foot.x)));
        banks.sort_by_key(|bank| bank.foot.x);
        banks.dedup_by_key(|bank| bank.foot.x);
        let (mut pockets, mut channels, mut left) = (Vec::new(), Vec::new(), columns.start);
        for bank in banks.into_iter().map(Some).chain([None]) {
            let right = bank.map_or(columns.end, |bank| bank.foot.x);
            let lips = crests(floor, left..right, brim).into_iter();
            let tops = bank.map(|bank| Point::new(right, bank.top));
            for lip in lips.chain(tops) {
                channels.push(between(pockets.len(), ChannelKind::Lip, lip, 0));
                pockets.push(Pocket::measure(floor, left..lip.x, brim));
                left = lip.x;
            }
            let cut = |it: &Bank| between(pockets.len() - 1, ChannelKind::Cut, it.foot, it.opening);
            channels.extend(bank.map(cut));
        }
        pockets.push(Pocket::measure(floor, left..columns.end, brim));

        let area = u128::from(pockets.iter().map(|it| it.below[0]).sum::<u64>().max(1));
        let scaled = |pixels: u64| (u128::from(pixels) * u128::from(full.0) / area) as u64;
        let tables = pockets.iter_mut().flat_map(|pocket| &mut pocket.below);
        tables.for_each(|below| *below = scaled(*below));
        // What rounding has left over goes on top, so that the pockets hold exactly `full`.
        let spare = full.0 - pockets.iter().map(|it| it.below[0]).sum::<u64>();
        if let Some(largest) = pockets.iter_mut().max_by_key(|it| it.below.len()) {
            largest.below[0] += spare;
        }
        let spans = (0..).zip(&pockets);
        let mut network = Self {
            of_column: spans
                .flat_map(|(index, it)| it.columns().map(move |_| index))
                .collect(),
            pockets,
            channels,
            density: scaled(FINE as u64).max(1),
        };
        for pipe in (pipes.iter()).filter(|pipe| pipe.ends.iter().all(|end| is_inside(end.x))) {
            network.channels.push(Channel {
                kind: ChannelKind::Pipe,
                pockets: pipe.ends.map(|end| network.pocket_at(end.x)),
                ends: pipe.ends,
                opening: pipe.opening,
            });
        }
        network
    }

    /// A pocket for each floor and brim, which may lie above one another. So a column names none of them.
    pub(super) fn of_basins(
        floors: impl Iterator<Item = (Profile, i32)>,
        channels: Vec<Channel>,
    ) -> Self {
        let density = Water::from_gallons(1.0).0 * FINE as u64 / PIXELS_PER_GALLON;
        let pockets = floors.map(|(floor, brim)| {
            let mut pocket = Pocket::measure(&floor, floor.columns(), brim);
            (pocket.below.iter_mut()).for_each(|below| *below = *below * density / FINE as u64);
            pocket
        });
        Self {
            pockets: pockets.collect(),
            channels,
            of_column: Vec::new(),
            density,
        }
    }

    pub fn pockets(&self) -> &[Pocket] {
        &self.pockets
    }

    pub fn channels(&self) -> &[Channel] {
        &self.channels
    }

    /// The pocket that has a column, or else the nearest.
    pub fn pocket_at(&self, x: i32) -> usize {
        let column = x
            .saturating_sub(self.pockets.first().map_or(0, |it| it.columns.start))
            .max(0);
        (self.of_column.get(column as usize))
            .map_or(self.pockets.len().saturating_sub(1), |&it| it as usize)
    }

    /// The water in an area of its cross-section, given in [`FINE`] parts of a square pixel.
    pub fn water_in(&self, area: u64) -> Water {
        let water = u128::from(area) * u128::from(self.density) / (FINE * FINE) as u128;
        Water(u64::try_from(water).unwrap_or(u64::MAX).max(1))
    }

    /// The highest row at which a pocket's water can rest when all of them hold `left` between them.
    pub fn highest_rest(&self, pocket: usize, left: Water) -> i32 {
        let lips = Vec::from_iter(
            self.channels
                .iter()
                .filter(|it| it.kind == ChannelKind::Lip),
        );
        let is_enough = |&row: &i32| {
            let is_under = |lip: &&&Channel| lip.ends[0].y > row;
            let first = pocket - lips[..pocket].iter().rev().take_while(is_under).count();
            let last = pocket + lips[pocket..].iter().take_while(is_under).count();
            let joined = self.pockets[first..=last].iter();
            joined.map(|it| it.holds(row * FINE)).sum::<Water>() <= left
        };
        let Pocket { brim, deepest, .. } = self.pockets[pocket];
        (brim..deepest.y).find(is_enough).unwrap_or(deepest.y)
    }
}

fn between(left: usize, kind: ChannelKind, at: Point, opening: Openings) -> Channel {
    Channel {
        kind,
        pockets: [left, left + 1],
        ends: [at; 2],
        opening,
    }
}

/// The crests that stand [`LEAST_LIP`] above the floor on both sides. A dip above the brim is no pocket,
/// since water that fell into it could never be reached.
fn crests(floor: &Profile, columns: Range<i32>, brim: i32) -> Vec<Point> {
    let (mut found, mut lowest, mut crest) = (Vec::new(), i32::MIN, None::<Point>);
    for at in columns.map(|x| Point::new(x, floor.y(x))) {
        match crest {
            Some(top) if at.y - top.y >= LEAST_LIP && at.y > brim => {
                found.push(top);
                (lowest, crest) = (at.y, None);
            }
            Some(top) if at.y < top.y => crest = Some(at),
            None if at.y > lowest => lowest = at.y,
            None if lowest - at.y >= LEAST_LIP && lowest > brim => crest = Some(at),
            _ => {}
        }
    }
    found
}
