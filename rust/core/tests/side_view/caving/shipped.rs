//! The six caves of the story.

use bailiwick_core::bot::{Bot, BotAction, Strategy};
use bailiwick_core::content::Moves;
use bailiwick_core::event::Milestone;
use bailiwick_core::random::Stream;
use bailiwick_core::units::seconds;

use super::*;

/// Plays on until a cave is complete, for at most so many seconds.
fn complete(game: &mut Game, id: &str, most: f64) {
    let (mut bot, goal, start) = (
        Bot::new(Strategy::NoMazes),
        Milestone::CaveComplete(id.to_owned()),
        game.state().ticks,
    );
    while !goal.is_reached(game) {
        assert!(
            seconds(game.state().ticks - start) < most,
            "{id}: stuck at {:?}",
            game.state().body
        );
        let input = match bot.act(game) {
            BotAction::Hold(input) => input,
            BotAction::Choose(command) => game.apply(command).map_or(IDLE, |()| IDLE),
        };
        hold(game, input, 1);
    }
}

#[test]
fn each_has_its_puzzles_its_wing_its_creatures_and_its_lamps() {
    for layout in &CONTENT.cave_layouts[..STORY_CAVES] {
        let cavern = &layout.cavern;
        assert!(cavern.puzzles.len() >= 3 && cavern.lamps.len() >= 3);
        assert!(!cavern.wings.is_empty() && !cavern.creatures.is_empty());
    }
    let homes = Vec::from_iter(Moves::ALL.iter().map(|it| CONTENT.home_of(it).unwrap().0));
    assert_eq!(homes, [0, 1, 2, 3, 4]);
}

#[test]
fn each_is_completed_and_takes_the_bot_two_and_a_half_minutes_or_more() {
    for cave in &CONTENT.caves[..STORY_CAVES] {
        let mut game = started_at(&format!("cave_full:{}", cave.id));
        complete(&mut game, &cave.id, 900.0);
        assert!(seconds(game.state().ticks) >= 150.0, "{}", cave.id);
    }
}

#[test]
fn each_move_wins_a_prize_that_was_in_sight_before_it() {
    for wanted in Moves::ALL.iter() {
        let before = CONTENT.home_of(wanted).unwrap().0.saturating_sub(1);
        assert!(
            CONTENT.caves[before]
                .prizes
                .iter()
                .any(|it| it.needs.moves.has(wanted)),
            "{wanted:?}"
        );
    }
}

#[test]
#[ignore = "plays every cave many times"]
fn each_can_be_completed_after_random_play_in_any_of_its_puzzles() {
    for (cave, layout) in CONTENT
        .caves
        .iter()
        .zip(&CONTENT.cave_layouts)
        .take(STORY_CAVES)
    {
        let start = with_moves(
            &started_at(&format!("cave_full:{}", cave.id)),
            &["spade", "hook", "helmet", "jet", "umbrella"],
        );
        for (seed, (index, puzzle)) in (0..)
            .zip(layout.cavern.puzzles.iter().enumerate().cycle())
            .take(16)
        {
            let mut game = edited(&placed(&start, puzzle.at), |state| {
                let earlier = layout.cavern.puzzles[..index]
                    .iter()
                    .map(|it| it.id.clone());
                state
                    .caves
                    .get_mut(&cave.id)
                    .unwrap()
                    .solved
                    .extend(earlier);
            });
            let mut dice = Stream::new(seed, 0, "caves");
            for _ in 0..200 {
                let before = game.clone();
                let [up, down, act] = [3, 6, 2].map(|odds| dice.below(odds) == 0);
                hold(
                    &mut game,
                    Input {
                        up,
                        down,
                        act,
                        ..Input::toward(dice.below(3) as i32 - 1)
                    },
                    6 + dice.below(30),
                );
                if dice.below(8) == 0 {
                    _ = game.apply(bailiwick_core::game::Command::Handle);
                }
                // From outside, the bot would go and complete the other caves first.
                if game.caves().current().is_none() {
                    game = before;
                }
            }
            println!("{} {} seed {seed}", cave.id, puzzle.id);
            complete(&mut game, &cave.id, 900.0);
        }
    }
}

fn after_the_ending() -> Game {
    let file = include_bytes!("../../../../../tests/saves/v2/ending.json");
    let mut game = bailiwick_core::save::from_bytes(&CONTENT, file).unwrap();
    _ = game.apply(bailiwick_core::game::Command::Close);
    game.apply(bailiwick_core::game::Command::LeaveCave)
        .unwrap();
    let builds = CONTENT.pools.iter().map(|pool| (pool.builds[0].clone(), 1));
    edited(&game, |state| state.levels.extend(builds))
}

#[test]
fn a_save_from_after_the_ending_is_led_back_to_the_caves() {
    let game = after_the_ending();
    assert!(game.stats().moves() == Moves::NONE && !game.caves().is_complete(0));
    assert_eq!(
        CONTENT.say(&game.goal().phrase),
        "Fetch the Spade from Muddy Hollow"
    );
}

#[test]
#[ignore = "plays every cave"]
fn a_save_from_after_the_ending_can_complete_every_cave() {
    let mut game = after_the_ending();
    for cave in &CONTENT.caves[..STORY_CAVES] {
        complete(&mut game, &cave.id, 3_000.0);
    }
}
