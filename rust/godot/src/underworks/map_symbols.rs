//! What stands for each thing on the map. No two have one shape, so none rests on its colour.

use bailiwick_art::Rgb;
use bailiwick_art::palette::*;
use bailiwick_art::underworks::props::gate_colour;
use bailiwick_core::underworks::Portal;

use super::world::portal_tint;

/// A colour, and whether a point of the tile is drawn in it. That is given offsets from the middle,
/// up to 1: how far to either side, and how far ahead.
pub type Symbol = (Rgb, fn(f32, f32) -> bool);

pub const YOU: Symbol = (WHITE, arrow);
pub const SHUT_SLUICE: Symbol = (RUST, |x, y| ring(x, y) || spokes(x, y));
pub const OPEN_SLUICE: Symbol = (AQUA, spokes);
pub const FIND: Symbol = (LIME, |x, y| x + y.abs() < 0.7);
pub const ONE_WAY_DOOR: Symbol = (AMBER, |x, y| (0.1..0.7).contains(&(x + y)) && x < 0.7);
pub const LOCKED_DOOR: Symbol = (GOLD, |x, y| bar(x, y) && x.hypot(y) > 0.2);
pub const WHIRLPOOL: Symbol = (AQUA, ring);
pub const ENEMY: Symbol = (RUST, |x, y| (x - y.abs()).abs() < 0.35 && x < 0.8);
pub const PERSON: Symbol = (PEACH, |x, y| match y {
    0.1.. => x < 0.35,
    -0.1.. => x < 0.1,
    _ => x < 0.7,
});
pub const STAIRS: Symbol = (ORCHID, |x, y| {
    x < 0.7 && (y.abs() < 0.1 || (0.4..0.7).contains(&y.abs()))
});
pub const SWITCH: Symbol = (ORANGE, |x, y| x < 0.1 || (y < -0.4 && x < 0.7));

pub fn portal(portal: Portal) -> Symbol {
    match portal {
        Portal::Forward | Portal::Flooded => (portal_tint(portal), disc),
        _ => (portal_tint(portal), |x, y| {
            disc(x, y.max(0.0)) && (x > 0.35 || y > 0.35)
        }),
    }
}

pub fn gate(pair: u8) -> Symbol {
    (gate_colour(pair), |x, y| {
        bar(x, y) && !(0.1..0.4).contains(&x)
    })
}

pub fn plate(pair: u8) -> Symbol {
    (gate_colour(pair), |x, y| {
        (0.4..0.75).contains(&x.max(y.abs()))
    })
}

pub fn whole(_: f32, _: f32) -> bool {
    true
}

pub fn arrow(across: f32, ahead: f32) -> bool {
    ahead > -0.45 - across && across <= (1.0 - ahead) * 0.54
}

pub fn bar(_: f32, ahead: f32) -> bool {
    ahead.abs() < 0.4
}

pub fn trickle(across: f32, ahead: f32) -> bool {
    across < 0.25 && ahead > -0.25
}

pub fn plaque(across: f32, ahead: f32) -> bool {
    across < 0.6 && ahead > 0.4
}

pub fn post(x: f32, y: f32) -> bool {
    x.max(y.abs()) < 0.7
}

fn disc(x: f32, y: f32) -> bool {
    x.hypot(y) < 0.95
}

fn ring(x: f32, y: f32) -> bool {
    disc(x, y) && x.hypot(y) >= 0.6
}

fn spokes(x: f32, y: f32) -> bool {
    x.min(y.abs()) < 0.15
}
