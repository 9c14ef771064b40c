//! The facts of the surface and the caves.

use super::Facts;
use crate::character::Character;
use crate::content::Content;
use crate::game::{Game, State};
use crate::reading::ReadError;
use crate::units::{Money, TICKS_PER_SECOND, Water};

/// Money keeps five significant digits.
const DIGITS_BELOW: u64 = 100_000;
const TICKS_PER_MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
const GALLON: u64 = 1_000;

/// The last tool owned, which is the one in hand unless a fact says otherwise.
fn best_tool<'c>(content: &'c Content, state: &State) -> &'c str {
    let mut ids = content.tools.iter().map(|tool| tool.id.as_str());
    ids.rfind(|id| state.levels.contains_key(*id))
        .unwrap_or_default()
}

pub(super) fn note(game: &Game, facts: &mut Facts) {
    let (content, state) = (game.content(), game.state());
    facts.note("game/seed", state.seed);
    facts.note("game/character", state.character as u8);
    facts.note("game/minutes", state.ticks / TICKS_PER_MINUTE);
    facts.note("game/purchased", state.purchases > 0);
    facts.note("game/ended", state.ended);
    let zeros = (state.money.0 / (DIGITS_BELOW / 10))
        .checked_ilog10()
        .unwrap_or(0);
    facts.note("game/money_digits", state.money.0 / 10_u64.pow(zeros));
    facts.note("game/money_zeros", zeros);
    for (id, &level) in &state.levels {
        facts.note(format!("level/{id}"), level);
    }
    facts.note(
        format!("holding/{}", state.tool),
        state.tool != best_tool(content, state),
    );
    for (index, pool) in content.pools.iter().enumerate() {
        let saved = game.pool(index);
        let (gallons, drops) = (saved.drained.0 / GALLON, saved.drained.0 % GALLON);
        facts.note(format!("pool/{}/gallons", pool.id), gallons);
        // Rounding back past a whole percent could pay its bonus twice, or shut a cave.
        let percent = |water: u64| u128::from(water) * 100 / u128::from(pool.gallons.0);
        if percent(gallons * GALLON) < percent(saved.drained.0) {
            facts.note(format!("pool/{}/drops", pool.id), drops);
        }
        for find in &saved.finds {
            facts.note(format!("pool/{}/find/{find}", pool.id), true);
        }
    }
    for (id, cave) in &state.caves {
        facts.note(format!("cave/{id}/entered"), cave.entered);
        for (kind, ids) in [("loot", &cave.loot_collected), ("lore", &cave.lore_read)] {
            ids.iter()
                .for_each(|it| facts.note(format!("cave/{id}/{kind}/{it}"), true));
        }
    }
}

pub(super) fn restore(
    content: &Content,
    facts: &mut Facts,
    state: &mut State,
) -> Result<(), ReadError> {
    state.seed = facts.take("game/seed", u32::MAX)?;
    let character = facts.take("game/character", Character::ALL.len() as u8 - 1)?;
    state.character = Character::ALL[usize::from(character)];
    state.ticks = facts.take("game/minutes", u64::MAX / TICKS_PER_MINUTE)? * TICKS_PER_MINUTE;
    state.purchases = facts.take_flag("game/purchased")?.into();
    state.ended = facts.take_flag("game/ended")?;
    let unit = 10_u64.pow(facts.take("game/money_zeros", u64::MAX.ilog10())?);
    state.money =
        Money(facts.take("game/money_digits", (u64::MAX / unit).min(DIGITS_BELOW - 1))? * unit);
    state.levels = facts.take_all("level/", u32::MAX)?.into_iter().collect();
    let mut held: Vec<String> = facts.take_ids("holding/")?;
    state.tool = held
        .pop()
        .unwrap_or_else(|| best_tool(content, state).to_owned());
    for (id, pool) in &mut state.pools {
        let gallons = facts.take(&format!("pool/{id}/gallons"), u64::MAX / GALLON - 1)?;
        pool.drained =
            Water(gallons * GALLON + facts.take(&format!("pool/{id}/drops"), GALLON - 1)?);
        pool.finds = facts.take_ids(&format!("pool/{id}/find/"))?;
    }
    for (id, cave) in &mut state.caves {
        cave.entered = facts.take_flag(&format!("cave/{id}/entered"))?;
        cave.opening_seen = cave.entered;
        cave.loot_collected = facts.take_ids(&format!("cave/{id}/loot/"))?;
        cave.lore_read = facts.take_ids(&format!("cave/{id}/lore/"))?;
    }
    Ok(())
}
