//! Whole games meet the pacing bounds.

use std::sync::LazyLock;

use bailiwick_core::balance::{Activity, Report, simulate};
use bailiwick_core::bot::{SEED, Strategy};
use bailiwick_core::content::{WareKind, Works, compound};
use bailiwick_core::event::Milestone;
use bailiwick_core::surface::GURGLE_THOUSANDTHS;

use crate::scenario::{CONTENT, STORY_CAVES, new_game};

static WITHOUT_MAZES: LazyLock<Report> = LazyLock::new(|| finish(Strategy::NoMazes));
static SENSIBLE: LazyLock<Report> = LazyLock::new(|| finish(Strategy::Sensible));

/// Plays a game and checks the bounds that hold however it is played.
fn finish(strategy: Strategy) -> Report {
    let report = simulate(CONTENT.clone(), SEED, strategy, |_, _| {});
    assert_eq!(report.stuck_at, None);
    assert!(
        report.waiting_share < 0.1,
        "waiting {}",
        report.waiting_share
    );
    assert!(
        report.commuting_share < 0.2,
        "commuting {}",
        report.commuting_share
    );
    assert!(
        report.longest_dry_spell_s < 180.0,
        "dry spell {}",
        report.longest_dry_spell_s
    );
    report
}

#[test]
fn play_without_mazes_starts_quickly_and_no_pool_is_over_in_a_moment() {
    let time = |milestone| WITHOUT_MAZES.time_of(&milestone).unwrap();
    assert!(time(Milestone::FirstPurchase) <= 30.0);
    assert!(time(Milestone::CaveOpen("muddy_hollow".to_owned())) <= 180.0);
    for pool in 2..=5 {
        let length = time(Milestone::PoolDrained(pool)) - time(Milestone::PoolDrained(pool - 1));
        assert!(length >= 300.0, "pool {pool} took {length} s");
    }
}

/// Checks what a sensible player is promised, whatever the seed.
fn assert_lively(report: &Report) {
    let minutes = report.time_of(&Milestone::Ending).unwrap() / 60.0;
    assert!((90.0..=150.0).contains(&minutes), "ending at {minutes}");
    assert!(
        report.longest_grind_s <= 60.0,
        "grind {}",
        report.longest_grind_s
    );
    assert_eq!(report.work_before_caves.len(), STORY_CAVES);
    for (cave, seconds) in &report.work_before_caves {
        assert!(*seconds <= 300.0, "{cave} took {seconds} s");
    }
    let is_caves = |&(it, share): &(Activity, f64)| it == Activity::Caves && share >= 0.22;
    assert!(report.shares.iter().any(is_caves), "{:?}", report.shares);
    for purse in [report.gold, report.shards] {
        assert!(4 * purse.spent >= 3 * purse.gained, "{purse:?}");
    }
    let total: f64 = report.shares.iter().map(|(_, share)| share).sum();
    assert!((total - 1.0).abs() < 1e-9);
    assert!(
        report
            .shares
            .iter()
            .any(|&(it, share)| it == Activity::Bailing && share <= 0.3)
    );
}

#[test]
fn sensible_play_is_lively_and_reaches_the_fuller_ending() {
    assert_lively(&SENSIBLE);
    let minutes = |milestone| SENSIBLE.time_of(&milestone).unwrap() / 60.0;
    assert!((90.0..=130.0).contains(&minutes(Milestone::Ending)));
    assert!(minutes(Milestone::MazeDone(25)) <= 210.0);
    assert!(minutes(Milestone::FullerEnding) <= 210.0);
    assert!(SENSIBLE.surface_s < WITHOUT_MAZES.surface_s);
}

#[test]
#[ignore = "plays twenty whole games"]
fn sensible_play_is_lively_on_twenty_seeds() {
    for seed in 0..20 {
        println!("seed {seed}");
        assert_lively(&simulate(
            CONTENT.clone(),
            &seed.to_string(),
            Strategy::Sensible,
            |_, _| {},
        ));
    }
}

#[test]
fn only_holding_the_button_finishes_but_takes_half_as_long_again() {
    let report = simulate(CONTENT.clone(), SEED, Strategy::Plodder, |_, _| {});
    assert_eq!(report.stuck_at, None);
    assert!(
        report.surface_s >= 1.5 * SENSIBLE.surface_s,
        "{} s",
        report.surface_s
    );
}

#[test]
fn something_surfaces_at_least_every_eight_percent() {
    let game = new_game();
    for pool in 0..5 {
        let mut shares = Vec::from_iter(game.surface().find_marks(pool).map(|mark| mark.share));
        shares.extend([0.0, GURGLE_THOUSANDTHS as f32 / 1000.0]);
        shares.sort_by(f32::total_cmp);
        assert!(
            shares.windows(2).all(|pair| pair[1] - pair[0] <= 0.08),
            "pool {pool}: {shares:?}"
        );
    }
}

#[test]
fn every_step_of_a_bought_tool_or_a_pump_adds_two_fifths_or_more() {
    for ware in &CONTENT.wares[1..] {
        let growth = match ware.kind {
            WareKind::Tool(tool) => CONTENT.tools[tool].growth,
            WareKind::Works(pool, Works::Pump) => CONTENT.pools[pool].pump.growth,
            _ => continue,
        };
        for level in (1..ware.top_level()).step_by(ware.step as usize) {
            let gain = compound(1.0, growth, 1 + ware.step_from(level));
            assert!(gain >= 1.4, "{} from level {level}: {gain}", ware.id);
        }
    }
}

#[test]
fn endless_play_sees_both_endings_before_it_goes_on() {
    let report = finish(Strategy::Endless);
    let fuller = report.time_of(&Milestone::FullerEnding).unwrap();
    let gone_on = report.time_of(&Milestone::MazeDone(26));
    assert!(gone_on.is_none_or(|time| time > fuller));
}

#[test]
fn buying_the_cheapest_thing_first_still_finishes() {
    finish(Strategy::CheapestFirst);
}

#[test]
fn greed_does_not_run_away_with_the_game() {
    finish(Strategy::Greedy);
}

#[test]
fn laziness_is_slower_but_no_duller() {
    let ending = |report: &Report| report.time_of(&Milestone::Ending).unwrap();
    assert!(ending(&finish(Strategy::Lazy)) > ending(&WITHOUT_MAZES));
}

#[test]
fn bare_hands_stop_at_the_pond_and_are_told_why() {
    let report = simulate(CONTENT.clone(), SEED, Strategy::HandsOnly, |_, _| {});
    assert_eq!(
        report.stuck_at.as_deref(),
        Some("Collect a free Bucket from the shop")
    );
    assert_eq!(
        report.time_of(&Milestone::CaveOpen("gator_den".to_owned())),
        None
    );
}

#[test]
fn each_bought_tool_starts_faster_than_the_one_before_it_ends() {
    for (pair, ware) in CONTENT.tools.windows(2).zip(&CONTENT.wares) {
        let [old, new] = [0, 1].map(|it| pair[it].gallons_per_second.gallons());
        let gain = pair[0].growth.powi(ware.top_level() as i32 - 1);
        assert!(new > old * gain, "{}", pair[1].id);
    }
}
