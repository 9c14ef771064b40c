//! What the bot spends gold and shards on, besides provisions. It buys only what it will use.

use crate::content::underworks::fittings::Fitting::{self, *};
use crate::content::underworks::rules::ShardWare;
use crate::game::Game;
use crate::underworks::{UnderworksCommand, WORN_AT_ONCE};

/// The fittings that it cares for, favourite first.
const FAVOURITES: [Fitting; 7] = [
    Wringer,
    Washer,
    Mop,
    NarrowNozzle,
    Thermos,
    Battery,
    Reflector,
];
/// The perks that are of use to one who never lights a torch by choice, most useful first.
const PERKS: [ShardWare; 2] = [ShardWare::WideSluices, ShardWare::OwlEyes];

/// The best that it owns, and `also`.
fn best(game: &Game, also: Option<Fitting>) -> Vec<Fitting> {
    let has = |it: &Fitting| game.underworks().hero().owns(*it) || Some(*it) == also;
    Vec::from_iter(FAVOURITES.into_iter().filter(has).take(WORN_AT_ONCE))
}

/// Whether it takes a fitting at a price: a gift gladly, and otherwise only one that it will wear.
pub fn wants(game: &Game, fitting: Fitting, price: u32) -> bool {
    best(game, Some(fitting)).contains(&fitting) || (price == 0 && FAVOURITES.contains(&fitting))
}

/// The next change that brings what it wears nearer to the best that it owns.
pub fn change_of_fittings(game: &Game) -> Option<UnderworksCommand> {
    let (hero, best) = (game.underworks().hero(), best(game, None));
    let missing = best.iter().find(|&&it| !hero.wears(it))?;
    let is_full = hero.worn().count() == WORN_AT_ONCE;
    let spare = hero.worn().find(|it| is_full && !best.contains(it));
    let index = (hero.fittings.keys()).position(|it| *it == spare.unwrap_or(*missing))?;
    (game.underworks().fight().is_none()).then_some(UnderworksCommand::Wear(index))
}

/// The perk to buy now. The first that is not at its top level is saved up for.
pub fn next_perk(game: &Game) -> Option<ShardWare> {
    let view = game.underworks();
    let perk = PERKS
        .into_iter()
        .find(|&it| view.shard_price(it).is_some())?;
    // Polish comes before all but the first perk.
    let polishes = &view.data().hero.polishes;
    let owed = (view.hero().fittings.values().filter(|it| it.worn))
        .flat_map(|it| polishes.iter().skip(it.polishes))
        .map(|it| it.shards);
    let kept = if perk == PERKS[0] { 0 } else { owed.sum() };
    let can_spare = game.state().underworks.shards >= kept + view.shard_price(perk)?;
    (can_spare && view.check_shard_purchase(perk).is_ok()).then_some(perk)
}
