//! The signs that put a pool's choices to the player. They hang in the soil, under what they are about.

use bailiwick_art::palette::{AMBER, CREAM, GOLD, INK, RUST};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};

use crate::drawing::{DrawList, colour};
use crate::words::say;
use crate::world::{Now, Signboard};

const DROP: i32 = 16;
/// How far off the screen a place may be for its sign to wait at the edge.
const IN_MIND: i32 = 120;

pub fn hang_signs(now: &Now<'_>, game: &Game, board: &mut Signboard, list: &mut DrawList) {
    for sign in (game.surface().signs().iter()).filter(|it| now.sees(it.at.x, IN_MIND)) {
        if let Some(plug) = sign.plug {
            draw_chain(plug, sign.at, game, list);
            for end in [plug, sign.at] {
                board.keep_clear(Rect::at(end.offset(-14, -18), 28, 20));
            }
        }
        let words = Vec::from_iter(sign.lines.iter().map(say)).join("\n");
        let tints = std::iter::once(GOLD).chain(std::iter::repeat(CREAM));
        let lines = Vec::from_iter(words.lines().map(String::from).zip(tints.map(colour)));
        let gauge = (sign.strain).map(|it| (it, colour(AMBER).lerp(colour(RUST), it.into())));
        if let Some(plate) = board.sign(&lines, gauge, sign.at.offset(0, DROP), list) {
            for y in (sign.at.y + 2..plate.top).step_by(3) {
                list.fill(Rect::at(Point::new(sign.at.x, y), 1, 2), colour(GOLD));
            }
        }
    }
}

/// The chain from a plug to its wreck, over whatever lies between.
fn draw_chain(plug: Point, wreck: Point, game: &Game, list: &mut DrawList) {
    let links = ((wreck.x - plug.x).abs() + (wreck.y - plug.y).abs()) / 5 + 1;
    for link in 0..=links {
        let x = plug.x + (wreck.x - plug.x) * link / links;
        let y =
            (plug.y + (wreck.y - plug.y) * link / links).min(game.content().surface.ground.y(x));
        list.blob(Point::new(x, y - 5), 4, colour(INK));
        list.blob(Point::new(x, y - 5), 2 + link % 2, colour(GOLD));
    }
    list.glow(wreck.offset(0, -6), 40.0, colour(CREAM));
}
