//! What the game tells the player to do, and what a press made by habit may not do.

use bailiwick_core::content::Technique;
use bailiwick_core::content::level::SpotKind;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::input::Input;
use bailiwick_core::place::{Place, Screen};
use bailiwick_core::units::Money;

use crate::scenario::*;

fn goal(game: &Game) -> String {
    CONTENT.say(&game.goal().phrase)
}

#[test]
fn bailing_on_while_drifting_onto_the_bank_opens_nothing() {
    let start = started_at("pool:pond");
    let depot = start.layout().find(SpotKind::Depot(1)).unwrap();
    for tool in CONTENT
        .tools
        .iter()
        .filter(|tool| tool.technique != Technique::Aim)
    {
        for (period, down) in [(8, 3), (30, 4), (60, 4), (80, 66)] {
            let holding = edited(&start, |state| {
                state.levels.insert(tool.id.clone(), 1);
                state.tool = tool.id.clone();
            });
            let mut game = standing_at(&holding, holding.pools().mooring(1));
            for tick in 0..1_500 {
                let way = depot.x - game.state().body.feet.x;
                // Some tools take the direction keys while the button is down.
                let drift = Input::toward(if way.abs() > 4 { way } else { 0 });
                let is_stuck = game.state().body.velocity[0] == 0.0 && way.abs() > 4;
                let input = Input {
                    up: is_stuck && tick % 2 == 0,
                    ..drift
                };
                game.tick(input.acting(tick % period < down));
                assert_eq!(game.state().screen, None, "{} every {period}", tool.id);
                assert_eq!(game.state().place, Place::Surface);
            }
            if tool.technique == Technique::Heave {
                hold(&mut game, Input::default(), 75);
                press(&mut game);
                assert_eq!(game.state().screen, Some(Screen::Shop));
                assert!(!game.is_in_rhythm());
            }
        }
    }
}

#[test]
fn the_goal_can_be_met_by_a_player_with_no_money_and_no_tool() {
    let mut game = new_game();
    drain_to(&mut game, 0, 1000);
    let mut broke = edited(&game, |state| state.money = Money(500));
    assert_eq!(goal(&broke), "Collect a free Bucket from the shop");
    assert!(goal(&game).starts_with("Buy a Lantern"));

    (1..CONTENT.pools.len()).for_each(|pool| drop(drain_to(&mut broke, pool, 1000)));
    assert_eq!(goal(&broke), "Choose what to build on the dry bed");
    let broke = edited(&broke, |state| {
        state.money = Money::ZERO;
        state.levels.insert(CONTENT.pools[0].builds[0].clone(), 1);
    });
    assert_eq!(goal(&broke), "Fetch the Spade from Muddy Hollow");
}

#[test]
fn the_hint_of_a_false_wall_comes_only_when_one_hides_all_that_is_left() {
    let game = started_at("cave:muddy_hollow");
    let cave = &CONTENT.caves[game.caves().current().unwrap()];
    let hinted = cave.loot.iter().filter(|last| {
        let others = cave.loot.iter().filter(|loot| loot.id != last.id);
        let game = edited(&game, |state| {
            let saved = state.caves.get_mut(&cave.id).unwrap();
            let taken = others.chain(&cave.prizes);
            saved.loot_collected = taken.map(|loot| loot.id.clone()).collect();
            saved.solved = game
                .layout()
                .cavern
                .puzzles
                .iter()
                .map(|it| it.id.clone())
                .collect();
        });
        goal(&game).contains("Not every wall")
    });
    let hinted = Vec::from_iter(hinted.map(|loot| loot.id.as_str()));
    let is_hinted = ["scrap", "toolbox", "lunchbox"].map(|id| hinted.contains(&id));
    assert_eq!(is_hinted, [false, false, true]);
}

#[test]
fn the_van_does_not_offer_the_stop_that_it_stands_at() {
    let mut game = beside(&started_at("pool:pond"), SpotKind::Depot(1));
    assert_eq!(game.surface().rides(), [0]);
    press(&mut game);
    game.apply(Command::Ride(0)).unwrap();
    assert_eq!(game.surface().rides(), [1]);
}
