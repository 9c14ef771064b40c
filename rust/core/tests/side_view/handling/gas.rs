//! Vents: lighting one, or standing a pump on it.

use bailiwick_core::content::Works;
use bailiwick_core::event::SurfaceEvent;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::surface::{Duty, Task};
use bailiwick_core::units::{Money, Water};

use super::site::*;
use super::situation::*;

const A_PUMP_EACH_SECOND: u64 = 60_000;

/// The bed is at row 60, and no pump lifts from below row 13 by itself.
fn at_a_vent(row: i32) -> Game {
    let site = Site::new(BOWL).lifting(10).with_find("gas", 400);
    site.play(&[]).with_levels(&[row]).at(400)
}

fn duties(game: &Game) -> Vec<Duty> {
    let surface = game.surface();
    Vec::from_iter(surface.placed(Works::Pump).map(|it| surface.duty(it)))
}

#[test]
fn gas_comes_up_once_the_water_is_low_enough_and_is_then_the_goal() {
    assert_eq!(hindrance(&at_a_vent(39)), "task.gas.too_deep");
    assert_eq!(at_a_vent(39).surface().signs(), []);
    let game = at_a_vent(40);
    assert_eq!(game.surface().signs()[0].lines[0].key, "sign.gas");
    assert_eq!(game.goal().phrase.key, "goal.gas");
}

#[test]
fn a_geyser_sells_more_from_deeper_water_and_blows_out_the_find() {
    let blown = |row| {
        let mut game = at_a_vent(row);
        let (money, drained) = (game.state().money, game.pools().state(NEAR).drained);
        see_through(&mut game);
        assert!(game.surface().is_taken(NEAR, 0));
        wait(&mut game, 3.0);
        let gone = game.pools().state(NEAR).drained - drained;
        assert!(game.state().money - money >= Money(gone.0 + 100));
        assert_eq!(game.surface().vents(NEAR).count(), 0);
        (gone.gallons() / GALLONS as f64 * 100.0).round()
    };
    assert_eq!([40, 50].map(blown), [4.0, 2.0]);
}

#[test]
fn gas_drives_one_pump_three_times_as_fast_from_any_depth() {
    assert_eq!(
        duties(&at_a_vent(39).placing("near_pump", 400)),
        [Duty::TooDeep]
    );
    let mut game = (at_a_vent(40).placing("near_pump", 400)).placing("far_pump", 405);
    assert_eq!(duties(&game), [Duty::Selling, Duty::TooDeep]);
    assert_eq!(lost_in(&mut game, 1.0), Water(3 * A_PUMP_EACH_SECOND));
}

#[test]
fn a_pump_is_set_down_on_a_vent_near_by_and_must_be_lifted_off_to_light_it() {
    let mut game = at_a_vent(40).placing("near_pump", 425).at(425);
    for _ in ["up", "down"] {
        game.apply(Command::Handle).unwrap();
    }
    let pump = game.surface().placed(Works::Pump).next().unwrap();
    assert_eq!(pump.at.x, 400);
    let offer = game.at(400).surface().offer().unwrap();
    assert_eq!(offer.task, Task::Lift(pump.portable));
}

#[test]
fn a_vent_that_is_left_dry_still_gives_its_find() {
    let site = Site::new(BOWL).with_find("gas", 220);
    let mut game = site.play(&[]).with_levels(&[40]).on_the_bed_at(220);
    game.apply(Command::Handle).unwrap();
    let events = wait(&mut game, 2.0);
    assert!(game.surface().is_taken(NEAR, 0));
    assert_eq!(
        count(&events, |it| matches!(it, SurfaceEvent::GasLit(_))),
        0
    );
}

#[test]
fn a_geyser_pushes_a_swimmer_out_from_behind_it_and_no_farther() {
    let mut lit = at_a_vent(40);
    see_through(&mut lit);
    let carried_to = |x| {
        let mut game = lit.on_the_bed_at(x);
        wait(&mut game, 1.0);
        game.state().body.feet.x
    };
    let [left, right, clear] = [390, 410, 460].map(carried_to);
    assert!((355..365).contains(&left), "{left}");
    assert!((436..446).contains(&right), "{right}");
    assert_eq!(clear, 460);
}
