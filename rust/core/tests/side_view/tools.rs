//! Each tool rewards its own way of playing, and still works for a player who only holds the button.

use bailiwick_core::balance::play_tick;
use bailiwick_core::bot::{Bot, Strategy};
use bailiwick_core::content::{Content, Files, Technique, WareKind, Works};
use bailiwick_core::event::{Event, Refusal};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::input::Input;
use bailiwick_core::units::{Money, Water};

use crate::scenario::*;

const DEEP_SWAMP: usize = 4;
const TICKS: u32 = 20 * 60;

/// Afloat in the Deep Swamp, with a tool that is allowed there and nothing to carry.
fn afloat_with(tool: usize) -> Game {
    let pools = Files::built_in().text("assets/pools.json").unwrap();
    let files = Files::built_in().with(
        "assets/pools.json",
        pools.replace("\"needs_tool\": \"hose\"", "\"needs_tool\": \"hands\""),
    );
    let game = Game::new(Content::load(&files).unwrap().into(), "tests")
        .started_at("pool:deep_swamp")
        .unwrap();
    edited(
        &standing_at(&game, game.pools().mooring(DEEP_SWAMP)),
        |state| {
            state.tool = CONTENT.tools[tool].id.clone();
            state.levels = CONTENT
                .wares
                .iter()
                .filter(|ware| !matches!(ware.kind, WareKind::Works(_, Works::Pump)))
                .map(|ware| (ware.id.clone(), ware.top_level()))
                .collect();
            state.money = Money::ZERO;
        },
    )
}

#[test]
fn no_two_tools_play_alike() {
    for (index, tool) in CONTENT.tools.iter().enumerate() {
        assert!(
            CONTENT.tools[..index]
                .iter()
                .all(|earlier| earlier.technique != tool.technique)
        );
    }
    assert!(CONTENT.tools.len() >= 6);
}

#[test]
fn playing_a_tool_well_beats_holding_the_button() {
    for (index, tool) in CONTENT
        .tools
        .iter()
        .enumerate()
        .filter(|(_, tool)| tool.technique != Technique::Steady)
    {
        let (mut held, mut played, mut bot) = (
            afloat_with(index),
            afloat_with(index),
            Bot::new(Strategy::Greedy),
        );
        hold(&mut held, Input::default().acting(true), TICKS);
        for _ in 0..TICKS {
            played = edited(&played, |state| state.money = Money::ZERO);
            play_tick(&mut bot, &mut played);
        }
        let (held, played) = (
            held.pools().state(DEEP_SWAMP).drained,
            played.pools().state(DEEP_SWAMP).drained,
        );
        assert!(
            held > Water::ZERO && played.0 > held.0 * 5 / 4,
            "{}: held {held}, played {played}",
            tool.id
        );
    }
}

#[test]
fn a_pool_that_needs_a_later_tool_says_which() {
    let mut game = standing_at(&new_game(), new_game().pools().mooring(2));
    assert_eq!(
        press(&mut game),
        [Event::Refused(Refusal::NeedsWare(ware("barrow")))]
    );
    hold(&mut game, Input::default().acting(true), 120);
    assert_eq!(game.pools().carried(), Water::ZERO);
}

#[test]
fn at_the_waters_edge_a_press_scoops_and_does_not_open_the_depot() {
    let game = started_at("pool:deep_swamp");
    let bank = CONTENT.surface.basins[DEEP_SWAMP].columns().start - 10;
    let mut game = standing_at(&game, Point::new(bank, CONTENT.surface.ground.y(bank)));
    press(&mut game);
    assert!(game.surface().is_bailing() && game.state().screen.is_none());
}
