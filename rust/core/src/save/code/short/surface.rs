//! The fields of the surface and the caves.

use super::Fields;
use crate::caves::CaveState;
use crate::content::{Character, Content};
use crate::game::{Game, State};
use crate::parse::ReadError;
use crate::units::{Money, TICKS_PER_SECOND, Water};
use crate::water::PoolState;

/// Money keeps five significant digits.
const DIGITS_BELOW: u64 = 100_000;
const TICKS_PER_MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
const GALLON: u64 = 1_000;

/// The last tool owned, which is the one in hand unless a field says otherwise.
fn best_tool<'c>(content: &'c Content, state: &State) -> &'c str {
    let mut ids = content.tools.iter().map(|tool| tool.id.as_str());
    ids.rfind(|id| state.levels.contains_key(*id))
        .unwrap_or_default()
}

pub(super) fn note(game: &Game, fields: &mut Fields) {
    let (content, state) = (game.content(), game.state());
    // In full, so that a new field must be kept or left out on purpose.
    let State {
        seed,
        character,
        ticks,
        purchases,
        ended,
        money,
        levels,
        tool,
        pools: _,
        caves,
        // Noted with the mazes and with the belongings.
        place: _,
        underworks: _,
        // A game with any gets a full code.
        flags: _,
        // Left out.
        lifts: _,
        surface: _,
        visit: _,
        seed_text: _,
        change: _,
        return_position: _,
        body: _,
        switches: _,
        stroke: _,
        held: _,
        screen: _,
    } = state;
    fields.note("game/seed", *seed);
    fields.note("game/character", *character as u8);
    fields.note("game/minutes", ticks / TICKS_PER_MINUTE);
    fields.note("game/purchased", *purchases > 0);
    fields.note("game/ended", *ended);
    let zeros = (money.0 / (DIGITS_BELOW / 10))
        .checked_ilog10()
        .unwrap_or(0);
    fields.note("game/money_digits", money.0 / 10_u64.pow(zeros));
    fields.note("game/money_zeros", zeros);
    for (id, &level) in levels {
        fields.note(format!("level/{id}"), level);
    }
    fields.note(format!("holding/{tool}"), tool != best_tool(content, state));
    for (index, pool) in content.pools.iter().enumerate() {
        let PoolState {
            drained,
            finds,
            carried: _,
            // Left out, so the water lies level again behind banks that stand.
            returned: _,
            parcels: _,
            pockets: _,
            open: _,
            mending: _,
            whirlpools: _,
            finale_seen: _,
            built_at: _,
        } = game.pools().state(index);
        let (gallons, drops) = (drained.0 / GALLON, drained.0 % GALLON);
        fields.note(format!("pool/{}/gallons", pool.id), gallons);
        // Rounding back past a whole percent could pay its bonus twice, or shut a cave.
        let percent = |water: u64| u128::from(water) * 100 / u128::from(pool.gallons.0);
        if percent(gallons * GALLON) < percent(drained.0) {
            fields.note(format!("pool/{}/drops", pool.id), drops);
        }
        for find in finds {
            fields.note(format!("pool/{}/find/{find}", pool.id), true);
        }
    }
    for (id, cave) in caves {
        // The first two follow from how far its pool has fallen.
        let CaveState {
            unlocked: _,
            opening_seen: _,
            entered,
            loot_collected,
            lore_read,
            solved,
            // Left out, so the map is drawn again.
            seen: _,
        } = cave;
        fields.note(format!("cave/{id}/entered"), *entered);
        for (kind, ids) in [
            ("loot", loot_collected),
            ("lore", lore_read),
            ("solved", solved),
        ] {
            ids.iter()
                .for_each(|it| fields.note(format!("cave/{id}/{kind}/{it}"), true));
        }
    }
}

pub(super) fn restore(
    content: &Content,
    fields: &mut Fields,
    state: &mut State,
) -> Result<(), ReadError> {
    state.seed = fields.take("game/seed", u32::MAX)?;
    let character = fields.take("game/character", Character::ALL.len() as u8 - 1)?;
    state.character = Character::ALL[usize::from(character)];
    state.ticks = fields.take("game/minutes", u64::MAX / TICKS_PER_MINUTE)? * TICKS_PER_MINUTE;
    state.purchases = fields.take_flag("game/purchased")?.into();
    state.ended = fields.take_flag("game/ended")?;
    let unit = 10_u64.pow(fields.take("game/money_zeros", u64::MAX.ilog10())?);
    state.money =
        Money(fields.take("game/money_digits", (u64::MAX / unit).min(DIGITS_BELOW - 1))? * unit);
    state.levels = fields.take_all("level/", u32::MAX)?.into_iter().collect();
    let mut held: Vec<String> = fields.take_ids("holding/")?;
    state.tool = held
        .pop()
        .unwrap_or_else(|| best_tool(content, state).to_owned());
    for (id, pool) in &mut state.pools {
        let gallons = fields.take(&format!("pool/{id}/gallons"), u64::MAX / GALLON - 1)?;
        pool.drained =
            Water(gallons * GALLON + fields.take(&format!("pool/{id}/drops"), GALLON - 1)?);
        // Loading takes this back unless the pool is dry.
        pool.finale_seen = true;
        pool.finds = fields.take_ids(&format!("pool/{id}/find/"))?;
    }
    for (id, cave) in &mut state.caves {
        cave.entered = fields.take_flag(&format!("cave/{id}/entered"))?;
        cave.opening_seen = cave.entered;
        cave.loot_collected = fields.take_ids(&format!("cave/{id}/loot/"))?;
        cave.solved = fields.take_ids(&format!("cave/{id}/solved/"))?;
        cave.lore_read = fields.take_ids(&format!("cave/{id}/lore/"))?;
    }
    Ok(())
}
