//! Thrown water: it flies, and then is caught by a funnel, joins a pocket or runs downhill to one.

use serde::{Deserialize, Serialize};

use super::Volumes;
use crate::content::level::{FINE, Network};
use crate::geometry::{Point, Profile, Rect, WORLD_LIMIT};
use crate::units::Water;

/// In fine parts of a pixel, for each tick and each tick again: 560 pixels a second.
const GRAVITY: i32 = 40;
/// How many pixels spilt water runs in a tick.
const RUN_SPEED: i32 = 2;
/// The longest flight, in ticks, and a speed that none reaches.
const LONGEST_FLIGHT: u32 = 600;
const MOST_SPEED: i32 = 200 * FINE;
/// How far from the origin it can be, in fine parts.
const FARTHEST: i32 = 4 * WORLD_LIMIT * FINE;

/// Water in the air, or on its way back over the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parcel {
    amount: Water,
    /// In fine parts of a pixel.
    place: [i32; 2],
    /// The same, a tick.
    velocity: [i32; 2],
    /// Ticks until it is where it was aimed. Until then nothing stops it.
    aimed_for: u32,
    is_running: bool,
}

/// What has become of a parcel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landing {
    /// It fell into the funnel with this index.
    Caught(usize),
    /// It hit the ground, and runs on.
    Spilt,
    /// It is part of a pocket again.
    Joined,
}

impl Parcel {
    /// Thrown so as to come down at `to`, after rising to the row `peak` or a little above both ends.
    pub fn thrown(amount: Water, from: Point, to: Point, peak: i32) -> Self {
        let peak = peak.min(from.y.min(to.y) - 2);
        let fall_ticks = |y: i32| (2 * (y - peak) * FINE / GRAVITY).isqrt();
        let ticks = (fall_ticks(from.y) + fall_ticks(to.y)).min(LONGEST_FLIGHT as i32);
        let [across, down] = [to.x - from.x, to.y - from.y].map(|it| it * FINE / ticks);
        Self {
            amount,
            place: [from.x, from.y].map(|it| it * FINE + FINE / 2),
            velocity: [across, down - GRAVITY * (ticks + 1) / 2],
            aimed_for: ticks as u32,
            is_running: false,
        }
    }

    /// Sent straight down.
    pub(crate) fn dropped(amount: Water, from: Point) -> Self {
        Self {
            amount,
            place: [from.x, from.y].map(|it| it * FINE + FINE / 2),
            velocity: [0, 3 * FINE],
            aimed_for: 0,
            is_running: false,
        }
    }

    pub fn amount(&self) -> Water {
        self.amount
    }

    pub fn at(&self) -> Point {
        Point::new(
            self.place[0].div_euclid(FINE),
            self.place[1].div_euclid(FINE),
        )
    }

    /// Where its flight takes it in some ticks, or had it if they are negative.
    pub fn after(&self, ticks: f32) -> Point {
        let falls = if self.is_running { 0 } else { GRAVITY };
        let [x, y] = [(0, 0), (1, falls)].map(|(axis, pull)| {
            let speed = self.velocity[axis] as f32 + pull as f32 * (ticks + 1.0) / 2.0;
            (self.place[axis] + (speed * ticks) as i32).div_euclid(FINE)
        });
        Point::new(x, y)
    }

    /// Ticks until it is where it was aimed.
    pub fn aimed_for(&self) -> u32 {
        self.aimed_for
    }

    /// Whether it is running over the ground.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Whether a throw could have made it.
    pub(crate) fn is_possible(&self) -> bool {
        let within = |pair: [i32; 2], most: i32| pair.iter().all(|it| (-most..most).contains(it));
        within(self.place, FARTHEST)
            && within(self.velocity, MOST_SPEED)
            && self.aimed_for <= LONGEST_FLIGHT
    }

    /// A tick of flight, with nothing in the way.
    pub(crate) fn advance(&mut self) {
        self.velocity[1] = (self.velocity[1] + GRAVITY).min(MOST_SPEED - 1);
        self.place = [0, 1]
            .map(|axis| (self.place[axis] + self.velocity[axis]).clamp(-FARTHEST, FARTHEST - 1));
        self.aimed_for = self.aimed_for.saturating_sub(1);
    }

    pub(crate) fn is_falling(&self) -> bool {
        self.velocity[1] > 0
    }

    fn fly(
        &mut self,
        water: (&Network, &Volumes),
        floor: &Profile,
        funnels: &[Rect],
    ) -> Option<Landing> {
        self.advance();
        if self.aimed_for > 0 {
            return None;
        }
        let at = self.at();
        if let Some(funnel) = funnels.iter().position(|mouth| mouth.contains(at)) {
            return Some(Landing::Caught(funnel));
        }
        let ground = floor.y(at.x);
        match waterline(water, at.x).filter(|&line| line < ground) {
            Some(line) => (at.y >= line).then_some(Landing::Joined),
            None => (at.y >= ground).then(|| {
                self.run_to(at.x, 0, floor);
                Landing::Spilt
            }),
        }
    }

    fn run(&mut self, water: (&Network, &Volumes), floor: &Profile) -> Option<Landing> {
        let (network, x) = (water.0, self.at().x);
        let bottom = network.pockets()[network.pocket_at(x)].deepest().x;
        let step = (bottom - x).clamp(-RUN_SPEED, RUN_SPEED);
        self.run_to(x + step, step, floor);
        let is_wet = waterline(water, x + step).is_some_and(|line| line < self.at().y);
        (step == 0 || is_wet).then_some(Landing::Joined)
    }

    fn run_to(&mut self, x: i32, step: i32, floor: &Profile) {
        self.place = [x * FINE, floor.y(x) * FINE];
        self.velocity = [step * FINE, 0];
        self.is_running = true;
    }
}

fn waterline((network, volumes): (&Network, &Volumes), x: i32) -> Option<i32> {
    let pocket = network.pocket_at(x);
    (network.pockets()[pocket].columns().contains(&x))
        .then(|| volumes.level_of(network, pocket).div_euclid(FINE))
}

/// Moves every parcel on by a tick, and tells `landed` of each that comes to something. Those that
/// join a pocket are added to it; those that a funnel's mouth catches are the caller's to sell.
pub fn move_parcels(
    parcels: &mut Vec<Parcel>,
    (network, volumes): (&Network, &mut Volumes),
    floor: &Profile,
    funnels: &[Rect],
    mut landed: impl FnMut(&Parcel, Landing),
) {
    parcels.retain_mut(|parcel| {
        let landing = match parcel.is_running {
            true => parcel.run((network, volumes), floor),
            false => parcel.fly((network, volumes), floor, funnels),
        };
        if landing == Some(Landing::Joined) {
            volumes.add(network.pocket_at(parcel.at().x), parcel.amount);
        }
        landing.inspect(|&landing| landed(parcel, landing));
        matches!(landing, None | Some(Landing::Spilt))
    });
}
