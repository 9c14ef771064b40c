//! A dry bed: its finale, and the one thing that is built on it.

use bailiwick_core::content::level::SpotKind;
use bailiwick_core::game::{Command, Game, ScriptCommand};
use bailiwick_core::save::{self, code};
use bailiwick_core::units::Water;
use serde_json::{Value, json};

use super::site::*;
use super::situation::*;
use crate::scenario::{beside, press};

fn dry() -> Game {
    let mut game = Site::new(BOWL).play(&[]);
    game.apply(ScriptCommand::DrainPool(NEAR, Water(u64::MAX)).into())
        .unwrap();
    game
}

fn finale_on_reaching_the_bed(game: &Game) -> Game {
    let mut game = game.at(300);
    wait(&mut game, 0.1);
    game
}

fn build(game: &mut Game, id: &str) -> bool {
    game.apply(Command::Build(game.content().ware(id).unwrap()))
        .is_ok()
}

fn finale_at_the_plot(game: &Game) -> Game {
    let mut game = beside(game, SpotKind::Plot(NEAR));
    assert_eq!(game.finale(), None);
    press(&mut game);
    game
}

#[test]
fn a_finale_waits_for_the_player_and_opens_once_but_its_plot_offers_the_choice_again() {
    let mut game = dry();
    wait(&mut game, 1.0);
    assert_eq!(game.finale(), None);
    game = finale_on_reaching_the_bed(&game);
    assert_eq!(game.finale(), Some(NEAR));
    game.apply(Command::Close).unwrap();
    assert_eq!(finale_at_the_plot(&game).finale(), Some(NEAR));
}

#[test]
fn one_of_the_pools_own_builds_can_be_chosen_once_and_works_at_once() {
    assert!(!build(&mut dry(), "test_throw"));
    let mut game = finale_on_reaching_the_bed(&dry());
    assert!(!build(&mut game, "test_crew") && game.apply(Command::Build(usize::MAX)).is_err());
    assert!(build(&mut game, "test_throw"));
    assert_eq!(
        (game.surface().throw_range(), game.surface().growth(NEAR)),
        (2 * THROW, 0.0)
    );
    let mut game = finale_at_the_plot(&game);
    assert!(game.finale().is_none() && !build(&mut game, "test_lift"));
    wait(&mut game, 30.0);
    assert_eq!(game.surface().growth(NEAR), 1.0);
}

#[test]
fn a_short_code_has_its_finales_seen_and_its_buildings_finished() {
    let through_a_code =
        |game: &Game| code::decode(game.content(), &code::encode_short(game)).unwrap();
    let mut game = finale_at_the_plot(&through_a_code(&dry()));
    assert!(build(&mut game, "test_lift"));
    let kept = through_a_code(&game);
    assert_eq!(kept.surface().built(NEAR), game.content().ware("test_lift"));
    assert_eq!(kept.surface().growth(NEAR), 1.0);
    assert!(!kept.pools().state(FAR).finale_seen);
}

#[test]
fn a_pool_that_was_dry_in_an_older_save_has_no_finale_but_can_be_built_on() {
    let game = dry();
    let mut old: Value = serde_json::from_str(&save::to_json(game.state())).unwrap();
    old["version"] = json!(3);
    old.as_object_mut()
        .unwrap()
        .retain(|key, _| !["checksum", "surface", "visit"].contains(&key.as_str()));
    old["caves"] = json!({});
    old["body"].as_object_mut().unwrap().remove("aid");
    for pool in old["pools"].as_object_mut().unwrap().values_mut() {
        *pool = json!({"drained": pool["drained"], "carried": 0, "finds": []});
    }
    let opened = save::from_bytes(game.content(), old.to_string().as_bytes()).unwrap();
    assert!(build(&mut finale_at_the_plot(&opened), "test_throw"));
    assert!(!opened.pools().state(FAR).finale_seen);
}
