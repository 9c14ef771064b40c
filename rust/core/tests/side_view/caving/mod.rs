//! Water, moves, creatures and puzzles in a cave of the tests' own, and then the six that ship.

mod danger;
mod moves;
mod pail;
mod proof;
mod puzzles;
mod shipped;

use bailiwick_core::event::{CaveEvent, Event};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::input::Input;

use crate::fixture::{Fixture, node};
use crate::scenario::*;

const RIGHT: Input = Input {
    right: true,
    ..IDLE
};
const UP: Input = Input { up: true, ..IDLE };
const DOWN: Input = Input { down: true, ..IDLE };
const IDLE: Input = Input {
    left: false,
    right: false,
    up: false,
    down: false,
    act: false,
    strafe_left: false,
    strafe_right: false,
};

/// A block that stands on the floor.
fn wall(left: i32, width: i32, height: i32) -> String {
    let corners = format!("0, 0, {width}, 0, {width}, -{height}, 0, -{height}");
    node(
        &format!("Wall{left}"),
        "Rock",
        (left, 300),
        &format!("polygon = PackedVector2Array({corners})"),
    )
}

/// A basin 64 wide between two walls, in which a pailful is 10 pixels deep.
fn tank(name: &str, left: i32, height: i32, water: i32, more: &str) -> String {
    let properties = format!("size = Vector2(64, {height})\nwater = {water}\n{more}");
    [
        wall(left - 8, 8, height),
        wall(left + 64, 8, height),
        node(name, "Basin", (left, 300 - height), &properties),
    ]
    .concat()
}

/// A full tank at x 100 to 164, and an empty one at x 200 to 264.
fn two_tanks(more_of_the_second: &str) -> String {
    tank("Full", 100, 30, 30, "") + &tank("Empty", 200, 30, 0, more_of_the_second)
}

fn with_moves(game: &Game, moves: &[&str]) -> Game {
    edited(game, |state| {
        state
            .levels
            .extend(moves.iter().map(|it| (it.to_string(), 1)))
    })
}

fn placed(game: &Game, feet: Point) -> Game {
    edited(game, |state| {
        state.body = bailiwick_core::movement::Body::at(feet)
    })
}

/// The player at rest at a place, facing right.
fn at(game: &Game, x: i32, y: i32) -> Game {
    let mut game = placed(game, Point::new(x, y));
    hold(&mut game, IDLE, 2);
    game
}

fn depths(game: &Game) -> Vec<i32> {
    Vec::from_iter(
        game.surroundings()
            .pools
            .iter()
            .map(|it| it.bottom - it.top),
    )
}

/// Presses, and waits for what was thrown to come down.
fn stroke(game: &mut Game) -> Vec<Event> {
    [press(game), hold(game, IDLE, 70)].concat()
}

fn count(events: &[Event], is_it: impl Fn(CaveEvent) -> bool) -> usize {
    events
        .iter()
        .filter(|it| matches!(it, Event::InCave(event) if is_it(*event)))
        .count()
}

fn hint(game: &Game) -> String {
    match game.prompt() {
        Some(bailiwick_core::game::Prompt::Hint(phrase)) => game.content().say(&phrase),
        other => format!("{other:?}"),
    }
}
