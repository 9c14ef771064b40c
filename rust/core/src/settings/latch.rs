//! Toggle to scoop: holds the use button for a player who would rather not.

use crate::game::Game;
use crate::place::Place;
use crate::surface::Hands;

/// Stands between the use button and the game. One press holds it down, and the next lets it go.
///
/// It acts only on scooping. Shops, doors and the stirrup pump's beats take presses as they come.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScoopLatch {
    /// The tool that it is holding the button for.
    holding: Option<usize>,
    was_down: bool,
    /// The press under way has worked the latch, and means nothing more.
    spent: bool,
}

impl ScoopLatch {
    /// Whether the game should see the button held in its next tick, given whether it really is.
    pub fn held(&mut self, game: &Game, down: bool) -> bool {
        let pressed = down && !self.was_down;
        self.was_down = down;
        self.spent &= down;
        match self.holding {
            Some(tool) if pressed || !carries_on(game, tool) => {
                self.holding = None;
                self.spent = down;
            }
            // The game still counts the button as held if this press has just closed a menu.
            None if pressed && !game.state().held.act && would_scoop(game) => {
                self.holding = Some(game.stats().tool);
            }
            _ => {}
        }
        self.holding.is_some() || (down && !self.spent)
    }
}

fn is_free_to_bail(game: &Game) -> bool {
    game.state().screen.is_none()
        && game.state().place == Place::Surface
        && !game.surface().is_full()
        && game.surface().hands() == Hands::Free
}

fn reaches_water(game: &Game) -> bool {
    game.surface()
        .pool_at_hand()
        .is_some_and(|pool| game.surface().can_work(pool))
}

fn would_scoop(game: &Game) -> bool {
    is_free_to_bail(game)
        && reaches_water(game)
        && game.usable_spot().is_none()
        && !game.surface().tool().technique.traits().keeps_a_beat
}

fn carries_on(game: &Game, tool: usize) -> bool {
    let traits = game.surface().tool().technique.traits();
    let has_work = if traits.runs {
        game.state().stroke.active
    } else {
        // A blown valve ends the stroke, and must not start the next.
        reaches_water(game) && (game.state().stroke.active || !traits.holds_pressure)
    };
    has_work && is_free_to_bail(game) && game.stats().tool == tool
}
