//! Checks a saved state against the game's data before any of it is used.

use super::pools::CHANGE_PER_CENT;
use super::{Place, Screen, State};
use crate::content::Content;
use crate::reading::ReadError;

fn require(
    holds: bool,
    field: impl Into<String>,
    cause: impl Into<String>,
) -> Result<(), ReadError> {
    if holds {
        Ok(())
    } else {
        Err(ReadError::new(field, cause))
    }
}

fn unknown(field: impl Into<String>, id: &str) -> ReadError {
    ReadError::new(field, format!("this game has nothing called \"{id}\""))
}

fn all_known<'a>(
    field: String,
    mut ids: impl Iterator<Item = &'a String>,
    is_known: impl Fn(&String) -> bool,
) -> Result<(), ReadError> {
    ids.find(|id| !is_known(id))
        .map_or(Ok(()), |id| Err(unknown(field, id)))
}

pub(super) fn check(content: &Content, state: &State) -> Result<(), ReadError> {
    require(
        state.change < CHANGE_PER_CENT,
        "change",
        "must be less than a cent",
    )?;
    for (id, level) in &state.levels {
        let top = content.wares[content.ware(id).ok_or_else(|| unknown("levels", id))?].top_level();
        require(
            (1..=top).contains(level),
            format!("levels.{id}"),
            format!("must be from 1 to {top}"),
        )?;
    }
    content
        .tool(&state.tool)
        .ok_or_else(|| unknown("tool", &state.tool))?;
    require(
        state.levels.contains_key(&state.tool),
        "tool",
        "is not owned",
    )?;
    for (id, saved) in &state.pools {
        let pool = &content.pools[content.pool(id).ok_or_else(|| unknown("pools", id))?];
        require(
            saved.drained <= pool.gallons,
            format!("pools.{id}.drained"),
            "is more than the pool holds",
        )?;
        require(
            saved.carried <= saved.drained,
            format!("pools.{id}.carried"),
            "is more than was drained",
        )?;
        all_known(format!("pools.{id}.finds"), saved.finds.iter(), |id| {
            pool.finds.iter().any(|find| find.id == *id)
        })?;
    }
    for (id, saved) in &state.caves {
        let cave = &content.caves[content.cave(id).ok_or_else(|| unknown("caves", id))?];
        all_known(
            format!("caves.{id}.loot_collected"),
            saved.loot_collected.iter(),
            |id| cave.loot.iter().any(|loot| loot.id == *id),
        )?;
        all_known(
            format!("caves.{id}.lore_read"),
            saved.lore_read.iter(),
            |id| cave.lore.contains(id),
        )?;
    }
    let cave = match &state.place {
        Place::Surface => None,
        Place::Cave(id) => {
            Some(&content.caves[content.cave(id).ok_or_else(|| unknown("place", id))?])
        }
    };
    if let Some(Screen::Lore(id)) = &state.screen {
        require(
            cave.is_some_and(|cave| cave.lore.contains(id)),
            "screen",
            "shows lore that is not in this place",
        )?;
    }
    Ok(())
}
