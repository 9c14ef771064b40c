//! Exploring a cave as a newcomer does: making for what is on the screen, else for the nearest dark corner.

use std::collections::BTreeSet;

use super::maneuvers::Situation;
use super::route::Navigator;
use crate::content::level::{Spot, SpotKind};
use crate::game::Game;
use crate::geometry::Point;
use crate::input::Input;

/// The size of the squares that are ticked off as explored.
const NOOK: i32 = 64;

/// What is known of the cave that the player is in.
#[derive(Clone, Debug, Default)]
pub struct CaveBot {
    visited: BTreeSet<(i32, i32)>,
    finished: bool,
}

fn nook(feet: Point) -> (i32, i32) {
    (feet.x.div_euclid(NOOK), feet.y.div_euclid(NOOK))
}

impl CaveBot {
    /// Visits every nook, taking all loot and reading all lore. `None` when there is nothing left.
    pub fn explore(&mut self, game: &Game, navigator: &mut Navigator) -> Option<Input> {
        if self.finished {
            return None;
        }
        let now = Situation::of(game);
        if now.is_settled() {
            self.visited.insert(nook(now.body.feet));
        }
        let is_wanted = |spot: &Spot| {
            matches!(
                spot.kind,
                SpotKind::Loot(_) | SpotKind::Prize(_) | SpotKind::Lore(_)
            ) && !game.caves().is_spent(spot.kind)
        };
        if game.usable_spot().as_ref().is_some_and(is_wanted) {
            return Some(press(game));
        }
        // A thing is noticed only from a nook beside its own.
        let is_seen = |spot: &&Spot| {
            let (x, y) = nook(spot.at);
            self.visited
                .range((x - 1, i32::MIN)..(x + 2, i32::MIN))
                .any(|(_, row)| (row - y).abs() <= 1)
        };
        let wanted: Vec<&Spot> = game
            .layout()
            .spots
            .iter()
            .filter(|spot| is_wanted(spot))
            .filter(is_seen)
            .collect();
        let input = navigator.steer(game, None, |place| {
            !self.visited.contains(&nook(place.body.feet))
                || wanted.iter().any(|spot| is_at(spot, place))
        });
        self.finished = input.is_none();
        input
    }
}

/// Whether a place is well within reach of a spot, so that a nearer one is not used by mistake.
fn is_at(spot: &Spot, place: &Situation) -> bool {
    spot.is_in_reach(place.body.feet) && (spot.at.x - place.body.feet.x).abs() <= 8
}

/// Presses the use button, letting go first if it is down.
pub fn press(game: &Game) -> Input {
    Input::default().acting(!game.state().held.act)
}

/// Walks to the first spot of a kind and uses it. `None` if it cannot be reached.
pub fn go_and_use(game: &Game, navigator: &mut Navigator, kind: SpotKind) -> Option<Input> {
    if game.usable_spot().is_some_and(|spot| spot.kind == kind) {
        return Some(press(game));
    }
    let spot = Spot {
        at: game.layout().find(kind)?,
        kind,
    };
    navigator.steer(game, Some(spot.at), |place| is_at(&spot, place))
}
