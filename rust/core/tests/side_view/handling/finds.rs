//! Each kind of find, and the last of the water.

use bailiwick_core::event::{Event, Milestone, SurfaceEvent};
use bailiwick_core::game::{Command, Game, ScriptCommand};
use bailiwick_core::surface::{Burden, GURGLE_THOUSANDTHS, Hands, Task};
use bailiwick_core::units::{Money, Water};

use super::site::*;
use super::situation::*;

fn is_taken(game: &Game) -> bool {
    game.surface().is_taken(NEAR, 0)
}

/// The find lies at y 60 in the left pocket.
fn over(kind: &str, left_level: i32) -> Game {
    let game = Site::new(LIPPED).with_find(kind, 400).play(&[]);
    game.with_levels(&[left_level, 35]).at(400)
}

#[test]
fn a_loose_find_is_picked_up_in_passing_once_and_only_when_it_is_bare() {
    let (wet, bare) = (over("loose", 59), over("loose", 60));
    assert_eq!(hindrance(&wet), "task.under_water");
    let prized = bare.owning("test_salvage");
    let earned = [wet, bare, prized].map(|mut game| {
        wait(&mut game, 1.0);
        game.state().money
    });
    assert_eq!(earned, [0, 100, 200].map(Money));
}

#[test]
fn a_find_is_announced_as_the_water_leaves_it() {
    let mut game = over("stuck", 59).placing("near_pump", 300);
    let events = wait(&mut game, 10.0);
    assert_eq!(
        count(&events, |it| matches!(it, SurfaceEvent::Surfaced { .. })),
        1
    );
}

#[test]
fn a_stuck_find_has_to_be_wrenched_out() {
    let mut game = over("stuck", 60);
    wait(&mut game, 1.0);
    assert!(!is_taken(&game));
    assert!(see_through(&mut game) > 120 && is_taken(&game));
    assert!(game.apply(Command::Handle).is_err());
}

#[test]
fn rain_and_diving_each_reach_a_find_under_more_water() {
    let reaches = |game: &Game| game.surface().can_take(NEAR, 0);
    let in_rain = |row| {
        over("stuck", row)
            .owning("test_rain")
            .when(|it| it.is_raining())
    };
    let diving = |row| over("stuck", row).owning("test_depth");
    assert!(reaches(&in_rain(50)) && !reaches(&in_rain(49)));
    assert!(reaches(&diving(40)) && !reaches(&diving(39)));
}

#[test]
fn a_stranded_fish_pays_when_it_is_thrown_to_deep_water() {
    assert_eq!(hindrance(&over("fish", 55)), "task.fish.swimming");
    let mut game = over("fish", 60);
    see_through(&mut game);
    assert_eq!(
        game.surface().hands(),
        Hands::Holding(Burden::Fish(NEAR, 0))
    );
    assert!(!is_taken(&game));
    assert_eq!(
        hindrance(&game.with_levels(&[60, 55]).at(600)),
        "task.fish.carry"
    );
    see_through(&mut game);
    assert!(is_taken(&game) && game.surface().hands() == Hands::Free);
}

#[test]
fn a_plug_is_pulled_under_water_and_its_whirlpool_drags_and_sells_a_share_of_the_pool() {
    assert_eq!(hindrance(&over("plug", 39)), "task.plug.too_deep");
    let mut game = over("plug", 40).on_the_bed_at(400);
    see_through(&mut game);
    game = game.at(460);
    let (money, other) = (game.state().money, pockets(&game)[1]);
    let swallowed = lost_in(&mut game, 6.0);
    assert_eq!(swallowed, Water(GALLONS * 60));
    assert_eq!(
        (game.state().money - money, pockets(&game)[1]),
        (Money(swallowed.0), other)
    );
    assert!(game.state().body.feet.x < 420 && game.pools().state(NEAR).whirlpools.is_empty());
}

#[test]
fn the_dregs_gurgle_away_by_themselves_and_are_paid_for() {
    let mut game = Site::new(LIPPED).play(&[]);
    let short_of_it = Water(GALLONS * u64::from(GURGLE_THOUSANDTHS) - 1);
    game.apply(ScriptCommand::DrainPool(NEAR, short_of_it).into())
        .unwrap();
    assert_eq!(lost_in(&mut game, 1.0), Water::ZERO);
    game.apply(ScriptCommand::DrainPool(NEAR, Water(1)).into())
        .unwrap();
    let events = wait(&mut game, 4.0);
    assert_eq!(count(&events, |it| *it == SurfaceEvent::Gurgling(NEAR)), 1);
    assert!(events.contains(&Event::Reached(Milestone::PoolDrained(1))));
    assert_eq!(game.state().money, Money(GALLONS * 1000 + 4 * 100));
}

#[test]
fn where_there_are_plugs_what_is_stuck_is_dived_for() {
    let site = Site::new(BOWL).with_find("stuck", 400);
    assert!(!(site.play(&[]).with_levels(&[40]).surface()).can_take(NEAR, 0));
    let game = site.with_find("plug", 700).play(&[]);
    assert_eq!(
        hindrance(&game.with_levels(&[39]).at(400)),
        "task.under_water"
    );
    let mut game = game.with_levels(&[40]).on_the_bed_at(400);
    see_through(&mut game);
    assert!(is_taken(&game));
}

#[test]
fn a_find_is_taken_before_a_pump_that_stands_nearer() {
    let game = over("stuck", 60).placing("near_pump", 426);
    let task = |game: &Game, x| game.at(x).surface().offer().unwrap().task;
    assert_eq!(task(&game, 426), Task::Find(NEAR, 0));
    assert!(matches!(task(&game, 436), Task::Lift(_)));
    assert!(matches!(
        task(&game.with_levels(&[50, 35]), 426),
        Task::Lift(_)
    ));
}
