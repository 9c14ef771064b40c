//! The dots that show which things share a switch.

use bailiwick_art::Rgb;
use bailiwick_art::palette::{AMBER, AQUA, INK, LIME, PINK, RUST, SKY, STEEL};
use bailiwick_core::content::level::cavern::VesselKind;
use bailiwick_core::content::level::{ChannelKind, Layout, SpotKind, Switches};
use bailiwick_core::geometry::{Point, Rect};
use godot::prelude::*;

use crate::drawing::{DrawList, colour};
use crate::world::Now;

const COLOURS: [Rgb; 6] = [RUST, LIME, SKY, AMBER, PINK, AQUA];
/// Three rows of dots, an octal digit each, the plainest first. None changes in a mirror.
const FACES: [u16; Switches::BITS as usize] = [
    0o020, 0o050, 0o205, 0o505, 0o525, 0o555, 0o272, 0o222, 0o070, 0o757, 0o722, 0o557, 0o252,
    0o575, 0o707, 0o522, 0o227, 0o755, 0o777, 0o502, 0o727, 0o202, 0o255, 0o552, 0o277, 0o772,
    0o225, 0o275, 0o572, 0o702, 0o207, 0o527,
];

/// The switches that more than one piece names.
fn shared(layout: &Layout) -> Switches {
    let cavern = &layout.cavern;
    let pushes = (layout.currents.iter().chain(&cavern.draughts)).map(|(it, _)| it);
    let areas = (layout.gates.iter().chain(&layout.floods).chain(pushes))
        .chain(cavern.spouts.iter().map(|it| &it.fall));
    let by_hand = layout.spots.iter().filter_map(|spot| match spot.kind {
        SpotKind::Lever(switch) | SpotKind::Bank(switch) => Some(switch),
        _ => None,
    });
    let pipes = (cavern.network.channels().iter()).filter(|it| it.kind == ChannelKind::Pipe);
    // A vent is among the gates already.
    let vessels = (cavern.vessels.iter()).filter(|it| !matches!(it.kind, VesselKind::Vent { .. }));
    let all = (areas.map(|it| it.switch).chain(by_hand))
        .chain(pipes.map(|it| it.opening))
        .chain(vessels.map(|it| it.switch))
        .chain(layout.lifts.iter().map(|it| it.switch))
        .chain(layout.triggers.iter().map(|it| it.switch))
        .chain(cavern.basins.iter().map(|it| it.switch))
        .chain(cavern.wings.iter().map(|it| it.switch))
        .chain(cavern.creatures.iter().map(|it| it.switch))
        .chain(cavern.puzzles.iter().map(|it| it.switch));
    let count = |(once, twice), it: Switches| (once | it, twice | (once & it));
    all.fold((0, 0), count).1
}

fn draw_face(number: usize, is_on: bool, middle: Point, list: &mut DrawList) {
    let (face, tint) = (
        FACES[number % FACES.len()],
        colour(COLOURS[number % COLOURS.len()]),
    );
    let tile = Rect::at(middle.offset(-6, -6), 12, 12);
    list.fill(tile, if is_on { tint } else { colour(STEEL) });
    list.fill(tile.grown(-1), colour(INK));
    for dot in (0..9).filter(|dot| face >> (8 - dot) & 1 == 1) {
        list.dot(middle.offset(dot % 3 * 3 - 4, dot / 3 * 3 - 4), 2, tint);
    }
    list.glow(
        middle.offset(0, 4),
        32.0,
        tint.lightened(0.6).with_alpha(0.85),
    );
}

/// Tubes take their faces from the other end of the list.
pub(super) fn draw_channel_badge(number: usize, middle: Point, list: &mut DrawList) {
    draw_face(FACES.len() - 1 - number % FACES.len(), false, middle, list);
}

/// Draws nothing for a switch that no other piece has. Its rim is lit while it is on.
pub(super) fn draw_badge(now: &Now<'_>, switch: Switches, middle: Point, list: &mut DrawList) {
    let Some(game) = now.game.filter(|_| switch != 0) else {
        return;
    };
    let shared = shared(game.layout());
    if shared & switch != 0 {
        let rank = (shared & (switch - 1)).count_ones() as usize;
        draw_face(
            rank,
            game.surroundings().switches & switch != 0,
            middle,
            list,
        );
    }
}

/// The same by name. A preview knows no other pieces, so there a name picks its own face.
pub(super) fn draw_switch_badge(
    now: &Now<'_>,
    switch: &GString,
    middle: Point,
    list: &mut DrawList,
) {
    let name = switch.to_string();
    match now.game {
        _ if name.is_empty() => {}
        Some(game) => {
            let index = game.layout().switches.iter().position(|it| *it == name);
            draw_badge(now, index.map_or(0, |it| 1 << it), middle, list);
        }
        None => draw_face(switch.hash_u32() as usize, false, middle, list),
    }
}

/// For a piece whose path serves as its switch when it names none.
pub(super) fn draw_own_badge(
    now: &Now<'_>,
    played: Option<Switches>,
    name: &GString,
    middle: Point,
    list: &mut DrawList,
) {
    match played {
        Some(switch) => draw_badge(now, switch, middle, list),
        None => draw_switch_badge(now, name, middle, list),
    }
}
