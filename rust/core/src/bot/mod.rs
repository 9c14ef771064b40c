//! A player made of code. It has a player's buttons and menus, and no other way to change the game.

mod cave;
mod cistern;
pub mod combat;
mod exits;
mod handling;
pub mod interact;
mod maneuvers;
pub mod maze;
mod outfit;
mod reflexes;
mod rehearsal;
mod route;
mod shopping;
mod solver;
mod strategy;
mod surface;
mod survey;
mod underworks;
mod works;

pub use rehearsal::Situation;
pub use route::Navigator;
pub use strategy::Strategy;
pub(crate) use survey::Surveyor;
pub use survey::{Survey, survey};

#[doc(hidden)]
pub use crate::compat::bot::*;
use crate::content::level::SpotKind;
use crate::content::underworks::rules::STORY_MAZES;
use crate::game::{Command, Game};
use crate::input::Input;
use crate::place::{Panel, Screen};
use crate::surface::Hands;
use crate::units::ticks;
use cave::CaveBot;
use maze::MazeBot;
use reflexes::Reflexes;
use solver::{Solver, Stuck};
use surface::Chore;

/// The seed of a bot's game unless another is given.
pub const SEED: &str = "bailiwick";
/// How often the bot reconsiders its chore.
const THINK_TICKS: u64 = 6;
/// Seconds spent over each choice in the shop, over a lore wall, and over the credits.
const SHOP_SECONDS: f32 = 0.9;
const LORE_SECONDS: f32 = 8.0;
const ENDING_SECONDS: f32 = 20.0;
/// A search that fails has tried the whole cave, and is too dear to repeat every tick.
const LOST_SECONDS: f32 = 5.0;

/// What the bot does in a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotAction {
    /// Holds these buttons.
    Hold(Input),
    /// Makes a choice in a menu.
    Choose(Command),
}

/// Plays a game from wherever it stands.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    strategy: Strategy,
    navigator: Navigator,
    chore: Chore,
    cave_bot: CaveBot,
    reflexes: Reflexes,
    maze_bot: MazeBot,
    /// Ticks spent looking at the open screen since the last choice.
    pondered: u32,
    /// Ticks until it looks again for a way out of a cave, having found none.
    lost_for: u32,
    /// False for as long as it has been nowhere but the endless mazes.
    came_by_story: bool,
}

impl Bot {
    /// A bot with a way of playing.
    pub fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            ..Self::default()
        }
    }

    /// Looks at the game and acts.
    pub fn act(&mut self, game: &Game) -> BotAction {
        self.came_by_story |=
            game.underworks().area().is_none() || game.state().underworks.maze <= STORY_MAZES;
        match (&game.state().screen, game.caves().current()) {
            (Some(screen), _) => self.read(game, screen),
            (None, _) if game.underworks().area().is_some() => {
                self.navigator.forget();
                underworks::act(game, self.strategy, &mut self.maze_bot, self.came_by_story)
            }
            (None, Some(cave)) => self.explore_cave(game, cave),
            (None, None) => self.do_chores(game),
        }
    }

    fn read(&mut self, game: &Game, screen: &Screen) -> BotAction {
        self.chore = Chore::Wait;
        self.pondered += 1;
        let seconds = match screen {
            Screen::Shop => SHOP_SECONDS,
            Screen::Lore(_) | Screen::Finale(_) | Screen::Underworks(Panel::Page(_)) => {
                LORE_SECONDS
            }
            Screen::Ending | Screen::FullerEnding => ENDING_SECONDS,
            Screen::Underworks(_) => SHOP_SECONDS,
        };
        if self.pondered < ticks(seconds) {
            return BotAction::Hold(Input::default());
        }
        self.pondered = 0;
        if let Some(panel) = game.underworks().panel() {
            return BotAction::Choose(underworks::choose(game, panel));
        }
        if let Some(pool) = game.finale() {
            return BotAction::Choose(shopping::build(game, self.strategy, pool));
        }
        let wish = shopping::wish(game, self.strategy)
            .filter(|wish| wish.affordable > 0 && *screen == Screen::Shop);
        BotAction::Choose(wish.map_or(Command::Close, |wish| Command::Buy {
            ware: wish.ware,
            count: wish.step,
        }))
    }

    fn explore_cave(&mut self, game: &Game, cave: usize) -> BotAction {
        if let Some(input) = self.reflexes.go_on(game) {
            return BotAction::Hold(input);
        }
        if self.lost_for > 0 {
            self.lost_for -= 1;
            return BotAction::Hold(Input::default());
        }
        let way_on = if underworks::has_work_below(game, self.strategy, cave) {
            SpotKind::Stair
        } else {
            SpotKind::Exit
        };
        self.chore = Chore::Wait;
        let action = (self
            .cave_bot
            .explore(game, self.strategy, &mut self.navigator))
        .or_else(|| cave::go_and_use(game, &mut self.navigator, way_on).map(BotAction::Hold));
        self.lost_for = if action.is_none() {
            ticks(LOST_SECONDS)
        } else {
            0
        };
        match action.unwrap_or(BotAction::Hold(Input::default())) {
            BotAction::Hold(input) => {
                BotAction::Hold(self.reflexes.check(game, &self.navigator, input))
            }
            choice => choice,
        }
    }

    fn do_chores(&mut self, game: &Game) -> BotAction {
        self.cave_bot = CaveBot::default();
        if surface::holds_the_wrong_tool(game) {
            return BotAction::Choose(Command::NextTool);
        }
        if self.chore == Chore::Wait || game.state().ticks.is_multiple_of(THINK_TICKS) {
            let chore = Chore::choose(game, self.strategy, self.chore);
            if chore != self.chore {
                self.chore = chore;
                self.navigator.forget();
            }
        }
        let action = self.chore.act(game, self.strategy, &mut self.navigator);
        // With the thing set down, the errand is over.
        if matches!(action, BotAction::Choose(_)) && game.surface().hands() != Hands::Free {
            self.chore = Chore::Wait;
        }
        action
    }
}

/// Plays a puzzle's solution from where the player stands. If it fails, says at which step, from 0.
pub(crate) fn solve(game: &mut Game, puzzle: usize) -> Result<(), usize> {
    let (mut solver, mut navigator, mut reflexes) = (
        Solver::new(puzzle),
        Navigator::default(),
        Reflexes::default(),
    );
    while !game.caves().is_spent(SpotKind::Plaque(puzzle)) {
        let input = match reflexes.go_on(game) {
            Some(input) => input,
            None => match solver
                .act(game, &mut navigator)
                .map_err(|Stuck(step)| step)?
            {
                BotAction::Hold(input) => reflexes.check(game, &navigator, input),
                BotAction::Choose(command) => {
                    _ = game.apply(command);
                    Input::default()
                }
            },
        };
        game.tick(input);
        game.drain_events();
    }
    Ok(())
}
