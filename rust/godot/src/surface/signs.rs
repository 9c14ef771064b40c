//! The signs that put a pool's choices to the player. They hang in the soil, under what they are about.

use bailiwick_art::palette::{AMBER, CREAM, GOLD, RUST};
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
