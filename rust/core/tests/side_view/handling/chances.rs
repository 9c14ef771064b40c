//! The soakaway and the barge.

use bailiwick_core::event::SurfaceEvent;
use bailiwick_core::game::{Game, ScriptCommand};
use bailiwick_core::input::Input;
use bailiwick_core::surface::ChanceKind;
use bailiwick_core::units::{Money, Water, ticks};

use super::site::*;
use super::situation::*;
use crate::scenario::hold;

fn after(seconds: f32, floor: &[(i32, i32)]) -> Game {
    let mut game = Site::new(floor).with_chances().play(&[]);
    let skip = ScriptCommand::SkipTicks(ticks(seconds).into());
    game.apply(skip.into()).unwrap();
    game
}

fn kind(game: &Game) -> Option<ChanceKind> {
    game.surface().chance().map(|it| it.kind)
}

fn column(game: &Game) -> i32 {
    game.surface().chance().unwrap().at.x
}

#[test]
fn the_two_take_turns_with_a_rest_between_and_pass_over_shallow_water() {
    use ChanceKind::{Barge, Soakaway};
    assert_eq!(
        [5.0, 15.0, 25.0, 35.0, 55.0].map(|seconds| kind(&after(seconds, BOWL))),
        [None, Some(Soakaway), None, Some(Barge), Some(Soakaway)]
    );
    let barge_at = |row| kind(&after(35.0, BOWL).with_levels(&[row]));
    assert_eq!([44, 45].map(barge_at), [Some(Barge), None]);
}

#[test]
fn a_chance_stays_put_as_the_water_falls_and_keeps_to_what_is_wet() {
    let game = after(15.0, LIPPED);
    assert_eq!(column(&game), column(&game.with_levels(&[20, 20])));
    assert!(column(&game.with_levels(&[60, 35])) > 500);
    assert_eq!(kind(&game.with_levels(&[60, 60])), None);
}

#[test]
fn a_soakaway_opens_once_to_a_diver_and_swallows_more_the_sooner_that_is() {
    let swallowed = |seconds| {
        let game = after(seconds, BOWL);
        let mut game = game.on_the_bed_at(column(&game));
        let down = Input {
            down: true,
            ..Input::default()
        };
        let events = hold(&mut game, down, ticks(12.0));
        assert_eq!(
            count(&events, |it| matches!(it, SurfaceEvent::PlugPulled(_))),
            1
        );
        let gone = game.pools().state(NEAR).drained;
        assert_eq!(game.state().money, Money(gone.0));
        gone.gallons() / GALLONS as f64
    };
    assert!((swallowed(10.0) - 0.05).abs() < 0.001);
    assert!((swallowed(16.0) - 0.02).abs() < 0.001);

    let game = after(10.0, BOWL);
    assert_eq!(lost_in(&mut game.at(column(&game)), 12.0), Water::ZERO);
}

#[test]
fn the_barge_pays_more_than_a_float_and_takes_nothing_once_it_has_left() {
    let cents_for_each_part = |mut game: Game| {
        let caught = sold(&[work(&mut game, 3.0), wait(&mut game, 2.0)].concat());
        assert!(caught > Water::ZERO);
        game.state().money.0 as f64 / caught.0 as f64
    };
    let game = after(30.0, BOWL);
    let x = column(&game);
    assert_eq!(cents_for_each_part(game.at(x + 20)), 3.0);
    let elsewhere = if x > 500 { 300 } else { 700 };
    let at_a_float = game.placing("near_float", elsewhere).at(elsewhere + 20);
    assert_eq!(cents_for_each_part(at_a_float), 1.0);
    assert_eq!(after(41.0, BOWL).surface().barge(), None);
}

#[test]
fn a_soakaway_is_the_goal_of_a_player_in_its_pool() {
    let game = after(15.0, BOWL).at(450);
    let goal = game.goal();
    assert_eq!(
        (&*goal.phrase.key, goal.at.map(|it| it.x)),
        ("goal.soakaway", Some(column(&game)))
    );
    assert_eq!(game.at(100).goal().phrase.key, "goal.drain");
}
