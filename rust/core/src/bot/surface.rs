//! The bot's day on the surface: bail, sell, shop, and go and look at whatever turns up.

use super::cave::go_and_use;
use super::route::Navigator;
use super::works::Errand;
use super::{BotAction, Strategy, handling, shopping};
use crate::content::level::SpotKind;
use crate::game::{Command, Game};
use crate::geometry::Point;
use crate::input::Input;
use crate::surface::Hands;
use crate::surface::technique::JET_LENGTH;
use crate::units::Water;

/// How far the bot will go for the barge.
const WORTH_THE_SWIM: i32 = 240;

/// What the bot is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chore {
    /// There is nothing that it will do.
    #[default]
    Wait,
    Bail(usize),
    Sell,
    Shop,
    Run(Errand),
    Enter(usize),
}

impl Chore {
    /// The most pressing chore, given the one in hand.
    pub fn choose(game: &Game, strategy: Strategy, current: Self) -> Self {
        let pool = game
            .pools()
            .first_wet()
            .filter(|&pool| game.surface().can_work(pool));
        if matches!(current, Self::Run(errand) if errand.is_in_hand(game)) {
            return current;
        }
        let errand = || {
            Errand::choose(game, pool, strategy.explores())
                .filter(|_| strategy.handles())
                .map(Self::Run)
        };
        if game.surface().hands() != Hands::Free {
            return errand().unwrap_or(Self::Wait);
        }
        let empty_handed = game.pools().carried() == Water::ZERO;
        if game.surface().is_full() || (!empty_handed && pool.is_none()) {
            return Self::Sell;
        }
        // A stroke is seen through, and so is a load, as the walk to sell it is already half the way.
        let is_midway = game.state().stroke.active
            && !game.surface().tool().technique.traits().streams
            && game.state().stroke.needle > 0.2;
        if (is_midway || !empty_handed) && matches!(current, Self::Bail(_)) && pool.is_some() {
            return pool.map_or(Self::Wait, Self::Bail);
        }
        if shopping::wish(game, strategy).is_some_and(|wish| wish.affordable > 0) {
            return Self::Shop;
        }
        let caves = 0..game.content().caves.len();
        errand()
            .or_else(|| {
                caves
                    .into_iter()
                    .find(|&cave| is_worth_entering(game, strategy, cave))
                    .map(Self::Enter)
            })
            .or(pool.map(Self::Bail))
            .unwrap_or(Self::Wait)
    }

    /// This tick's part of the chore.
    pub fn act(self, game: &Game, strategy: Strategy, navigator: &mut Navigator) -> BotAction {
        let surfacing =
            game.state().stroke.active && game.surface().tool().technique.traits().dives;
        let input = match self {
            Self::Bail(pool) => bail(game, strategy, navigator, pool),
            Self::Wait => None,
            _ if surfacing => None,
            Self::Sell => navigator.steer(game, game.surface().nearest_sell_point(), |place| {
                game.surface().sells_at(place.body.feet)
            }),
            Self::Shop if game.stats().has_telephone => {
                return BotAction::Choose(Command::CallShop);
            }
            Self::Shop => {
                let counter = game
                    .layout()
                    .spots
                    .iter()
                    .find(|spot| Some(spot.at) == game.surface().nearest_counter());
                counter.and_then(|counter| go_and_use(game, navigator, counter.kind))
            }
            Self::Run(errand) => {
                return errand
                    .act(game, navigator)
                    .unwrap_or(BotAction::Hold(Input::default()));
            }
            Self::Enter(cave) => go_and_use(game, navigator, SpotKind::Mouth(cave)),
        };
        BotAction::Hold(input.unwrap_or_default())
    }
}

/// A loaded game may have a weaker tool in hand than the pool needs, and a good enough one in the bag.
pub fn holds_the_wrong_tool(game: &Game) -> bool {
    let (stats, surface) = (game.stats(), game.surface());
    let is_wrong = |pool| !surface.can_work(pool) && stats.has_tool_for(game.content(), pool);
    surface.hands() == Hands::Free && game.pools().first_wet().is_some_and(is_wrong)
}

fn is_worth_entering(game: &Game, strategy: Strategy, cave: usize) -> bool {
    let holds_ending = game.content().caves[cave].holds_ending();
    game.caves().state(cave).unlocked
        && (super::cave::is_worth_a_visit(game, strategy, cave)
            || crate::bot::underworks::has_work_below(game, strategy, cave))
        && (holds_ending || !strategy.explores() || game.stats().has_lantern)
}

/// The column to work from: by the barge, or else in the bubbles, or else at a good distance from a funnel.
fn station(game: &Game, strategy: Strategy, pool: usize) -> (usize, i32) {
    let (surface, pools, feet) = (game.surface(), game.pools(), game.state().body.feet);
    let barge = (surface.barge().map(|it| it.foot))
        .filter(|at| strategy.handles() && (at.x - feet.x).abs() <= WORTH_THE_SWIM)
        .and_then(|at| Some((at, pools.pocket_at(at.x).filter(|it| it.0 == pool)?.1)));
    let pocket = match pools.pocket_in_reach(feet) {
        Some((at, pocket)) if at == pool && !strategy.handles() => pocket,
        _ if !strategy.handles() => pools.main_pocket(pool),
        // The banks above it ripen as it falls.
        _ => barge.map_or_else(|| pools.lowest_pocket(pool), |(_, pocket)| pocket),
    };
    let (water, traits) = (
        pools.wetted(pool, pocket),
        surface.tool().technique.traits(),
    );
    let margin = (water.len() as i32 / 2).min(if traits.dives || traits.runs { 40 } else { 8 });
    let banks = game
        .layout()
        .banks
        .iter()
        .filter(|it| !pools.is_open(it.opening));
    let banks = Vec::from_iter(
        banks.map(|it| it.foot.x - it.half_width() - 4..it.foot.x + it.half_width() + 4),
    );
    let best = surface.throw_range() as f32 * if traits.aims { JET_LENGTH } else { 0.2 };
    let funnels = match barge {
        Some((at, _)) => vec![at],
        None => Vec::from_iter(surface.sell_points()),
    };
    // A jet sets the distance from the funnel, and leaves no choice of place.
    let bubbles = Some(surface.bubbles(pool)).filter(|&at| {
        strategy.handles() && barge.is_none() && !traits.recoils && surface.sells_at(at)
    });
    let cost = |&x: &i32| {
        let apart = funnels.iter().map(|at| (at.x - x).abs()).min();
        let from_funnel = (apart.unwrap_or(0) - best as i32).abs() + (x - feet.x).abs() / 8;
        (
            banks.iter().any(|bank| bank.contains(&x)),
            bubbles.map_or(from_funnel, |at| (at.x - x).abs()),
        )
    };
    let columns = water.start + margin..=(water.end - margin).max(water.start + margin);
    (
        pocket,
        columns.step_by(4).min_by_key(cost).unwrap_or(water.start),
    )
}

fn bail(game: &Game, strategy: Strategy, navigator: &mut Navigator, pool: usize) -> Option<Input> {
    let (pocket, x) = station(game, strategy, pool);
    let (feet, traits) = (
        game.state().body.feet,
        game.surface().tool().technique.traits(),
    );
    let slack = match (traits.runs, traits.steers_needle) {
        (true, _) => 160,
        (_, true) => 32,
        _ => 64,
    };
    let wet = |feet: Point| game.pools().in_reach(feet) == Some(pool);
    let working = game.state().stroke.active && (traits.holds_pressure || wet(feet));
    // It settles well inside the slack, so that the falling water does not send it off again.
    let settled = |feet: Point| wet(feet) && (feet.x - x).abs() <= slack / 2;
    if (settled(feet) || (working && (feet.x - x).abs() <= slack)) && game.usable_spot().is_none() {
        navigator.forget();
        let is_careless = handling::is_careless(game, strategy.carelessness());
        return Some(handling::work(
            game,
            game.pools().wetted(pool, pocket),
            x,
            is_careless,
        ));
    }
    let clear_of_counters = |feet: Point| {
        !game.layout().spots.iter().any(|spot| {
            !matches!(
                spot.kind,
                SpotKind::Find(..) | SpotKind::Tank | SpotKind::Plot(_)
            ) && spot.is_in_reach(feet)
        })
    };
    navigator.steer(game, Some(Point::new(x, game.pools().top_at(x))), |place| {
        settled(place.body.feet) && clear_of_counters(place.body.feet)
    })
}
