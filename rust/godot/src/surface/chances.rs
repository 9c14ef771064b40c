//! The soakaway and the barge, and the words that call the player over to them.

use bailiwick_art::palette::{AQUA, CREAM, FOAM, GOLD, INK, RUST};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::surface::ChanceKind;
use bailiwick_core::units::{TICKS_PER_SECOND, Water};

use crate::drawing::{DrawList, Figure, colour};
use crate::settings;
use crate::words::say;
use crate::world::{Now, Signboard};

/// How far above the water the words hang: over a prompt, and over a gutter.
const LABEL_HEIGHT: i32 = 80;

pub(super) fn draw_barge(game: &Game, list: &mut DrawList) {
    let Some(at) = game.surface().barge().map(|it| it.foot) else {
        return;
    };
    list.put(Figure::new("float").tinted(colour(GOLD)), at.offset(0, -3));
    for (grow, tint) in [(1, INK), (0, RUST)] {
        for row in 0..7 {
            let half = 27 - row * row / 4;
            let plank = Rect::at(at.offset(-half, row - 4), 2 * half, 1);
            list.fill(plank.grown(grow), colour(tint));
        }
    }
    list.fill(Rect::at(at.offset(-27, -4), 54, 1), colour(CREAM));
    list.fill(Rect::at(at.offset(21, -34), 1, 30), colour(CREAM));
    for row in 0..9_i32 {
        let pennant = Rect::at(at.offset(22, row - 34), 13 - 3 * (row - 4).abs(), 1);
        list.fill(pennant, colour(GOLD));
    }
    list.glow(at.offset(0, -12), 80.0, colour(GOLD).lightened(0.6));
}

/// It is drawn over the water and the dark, or a deep one would not be seen.
fn draw_soakaway(now: &Now<'_>, bed: Point, top: i32, list: &mut DrawList) {
    for (size, tint) in [(18, INK), (16, AQUA), (10, INK)] {
        list.blob(bed, size, colour(tint));
    }
    // Chevrons sink from the surface to it.
    let sunk = match settings::current().reduced_motion {
        true => 0,
        false => (now.clock * 24.0) as i32 % 14,
    };
    for y in (top - 20 + sunk..bed.y - 12).step_by(14) {
        for across in -4..=4_i32 {
            let at = Point::new(bed.x + across, y - across.abs());
            list.fill(Rect::at(at, 1, 2), colour(FOAM));
        }
    }
}

/// What a dive or a match has won.
fn label_whirlpools(game: &Game, board: &mut Signboard, list: &mut DrawList) {
    let pool = game.surface().nearest_pool();
    for &whirlpool in &game.pools().state(pool).whirlpools {
        let each_tick = game.surface().swallow(pool, whirlpool);
        let flow = Water(each_tick.0 * u64::from(TICKS_PER_SECOND));
        let key = match game.surface().is_geyser(pool, whirlpool) {
            true => "guide.geyser",
            false => "guide.whirlpool",
        };
        let words = say(&Phrase::new(key).with("gallons", flow));
        let at = Point::new(whirlpool.x, game.pools().top_at(whirlpool.x) - LABEL_HEIGHT);
        board.sign(&[(words, colour(FOAM))], None, at, list);
    }
}

/// Says what the chance is and how long it has left. Off the screen, the words wait at its edge.
pub fn label_chance(now: &Now<'_>, game: &Game, board: &mut Signboard, list: &mut DrawList) {
    label_whirlpools(game, board, list);
    let Some(chance) = game.surface().chance() else {
        return;
    };
    let top = game.pools().top_at(chance.at.x);
    let (phrase, tint) = match chance.kind {
        ChanceKind::Soakaway => {
            draw_soakaway(now, chance.at, top, list);
            (Phrase::new("guide.soakaway"), FOAM)
        }
        _ => {
            let times = game.content().tuning.handling.barge_pay;
            (Phrase::new("guide.barge").with("times", times), GOLD)
        }
    };
    let words = say(&phrase);
    let words = match chance.at.x {
        x if x < now.view.left => format!("< {words}"),
        x if x > now.view.right => format!("{words} >"),
        _ => words,
    };
    let (at, tint) = (Point::new(chance.at.x, top - LABEL_HEIGHT), colour(tint));
    board.sign(&[(words, tint)], Some((chance.share_left, tint)), at, list);
}
