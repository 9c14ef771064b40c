//! The hook, the helmet, the jet and the umbrella, in caves and on the surface.

use bailiwick_core::movement::{Aid, Impact};

use super::*;

/// The highest row that the feet reach while buttons are held in turn.
fn peak(game: &mut Game, turns: &[(Input, u32)]) -> i32 {
    let ticks = turns
        .iter()
        .flat_map(|&(input, ticks)| (0..ticks).map(move |_| input));
    let rows = ticks.map(|input| {
        game.tick(input);
        game.state().body.feet.y
    });
    rows.min().unwrap()
}

const TWO_JUMPS: [(Input, u32); 3] = [(UP, 19), (IDLE, 1), (UP, 30)];

#[test]
fn a_ring_is_caught_by_jumping_at_it_and_left_with_a_leap() {
    let start = at(
        &Fixture::of(&[node("Ring", "Ring", (200, 200), "")]).play(),
        190,
        300,
    );
    assert_eq!(
        hint(&start),
        "For later: this needs the Boat Hook, from Gator Den"
    );
    assert!(!hold(&mut start.clone(), UP, 40).contains(&Event::Moved(Impact::Hooked)));

    let mut game = with_moves(&start, &["hook"]);
    assert!(hold(&mut game, UP, 20).contains(&Event::Moved(Impact::Hooked)));
    hold(&mut game, IDLE, 600);
    assert!(
        game.state()
            .body
            .hands()
            .is_near(Point::new(200, 238), 8, 3),
        "{:?}",
        game.state().body
    );

    let mut dropped = game.clone();
    hold(&mut dropped, DOWN, 1);
    hold(&mut dropped, IDLE, 40);
    assert_eq!(
        (dropped.state().body.feet.y, dropped.state().body.aid),
        (300, Aid::None)
    );

    assert!(peak(&mut game, &[(Input { up: true, ..RIGHT }, 2), (RIGHT, 40)]) < 225);
    assert!(game.state().body.feet.x > 300, "{:?}", game.state().body);
}

#[test]
fn without_the_helmet_a_diver_bobs_up_even_on_a_ladder() {
    let ladder = node("Ladder", "Ladder", (232, 300), "height = 120");
    let start = at(
        &Fixture::of(&[tank("Deep", 200, 120, 116, ""), ladder]).play(),
        232,
        196,
    );
    let mut game = start.clone();
    hold(&mut game, DOWN, 200);
    assert!(game.state().body.feet.y < 220, "{:?}", game.state().body);

    let mut game = at(&with_moves(&start, &["helmet"]), 210, 197);
    assert!(hold(&mut game, DOWN, 70).contains(&Event::Moved(Impact::TouchedBottom)));
    hold(&mut game, IDLE, 100);
    assert_eq!(
        (game.state().body.feet.y, game.state().body.aid),
        (300, Aid::Plodding)
    );
    assert!(peak(&mut game, &[(UP, 80)]) < 200);
}

#[test]
fn a_flood_is_dived_as_it_always_was() {
    let flood = node("Flood", "Flood", (0, 180), "size = Vector2(640, 130)");
    let mut game = at(&Fixture::of(&[flood]).play(), 232, 193);
    hold(&mut game, DOWN, 100);
    assert_eq!(game.state().body.feet.y, 300);
}

#[test]
fn the_jet_spends_the_pail_on_a_second_jump() {
    let start = Fixture::of(&[node("Spout", "Spout", (300, 110), "")]).play();
    let full = at(&at(&start, 300, 300), 200, 300);
    let mut jetting = with_moves(&full, &["jet"]);
    let dry = at(&with_moves(&start, &["jet"]), 200, 300);
    let plain = peak(&mut full.clone(), &TWO_JUMPS);
    assert_eq!(peak(&mut dry.clone(), &TWO_JUMPS), plain);
    assert!(peak(&mut jetting, &TWO_JUMPS) < plain - 60);
    assert_eq!(
        (
            full.state().visit.pail.is_some(),
            jetting.state().visit.pail
        ),
        (true, None)
    );
}

#[test]
fn the_umbrella_glides_and_alone_feels_a_draught() {
    let draught = node(
        "Draught",
        "Current",
        (280, 110),
        "size = Vector2(60, 190)\ngentle = true",
    );
    let bare = Fixture::of(&[draught]).play();
    let fall = |game: &Game| {
        let mut game = placed(game, Point::new(100, 130));
        hold(&mut game, UP, 60);
        game.state().body.feet.y
    };
    let equipped = with_moves(&bare, &["umbrella"]);
    assert!(fall(&bare) == 300 && fall(&equipped) < 180);
    let [without, with] =
        [&bare, &equipped].map(|game| peak(&mut at(game, 310, 300), &[(UP, 120)]));
    assert!(without > 250 && with < 140, "{without} {with}");
}

#[test]
fn a_shed_fall_turns_a_wheel_that_pails_cannot() {
    let wheel = node(
        "Wheel",
        "Wheel",
        (370, 264),
        "pails = 2\nseconds = 0.35\nswitch = \"mill\"",
    );
    let start = at(
        &with_moves(
            &Fixture::of(&[node("Spout", "Spout", (300, 110), ""), wheel]).play(),
            &["umbrella"],
        ),
        300,
        300,
    );
    let turns = |events: &[Event]| {
        count(events, |it| {
            matches!(it, CaveEvent::Vessel { is_on: true, .. })
        })
    };
    let mut game = start.clone();
    let pailed = Vec::from_iter((0..200).flat_map(|_| press(&mut game)));
    assert!(count(&pailed, |it| it == CaveEvent::Thrown) > 4);
    assert_eq!(
        [turns(&pailed), turns(&hold(&mut start.clone(), UP, 300))],
        [0, 1]
    );
}

#[test]
fn on_the_surface_the_jet_skips_over_water_and_the_helmet_dives_faster() {
    let start = started_at("pool:marsh");
    let deepest = CONTENT.surface.basins[2].deepest();
    let top = start.pools().top_at(deepest.x);
    let afloat = at(&start, deepest.x, top + 13);
    let [plain, jetted] =
        [afloat.clone(), with_moves(&afloat, &["jet"])].map(|mut game| peak(&mut game, &TWO_JUMPS));
    assert!(jetted < plain - 50, "{plain} {jetted}");
    let [bare, helmeted] = [afloat.clone(), with_moves(&afloat, &["helmet"])].map(|mut game| {
        hold(&mut game, DOWN, 24);
        game.state().body.feet.y
    });
    assert!(helmeted > bare + 10, "{bare} {helmeted}");
}
