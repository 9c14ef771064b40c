//! The rules of the Underworks, played through a whole [`Game`].

mod finds;
mod portals;
mod saving;
mod walking;

use std::sync::{Arc, LazyLock};

use super::area::{Find, MazeTool};
use super::explorer::{Explorer, wants_to_shop};
use super::grid::Direction::{East, North, South, West};
use super::grid::{Pose, Tile};
use super::messages::{Happening, Order, Panel, Tone};
use super::passage::Tide;
use super::rules::Ware;
use super::sketch::sketch;
use super::walker::Move;
use crate::content::{Content, Files};
use crate::game::{Command, Event, Game, Refusal};
use crate::input::Input;

pub(super) static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::load(&Files::built_in()).unwrap()));

pub(super) fn shipped() -> &'static super::almanac::Almanac {
    &CONTENT.underworks.almanac
}

pub(super) fn in_maze_of(seed: &str, number: u32) -> Game {
    let mut game = Game::new(CONTENT.clone(), seed);
    game.start_at(&format!("maze:{number}")).unwrap();
    game.tick(Input::default());
    game
}

fn in_maze(number: u32) -> Game {
    in_maze_of("tests", number)
}

/// A game in which maze 1 is the area drawn. See [`sketch`].
fn in_sketch(drawing: &str) -> Game {
    let mut game = in_maze(1);
    let area = sketch(drawing);
    let spawn = area.spawn;
    game.area = Some(Arc::new(area));
    game.record_mut().unwrap().explored = Default::default();
    game.place_walker(spawn);
    game.take_events();
    game
}

fn hold(game: &mut Game, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(input));
}

/// Taps each key in turn, and waits for the player to come to rest.
pub(super) fn tap(game: &mut Game, moves: &[Move]) {
    for action in moves {
        while *action == Move::Use && game.dwellers().scene.is_none() && game.waits_for_rest() {
            game.tick(Input::default());
        }
        game.tick(action.input());
        game.tick(Input::default());
        while game.state.underworks.walker.motion.is_some() {
            game.tick(Input::default());
        }
    }
}

/// Steps into a dead end from the tile in front of it, with nobody in the way.
fn step_into(game: &mut Game, tile: Tile) {
    Arc::make_mut(game.area.as_mut().unwrap()).fixtures = Default::default();
    while game.tide() == Tide::High || game.tide_in(30) == Tide::High {
        game.tick(Input::default());
    }
    let out = game.area().unwrap().facing_out(tile);
    game.place_walker(Pose::new(out.ahead(), out.facing.opposite()));
    tap(game, &[Move::Forward]);
}

fn step_into_exit(game: &mut Game) {
    step_into(game, game.area().unwrap().exit.unwrap().tile);
}

fn step_into_entry(game: &mut Game) {
    step_into(game, game.area().unwrap().spawn.tile);
}

fn fetch(game: &mut Game, find: Find) {
    let tile = game
        .pickups_left()
        .find(|pickup| pickup.find == find)
        .unwrap()
        .tile;
    step_into(game, tile);
}

fn use_sluice(game: &mut Game) {
    game.tick(Input::default());
    game.place_walker(game.area().unwrap().sluice.unwrap());
    tap(game, &[Move::Use]);
}

fn happenings(game: &mut Game) -> Vec<Happening> {
    let below = |event| match event {
        Event::Underworks(happening) => Some(happening),
        _ => None,
    };
    game.take_events().into_iter().filter_map(below).collect()
}

pub(super) fn last_line(game: &Game) -> (Tone, String) {
    let (tone, phrase) = game.log().lines.back().unwrap();
    (*tone, CONTENT.say(phrase))
}

/// Plays the maze that the game is in to its end, and gives the ticks taken.
fn solve(game: &mut Game) -> u64 {
    let (number, began) = (game.current_maze().unwrap(), game.state.ticks);
    let mut explorer = Explorer::default();
    while !game.state.underworks.is_done(number) {
        match game.panel() {
            Some(Panel::ShardShop) if wants_to_shop(game) => {
                game.apply(Order::Buy(Ware::WideSluices).into()).unwrap()
            }
            Some(_) => game.apply(Command::Close).unwrap(),
            None => game.tick(explorer.solve(game).expect("the map shows a way on")),
        }
        assert!(
            game.state.ticks - began < 60 * 600,
            "maze {number} of {}",
            game.state.seed_text
        );
    }
    game.state.ticks - began
}

#[test]
fn the_explorer_finishes_mazes_of_every_stratum_with_the_sluice_open_and_the_story_in_hand() {
    for number in 1..=29 {
        for seed in ["one", "two"] {
            let mut game = in_maze_of(seed, number);
            let ticks = solve(&mut game);
            let line = game
                .destinations()
                .into_iter()
                .find(|line| line.number == number)
                .unwrap();
            assert!(line.sluice_open, "maze {number}");
            assert!(
                line.left_to_find
                    .iter()
                    .all(|&find| find == Find::MazeShard),
                "maze {number}"
            );
            assert!(ticks < 60 * 300, "maze {number} took {ticks} ticks");
            // Every line of the log is in the text files.
            assert!(
                game.log()
                    .lines
                    .iter()
                    .all(|(_, line)| CONTENT.english.contains_key(&line.key))
            );
        }
    }
}
