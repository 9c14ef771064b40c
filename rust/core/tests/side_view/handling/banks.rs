//! Cutting banks, the beaver, and valves.

use bailiwick_core::event::SurfaceEvent;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::geometry::Point;
use bailiwick_core::input::Input;
use bailiwick_core::movement::Body;
use bailiwick_core::surface::Hands;
use bailiwick_core::units::Water;

use super::site::*;
use super::situation::*;
use crate::scenario::{edited, hold};

/// Its top is at y 20, with the water up to it on the right.
fn at_a_bank(properties: &str) -> Game {
    let site = Site::new(BOWL).with(
        "Bank",
        "MudBank",
        500,
        &format!("height = 40\n{properties}"),
    );
    site.play(&[]).with_levels(&[55, 20]).at(470)
}

fn is_open(game: &Game) -> bool {
    game.pools().is_open(1)
}

fn step_between_pockets(game: &Game) -> i32 {
    game.pools().top_at(400) - game.pools().top_at(600)
}

#[test]
fn a_bank_holds_its_water_until_it_is_cut() {
    let mut game = at_a_bank("").owning("test_spade");
    wait(&mut game, 5.0);
    assert_eq!(step_between_pockets(&game), 35);
    see_through(&mut game);
    wait(&mut game, 1.0);
    assert!((10..35).contains(&step_between_pockets(&game)));
    assert_eq!(lost_in(&mut game, 60.0), Water::ZERO);
    assert!(step_between_pockets(&game) <= 1);
}

#[test]
fn a_cut_needs_a_head_of_water_and_a_spade_or_rain() {
    let bare_handed = at_a_bank("");
    assert_eq!(hindrance(&bare_handed), "task.dig.no_spade");
    let mut with_spade = bare_handed.owning("test_spade");
    assert_eq!(
        hindrance(&with_spade.with_levels(&[55, 46])),
        "task.dig.level"
    );
    let mut in_rain = bare_handed.owning("test_rain").when(|it| it.rain() == 1.0);
    assert_eq!(see_through(&mut with_spade), 2 * see_through(&mut in_rain));
    assert!(is_open(&with_spade) && is_open(&in_rain));
}

#[test]
fn rocking_hurries_a_job_and_jumping_gives_it_up() {
    let mut game = at_a_bank("").owning("test_spade");
    game.apply(Command::Handle).unwrap();
    let mut jumped = game.clone();
    hold(
        &mut jumped,
        Input {
            up: true,
            ..Input::default()
        },
        1,
    );
    assert!(jumped.surface().hands() == Hands::Free && !is_open(&jumped));
    for side in [-1, 1].repeat(4) {
        hold(&mut game, Input::toward(side), 8);
    }
    assert!(is_open(&game));
}

#[test]
fn a_float_catches_from_a_rush_only_just_below_the_cut() {
    let caught = |game: &Game, x| {
        let mut game = game.placing("near_float", x);
        see_through(&mut game);
        sold(&wait(&mut game, 5.0))
    };
    let game = at_a_bank("").owning("test_spade");
    assert_eq!([caught(&game, 400), caught(&game, 540)], [Water::ZERO; 2]);
    let (plain, more) = (caught(&game, 440), caught(&game.owning("test_catch"), 440));
    assert!(
        plain > Water::ZERO && more.0 > plain.0 * 3 / 2,
        "{plain}, {more}"
    );
}

#[test]
fn a_beaver_mends_a_cut_once_the_player_has_left_unless_it_has_a_lodge() {
    let mut game = at_a_bank("beaver = true").owning("test_spade");
    see_through(&mut game);
    wait(&mut game, 10.0);
    assert!(is_open(&game));
    let (mut left, mut lodged) = (game.at(300), game.at(300).owning("test_beavers"));
    let events = wait(&mut left, 6.0);
    wait(&mut lodged, 6.0);
    assert_eq!(
        count(&events, |it| matches!(it, SurfaceEvent::BankMended(_))),
        1
    );
    assert!(!is_open(&left) && is_open(&lodged));
}

#[test]
fn a_beaver_never_walls_the_player_in_even_below_a_cliff() {
    let cliff = &[(260, 140), (490, 140), (495, 60), (760, 60)];
    let site = Site::new(cliff).with("Bank", "MudBank", 500, "height = 20\nbeaver = true");
    let cut = edited(&site.play(&[]).with_levels(&[130, 60]), |state| {
        state.pools.get_mut("near").unwrap().open = 1;
    });
    let mended = (400..560).step_by(4).filter(|&x| {
        let feet = Point::new(x, cut.content().surface.ground.y(x));
        let mut game = edited(&cut, |state| state.body = Body::at(feet));
        wait(&mut game, 6.0);
        assert!(game.surroundings().fits(game.state().body.feet), "at {x}");
        !is_open(&game)
    });
    assert!(mended.count() > 0);
}

#[test]
fn a_pipe_runs_only_while_its_valve_is_open() {
    let piped = |valve| {
        Site::new(LIPPED).with(
            "Pipe",
            "Pipe",
            450,
            &format!("to = Vector2(100, 0)\nvalve = {valve}"),
        )
    };
    let runs = |game: &mut Game| {
        let before = pockets(game);
        wait(game, 1.0);
        pockets(game)[0] > before[0]
    };
    assert!(runs(&mut piped(false).play(&[]).with_levels(&[55, 35])));
    let one_lake = piped(true).play(&[]).with_levels(&[20, 20]);
    assert_eq!(one_lake.on_the_bed_at(450).surface().offer(), None);
    let mut game = piped(true).play(&[]).with_levels(&[55, 35]).at(450);
    assert!(!runs(&mut game));
    see_through(&mut game);
    assert!(runs(&mut game));
    see_through(&mut game);
    assert!(!runs(&mut game));
}
