//! The bot below the caves: it works through each stratum of the story as soon as that opens.

use super::maze::MazeBot;
use super::{BotAction, Strategy, cistern, outfit};
use crate::content::underworks::rules::STORY_MAZES;
use crate::game::{Command, Game};
use crate::place::Panel;
use crate::underworks::UnderworksCommand;

/// Whether the bot means to take a cave's stair.
pub fn has_work_below(game: &Game, strategy: Strategy, cave: usize) -> bool {
    let goes_on = strategy == Strategy::Endless && has_seen_endings(game);
    (strategy.uses_mazes() && is_unfinished(game, cave))
        || (goes_on && cave == game.underworks().cave_above(STORY_MAZES + 1))
}

fn is_unfinished(game: &Game, cave: usize) -> bool {
    game.underworks().has_story_below(cave) || game.underworks().cistern_left_below(cave).is_some()
}

fn has_seen_endings(game: &Game) -> bool {
    game.state().ended
        && (game.state().underworks.fuller_ending_seen || !game.underworks().has_artifact())
}

/// This tick's action in a maze. One who came by way of the story finishes that before going on.
pub fn act(
    game: &Game,
    strategy: Strategy,
    maze_bot: &mut MazeBot,
    came_by_story: bool,
) -> BotAction {
    let is_wanted = if game.state().underworks.maze <= STORY_MAZES {
        // One who came back only for a cistern does not walk the finished mazes again.
        let cave = game.underworks().cave_above(game.state().underworks.maze);
        strategy.uses_mazes() && (cistern::stairs(game).is_none() || is_unfinished(game, cave))
    } else {
        strategy == Strategy::Endless && (!came_by_story || has_seen_endings(game))
    };
    if let Some(change) = outfit::change_of_fittings(game) {
        return BotAction::Choose(change.into());
    }
    let input = maze_bot.solve(game).filter(|_| is_wanted);
    input.map_or(
        BotAction::Choose(UnderworksCommand::ClimbOut.into()),
        BotAction::Hold,
    )
}

/// The choice in a menu of the Underworks.
pub fn choose(game: &Game, panel: Panel) -> Command {
    match (panel, outfit::next_perk(game)) {
        (Panel::ShardShop, Some(perk)) => UnderworksCommand::Buy(perk).into(),
        (Panel::Flooded, _) => UnderworksCommand::ClimbOut.into(),
        (Panel::Hub, _) => cistern::maze_to_return_to(game)
            .filter(|&maze| Some(maze) != game.underworks().current_maze())
            .map_or(Command::Close, |it| UnderworksCommand::Warp(it).into()),
        _ => Command::Close,
    }
}
