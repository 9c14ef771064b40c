//! The facts of what the player has and is in the Underworks.

use super::Facts;
use super::facts::unknown;
use crate::game::Game;
use crate::reading::ReadError;
use crate::underworks::area::MazeTool;
use crate::underworks::fixtures::Setting;
use crate::underworks::hero::MAX_COUNT;
use crate::underworks::people::Stage;
use crate::underworks::progress::Progress;
use crate::underworks::rules::Ware;
use crate::units::TICKS_PER_SECOND;

/// Timers keep whole seconds.
fn unit_of(tool: MazeTool) -> u32 {
    if tool.is_timed() { TICKS_PER_SECOND } else { 1 }
}

pub(super) fn note(game: &Game, facts: &mut Facts) {
    let progress = &game.state().underworks;
    facts.note("below/shards", progress.shards);
    facts.note("below/keys", progress.keys);
    facts.note("below/hub", progress.hub_unlocked);
    facts.note("game/fuller_ending", progress.fuller_ending_seen);
    for (perk, &level) in &progress.perks {
        facts.note(format!("perk/{}", perk.id()), level);
    }
    for (&tool, stock) in &progress.tools {
        // One more, to tell a tool that is used up from one that was never found.
        let stock = stock / unit_of(tool);
        facts.note(format!("tool/{}", tool.id()), stock + 1);
        facts.note(
            format!("tool/{}/in_use", tool.id()),
            progress.equipped == Some(tool) && stock > 0,
        );
    }

    let (dwellers, hero) = (game.dwellers(), game.hero());
    facts.note("hero/xp", hero.xp);
    facts.note("hero/gold", hero.gold);
    facts.note("hero/wounds", hero.wounds);
    facts.note("hero/spent_mp", hero.spent_mp);
    for (effect, turns) in hero.effects() {
        facts.note(format!("effect/{}", effect.id()), turns);
    }
    for id in game.almanac().hero.supplies.keys() {
        facts.note(format!("pack/{id}"), hero.pack.count(id));
    }
    for (id, &stage) in &dwellers.quests {
        facts.note(format!("quest/{id}"), 1 + u8::from(stage == Stage::Done));
    }
    for (name, setting) in &dwellers.variables {
        let is_set = *setting != Setting::Flag(false);
        facts.note(
            format!("variable/{}", serde_json::json!([name, setting])),
            is_set,
        );
    }
}

pub(super) fn restore(facts: &mut Facts, progress: &mut Progress) -> Result<(), ReadError> {
    progress.shards = facts.take("below/shards", u32::MAX)?;
    progress.keys = facts.take("below/keys", u32::MAX)?;
    progress.hub_unlocked = facts.take_flag("below/hub")?;
    progress.fuller_ending_seen = facts.take_flag("game/fuller_ending")?;
    for perk in Ware::ALL {
        let level = facts.take(&format!("perk/{}", perk.id()), u32::MAX)?;
        progress.perks.extend((level > 0).then_some((perk, level)));
    }
    for tool in MazeTool::ALL {
        let (name, unit) = (format!("tool/{}", tool.id()), unit_of(tool));
        let stock = facts.take(&name, u32::MAX / unit)?.checked_sub(1);
        progress
            .tools
            .extend(stock.map(|stock| (tool, stock * unit)));
        if facts.take_flag(&format!("{name}/in_use"))? {
            progress.equipped = Some(tool);
        }
    }

    let dwellers = &mut progress.dwellers;
    let hero = &mut dwellers.hero;
    hero.xp = facts.take("hero/xp", u32::MAX)?;
    hero.gold = facts.take("hero/gold", u32::MAX)?;
    hero.wounds = facts.take("hero/wounds", u32::MAX)?;
    hero.spent_mp = facts.take("hero/spent_mp", u32::MAX)?;
    for (id, turns) in facts.take_all("effect/", u8::MAX.into())? {
        let effect = serde_json::from_value(id.as_str().into()).map_err(|_| unknown(&id))?;
        hero.effects.insert(effect, turns as u8);
    }
    for (id, count) in facts.take_all("pack/", MAX_COUNT)? {
        hero.pack.add(&id, count);
    }
    for (id, stage) in facts.take_all("quest/", 2)? {
        dwellers.quests.insert(
            id,
            if stage == 2 {
                Stage::Done
            } else {
                Stage::Begun
            },
        );
    }
    for pair in facts.take_ids::<Vec<_>>("variable/")? {
        let (name, setting) = serde_json::from_str(&pair).map_err(|_| unknown(&pair))?;
        dwellers.variables.insert(name, setting);
    }
    Ok(())
}
