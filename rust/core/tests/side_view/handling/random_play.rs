//! Whole games on random sites, played at random.

use bailiwick_core::content::Technique;
use bailiwick_core::event::Event;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::input::Input;
use bailiwick_core::save;
use bailiwick_core::surface::Hands;
use bailiwick_core::units::Water;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use super::site::*;
use super::situation::*;
use crate::scenario::edited;
use crate::water::seeded;

const WARES: [&str; 8] = [
    "near_pump",
    "far_pump",
    "near_float",
    "near_pipeline",
    "test_spade",
    "test_crew",
    "test_rain",
    "test_depth",
];

#[derive(Clone, Debug)]
struct Start {
    depths: Vec<i32>,
    banks: [Option<(i32, bool)>; 3],
    pipe: (i32, bool),
    levels: Vec<i32>,
    open: u32,
    wares: Vec<&'static str>,
    tool: Index,
    x: i32,
}

prop_compose! {
    fn starts()(
        depths in prop::collection::vec(10..110, 3..10),
        banks in prop::array::uniform3(prop::option::of((10..60, any::<bool>()))),
        pipe in (-140..260, any::<bool>()),
        levels in prop::collection::vec(3..70, 16),
        open in 0..16_u32,
        wares in subsequence(&WARES[..], 2..=WARES.len()),
        tool: Index,
        x in 250..750,
    ) -> Start {
        Start { depths, banks, pipe, levels, open, wares, tool, x }
    }
}

impl Start {
    fn game(&self) -> Game {
        let columns = (0..).map(|nth| 250 + nth * 500 / (self.depths.len() as i32 - 1));
        let mut site =
            Site::new(&Vec::from_iter(columns.zip(self.depths.iter().copied()))).lifting(50);
        for (x, bank) in [350, 500, 650].into_iter().zip(self.banks) {
            if let Some((height, beaver)) = bank {
                site = site.with(
                    &format!("Bank{x}"),
                    "MudBank",
                    x,
                    &format!("height = {height}\nbeaver = {beaver}"),
                );
            }
        }
        let pipe = format!("to = Vector2({}, 0)\nvalve = {}", self.pipe.0, self.pipe.1);
        site = site
            .with("Pipe", "Pipe", 420, &pipe)
            .with("Weed", "Weed", 260, "");
        for (x, kind) in (270..750)
            .step_by(60)
            .zip(["plug", "stuck", "fish", "loose"].repeat(2))
        {
            site = site.with_find(kind, x);
        }
        let game = site.play(&self.wares).with_levels(&self.levels);
        let technique = self.tool.get(&game.content().tools).technique;
        let game = edited(&game, |state| {
            state.pools.get_mut("near").unwrap().open = self.open
        });
        game.with_tool(technique).at(self.x)
    }
}

/// A command, and then buttons that are held for some ticks.
type Move = (Option<Command>, Input, u32);

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let command = prop_oneof![
        3 => Just(None),
        4 => Just(Some(Command::Handle)),
        1 => Just(Some(Command::Close)),
        1 => Just(Some(Command::NextTool)),
    ];
    let input = (-1..=1, 0..6, any::<bool>()).prop_map(|(way, rise, act)| Input {
        up: rise == 0,
        down: rise == 1,
        act,
        ..Input::toward(way)
    });
    prop::collection::vec((command, input, 1..120_u32), 40)
}

fn play(game: &mut Game, (command, input, ticks): &Move) -> Vec<Event> {
    // Many are refused, which is part of the test.
    _ = command.clone().map(|it| game.apply(it));
    crate::scenario::hold(game, *input, *ticks)
}

fn reloaded(game: &Game) -> Game {
    save::from_bytes(game.content(), save::to_json(game.state()).as_bytes()).unwrap()
}

/// A cut is rushing, a whirlpool turning, water in the air and a job half done.
pub fn in_mid_flow() -> Game {
    let site = Site::new(BOWL).with("Bank", "MudBank", 500, "height = 50\nbeaver = true");
    let site = site
        .with_find("plug", 300)
        .with_find("stuck", 400)
        .with("Weed", "Weed", 700, "");
    let game = site
        .play(&["test_spade", "test_depth"])
        .with_levels(&[50, 10]);
    let mut game = game
        .placing("near_float", 440)
        .placing("near_pump", 700)
        .with_tool(Technique::Heave)
        .at(465);
    see_through(&mut game);
    game = game.on_the_bed_at(300);
    see_through(&mut game);
    game = game.on_the_bed_at(400);
    game.apply(Command::Handle).unwrap();
    wait(&mut game, 1.0);
    let pool = game.pools().state(NEAR);
    assert!(!pool.parcels.is_empty() && !pool.whirlpools.is_empty() && pool.mending > 0);
    assert!(
        game.pools().flows(NEAR).count() > 0
            && matches!(game.surface().hands(), Hands::Working(..))
    );
    game
}

#[test]
fn a_save_in_mid_flow_resumes_tick_for_tick() {
    let mut straight = in_mid_flow();
    let mut resumed = reloaded(&straight);
    for tick in 0..600 {
        let step = (None, Input::default().acting(tick % 70 > 30), 1);
        let mut just_resumed = reloaded(&straight);
        let events = play(&mut straight, &step);
        for game in [&mut resumed, &mut just_resumed] {
            assert_eq!(play(game, &step), events);
            assert_eq!(game.state(), straight.state());
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn pockets_parcels_the_load_and_what_is_sold_add_up_to_the_same(start in starts(), moves in moves()) {
        let mut game = start.game();
        let (total, mut rewards, mut percent) = (unsold(&game), 0, 0);
        for step in &moves {
            let events = play(&mut game, step);
            // Each is a dollar, and the rest of the money is a cent for each unit of water.
            rewards += events.iter().filter(|it| matches!(it, Event::Found { .. } | Event::QuarterDrained { .. })).count();
            prop_assert_eq!(unsold(&game) + Water(game.state().money.0 - 100 * rewards as u64), total);
            prop_assert!(game.pools().drained_percent(NEAR) >= percent);
            prop_assert!(game.surroundings().fits(game.state().body.feet));
            percent = game.pools().drained_percent(NEAR);
        }
    }

    #[test]
    fn the_same_moves_give_the_same_game_with_or_without_saves_between(start in starts(), moves in moves()) {
        let (mut straight, mut interrupted) = (start.game(), start.game());
        for step in &moves {
            interrupted = reloaded(&interrupted);
            prop_assert_eq!(play(&mut interrupted, step), play(&mut straight, step));
            prop_assert_eq!(interrupted.state(), straight.state());
        }
    }
}
