//! Whole games meet the pacing bounds.

use std::sync::LazyLock;

use bailiwick_core::balance::{Report, simulate};
use bailiwick_core::bot::{SEED, Strategy};
use bailiwick_core::event::Milestone;

use crate::scenario::CONTENT;

static WITHOUT_MAZES: LazyLock<Report> = LazyLock::new(|| finish(Strategy::NoMazes));

/// Plays a game and checks the bounds that hold however it is played.
fn finish(strategy: Strategy) -> Report {
    let report = simulate(CONTENT.clone(), SEED, strategy, |_, _| {});
    assert_eq!(report.stuck_at, None);
    assert!(report.time_of(&Milestone::Ending).unwrap() >= 45.0 * 60.0);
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
fn sensible_play_without_mazes_starts_quickly_and_lasts_about_two_hours() {
    let report = &*WITHOUT_MAZES;
    let time = |milestone| report.time_of(&milestone).unwrap();
    assert!(time(Milestone::FirstPurchase) <= 30.0);
    assert!(time(Milestone::CaveOpen("muddy_hollow".to_owned())) <= 180.0);
    assert!((100.0..=150.0).contains(&(time(Milestone::Ending) / 60.0)));
    let dry: Vec<f64> = std::iter::once(0.0)
        .chain((1..=5).map(|pool| time(Milestone::PoolDrained(pool))))
        .collect();
    let lengths: Vec<f64> = dry.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(lengths.is_sorted(), "{lengths:?}");
}

#[test]
fn sensible_play_with_mazes_ends_sooner_and_reaches_the_fuller_ending() {
    let report = finish(Strategy::Sensible);
    let minutes = |milestone| report.time_of(&milestone).unwrap() / 60.0;
    assert!((75.0..=130.0).contains(&minutes(Milestone::Ending)));
    assert!(minutes(Milestone::MazeDone(25)) <= 210.0);
    assert!(minutes(Milestone::FullerEnding) <= 210.0);
    assert!(minutes(Milestone::Ending) < WITHOUT_MAZES.time_of(&Milestone::Ending).unwrap() / 60.0);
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
