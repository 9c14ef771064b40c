//! A player made of code. It has a player's buttons and menus, and no other way to change the game.

mod caving;
mod chores;
mod handling;
mod mazes;
mod moves;
mod route;
mod shopping;
mod strategy;
mod survey;

pub use moves::Situation;
pub use route::Navigator;
pub use strategy::Strategy;
pub(crate) use survey::survey_within;
pub use survey::{Survey, survey};

use caving::Caver;
use chores::Chore;

use crate::game::{Command, Game, Screen};
use crate::input::Input;
use crate::layout::SpotKind;
use crate::underworks::{explorer::Explorer, messages::Panel, rules::STORY_MAZES};
use crate::units::ticks;

/// The seed of a bot's game unless another is given.
pub const SEED: &str = "bailiwick";
/// How often the bot reconsiders its chore.
const THINK_TICKS: u64 = 6;
/// Seconds spent over each choice in the shop, over a lore wall, and over the credits.
const SHOP_SECONDS: f32 = 0.9;
const LORE_SECONDS: f32 = 8.0;
const ENDING_SECONDS: f32 = 20.0;

/// What the bot does in a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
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
    caver: Caver,
    explorer: Explorer,
    /// Ticks spent looking at the open screen since the last choice.
    pondered: u32,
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
    pub fn act(&mut self, game: &Game) -> Action {
        self.came_by_story |= game.area().is_none() || game.state().underworks.maze <= STORY_MAZES;
        match (&game.state().screen, game.current_cave()) {
            (Some(screen), _) => self.read(game, screen),
            (None, _) if game.area().is_some() => {
                self.navigator.forget();
                mazes::act(game, self.strategy, &mut self.explorer, self.came_by_story)
            }
            (None, Some(cave)) => Action::Hold(self.go_caving(game, cave).unwrap_or_default()),
            (None, None) => self.do_chores(game),
        }
    }

    fn read(&mut self, game: &Game, screen: &Screen) -> Action {
        self.chore = Chore::Wait;
        self.pondered += 1;
        let seconds = match screen {
            Screen::Shop => SHOP_SECONDS,
            Screen::Lore(_) | Screen::Underworks(Panel::Page(_)) => LORE_SECONDS,
            Screen::Ending | Screen::FullerEnding => ENDING_SECONDS,
            Screen::Underworks(_) => SHOP_SECONDS,
        };
        if self.pondered < ticks(seconds) {
            return Action::Hold(Input::default());
        }
        self.pondered = 0;
        if let Some(panel) = game.panel() {
            return Action::Choose(mazes::choose(game, panel));
        }
        let wish = shopping::wish(game, self.strategy)
            .filter(|wish| wish.affordable > 0 && *screen == Screen::Shop);
        Action::Choose(wish.map_or(Command::Close, |wish| Command::Buy {
            ware: wish.ware,
            count: 1,
        }))
    }

    fn go_caving(&mut self, game: &Game, cave: usize) -> Option<Input> {
        let way_on = if mazes::has_work_below(game, self.strategy, cave) {
            SpotKind::Stair
        } else {
            SpotKind::Exit
        };
        self.chore = Chore::Wait;
        (self.caver.explore(game, &mut self.navigator))
            .or_else(|| caving::go_and_use(game, &mut self.navigator, way_on))
    }

    fn do_chores(&mut self, game: &Game) -> Action {
        self.caver = Caver::default();
        if self.chore == Chore::Wait || game.state().ticks.is_multiple_of(THINK_TICKS) {
            let chore = Chore::choose(game, self.strategy, self.chore);
            if chore != self.chore {
                self.chore = chore;
                self.navigator.forget();
            }
        }
        self.chore.act(game, self.strategy, &mut self.navigator)
    }
}
