//! Every level can be crossed, holds no trap, and keeps nothing out of reach.

use std::sync::Arc;

use bailiwick_core::bot::survey;
use bailiwick_core::content::level::{Spot, SpotKind};
use bailiwick_core::content::{Content, Files, Reward};
use bailiwick_core::game::{Game, State};
use bailiwick_core::input::Input;
use bailiwick_core::movement::{Body, Stance};

use crate::scenario::STORY_CAVES;

fn game_at(files: &Files, place: &str, change: impl FnOnce(&mut State, &Content)) -> Game {
    let content = Arc::new(Content::load(files).unwrap());
    let game = Game::new(content.clone(), "levels")
        .started_at(place)
        .unwrap();
    let mut state = game.state().clone();
    change(&mut state, &content);
    Game::resume(content, state).unwrap()
}

fn top_speed(state: &mut State, content: &Content) {
    let top = content.wares[content.ware("speed").unwrap()].top_level();
    state.levels.insert("speed".to_owned(), top);
}

fn dry(state: &mut State, content: &Content) {
    for pool in &content.pools {
        let saved = state.pools.get_mut(&pool.id).unwrap();
        (saved.drained, saved.finale_seen) = (pool.gallons, true);
    }
}

fn spot(game: &Game, kind: SpotKind) -> Spot {
    Spot {
        at: game.layout().find(kind).unwrap(),
        kind,
    }
}

fn assert_sound(game: &Game, home: SpotKind, what: &str) {
    let found = survey(game, spot(game, home));
    // A designer's cave may be as small as it likes.
    let is_added = game
        .caves()
        .current()
        .is_some_and(|cave| cave >= STORY_CAVES);
    let least = if is_added { 0 } else { 100 };
    assert!(found.places > least, "{what}: only {} places", found.places);
    // What lies behind puzzles is proved by `check`, which solves them.
    let lies_open = |spot: &&Spot| match (spot.kind, game.caves().current()) {
        (SpotKind::Loot(loot), Some(cave)) => !matches!(
            game.content().caves[cave].loot[loot].gives,
            Reward::Ending(_)
        ),
        (SpotKind::Lore(_) | SpotKind::Stair | SpotKind::Exit, _) => true,
        _ => game.layout().cavern.puzzles.is_empty(),
    };
    assert_eq!(found.out_of_reach.iter().find(lies_open), None, "{what}");
    assert_eq!(found.traps, [], "{what}");
}

#[test]
fn every_cave_is_sound_from_its_mouth_and_its_stair_at_any_speed() {
    let files = Files::built_in();
    for (index, cave) in Content::load(&files).unwrap().caves.iter().enumerate() {
        let place = format!("cave:{}", cave.id);
        assert_sound(&game_at(&files, &place, |_, _| {}), SpotKind::Exit, &place);
        let from_stair = game_at(&files, &place, |state, content| {
            top_speed(state, content);
            let layout = &content.cave_layouts[index];
            state.body = Body::at(layout.find(SpotKind::Stair).unwrap_or(layout.spawn));
        });
        assert_sound(
            &from_stair,
            SpotKind::Exit,
            &format!("{place}, fastest, from the stair"),
        );
    }
}

#[test]
fn the_surface_is_sound_full_and_dry() {
    let files = Files::built_in();
    assert_sound(
        &game_at(&files, "surface", |_, _| {}),
        SpotKind::Shop,
        "full",
    );
    assert_sound(&game_at(&files, "surface", dry), SpotKind::Shop, "dry");
}

#[test]
fn the_survey_notices_a_missing_ladder_and_a_missing_springboard() {
    let broken = |cave: &str, piece: &str| {
        let path = format!("godot-project/levels/caves/{cave}.tscn");
        let text = Files::built_in()
            .text(&path)
            .unwrap()
            .replace(&format!("type=\"{piece}\""), "type=\"Node2D\"");
        let game = game_at(
            &Files::built_in().with(&path, text),
            &format!("cave:{cave}"),
            |_, _| {},
        );
        survey(&game, spot(&game, SpotKind::Exit))
    };
    assert!(!broken("the_sinkhole", "Ladder").traps.is_empty());
    let lost = broken("gator_den", "Springboard").out_of_reach;
    assert!(lost.iter().any(|it| matches!(it.kind, SpotKind::Loot(_))));
}

/// Holds one direction, jumps when stopped and climbs any ladder, as a player in a hurry does.
fn cross(mut game: Game, direction: i32, what: &str) {
    let bounds = game.layout().solids.bounds();
    let mut best = (
        game.state().body.feet.x * direction,
        game.state().body.feet.y,
    );
    let mut stalled = 0;
    while (bounds.left + 40..bounds.right - 40).contains(&game.state().body.feet.x) {
        let body = game.state().body;
        let climbs = direction < 0
            && game
                .surroundings()
                .ladder_at(body.feet)
                .is_some_and(|ladder| body.feet.y > ladder.top);
        let jumps = body.rising
            || (body.velocity[0] == 0.0 && !(body.jump_held && body.stance == Stance::Standing));
        game.tick(Input {
            up: climbs || jumps,
            ..Input::toward(if climbs { 0 } else { direction })
        });
        let feet = game.state().body.feet;
        if feet.x * direction > best.0 || (climbs && feet.y < best.1) {
            (best, stalled) = ((best.0.max(feet.x * direction), feet.y), 0);
        }
        stalled += 1;
        assert!(
            stalled < 60,
            "{what}: stalled for a second at {feet:?} heading {direction}"
        );
    }
}

#[test]
fn the_surface_is_crossed_both_ways_without_stalling() {
    for (fast, drained, direction) in (0..8).map(|case| {
        (
            case & 1 > 0,
            case & 2 > 0,
            if case & 4 > 0 { -1 } else { 1 },
        )
    }) {
        let game = game_at(&Files::built_in(), "surface", |state, content| {
            if fast {
                top_speed(state, content);
            }
            if drained {
                dry(state, content);
            }
            if direction < 0 {
                state.body.feet.x = content.surface.ground.columns().end - 60;
            }
        });
        cross(game, direction, &format!("fast {fast}, dry {drained}"));
    }
}
