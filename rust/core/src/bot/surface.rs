//! The bot's day on the surface: bail, sell, shop, and go and look at whatever turns up.

use super::cave::go_and_use;
use super::route::Navigator;
use super::{BotAction, Strategy, handling, shopping};
use crate::content::level::{Spot, SpotKind};
use crate::game::{Command, Game};
use crate::geometry::Point;
use crate::input::Input;
use crate::surface::technique::HOSE_REACH;
use crate::units::Water;

/// How far off a find is noticed: half a screen.
const SIGHT: i32 = 320;

/// What the bot is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chore {
    /// There is nothing that it will do.
    #[default]
    Wait,
    Bail(usize),
    Sell,
    Shop,
    Fetch(Spot),
    Enter(usize),
}

impl Chore {
    /// The most pressing chore, given the one in hand.
    pub fn choose(game: &Game, strategy: Strategy, current: Self) -> Self {
        let pool = game
            .pools()
            .first_wet()
            .filter(|&pool| game.surface().can_work(pool));
        let empty_handed = game.pools().carried() == Water::ZERO;
        if game.surface().is_full() || (!empty_handed && pool.is_none()) {
            return Self::Sell;
        }
        // Errands wait for the end of a load, as the walk to sell it is already half the way.
        if !empty_handed && matches!(current, Self::Bail(_)) && pool.is_some() {
            return pool.map_or(Self::Wait, Self::Bail);
        }
        if shopping::wish(game, strategy).is_some_and(|wish| wish.affordable > 0) {
            return Self::Shop;
        }
        let caves = 0..game.content().caves.len();
        (find_in_sight(game)
            .filter(|_| strategy.explores())
            .map(Self::Fetch))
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
            Self::Fetch(find) => navigator.steer(game, Some(find.at), |place| {
                find.is_in_reach(place.body.feet)
            }),
            Self::Enter(cave) => go_and_use(game, navigator, SpotKind::Mouth(cave)),
        };
        BotAction::Hold(input.unwrap_or_default())
    }
}

fn find_in_sight(game: &Game) -> Option<Spot> {
    let feet = game.state().body.feet;
    let is_on_offer = |spot: &&Spot| {
        matches!(spot.kind, SpotKind::Find(pool, find) if game.pools().is_uncovered(pool, find, spot.at))
            && spot.at.is_near(feet, SIGHT, SIGHT)
    };
    game.layout()
        .spots
        .iter()
        .filter(is_on_offer)
        .min_by_key(|spot| (spot.at.x - feet.x).abs())
        .copied()
}

fn is_worth_entering(game: &Game, strategy: Strategy, cave: usize) -> bool {
    let holds_ending = game.content().caves[cave].holds_ending();
    game.caves().state(cave).unlocked
        && (!game.caves().is_looted(cave)
            || crate::bot::underworks::has_work_below(game, strategy, cave))
        && (holds_ending || (strategy.explores() && game.stats().has_lantern))
}

fn bail(game: &Game, strategy: Strategy, navigator: &mut Navigator, pool: usize) -> Option<Input> {
    let (works, technique) = (game.stats().pools[pool], game.surface().tool().technique);
    let (feet, mooring, bubbles) = (
        game.state().body.feet,
        game.pools().mooring(pool),
        game.surface().bubbles(pool),
    );
    // Out in the pool is worth the swim only once the water can be sold there.
    let afloat = works.float || works.pipeline;
    let wanted_x = if works.pipeline || (afloat && (bubbles.x - mooring.x).abs() < 60) {
        bubbles.x
    } else if afloat {
        mooring.x
    } else {
        feet.x
    };
    let traits = technique.traits();
    let (station, slack) = if traits.aims {
        (bubbles.x, HOSE_REACH as i32 - 10)
    } else if traits.runs || traits.dives {
        (mooring.x, 160)
    } else if afloat {
        (wanted_x, if traits.steers_needle { 32 } else { 240 })
    } else {
        (feet.x, i32::MAX)
    };
    let wet = |feet: Point| game.pools().in_reach(feet) == Some(pool);
    let working = game.state().stroke.active && (traits.holds_pressure || wet(feet));
    // It settles well inside the slack, so that the bubbles' sway does not send it off again.
    let settled = |feet: Point| wet(feet) && (feet.x - station).abs() <= slack / 2;
    if (settled(feet) || (working && (feet.x - station).abs() <= slack))
        && game.usable_spot().is_none()
    {
        navigator.forget();
        return Some(handling::work(
            game,
            pool,
            wanted_x,
            handling::is_careless(game, strategy.carelessness()),
        ));
    }
    let clear_of_counters = |feet: Point| {
        !game.layout().spots.iter().any(|spot| {
            !matches!(spot.kind, SpotKind::Find(..) | SpotKind::Tank) && spot.is_in_reach(feet)
        })
    };
    navigator.steer(game, Some(mooring), |place| {
        settled(place.body.feet) && clear_of_counters(place.body.feet)
    })
}
