//! Water is conserved, paid for exactly, and what has been drained only ever grows.

use bailiwick_core::event::{Event, SurfaceEvent};
use bailiwick_core::game::ScriptCommand;
use bailiwick_core::input::Input;
use bailiwick_core::units::{Money, Water};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scenario::*;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn gallons_are_conserved_under_any_input(
        tool in 0..8usize,
        moves in prop::collection::vec((-1..=1, any::<[bool; 2]>(), 0..5u8, 1..90u32), 40),
    ) {
        let start = standing_at(&new_game(), new_game().pools().mooring(0));
        let mut game = edited(&start, |state| {
            state.tool = CONTENT.tools[tool].id.clone();
            state.levels.insert(state.tool.clone(), 1);
        });
        let (mut scooped, mut sold, mut drained) = (Water::ZERO, Water::ZERO, Water::ZERO);
        let (mut thrown, mut missed) = (Water::ZERO, Water::ZERO);
        for (direction, [up, down], rests, ticks) in [(0, [false; 2], 1, 300)].into_iter().chain(moves) {
            let input = Input { up, down, act: rests > 0, ..Input::toward(direction) };
            for event in hold(&mut game, input, ticks) {
                match event {
                    Event::Scooped { amount, .. } => scooped += amount,
                    Event::Sold { amount, .. } => sold += amount,
                    Event::OnSurface(SurfaceEvent::Thrown(amount)) => thrown += amount,
                    Event::OnSurface(SurfaceEvent::Missed { amount, .. }) => missed += amount,
                    // The last of a pool is sold with no event.
                    Event::OnSurface(SurfaceEvent::Gurgling(_)) => return Ok(()),
                    _ => {}
                }
            }
            let left: Water = (0..CONTENT.pools.len()).map(|pool| game.pools().remaining(pool)).sum();
            let parcels = game.state().pools.values().flat_map(|it| &it.parcels);
            let [flying, running] = [false, true].map(|runs| {
                parcels.clone().filter(|it| it.is_running() == runs).map(|it| it.amount()).sum::<Water>()
            });
            prop_assert_eq!(thrown, sold + missed + flying);
            prop_assert_eq!(left + flying + running + game.pools().carried() + sold, CONTENT.pools.iter().map(|pool| pool.gallons).sum::<Water>());
            prop_assert!(game.pools().carried() <= game.stats().capacity);
            prop_assert!(game.pools().state(0).drained >= drained);
            drained = game.pools().state(0).drained;
        }
        prop_assert!(scooped > Water::ZERO);
    }

    #[test]
    fn pay_does_not_depend_on_how_the_water_is_split(sips in prop::collection::vec(1..2000u64, 1..200)) {
        let (mut sipped, mut gulped) = (new_game(), new_game());
        sips.iter().for_each(|&sip| sipped.apply(ScriptCommand::DrainPool(1, Water(sip)).into()).unwrap());
        gulped.apply(ScriptCommand::DrainPool(1, Water(sips.iter().sum())).into()).unwrap();
        prop_assert_eq!(sipped.state(), gulped.state());
    }
}

#[test]
fn every_level_of_every_pool_holds_its_share_of_the_true_cross_section() {
    let ground = &CONTENT.surface.ground;
    for basin in &CONTENT.surface.basins {
        let area = |level: f32| {
            basin
                .columns()
                .map(|x| f64::from((ground.y(x) as f32 - level).max(0.0)))
                .sum::<f64>()
        };
        let levels: Vec<f32> = (0..=1000)
            .map(|step| basin.level(f64::from(step) / 1000.0))
            .collect();
        assert!(levels.windows(2).all(|pair| pair[0] < pair[1]));
        assert_eq!(
            (levels[0], levels[1000]),
            (basin.brim() as f32, basin.deepest().y as f32)
        );
        for (step, &level) in levels.iter().enumerate() {
            assert!((area(level) / area(levels[0]) - (1.0 - step as f64 / 1000.0)).abs() < 1e-4);
            assert!(!basin.open_water(level).is_empty());
        }
    }
}

#[test]
fn each_quarter_is_marked_once_even_when_passed_together() {
    let mut game = new_game();
    let marks = |events: Vec<Event>| -> Vec<u32> {
        events
            .iter()
            .filter_map(|event| {
                if let Event::QuarterDrained { percent, .. } = event {
                    Some(*percent)
                } else {
                    None
                }
            })
            .collect()
    };
    assert_eq!(marks(drain_to(&mut game, 0, 249)), [] as [u32; 0]);
    assert_eq!(marks(drain_to(&mut game, 0, 750)), [25, 50, 75]);
    assert_eq!(marks(drain_to(&mut game, 0, 1000)), [100]);
    let puddle = &CONTENT.pools[0];
    assert_eq!(
        game.state().money,
        Money(puddle.gallons.0 / 1000 * puddle.pay.0 + 4 * puddle.quarter_bonus.0)
    );
}

#[test]
fn pumps_keep_exactly_their_unattended_share_while_the_player_is_underground() {
    let mut game = edited(&started_at("cave:muddy_hollow"), |state| {
        state.levels.extend([("puddle_pump".to_owned(), 2)])
    });
    let (before, money) = (game.pools().remaining(0), game.state().money);
    hold(&mut game, Input::default(), 600);
    assert_eq!(
        before - game.pools().remaining(0),
        Water(
            (game.stats().pools[0].pump_flow.0 as f32
                * 10.0
                * CONTENT.tuning.handling.unattended_share) as u64
        )
    );
    let due = (before - game.pools().remaining(0)).gallons() * CONTENT.pools[0].pay.dollars();
    assert_eq!(game.state().money - money, Money((due * 100.0) as u64));
    assert_eq!(game.pump_income(), Money::from_dollars(due / 10.0));
}
