//! The bot below the caves: it works through each stratum of the story as soon as that opens.

use super::{Action, Strategy};
use crate::game::{Command, Game};
use crate::underworks::explorer::{Explorer, wants_to_shop};
use crate::underworks::messages::{Order, Panel};
use crate::underworks::rules::{STORY_MAZES, Ware};

/// Whether the bot means to take a cave's stair.
pub fn has_work_below(game: &Game, strategy: Strategy, cave: usize) -> bool {
    let goes_on = strategy == Strategy::Endless && game.state().ended;
    (strategy.uses_mazes() && game.has_story_below(cave))
        || (goes_on && cave == game.cave_above(STORY_MAZES + 1))
}

/// This tick's action in a maze.
pub fn act(game: &Game, strategy: Strategy, explorer: &mut Explorer) -> Action {
    let is_wanted = strategy == Strategy::Endless
        || (strategy.uses_mazes() && game.state().underworks.maze <= STORY_MAZES);
    let input = explorer.solve(game).filter(|_| is_wanted);
    input.map_or(Action::Choose(Order::ClimbOut.into()), Action::Hold)
}

/// The choice in a menu of the Underworks.
pub fn choose(game: &Game, panel: Panel) -> Command {
    match panel {
        Panel::ShardShop if wants_to_shop(game) => Order::Buy(Ware::WideSluices).into(),
        Panel::Flooded => Order::ClimbOut.into(),
        _ => Command::Close,
    }
}
