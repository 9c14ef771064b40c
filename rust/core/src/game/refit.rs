//! Fits a saved state to levels and assets that may have been edited since it was written.
//!
//! Progress is kept, even under a name that the game no longer has, so undoing the edit brings it
//! back. Passing state that no longer fits is dropped.

use super::State;
use crate::content::Content;
use crate::movement::{Aid, Body};
use crate::parse::{Misfits, ReadError};
use crate::place::{Place, Screen};
use crate::units::Water;

pub(super) fn refit(content: &Content, state: &mut State, misfits: &mut Misfits) {
    refit_wares(content, state, misfits);
    refit_pools(content, state, misfits);
    for (id, saved) in &state.caves {
        let Some(index) = misfits.known("caves", id, content.cave(id)) else {
            continue;
        };
        let cave = &content.caves[index];
        for taken in &saved.loot_collected {
            let loot = (cave.loot.iter().chain(&cave.prizes)).find(|loot| loot.id == *taken);
            misfits.known(format!("caves.{id}.loot_collected"), taken, loot);
        }
        for solved in &saved.solved {
            let mut puzzles = content.cave_layouts[index].cavern.puzzles.iter();
            misfits.known(
                format!("caves.{id}.solved"),
                solved,
                puzzles.find(|it| it.id == *solved),
            );
        }
        for read in &saved.lore_read {
            let lore = cave.lore.iter().find(|lore| *lore == read);
            misfits.known(format!("caves.{id}.lore_read"), read, lore);
        }
    }
    refit_place(content, state);
}

fn refit_wares(content: &Content, state: &mut State, misfits: &mut Misfits) {
    for (id, level) in &mut state.levels {
        if let Some(ware) = misfits.known("levels", id, content.ware(id)) {
            let top = content.wares[ware].top_level();
            misfits.cap(format!("levels.{id}"), level, 1..=top);
        }
    }
    let is_known = (misfits.known("tool", &state.tool, content.tool(&state.tool))).is_some();
    if !is_known || !state.levels.contains_key(&state.tool) {
        misfits.add(ReadError::new("tool", "is not owned"));
        let best = (content.tools.iter()).rfind(|tool| state.levels.contains_key(&tool.id));
        state.tool = best.unwrap_or(&content.tools[0]).id.clone();
        state.levels.entry(state.tool.clone()).or_insert(1);
        state.stroke = Default::default();
    }
}

fn refit_pools(content: &Content, state: &mut State, misfits: &mut Misfits) {
    for (id, saved) in &mut state.pools {
        let Some(pool) = misfits.known("pools", id, content.pool(id)) else {
            // Water with no price could never be sold.
            saved.carried = Water::ZERO;
            continue;
        };
        let pool = &content.pools[pool];
        if saved.drained > pool.gallons {
            let field = format!("pools.{id}.drained");
            misfits.add(ReadError::new(field, "is more than the pool holds"));
            saved.drained = pool.gallons;
            saved.carried = saved.carried.min(saved.drained);
            saved.returned = Water::ZERO;
            saved.parcels.clear();
        }
        // Older saves and short codes say that every finale has been seen.
        saved.finale_seen &= saved.drained == pool.gallons;
        for taken in &saved.finds {
            let find = pool.finds.iter().find(|find| find.id == *taken);
            misfits.known(format!("pools.{id}.finds"), taken, find);
        }
    }
}

fn refit_place(content: &Content, state: &mut State) {
    let cave = match &state.place {
        Place::Cave(id) => content.cave(id),
        Place::Surface | Place::Underworks(_) => None,
    };
    if cave.is_none() && matches!(state.place, Place::Cave(_)) {
        state.place = Place::Surface;
        state.body = Body::at(state.return_position);
    }
    if state.place != Place::Surface && state.stroke.active {
        state.stroke = Default::default();
    }
    let layout = content.layout_of(cave);
    state.switches.retain(|name| layout.switches.contains(name));
    if matches!(state.body.aid, Aid::Swinging(ring) if !layout.cavern.rings.contains(&ring)) {
        state.body.aid = Aid::None;
    }
    state.lifts.truncate(layout.lifts.len());
    state.screen.take_if(|screen| match screen {
        Screen::Lore(id) => !cave.is_some_and(|cave| content.caves[cave].lore.contains(id)),
        Screen::Finale(id) => content.pool(id).is_none() || state.place != Place::Surface,
        _ => false,
    });
}
