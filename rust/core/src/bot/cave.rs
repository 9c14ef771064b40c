//! Exploring a cave as a newcomer does: making for what is on the map, else for the nearest dark corner.

use super::rehearsal::Situation;
use super::route::Navigator;
use super::solver::Solver;
use super::{BotAction, Strategy};
use crate::content::level::{Spot, SpotKind};
use crate::game::Game;
use crate::geometry::Rect;
use crate::input::Input;

/// How often in one visit it starts a puzzle before it leaves it for another day.
const TRIES: usize = 4;

/// What the bot is about in the cave that it is in.
#[derive(Clone, Debug, Default)]
pub struct CaveBot {
    solver: Option<Solver>,
    /// A puzzle's index for each time that it has been started.
    tried: Vec<usize>,
    /// Whether it has given up on all but the ending.
    is_hurried: bool,
    finished: bool,
}

/// What is left in a cave that a bot could do now, and cares to.
fn errands(game: &Game, strategy: Strategy, cave: usize) -> impl Iterator<Item = Spot> {
    let entry = &game.content().caves[cave];
    let is_needed =
        game.move_within_means(cave).is_some() || (entry.holds_ending() && !game.state().ended);
    let is_wanted = move |spot: &Spot| match spot.kind {
        _ if strategy.explores() => true,
        SpotKind::Plaque(_) => is_needed,
        SpotKind::Prize(prize) => game.content().move_in(&entry.prizes[prize]).is_some(),
        _ => game.is_the_ending(cave, spot),
    };
    game.caves()
        .within_means(cave)
        .map(|it| it.spot)
        .filter(is_wanted)
}

/// Whether there is enough to do in a cave to break off bailing for. A trip back along the surface for
/// the odd prize waits until every move is in hand.
pub fn is_worth_a_visit(game: &Game, strategy: Strategy, cave: usize) -> bool {
    let (caves, pool) = (game.caves(), game.content().pool_of(cave));
    let is_at_hand = game.pools().first_wet().is_none_or(|wet| wet == pool + 1);
    let has_all = game.stats().moves() == crate::content::Moves::ALL;
    // Whoever explores sees the last pool dry, and all that it uncovers, before the ending.
    if strategy.explores()
        && game.content().caves[cave].holds_ending()
        && !game.pools().is_dry(pool)
    {
        return false;
    }
    let is_time = !caves.is_looted(cave)
        || game.pools().first_wet() == Some(pool)
        || game.move_within_means(cave).is_some()
        || (game.pools().is_dry(pool) && (is_at_hand || has_all));
    is_time && errands(game, strategy, cave).next().is_some()
}

impl CaveBot {
    /// Takes, reads and solves all that it has the means to. `None` when there is nothing left.
    pub fn explore(
        &mut self,
        game: &Game,
        strategy: Strategy,
        navigator: &mut Navigator,
    ) -> Option<BotAction> {
        let cave = game.caves().current().filter(|_| !self.finished)?;
        if let Some(solver) = &mut self.solver {
            let is_solved = game.caves().is_spent(SpotKind::Plaque(solver.puzzle));
            if let Some(Ok(action)) = (!is_solved).then(|| solver.act(game, navigator)) {
                return Some(action);
            }
            self.solver = None;
            navigator.forget();
        }
        let is_hopeful = |spot: &Spot| !matches!(spot.kind, SpotKind::Plaque(puzzle) if self.tried.iter().filter(|&&it| it == puzzle).count() >= TRIES);
        let mut wanted = Vec::from_iter(errands(game, strategy, cave).filter(is_hopeful));
        // The ending is kept until last.
        let ends = |spot: &Spot| game.is_the_ending(cave, spot);
        if !self.is_hurried && !wanted.iter().all(ends) {
            wanted.retain(|spot| !ends(spot));
        }
        let now = Situation::of(game);
        if wanted.is_empty() {
            return None;
        }
        if game
            .usable_spot()
            .is_some_and(|it| wanted.contains(&it) && !matches!(it.kind, SpotKind::Plaque(_)))
        {
            return Some(BotAction::Hold(press(game)));
        }
        for spot in wanted
            .iter()
            .filter(|spot| now.is_settled() && is_at(spot, &now))
        {
            if let SpotKind::Plaque(puzzle) = spot.kind {
                self.tried.push(puzzle);
                self.solver = Some(Solver::new(puzzle));
                navigator.forget();
                return Some(BotAction::Hold(Input::default()));
            }
        }
        let (layout, seen) = (game.layout(), &game.caves().state(cave).seen);
        wanted.retain(|spot| seen.holds(layout, spot.at));
        // With nothing to go on but the guide's arrow, a hurried player follows it.
        let toward = (!strategy.explores()).then(|| game.goal().at).flatten();
        let input = navigator.steer(game, toward, |place| {
            !seen.holds(layout, place.body.feet) || wanted.iter().any(|spot| is_at(spot, place))
        });
        // No route leads out of live water, but the shocks soon wash it up at a lamp.
        if input.is_none() && !is_over_live_water(game) {
            let may_end = game.content().caves[cave].holds_ending();
            self.finished = std::mem::replace(&mut self.is_hurried, true) || !may_end;
        }
        (!self.finished).then(|| BotAction::Hold(input.unwrap_or_default()))
    }
}

fn is_over_live_water(game: &Game) -> bool {
    let (world, feet) = (game.surroundings(), game.state().body.feet);
    let mut live = world.live_water();
    live.any(|pool| pool.grown(32).contains(feet))
}

/// Whether a place is well within reach of a spot, so that a nearer one is not used by mistake.
fn is_at(spot: &Spot, place: &Situation) -> bool {
    let is_wide = matches!(spot.kind, SpotKind::Bank(_));
    spot.is_in_reach(place.body.feet) && (is_wide || (spot.at.x - place.body.feet.x).abs() <= 8)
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
    let at = game.layout().find(kind)?;
    go_and_use_within(game, navigator, Spot { at, kind }, None)
}

/// The same for one spot, perhaps without leaving a room.
pub fn go_and_use_within(
    game: &Game,
    navigator: &mut Navigator,
    spot: Spot,
    room: Option<Rect>,
) -> Option<Input> {
    match game.usable_spot() == Some(spot) {
        true => Some(press(game)),
        false => navigator.steer_within(game, room, Some(spot.at), |place| is_at(&spot, place)),
    }
}
