//! The parts of an area that move: doors, plates, the sluice, water and finds.

use bailiwick_art::underworks::props::HINGE;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::Tile;
use bailiwick_core::underworks::area::step_rules::Tide;
use godot::prelude::*;

use super::chunks::Chunks;
use super::meshes::TEXEL;
use super::prop::Prop;

/// How deep a flooded passage is, and a tidal one at high tide, in texels.
pub const FLOOD_DEPTH: f32 = 13.0;
pub const TIDE_DEPTH: f32 = 8.0;
/// The water starts to rise this long before high tide, as a warning.
const TIDE_WARNING_TICKS: u64 = 30;

/// What a fitting is, and so what moves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It never moves.
    Still,
    Gate(u8),
    Plate,
    OneWayDoor,
    LockedDoor(u8),
    Wheel,
    /// What pours from the sluice.
    Fall,
    Flood,
    Tide,
    Find,
}

/// One moving part. It eases from its resting place (0) to its other (1) as the game says.
pub struct Fitting {
    kind: Kind,
    tile: Tile,
    prop: Prop,
    rest: Transform3D,
    travel: Option<f32>,
}

impl Fitting {
    pub fn new(kind: Kind, tile: Tile, prop: Prop, rest: Transform3D) -> Self {
        Self {
            kind,
            tile,
            prop,
            rest,
            travel: None,
        }
    }

    fn is_worked(&self, game: &Game) -> bool {
        let (mechanisms, walker) = (
            game.underworks().mechanisms(),
            game.state().underworks.walker,
        );
        let (from, to) = (walker.pose.tile, walker.destination().tile);
        let is_crossed = from.distance(self.tile) + self.tile.distance(to) == from.distance(to);
        match self.kind {
            Kind::Gate(gate) => is_crossed || mechanisms.gates[usize::from(gate)] > 0,
            Kind::Still => false,
            Kind::OneWayDoor => is_crossed,
            Kind::Plate => to == self.tile,
            Kind::LockedDoor(lock) => mechanisms.unlocked[usize::from(lock)],
            Kind::Wheel | Kind::Fall | Kind::Flood => mechanisms.sluice_open,
            Kind::Tide => {
                game.underworks().tide() == Tide::Low
                    && game.underworks().tide_in(TIDE_WARNING_TICKS) == Tide::Low
            }
            Kind::Find => !game
                .underworks()
                .pickups_left()
                .any(|pickup| pickup.tile == self.tile),
        }
    }

    /// The seconds that it takes to be worked, and to go back.
    fn seconds(&self) -> (f32, f32) {
        match self.kind {
            Kind::Gate(_) | Kind::OneWayDoor => (0.14, 0.5),
            Kind::Plate | Kind::Find => (0.15, 0.3),
            Kind::Still | Kind::LockedDoor(_) | Kind::Fall => (0.3, 0.3),
            Kind::Wheel | Kind::Flood => (1.6, 1.6),
            Kind::Tide => (0.25, 0.5),
        }
    }

    /// Moves on by `delta` seconds.
    pub fn animate(&mut self, game: &Game, chunks: &Chunks, delta: f32) {
        let is_everywhere = matches!(self.kind, Kind::Flood | Kind::Tide);
        if !is_everywhere && !chunks.may_show(self.tile) {
            self.travel = None;
            return self.prop.put(None);
        }
        let (working, returning) = self.seconds();
        let (goal, rate) = if self.is_worked(game) {
            (1.0, 1.0 / working)
        } else {
            (0.0, -1.0 / returning)
        };
        let travel = self
            .travel
            .map_or(goal, |travel| (travel + rate * delta).clamp(0.0, 1.0));
        if self.travel.replace(travel) == Some(travel) && self.kind != Kind::Find {
            return;
        }
        let lifted = |texels: f32| Transform3D::IDENTITY.translated(Vector3::UP * texels * TEXEL);
        let turned = |axis, angle| Transform3D::IDENTITY.rotated(axis, angle);
        let time = game.state().ticks as f32 % 36_000.0 / 60.0;
        let moved = match self.kind {
            Kind::Still => Transform3D::IDENTITY,
            Kind::Gate(_) => lifted(25.0 * travel),
            Kind::Plate => lifted(-1.4 * travel),
            Kind::OneWayDoor | Kind::LockedDoor(_) => {
                turned(Vector3::UP, 1.55 * travel).translated(Vector3::LEFT * HINGE * TEXEL)
            }
            Kind::Wheel => turned(Vector3::FORWARD, std::f32::consts::TAU * travel),
            Kind::Fall => lifted(14.0 * (1.0 - travel)),
            Kind::Flood => lifted((0.4 - FLOOD_DEPTH) * travel),
            Kind::Tide => lifted((1.2 - TIDE_DEPTH) * travel),
            // It sways rather than spins, so that it is never seen edge on.
            Kind::Find => (lifted(11.0 + (time * 2.4).sin() + 6.0 * travel)
                * turned(Vector3::UP, (time * 1.7).sin() * 0.7))
            .scaled_local(Vector3::ONE * 1.2 * (1.0 - 0.99 * travel)),
        };
        let is_shown = match self.kind {
            Kind::Fall => travel > 0.0,
            Kind::Find => travel < 1.0,
            _ => true,
        };
        self.prop.put(is_shown.then_some(self.rest * moved));
    }
}
