//! Carrying pumps, and what each does where it stands.

use bailiwick_core::content::Works;
use bailiwick_core::event::SurfaceEvent;
use bailiwick_core::game::{Command, Game, ScriptCommand};
use bailiwick_core::input::Input;
use bailiwick_core::surface::{Duty, Hands, Placed};
use bailiwick_core::units::{Money, Water};

use super::site::*;
use super::situation::*;
use crate::scenario::hold;

const EACH_SECOND: Water = Water(60_000);

fn pump(game: &Game) -> Placed {
    game.surface().placed(Works::Pump).next().unwrap()
}

fn duty(game: &Game) -> Duty {
    game.surface().duty(pump(game))
}

#[test]
fn a_pump_rests_while_it_is_carried_and_is_set_down_where_its_preview_was() {
    let mut game = Site::new(BOWL).play(&[]).placing("near_pump", 400).at(400);
    assert_eq!(see_through(&mut game), 0);
    assert_eq!(lost_in(&mut game, 1.0), Water::ZERO);
    assert_eq!(hindrance(&game.at(120)), "task.carry");
    hold(&mut game, Input::toward(1), 60);
    let preview = game.surface().preview().unwrap();
    game.apply(Command::Handle).unwrap();
    assert!(preview.at.x > 440 && pump(&game) == preview);
    assert_eq!(game.surface().hands(), Hands::Free);
    assert_eq!(lost_in(&mut game, 1.0), EACH_SECOND);
}

#[test]
fn a_float_takes_throws_only_where_it_has_been_set_down() {
    let mut game = Site::new(BOWL).play(&[]).placing("near_float", 400).at(400);
    see_through(&mut game);
    assert_eq!(game.surface().target(), None);
    game = game.at(700);
    see_through(&mut game);
    assert_eq!(game.surface().target().unwrap().foot.x, 700);
    assert_eq!(game.at(400).surface().target(), None);
}

#[test]
fn a_float_drifts_to_and_fro_but_never_out_of_its_water() {
    let reach = |x: i32| {
        let mut game = Site::new(BOWL)
            .drifting(20)
            .play(&[])
            .placing("near_float", x);
        let columns = Vec::from_iter((0..600).map(|_| {
            game.tick(Input::default());
            let foot = game.surface().sell_points().last().unwrap();
            assert!(game.pools().depth_at(foot.x) > 0);
            foot.x
        }));
        columns.iter().max().unwrap() - columns.iter().min().unwrap()
    };
    assert_eq!(reach(500), 40);
    assert!(reach(212) < 40);
}

#[test]
fn a_pump_empties_only_the_pocket_under_it_and_then_coughs() {
    let mut game = Site::new(LIPPED)
        .play(&[])
        .with_levels(&[58, 40])
        .placing("near_pump", 400);
    let before = pockets(&game);
    assert_eq!(duty(&game), Duty::Selling);
    wait(&mut game, 20.0);
    assert_eq!(pockets(&game), [Water::ZERO, before[1]]);
    assert_eq!((duty(&game), game.pump_income()), (Duty::Dry, Money::ZERO));
}

#[test]
fn a_pump_on_a_slope_leaves_the_water_below_its_intake() {
    let mut game = Site::new(BOWL)
        .play(&[])
        .with_levels(&[29])
        .placing("near_pump", 220);
    wait(&mut game, 30.0);
    assert_eq!(
        game.pools().top_at(500),
        game.content().surface.ground.y(220)
    );
    assert_eq!(duty(&game), Duty::Dry);
}

#[test]
fn past_its_lift_a_pump_spouts_to_a_ledge_and_then_stops() {
    let start = Site::new(LEDGED)
        .lifting(60)
        .play(&[])
        .placing("near_pump", 440);
    let duties = [63, 64, 110, 111].map(|row| duty(&start.with_levels(&[row, 50])));
    assert_eq!(
        duties,
        [
            Duty::Selling,
            Duty::Spouting(1),
            Duty::Spouting(1),
            Duty::TooDeep
        ]
    );
}

#[test]
fn a_chain_of_two_pumps_sells_what_one_can_only_lift() {
    let start = Site::new(LEDGED)
        .lifting(60)
        .play(&[])
        .with_levels(&[90, 50]);
    let mut alone = start.placing("near_pump", 440);
    assert_eq!(duty(&alone), Duty::Spouting(1));
    assert_eq!(lost_in(&mut alone, 1.0), Water::ZERO);
    assert_eq!(pockets(&alone)[1], EACH_SECOND);
    let mut chained = start.placing("near_pump", 440).placing("far_pump", 600);
    assert_eq!(lost_in(&mut chained, 1.0), EACH_SECOND);
    assert_eq!(chained.pump_income(), Money(EACH_SECOND.0));
    assert_eq!(duty(&alone.owning("test_lift")), Duty::Selling);
}

#[test]
fn weed_clogs_a_pump_until_it_is_pulled_up_for_good() {
    let start = Site::new(BOWL).with("Weed", "Weed", 400, "").play(&[]);
    let clogs = |game: &mut Game, seconds| {
        count(&wait(game, seconds), |it| {
            matches!(it, SurfaceEvent::Clogged(_))
        })
    };
    assert_eq!(clogs(&mut start.placing("near_pump", 450), 8.0), 0);
    let mut game = start.placing("near_pump", 420).at(420);
    let mut tended = game.owning("test_weeding");
    assert_eq!([clogs(&mut tended, 8.0), clogs(&mut tended, 4.0)], [0, 1]);
    assert_eq!(clogs(&mut game, 8.0), 1);
    assert_eq!(lost_in(&mut game, 1.0), Water(EACH_SECOND.0 / 4));
    see_through(&mut game);
    assert_eq!(clogs(&mut game, 8.0), 0);
    assert_eq!(lost_in(&mut game, 1.0), EACH_SECOND);
}

#[test]
fn the_pumps_of_a_dry_pool_move_on_to_the_next() {
    let mut game = Site::new(BOWL).play(&[]).placing("near_pump", 400);
    game.apply(ScriptCommand::DrainPool(NEAR, Water(u64::MAX)).into())
        .unwrap();
    wait(&mut game, 1.0);
    assert_eq!(
        (pump(&game).pool, game.pools().state(FAR).drained),
        (FAR, EACH_SECOND)
    );
}

#[test]
fn a_crew_moves_a_dry_pump_to_water() {
    let start = Site::new(LIPPED)
        .play(&[])
        .with_levels(&[60, 40])
        .placing("near_pump", 400);
    let outcomes = [start.clone(), start.owning("test_crew")].map(|mut game| {
        wait(&mut game, 4.0);
        (pump(&game).pocket, duty(&game))
    });
    assert_eq!(outcomes, [(0, Duty::Dry), (1, Duty::Selling)]);
}

#[test]
fn a_pump_above_the_water_of_a_fed_ledge_is_dry() {
    let game = Site::new(LEDGED).lifting(60).play(&[]);
    let game = (game.with_levels(&[90, 50]).placing("near_pump", 440)).placing("far_pump", 514);
    let duties = game.surface().placed(Works::Pump);
    let duties = Vec::from_iter(duties.map(|it| game.surface().duty(it)));
    assert!(duties.contains(&Duty::Dry) && duties.contains(&Duty::Spouting(1)));
}
