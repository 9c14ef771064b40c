//! Choosing what to buy next from what the shop shows.

use super::Strategy;
use crate::content::{UpgradeEffect, WareKind, Works};
use crate::economy::{Listing, Stats};
use crate::event::Refusal;
use crate::game::{Command, Game};
use crate::random::Stream;

/// What a player might guess that these are worth, as a share of their income.
const SELL_POINT_WORTH: f64 = 0.15;
const TELEPHONE_WORTH: f64 = 0.12;
const LOAD_WORTH: f64 = 0.05;
const COMFORT_WORTH: f64 = 0.025;
/// The share of its flow that a pump is guessed to sell.
const PUMP_DUTY: f64 = 0.7;

/// The ware that the bot is saving for.
pub fn wish(game: &Game, strategy: Strategy) -> Option<Listing> {
    let tools = game.content().tools.len();
    let on_sale = (game.shop().listings().into_iter())
        .filter(|listing| matches!(listing.refusal, None | Some(Refusal::Short(_))))
        .filter(|listing| strategy != Strategy::HandsOnly || !(1..tools).contains(&listing.ware));
    let score = |listing: &Listing| {
        let price = listing.price.unwrap_or_default();
        if strategy == Strategy::CheapestFirst {
            return Some(price.dollars());
        }
        // The time to save up for it, plus the time it then takes to pay for itself.
        let gain = worth(game, listing);
        (gain > 0.0).then(|| (price - game.state().money).dollars() + price.dollars() / gain)
    };
    let scored = on_sale.filter_map(|listing| Some((score(&listing)?, listing)));
    scored
        .min_by(|(a, _), (b, _)| a.total_cmp(b))
        .map(|(_, listing)| listing)
}

/// The share by which the next level of a ware should raise the flow.
fn worth(game: &Game, listing: &Listing) -> f64 {
    let (content, now) = (game.content(), game.stats());
    let Some(pool) = game.pools().first_wet() else {
        return 0.0;
    };
    let then = now.supposing(content, listing.ware, listing.level + listing.step);
    let pumped = |stats: &Stats| {
        let count = stats.pump_count_at(content, pool);
        stats.pump_flow(content, pool).gallons() * count as f64 * PUMP_DUTY
    };
    let flow = now.flow.gallons() + pumped(now);
    match content.wares[listing.ware].kind {
        WareKind::Tool(tool)
            if tool < now.tool || !game.surface().can_work(pool) && tool == now.tool =>
        {
            0.0
        }
        // A new tool is worth more than its first level, because its next ones are cheap.
        WareKind::Tool(_) if listing.level == 0 => then.flow.gallons() / flow,
        WareKind::Tool(_) => (then.flow - now.flow).gallons() / flow,
        WareKind::Works(at, _) if at != pool => 0.0,
        WareKind::Works(_, Works::Pump) => (pumped(&then) - pumped(now)) / flow,
        WareKind::Works(_, Works::Depot) => 4.0 * SELL_POINT_WORTH,
        WareKind::Works(_, Works::Float) => 4.0 * SELL_POINT_WORTH,
        WareKind::Works(..) => SELL_POINT_WORTH,
        WareKind::Upgrade(upgrade) => match content.upgrades[upgrade].effect {
            UpgradeEffect::Lantern if !now.has_lantern => {
                f64::from(game.pools().drained_percent(0) >= 40)
            }
            UpgradeEffect::Telephone => TELEPHONE_WORTH,
            UpgradeEffect::Load if !now.pools[pool].pipeline => LOAD_WORTH,
            _ => COMFORT_WORTH,
        },
    }
}

/// What to do at a pool's finale. Tastes differ, so the seed chooses.
pub fn build(game: &Game, strategy: Strategy, pool: usize) -> Command {
    let builds = Vec::from_iter(game.surface().builds(pool));
    if !game.surface().is_vacant(pool) || !strategy.handles() {
        return Command::Close;
    }
    let mut taste = Stream::new(game.state().seed, pool as u64, "taste");
    Command::Build(builds[taste.below(builds.len() as u32) as usize])
}
