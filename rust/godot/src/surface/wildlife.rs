//! The animals of a pool. They keep to its deepest pocket, and out of the player's way.

use bailiwick_art::palette::GOLD;
use bailiwick_core::content::PoolLook;
use bailiwick_core::content::level::Pocket;
use bailiwick_core::geometry::{Point, Profile};
use godot::prelude::*;

use crate::drawing::{DrawList, Figure, colour, scatter};
use crate::settings;
use crate::world::Now;

const FISH: i32 = 6;
const FIREFLIES: i32 = 9;
/// How near the player may come before an animal moves off.
const SHY: f32 = 34.0;

/// Something that wanders along a line and flees the player.
struct Wanderer {
    x: Option<f32>,
    heading: f32,
    /// Seconds left of fleeing.
    fright: f32,
}

impl Wanderer {
    const fn new() -> Self {
        Self {
            x: None,
            heading: 1.0,
            fright: 0.0,
        }
    }

    fn wander(&mut self, now: &Now<'_>, range: (i32, i32), y: i32, home: f32, speed: f32) -> i32 {
        let (left, right) = (range.0 as f32, range.1.max(range.0) as f32);
        let x = self.x.get_or_insert(left + (right - left) * home);
        self.fright -= now.delta;
        if let Some(feet) = now.player().filter(|feet| {
            (feet.x as f32 - *x).abs() < SHY && (feet.y - 8 - y).abs() < 26 && self.fright < 0.0
        }) {
            (self.heading, self.fright) = ((*x - feet.x as f32).signum(), 0.8);
        }
        *x = (*x
            + self.heading * if self.fright > 0.0 { 75.0 } else { speed } * now.delta.min(0.1))
        .clamp(left, right);
        if *x <= left || *x >= right {
            self.heading = if *x <= left { 1.0 } else { -1.0 };
        }
        *x as i32
    }

    fn figure(&self, figure: Figure) -> Figure {
        figure.flipped(self.heading < 0.0)
    }
}

pub struct Wildlife {
    salt: i32,
    fish: Figure,
    wader: Figure,
    wader_swims: bool,
    school: [Wanderer; FISH as usize],
    walker: Wanderer,
}

impl Wildlife {
    pub fn new(look: &PoolLook, pool: usize) -> Self {
        Self {
            salt: pool as i32 * 16,
            fish: Figure::new(&look.fish),
            wader: Figure::new(&look.wader),
            wader_swims: look.wader_swims,
            school: [const { Wanderer::new() }; FISH as usize],
            walker: Wanderer::new(),
        }
    }

    pub fn draw_into(
        &mut self,
        now: &Now<'_>,
        pocket: &Pocket,
        ground: &Profile,
        waterline: i32,
        list: &mut DrawList,
    ) {
        let depth = pocket.deepest().y - waterline;
        // The fewer pixels of water are left, the fewer fish stay in it.
        for (index, fish) in (0..depth / 5 - 1).zip(&mut self.school) {
            let y = waterline + 7 + (scatter(index, self.salt) * (depth - 12) as f32 * 0.7) as i32;
            let lane = pocket.wetted(y + 4);
            let x = fish.wander(
                now,
                (lane.start + 8, lane.end - 8),
                y,
                scatter(index, self.salt + 1),
                9.0 + index as f32 * 3.0,
            );
            list.put(
                fish.figure(self.fish)
                    .frame(index as usize)
                    .playing(now.clock),
                Point::new(x, y),
            );
        }
        self.draw_wader(now, pocket, ground, waterline, list);
        self.draw_insects(now, pocket, waterline, list);
    }

    fn draw_wader(
        &mut self,
        now: &Now<'_>,
        pocket: &Pocket,
        ground: &Profile,
        waterline: i32,
        list: &mut DrawList,
    ) {
        let water = pocket.wetted(waterline);
        let (range, speed) = if self.wader_swims {
            ((water.start + 10, water.end - 10), 7.0)
        } else {
            ((water.end - 4, water.end + 70), 0.0)
        };
        let y = |x: i32| {
            if self.wader_swims {
                ground.y(x).min(waterline + 2)
            } else {
                ground.y(x)
            }
        };
        let x = self.walker.wander(
            now,
            range,
            y(self.walker.x.unwrap_or_default() as i32),
            0.7,
            speed,
        );
        let fleeing = self.walker.fright > 0.0;
        let hop = if fleeing && !self.wader_swims {
            ((self.walker.fright * 7.85).sin().abs() * 9.0) as i32
        } else {
            0
        };
        let figure = self.walker.figure(self.wader).frame(usize::from(fleeing));
        list.put(
            if self.wader_swims {
                figure.playing(now.clock)
            } else {
                figure
            },
            Point::new(x, y(x) - hop),
        );
    }

    fn draw_insects(&self, now: &Now<'_>, pocket: &Pocket, waterline: i32, list: &mut DrawList) {
        let (darkness, columns) = (now.darkness(), pocket.columns());
        let count = if darkness > 0.4 { FIREFLIES } else { 2 };
        for index in 0..count {
            let time = now.clock * (0.3 + scatter(index, self.salt + 2) * 0.3) + index as f32 * 9.0;
            let home = columns.start as f32 + scatter(index, self.salt + 3) * columns.len() as f32;
            let at = Point::nearest(
                home + time.sin() * 44.0,
                waterline as f32 - 34.0 + (time * 2.3).sin() * 20.0,
            );
            if darkness <= 0.4 {
                list.put(
                    Figure::new("animal/dragonfly")
                        .playing(now.clock)
                        .flipped(time.cos() < 0.0),
                    at,
                );
            } else if (time * 3.1).sin() > -0.4 || settings::current().reduced_flashing {
                list.dot(at, 2, colour(GOLD));
                list.glow(at, 13.0, Color::from_rgba(1.0, 1.0, 0.6, 0.9));
            }
        }
    }
}
