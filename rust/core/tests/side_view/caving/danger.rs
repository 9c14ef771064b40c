//! Creatures, steam, hits and lamps.

use bailiwick_core::caves::Mood;
use bailiwick_core::movement::Impact;

use super::*;

fn creature(species: &str, place: (i32, i32), beat: i32) -> String {
    node(
        "Creature",
        "Creature",
        place,
        &format!("species = \"{species}\"\nto = Vector2({beat}, 0)"),
    )
}

fn hits(game: &mut Game, input: Input, ticks: u32) -> usize {
    count(&hold(game, input, ticks), |it| {
        matches!(it, CaveEvent::Hit(_))
    })
}

#[test]
fn a_hit_spills_and_dims_and_the_third_washes_up_at_the_last_lamp() {
    let nodes = [
        tank("Full", 100, 30, 30, ""),
        node("Lamp", "Lamp", (250, 300), ""),
        node("Vent", "Vent", (400, 300), ""),
    ];
    let mut game = at(&Fixture::of(&nodes).play(), 140, 300);
    stroke(&mut game);
    let (mut game, money) = (at(&at(&game, 250, 300), 370, 300), game.state().money);
    assert_eq!(hits(&mut game, RIGHT, 30), 1);
    assert_eq!((game.state().visit.pail, depths(&game)), (None, vec![30]));
    assert!(game.visit().light_left() < 1.0);
    let is_washed_up = (0..400).any(|_| {
        assert!(game.state().body.feet.x < 400);
        hold(&mut game, RIGHT, 1).contains(&Event::InCave(CaveEvent::WashedUp))
    });
    assert!(is_washed_up && game.state().body.feet.is_near(Point::new(250, 300), 2, 0));
    assert_eq!(
        (game.visit().light_left(), game.state().money),
        (1.0, money)
    );
}

#[test]
fn a_doused_vent_can_be_passed() {
    let mut game = at(
        &Fixture::of(&[
            tank("Full", 100, 30, 30, ""),
            node("Vent", "Vent", (240, 300), ""),
        ])
        .play(),
        150,
        300,
    );
    (0..2).for_each(|_| drop(stroke(&mut game)));
    let mut game = at(&game, 200, 300);
    assert_eq!(hits(&mut game, RIGHT, 60), 0);
    assert!(game.state().body.feet.x > 280);
}

#[test]
fn a_bat_flies_at_a_back_and_shies_from_a_face() {
    let start = Fixture::of(&[creature("bat", (300, 220), 0)]).play();
    assert_eq!(
        [
            hits(&mut at(&start, 380, 300), IDLE, 200),
            hits(&mut at(&start, 220, 300), IDLE, 200)
        ],
        [1, 0]
    );
}

#[test]
fn a_moth_keeps_off_a_lamp() {
    let moth = creature("moth", (300, 220), 0);
    let struck = |lamp| {
        let game = Fixture::of(&[moth.clone(), node("Lamp", "Lamp", (lamp, 300), "")]).play();
        hits(&mut at(&game, 220, 300), IDLE, 300)
    };
    assert_eq!([struck(500), struck(220)], [1, 0]);
}

#[test]
fn a_gator_is_a_springboard_until_it_is_splashed_and_then_changes_beds() {
    let start = Fixture::of(&[
        tank("Full", 100, 30, 30, ""),
        creature("gator", (240, 300), 100),
    ])
    .play();
    assert!(hold(&mut at(&start, 240, 260), IDLE, 30).contains(&Event::Moved(Impact::Bounced)));
    let mut game = at(&start, 150, 300);
    (0..2).for_each(|_| drop(stroke(&mut game)));
    assert_eq!(hits(&mut placed(&game, Point::new(250, 300)), IDLE, 30), 1);
    hold(&mut game, IDLE, 240);
    let gator = game.state().visit.creatures[0];
    assert_eq!(
        (gator.at, gator.mood),
        (Point::new(340, 300), Mood::Resting)
    );
}

#[test]
fn an_eel_makes_live_all_that_is_joined_to_it_until_it_is_stranded() {
    let live = |water, pipe_row| {
        let pipe = node("Pipe", "Pipe", (150, pipe_row), "to = Vector2(70, 0)");
        let nodes = [
            tank("Eel", 100, 30, water, ""),
            tank("Next", 200, 30, water, ""),
            pipe,
            creature("eel", (120, 294), 20),
        ];
        Fixture::of(&nodes).play()
    };
    let masks = [live(20, 298), live(20, 274), live(8, 298)].map(|game| game.surroundings().live);
    assert_eq!(masks, [0b11, 0b01, 0]);
    assert_eq!(
        hits(&mut placed(&live(20, 298), Point::new(230, 270)), IDLE, 40),
        1
    );
}

#[test]
fn a_prop_falls_on_one_who_stays_and_misses_one_who_runs() {
    let start = Fixture::of(&[creature("prop", (300, 101), 0)]).play();
    assert_eq!(
        [
            hits(&mut at(&start, 300, 300), IDLE, 100),
            hits(&mut at(&start, 240, 300), RIGHT, 100)
        ],
        [1, 0]
    );
}

#[test]
fn an_umbrella_hides_from_a_searchlight() {
    let start = with_moves(
        &Fixture::of(&[creature("searchlight", (300, 106), 120)]).play(),
        &["umbrella"],
    );
    assert_eq!(
        [IDLE, UP].map(|input| hits(&mut at(&start, 400, 300), input, 300) > 0),
        [true, false]
    );
}

#[test]
fn carts_and_staff_keep_to_their_beats() {
    for species in ["cart", "staff"] {
        let start = Fixture::of(&[creature(species, (200, 300), 100)]).play();
        assert!(hits(&mut at(&start, 280, 300), IDLE, 150) > 0, "{species}");
        assert_eq!(hits(&mut at(&start, 330, 300), IDLE, 600), 0, "{species}");
    }
}
