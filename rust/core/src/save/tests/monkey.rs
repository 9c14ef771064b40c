//! Random games, for saving at moments that no one would think to try.

use super::*;
use crate::content::underworks::area::MazeTool;
use crate::content::underworks::rules::ShardWare;
use crate::content::underworks::tileset::Behavior;
use crate::game::Command;
use crate::geometry::grid::{Direction, Pose};
use crate::input::Input;
use crate::random::Stream;
use crate::underworks::UnderworksCommand;
use crate::units::Money;

/// Every place at which a game can be started.
pub fn starts() -> Vec<String> {
    let pools = CONTENT.pools.iter().map(|pool| format!("pool:{}", pool.id));
    let caves = CONTENT.caves.iter().map(|cave| format!("cave:{}", cave.id));
    let mazes = [1, 8, 13, 18, 23, 30].map(|number| format!("maze:{number}"));
    let areas = ["tea_room", "records_office"].map(|id| format!("area:{id}"));
    pools.chain(caves).chain(mazes).chain(areas).collect()
}

/// A game at `start` with a random purse, tool and set of wares, beside something to use.
pub fn random_game(start: &str, seed: u32) -> Game {
    let mut random = Stream::new(seed, 0, start);
    let game = Game::new(CONTENT.clone(), &format!("沼 {seed}"))
        .started_at(start)
        .unwrap();
    let mut state = game.state().clone();
    state.money = Money(10_u64.pow(random.below(12)));
    for ware in &CONTENT.wares {
        if random.chance(30) {
            let level = random.within(1..=ware.top_level());
            state.levels.insert(ware.id.clone(), level);
        }
    }
    state.tool = random.pick(&CONTENT.tools).unwrap().id.clone();
    state.levels.entry(state.tool.clone()).or_insert(1);
    state.body.feet = match game.pools().first_wet() {
        Some(pool) if game.caves().current().is_none() && random.chance(70) => {
            game.pools().mooring(pool)
        }
        _ => random.pick(&game.layout().spots).unwrap().at,
    };
    Game::resume(CONTENT.clone(), state).unwrap()
}

/// A game in an authored area that has just begun a fight, or else a talk.
pub fn random_meeting(area: &str, seed: u32, is_fight: bool) -> Game {
    let mut game = random_game(&format!("area:{area}"), seed);
    let mut objects = game.underworks().placements().objects.iter();
    let person = objects.find(|it| game.underworks().person_of(it).is_some());
    let enemy = game.underworks().enemies().next().map(|it| it.tile);
    let tile = enemy.filter(|_| is_fight).unwrap_or(person.unwrap().tile);
    let beside = tile.neighbours().into_iter().filter(|&from| {
        game.underworks().area().unwrap().behavior(from) == Behavior::Floor
            && !game.underworks().is_obstructed(from)
    });
    let mut poses = beside.flat_map(|from| Direction::ALL.map(|way| Pose::new(from, way)));
    let pose = poses.find(|pose| pose.ahead() == tile).unwrap();
    game.place_player(pose);
    game.below(|it| it.use_ahead()).unwrap();
    game.drain_events();
    game
}

/// Holds random buttons, and now and then picks at random from a menu.
#[derive(Clone)]
pub struct Monkey {
    random: Stream,
    held: Input,
}

impl Monkey {
    pub fn new(seed: u32) -> Self {
        Self {
            random: Stream::new(seed, 0, "monkey"),
            held: Input::default(),
        }
    }

    pub fn play(&mut self, game: &mut Game, ticks: u32) {
        for _ in 0..ticks {
            self.change_buttons();
            if self.random.chance(3) {
                // Most choices are refused, which is part of the test.
                let _ = game.apply(self.command());
            }
            game.tick(self.held);
        }
    }

    fn change_buttons(&mut self) {
        let Input {
            left,
            right,
            up,
            down,
            act,
            strafe_left,
            strafe_right,
        } = &mut self.held;
        for button in [left, right, up, down, act, strafe_left, strafe_right] {
            *button ^= self.random.chance(4);
        }
    }

    fn command(&mut self) -> Command {
        let mut index = |count: usize| self.random.below(count as u32) as usize;
        match index(16) {
            0 => Command::CallShop,
            1 => Command::Ride(index(CONTENT.pools.len())),
            2 => Command::NextTool,
            3..=5 => Command::Close,
            6 => UnderworksCommand::UseTool(MazeTool::ALL[index(MazeTool::ALL.len())]).into(),
            7 => [
                UnderworksCommand::OpenInventory,
                UnderworksCommand::ReturnToEntry,
                UnderworksCommand::Buy(ShardWare::LongWick),
            ][index(3)]
            .into(),

            8 => UnderworksCommand::Warp(index(30) as u32).into(),
            9 => [
                UnderworksCommand::Pick(index(6)),
                UnderworksCommand::TogglePack,
            ][index(2)]
            .into(),
            10..=12 => Command::Handle,
            13 => {
                let builds = Vec::from_iter(CONTENT.pools.iter().flat_map(|pool| &pool.builds));
                Command::Build(CONTENT.ware(builds[index(builds.len())]).unwrap())
            }
            _ => Command::Buy {
                ware: index(CONTENT.wares.len()),
                count: 1,
            },
        }
    }
}

/// A game from each start, caught in the middle of whatever the monkey was doing, and a fight
/// and a talk.
pub fn games_in_progress() -> impl Iterator<Item = (String, Game)> {
    let meetings = [("fight", true), ("talk", false)]
        .map(|(name, is_fight)| (name.to_owned(), random_meeting("tea_room", 1, is_fight)));
    let played = starts().into_iter().zip(0..).map(|(start, seed)| {
        let mut game = random_game(&start, seed);
        Monkey::new(seed).play(&mut game, 200);
        (start, game)
    });
    played.chain(meetings)
}
