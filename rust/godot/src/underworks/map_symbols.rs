//! What stands for each thing on the map. No two marks have one shape, so none rests on its colour.

use bailiwick_art::Rgb;
use bailiwick_art::palette::*;
use bailiwick_art::underworks::landmark_glow;
use bailiwick_art::underworks::props::gate_colour;
use bailiwick_core::underworks::{NoteMark, Portal};

use super::world::portal_tint;

/// Whether a point of a tile is drawn, given its offsets from the middle, up to 1: how far to
/// either side, and how far ahead.
type Shape = fn(f32, f32) -> bool;

#[derive(Clone, Copy)]
pub struct Symbol {
    /// The key of its name in the legend, which lists symbols in the order of these keys.
    pub name: &'static str,
    pub colour: Rgb,
    pub covers: Shape,
}

impl Symbol {
    pub fn tinted(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }
}

pub const fn symbol(name: &'static str, colour: Rgb, covers: Shape) -> Symbol {
    Symbol {
        name,
        colour,
        covers,
    }
}

pub const YOU: Symbol = symbol("legend.you", WHITE, arrow);
pub const SHUT_SLUICE: Symbol = symbol("legend.aim.shut_sluice", RUST, |x, y| {
    ring(x, y) || spokes(x, y)
});
pub const OPEN_SLUICE: Symbol = symbol("legend.aim.open_sluice", AQUA, spokes);
pub const STAIRS: Symbol = symbol("legend.aim.stairs", ORCHID, |x, y| {
    x < 0.7 && (y.abs() < 0.1 || (0.4..0.7).contains(&y.abs()))
});
pub const FIND: Symbol = symbol("legend.find.find", LIME, |x, y| x + y.abs() < 0.7);
pub const CHEST: Symbol = symbol("legend.find.chest", LIME, |x, y| {
    x < 0.7 && (-0.7..0.4).contains(&y) && x.hypot(y) > 0.2
});
pub const ENEMY: Symbol = symbol("legend.being.enemy", RUST, |x, y| {
    (x - y.abs()).abs() < 0.35 && x < 0.8
});
/// Both point the way that it looks.
pub const PATROL: Symbol = symbol("legend.being.hunter", RUST, |x, y| {
    y > -0.7 && x <= (1.0 - y) * 0.4
});
pub const CHASER: Symbol = symbol("legend.being.hunter_chasing", ORANGE, |x, y| {
    (0.6..1.0).contains(&(x + y)) || (-0.3..0.1).contains(&(x + y))
});
pub const WATCHED: Symbol = symbol("legend.being.watched", RUST, |x, y| {
    x.min(y.abs()) > 0.45 || x.max(y.abs()) < 0.15
});
pub const PERSON: Symbol = symbol("legend.being.person", PEACH, |x, y| match y {
    0.1.. => x < 0.35,
    -0.1.. => x < 0.1,
    _ => x < 0.7,
});
pub const QUEST: Symbol = symbol("legend.being.quest", GOLD, |x, y| {
    x < 0.35 && !(-0.7..-0.4).contains(&y)
});
pub const DOOR: Symbol = symbol("legend.gear.door", CLAY, bar);
pub const ONE_WAY_DOOR: Symbol = symbol("legend.gear.door_one_way", AMBER, |x, y| {
    (0.1..0.7).contains(&(x + y)) && x < 0.7
});
pub const LOCKED_DOOR: Symbol = symbol("legend.gear.door_locked", GOLD, |x, y| {
    bar(x, y) && x.hypot(y) > 0.2
});
pub const SWITCH: Symbol = symbol("legend.gear.switch", ORANGE, |x, y| {
    x < 0.1 || (y < -0.4 && x < 0.7)
});
pub const CURRENT: Symbol = symbol("legend.water.current", WATER, |x, y| {
    x < 0.1 || (y > 0.1 && x + y < 0.9)
});
pub const TIDE: Symbol = symbol("legend.water.tide", FOAM, |x, y| {
    (x > 0.1) == (y.abs() < 0.4 && y < 0.1) && x < 0.7 && y.abs() < 0.4
});
pub const RILL: Symbol = symbol("legend.water.rill", WATER, |x, y| x < 0.25 && y > -0.25);
pub const FLOOD: Symbol = symbol("legend.water.flood", SKY, whole);
pub const PUDDLE: Symbol = symbol("legend.water.puddle", WATER, |x, y| x.hypot(2.0 * y) < 0.7);
pub const PILLAR: Symbol = symbol("legend.scenery.pillar", SILVER, |x, y| x.max(y.abs()) < 0.7);
pub const FURNITURE: Symbol = symbol("legend.scenery.furniture", SAGE, |x, y| {
    x < 0.7 && y.abs() < 0.4
});

pub fn portal(portal: Portal) -> Symbol {
    let tint = portal_tint(portal);
    match portal {
        Portal::Forward | Portal::Flooded => symbol("legend.aim.exit", tint, disc),
        _ => symbol("legend.aim.way_back", tint, |x, y| {
            disc(x, y.max(0.0)) && (x > 0.35 || y > 0.35)
        }),
    }
}

pub fn gate(pair: u8) -> Symbol {
    symbol("legend.gear.gate", gate_colour(pair), |x, y| {
        bar(x, y) && !(0.1..0.4).contains(&x)
    })
}

pub fn plate(pair: u8) -> Symbol {
    symbol("legend.gear.plate", gate_colour(pair), |x, y| {
        (0.4..0.75).contains(&x.max(y.abs()))
    })
}

pub fn landmark(design: u8) -> Symbol {
    symbol("legend.scenery.landmark", landmark_glow(design), |x, y| {
        x < 0.6 && y > 0.4
    })
}

/// Both ends of a pair look alike, here and in the view.
pub fn whirlpool(pair: usize) -> Symbol {
    match pair % 2 {
        0 => symbol("legend.water.whirlpool_a", AQUA, ring),
        _ => symbol("legend.water.whirlpool_b", PINK, |x, y| {
            ring(x, y) || x.hypot(y) < 0.3
        }),
    }
}

pub fn note(mark: NoteMark) -> Symbol {
    match mark {
        NoteMark::Remember => symbol("legend.yours.remember", CREAM, |x, y| {
            x < 0.7 && y > -0.3 - x
        }),
        NoteMark::Danger => symbol("legend.yours.danger", ORANGE, |x, y| {
            x <= (1.0 + y) * 0.5 && (x > 0.1 || y < -0.1)
        }),
        NoteMark::Puzzling => symbol("legend.yours.puzzling", BLUSH, |x, y| {
            (x - 0.3).abs() < 0.15 || (y.abs() - 0.3).abs() < 0.15
        }),
    }
}

pub fn whole(_: f32, _: f32) -> bool {
    true
}

fn arrow(across: f32, ahead: f32) -> bool {
    ahead > -0.45 - across && across <= (1.0 - ahead) * 0.54
}

fn bar(_: f32, ahead: f32) -> bool {
    ahead.abs() < 0.4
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
