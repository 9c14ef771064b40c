//! A platform that follows a path, there and back.

use serde_json::Value;

use super::reader::Level;
use super::scene::SceneNode;
use super::{Ledge, Switches};
use crate::content::ContentError;
use crate::geometry::{Point, Rect};
use crate::units::{TICK, ticks};

/// The default width of a lift.
pub const LIFT_WIDTH: i32 = 48;
/// Its default speed, in pixels a second.
pub const LIFT_SPEED: i32 = 40;
/// The default seconds for which it waits at each end.
pub const LIFT_PAUSE: f32 = 1.0;
/// How many lifts a level may have.
pub const MOST_LIFTS: usize = 8;
/// The longest that one way may take, in seconds.
const LONGEST_TRIP: f32 = 300.0;
/// How many straight lines stand for each stretch of a curve.
const LINES_PER_CURVE: u32 = 16;

/// How many ticks into its round trip each lift of a level is.
pub type LiftPhases = [u16; MOST_LIFTS];

/// A ledge that moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lift {
    /// The path of its node.
    pub node: String,
    pub width: i32,
    /// The bit of the switch that runs it, or zero if it always runs.
    pub switch: Switches,
    /// The middle of its top at each tick of the way out, the waits at both ends included.
    stops: Vec<Point>,
    /// The box around all of those.
    pub(crate) sweep: Rect,
}

impl Lift {
    pub(super) fn read(
        level: &Level,
        node: &SceneNode,
        switch: Switches,
    ) -> Result<Self, ContentError> {
        let line = line(level, node)?;
        let lengths = Vec::from_iter(line.windows(2).map(|it| distance(it[0], it[1])));
        let speed = node.length("speed", LIFT_SPEED)? as f32;
        let pause = node.get("pause", LIFT_PAUSE)?;
        let seconds = lengths.iter().sum::<f32>() / speed;
        if !(seconds > 0.0 && pause >= 0.0) {
            return Err(node.error("curve", NO_PATH));
        }
        if seconds + pause > LONGEST_TRIP {
            let cause = format!("one way, with its pause, may take {LONGEST_TRIP} seconds at most");
            return Err(node.error("speed", cause));
        }
        // Going there and back doubles each wait.
        let waiting =
            |[x, y]: [f32; 2]| vec![node.transform.place([x, y]); ticks(pause / 2.0) as usize + 1];
        let (mut stops, mut along) = (waiting(line[0]), 0.0);
        for (ends, length) in line.windows(2).zip(lengths) {
            while along < length {
                stops.push(node.transform.place(mix(ends[0], ends[1], along / length)));
                along += speed * TICK;
            }
            along -= length;
        }
        stops.extend(waiting(line[line.len() - 1]));
        Ok(Self {
            node: node.path.clone(),
            width: node.length("width", LIFT_WIDTH)?,
            switch,
            sweep: Rect::around(&stops),
            stops,
        })
    }

    /// How many ticks it takes to go there and back.
    pub fn period(&self) -> u16 {
        2 * self.stops.len() as u16
    }

    /// The middle of its top.
    pub fn at(&self, phase: u16) -> Point {
        let phase = phase % self.period();
        self.stops[usize::from(phase.min(self.period() - 1 - phase))]
    }

    /// What there is to stand on.
    pub fn ledge(&self, phase: u16) -> Ledge {
        let area = Rect::at(self.at(phase).offset(-self.width / 2, 0), self.width, 1);
        Ledge { area, bounce: 0 }
    }

    /// Its phase a tick later. With its switch off it finishes its trip, and rests where it began.
    pub(crate) fn next_phase(&self, phase: u16, thrown: Switches) -> u16 {
        let runs = phase != 0 || self.switch == 0 || thrown & self.switch != 0;
        (phase % self.period() + u16::from(runs)) % self.period()
    }
}

const NO_PATH: &str = "a lift needs a path; select it and add two points or more";

/// The node's `Curve2D` as straight lines, about the node's origin.
fn line(level: &Level, node: &SceneNode) -> Result<Vec<[f32; 2]>, ContentError> {
    if node.properties.get("curve").is_none_or(Value::is_null) {
        return Err(node.error("curve", NO_PATH));
    }
    #[derive(Default, serde::Deserialize)]
    struct Data {
        points: Vec<f32>,
    }
    let data = level.resource(node, "curve")?.get("_data", Data::default());
    let numbers = data.map_err(|cause| node.error("curve", cause))?.points;
    // Each point is stored as its handle in, its handle out and its position.
    let points = Vec::from_iter(numbers.chunks_exact(6));
    let curves = points.windows(2).flat_map(|pair| {
        let (from, to) = (pair[0], pair[1]);
        let controls = [
            [from[4], from[5]],
            [from[4] + from[2], from[5] + from[3]],
            [to[4] + to[0], to[5] + to[1]],
            [to[4], to[5]],
        ];
        (0..=LINES_PER_CURVE).map(move |nth| bezier(controls, nth as f32 / LINES_PER_CURVE as f32))
    });
    Ok(curves.collect())
}

fn bezier([start, first, second, end]: [[f32; 2]; 4], share: f32) -> [f32; 2] {
    let mix = |from, to| mix(from, to, share);
    let between = mix(first, second);
    mix(
        mix(mix(start, first), between),
        mix(between, mix(second, end)),
    )
}

fn mix(from: [f32; 2], to: [f32; 2], share: f32) -> [f32; 2] {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

fn distance(from: [f32; 2], to: [f32; 2]) -> f32 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}
