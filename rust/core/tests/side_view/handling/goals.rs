//! The goal line says what the water calls for.

use bailiwick_core::content::level::SpotKind;
use bailiwick_core::game::{Game, ScriptCommand};
use bailiwick_core::units::Water;

use super::site::*;
use super::situation::*;

#[track_caller]
fn assert_goal(game: &Game, key: &str, x: Option<i32>) {
    let goal = game.goal();
    assert_eq!((&*goal.phrase.key, goal.at.map(|at| at.x)), (key, x));
    assert!(game.content().english.contains_key(key));
}

#[test]
fn a_ripe_bank_calls_for_the_spade_then_the_float_and_then_the_cut() {
    let game = Site::new(BOWL)
        .with("Bank", "MudBank", 500, "height = 40")
        .play(&[]);
    assert_eq!(game.with_levels(&[39, 20]).goal().phrase.key, "goal.drain");
    let ripe = game.with_levels(&[40, 20]);
    assert_goal(&ripe, "goal.spade", None);
    let ready = ripe.owning("test_spade");
    assert_goal(&ready, "goal.cut", Some(500));
    assert_goal(&ready.placing("near_float", 540), "goal.catch", Some(500));
    assert_goal(&ready.placing("near_float", 450), "goal.cut", Some(500));
}

#[test]
fn a_pump_in_trouble_is_pointed_at() {
    let site = Site::new(LEDGED).lifting(60).with("Weed", "Weed", 440, "");
    let mut game = site.play(&[]).placing("near_pump", 440);
    assert_goal(&game.with_levels(&[120, 35]), "goal.pump_dry", Some(440));
    assert_goal(&game.with_levels(&[115, 35]), "goal.pump_deep", Some(440));
    let spouting = game.with_levels(&[90, 50]);
    let ledge = spouting.pools().network(NEAR).pockets()[1].deepest().x;
    assert_goal(&spouting, "goal.chain", Some(ledge));
    assert_eq!(
        spouting.placing("far_pump", 600).goal().phrase.key,
        "goal.drain"
    );
    wait(&mut game, 6.0);
    assert_goal(&game, "goal.pump_clogged", Some(440));
}

#[test]
fn a_plug_in_reach_and_a_fish_in_hand_are_goals() {
    let game = Site::new(LIPPED)
        .with_find("plug", 600)
        .with_find("fish", 400)
        .play(&[]);
    let mut game = game.with_levels(&[60, 45]).at(400);
    assert_goal(&game, "goal.plug", Some(600));
    see_through(&mut game);
    assert_goal(&game, "goal.fish.tank", Some(180));
}

#[test]
fn a_vacant_bed_is_a_goal_only_while_the_player_is_by_it() {
    let mut game = Site::new(BOWL)
        .with("Plot", "Plot", 420, "pool = \"near\"")
        .play(&[]);
    game.apply(ScriptCommand::DrainPool(NEAR, Water(u64::MAX)).into())
        .unwrap();
    assert_eq!(game.layout().find(SpotKind::Plot(NEAR)).unwrap().y, 60);
    assert_goal(&game, "goal.build", Some(420));
    assert_eq!(game.at(1100).goal().phrase.key, "goal.drain");
    assert_eq!(game.owning("test_lift").goal().phrase.key, "goal.drain");
}

#[test]
fn the_nearest_find_that_has_surfaced_is_a_goal() {
    let site = Site::new(LIPPED).with_find("stuck", 300);
    let game = site.with_find("stuck", 400).play(&[]);
    assert_eq!(game.goal().phrase.key, "goal.drain");
    let bare = game.with_levels(&[60, 35]);
    assert_goal(&bare.at(280), "goal.find", Some(300));
    assert_goal(&bare.at(600), "goal.find", Some(400));
}

#[test]
fn a_float_on_the_wrong_side_is_picked_up_before_the_bank_is_cut() {
    let site = Site::new(BOWL).with("Bank", "MudBank", 500, "height = 40");
    let ready = site.play(&[]).with_levels(&[40, 20]).owning("test_spade");
    let prompt = |float, feet| {
        let game = ready.placing("near_float", float).at(feet);
        game.surface().task_prompt().unwrap().1.key
    };
    assert_eq!(prompt(540, 518), "task.lift.float");
    assert_eq!(prompt(460, 482), "task.dig.caught");
}
