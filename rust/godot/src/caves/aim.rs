//! Where the pail's water would go.

use bailiwick_art::palette::{ASH, GOLD, INK, WHITE};
use bailiwick_core::content::level::SpotKind;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};

use crate::drawing::{DrawList, colour};
use crate::world::Now;

const TICKS_A_DOT: usize = 3;

pub(super) fn draw_aim(now: &Now<'_>, game: &Game, list: &mut DrawList) {
    let Some(throw) = game
        .visit()
        .throw()
        .filter(|_| game.state().screen.is_none())
    else {
        return;
    };
    let room = game
        .layout()
        .cavern
        .puzzle_at(game.state().body.feet.offset(0, -1));
    let (size, tint) = match throw.target {
        Some(_) => (2, colour(WHITE)),
        None if room.is_some_and(|it| !game.caves().is_spent(SpotKind::Plaque(it))) => {
            (1, colour(ASH))
        }
        None => return,
    };
    let after = |ticks: u32| throw.splash.parcel.after(ticks as f32);
    for at in (2..throw.ticks).step_by(TICKS_A_DOT).map(after) {
        list.dot(at.offset(-1, -1), size + 2, colour(INK).with_alpha(0.5));
        list.dot(at, size, tint);
    }
    if throw.target.is_some() {
        draw_brackets(after(throw.ticks), 7 + (now.clock * 3.0) as i32 % 2, list);
    }
}

fn draw_brackets(middle: Point, reach: i32, list: &mut DrawList) {
    for (margin, tint) in [(1, INK), (0, GOLD)] {
        for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let corner = middle.offset(x * reach, y * reach);
            for arm in [corner.offset(-3 * x, 0), corner.offset(0, -3 * y)] {
                let first = Point::new(corner.x.min(arm.x), corner.y.min(arm.y));
                let line = Rect::at(
                    first,
                    (corner.x - arm.x).abs() + 1,
                    (corner.y - arm.y).abs() + 1,
                );
                list.fill(line.grown(margin), colour(tint));
            }
        }
    }
}
