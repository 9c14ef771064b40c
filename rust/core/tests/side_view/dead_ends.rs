//! Whatever a player has cut, placed and bought, the pool can still be finished and the goal says how.

use bailiwick_core::balance::play_tick;
use bailiwick_core::bot::{Bot, Strategy};
use bailiwick_core::game::{Command, Game, Place, ScriptCommand};
use bailiwick_core::input::Input;
use bailiwick_core::random::Stream;
use bailiwick_core::surface::Hands;
use bailiwick_core::units::{Water, ticks};

use crate::scenario::{CONTENT, edited, hold};

/// Wanders, handles whatever is there and spends all that there is, while the pool falls by fits.
fn play_at_random(game: &mut Game, pool: usize, dice: &mut Stream) {
    let columns = CONTENT.surface.basins[pool].columns();
    for _ in 0..dice.within(100..=500) {
        let ware = dice.below(CONTENT.wares.len() as u32) as usize;
        let commands = match dice.below(12) {
            0..=3 => vec![Command::Handle],
            4 => vec![Command::NextTool],
            5 => vec![
                Command::CallShop,
                Command::Buy { ware, count: 1 },
                Command::Build(ware),
            ],
            6 => vec![
                ScriptCommand::DrainPool(pool, Water(CONTENT.pools[pool].gallons.0 / 60)).into(),
            ],
            _ => Vec::new(),
        };
        for command in commands
            .into_iter()
            .chain([Command::Close, Command::LeaveCave])
        {
            _ = game.apply(command);
        }
        let aim = columns.start - 60 + dice.below(columns.len() as u32 + 120) as i32;
        let input = Input {
            up: dice.chance(15),
            down: dice.chance(20),
            ..Input::toward(aim - game.state().body.feet.x).acting(dice.chance(40))
        };
        hold(game, input, dice.within(5..=90));
        assert_goal_leads_on(game);
    }
}

fn assert_goal_leads_on(game: &Game) {
    let (goal, surface) = (game.goal(), game.surface());
    let words = CONTENT.say(&goal.phrase);
    assert!(!words.contains("goal.") && !words.contains('{'), "{words}");
    let is_in_cave = game.state().place != Place::Surface;
    let is_busy = surface.hands() != Hands::Free || game.pools().carried() > Water::ZERO;
    let is_at_work = surface
        .pool_at_hand()
        .is_some_and(|it| surface.can_work(it));
    let is_named =
        goal.ware.is_some() || goal.phrase.key == "goal.spade" || goal.phrase.key == "goal.scoop";
    let is_done = game.pools().first_wet().is_none();
    assert!(
        goal.at.is_some() || is_named || is_at_work || is_busy || is_in_cave || is_done,
        "{words}"
    );
}

fn assert_no_dead_end(pool: usize, seed: u32) {
    let game = Game::new(CONTENT.clone(), &seed.to_string());
    let mut game = game
        .started_at(&format!("pool:{}", CONTENT.pools[pool].id))
        .unwrap();
    play_at_random(
        &mut game,
        pool,
        &mut Stream::new(seed, pool as u64, "random player"),
    );
    let mut bot = Bot::new(Strategy::NoMazes);
    for _ in 0..ticks(30.0 * 60.0) {
        if game.pools().is_dry(pool) {
            return;
        }
        play_tick(&mut bot, &mut game);
        game.drain_events();
    }
    let (at, goal) = (game.state().body.feet, CONTENT.say(&game.goal().phrase));
    panic!(
        "pool {pool}, seed {seed}: stuck at {at:?} with {:?} and \"{goal}\"",
        game.surface().hands()
    );
}

#[test]
fn each_pool_can_be_finished_after_random_play() {
    (0..5).for_each(|pool| (0..2).for_each(|seed| assert_no_dead_end(pool, seed)));
}

#[test]
fn the_bog_can_be_finished_with_a_pump_stranded_above_its_ladder() {
    assert_no_dead_end(3, 5);
}

#[test]
#[ignore = "plays two hundred pools"]
fn each_pool_can_be_finished_after_many_random_players() {
    (0..5).for_each(|pool| (2..42).for_each(|seed| assert_no_dead_end(pool, seed)));
}

#[test]
fn the_bot_takes_up_a_tool_that_can_work_the_pool() {
    let at_the_pond = Game::new(CONTENT.clone(), "tests").started_at("pool:pond");
    let mut game = edited(&at_the_pond.unwrap(), |state| state.tool = "hands".into());
    assert!(!game.surface().can_work(1));
    play_tick(&mut Bot::default(), &mut game);
    assert!(game.surface().can_work(1));
}
