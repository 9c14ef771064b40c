//! A cistern's water, crates and wheels, as symbols for the map.

use bailiwick_art::palette::*;
use bailiwick_core::content::underworks::cistern::{Bed, PartKind};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::{Direction, Pose};

use super::map_symbols::*;

const HIGH_WATER: Symbol = symbol("legend.water.high", WATER, whole);
const LOW_WATER: Symbol = symbol("legend.water.low", ABYSS, whole);
const CRATE: Symbol = symbol("legend.gear.crate", SAND, |x, y| {
    (0.15..0.7).contains(&x.max(y.abs()))
});
const WHEEL: Symbol = symbol("legend.gear.wheel", ORANGE, SHUT_SLUICE.covers);
const MAIN_DRAIN: Symbol = symbol("legend.aim.drain", GOLD, |x, y| {
    !(0.4..0.7).contains(&x.max(y.abs()))
});
const OPEN_DRAIN: Symbol = symbol("legend.aim.open_drain", AQUA, OPEN_SLUICE.covers);
const STEPS: Symbol = symbol("legend.gear.steps", CREAM, |x, y| {
    x < 0.9 - 0.4 * y && (y.abs() < 0.1 || (0.4..0.7).contains(&y.abs()))
});
const CULVERT: Symbol = symbol("legend.water.culvert", SILVER, |x, _| x > 0.45);
const WEIR: Symbol = symbol("legend.water.weir", ASH, |x, y| {
    (x < 0.4) == (y.abs() < 0.4)
});

/// What to draw, from the bottom up. A cistern's whole plan is on the map from the start.
pub fn symbols(game: &Game) -> Vec<(Pose, Symbol)> {
    let (mut all, view) = (Vec::new(), game.underworks());
    let Some(tank) = view.tank() else {
        return all;
    };
    let upright = |tile| Pose::new(tile, Direction::North);
    for (tile, hollow) in tank.cistern.hollows() {
        let (water, ink) = match tank.is_flooded(tile) {
            true => (HIGH_WATER, FOAM),
            false => (LOW_WATER, TEAL),
        };
        all.push((upright(tile), water));
        all.extend(match hollow.bed {
            Bed::Floor => None,
            Bed::Steps(up) => Some((Pose::new(tile, up), STEPS)),
            Bed::Culvert => Some((Pose::new(tile, tank.cistern.way_through(tile)), CULVERT)),
            Bed::Weir => Some((upright(tile), WEIR)),
            Bed::Current(way) => Some((Pose::new(tile, way), CURRENT.tinted(ink))),
        });
    }
    for part in &tank.cistern.parts {
        let pair = tank.cistern.pair_of(part);
        let symbol = match part.kind {
            PartKind::Wheel => Some(WHEEL),
            PartKind::Drain if view.is_drain_open() => Some(OPEN_DRAIN),
            PartKind::Drain => Some(MAIN_DRAIN),
            PartKind::Plate { .. } => Some(plate(pair)),
            PartKind::Gate { .. } if !tank.is_open(part) => Some(gate(pair)),
            _ => None,
        };
        all.extend(symbol.map(|it| (part.pose, it)));
    }
    all.extend(tank.crates().map(|tile| (upright(tile), CRATE)));
    all
}
