//! Where the nearest pump, running water, sluice, portal and enemy are, as the player would hear them.

use bailiwick_art::sound::Cue;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::Tile;
use bailiwick_core::underworks::Portal;
use godot::prelude::*;

use super::running_water::{self, Jet};
use super::shot::Size;
use crate::drawing::vector;

/// What can be found by ear, and from how far: pixels on the surface, and tiles below.
pub const BEACONS: [(Cue, f32); 8] = [
    (Cue::Pump, 300.0),
    (Cue::Trickle, 260.0),
    (Cue::Rush, 480.0),
    (Cue::Whirl, 420.0),
    (Cue::Jet, 100.0),
    (Cue::Sluice, 6.0),
    (Cue::Portal, 7.0),
    (Cue::Enemy, 5.5),
];
/// Something this near to the side, as a share of its reach, is halfway over to one ear.
const NEAR: f32 = 0.15;
/// How loud something right behind is, against the same thing ahead.
const BEHIND: f32 = 0.6;
/// How loud the least water is, against the most.
const SMALLEST: f32 = 0.5;

/// Where each of the [`BEACONS`] is heard from.
pub type Sources = [Option<Bearing>; BEACONS.len()];

/// A source of sound as the listener finds it.
#[derive(Clone, Copy)]
pub struct Bearing {
    /// As a share of its sound's reach: `x` is right and `y` ahead.
    way: Vector2,
    /// Running water has one.
    size: Option<Size>,
}

impl Bearing {
    fn within(offset: Vector2, reach: f32, size: Option<Size>) -> Option<Self> {
        let way = offset / reach;
        (way.length() < 1.0).then_some(Self { way, size })
    }

    pub fn speed(self) -> f32 {
        self.size.map_or(1.0, Size::speed)
    }

    /// From 0 to 1.
    pub fn gain(self) -> f32 {
        let distance = self.way.length();
        let behind = (-self.way.y).max(0.0) / (distance + NEAR);
        let bulk = self
            .size
            .map_or(1.0, |size| SMALLEST + (1.0 - SMALLEST) * size.0);
        bulk * (1.0 - distance).powf(1.5) * (1.0 - behind * (1.0 - BEHIND))
    }

    /// From -1, left, to 1.
    pub fn pan(self) -> f32 {
        self.way.x / (self.way.length() + NEAR)
    }

    /// The key of the words that say where it is, unless it is right here.
    pub fn words(self) -> Option<&'static str> {
        let Vector2 { x, y } = self.way;
        (self.way.length() > 0.1).then_some(match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => "bearing.right",
            (true, false, _) => "bearing.left",
            (false, _, true) => "bearing.ahead",
            (false, _, false) => "bearing.behind",
        })
    }
}

/// The nearest of each of the [`BEACONS`] within earshot.
pub fn positional(game: &Game, jet: &Jet) -> Sources {
    let area = game
        .underworks()
        .area()
        .filter(|_| game.underworks().fight().is_none());
    let toward = |tile| offset(game, tile);
    BEACONS.map(|(cue, reach)| match cue {
        Cue::Sluice => {
            let (sluice, maze) = (area?.sluice?, game.underworks().current_maze()?);
            let open = game.underworks().open_sluices().find(|open| *open == maze);
            nearest(open.map(|_| toward(sluice.tile)), reach)
        }
        Cue::Portal => {
            let ends = area?.ends();
            let hums = |tile: &Tile| {
                game.underworks()
                    .portal_at(*tile)
                    .is_some_and(|it| it != Portal::Ladder)
            };
            nearest(ends.map(|end| end.tile).filter(hums).map(toward), reach)
        }
        Cue::Enemy => area.and_then(|_| {
            nearest(
                game.underworks().enemies().map(|foe| toward(foe.tile)),
                reach,
            )
        }),
        _ if game.caves().current().is_some() => {
            // The side view has no ahead or behind, so all of the distance is to one side.
            let aside = |at| {
                let way = vector(at) - vector(game.state().body.feet);
                Vector2::RIGHT * way.length().copysign(way.x)
            };
            nearest(
                running_water::sources_in_a_cave(game, cue)
                    .into_iter()
                    .map(aside),
                reach,
            )
        }
        _ => loudest_on_surface(game, cue, reach, jet),
    })
}

fn nearest(offsets: impl IntoIterator<Item = Vector2>, reach: f32) -> Option<Bearing> {
    (offsets
        .into_iter()
        .filter_map(|offset| Bearing::within(offset, reach, None)))
    .min_by(|a, b| a.way.length().total_cmp(&b.way.length()))
}

fn loudest_on_surface(game: &Game, cue: Cue, reach: f32, jet: &Jet) -> Option<Bearing> {
    let offset = |x: i32| Vector2::new((x - game.surface().position().x) as f32, 0.0);
    (running_water::sources(game, cue, jet).into_iter())
        .filter_map(|(x, size)| Bearing::within(offset(x), reach, size))
        .max_by(|a, b| a.gain().total_cmp(&b.gain()))
}

/// How many tiles to the right and ahead a tile is, once the step or turn under way has ended.
fn offset(game: &Game, tile: Tile) -> Vector2 {
    let (right, ahead) = game
        .state()
        .underworks
        .walker
        .destination()
        .bearing_of(tile);
    Vector2::new(right as f32, ahead as f32)
}
