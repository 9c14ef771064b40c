//! The rules of the Underworks, played through a whole [`Game`].

mod finds;
mod portals;
mod rooms;
mod saving;
mod walking;

use std::sync::{Arc, LazyLock};

use super::area::step_rules::Tide;
use super::area::test_maps::test_map;
use super::{Button, Tone, UnderworksCommand};
use crate::bot::maze::{MazeBot, wants_to_shop};
use crate::content::underworks::area::{Find, MazeTool};
use crate::content::underworks::rules::ShardWare;
use crate::content::{Content, Files};
use crate::event::{Event, Refusal, UnderworksEvent};
use crate::game::{Command, Game};
use crate::geometry::grid::Direction::{East, North, South, West};
use crate::geometry::grid::{Pose, Tile};
use crate::input::Input;
use crate::place::Panel;

pub(crate) static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::load(&Files::built_in()).unwrap()));

pub(crate) fn shipped() -> &'static crate::content::underworks::AreaData {
    &CONTENT.underworks.almanac
}

pub(super) fn in_maze_of(seed: &str, number: u32) -> Game {
    let mut game = Game::new(CONTENT.clone(), seed)
        .started_at(&format!("maze:{number}"))
        .unwrap();
    game.tick(Input::default());
    game
}

fn in_maze(number: u32) -> Game {
    in_maze_of("tests", number)
}

/// A game in which maze 1 is the area drawn. See [`test_map`].
fn in_sketch(drawing: &str) -> Game {
    let mut game = in_maze(1);
    let area = test_map(drawing);
    let spawn = area.spawn;
    *game.area_mut() = area;
    game.below(|it| it.record_mut().unwrap().explored = Default::default());
    game.place_player(spawn);
    game.drain_events();
    game
}

fn hold(game: &mut Game, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(input));
}

/// Taps each key in turn, and waits for the player to come to rest.
pub(super) fn tap(game: &mut Game, moves: &[Button]) {
    for action in moves {
        while *action == Button::Use
            && game.underworks().rpg().scene.is_none()
            && game.underworks().waits_for_rest()
        {
            game.tick(Input::default());
        }
        game.tick(action.input());
        game.tick(Input::default());
        while game.state().underworks.walker.motion.is_some() {
            game.tick(Input::default());
        }
    }
}

/// Steps into a dead end from the tile in front of it, with nobody in the way.
fn step_into(game: &mut Game, tile: Tile) {
    game.area_mut().fixtures = Default::default();
    while game.underworks().tide() == Tide::High || game.underworks().tide_in(30) == Tide::High {
        game.tick(Input::default());
    }
    let out = game.underworks().area().unwrap().facing_out(tile);
    game.place_player(Pose::new(out.ahead(), out.facing.opposite()));
    tap(game, &[Button::Forward]);
}

fn step_into_exit(game: &mut Game) {
    step_into(game, game.underworks().area().unwrap().exit.unwrap().tile);
}

fn step_into_entry(game: &mut Game) {
    step_into(game, game.underworks().area().unwrap().spawn.tile);
}

fn fetch(game: &mut Game, find: Find) {
    let tile = game
        .underworks()
        .pickups_left()
        .find(|pickup| pickup.find == find)
        .unwrap()
        .tile;
    step_into(game, tile);
}

fn use_sluice(game: &mut Game) {
    game.tick(Input::default());
    game.place_player(game.underworks().area().unwrap().sluice.unwrap());
    tap(game, &[Button::Use]);
}

fn happenings(game: &mut Game) -> Vec<UnderworksEvent> {
    let below = |event| match event {
        Event::InUnderworks(happening) => Some(happening),
        _ => None,
    };
    game.drain_events().into_iter().filter_map(below).collect()
}

pub(super) fn last_line(game: &Game) -> (Tone, String) {
    let (tone, phrase) = game.underworks().log().lines.back().unwrap();
    (*tone, CONTENT.say(phrase))
}

/// Plays the maze that the game is in to its end, and gives the ticks taken.
fn solve(game: &mut Game) -> u64 {
    let (number, began) = (
        game.underworks().current_maze().unwrap(),
        game.state().ticks,
    );
    let mut explorer = MazeBot::default();
    while !game.state().underworks.is_done(number) {
        match game.underworks().panel() {
            Some(Panel::ShardShop) if wants_to_shop(game) => game
                .apply(UnderworksCommand::Buy(ShardWare::WideSluices).into())
                .unwrap(),
            Some(_) => game.apply(Command::Close).unwrap(),
            None => game.tick(explorer.solve(game).expect("the map shows a way on")),
        }
        assert!(
            game.state().ticks - began < 60 * 600,
            "maze {number} of {}",
            game.state().seed_text
        );
    }
    game.state().ticks - began
}

#[test]
fn the_explorer_finishes_mazes_of_every_stratum_with_the_sluice_open_and_the_story_in_hand() {
    for number in 1..=29 {
        for seed in ["one", "two"] {
            let mut game = in_maze_of(seed, number);
            let ticks = solve(&mut game);
            let line = game
                .underworks()
                .hub_entries()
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
                game.underworks()
                    .log()
                    .lines
                    .iter()
                    .all(|(_, line)| CONTENT.english.contains_key(&line.key))
            );
        }
    }
}
