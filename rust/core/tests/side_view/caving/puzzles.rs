//! Solving a puzzle, putting it back, and the map.

use bailiwick_core::bot::{Bot, BotAction, Strategy};
use bailiwick_core::event::Milestone;
use bailiwick_core::game::Command;

use super::*;

/// Two pails in the second tank open a gate at x 400.
pub(super) fn pouring(solution: &str) -> Vec<String> {
    let words = "title = \"Fill it\"\ntext = \"With water\"\ngoal = \"full\"\nswitch = \"done\"";
    vec![
        two_tanks("mark = 18\nswitch = \"full\""),
        node(
            "Gate",
            "Gate",
            (400, 300),
            "height = 200\nswitch = \"done\"",
        ),
        node(
            "Pour",
            "Puzzle",
            (60, 300),
            &format!("{words}\nsolution = \"{solution}\""),
        ),
    ]
}

#[test]
fn a_solved_puzzle_stays_solved_and_completes_its_cave() {
    let mut game = at(&Fixture::of(&pouring("")).play(), 140, 300);
    assert_eq!(game.content().say(&game.goal().phrase), "Fill it");
    let events = hold(&mut game, IDLE.acting(true), 200);
    assert_eq!(count(&events, |it| it == CaveEvent::Solved(0)), 1);
    assert!(events.contains(&Event::Reached(Milestone::CaveComplete(
        "fixture".to_owned()
    ))));

    game.apply(Command::LeaveCave).unwrap();
    let game = game.started_at("cave:fixture").unwrap();
    assert_eq!(
        (depths(&game), game.is_switched_on("done")),
        (vec![30, 0], Ok(true))
    );
}

#[test]
fn the_plaque_gives_a_hint_and_once_disturbed_puts_the_water_back() {
    let start = at(&Fixture::of(&pouring("")).play(), 60, 300);
    assert_eq!(hint(&start), "With water");
    let mut game = at(&start, 140, 300);
    (0..2).for_each(|_| drop(stroke(&mut game)));
    let mut game = at(&game, 60, 300);
    assert_eq!(depths(&game), [20, 10]);
    assert!(press(&mut game).contains(&Event::InCave(CaveEvent::PutBack(0))));
    assert_eq!(depths(&game), [30, 0]);
}

#[test]
fn a_puzzles_lever_cannot_be_snatched_in_mid_air() {
    let lever = node("Lever", "Lever", (320, 240), "switch = \"high\"");
    let [alone, in_a_puzzle] = [vec![], pouring("")].map(|mut nodes| {
        nodes.push(lever.clone());
        let mut game = at(&Fixture::of(&nodes).play(), 320, 300);
        hold(&mut game, UP, 18);
        press(&mut game);
        game.is_switched_on("high").unwrap()
    });
    assert_eq!([alone, in_a_puzzle], [true, false]);
}

#[test]
fn the_bot_puts_a_muddled_puzzle_back_and_solves_it() {
    let mut game = at(&Fixture::of(&pouring("pour Full Empty 2")).play(), 140, 300);
    (0..3).for_each(|_| drop(stroke(&mut game)));
    let (mut bot, mut events) = (Bot::new(Strategy::NoMazes), Vec::new());
    while game.caves().current().is_some() && events.len() < 500 {
        let BotAction::Hold(input) = bot.act(&game) else {
            panic!("there is nothing to choose")
        };
        events.extend(hold(&mut game, input, 1));
    }
    assert_eq!(
        [CaveEvent::PutBack(0), CaveEvent::Solved(0)].map(|it| count(&events, |event| event == it)),
        [1, 1]
    );
}

#[test]
fn the_map_shows_what_has_been_seen_and_not_had() {
    let prize = node("Prize", "LootNode", (600, 300), "loot_id = \"prize\"");
    let fixture = Fixture::of(&[prize]).with_prize(serde_json::json!({ "moves": ["jet"] }));
    let marks = |game: &Game| {
        Vec::from_iter(
            game.caves()
                .to_do(game.caves().current().unwrap())
                .map(|it| it.is_seen),
        )
    };
    let game = at(&fixture.play(), 80, 300);
    assert_eq!(marks(&game), [false]);
    let game = at(&game, 550, 300);
    assert_eq!(
        (marks(&game), hint(&game).as_str()),
        (
            vec![true],
            "For later: this needs the Jet, from Collapsed Mine"
        )
    );
    let mut game = at(&game, 600, 300);
    press(&mut game);
    assert_eq!(marks(&game), [false; 0]);
}
