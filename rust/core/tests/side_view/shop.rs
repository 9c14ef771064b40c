//! Buying.

use bailiwick_core::content::WareKind;
use bailiwick_core::content::level::SpotKind;
use bailiwick_core::event::Refusal;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::place::Screen;
use bailiwick_core::units::Money;

use crate::scenario::*;

fn in_shop(game: &Game, dollars: u64) -> Game {
    let mut game = edited(&beside(game, SpotKind::Shop), |state| {
        state.money = Money(dollars * 100)
    });
    press(&mut game);
    assert_eq!(game.state().screen, Some(Screen::Shop));
    game
}

fn buy(id: &str, count: u32) -> Command {
    Command::Buy {
        ware: ware(id),
        count,
    }
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut game = in_shop(&new_game(), 20);
    let before = game.state().clone();
    let cases = [
        (
            buy("bucket", 1),
            Refusal::Short(Money(500)),
            "You need $5 more.",
        ),
        (
            buy("telephone", 1),
            Refusal::NeedsDraining {
                pool: 1,
                percent: 10,
            },
            "Locked until the Pond is 10% drained.",
        ),
        (
            buy("pond_pump", 1),
            Refusal::NeedsWare(ware("bucket")),
            "You need the Bucket first.",
        ),
        (
            buy("hands", 3),
            Refusal::TopLevel,
            "It gets no better than this.",
        ),
        (
            buy("plug", 1),
            Refusal::TopLevel,
            "It gets no better than this.",
        ),
        (buy("hands", 0), Refusal::NotHere, "Not here."),
        (
            Command::Buy {
                ware: 999,
                count: 1,
            },
            Refusal::NotHere,
            "Not here.",
        ),
        (Command::Ride(3), Refusal::NotHere, "Not here."),
    ];
    for (command, refusal, words) in cases {
        assert_eq!(CONTENT.say(&game.explain(&refusal)), words);
        assert_eq!(game.apply(command), Err(refusal));
        assert_eq!(*game.state(), before);
    }
}

#[test]
fn nothing_is_sold_away_from_a_counter_without_a_telephone() {
    let mut game = edited(&new_game(), |state| state.money = Money(100_000));
    assert_eq!(game.apply(buy("bucket", 1)), Err(Refusal::NotHere));
    assert_eq!(
        game.apply(Command::CallShop),
        Err(Refusal::NeedsWare(ware("telephone")))
    );
    let mut game = edited(&game, |state| {
        state.levels.extend([("telephone".to_owned(), 1)])
    });
    assert_eq!(
        game.apply(Command::CallShop)
            .and_then(|()| game.apply(buy("bucket", 1))),
        Ok(())
    );
}

#[test]
fn buying_many_costs_the_same_as_one_at_a_time_and_gives_what_was_shown() {
    let bucket = &CONTENT.wares[ware("bucket")];
    let count = 1 + bucket.step;
    let price: Money = bucket.prices[..count as usize].iter().copied().sum();
    let with = |dollars| in_shop(&new_game(), dollars);
    let (mut together, mut singly) = (with(price.0 / 100), with(price.0 / 100));
    let affordable = |game: &Game| game.shop().listing(ware("bucket")).affordable;
    // The shop offers whole steps.
    assert_eq!(
        [affordable(&together), affordable(&with(price.0 / 100 - 1))],
        [count, 1]
    );
    let shown = CONTENT.say(&together.shop().comparison(ware("bucket"), count)[0]);
    together.apply(buy("bucket", count)).unwrap();
    (0..count).for_each(|_| singly.apply(buy("bucket", 1)).unwrap());
    assert_eq!(
        (together.state().money, together.stats()),
        (singly.state().money, singly.stats())
    );
    assert_eq!(shown, format!("Flow: 2 → {} gal/s", together.stats().flow));
    assert_eq!(together.state().tool, "bucket");
}

#[test]
fn a_penniless_player_is_issued_the_tool_that_each_next_pool_needs() {
    let mut game = new_game();
    for pool in 1..CONTENT.pools.len() {
        drain_to(&mut game, pool - 1, 1000);
        game = in_shop(&game, 0);
        assert!(!game.surface().can_work(pool));
        game.apply(Command::Buy {
            ware: CONTENT.tool_for(pool),
            count: 1,
        })
        .unwrap();
        game.apply(Command::Close).unwrap();
        assert!(game.surface().can_work(pool));
    }
}

#[test]
fn the_van_sets_down_at_a_depot() {
    let mut game = in_shop(&started_at("pool:marsh"), 0);
    game.apply(Command::Ride(1)).unwrap();
    assert_eq!(
        game.usable_spot().map(|spot| spot.kind),
        Some(SpotKind::Depot(1))
    );
    assert_eq!(game.state().screen, None);
}

#[test]
fn neither_the_shop_nor_the_next_tool_leads_to_one_that_is_outclassed() {
    let mut game = edited(&started_at("pool:bog"), |state| {
        state.levels.insert("hose".into(), 1);
        state.tool = "hose".into();
        state.money = Money(100_000_000);
    });
    assert!(game.shop().listing(ware("stirrup_pump")).affordable > 0);
    assert!(game.suggested_ware().unwrap() >= ware("hose"));
    for tool in ["stirrup_pump", "hose"] {
        game.apply(Command::NextTool).unwrap();
        assert_eq!(game.state().tool, tool);
    }
}

#[test]
fn the_best_buy_moves_water_even_when_only_a_comfort_can_be_afforded() {
    let best_with = |dollars| in_shop(&new_game(), dollars).shop().best_buy();
    assert_eq!(best_with(25), Some(ware("bucket")));
    let game = in_shop(&started_at("pool:deep_swamp"), 200);
    assert!(game.shop().listing(ware("load")).affordable > 0);
    let kind = CONTENT.wares[game.shop().best_buy().unwrap()].kind;
    assert!(matches!(kind, WareKind::Tool(_) | WareKind::Works(4, _)));
}
