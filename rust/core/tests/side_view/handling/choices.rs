//! What each kind of choice promises on its sign, and what comes of it.

use bailiwick_core::content::Works;
use bailiwick_core::event::SurfaceEvent;
use bailiwick_core::game::{Command, Game, ScriptCommand};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::surface::{Duty, Task};
use bailiwick_core::units::Water;

use super::site::*;
use super::situation::*;

fn sign(game: &Game) -> Vec<String> {
    let lines = game.surface().signs().into_iter().flat_map(|it| it.lines);
    lines.map(|it| it.key).collect()
}

fn drain(game: &mut Game) {
    let all = ScriptCommand::DrainPool(NEAR, Water(u64::MAX));
    game.apply(all.into()).unwrap();
}

/// The water is up to its top on the right, and a float waits on the left.
fn below_a_bank(properties: &str, left_level: i32) -> Game {
    let site = Site::new(BOWL).with(
        "Bank",
        "MudBank",
        500,
        &format!("height = 40\n{properties}"),
    );
    let game = site.play(&["test_spade"]).with_levels(&[left_level, 20]);
    game.placing("near_float", 430).at(470)
}

#[test]
fn a_rotten_bank_gives_more_the_longer_it_is_left_until_it_bursts_and_gives_nothing() {
    let caught = |level| {
        let mut game = below_a_bank("rotten = true", level);
        see_through(&mut game);
        sold(&wait(&mut game, 20.0))
    };
    assert!(caught(50).0 > 2 * caught(32).0 && caught(32) > Water::ZERO);
    assert_eq!(
        sign(&below_a_bank("rotten = true", 32)),
        ["sign.cut.caught", "sign.rotten"]
    );
    let groaning = below_a_bank("rotten = true", 50);
    assert_eq!(sign(&groaning), ["sign.cut.caught", "sign.groaning"]);
    assert_eq!(groaning.goal().phrase.key, "goal.cut.rotten");

    let [mut rotten, mut sound] = ["rotten = true", ""].map(|it| below_a_bank(it, 52));
    let events = [wait(&mut rotten, 20.0), wait(&mut sound, 20.0)].concat();
    assert_eq!(
        count(&events, |it| matches!(it, SurfaceEvent::BankBurst(_))),
        1
    );
    assert_eq!(sold(&events), Water::ZERO);
    assert!(rotten.pools().is_open(1) && !sound.pools().is_open(1));
}

#[test]
fn beavers_reward_a_pool_that_is_drained_with_their_dam_never_cut() {
    let spared = below_a_bank("beaver = true", 50);
    assert_eq!(sign(&spared), ["sign.cut.caught", "sign.spare"]);
    assert_eq!(spared.goal().phrase.key, "goal.drain");
    let mut cut = spared.clone();
    see_through(&mut cut);
    let mut mended = cut.at(300);
    wait(&mut mended, 6.0);
    assert!(!mended.pools().is_open(1));
    let gifts = [spared, cut, mended].map(|mut game| {
        drain(&mut game);
        game.state().levels.contains_key("test_streak")
    });
    assert_eq!(gifts, [true, false, false]);
}

/// A plug at y 50, and its wreck at y 60.
fn over_a_plug(level: i32) -> Game {
    let site = Site::new(&[(240, 50), (400, 50), (440, 60), (760, 60)]);
    let game = site
        .with_find("plug", 380)
        .with_find("stuck", 460)
        .play(&[]);
    game.with_levels(&[level]).on_the_bed_at(380)
}

#[test]
fn a_plug_swallows_what_its_sign_says_which_is_less_in_shallower_water() {
    let swallowed = [30, 35].map(|level| {
        let mut game = over_a_plug(level);
        let promise = game.surface().signs()[0].lines[0].clone();
        see_through(&mut game);
        let lost = lost_in(&mut game, 6.0);
        assert_eq!(promise, Phrase::new("sign.plug").with("gallons", lost));
        lost.0
    });
    assert_eq!(swallowed[0] * 9, swallowed[1] * 16);
}

#[test]
fn a_plug_takes_an_unsalvaged_wreck_with_it_until_the_pool_is_dry() {
    let mut hasty = over_a_plug(30);
    assert_eq!(
        sign(&hasty),
        ["sign.plug", "sign.wreck.money", "sign.wreck.too_deep"]
    );
    see_through(&mut hasty);
    assert!(!hasty.with_levels(&[55]).surface().can_take(NEAR, 1));
    assert!(!hasty.pools().state(NEAR).finds.contains("test_1"));
    drain(&mut hasty);
    assert!(hasty.surface().can_take(NEAR, 1));

    let mut patient = over_a_plug(40).on_the_bed_at(460);
    assert_eq!(patient.goal().phrase.key, "goal.wreck");
    see_through(&mut patient);
    assert_eq!(sign(&patient), ["sign.plug"]);
}

#[test]
fn a_chain_is_announced_asked_for_and_forecast() {
    let site = Site::new(LEDGED).lifting(70).with_outfall(10);
    let game = site
        .play(&[])
        .placing("near_pump", 440)
        .placing("far_pump", 360);
    assert_eq!(
        sign(&game.with_levels(&[60, 50])),
        ["sign.lift", "sign.lift.remedy"]
    );
    let mut game = game.with_levels(&[70, 50]).at(360);
    assert_eq!(sign(&game), ["sign.ledge", "sign.ledge.remedy"]);
    see_through(&mut game);
    assert_eq!(
        game.surface().task_prompt().unwrap().1.key,
        "task.set.spouting"
    );
    game = game.at(600);
    let forecast = game.surface().task_prompt().unwrap().1;
    game.apply(Command::Handle).unwrap();
    let selling = Phrase::new("task.set.selling").with("before", Water::ZERO);
    assert_eq!(forecast, selling.with("after", lost_in(&mut game, 1.0)));
    assert!(sign(&game).is_empty());
}

#[test]
fn only_the_newest_two_pumps_move_on_and_they_stand_apart_in_the_deepest_pocket() {
    for pool in 1..5 {
        let start = format!("pool:{}", crate::scenario::CONTENT.pools[pool].id);
        let game = crate::scenario::new_game().started_at(&start).unwrap();
        let game = crate::scenario::edited(&game, |state| {
            for it in &game.content().pools[..=pool] {
                state.levels.insert(format!("{}_pump", it.id), 1);
            }
        });
        let (surface, all) = (game.surface(), &game.content().surface);
        let mut pumps = Vec::from_iter(surface.placed(Works::Pump));
        pumps.sort_by_key(|it| it.at.x);
        assert_eq!(pumps.len(), 1 + pool.min(2));
        assert!(pumps.windows(2).all(|it| it[1].at.x - it[0].at.x >= 34));
        for pump in pumps {
            let deepest = game.pools().pocket_at(all.basins[pool].deepest().x);
            assert_eq!(Some((pump.pool, pump.pocket)), deepest);
            assert_eq!(surface.duty(pump), Duty::Selling);
        }
    }
}

#[test]
fn a_pump_is_set_down_clear_of_another() {
    let game = Site::new(BOWL).play(&[]).placing("near_pump", 400);
    let mut game = game.placing("far_pump", 600).at(600);
    see_through(&mut game);
    assert_eq!(game.at(390).surface().preview().unwrap().at.x, 366);
}

#[test]
fn a_pump_gives_way_to_a_plug_below_it_and_to_a_valve_with_water_behind_it() {
    let task = |game: Game| game.surface().offer().unwrap().task;
    let over_it = over_a_plug(30).placing("near_pump", 380).at(380);
    assert_eq!(task(over_it), Task::Find(NEAR, 0));
    let site = Site::new(LIPPED).with("Pipe", "Pipe", 450, "to = Vector2(100, 0)");
    let game = site.play(&[]).placing("near_pump", 445);
    assert_eq!(task(game.with_levels(&[40, 55]).at(445)), Task::Valve(0));

    let stepped = Site::new(LEDGED).with("Pipe", "Pipe", 600, "to = Vector2(-200, 0)");
    let dry = stepped.play(&[]).with_levels(&[90, 50]).at(600);
    assert_eq!(dry.surface().offer(), None);
}
