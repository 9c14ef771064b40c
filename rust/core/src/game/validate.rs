//! Checks a saved state against the game's data before any of it is used.

use super::pools::CHANGE_PER_CENT;
use super::technique::FULL_STREAK;
use super::{Place, Screen, State};
use crate::content::Content;
use crate::layout::{Point, WORLD_LIMIT};
use crate::movement::MOST_SPEED;
use crate::reading::{ReadError, within};

/// Millions of years: far past any game, and far short of overflowing a deadline added to it.
pub(super) const MOST_TICKS: u64 = 1 << 53;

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
    within("ticks", state.ticks, 0..=MOST_TICKS)?;
    check_motion(state)?;
    require(
        state.change < CHANGE_PER_CENT,
        "change",
        "must be less than a cent",
    )?;
    for (id, level) in &state.levels {
        let top = content.wares[content.ware(id).ok_or_else(|| unknown("levels", id))?].top_level();
        within(format!("levels.{id}"), *level, 1..=top)?;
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
    all_known("switches".into(), state.switches.iter(), |id| {
        let mut layouts = content.cave_layouts.iter().chain([&content.surface.layout]);
        layouts.any(|layout| layout.switches.contains(id))
    })?;
    let cave = match &state.place {
        Place::Surface | Place::Underworks(_) => None,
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

/// A place in the world but inside rock is not refused: `Game::resume` moves the player clear.
fn check_motion(state: &State) -> Result<(), ReadError> {
    let (body, stroke) = (&state.body, &state.stroke);
    check_point("body.feet", body.feet)?;
    check_point("return_position", state.return_position)?;
    for axis in 0..2 {
        let (speed, remainder) = (body.velocity[axis], body.remainder[axis]);
        within(
            format!("body.velocity[{axis}]"),
            speed,
            -MOST_SPEED..=MOST_SPEED,
        )?;
        // A step walks off its remainder a pixel at a time, so a huge one would never end.
        within(format!("body.remainder[{axis}]"), remainder, -2.0..=2.0)?;
    }
    within("stroke.needle", stroke.needle, 0.0..=1.0)?;
    within("stroke.gathered", stroke.gathered, 0.0..=1.0)?;
    within("stroke.streak", stroke.streak, 0..=FULL_STREAK)
}

fn check_point(field: &str, point: Point) -> Result<(), ReadError> {
    // Twice the size of a level leaves room for a leap from its highest point.
    let reach = -2 * WORLD_LIMIT..=2 * WORLD_LIMIT;
    within(format!("{field}.x"), point.x, reach.clone())?;
    within(format!("{field}.y"), point.y, reach)
}
