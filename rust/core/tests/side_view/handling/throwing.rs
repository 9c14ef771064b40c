//! Where the water of a stroke goes.

use bailiwick_core::content::Technique;
use bailiwick_core::event::{Event, SurfaceEvent};
use bailiwick_core::game::Game;
use bailiwick_core::input::Input;
use bailiwick_core::surface::MOST_STREAK;
use bailiwick_core::units::{Money, Water};

use super::site::*;
use super::situation::*;
use crate::scenario::hold;

const IN_RANGE: i32 = 280;
const OUT_OF_RANGE: i32 = 600;

fn with_bucket_at(x: i32) -> Game {
    Site::new(BOWL).play(&[]).with_tool(Technique::Heave).at(x)
}

/// Winds up until the arc is this share of the way to the funnel, and lets go.
fn heave(game: &mut Game, share: f32) -> Vec<Event> {
    while game.state().stroke.needle < game.surface().aim_target() * share {
        game.tick(Input::default().acting(true));
    }
    hold(game, Input::default(), 1)
}

fn flying(game: &Game) -> Water {
    game.pools()
        .state(NEAR)
        .parcels
        .iter()
        .map(|it| it.amount())
        .sum()
}

#[test]
fn a_throw_is_paid_for_when_it_lands_in_the_funnel_however_far_that_is() {
    for x in [230, IN_RANGE, 315] {
        let mut game = with_bucket_at(x);
        heave(&mut game, 1.0);
        let thrown = flying(&game);
        assert!(thrown > Water::ZERO && game.state().money == Money::ZERO);
        assert_eq!(sold(&wait(&mut game, 2.0)), thrown);
        assert_eq!(game.state().money, Money(thrown.0));
    }
}

#[test]
fn a_miss_on_the_bank_runs_back_into_the_pool_and_pays_nothing() {
    let mut game = with_bucket_at(215);
    let full = game.pools().remaining(NEAR);
    heave(&mut game, 3.0);
    assert!(game.pools().remaining(NEAR) < full);
    let has_run = (0..300).any(|_| {
        game.tick(Input::default());
        game.pools()
            .state(NEAR)
            .parcels
            .iter()
            .any(|it| it.is_running())
    });
    let events = wait(&mut game, 5.0);
    assert!(has_run);
    assert_eq!(
        count(&events, |it| matches!(it, SurfaceEvent::Missed { .. })),
        1
    );
    assert_eq!(
        (game.pools().remaining(NEAR), game.state().money),
        (full, Money::ZERO)
    );
}

#[test]
fn hits_build_a_streak_that_throws_more_until_a_miss_or_a_rest_ends_it() {
    let mut game = with_bucket_at(IN_RANGE);
    let steps = [(); 7].map(|()| {
        let thrown = heave(&mut game, 1.0).into_iter().find_map(|it| match it {
            Event::Scooped { amount, .. } => Some(amount),
            _ => None,
        });
        (game.surface().streak(), thrown.unwrap().gallons())
    });
    assert_eq!(
        steps.map(|it| it.0),
        [1, 2, 3, 4, MOST_STREAK, MOST_STREAK, MOST_STREAK]
    );
    assert!(
        (steps[6].1 / steps[0].1 - 1.5 / 1.1).abs() < 0.01,
        "{steps:?}"
    );
    assert_eq!(game.owning("test_streak").surface().streak_bonus(), 2.0);

    let mut rested = game.clone();
    wait(&mut rested, 6.0);
    heave(&mut game, 0.3);
    assert_eq!([game.surface().streak(), rested.surface().streak()], [0, 0]);
}

#[test]
fn out_of_range_water_is_carried_and_then_thrown_as_soon_as_a_funnel_is_in_range() {
    let mut game = Site::new(BOWL).play(&[]).at(OUT_OF_RANGE);
    work(&mut game, 1.5);
    wait(&mut game, 1.0);
    let load = game.pools().carried();
    assert!(load > Water::ZERO && game.state().money == Money::ZERO);
    while game.pools().carried() > Water::ZERO {
        game.tick(Input::toward(-1));
    }
    assert!((game.state().body.feet.x - (180 + THROW)).abs() <= 2);
    assert_eq!(sold(&wait(&mut game, 2.0)), load);
}

#[test]
fn holding_the_button_goes_on_selling_with_every_tool_near_a_funnel_or_far_from_one() {
    let start = Site::new(BOWL).play(&[]);
    for tool in &start.content().tools {
        let [near, far] = [IN_RANGE, OUT_OF_RANGE].map(|x| {
            let mut game = start.with_tool(tool.technique).at(x);
            work(&mut game, 20.0);
            assert_eq!(game.surface().is_full(), x == OUT_OF_RANGE, "{}", tool.id);
            sold(&work(&mut game, 20.0))
        });
        assert!(
            Water::ZERO < far && far.0 < near.0 / 2,
            "{}: {near}, {far}",
            tool.id
        );
    }
}

#[test]
fn a_gutter_takes_all_that_no_funnel_is_in_range_for() {
    let [near, far] = [IN_RANGE, OUT_OF_RANGE].map(|x| {
        let mut game = Site::new(BOWL).play(&["near_pipeline"]).at(x);
        sold(&[work(&mut game, 5.0), wait(&mut game, 3.0)].concat())
    });
    assert!(near > Water::ZERO && far == near);
}

#[test]
fn a_jet_kicks_the_player_back_but_never_out_of_range_or_out_of_the_water() {
    let start = Site::new(BOWL).play(&[]).with_tool(Technique::Aim);
    let mut game = start.at(230);
    work(&mut game, 3.0);
    assert!(game.state().body.feet.x > 270);
    for (float, x) in [
        (400, 410),
        (400, 390),
        (400, 400),
        (740, 770),
        (760, 785),
        (260, 225),
    ] {
        for level in [3, 30, 55] {
            let mut game = start
                .with_levels(&[level])
                .placing("near_float", float)
                .at(x);
            if game.surface().pool_at_hand().is_some() {
                work(&mut game, 10.0);
                assert!(game.surface().target().is_some());
                assert!(
                    sold(&work(&mut game, 2.0)) > Water::ZERO,
                    "{float}, {x}, {level}"
                );
            }
        }
    }
}

#[test]
fn working_in_the_bubbles_pays_and_twice_as_well_at_night() {
    let scoop = |game: &Game, aside: i32| {
        let mut game = game.at(game.surface().bubbles(NEAR).x + aside);
        while flying(&game) == Water::ZERO {
            game.tick(Input::default().acting(true));
        }
        flying(&game).0
    };
    let day = Site::new(BOWL).play(&["near_pipeline"]);
    let night = day.when(|clock| clock.is_night());
    let plain = scoop(&day, 100);
    assert_eq!(scoop(&day, 0), plain * 3 / 2);
    assert_eq!(scoop(&night, 100), plain);
    assert_eq!(scoop(&night, 0), plain * 2);
    assert_eq!(scoop(&night.owning("test_night"), 0), plain * 3);
}

#[test]
fn the_bubbles_leave_whoever_stands_still() {
    let mut game = Site::new(BOWL).play(&[]);
    let spell = game.content().tuning.bubble_seconds;
    for _ in 0..12 {
        game = game.at(game.surface().bubbles(NEAR).x);
        assert!(game.surface().is_in_bubbles(NEAR));
        wait(&mut game, spell);
        assert!(!game.surface().is_in_bubbles(NEAR));
    }
}

#[test]
fn a_jet_does_not_aim_itself_between_two_funnels() {
    let start = Site::new(BOWL).play(&[]).with_tool(Technique::Aim);
    for apart in (100..=260).step_by(20) {
        let mut game = (start.placing("near_float", 400))
            .placing("far_float", 400 + apart)
            .at(400 + apart / 2);
        let events = work(&mut game, 14.0);
        let [poor, good] = [false, true].map(|wanted| {
            let is_it =
                |it: &&Event| matches!(it, Event::Scooped { clean, .. } if *clean == wanted);
            events.iter().filter(is_it).count()
        });
        assert!(poor * 3 > good * 2, "{apart}: {poor} poor, {good} good");
    }
}

#[test]
fn a_missed_beat_is_known_to_be_early_or_late() {
    let start = Site::new(BOWL).play(&[]).with_tool(Technique::Rhythm);
    let was_early = |needle: f32| {
        let mut game = start.at(IN_RANGE);
        hold(&mut game, Input::default().acting(true), 1);
        while game.state().stroke.needle < needle {
            game.tick(Input::default());
        }
        let events = hold(&mut game, Input::default().acting(true), 1);
        assert!((events.iter()).any(|it| matches!(it, Event::Scooped { clean: false, .. })));
        game.surface().was_early()
    };
    assert_eq!([0.1, 0.93].map(was_early), [true, false]);
}
