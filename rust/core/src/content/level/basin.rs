//! The cross-section of a pool: where the water stands for any share of its volume.

use std::ops::Range;

use serde::Deserialize;

use super::{Bank, FINE, Network, Pipe};
use crate::geometry::{Point, Profile};
use crate::units::Water;

/// How far below its lower bank a full pool stands.
const FREEBOARD: i32 = 3;
/// Half the width of an open cave mouth.
const MOUTH_HALF_WIDTH: i32 = 8;

/// Which of the terrain's points shape one pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct PoolBounds {
    /// The top of the left bank.
    pub entry_start: usize,
    /// The foot of the left bank.
    pub basin_start: usize,
    /// The foot of the right bank.
    pub basin_end: usize,
    /// The top of the right bank.
    pub exit_end: usize,
}

impl PoolBounds {
    /// The four, from left to right.
    pub fn indices(self) -> [usize; 4] {
        [
            self.entry_start,
            self.basin_start,
            self.basin_end,
            self.exit_end,
        ]
    }
}

impl From<[usize; 4]> for PoolBounds {
    fn from([entry_start, basin_start, basin_end, exit_end]: [usize; 4]) -> Self {
        Self {
            entry_start,
            basin_start,
            basin_end,
            exit_end,
        }
    }
}

/// One pool's hollow in the ground.
#[derive(Clone, Debug)]
pub struct Basin {
    columns: Range<i32>,
    brim: i32,
    deepest: Point,
    /// The area under each row, from the brim down; the last is zero.
    area_below: Vec<u64>,
    /// For each row, the stretch of water around the deepest point.
    open_water: Vec<Range<i32>>,
    network: Network,
}

impl Basin {
    /// Measures the hollow between a pool's banks.
    pub fn new(points: &[Point], ground: &Profile, bounds: PoolBounds) -> Result<Self, String> {
        let order = bounds.indices();
        if !order.is_sorted() || bounds.exit_end >= points.len() {
            return Err(format!(
                "the indices {order:?} must rise, and stay below {}",
                points.len()
            ));
        }
        let (entry, exit) = (points[bounds.entry_start], points[bounds.exit_end]);
        let brim = entry.y.max(exit.y) + FREEBOARD;
        let columns = entry.x..exit.x;
        let deepest = columns
            .clone()
            .map(|x| Point::new(x, ground.y(x)))
            .max_by_key(|point| point.y);
        let Some(deepest) = deepest.filter(|point| point.y > brim) else {
            return Err("this basin cannot hold water: no point lies below both banks".to_owned());
        };

        let mut area_below = vec![0; (deepest.y - brim) as usize + 1];
        let mut open_water = vec![deepest.x..deepest.x + 1; area_below.len()];
        for row in (0..area_below.len() - 1).rev() {
            let wet = |x: &i32| ground.y(*x) > brim + row as i32;
            area_below[row] = area_below[row + 1] + columns.clone().filter(wet).count() as u64;
            let left = (columns.start..deepest.x).rev().take_while(wet).count() as i32;
            let right = (deepest.x..columns.end).take_while(wet).count() as i32;
            open_water[row] = deepest.x - left..deepest.x + right;
        }
        let nominal = Water::from_gallons(area_below[0] as f64);
        Ok(Self {
            network: Network::carve(ground, (columns.clone(), brim), nominal, &[], &[]),
            columns,
            brim,
            deepest,
            area_below,
            open_water,
        })
    }

    /// The same hollow holding `full`, parted by those of the banks and joined by those of the pipes that are in it.
    pub fn filled(self, ground: &Profile, full: Water, banks: &[Bank], pipes: &[Pipe]) -> Self {
        Self {
            network: Network::carve(ground, (self.columns(), self.brim), full, banks, pipes),
            ..self
        }
    }

    /// Its pockets, and the channels between them.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The columns from bank to bank.
    pub fn columns(&self) -> Range<i32> {
        self.columns.clone()
    }

    /// The waterline of the full pool.
    pub fn brim(&self) -> i32 {
        self.brim
    }

    /// The lowest point of the bed.
    pub fn deepest(&self) -> Point {
        self.deepest
    }

    /// The waterline when this share of the water, from 0 to 1, has gone and the rest lies level.
    pub fn level(&self, drained: f64) -> f32 {
        let area = self.area_below[0] as f64 * (1.0 - drained.clamp(0.0, 1.0));
        let row = self
            .area_below
            .partition_point(|&below| below as f64 >= area)
            .saturating_sub(1);
        let part = self.area_below.get(row + 1).map_or(0.0, |&next| {
            (self.area_below[row] as f64 - area) / (self.area_below[row] - next) as f64
        });
        (f64::from(self.brim) + row as f64 + part) as f32
    }

    /// The share of the water that has gone when the rest lies level at a row.
    pub fn share_gone_at(&self, row: i32) -> f32 {
        let row = (row - self.brim).clamp(0, self.area_below.len() as i32 - 1);
        1.0 - self.area_below[row as usize] as f32 / self.area_below[0] as f32
    }

    /// The unbroken stretch of water around the deepest point at a waterline.
    pub fn open_water(&self, level: f32) -> Range<i32> {
        let row = (level as i32 - self.brim).clamp(0, self.open_water.len() as i32 - 1);
        self.open_water[row as usize].clone()
    }

    /// The columns that may be under water once `percent` has gone, however the rest lies.
    fn floodable(&self, ground: &Profile, percent: u32) -> impl DoubleEndedIterator<Item = i32> {
        let pockets = self.network.pockets();
        let full: Water = pockets.iter().map(|it| it.holds(self.brim * FINE)).sum();
        let left = Water(full.0 * u64::from(100_u32.saturating_sub(percent)) / 100);
        let level = self.level(f64::from(percent) / 100.0).ceil() as i32;
        pockets.iter().enumerate().flat_map(move |(index, pocket)| {
            let highest = self.network.highest_rest(index, left).min(level);
            pocket.columns().filter(move |&x| ground.y(x) >= highest)
        })
    }

    /// Whether the water can reach a cave mouth in column `x` once `percent` has gone.
    pub fn floods_mouth(&self, ground: &Profile, x: i32, percent: u32) -> bool {
        (self.floodable(ground, percent)).any(|wet| (wet - x).abs() <= MOUTH_HALF_WIDTH)
    }

    /// The lowest place on the right bank where a whole cave mouth is dry once `percent` has gone.
    pub fn mouth(&self, ground: &Profile, percent: u32) -> Point {
        let last_wet = self.floodable(ground, percent).next_back();
        let x = last_wet.unwrap_or(self.deepest.x) + 1 + MOUTH_HALF_WIDTH;
        Point::new(x, ground.y(x))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn vee() -> (Basin, Profile) {
        let points = [Point::new(0, -3), Point::new(103, 100), Point::new(206, -3)];
        let ground = Profile::new(&points).unwrap();
        let bounds = PoolBounds {
            entry_start: 0,
            basin_start: 1,
            basin_end: 1,
            exit_end: 2,
        };
        (Basin::new(&points, &ground, bounds).unwrap(), ground)
    }

    #[test]
    fn a_vee_is_half_as_deep_with_a_quarter_of_its_water() {
        let (basin, _) = vee();
        assert_eq!(basin.level(0.0), 0.0);
        assert!((basin.level(0.75) - 50.0).abs() < 0.5);
        assert_eq!(basin.level(1.0), basin.deepest().y as f32);
    }

    #[test]
    fn a_mouth_is_dry_and_just_above_its_waterline() {
        let (basin, ground) = vee();
        let (mouth, level) = (basin.mouth(&ground, 50), basin.level(0.5));
        assert!((ground.y(mouth.x - MOUTH_HALF_WIDTH) as f32) < level);
        assert!(level - (mouth.y as f32) < 12.0);
    }
}
