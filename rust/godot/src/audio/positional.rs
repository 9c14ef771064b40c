//! Where the nearest pump, sluice, portal and enemy are, as the player would hear them.

use bailiwick_art::sound::Cue;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::Tile;
use bailiwick_core::place::Place;
use bailiwick_core::underworks::Portal;
use godot::prelude::*;

use crate::drawing::vector;

/// What can be found by ear, and from how far: pixels for a pump, and tiles for the rest.
pub const BEACONS: [(Cue, f32); 4] = [
    (Cue::Pump, 300.0),
    (Cue::Sluice, 6.0),
    (Cue::Portal, 7.0),
    (Cue::Enemy, 5.5),
];
/// Something this near to the side, as a share of its reach, is halfway over to one ear.
const NEAR: f32 = 0.15;
/// How loud something right behind is, against the same thing ahead.
const BEHIND: f32 = 0.6;

/// A place relative to the listener, as a share of its sound's reach: `x` is right and `y` ahead.
#[derive(Clone, Copy)]
pub struct Bearing(Vector2);

impl Bearing {
    /// From 0 to 1.
    pub fn gain(self) -> f32 {
        let distance = self.0.length();
        let behind = (-self.0.y).max(0.0) / (distance + NEAR);
        (1.0 - distance).powf(1.5) * (1.0 - behind * (1.0 - BEHIND))
    }

    /// From -1, left, to 1.
    pub fn pan(self) -> f32 {
        self.0.x / (self.0.length() + NEAR)
    }

    /// The key of the words that say where it is, unless it is right here.
    pub fn words(self) -> Option<&'static str> {
        let Vector2 { x, y } = self.0;
        (self.0.length() > 0.1).then_some(match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => "bearing.right",
            (true, false, _) => "bearing.left",
            (false, _, true) => "bearing.ahead",
            (false, _, false) => "bearing.behind",
        })
    }
}

/// The pumps that a scene has places for.
#[derive(Default)]
pub struct PumpSites {
    scene: Option<InstanceId>,
    /// The pool of each, the level from which it stands, and its `x`.
    sites: Vec<(usize, u32, f32)>,
}

impl PumpSites {
    /// Looks again if the scene has changed.
    pub fn survey(&mut self, scene: Option<Gd<Node>>, game: &Game) {
        let Some(scene) = scene.filter(|scene| self.scene != Some(scene.instance_id())) else {
            return;
        };
        self.scene = Some(scene.instance_id());
        let pumps = scene.find_children_ex("*").type_("Pump").done();
        let sites = pumps.iter_shared().filter_map(|pump| {
            let pool = game.content().pool(&pump.get("pool").to_string())?;
            let level = pump.get("from_level").try_to().ok()?;
            Some((pool, level, pump.cast::<Node2D>().get_global_position().x))
        });
        self.sites = sites.collect();
    }

    fn running(&self, game: &Game) -> impl Iterator<Item = Vector2> {
        let on_surface = game.state().place == Place::Surface;
        let here = vector(game.state().body.feet).x;
        let sites = self.sites.iter().filter(move |&&(pool, level, _)| {
            on_surface && game.stats().pools[pool].pumps >= level && !game.pools().is_dry(pool)
        });
        sites.map(move |(_, _, x)| Vector2::new(x - here, 0.0))
    }
}

/// The nearest of each of the [`BEACONS`] within earshot.
pub fn positional(game: &Game, pumps: &PumpSites) -> [Option<Bearing>; 4] {
    let area = game
        .underworks()
        .area()
        .filter(|_| game.underworks().fight().is_none());
    let toward = |tile| offset(game, tile);
    BEACONS.map(|(cue, reach)| match cue {
        Cue::Pump => nearest(pumps.running(game), reach),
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
        _ => area.and_then(|_| {
            nearest(
                game.underworks().enemies().map(|foe| toward(foe.tile)),
                reach,
            )
        }),
    })
}

fn nearest(offsets: impl IntoIterator<Item = Vector2>, reach: f32) -> Option<Bearing> {
    (offsets.into_iter().map(|offset| offset / reach))
        .filter(|share| share.length() < 1.0)
        .min_by(|a, b| a.length().total_cmp(&b.length()))
        .map(Bearing)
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
