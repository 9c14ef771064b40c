//! Bailing, and what the water works.

use bailiwick_core::content::level::Holder;
use bailiwick_core::game::Command;
use bailiwick_core::random::Stream;
use bailiwick_core::units::Water;

use super::*;

#[test]
fn a_pailful_goes_from_one_basin_to_the_next_whatever_the_tool() {
    let start = at(&Fixture::of(&[two_tanks("")]).play(), 140, 300);
    let rich = edited(&start, |state| {
        state
            .levels
            .extend([("steam_siphon".to_owned(), 9), ("load".to_owned(), 3)]);
        state.tool = "steam_siphon".to_owned();
    });
    for mut game in [start, rich] {
        stroke(&mut game);
        assert_eq!(depths(&game), [20, 0]);
        assert_eq!(game.visit().throw().unwrap().target, Some(Holder::Basin(1)));
        stroke(&mut game);
        assert_eq!(depths(&game), [20, 10]);
    }
}

#[test]
fn a_held_button_bails_on() {
    let mut game = at(&Fixture::of(&[two_tanks("")]).play(), 140, 300);
    hold(&mut game, IDLE.acting(true), 240);
    assert_eq!(depths(&game), [0, 30]);
}

#[test]
fn a_miss_and_an_overflow_run_back() {
    let alone = Fixture::of(&[tank("Full", 100, 30, 30, "")]);
    let beside_a_full_one = Fixture::of(&[
        tank("Full", 100, 30, 30, ""),
        tank("Other", 200, 30, 30, ""),
    ]);
    for fixture in [alone, beside_a_full_one] {
        let mut game = at(&fixture.play(), 150, 300);
        let before = depths(&game);
        stroke(&mut game);
        assert_ne!(depths(&game), before);
        stroke(&mut game);
        assert_eq!(depths(&game), before);
    }
}

#[test]
fn water_is_not_aimed_through_rock() {
    let mut game = at(
        &Fixture::of(&[two_tanks(""), wall(178, 8, 200)]).play(),
        140,
        300,
    );
    stroke(&mut game);
    assert_eq!(game.visit().throw().unwrap().target, None);
}

#[test]
fn a_pipe_levels_two_basins_once_its_switch_is_on() {
    let pipe = node(
        "Pipe",
        "Pipe",
        (150, 300),
        "to = Vector2(70, 0)\nswitch = \"valve\"",
    );
    let lever = node("Lever", "Lever", (70, 300), "switch = \"valve\"");
    let mut game = Fixture::of(&[two_tanks(""), pipe, lever]).play();
    hold(&mut game, IDLE, 60);
    assert_eq!(depths(&game), [30, 0]);
    press(&mut game);
    hold(&mut game, IDLE, 5);
    assert!(game.visit().flows().next().is_some() && depths(&game)[1] < 15);
    hold(&mut game, IDLE, 300);
    assert_eq!(depths(&game), [15, 15]);
}

#[test]
fn a_bank_holds_water_back_until_the_spade_cuts_it() {
    let basin = |name, left, water| {
        node(
            name,
            "Basin",
            (left, 250),
            &format!("size = Vector2(100, 50)\nwater = {water}"),
        )
    };
    let nodes = [
        wall(92, 8, 50),
        wall(300, 8, 50),
        basin("High", 100, 24),
        basin("Low", 200, 0),
        node("Bank", "MudBank", (200, 300), ""),
    ];
    let mut game = at(&Fixture::of(&nodes).play(), 235, 300);
    stroke(&mut game);
    assert_eq!(
        (depths(&game), hint(&game).as_str()),
        (
            vec![24, 0],
            "For later: this needs the Spade, from Muddy Hollow"
        )
    );
    let mut game = with_moves(&game, &["spade"]);
    press(&mut game);
    hold(&mut game, IDLE, 300);
    assert_eq!(depths(&game), [12, 12]);
}

#[test]
fn a_float_rises_with_its_rider() {
    let spout = node("Spout", "Spout", (206, 110), "");
    let mut game = at(
        &Fixture::of(&[two_tanks(""), spout, node("Crate", "Float", (240, 300), "")]).play(),
        240,
        284,
    );
    hold(&mut game, IDLE, 240);
    assert_eq!((depths(&game)[1], game.state().body.feet.y), (30, 260));
}

#[test]
fn the_hook_drags_a_float_only_while_it_is_afloat() {
    let lake = |water| {
        node(
            "Lake",
            "Basin",
            (108, 270),
            &format!("size = Vector2(300, 30)\nwater = {water}"),
        )
    };
    let end = |water, moves: &[&str]| {
        let fixture = Fixture::of(&[
            wall(100, 8, 30),
            wall(408, 8, 30),
            lake(water),
            node("Crate", "Float", (280, 300), ""),
        ]);
        let mut game = at(&with_moves(&fixture.play(), moves), 104, 270);
        hold(&mut game, IDLE, 20);
        _ = game.apply(Command::Handle);
        hold(&mut game, IDLE, 120);
        game.state().visit.floats[0].at.x
    };
    assert_eq!(
        [end(20, &["hook"]), end(2, &["hook"]), end(20, &[])],
        [124, 280, 280]
    );
}

#[test]
fn a_hoist_comes_down_with_water_and_goes_up_without() {
    let hoist = node(
        "Hoist",
        "Hoist",
        (230, 256),
        "travel = Vector2(0, 40)\npails = 2",
    );
    let mut game = at(
        &Fixture::of(&[tank("Full", 100, 30, 30, ""), hoist]).play(),
        150,
        300,
    );
    let decks = [(); 4].map(|()| {
        stroke(&mut game);
        game.surroundings().decks[0].area.top
    });
    assert_eq!(decks, [256, 276, 276, 296]);
    let mut game = at(&game, 230, 296);
    (0..4).for_each(|_| drop(stroke(&mut game)));
    assert_eq!((game.state().body.feet.y, depths(&game)), (256, vec![30]));
}

#[test]
fn a_wheel_keeps_its_switch_on_for_a_while_and_gives_the_water_back() {
    let wheel = node(
        "Wheel",
        "Wheel",
        (220, 260),
        "seconds = 2.0\nswitch = \"mill\"",
    );
    let mut game = at(
        &Fixture::of(&[tank("Full", 100, 30, 30, ""), wheel]).play(),
        150,
        300,
    );
    (0..2).for_each(|_| drop(stroke(&mut game)));
    assert_eq!(
        (game.is_switched_on("mill"), depths(&game)),
        (Ok(true), vec![20])
    );
    hold(&mut game, IDLE, 120);
    assert_eq!(
        (game.is_switched_on("mill"), depths(&game)),
        (Ok(false), vec![30])
    );
}

#[test]
fn a_wing_falls_with_its_pool_and_switches_when_it_is_dry() {
    let wing = node(
        "Wing",
        "Wing",
        (300, 200),
        "size = Vector2(200, 100)\nswitch = \"dry\"",
    );
    let mut game = Fixture::of(&[wing]).play();
    let seen = [500, 750, 1000].map(|thousandths| {
        drain_to(&mut game, 0, thousandths);
        hold(&mut game, IDLE, 1);
        (depths(&game)[0], game.is_switched_on("dry").unwrap())
    });
    assert_eq!(seen, [(100, false), (50, false), (0, true)]);
}

#[test]
fn random_play_makes_and_loses_no_water_and_a_save_resumes_exactly() {
    let fixture = Fixture::of(&[
        two_tanks(""),
        node("Pipe", "Pipe", (150, 290), "to = Vector2(70, 10)"),
        node(
            "Hoist",
            "Hoist",
            (320, 270),
            "travel = Vector2(0, 20)\npails = 2",
        ),
        node("Wheel", "Wheel", (60, 250), "seconds = 1.0"),
        node("Bat", "Creature", (180, 200), ""),
        node("Gator", "Creature", (380, 300), "species = \"gator\""),
    ]);
    let total = |game: &Game| {
        let visit = &game.state().visit;
        let loads = visit
            .splashes
            .iter()
            .map(|it| it.parcel.amount())
            .chain(visit.pail.map(|it| it.load.amount));
        visit.basins.total()
            + loads
                .chain(visit.vessels.iter().map(|it| it.amount()))
                .sum::<Water>()
    };
    let start = with_moves(&fixture.play(), &["jet", "umbrella", "helmet"]);
    let mut throws = 0;
    for seed in 0..6 {
        let (mut game, mut dice) = (at(&start, 140, 300), Stream::new(seed, 0, "pail"));
        for _ in 0..150 {
            let side = if game.state().body.feet.x < 90 {
                1
            } else {
                dice.below(3) as i32 - 1
            };
            let input = Input {
                up: dice.below(3) == 0,
                act: dice.below(2) == 0,
                ..Input::toward(side)
            };
            let mut resumed = edited(&game, |_| {});
            let events = hold(&mut game, input, 14);
            assert_eq!(hold(&mut resumed, input, 14), events);
            assert_eq!(
                (resumed.state(), total(&game)),
                (game.state(), total(&start))
            );
            throws += count(&events, |it| it == CaveEvent::Thrown);
        }
    }
    assert!(throws > 30, "{throws}");
}

#[test]
fn a_saved_visit_that_no_longer_fits_is_begun_again() {
    let mut game = at(&Fixture::of(&[two_tanks("")]).play(), 140, 300);
    stroke(&mut game);
    let misfits: [fn(&mut bailiwick_core::caves::Visit); 4] = [
        |visit| visit.basins = Default::default(),
        |visit| visit.basins.add(1, Water(u64::MAX / 2)),
        |visit| visit.pail.as_mut().unwrap().load.home = Some(7),
        |visit| visit.lamp = Some(0),
    ];
    for misfit in misfits {
        let resumed = edited(&game, |state| misfit(&mut state.visit));
        assert_eq!(
            (depths(&resumed), resumed.state().visit.pail),
            (vec![30, 0], None)
        );
    }
}
