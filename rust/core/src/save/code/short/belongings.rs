//! The fields of what the player has and is in the Underworks.

use super::Fields;
use super::fields::unknown;
use crate::content::underworks::area::MazeTool;
use crate::content::underworks::people::Stage;
use crate::content::underworks::placements::Setting;
use crate::content::underworks::rules::ShardWare;
use crate::game::Game;
use crate::parse::ReadError;
use crate::underworks::hero::{Hero, MAX_COUNT, Owned};
use crate::underworks::state::{Progress, RpgState};
use crate::units::TICKS_PER_SECOND;

/// Timers keep whole seconds.
fn unit_of(tool: MazeTool) -> u32 {
    if tool.is_timed() { TICKS_PER_SECOND } else { 1 }
}

pub(super) fn note(game: &Game, fields: &mut Fields) {
    // In full, so that a new field must be kept or left out on purpose.
    let Progress {
        shards,
        keys,
        hub_unlocked,
        fuller_ending_seen,
        perks,
        tools,
        equipped,
        dwellers: rpg,
        // Noted with the mazes.
        maze: _,
        mazes: _,
        forgotten_sluices: _,
        // Left out.
        walker: _,
        area_maps: _,
        area_times: _,
        quick_slots: _,
        notes: _,
    } = &game.state().underworks;
    fields.note("below/shards", *shards);
    fields.note("below/keys", *keys);
    fields.note("below/hub", *hub_unlocked);
    fields.note("game/fuller_ending", *fuller_ending_seen);
    for (perk, &level) in perks {
        fields.note(format!("perk/{}", perk.id()), level);
    }
    for (&tool, stock) in tools {
        // One more, to tell a tool that is used up from one that was never found.
        let stock = stock / unit_of(tool);
        fields.note(format!("tool/{}", tool.id()), stock + 1);
        fields.note(
            format!("tool/{}/in_use", tool.id()),
            *equipped == Some(tool) && stock > 0,
        );
    }

    let RpgState {
        hero,
        quests,
        variables,
        // Noted with the mazes.
        areas: _,
        // Left out.
        visit: _,
        rolls: _,
        scene: _,
        cursor: _,
    } = rpg;
    let Hero {
        xp,
        gold,
        wounds,
        spent_mp,
        effects,
        pack,
        fittings,
        strides: _,
    } = hero;
    fields.note("hero/xp", *xp);
    fields.note("hero/gold", *gold);
    fields.note("hero/wounds", *wounds);
    fields.note("hero/spent_mp", *spent_mp);
    for (effect, &turns) in effects {
        fields.note(format!("effect/{}", effect.id()), turns);
    }
    for id in game.underworks().data().hero.supplies.keys() {
        fields.note(format!("pack/{id}"), pack.count(id));
    }
    for (fitting, owned) in fittings {
        let packed = 1 + u32::from(owned.worn) + 2 * owned.polishes as u32;
        fields.note(format!("fitting/{}", fitting.id()), packed);
    }
    for (id, &stage) in quests {
        fields.note(format!("quest/{id}"), 1 + u8::from(stage == Stage::Done));
    }
    for (name, setting) in variables {
        let is_set = *setting != Setting::Flag(false);
        fields.note(
            format!("variable/{}", serde_json::json!([name, setting])),
            is_set,
        );
    }
}

pub(super) fn restore(fields: &mut Fields, progress: &mut Progress) -> Result<(), ReadError> {
    progress.shards = fields.take("below/shards", u32::MAX)?;
    progress.keys = fields.take("below/keys", u32::MAX)?;
    progress.hub_unlocked = fields.take_flag("below/hub")?;
    progress.fuller_ending_seen = fields.take_flag("game/fuller_ending")?;
    for perk in ShardWare::ALL {
        let level = fields.take(&format!("perk/{}", perk.id()), u32::MAX)?;
        progress.perks.extend((level > 0).then_some((perk, level)));
    }
    for tool in MazeTool::ALL {
        let (name, unit) = (format!("tool/{}", tool.id()), unit_of(tool));
        let stock = fields.take(&name, u32::MAX / unit)?.checked_sub(1);
        progress
            .tools
            .extend(stock.map(|stock| (tool, stock * unit)));
        if fields.take_flag(&format!("{name}/in_use"))? {
            progress.equipped = Some(tool);
        }
    }

    let rpg = &mut progress.dwellers;
    let hero = &mut rpg.hero;
    hero.xp = fields.take("hero/xp", u32::MAX)?;
    hero.gold = fields.take("hero/gold", u32::MAX)?;
    hero.wounds = fields.take("hero/wounds", u32::MAX)?;
    hero.spent_mp = fields.take("hero/spent_mp", u32::MAX)?;
    for (id, turns) in fields.take_all("effect/", u8::MAX.into())? {
        let effect = serde_json::from_value(id.as_str().into()).map_err(|_| unknown(&id))?;
        hero.effects.insert(effect, turns as u8);
    }
    for (id, count) in fields.take_all("pack/", MAX_COUNT)? {
        hero.pack.add(&id, count);
    }
    for (id, packed) in fields.take_all("fitting/", u8::MAX.into())? {
        let fitting = serde_json::from_value(id.as_str().into()).map_err(|_| unknown(&id))?;
        let (worn, polishes) = (packed % 2 == 0, (packed as usize - 1) / 2);
        hero.fittings.insert(fitting, Owned { worn, polishes });
    }
    for (id, stage) in fields.take_all("quest/", 2)? {
        rpg.quests.insert(
            id,
            if stage == 2 {
                Stage::Done
            } else {
                Stage::Begun
            },
        );
    }
    for pair in fields.take_ids::<Vec<_>>("variable/")? {
        let (name, setting) = serde_json::from_str(&pair).map_err(|_| unknown(&pair))?;
        rpg.variables.insert(name, setting);
    }
    Ok(())
}
